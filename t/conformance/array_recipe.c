/* What a recipe may say, and what is refused: in the recipe, and in a run's arguments. */
#include "t/conformance/array_compiling.h"

enum { COUNT = 1000 };

static void a_mistake_names_its_field_and_line(void) { expect_mistakes_are_placed(tap_device()); }

static void a_recipe_may_use_any_name_but_tenons(void) {
  tenon_reduction *op = new_reduction(recipe_with_common_names());
  const float values[] = {1, 2, 3};
  float sum = 0;
  EXPECT_OK(tenon_reduction_run(tap_stream(), op, tenon_upto(3), &sum, sizeof sum,
                                TENON_ARGS(tap_upload(values, sizeof values), 100, 10)));
  EXPECT_EQUAL(sum, 2 * (1 + 2 + 3) + 3 * (100 + 10));
}

static void parameters_of_any_size_and_alignment_arrive(void) {
  tenon_elementwise *op = new_elementwise((tenon_recipe){
      .params = "char c, double4 wide, bool flag, bytes<3> odd, int4 whole, float f, void *, double *out",
      .body = "out[i] = c + wide.w + flag + odd.items[2] + whole.w + f;",
      .preamble = WITH_TYPES});
  const double wide[] = {0, 0, 0, 2};
  const unsigned char odd[] = {0, 0, 16};
  const int whole[] = {0, 0, 0, 32};
  double *out = tap_memory(TENON_MEM_DEVICE, sizeof *out);
  EXPECT_OK(tenon_elementwise_run(
      tap_stream(), op, tenon_upto(1),
      TENON_ARGS(4, TENON_BYTES(wide), true, TENON_BYTES(odd), TENON_BYTES(whole), 64, NULL, out)));
  EXPECT_EQUAL(*(double *)tap_download(out, sizeof *out), 4 + 2 + 1 + 16 + 32 + 64);
}

static void a_recipe_needs_no_parameters(void) {
  static const char *const nothings[] = {NULL, " ", "void"};
  for (size_t k = 0; k < TN_COUNT(nothings); k++) {
    tenon_reduction *op = new_reduction((tenon_recipe){
        .params = nothings[k], .body = "-1.0 - i", .type = "double", .combine = "fmax(a, b)", .neutral = "-INFINITY"});
    double most = 0;
    EXPECT_OK(tenon_reduction_run(tap_stream(), op, tenon_upto(COUNT), &most, sizeof most, TENON_NO_ARGS));
    EXPECT_EQUAL(most, -1);
  }
}

/* The numbers 1, 2, 3 and 4, and their running sums, in each format. */
static const struct {
  const char *type, *header;
  uint16_t numbers[4], sums[4];
} NARROW[] = {{"__half", "cuda_fp16.h", {0x3c00, 0x4000, 0x4200, 0x4400}, {0x3c00, 0x4200, 0x4600, 0x4900}},
              {"__nv_bfloat16", "cuda_bf16.h", {0x3f80, 0x4000, 0x4040, 0x4080}, {0x3f80, 0x4040, 0x40c0, 0x4120}}};

static tenon_recipe narrow_sum(size_t format, const char *type) {
  return (tenon_recipe){.params = tap_format("const %s *x", NARROW[format].type),
                        .body = "x[i % 4]",
                        .type = type,
                        .combine = "float(a) + float(b)",
                        .neutral = "0.0F",
                        .preamble = tap_format("#include <%s>", NARROW[format].header)};
}

static void halves_and_bfloat16s_are_read_and_are_results(void) {
  for (size_t k = 0; k < TN_COUNT(NARROW); k++) {
    const void *x = tap_upload(NARROW[k].numbers, sizeof NARROW[k].numbers);
    float total = 0;
    EXPECT_OK(tenon_reduction_run(tap_stream(), new_reduction(narrow_sum(k, "float")), tenon_upto(COUNT), &total,
                                  sizeof total, TENON_ARGS(x)));
    EXPECT_EQUAL(total, COUNT / 4 * (1 + 2 + 3 + 4));

    uint16_t sums[4] = {0};
    EXPECT_OK(tenon_scan_run(tap_stream(), new_scan(narrow_sum(k, NARROW[k].type), TENON_INCLUSIVE), tenon_upto(4),
                             sums, sizeof *sums, TENON_ARGS(x)));
    for (size_t i = 0; i < TN_COUNT(sums); i++) EXPECT_EQUAL(sums[i], NARROW[k].sums[i]);
  }
}

/* Every library's header comes between Tenon's own, whose macros must survive them. */
static void pairs_of_halves_are_a_result_beside_any_library(void) {
  tenon_reduction *op = new_reduction(
      (tenon_recipe){.params = "const __half2 *x",
                     .body = "x[i]",
                     .type = "__half2",
                     .combine = "a + b",
                     .neutral = "__float2half2_rn(0)",
                     .preamble = "#include <cooperative_groups.h>\n#include <cuComplex.h>\n#include <cub/cub.cuh>\n"
                                 "#include <cuda_bf16.h>\n#include <cuda_fp16.h>\n#include <curand_kernel.h>"});
  const uint16_t wanted[] = {NARROW[0].numbers[3], NARROW[0].sums[2]}; /* 1 + 3, and 2 + 4 */
  uint16_t sum[2] = {0};
  const void *x = tap_upload(NARROW[0].numbers, sizeof NARROW[0].numbers);
  EXPECT_OK(tenon_reduction_run(tap_stream(), op, tenon_upto(2), sum, sizeof sum, TENON_ARGS(x)));
  for (size_t i = 0; i < TN_COUNT(sum); i++) EXPECT_EQUAL(sum[i], wanted[i]);
}

static void an_incomplete_recipe_is_refused(void) {
  tenon_recipe recipe = SUM_OF("float");
  tenon_scan *op = (tenon_scan *)&recipe;
  EXPECT_STATUS(tenon_scan_create(tap_device(), &recipe, (tenon_scan_kind)2, &op), TENON_ERR_INVALID);
  EXPECT(!op);
  EXPECT_STATUS(tenon_scan_create(NULL, &recipe, TENON_INCLUSIVE, &op), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_scan_create(tap_device(), NULL, TENON_INCLUSIVE, &op), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_reduction_create(tap_device(), &recipe, NULL), TENON_ERR_INVALID);

  const char **required[] = {&recipe.body, &recipe.type, &recipe.combine, &recipe.neutral};
  const char *names[] = {"body", "type", "combine", "neutral"};
  for (size_t k = 0; k < TN_COUNT(required); k++) {
    *required[k] = NULL;
    EXPECT_STATUS(tenon_scan_create(tap_device(), &recipe, TENON_INCLUSIVE, &op), TENON_ERR_INVALID);
    EXPECT_MESSAGE(names[k]);
    *required[k] = "";
    EXPECT_STATUS(tenon_scan_create(tap_device(), &recipe, TENON_INCLUSIVE, &op), TENON_ERR_COMPILE);
    EXPECT_MESSAGE(names[k]);
    recipe = SUM_OF("float");
  }
  recipe.options = OPTIONS("-O3");
  EXPECT_STATUS(tenon_scan_create(tap_device(), &recipe, TENON_INCLUSIVE, &op), TENON_ERR_INVALID);
  recipe.options = NULL;
  recipe.reserved[3] = &recipe;
  EXPECT_STATUS(tenon_scan_create(tap_device(), &recipe, TENON_INCLUSIVE, &op), TENON_ERR_INVALID);

  tenon_elementwise_destroy(NULL);
  tenon_reduction_destroy(NULL);
  tenon_scan_destroy(NULL);
}

static void expect_refusal(tenon_status status, const char *part) {
  EXPECT_STATUS(status, TENON_ERR_INVALID);
  EXPECT_MESSAGE(part);
}

static void a_reduction_checks_what_it_is_given(void) {
  tenon_reduction *op = new_reduction(SUM_OF("float"));
  tenon_stream *stream = tap_stream();
  float *x = tap_memory(TENON_MEM_DEVICE, COUNT * sizeof *x);
  tenon_range all = tenon_upto(COUNT);
  float sum = 0;
  expect_refusal(tenon_reduction_run(NULL, op, all, &sum, sizeof sum, TENON_ARGS(x)), "stream is NULL");
  expect_refusal(tenon_reduction_run(stream, NULL, all, &sum, sizeof sum, TENON_ARGS(x)), "op is NULL");
  expect_refusal(tenon_reduction_run(stream, op, all, &sum, sizeof sum, TENON_NO_ARGS), "takes 1 argument");
  expect_refusal(tenon_reduction_run(stream, op, tenon_upto(0), &sum, sizeof sum, TENON_ARGS(1.0)), "argument 1");
  expect_refusal(tenon_reduction_run(stream, op, all, &sum, sizeof(double), TENON_ARGS(x)), "result_bytes is 8");
  expect_refusal(tenon_reduction_run(stream, op, all, NULL, sizeof sum, TENON_ARGS(x)), "result is NULL");
  expect_refusal(tenon_reduction_run(stream, op, all, (char *)(x + COUNT) - 1, sizeof sum, TENON_ARGS(x)), "runs past");
  expect_refusal(tenon_reduction_run(stream, op, (tenon_range){0, 1, 0}, &sum, sizeof sum, TENON_ARGS(x)), "step");
  expect_refusal(tenon_reduction_run(stream, op, tenon_upto(SIZE_MAX), &sum, sizeof sum, TENON_ARGS(x)), "tenon_upto");
}

static void a_scan_checks_what_it_is_given(void) {
  tenon_scan *op = new_scan(SUM_OF("float"), TENON_INCLUSIVE);
  tenon_stream *stream = tap_stream();
  float *x = tap_memory(TENON_MEM_DEVICE, COUNT * sizeof *x);
  expect_refusal(tenon_scan_run(stream, op, tenon_upto(0), x, 1, TENON_ARGS(x)), "element_bytes is 1");
  expect_refusal(tenon_scan_run(stream, op, tenon_upto(1), NULL, sizeof *x, TENON_ARGS(x)), "out is NULL");
  expect_refusal(tenon_scan_run(stream, op, tenon_upto(COUNT), x + 1, sizeof *x, TENON_ARGS(x)), "runs past");
  expect_refusal(tenon_scan_run(stream, op, tenon_upto(1), (char *)x + 1, sizeof *x, TENON_ARGS(x)), "aligned");
  expect_refusal(tenon_scan_run(stream, op, tenon_upto(SIZE_MAX / 4 + 2), x, sizeof *x, TENON_ARGS(x)), "overflow");
  EXPECT_OK(tenon_scan_run(stream, op, tenon_upto(0), NULL, sizeof *x, TENON_ARGS(NULL)));
}

static void an_operation_stays_on_its_device(void) {
  tenon_reduction *op = new_reduction(SUM_OF("float"));
  tenon_stream *elsewhere = tenon_device_stream(tap_open("cpu:1 devices=2"));
  float sum = 0;
  expect_refusal(tenon_reduction_run(elsewhere, op, tenon_upto(0), &sum, sizeof sum, TENON_ARGS(NULL)), "cpu:1");
}

static void a_fault_in_the_body_is_reported_in_place_of_the_result(void) {
  tenon_reduction *op = new_reduction((tenon_recipe){.body = "checked(i)",
                                                     .type = "int",
                                                     .combine = "a + b",
                                                     .neutral = "0",
                                                     .preamble = "__device__ int checked(int64_t i) {\n"
                                                                 "  if (i == 700) __trap();\n"
                                                                 "  return 1;\n"
                                                                 "}"});
  int sum = 0;
  EXPECT_STATUS(tenon_reduction_run(tap_stream(), op, tenon_upto(COUNT), &sum, sizeof sum, TENON_NO_ARGS),
                TENON_ERR_FAULT);
}

static void a_fault_in_one_tile_does_not_hang_the_scan(void) {
  enum { MANY = 400000 };
  tenon_scan *op = new_scan(
      (tenon_recipe){.body = "i == 30000 ? (__trap(), 0) : 1", .type = "int", .combine = "a + b", .neutral = "0"},
      TENON_INCLUSIVE);
  int *out = tap_memory(TENON_MEM_DEVICE, MANY * sizeof *out);
  tenon_status status = tenon_scan_run(tap_stream(), op, tenon_upto(MANY), out, sizeof *out, TENON_NO_ARGS);
  EXPECT_STATUS(status == TENON_OK ? tenon_sync(tap_stream()) : status, TENON_ERR_FAULT);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(a_mistake_names_its_field_and_line), TAP_CASE(a_recipe_may_use_any_name_but_tenons),
                    TAP_CASE(parameters_of_any_size_and_alignment_arrive), TAP_CASE(a_recipe_needs_no_parameters),
                    TAP_CASE(halves_and_bfloat16s_are_read_and_are_results),
                    TAP_CASE(pairs_of_halves_are_a_result_beside_any_library),
                    TAP_CASE(an_incomplete_recipe_is_refused), TAP_CASE(a_reduction_checks_what_it_is_given),
                    TAP_CASE(a_scan_checks_what_it_is_given), TAP_CASE(an_operation_stays_on_its_device),
                    TAP_ISOLATED(a_fault_in_the_body_is_reported_in_place_of_the_result),
                    TAP_ISOLATED(a_fault_in_one_tile_does_not_hang_the_scan))
