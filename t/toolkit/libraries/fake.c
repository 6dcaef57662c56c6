/* Stands in for a little of NVIDIA's cuBLAS, cuFFT, cuSOLVER and cuSPARSE, on the fake driver. It proves a protocol
 * only: each function fails unless a context is current, and a "computation" stores one of its arguments through the
 * stream, or only says that it was reached. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

enum { BROKEN = 5, PLAN = 77, REACHED = 99, CSR = 1 };

int cuCtxGetCurrent(void **context);
int cuMemsetD32Async(void *pointer, unsigned value, size_t count, void *stream);

typedef struct {
  void *stream;
  unsigned stream_change_count;
} context;

static context only_plan;

static int status_of(bool is_right) {
  void *current = NULL;
  return is_right && !cuCtxGetCurrent(&current) && current ? 0 : BROKEN;
}

/* NOLINTBEGIN(misc-use-internal-linkage) */
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

int cublasCreate_v2(context **handle) {
  *handle = calloc(1, sizeof **handle);
  return status_of(*handle);
}

int cublasDestroy_v2(context *handle) {
  free(handle);
  return status_of(true);
}

int cublasSetStream_v2(context *handle, void *stream) {
  *handle = (context){stream, handle->stream_change_count + 1};
  return status_of(stream);
}

int cublasGetSmCountTarget(const context *handle, unsigned *count) {
  *count = handle->stream_change_count;
  return status_of(true);
}

int cublasSscal_v2(const context *handle, int n, const float *alpha, void *x, int incx) {
  return status_of(alpha && n > 0 && !cuMemsetD32Async(x, (unsigned)incx, (size_t)n, handle->stream));
}

int cufftCreate(int *plan) {
  *plan = PLAN;
  return status_of(true);
}

int cufftMakePlan1d(int plan, int n, int type, int batch, const size_t *bytes) {
  return status_of(plan == PLAN && n && type && batch && bytes);
}

int cufftSetStream(int plan, void *stream) { return cublasSetStream_v2(&only_plan, plan == PLAN ? stream : NULL); }

int cufftExecC2C(int plan, const void *input, void *output, int direction) {
  return status_of(plan == PLAN && input && !cuMemsetD32Async(output, (unsigned)direction, 1, only_plan.stream));
}

int cufftDestroy(int plan) { return status_of(plan == PLAN); }

int cusparseCreateMatDescr(void **made) {
  *made = NULL;
  return BROKEN;
}

int cusparseCreate(context **handle) { return cublasCreate_v2(handle); }
int cusparseDestroy(context *handle) { return cublasDestroy_v2(handle); }
int cusparseSetStream(context *handle, void *stream) { return cublasSetStream_v2(handle, stream); }
int cusolverSpCreate(context **handle) { return cublasCreate_v2(handle); }
int cusolverSpDestroy(context *handle) { return cublasDestroy_v2(handle); }
int cusolverSpSetStream(context *handle, void *stream) { return cublasSetStream_v2(handle, stream); }

int cusolverSpXcsrsymrcmHost(const context *handle) { return handle->stream ? BROKEN : REACHED; }
int cusolverSpXcsrqrAnalysis(const context *handle) { return handle->stream ? REACHED : BROKEN; }

static context only_refactoring;

int cusolverRfCreate(context **handle) {
  *handle = &only_refactoring;
  return status_of(true);
}

int cusolverRfDestroy(const context *handle) { return status_of(handle == &only_refactoring); }
int cusolverRfAnalyze(const context *handle) { return status_of(handle == &only_refactoring); }

int cusolverRfResetValues(int n, int count, void *starts, void *places, void *values, void *p, void *q,
                          context *handle) {
  return n && count && starts && places && values && p && q && handle == &only_refactoring ? REACHED : BROKEN;
}

#define IS_REACHED(name) \
  int name(void) { return REACHED; }
IS_REACHED(cublasSgemm_v2)
IS_REACHED(cublasSgemm_v2_64)
IS_REACHED(cublasGemmEx)
IS_REACHED(cublasSgemv_v2)
IS_REACHED(cublasSdot_v2)
IS_REACHED(cusparseCreateDnMat)
IS_REACHED(cusparseSpMV)
IS_REACHED(cusparseSpSV_analysis)
IS_REACHED(cusparseScsrilu02)

/* ---- cuSPARSE's descriptors, whose layout is not Tenon's. A matrix has one entry. ---- */

typedef struct {
  int64_t rows, columns;
  void *memory;
  int type;
} descriptor;

int cusparseCreateDnVec(descriptor **made, int64_t size, void *values, int type) {
  if ((*made = malloc(sizeof **made))) **made = (descriptor){size, size, values, type};
  return *made ? 0 : BROKEN;
}

int cusparseConstDnVecGet(const descriptor *vector, int64_t *size, void **values, int *type) {
  *size = vector->rows, *values = vector->memory, *type = vector->type;
  return 0;
}

int cusparseDestroyDnVec(descriptor *vector) { return free(vector), 0; }
int cusparseDestroySpMat(descriptor *matrix) { return free(matrix), 0; }

int cusparseCreateCsr(descriptor **made, int64_t rows, int64_t columns, int64_t count, void *offsets, void *indices,
                      void *values, int offset_type, int index_type, int base, int type) {
  if (count != 1 || offsets != indices || offset_type != index_type || base ||
      cusparseCreateDnVec(made, rows, values, type))
    return BROKEN;
  (*made)->columns = columns;
  return 0;
}

int cusparseConstCsrGet(const descriptor *matrix, int64_t *rows, int64_t *columns, int64_t *count, void **offsets,
                        void **indices, void **values, int *offset_type, int *index_type, int *base, int *type) {
  *columns = matrix->columns, *count = 1, *offsets = *indices = matrix->memory, *offset_type = *index_type = *base = 0;
  return cusparseConstDnVecGet(matrix, rows, values, type);
}

int cusparseSpMatGetFormat(const descriptor *matrix, int *format) { return *format = CSR, !matrix; }
int cusparseSpMatGetStridedBatch(const descriptor *matrix, int *count) { return *count = 1, !matrix; }

/* NOLINTEND(misc-use-internal-linkage) */
