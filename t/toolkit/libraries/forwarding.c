/* On a GPU, calls are checked and go to NVIDIA's libraries: here to fake.c, on the fake driver. It prints what is
 * wrong. */
#include <cublas_v2.h>
#include <cufft.h>
#include <cusparse.h>
#include <stdio.h>

#ifndef WITHOUT_CXSPARSE
#include <cusolverRf.h>
#include <cusolverSp.h>
#endif

enum { BROKEN = 5, REACHED = 99 };

int cuCtxGetCurrent(void **context);

#define EXPECT(condition) ((condition) ? 0 : printf("line %d: %s\n", __LINE__, #condition))

static int read_back(const void *word) {
  int value = 0;
  EXPECT(!cudaMemcpy(&value, word, sizeof value, cudaMemcpyDeviceToHost));
  return value;
}

#define REACHES(call) EXPECT((int)(call) == REACHED)

/* Its scalars are the device's, which the checks must not read. */
static void check_blas(cublasHandle_t h, void *x) {
  const cublasOperation_t plain = CUBLAS_OP_N;
  const int64_t huge = INT64_C(1) << 32;
  const float *one = (const float *)sizeof(float);
#define REFUSED(call) EXPECT((call) == CUBLAS_STATUS_INVALID_VALUE)
  REACHES(cublasSgemm(h, plain, plain, 2, 2, 2, one, x, 2, x, 2, one, x, 2));
  REFUSED(cublasSgemm(h, plain, plain, -1, 2, 2, one, x, 2, x, 2, one, x, 2));
  REFUSED(cublasSgemm(h, plain, plain, 2, 2, 2, one, x, 1, x, 2, one, x, 2));
  REFUSED(cublasSgemm(h, (cublasOperation_t)-1, plain, 2, 2, 2, one, x, 2, x, 2, one, x, 2));
  REFUSED(cublasSgemm(h, plain, plain, 2, 2, 2, NULL, x, 2, x, 2, one, x, 2));
  REFUSED(cublasSdot(h, 2, x, 1, x, 1, NULL));

  /* What has no work, and what only the CPU cannot do, are for NVIDIA's library to judge. */
  REACHES(cublasSgemm(h, plain, plain, 0, 2, 2, one, NULL, 1, x, 2, one, NULL, 1));
  REACHES(cublasSgemm(h, plain, plain, 2, 2, 2, one, NULL, 2, NULL, 2, one, x, 2));
  REACHES(cublasSgemv(h, plain, 2, 2, one, x, 2, x, 0, one, x, 0));
  REACHES(cublasSgemm_64(h, plain, plain, huge, 2, 2, one, x, huge, x, 2, one, x, huge));
  REFUSED(cublasSgemm_64(h, plain, plain, huge, 2, 2, one, x, huge, x, 1, one, x, huge));
#define MULTIPLY(type, ld) \
  cublasGemmEx(h, plain, plain, 2, 2, 2, one, x, type, ld, x, type, 2, one, x, CUDA_R_32F, 2, CUBLAS_COMPUTE_32F, 0)
  REACHES(MULTIPLY(CUDA_R_8U, 2));
  REFUSED(MULTIPLY(CUDA_R_8U, 1));
#undef REFUSED
}

/* States and styles are NVIDIA's, so here they are addresses that may not be used. */
static void check_sparse(void *x) {
  const cusparseOperation_t plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
  const cusparseIndexType_t index = CUSPARSE_INDEX_16U;
  void *opaque = (void *)sizeof(void *);
  cusparseHandle_t h = NULL;
  cusparseSpMatDescr_t a = NULL;
  cusparseDnVecDescr_t vectors[3] = {NULL};
  cusparseDnMatDescr_t unmade = NULL;
  EXPECT(!cusparseCreate(&h) && !cusparseCreateCsr(&a, 2, 2, 1, x, x, x, index, index, 0, CUDA_R_32F));
  EXPECT(!cusparseCreateDnVec(&vectors[0], 2, x, CUDA_R_32F) && !cusparseCreateDnVec(&vectors[1], 3, x, CUDA_R_32F));
  EXPECT(!cusparseCreateDnVec(&vectors[2], 2, x, CUDA_R_64F));
#define REFUSED(call) EXPECT((call) == CUSPARSE_STATUS_INVALID_VALUE)
#define APPLY(input, output) cusparseSpMV(h, plain, opaque, a, input, opaque, output, CUDA_R_32F, 0, NULL)
  REACHES(APPLY(vectors[0], vectors[0]));
  REFUSED(APPLY(vectors[0], vectors[1]));
  REFUSED(APPLY(NULL, vectors[0]));
  EXPECT(APPLY(vectors[0], vectors[2]) == CUSPARSE_STATUS_NOT_SUPPORTED);
  REACHES(cusparseSpSV_analysis(h, plain, opaque, a, NULL, NULL, CUDA_R_32F, 0, opaque, x));
  REACHES(cusparseScsrilu02(h, 2, 1, opaque, x, x, x, opaque, 0, x));
  REFUSED(cusparseScsrilu02(h, -1, 1, opaque, x, x, x, opaque, 0, x));
  REACHES(cusparseCreateDnMat(&unmade, 2, 2, 2, x, CUDA_R_8U, CUSPARSE_ORDER_COL));
  REFUSED(cusparseCreateDnMat(&unmade, 2, 2, 1, x, CUDA_R_32F, CUSPARSE_ORDER_COL));
  for (int i = 0; i < 3; i++) EXPECT(!cusparseDestroyDnVec(vectors[i]));
  EXPECT(!cusparseDestroySpMat(a) && !cusparseDestroy(h));
}

static void check_sparse_solver(void *x) {
#ifndef WITHOUT_CXSPARSE
  cusolverSpHandle_t h = NULL;
  cusolverRfHandle_t rf = NULL;
  EXPECT(!cusolverSpCreate(&h) && !cusolverRfCreate(&rf));
  REACHES(cusolverSpXcsrsymrcmHost(h, 1, 1, x, x, x, x));
  REACHES(cusolverSpXcsrqrAnalysis(h, 1, 1, 1, x, x, x, x));
  REACHES(cusolverRfResetValues(1, 1, x, x, x, x, x, rf));
  /* It waits for the default stream, which the fake driver lacks. */
  EXPECT(cusolverRfAnalyze(rf) == CUSOLVER_STATUS_EXECUTION_FAILED);
  EXPECT(!cusolverSpDestroy(h) && !cusolverRfDestroy(rf));
#endif
}

int main(void) {
  const float alpha = 1;
  void *word = NULL;
  void *context = NULL;
  int change_count = 0;
  cudaStream_t stream = NULL;
  cublasHandle_t blas = NULL;
  EXPECT(!cudaMalloc(&word, sizeof(cufftComplex)) && !cudaStreamCreate(&stream) && !cublasCreate(&blas));

  EXPECT(!cublasSscal(blas, 1, &alpha, word, 1) && !cublasSscal(blas, 1, &alpha, word, 2) && read_back(word) == 2);
  EXPECT(!cublasSetStream(blas, stream) && !cublasSscal(blas, 1, &alpha, word, 3) && read_back(word) == 3);
  EXPECT(!cublasGetSmCountTarget(blas, &change_count) && change_count == 2);
  EXPECT((int)cublasSscal(blas, 0, &alpha, word, 1) == BROKEN);
  EXPECT(cublasSaxpy(blas, 1, &alpha, word, 1, word, 1) == CUBLAS_STATUS_NOT_SUPPORTED);
  check_blas(blas, word);
  check_sparse(word);
  check_sparse_solver(word);

  cudaGraph_t graph = NULL;
  cudaGraphExec_t executable = NULL;
  EXPECT(!cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal) && !cublasSscal(blas, 1, &alpha, word, 4));
  EXPECT(!cudaStreamEndCapture(stream, &graph) && !cudaGraphInstantiate(&executable, graph, 0) &&
         !cudaGraphDestroy(graph));
  EXPECT(read_back(word) == 3);
  for (int i = 0; i < 3; i++)
    EXPECT(!cudaMemset(word, 0, sizeof(int)) && !cudaGraphLaunch(executable, stream) && read_back(word) == 4);

  cufftHandle plan = 0;
  cusparseMatDescr_t descriptor = NULL;
  EXPECT(!cufftPlan1d(&plan, 1, CUFFT_C2C, 1) && !cufftExecC2C(plan, word, word, CUFFT_FORWARD));
  EXPECT(read_back(word) == CUFFT_FORWARD && (int)cusparseCreateMatDescr(&descriptor) == BROKEN);
  EXPECT(!cudaGraphExecDestroy(executable) && !cudaStreamDestroy(stream) && !cufftDestroy(plan) &&
         !cublasDestroy(blas));
  EXPECT(!cuCtxGetCurrent(&context) && !context);
  puts("done");
}
