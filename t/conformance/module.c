/* Compiling source, and finding kernels and variables in it. */
#include <stdlib.h>
#include <string.h>

#include "t/conformance/common.h"

static tenon_module *names(void) {
  return tap_module("t/conformance/names.cu", OPTIONS("--kernel=scale<float, 256>", "--kernel=scale<char,16>"));
}

static int result_of(tenon_module *module, const char *kernel) {
  int *out = pinned_ints(1, 0);
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(module, kernel), tenon_blocks(1, 1), TENON_ARGS(out)));
  EXPECT_OK(tenon_sync(tap_stream()));
  return *out;
}

/* The result of the source's kernel `get`. */
static int build_and_run(tenon_source source) {
  tenon_module *module = NULL;
  EXPECT_OK(tenon_module_build(tap_device(), &source, &module));
  int result = result_of(module, "get");
  tenon_module_destroy(module);
  return result;
}

static void expect_refused(tenon_source source, tenon_status status, const char *message) {
  tenon_module *module = (tenon_module *)&module;
  EXPECT_STATUS(tenon_module_build(tap_device(), &source, &module), status);
  EXPECT(!module);
  EXPECT_MESSAGE(message);
}

#define GET(expression) "__global__ void get(int *out) { *out = " expression "; }\n"

static void kernels_are_found_by_their_names_in_the_source(void) {
  tenon_module *module = names();
  const char *in_order[] = {"step", "physics::step", "physics::fluid::step", "plain", "macro_kernel"};
  for (size_t i = 0; i < TN_COUNT(in_order); i++) EXPECT_EQUAL(result_of(module, in_order[i]), i + 1);
  EXPECT_EQUAL(result_of(module, "scale<float, 256>"), 1024);
  EXPECT_EQUAL(result_of(module, "::scale<char, 16>"), 16);
  EXPECT_EQUAL(result_of(module, "from_headers"), 8);
}

static void a_missing_name_lists_those_there_are(void) {
  tenon_module *module = names();
  tenon_kernel *kernel = NULL;
  EXPECT_STATUS(tenon_module_kernel(module, "left_out", &kernel), TENON_ERR_NOT_FOUND);
  EXPECT_MESSAGE("physics::fluid::step");
  EXPECT_STATUS(tenon_module_kernel(module, "scale<int, 1>", &kernel), TENON_ERR_NOT_FOUND);
  EXPECT_MESSAGE("--kernel=");
  EXPECT_STATUS(tenon_module_symbol(module, "step", NULL, NULL), TENON_ERR_NOT_FOUND);
  EXPECT_MESSAGE("physics::hits");
}

static void an_overloaded_name_is_invalid_and_lists_the_overloads(void) {
  tenon_kernel *kernel = NULL;
  EXPECT_STATUS(tenon_module_kernel(names(), "twice", &kernel), TENON_ERR_INVALID);
  EXPECT_MESSAGE("twice(int");
  EXPECT_MESSAGE("twice(float");
}

static void each_module_has_its_own_variables(void) {
  tenon_module *first = names();
  tenon_module *second = names();
  int *table = NULL;
  size_t bytes = 0;
  EXPECT_OK(tenon_module_symbol(second, "table", (void **)&table, &bytes));
  EXPECT_EQUAL(bytes, 4 * sizeof(int));
  EXPECT_OK(tenon_copy(tap_stream(), table + 3, &(int){100}, sizeof(int)));

  EXPECT_EQUAL(result_of(first, "count_up"), 10 + 4);
  EXPECT_EQUAL(result_of(first, "count_up"), 10 + 4 + 4);
  EXPECT_EQUAL(result_of(second, "count_up"), 10 + 100);
  void *hits = NULL;
  EXPECT_OK(tenon_module_symbol(first, "physics::hits", &hits, NULL));
  EXPECT_EQUAL(*(int *)tap_download(hits, sizeof(int)), 2);

  EXPECT_STATUS(tenon_fill(tap_stream(), table, "x", 1, bytes + 1), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_free(table), TENON_ERR_INVALID);
}

static void an_error_names_the_users_file_and_line(void) {
  const char *path = tap_write_file(tap_directory(), "broken.cu", "// one\n// two\n" GET("undeclared"));
  expect_refused((tenon_source){.path = path}, TENON_ERR_COMPILE, "undeclared");
  EXPECT(strstr(tenon_last_error(), "broken.cu:3") || strstr(tenon_last_error(), "broken.cu(3)"));
  expect_refused((tenon_source){.text = GET("1"), .options = OPTIONS("--kernel=absent<1>")}, TENON_ERR_COMPILE,
                 "absent");
}

static void headers_are_found_beside_the_file_on_the_path_and_in_memory(void) {
  const char *directory = tap_format("%s/a b;$(é)'\"-x", tap_directory());
  tap_write_file(directory, "src/beside.h", "#include \"deeper/nested.h\"\n");
  tap_write_file(directory, "src/deeper/nested.h", "#include \"../../above.h\"\n");
  tap_write_file(directory, "above.h", "const int above = 1;\n");
  tap_write_file(directory, "on path/found.h", "const int found = 2;\n");
  const char *text = "\xef\xbb\xbf#include \"beside.h\"\r\n#include <found.h>\r\n#include \"held/here.h\"\r\n" GET(
      "above + found + held + FLAG * sizeof(TEXT)");
  const tenon_source source = {
      .path = tap_write_file(directory, "src/main file.cu", text),
      .options = OPTIONS(tap_format("-I%s/on path", directory), "-DFLAG", "-DTEXT=\"; $HOME `x`\""),
      .headers = &(tenon_header){"held/here.h", "const int held = 4;\n"},
      .header_count = 1};
  EXPECT_EQUAL(build_and_run(source), 1 + 2 + 4 + sizeof "; $HOME `x`");
}

static void no_fma_rounds_the_product(void) {
  /* (1 + 2^-12)^2 is 1 + 2^-11 + 2^-24, whose last term a float loses. */
  const char *text =
      "__device__ float x = 0x1.001p0f;\n__global__ void set() { x = 0; }\n" GET("x * x - 0x1.002p0f == 0");
  EXPECT_EQUAL(build_and_run((tenon_source){.text = text, .options = OPTIONS("--no-fma")}), 1);
  EXPECT_EQUAL(build_and_run((tenon_source){.text = GET("sqrtf(16.5f)"), .options = OPTIONS("--fast-math")}), 4);
}

static void bad_sources_and_options_are_refused(void) {
  const char *options[] = {"-O3", "", "-D", "-D1x=2", "-DA B", "-DA=1\n#error", "-I", "--kernel=", "-Xptxas", "@file"};
  for (size_t i = 0; i < TN_COUNT(options); i++) {
    expect_refused((tenon_source){.text = "", .options = OPTIONS(options[i])}, TENON_ERR_INVALID, options[i]);
  }
  const char *header_names[] = {"", "/absolute.h", "../up.h", "a/../b.h", "a//b.h", "folder/"};
  for (size_t i = 0; i < TN_COUNT(header_names); i++) {
    expect_refused((tenon_source){.text = "", .headers = &(tenon_header){header_names[i], ""}, .header_count = 1},
                   TENON_ERR_INVALID, "relative path");
  }
  expect_refused((tenon_source){.text = "", .reserved = {[3] = ""}}, TENON_ERR_INVALID, "reserved");
  expect_refused((tenon_source){.path = "/no/such/file.cu"}, TENON_ERR_IO, "/no/such/file.cu");
  expect_refused((tenon_source){.path = tap_directory()}, TENON_ERR_IO, "directory");
  expect_refused((tenon_source){.path = "/proc/self/cmdline"}, TENON_ERR_COMPILE, "NUL");
  expect_refused((tenon_source){.path = "/dev/zero"}, TENON_ERR_INVALID, "64 MiB");

  const size_t too_many_bytes = (size_t)64 * MIB + 1;
  char *huge = memset(tap_host_memory(too_many_bytes + 1), ' ', too_many_bytes);
  expect_refused((tenon_source){.text = huge}, TENON_ERR_INVALID, "64 MiB");
}

static void an_empty_source_is_an_empty_module(void) {
  tenon_module *module = NULL;
  tenon_kernel *kernel = NULL;
  EXPECT_OK(tenon_module_compile(tap_device(), "", NULL, &module));
  EXPECT_STATUS(tenon_module_kernel(module, "any", &kernel), TENON_ERR_NOT_FOUND);
  tenon_module_destroy(module);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(kernels_are_found_by_their_names_in_the_source),
                    TAP_CASE(a_missing_name_lists_those_there_are),
                    TAP_CASE(an_overloaded_name_is_invalid_and_lists_the_overloads),
                    TAP_CASE(each_module_has_its_own_variables), TAP_CASE(an_error_names_the_users_file_and_line),
                    TAP_CASE(headers_are_found_beside_the_file_on_the_path_and_in_memory),
                    TAP_CASE(no_fma_rounds_the_product), TAP_CASE(bad_sources_and_options_are_refused),
                    TAP_CASE(an_empty_source_is_an_empty_module))
