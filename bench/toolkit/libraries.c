/* The math libraries' time over their peers': on the CPU, BLAS, FFTW and an OpenMP loop on as many threads; on a GPU,
 * NVIDIA's cuBLAS called directly. With --cpu-time it counts the process's CPU time, for one thread on a busy machine.
 */
#include <cblas.h>
#include <cublas_v2.h>
#include <cufft.h>
#include <cusparse.h>
#include <dlfcn.h>
#include <fftw3.h>
#include <string.h>
#include <tenon/cudart.h>
#include <time.h>

#include "bench/common/bench.h"

enum {
  ROUNDS = 21,
  ORDER = 1536,
  EDGE = 128,
  POINTS = EDGE * EDGE * EDGE,
  NEIGHBOURS = 7,
  SMALL = 256,
  REPEATS = 2000
};

static const bench_target LIBRARY_TARGET = {1.10, 1.02};
static const bench_target LOOP_TARGET = {1.3, 1.0};
static const double ONE = 1;
static const double ZERO = 0;

static clockid_t counted = CLOCK_MONOTONIC;
static unsigned threads;
static double *a, *b, *c;
static cublasHandle_t blas;

static double now(void) {
  const double nano = 1e-9;
  struct timespec time;
  clock_gettime(counted, &time);
  return (double)time.tv_sec + nano * (double)time.tv_nsec;
}

static void require(int status, const char *what) {
  if (status) bench_die("%s gave %d", what, status);
}
#define REQUIRE(call) require((int)(call), #call)

static double begin(void) {
  if (threads > 1) bench_settle();
  return now();
}

static double finish(double start) {
  REQUIRE(cudaDeviceSynchronize());
  return now() - start;
}

static void *allocate(size_t bytes) {
  void *memory = NULL;
  REQUIRE(cudaMallocManaged(&memory, bytes, cudaMemAttachGlobal));
  return memset(memory, 0, bytes);
}

/* ---- The CPU ---- */

static double multiply(void *context) {
  const double start = begin();
  REQUIRE(
      cublasDgemm(context, CUBLAS_OP_N, CUBLAS_OP_N, ORDER, ORDER, ORDER, &ONE, a, ORDER, b, ORDER, &ZERO, c, ORDER));
  return finish(start);
}

static double multiply_directly(void *context) {
  (void)context;
  const double start = begin();
  cblas_dgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, ORDER, ORDER, ORDER, 1, a, ORDER, b, ORDER, 0, c, ORDER);
  return now() - start;
}

typedef struct {
  cufftHandle ours;
  fftw_plan peer;
  cufftType type;
} plans;

static double transform(void *context) {
  const plans *both = context;
  const double start = begin();
  if (both->type == CUFFT_Z2Z) REQUIRE(cufftExecZ2Z(both->ours, (void *)a, (void *)c, CUFFT_FORWARD));
  if (both->type == CUFFT_D2Z) REQUIRE(cufftExecD2Z(both->ours, a, (void *)c));
  return finish(start);
}

static double transform_directly(void *context) {
  const double start = begin();
  fftw_execute(((plans *)context)->peer);
  return now() - start;
}

static void compare_transforms(const char *what, cufftType type, unsigned planning) {
  plans both = {.type = type};
  REQUIRE(cufftPlan3d(&both.ours, EDGE, EDGE, EDGE, type));
  fftw_init_threads();
  fftw_plan_with_nthreads((int)threads);
  both.peer = type == CUFFT_Z2Z ? fftw_plan_dft_3d(EDGE, EDGE, EDGE, (void *)a, (void *)c, FFTW_FORWARD, planning)
                                : fftw_plan_dft_r2c_3d(EDGE, EDGE, EDGE, a, (void *)c, planning);
  fftw_forget_wisdom(); /* which would serve the other plan too */
  bench_print_time(what, bench_compare(transform, transform_directly, &both, ROUNDS), LIBRARY_TARGET);
  fftw_destroy_plan(both.peer);
  REQUIRE(cufftDestroy(both.ours));
}

typedef struct {
  int *offsets, *columns;
  double *values;
  cusparseHandle_t handle;
  cusparseSpMatDescr_t matrix;
  cusparseDnVecDescr_t x, y;
} laplacian;

static double apply(void *context) {
  const laplacian *own = context;
  const double start = begin();
  REQUIRE(cusparseSpMV(own->handle, CUSPARSE_OPERATION_NON_TRANSPOSE, &ONE, own->matrix, own->x, &ZERO, own->y,
                       CUDA_R_64F, CUSPARSE_SPMV_ALG_DEFAULT, NULL));
  return finish(start);
}

static double apply_by_loop(void *context) {
  const laplacian own = *(laplacian *)context;
  const double *x = b;
  double *y = c;
  const double start = begin();
#pragma omp parallel for num_threads(threads)
  for (int row = 0; row < POINTS; row++) {
    double sum = 0;
    for (int entry = own.offsets[row]; entry < own.offsets[row + 1]; entry++)
      sum += own.values[entry] * x[own.columns[entry]];
    y[row] = sum;
  }
  return now() - start;
}

static void compare_sparse_products(void) {
  const int steps[NEIGHBOURS] = {-EDGE * EDGE, -EDGE, -1, 0, 1, EDGE, EDGE * EDGE};
  laplacian own = {allocate((POINTS + 1) * sizeof(int)), allocate(sizeof(int) * NEIGHBOURS * POINTS),
                   .values = allocate(sizeof(double) * NEIGHBOURS * POINTS)};
  int count = 0;
  for (int row = 0; row < POINTS; own.offsets[++row] = count) {
    for (int i = 0; i < NEIGHBOURS; i++) {
      if (row + steps[i] < 0 || row + steps[i] >= POINTS) continue;
      own.columns[count] = row + steps[i];
      own.values[count++] = steps[i] ? -1 : NEIGHBOURS - 1;
    }
  }
  REQUIRE(cusparseCreate(&own.handle));
  REQUIRE(cusparseCreateCsr(&own.matrix, POINTS, POINTS, count, own.offsets, own.columns, own.values,
                            CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_64F));
  REQUIRE(cusparseCreateDnVec(&own.x, POINTS, b, CUDA_R_64F));
  REQUIRE(cusparseCreateDnVec(&own.y, POINTS, c, CUDA_R_64F));
  bench_print_time("SpMV, 7 points on 128^3", bench_compare(apply, apply_by_loop, &own, ROUNDS), LOOP_TARGET);
}

/* ---- A GPU ---- */

typedef struct {
  tenon_stream *stream;
  cublasHandle_t handle;
  __typeof__(cublasDaxpy_v2) *axpy;
  __typeof__(cublasCreate_v2) *create;
  __typeof__(cublasSetStream_v2) *set_stream;
} nvidia;

static double add_with(__typeof__(cublasDaxpy_v2) *axpy, cublasHandle_t handle) {
  const double start = now();
  for (int i = 0; i < REPEATS; i++) REQUIRE(axpy(handle, SMALL, &ONE, a, 1, c, 1));
  return finish(start) / REPEATS;
}

static double add(void *context) { return (void)context, add_with(cublasDaxpy_v2, blas); }

/* The device's context is current only here, so Tenon's calls pay for entering it. */
static double add_directly(void *context) {
  const nvidia *peer = context;
  tenon_native_scope scope;
  bench_check(tenon_native_scope_begin(peer->stream, &scope));
  const double seconds = add_with(peer->axpy, peer->handle);
  tenon_native_scope_end(&scope);
  return seconds;
}

static void find(const char *name, void *function) {
  void *library = dlopen("libcublas.so.13", RTLD_NOW | RTLD_NOLOAD);
  void *address = library ? dlsym(library, name) : NULL;
  if (!address) bench_die("NVIDIA's libcublas.so.13 is not loaded, or has no %s", name);
  memcpy(function, (const void *)&address, sizeof address);
}

static void compare_small_sums(tenon_device *device) {
  nvidia peer = {0};
  tenon_native_scope scope;
  find("cublasDaxpy_v2", (void *)&peer.axpy);
  find("cublasCreate_v2", (void *)&peer.create);
  find("cublasSetStream_v2", (void *)&peer.set_stream);
  bench_check(tenon_stream_create(device, &peer.stream));
  REQUIRE(cudaMalloc((void **)&a, SMALL * sizeof *a) || cudaMalloc((void **)&c, SMALL * sizeof *c));
  bench_check(tenon_native_scope_begin(peer.stream, &scope));
  REQUIRE(peer.create(&peer.handle) || peer.set_stream(peer.handle, scope.native));
  tenon_native_scope_end(&scope);
  bench_print_time("axpy of 256 doubles", bench_compare(add, add_directly, &peer, ROUNDS), LIBRARY_TARGET);
}

int main(int argc, char **argv) {
  if (argc > 1 && strcmp(argv[1], "--cpu-time") == 0) counted = CLOCK_PROCESS_CPUTIME_ID;
  tenon_device_close(bench_open(NULL, "The math libraries"));
  tenon_device *device = NULL;
  REQUIRE(tenon_cuda_get_device(0, &device));
  REQUIRE(cublasCreate(&blas));
  threads = tenon_device_routine_threads(device);
  if (!threads) {
    compare_small_sums(device);
    return 0;
  }
  const size_t count = (size_t)2 * POINTS;
  a = allocate(count * sizeof *a), b = allocate(count * sizeof *b), c = allocate(count * sizeof *c);
  for (size_t i = 0; i < count; i++) a[i] = b[i] = (double)(i % EDGE);
  bench_print_time("dgemm of order 1536", bench_compare(multiply, multiply_directly, blas, ROUNDS), LIBRARY_TARGET);
  compare_transforms("Z2Z of 128^3, estimated", CUFFT_Z2Z, FFTW_ESTIMATE);
  compare_transforms("Z2Z of 128^3, measured", CUFFT_Z2Z, FFTW_MEASURE);
  compare_transforms("D2Z of 128^3, estimated", CUFFT_D2Z, FFTW_ESTIMATE);
  compare_transforms("D2Z of 128^3, measured", CUFFT_D2Z, FFTW_MEASURE);
  compare_sparse_products();
}
