/* Which toolkit is chosen for a GPU and its driver, and where its headers are found.
 *
 * The libraries of the toolkits that are chosen among do not load, so the error names the one that was chosen. */
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/file.h"
#include "t/cuda/driver.h"

enum { DRIVER_12_4 = 12040, VOLTA = 7 };

static const tenon_source source = {.text = "__global__ void k() {}"};

static void start(void) {
  setenv("TENON_CACHE_DIR", tap_directory(), 1);
  unsetenv("TENON_CUDA_TOOLKIT");
}

static const char *toolkit_in(const char *root, const char *release) {
  tap_write_file(root, tap_format("lib64/libnvrtc.so.%.2s", release), "");
  tap_write_file(root, tap_format("lib64/libnvrtc-builtins.so.%s", release), "");
  return root;
}

static const char *toolkit(const char *release) { return toolkit_in(tap_directory(), release); }

static void offer(const char *first, const char *second) {
  setenv("CUDA_HOME", first, 1);
  setenv("CUDA_PATH", second, 1);
}

/* Without a target, for the device. */
static void expect_chosen(const char *target, const char *root) {
  EXPECT_STATUS(tenon_precompile("cuda", target, &source, NULL, NULL), TENON_ERR_COMPILE);
  EXPECT_MESSAGE(tap_format("NVRTC, %s/", root));
}

static void expect_refused(const char *target, const char *root, const char *found, const char *needed) {
  setenv("TENON_CUDA_TOOLKIT", root, 1);
  EXPECT_STATUS(tenon_precompile("cuda", target, &source, NULL, NULL), TENON_ERR_COMPILE);
  EXPECT_MESSAGE(tap_format("%s in %s", found, root));
  EXPECT_MESSAGE(needed);
}

static void the_first_toolkit_that_knows_the_gpu_is_chosen(void) {
  start();
  const char *of_12_4 = toolkit("12.4");
  const char *of_12_8 = toolkit("12.8");
  const char *of_13_0 = toolkit("13.0");
  offer(of_13_0, of_12_4);
  expect_chosen("sm_70", of_12_4);
  expect_chosen("sm_75", of_13_0);
  offer(of_12_4, of_12_8);
  expect_chosen("sm_90a", of_12_4);
  expect_chosen("sm_120", of_12_8);
  offer(of_12_8, of_13_0);
  expect_chosen("sm_100", of_12_8);
  expect_chosen("sm_100f", of_13_0);
  expect_chosen("sm_110", of_13_0);
}

static void a_gpu_that_is_newer_than_tenon_gets_the_newest_toolkit(void) {
  start();
  const char *newest = toolkit("13.15");
  offer(toolkit("13.0"), newest);
  expect_chosen("sm_150", newest);
}

static void the_release_is_read_from_the_librarys_own_name(void) {
  start();
  const char *root = tap_directory();
  tap_write_file(root, "lib/libnvrtc.so.12.6.85", "");
  EXPECT_EQUAL(symlink("libnvrtc.so.12.6.85", tap_format("%s/lib/libnvrtc.so.12", root)), 0);
  expect_refused("sm_100", root, "CUDA 12.6", "sm_100 needs CUDA 12.8 or later");
}

static void two_releases_in_one_folder_are_told_apart(void) {
  start();
  const char *root = toolkit_in(toolkit("13.0"), "12.9");
  setenv("TENON_CUDA_TOOLKIT", root, 1);
  expect_chosen("sm_70", root);
  EXPECT_MESSAGE("libnvrtc.so.12,");
  expect_chosen("sm_80", root);
  EXPECT_MESSAGE("libnvrtc.so.13,");
}

static void a_v100_gets_cuda_12_or_is_told_that_it_needs_it(void) {
  start();
  use_fake()->attributes[CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR] = VOLTA;
  const char *of_12 = toolkit("12.8");
  const char *of_13 = toolkit("13.0");
  offer(of_13, of_12);
  expect_chosen(NULL, of_12);
  expect_refused(NULL, of_13, "CUDA 13.0", "sm_70 needs CUDA 12.0 to 12.9");
}

static void a_driver_of_cuda_12_gets_no_code_of_cuda_13(void) {
  start();
  use_fake()->version = DRIVER_12_4;
  const char *of_12 = toolkit("12.8");
  const char *of_13 = toolkit("13.0");
  offer(of_13, of_12);
  expect_chosen(NULL, of_12);
  expect_chosen("sm_80", of_13); /* which is for another machine */
  expect_refused(NULL, of_13, "CUDA 13.0", "the driver is for CUDA 12.4");
}

static void a_toolkit_that_does_not_serve_leaves_the_cache_in_use(void) {
  start();
  EXPECT_OK(tenon_precompile("cuda", "sm_90", &source, NULL, NULL));
  use_fake()->version = DRIVER_12_4;
  setenv("TENON_CUDA_TOOLKIT", toolkit("13.0"), 1);
  EXPECT_OK(tenon_precompile("cuda", NULL, &source, NULL, NULL));
}

static void the_hpc_sdks_newest_toolkit_that_serves_is_chosen(void) {
  start();
  const char *sdk = tap_directory();
  toolkit_in(tap_format("%s/cuda/13.2", sdk), "13.2");
  const char *newest = toolkit_in(tap_format("%s/cuda/13.15", sdk), "13.15");
  setenv("NVHPC_ROOT", sdk, 1);
  expect_chosen("sm_150", newest);
}

/* Links the NVRTC that the build found into the folder, without its headers. */
static void link_nvrtc(const char *folder) {
  glob_t found;
  if (glob(TN_CUDA_ROOT "/{lib64,lib}/libnvrtc*.so.*", GLOB_BRACE, NULL, &found) != 0) {
    SKIP("there is no NVRTC in " TN_CUDA_ROOT "/lib64");
  }
  int error = tn_make_directories(folder);
  for (size_t i = 0; i < found.gl_pathc && !error; i++) {
    const char *link = tap_format("%s/%s", folder, tn_base_name(found.gl_pathv[i]));
    if (access(link, F_OK) != 0) error = symlink(found.gl_pathv[i], link);
  }
  globfree(&found);
  EXPECT_EQUAL(error, 0);
}

static void expect_headers_found(const char *root) {
  start();
  setenv("TENON_CUDA_TOOLKIT", root, 1);
  const char *text = "#include <cuda_fp16.h>\n#include <curand_kernel.h>\nstatic_assert(HALVES + RANDOM == 3);";
  EXPECT_THAT(tenon_precompile("cuda", "sm_80", &(tenon_source){.text = text}, NULL, NULL) == TENON_OK, "%s: %s", root,
              tenon_last_error());
}

static void headers_are_found_in_the_hpc_sdk(void) {
  const char *sdk = tap_directory();
  link_nvrtc(tap_format("%s/cuda/1.0/lib64", sdk));
  tap_write_file(sdk, "cuda/1.0/include/cuda_fp16.h", "#define HALVES 1");
  tap_write_file(sdk, "math_libs/1.0/include/curand_kernel.h", "#define RANDOM 2");
  tap_write_file(sdk, "math_libs/include/curand_kernel.h", "#error this is another toolkit's");
  expect_headers_found(tap_format("%s/cuda/1.0", sdk));
  expect_headers_found(tap_format("%s/cuda/1.0/lib64", sdk));

  const char *link = tap_format("%s/default", tap_directory());
  EXPECT_EQUAL(symlink(tap_format("%s/cuda/1.0", sdk), link), 0);
  expect_headers_found(link);

  EXPECT_EQUAL(symlink("1.0/lib64", tap_format("%s/cuda/lib64", sdk)), 0);
  EXPECT_EQUAL(symlink("1.0/include", tap_format("%s/cuda/include", sdk)), 0);
  tap_write_file(sdk, "math_libs/include/curand_kernel.h", "#define RANDOM 2");
  expect_headers_found(tap_format("%s/cuda", sdk));
}

static void headers_are_found_among_pythons_packages(void) {
  const char *of_12 = tap_format("%s/nvidia", tap_directory());
  link_nvrtc(tap_format("%s/cuda_nvrtc/lib", of_12));
  tap_write_file(of_12, "cuda_runtime/include/cuda_fp16.h", "#define HALVES 1");
  tap_write_file(of_12, "curand/include/curand_kernel.h", "#define RANDOM 2");
  expect_headers_found(of_12);
  expect_headers_found(tap_format("%s/cuda_nvrtc/lib", of_12));

  const char *of_13 = tap_format("%s/nvidia", tap_directory());
  link_nvrtc(tap_format("%s/cu13/lib", of_13));
  tap_write_file(of_13, "cu13/include/cuda_fp16.h", "#define HALVES 1");
  tap_write_file(of_13, "cu13/include/curand_kernel.h", "#define RANDOM 2");
  expect_headers_found(of_13);
}

static void without_the_toolkits_cub_there_is_tenons(void) {
  start();
  const char *root = tap_directory();
  link_nvrtc(tap_format("%s/lib", root));
  setenv("TENON_CUDA_TOOLKIT", root, 1);
  EXPECT_OK(tenon_precompile("cuda", "sm_80", &(tenon_source){.path = tap_source_path("t/cuda/kernels/portable.cu")},
                             NULL, NULL));
  for (const char *const *text =
           OPTIONS("#include <cub/block/block_load.cuh>", "#include <cub/cub.cuh>\ncub::BlockLoad<int, 32, 1> load;");
       *text; text++) {
    EXPECT_STATUS(tenon_precompile("cuda", "sm_80", &(tenon_source){.text = *text}, NULL, NULL), TENON_ERR_COMPILE);
    EXPECT_MESSAGE("needs the headers of CUDA 12.5 or later");
  }
}

TAP_MAIN(TAP_ISOLATED(the_first_toolkit_that_knows_the_gpu_is_chosen),
         TAP_ISOLATED(a_gpu_that_is_newer_than_tenon_gets_the_newest_toolkit),
         TAP_ISOLATED(the_release_is_read_from_the_librarys_own_name),
         TAP_ISOLATED(two_releases_in_one_folder_are_told_apart),
         TAP_ISOLATED(a_v100_gets_cuda_12_or_is_told_that_it_needs_it),
         TAP_ISOLATED(a_driver_of_cuda_12_gets_no_code_of_cuda_13),
         TAP_ISOLATED(a_toolkit_that_does_not_serve_leaves_the_cache_in_use),
         TAP_ISOLATED(the_hpc_sdks_newest_toolkit_that_serves_is_chosen),
         TAP_ISOLATED(headers_are_found_in_the_hpc_sdk), TAP_ISOLATED(headers_are_found_among_pythons_packages),
         TAP_ISOLATED(without_the_toolkits_cub_there_is_tenons))
