/* Where the CPU backend finds CCCL, and its part in the cache's key. */
#include "t/harness/fixture.h"

/* Returns `folder`, in which `root` now has the few files by which CCCL is known. */
static const char *mock_cccl(const char *folder, const char *root, const char *version) {
  tap_write_file(folder, tap_format("%s/cub/version.cuh", root), "");
  tap_write_file(folder, tap_format("%s/cuda/std/__cccl/version.h", root),
                 tap_format("#define CCCL_VERSION %s\n", version));
  return folder;
}

static tenon_status load(const char *folder, const char *text) {
  tenon_module *module = NULL;
  const char *path = tap_write_file(folder, "user.cu", text);
  const tenon_status status = tenon_module_load(tap_open(tap_format("cpu cccl=%s", folder)), path, NULL, &module);
  if (status == TENON_OK) tenon_module_destroy(module);
  return status;
}

static void a_missing_one_is_named_with_the_way_to_get_it(void) {
  static const char *const headers[] = {"cub/cub.cuh", "thrust/pair.h", "cuda/std/array", "cuda/atomic"};
  const char *empty = tap_directory();
  for (size_t i = 0; i < TN_COUNT(headers); i++) {
    EXPECT_STATUS(load(empty, tap_format("#include <%s>", headers[i])), TENON_ERR_COMPILE);
    EXPECT_MESSAGE(tap_format("there is none in %s", empty));
    EXPECT_MESSAGE("pip install --target DIR 'nvidia-cuda-cccl");
  }
}

static void an_old_one_is_refused(void) {
  EXPECT_STATUS(load(mock_cccl(tap_directory(), "include", "2008002"), "#include <cub/version.cuh>"),
                TENON_ERR_COMPILE);
  EXPECT_MESSAGE("is older");
}

static void tenons_own_headers_do_without_it(void) {
  EXPECT_OK(load(tap_directory(),
                 "#include <cooperative_groups/memcpy_async.h>\n#include <cooperative_groups/reduce.h>\n"
                 "#include <cuda_pipeline.h>\n#include <curand_kernel.h>\n#include <mma.h>\n#include <tuple>\n"
                 "#include <tenon/device.cuh>\n"));
}

static void another_release_is_compiled_anew(void) {
  const char *source = "#include <cuda/std/__cccl/version.h>\nstatic_assert(CCCL_VERSION == 3000001, \"upgraded\");";
  const char *root = "nvidia/cu13/include/cccl";
  const char *folder = mock_cccl(tap_directory(), root, "3000001");
  EXPECT_OK(load(folder, source));
  EXPECT_STATUS(load(mock_cccl(folder, root, "3001000"), source), TENON_ERR_COMPILE);
  EXPECT_MESSAGE("upgraded");
}

TAP_MAIN(TAP_CASE(a_missing_one_is_named_with_the_way_to_get_it), TAP_CASE(an_old_one_is_refused),
         TAP_CASE(tenons_own_headers_do_without_it), TAP_CASE(another_release_is_compiled_anew))
