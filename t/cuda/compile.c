/* The real NVRTC, with no GPU. The fake driver shows what a launch of each kernel would be given. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/file.h"
#include "t/cuda/compiling.h"
#include "t/cuda/driver.h"

typedef struct {
  int first;
  double second;
} pair;

static fake_control *fake;
static tenon_stream *stream;

static tenon_module *names_module(void) {
  fake = use_fake();
  tenon_device *device = tap_open("cuda");
  stream = tenon_device_stream(device);
  return load_module(device, "t/cuda/kernels/names.cu", OPTIONS("--kernel=scale<short, 2>", "--kernel=scale<pair,1>"));
}

static tenon_status launch(tenon_module *module, const char *name, tenon_args args) {
  return tenon_launch(stream, tap_kernel(module, name), tenon_blocks(1, 1), args);
}

static void expect_mixed_parameters(tenon_module *module, const char *name) {
  const short number = -300;
  const unsigned char colour = 200;
  const bool truth = true;
  const float real = 1.5F;
  static const pair both = {3, 4};
  const void *pointer = &both;
  const void *wanted[] = {&number, &colour, &truth, &real, &both, (const void *)&pointer};
  const size_t bytes[] = {sizeof number, sizeof colour, sizeof truth, sizeof real, sizeof both, sizeof pointer};
  memcpy(fake->parameter_bytes, bytes, sizeof bytes);
  EXPECT_OK(launch(module, name, TENON_ARGS((long)number, (long)colour, 1, (double)real, TENON_BYTES(both), pointer)));
  for (size_t i = 0; i < TN_COUNT(bytes); i++)
    EXPECT_THAT(memcmp(fake->launch.values[i], wanted[i], bytes[i]) == 0, "parameter %zu of %s", i, name);

  EXPECT_STATUS(launch(module, name, TENON_ARGS(INT16_MAX + 1, 0, 1, 0, TENON_BYTES(both), pointer)),
                TENON_ERR_INVALID);
  EXPECT_STATUS(launch(module, name, TENON_ARGS(0, -1, 1, 0, TENON_BYTES(both), pointer)), TENON_ERR_INVALID);
  EXPECT_STATUS(launch(module, name, TENON_ARGS(0, 0, 1, 0, TENON_BYTES(real), pointer)), TENON_ERR_INVALID);
}

static void the_compiler_gives_each_parameters_kind_and_size(void) {
  tenon_module *module = names_module();
  expect_mixed_parameters(module, "mixed");
  expect_mixed_parameters(module, "unmangled");
}

static void kernels_are_found_by_the_names_in_the_source(void) {
  tenon_module *module = names_module();
  const double half = 0.5;
  const pair both = {0};
  EXPECT_STATUS(launch(module, "step", TENON_ARGS(half)), TENON_ERR_INVALID);
  EXPECT_OK(launch(module, "physics::step", TENON_ARGS(half)));
  EXPECT(strcmp(fake->launch.symbol, "step") == 0);
  EXPECT_OK(launch(module, "reduce", TENON_ARGS(half, NULL)));
  EXPECT_OK(launch(module, "merge", TENON_ARGS(TENON_BYTES(both), 1)));
  EXPECT_OK(launch(module, "clear", TENON_ARGS(half)));
  EXPECT_OK(launch(module, "idle", TENON_NO_ARGS));
  EXPECT_OK(launch(module, "scale<short, 2>", TENON_ARGS(1)));
  const char *const taking_a_pair[] = {"physics::inner::step", "file_local", "unnamed", "norm", "shift",
                                       "scale<pair,1>"};
  for (size_t i = 0; i < TN_COUNT(taking_a_pair); i++)
    EXPECT_OK(launch(module, taking_a_pair[i], TENON_ARGS(TENON_BYTES(both))));
}

static void overloads_are_listed(void) {
  tenon_kernel *kernel = NULL;
  EXPECT_STATUS(tenon_module_kernel(names_module(), "twice", &kernel), TENON_ERR_INVALID);
  EXPECT_MESSAGE("twice(int)");
  EXPECT_MESSAGE("twice(pair const*, pair)");
}

static void variables_are_found_by_the_names_in_the_source(void) {
  tenon_module *module = names_module();
  size_t bytes = 0;
  EXPECT_OK(tenon_module_symbol(module, "physics::table", NULL, &bytes));
  EXPECT_EQUAL(bytes, 3 * sizeof(double));
  EXPECT_OK(tenon_module_symbol(module, "limit", NULL, &bytes));
  EXPECT_EQUAL(bytes, sizeof(int));
  EXPECT_STATUS(tenon_module_symbol(module, "tenon_signature::tenon_probe", NULL, &bytes), TENON_ERR_NOT_FOUND);
}

static tenon_status precompile(tenon_source source) { return tenon_precompile("cuda", "sm_80", &source, NULL, NULL); }

static void the_toolkits_headers_and_tenons_go_in_either_order(void) {
  const char *path = tap_source_path("t/cuda/kernels/toolkit.cu");
  EXPECT_OK(precompile((tenon_source){.path = path}));
  EXPECT_OK(precompile((tenon_source){.path = path, .options = OPTIONS("-DTENON_HEADERS_LAST")}));
}

static void what_older_releases_lack_is_made_up_for(void) {
  EXPECT_OK(precompile((tenon_source){.path = tap_source_path("t/cuda/kernels/portable.cu")}));
  EXPECT_OK(precompile((tenon_source){.text = "#include <math.h>\n#include <cuda/std/complex>\n"
                                              "static_assert(sizeof(NAN) == sizeof(float) && INFINITY > 0);"}));
}

static void warnings_about_the_source_are_logged(void) { expect_warnings_are_logged("cuda", "sm_80"); }
static void tenons_own_code_causes_no_warning(void) { expect_tenon_causes_no_warning("cuda", "sm_80"); }

static void lines_are_kept_when_asked_for(void) {
  EXPECT(has_lines("cuda", "sm_80", "-lineinfo"));
  EXPECT(!has_lines("cuda", "sm_80", NULL));
}

static void a_small_stack_is_enough(void) {
  use_fake();
  expect_a_small_stack_is_enough(tap_open("cuda cache_size=0"));
}

/* Each pass starts NVRTC anew, so the page faults of the children count the passes. */
static long faults_of_compiling(int kernel_count) {
  tn_text text = {0};
  tn_text_add(&text, "struct pair { int a, b; };\n");
  for (int i = 0; i < kernel_count; i++) {
    tn_text_printf(&text, "namespace inner { extern \"C\" __global__ void bare%d(pair) {} }\n", i);
    tn_text_printf(&text, "__device__ void shared%d() {}\n__global__ void shared%d(pair) {}\n", i, i);
  }
  tap_defer(free, text.data);
  struct rusage before;
  struct rusage after;
  getrusage(RUSAGE_CHILDREN, &before);
  EXPECT_OK(precompile((tenon_source){.text = text.data}));
  getrusage(RUSAGE_CHILDREN, &after);
  return after.ru_minflt - before.ru_minflt;
}

static void kernels_that_need_questions_share_their_passes(void) {
  setenv("TENON_CACHE_DIR", tap_directory(), 1);
  const long few = faults_of_compiling(2);
  const long many = faults_of_compiling(2 * 10);
  EXPECT_THAT(many < 3 * few, "%ld page faults, after %ld for a tenth of the kernels", many, few);
}

static void an_error_names_the_users_file_and_line(void) {
  const char *path = tap_write_file(tap_directory(), "odd \"name\" é.cu",
                                    "\xEF\xBB\xBF// fine\n#if TENON_BACKEND_CUDA\n#error here\n#endif");
  EXPECT_STATUS(precompile((tenon_source){.path = path}), TENON_ERR_COMPILE);
  EXPECT_MESSAGE("odd \"name\" é.cu(3)");
  EXPECT(!strstr(tenon_last_error(), "tenon_source"));
}

static void a_template_instance_that_is_not_there_is_a_compile_error(void) {
  EXPECT_STATUS(precompile((tenon_source){.text = "", .options = OPTIONS("--kernel=absent<int>")}), TENON_ERR_COMPILE);
  EXPECT_MESSAGE("absent");
}

static void a_target_that_nvrtc_lacks_is_refused(void) {
  const tenon_source source = {.text = ""};
  EXPECT_STATUS(tenon_precompile("cuda", "sm_12", &source, NULL, NULL), TENON_ERR_COMPILE);
  EXPECT_MESSAGE("sm_12");
  EXPECT_MESSAGE("does not know the target");
  EXPECT_STATUS(tenon_precompile("cuda", "sm_90 -G", &source, NULL, NULL), TENON_ERR_NO_DEVICE);
  EXPECT_MESSAGE("not a CUDA target");
}

static void options_reach_nvrtc_whatever_they_hold(void) {
  const char *folder = tap_format("%s/a b,c;$d 'é'", tap_directory());
  tap_write_file(folder, "check.h", "static_assert(sizeof(TEXT) == 9 && LIST == 2);");
  const char *text = "#include <check.h>";
  EXPECT_OK(precompile((tenon_source){
      .text = text, .options = OPTIONS(tap_format("-I%s", folder), "-DTEXT=\"a,b -G c\"", "-DLIST=(1, 2)")}));
}

static void includes_are_found_beside_their_file_and_never_in_the_working_directory(void) {
  const char *folder = tap_directory();
  tap_write_file(folder, "stray.h", "");
  tap_write_file(folder, "source/math.h", "#define BESIDE");
  const char *path =
      tap_write_file(folder, "source/k.cu",
                     "#include \"math.h\"\n#include <math.h>\n#include <deep/a.h>\nBESIDE static_assert(M_PI > DEEP);");
  EXPECT_EQUAL(chdir(folder), 0);
  const tenon_header headers[] = {
      {"deep/a.h", "#include \"b.h\""}, {"deep/b.h", "#define DEEP 3"}, {"c.h", "#include \"stray.h\""}};
  EXPECT_OK(precompile((tenon_source){.path = path, .headers = headers, .header_count = TN_COUNT(headers)}));
  EXPECT_STATUS(precompile((tenon_source){.text = "#include \"stray.h\""}), TENON_ERR_COMPILE);
  EXPECT_STATUS(
      precompile((tenon_source){.text = "#include \"c.h\"", .headers = headers, .header_count = TN_COUNT(headers)}),
      TENON_ERR_COMPILE);
  EXPECT_MESSAGE("c.h(1)");
}

static void a_compile_leaves_no_temporary_file(void) {
  const char *temporary = tap_format("%s/tmp", tap_directory());
  EXPECT_EQUAL(tn_make_directories(temporary), 0);
  setenv("TENON_CACHE_DIR", tap_directory(), 1);
  setenv("TMPDIR", temporary, 1);
  EXPECT_OK(precompile((tenon_source){.text = ""}));
  EXPECT_STATUS(precompile((tenon_source){.text = "#error"}), TENON_ERR_COMPILE);
  EXPECT_EQUAL(rmdir(temporary), 0);
}

static void an_application_that_ignores_its_children_still_compiles(void) {
  setenv("TENON_CACHE_DIR", tap_directory(), 1);
  EXPECT(signal(SIGCHLD, SIG_IGN) != SIG_ERR);
  EXPECT_OK(precompile((tenon_source){.path = tap_source_path("t/cuda/kernels/plain.cu")}));
  EXPECT_STATUS(precompile((tenon_source){.text = "#error here"}), TENON_ERR_COMPILE);
  EXPECT_MESSAGE("here");
}

static void a_compile_stops_at_the_time_limit_and_the_next_one_works(void) {
  setenv("TENON_CACHE_DIR", tap_directory(), 1);
  tenon_source source = {.path = tap_source_path("t/cuda/kernels/slow.cu"), .options = OPTIONS("-DDEPTH=20")};
  EXPECT_STATUS(tenon_precompile("cuda compile_timeout=1", "sm_80", &source, NULL, NULL), TENON_ERR_TIMEOUT);
  EXPECT_MESSAGE("compile_timeout");
  source.options = OPTIONS("-DDEPTH=2");
  EXPECT_OK(precompile(source));
}

TAP_MAIN(TAP_CASE(the_compiler_gives_each_parameters_kind_and_size),
         TAP_CASE(kernels_are_found_by_the_names_in_the_source), TAP_CASE(overloads_are_listed),
         TAP_CASE(variables_are_found_by_the_names_in_the_source),
         TAP_CASE(the_toolkits_headers_and_tenons_go_in_either_order), TAP_CASE(an_error_names_the_users_file_and_line),
         TAP_CASE(a_template_instance_that_is_not_there_is_a_compile_error),
         TAP_CASE(a_target_that_nvrtc_lacks_is_refused), TAP_CASE(options_reach_nvrtc_whatever_they_hold),
         TAP_CASE(what_older_releases_lack_is_made_up_for), TAP_CASE(warnings_about_the_source_are_logged),
         TAP_CASE(tenons_own_code_causes_no_warning), TAP_CASE(lines_are_kept_when_asked_for),
         TAP_ISOLATED(a_small_stack_is_enough), TAP_ISOLATED(kernels_that_need_questions_share_their_passes),
         TAP_ISOLATED(includes_are_found_beside_their_file_and_never_in_the_working_directory),
         TAP_ISOLATED(a_compile_leaves_no_temporary_file),
         TAP_ISOLATED(an_application_that_ignores_its_children_still_compiles),
         TAP_ISOLATED(a_compile_stops_at_the_time_limit_and_the_next_one_works))
