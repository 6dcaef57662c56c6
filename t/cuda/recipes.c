/* Array operations under the real NVRTC, with no GPU. */
#include "t/conformance/array_compiling.h"
#include "t/cuda/driver.h"

static void a_mistake_names_its_field_and_line(void) {
  use_fake();
  expect_mistakes_are_placed(tap_open("cuda"));
}

static void each_kind_of_operation_compiles(void) {
  fake_control *fake = use_fake();
  const tenon_recipe recipe = recipe_with_common_names();
  tenon_device *device = NULL;
  tenon_elementwise *elementwise = NULL;
  tenon_reduction *reduction = NULL;
  tenon_scan *scan = NULL;
  EXPECT_OK(tenon_device_open("cuda", &device));
  EXPECT_OK(tenon_elementwise_create(device, &ADD_TO, &elementwise));
  EXPECT_OK(tenon_reduction_create(device, &recipe, &reduction));
  EXPECT_OK(tenon_scan_create(device, &recipe, TENON_EXCLUSIVE, &scan));
  tenon_device_close(device);
  tenon_elementwise_destroy(elementwise);
  tenon_reduction_destroy(reduction);
  tenon_scan_destroy(scan);
  expect_fake_is_clean(fake);
}

TAP_MAIN(TAP_ISOLATED(a_mistake_names_its_field_and_line), TAP_ISOLATED(each_kind_of_operation_compiles))
