/* The least test on every device, which harness.sh runs again with the fake runtime. */
#include "t/harness/fixture.h"

static void the_device_is_of_the_backend_asked_for(void) {
  EXPECT_CONTAINS(tap_spec(), tenon_device_describe(tap_device())->backend);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(the_device_is_of_the_backend_asked_for))
