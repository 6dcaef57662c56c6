/* What Tenon adds to NVRTC compiles with it. This needs no GPU, and TENON_CUDA_TOOLKIT picks the release. */
#include "t/harness/fixture.h"

static void expect_compiles(const char *file, const char *option) {
  const tenon_source source = {.path = tap_source_path(file), .options = OPTIONS(option)};
  EXPECT_OK(tenon_precompile("cuda", "sm_80", &source, NULL, NULL));
}

static void the_cxx_library_compiles(void) { expect_compiles("t/libraries/cxx.cu", NULL); }

static void std_goes_before_or_after_libcudacxx(void) {
  expect_compiles("t/libraries/beside.cu", NULL);
  expect_compiles("t/libraries/beside.cu", "-DSTD_LAST");
}

static void the_names_of_nvcc_compile_beside_a_sources_own(void) {
  expect_compiles("t/language/legacy.cu", NULL);
  expect_compiles("t/language/legacy_own.cu", NULL);
  expect_compiles("t/language/legacy_own.cu", "-DMACROS");
  expect_compiles("t/language/legacy_own.cu", "-DOTHER_MEANINGS");
}

TAP_MAIN(TAP_CASE(the_cxx_library_compiles), TAP_CASE(std_goes_before_or_after_libcudacxx),
         TAP_CASE(the_names_of_nvcc_compile_beside_a_sources_own))
