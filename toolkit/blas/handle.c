/* cuBLAS's handle, its statuses, and its helpers for copying. */
#include "toolkit/blas/internal.h"

enum { WORKSPACE_ALIGNMENT = 256 };

TN_DEFINE_HANDLE(cublasHandle_t, cublasCreate_v2, cublasDestroy_v2)
TN_DEFINE_STREAM(cublasHandle_t, cublasSetStream_v2)

tn_library tn_blas = {.title = "cuBLAS",
                      .files = {"libcublas.so.13", "libcublas.so.12"},
                      .version = {CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH},
                      .prepare_cpu = tn_lapack_prepare,
                      TN_SETS_STREAM_BY(cublasSetStream_v2),
                      TN_BLAS_STATUSES};

static int set_workspace(cublasHandle_t handle, const void *workspace, size_t bytes) {
  (void)handle;
  TN_VALID(!bytes || (uintptr_t)workspace % WORKSPACE_ALIGNMENT == 0);
  return 0;
}

static int copy_matrix(int64_t rows, int64_t columns, int64_t element_bytes, const void *from, int64_t from_ld,
                       void *to, int64_t to_ld, cudaStream_t stream, bool waits) {
  TN_VALID(rows >= 0 && columns >= 0 && element_bytes > 0 && from_ld > 0 && to_ld > 0);
  size_t row_bytes = (size_t)rows * (size_t)element_bytes;
  size_t from_pitch = (size_t)from_ld * (size_t)element_bytes;
  size_t to_pitch = (size_t)to_ld * (size_t)element_bytes;
  size_t count = (size_t)columns;
  if (count == 1 || (from_ld == rows && to_ld == rows)) {
    from_pitch = to_pitch = row_bytes *= count;
    count = 1;
  }
  const cudaError_t error =
      waits ? cudaMemcpy2D(to, to_pitch, from, from_pitch, row_bytes, count, cudaMemcpyDefault)
            : cudaMemcpy2DAsync(to, to_pitch, from, from_pitch, row_bytes, count, cudaMemcpyDefault, stream);
  return error ? CUBLAS_STATUS_MAPPING_ERROR : CUBLAS_STATUS_SUCCESS;
}

static int copy_vector(int64_t count, int64_t element_bytes, const void *from, int64_t from_step, void *to,
                       int64_t to_step, cudaStream_t stream, bool waits) {
  return copy_matrix(1, count, element_bytes, from, from_step, to, to_step, stream, waits);
}

static const tn_status_text *describe(cublasStatus_t status) {
  static const tn_status_text texts[] = {
      TN_STATUS(CUBLAS_STATUS_SUCCESS, "success"),
      TN_STATUS(CUBLAS_STATUS_NOT_INITIALIZED, "there is no handle, or the library could not start"),
      TN_STATUS(CUBLAS_STATUS_ALLOC_FAILED, "memory ran out"),
      TN_STATUS(CUBLAS_STATUS_INVALID_VALUE, "an argument is not valid"),
      TN_STATUS(CUBLAS_STATUS_ARCH_MISMATCH, "the device lacks a feature that the call needs"),
      TN_STATUS(CUBLAS_STATUS_MAPPING_ERROR, "the device's memory could not be reached"),
      TN_STATUS(CUBLAS_STATUS_EXECUTION_FAILED, "the work could not be run"),
      TN_STATUS(CUBLAS_STATUS_INTERNAL_ERROR, "something failed inside the library"),
      TN_STATUS(CUBLAS_STATUS_NOT_SUPPORTED, "this combination of arguments is not supported"),
      TN_STATUS(CUBLAS_STATUS_LICENSE_ERROR, "a licence is missing"),
      TN_OTHER_STATUS};
  return tn_status_find(texts, (int)status);
}

#include "generated/blas/handle.inc"
