// What the cases of cuBLAS share, and those of its handle and its arguments.
#include <cublas_v2.h>

struct blas {
  cublasHandle_t handle = nullptr;
  blas() { GOOD(cublasCreate(&handle)); }
  ~blas() { GOOD(cublasDestroy(handle)); }
  operator cublasHandle_t() const { return handle; }
};

#define BLAS(name, ...) GOOD(TYPED(type, cublas, name, name, h, __VA_ARGS__))
#define BLAS_OR(real_name, complex_name, ...) GOOD(TYPED(type, cublas, real_name, complex_name, h, __VA_ARGS__))
#define COMPLEX_BLAS(name, ...) GOOD(type == C ? cublasC##name(h, __VA_ARGS__) : cublasZ##name(h, __VA_ARGS__))

const cublasOperation_t OPERATIONS[] = {CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C};
const cublasFillMode_t TRIANGLES[] = {CUBLAS_FILL_MODE_LOWER, CUBLAS_FILL_MODE_UPPER};
const cublasSideMode_t SIDES[] = {CUBLAS_SIDE_LEFT, CUBLAS_SIDE_RIGHT};
const cublasDiagType_t DIAGONALS[] = {CUBLAS_DIAG_NON_UNIT, CUBLAS_DIAG_UNIT};
const cublasOperation_t PLAIN = CUBLAS_OP_N;
const value ALPHA(2, -1), BETA(-3, 2);
const int M = 6, N = 7, K = 4, BATCH = 3;

// A vector with an increment, which may be negative.
struct strided : array {
  int inc;
  strided(cudaDataType type, int count, int inc) : array(type, 1, count, abs(inc) - 1), inc(inc) {}
  value &operator[](int i) { return (*this)(0, inc < 0 ? columns - 1 - i : i); }
  table column() {
    table result(columns, 1);
    for (int i = 0; i < columns; i++) result(i, 0) = (*this)[i];
    return result;
  }
  bool is(const table &wanted) {
    for (int i = 0; i < columns; i++) (*this)[i] = wanted(i, 0);
    return is_as_expected();
  }
};

static bool is(array &got, const table &wanted, int side = 0) { return wanted.put(got, 0, side), got.is_as_expected(); }
static int side_of(cublasFillMode_t uplo) { return uplo == CUBLAS_FILL_MODE_UPPER ? 1 : -1; }

static void blas_copies_vectors_and_matrices() {
  blas h;
  array x(D, {0, 0, 0, 0, 0, 0});
  double host[] = {1, 2, 3, 4, 5, 6};
  GOOD(cublasSetVector(2, sizeof(double), host, 3, x, 2));
  x.host = {1, 0, 4, 0, 0, 0};
  EXPECT(x.is_as_expected());
  GOOD(cublasSetMatrixAsync(2, 2, sizeof(double), host, 2, x, 3, nullptr));
  x.host = {1, 2, 4, 3, 4, 0};
  EXPECT(x.is_as_expected());
  GOOD(cublasGetMatrix(2, 2, sizeof(double), x.at(1), 2, host, 4));
  GOOD(cublasGetVector_64(1, sizeof(double), x.at(5), 1, host + 2, 1));
  EXPECT(std::vector<double>(host, host + 6) == std::vector<double>{2, 4, 0, 4, 3, 4});
  GIVES(CUBLAS_STATUS_INVALID_VALUE, cublasSetVector(2, sizeof(double), host, 0, x, 1));
}

static void blas_follows_its_stream_and_pointer_mode() {
  blas h;
  stream own;
  array x(D, {1, 2}), y(D, {3, 4}), scalars(D, {0, 0});
  double alpha = 2;
  GOOD(cublasSetStream(h, own));
  GOOD(cublasDaxpy(h, 2, &alpha, x, 1, y, 1)); // a GPU loads its kernels here, and not behind the gate
  GOOD(cublasDdot(h, 2, x, 1, x, 1, &alpha));
  {
    gate closed(own);
    GOOD(cublasDaxpy(h, 2, &alpha, x, 1, y, 1));
    alpha = 0;
    EXPECT(cudaStreamQuery(own) == cudaErrorNotReady);
    closed.open();
  }
  y.host = {10, 18};
  EXPECT(y.is_as_expected());

  // y += (x . x) x, and then x doubles, three times over.
  GOOD(cublasSetPointerMode(h, CUBLAS_POINTER_MODE_DEVICE));
  const captured graph(own, [&] {
    GOOD(cublasDdot(h, 2, x, 1, x, 1, scalars));
    GOOD(cublasDaxpy(h, 2, scalars, x, 1, y, 1));
    GOOD(cublasSetPointerMode(h, CUBLAS_POINTER_MODE_HOST));
    const double two = 2;
    GOOD(cublasDscal(h, 2, &two, x, 1));
  });
  EXPECT(y.is_as_expected());
  graph.launch(own, 3);
  const double added = 5 * 1 + 20 * 2 + 80 * 4;
  y.host = {10 + added, 18 + 2 * added};
  EXPECT(y.is_as_expected());
}

static void blas_repeats_a_vector_without_an_increment() {
  blas h;
  array a(S, M, N), x(S, 1), y(S, M);
  const float one = 1;
  GOOD(cublasSgemv(h, PLAIN, M, N, &one, a, a.ld, x, 0, &one, y, 1));
  for (int row = 0; row < M; row++) {
    for (int column = 0; column < N; column++) y(row) += a(row, column) * x(0);
  }
  EXPECT(y.is_as_expected());
}

static void blas_refuses_bad_arguments() {
  blas h;
  array a(S, N, N), b(S, N, N), c(S, N, N);
  const float one = 1;
  const cublasStatus_t invalid = CUBLAS_STATUS_INVALID_VALUE;
  GIVES(CUBLAS_STATUS_NOT_INITIALIZED, cublasSaxpy(nullptr, N, &one, a, 1, c, 1));
  GIVES(invalid, cublasSgemm(h, PLAIN, PLAIN, -1, N, N, &one, a, N, b, N, &one, c, N));
  GIVES(invalid, cublasSgemm(h, PLAIN, PLAIN, N, N, N, &one, a, N - 1, b, N, &one, c, N));
  GIVES(invalid, cublasSgemm(h, PLAIN, CUBLAS_OP_T, M, N, M, &one, a, N, b, M, &one, c, N));
  GIVES(invalid, cublasSgemm(h, PLAIN, PLAIN, N, N, N, nullptr, a, N, b, N, &one, c, N));
  GIVES(invalid, cublasSgemv(h, PLAIN, N, N, &one, a, N - 1, b, 1, &one, c, 1));
  if (is_on_cpu()) GIVES(invalid, cublasSgemv(h, PLAIN, N, N, &one, a, N, b, 1, &one, c, 0));
  GIVES(invalid, cublasSgbmv(h, PLAIN, N, N, 2, 2, &one, a, 4, b, 1, &one, c, 1));
  GIVES(invalid, cublasSsyrk(h, CUBLAS_FILL_MODE_FULL, PLAIN, N, N, &one, a, N, &one, c, N));
  GIVES(invalid, cublasStrsm(h, CUBLAS_SIDE_RIGHT, TRIANGLES[0], PLAIN, DIAGONALS[0], M, N, &one, a, M, c, N));
  GIVES(invalid, cublasSgeam(h, CUBLAS_OP_T, PLAIN, N, N, &one, c, N, &one, b, N, c, N));
  GOOD(cublasSaxpy(h, -1, &one, a, 1, c, 1));
  GOOD(cublasSgemm(h, PLAIN, PLAIN, 0, N, N, &one, a, 1, b, N, &one, c, 1));
  EXPECT(c.is_as_expected() && strcmp(cublasGetStatusName(invalid), "CUBLAS_STATUS_INVALID_VALUE") == 0);
}

#define BLAS_CASES                                                                        \
  CASE(blas_copies_vectors_and_matrices), CASE(blas_follows_its_stream_and_pointer_mode), \
      CASE(blas_repeats_a_vector_without_an_increment), CASE(blas_refuses_bad_arguments)
