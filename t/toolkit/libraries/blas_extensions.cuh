// What cuBLAS has beyond BLAS, against plain loops: batches, mixed types, cuBLASLt and cuBLASXt. It follows blas.cuh.
#include <cublasLt.h>
#include <cublasXt.h>

static bool is_batch_of_products(array &c, value alpha, array &a, array &b, value beta, int count) {
  const int n = c.columns / count;
  for (int i = 0; i < count; i++) {
    const table product = table(a, a.rows, b.rows, i * b.rows) * table(b, b.rows, n, i * n);
    (alpha * product + beta * table(c, c.rows, n, i * n)).put(c, i * n);
  }
  return c.is_as_expected();
}

static void blas_multiplies_batches() {
  blas h;
  const int count = 500; // enough to be shared among threads
  for (cudaDataType type : TYPES) {
    scalar alpha(type, ALPHA), beta(type, BETA);
    array a(type, M, K * count, 1), b(type, K, N * count), c(type, M, N * count, 2), x(type, K, count),
        y(type, M, count);
    BLAS(gemmBatched, PLAIN, PLAIN, M, N, K, alpha, parts(a, count), a.ld, parts(b, count), K, beta, parts(c, count),
         c.ld, count);
    EXPECT(is_batch_of_products(c, alpha.number, a, b, beta.number, count));
    BLAS(gemmStridedBatched_64, PLAIN, PLAIN, M, N, K, alpha, a, a.ld, a.ld * K, b, K, K * N, beta, c, c.ld, c.ld * N,
         count);
    EXPECT(is_batch_of_products(c, alpha.number, a, b, beta.number, count));
    BLAS(gemvBatched, PLAIN, M, K, alpha, parts(a, count), a.ld, parts(x, count), 1, beta, parts(y, count), 1, count);
    EXPECT(is_batch_of_products(y, alpha.number, a, x, beta.number, count));
    BLAS(gemvStridedBatched, PLAIN, M, K, alpha, a, a.ld, a.ld * K, x, 1, K, beta, y, 1, M, count);
    EXPECT(is_batch_of_products(y, alpha.number, a, x, beta.number, count));
  }
}

static void blas_mixes_types() {
  blas h;
  const cudaDataType H = CUDA_R_16F, B = CUDA_R_16BF, BYTE = CUDA_R_8I, INT = CUDA_R_32I;
  const struct {
    cudaDataType input, output, scale;
    cublasComputeType_t compute;
  } mixes[] = {{H, H, H, CUBLAS_COMPUTE_16F},    {H, H, S, CUBLAS_COMPUTE_32F},           {B, B, S, CUBLAS_COMPUTE_32F},
               {H, S, S, CUBLAS_COMPUTE_32F},    {S, S, S, CUBLAS_COMPUTE_32F_FAST_TF32}, {Z, Z, Z, CUBLAS_COMPUTE_64F},
               {BYTE, S, S, CUBLAS_COMPUTE_32F}, {BYTE, INT, INT, CUBLAS_COMPUTE_32I}};
  const int order = 4;
  for (const auto &mix : mixes) {
    array a(mix.input, order, order), b(mix.input, order, order), c(mix.output, order, order, order);
    scalar one(mix.scale, 1);
    GOOD(cublasGemmEx(h, CUBLAS_OP_T, PLAIN, order, order, order, one, a, mix.input, order, b, mix.input, order, one, c,
                      mix.output, c.ld, mix.compute, CUBLAS_GEMM_DEFAULT));
    EXPECT(is(c, table(a).through(1) * b + c));
  }
  array a(H, M, K * BATCH), b(H, K, N * BATCH), c(H, M, N * BATCH), d(D, M, N);
  scalar two(H, 2), single_two(S, 2), result(H);
  GOOD(cublasHgemmStridedBatched(h, PLAIN, PLAIN, M, N, K, two, a, M, M * K, b, K, K * N, two, c, M, M * N, BATCH));
  EXPECT(is_batch_of_products(c, 2, a, b, 2, BATCH));
  GOOD(cublasGemmBatchedEx(h, PLAIN, PLAIN, M, N, K, single_two, parts(a, BATCH), H, M, parts(b, BATCH), H, K,
                           single_two, parts(c, BATCH), H, M, BATCH, S, CUBLAS_GEMM_DEFAULT_TENSOR_OP));
  EXPECT(is_batch_of_products(c, 2, a, b, 2, BATCH));
  GIVES(CUBLAS_STATUS_NOT_SUPPORTED, cublasGemmEx(h, PLAIN, PLAIN, M, N, K, single_two, a, H, M, b, H, K, single_two, d,
                                                  D, M, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
  strided x(H, N, 2), y(H, N, -1);
  GOOD(cublasAxpyEx(h, N, single_two, S, x, H, 2, y, H, -1, S));
  EXPECT(y.is(2.0 * x.column() + y.column()));
  GOOD(cublasDotEx(h, N, x, H, 2, y, H, -1, result, H, S));
  EXPECT(result.now() == (x.column().through(1) * y.column())(0, 0));
}

// Scaling every finite value shows both conversions, with ties, subnormal numbers and overflow.
template <class Narrow>
static void scale_every(cudaDataType type, float scale) {
  const int count = 1 << 16;
  std::vector<unsigned short> bits(count);
  for (int i = 0; i < count; i++) bits[i] = i;
  blas h;
  array x(type, count);
  OK(cudaMemcpy(x.device, bits.data(), count * sizeof(Narrow), cudaMemcpyHostToDevice));
  GOOD(cublasScalEx(h, count, &scale, S, x, type, 1, S));
  const std::vector<value> got = x.fetch();
  int wrong_count = 0;
  for (int i = 0; i < count; i++) {
    Narrow before;
    memcpy(static_cast<void *>(&before), &bits[i], sizeof before);
    const float wanted = float(Narrow(float(before) * scale));
    wrong_count += isnan(wanted) ? !isnan(got[i].real()) : got[i].real() != wanted;
  }
  EXPECT(wrong_count == 0);
}

static void blas_rounds_halves_to_the_nearest() {
  scale_every<__half>(CUDA_R_16F, 1.5f);
  scale_every<__nv_bfloat16>(CUDA_R_16BF, 1.5f);
}

static void blas_factors_batches() {
  blas h;
  for (cudaDataType type : TYPES) {
    for (bool has_pivots : {true, false}) {
      array a(type, M, M * BATCH, 1), b(type, M, 2 * BATCH), inverse(type, M, M * BATCH), direct(type, M, M * BATCH);
      array pivots(CUDA_R_32I, M * BATCH), info(CUDA_R_32I, BATCH);
      strengthen_diagonal(a);
      for (int j = 0; has_pivots && j < a.columns; j++) std::swap(a(0, j), a(M - 1, j));
      a.upload();
      int *used = has_pivots ? static_cast<int *>(pivots) : nullptr, status = 1;
      const parts each(a, BATCH);
      BLAS(matinvBatched, M, each, a.ld, parts(direct, BATCH), M, info, BATCH);
      BLAS(getrfBatched, M, each, a.ld, used, info, BATCH);
      BLAS(getrsBatched, CUBLAS_OP_C, M, 2, each, a.ld, used, parts(b, BATCH), M, &status, BATCH);
      BLAS(getriBatched, M, each, a.ld, used, parts(inverse, BATCH), M, info, BATCH);
      EXPECT(status == 0 && info.fetch() == std::vector<value>(BATCH));
      EXPECT(!has_pivots || pivots.fetch()[M] == double(M));
      inverse.download(), direct.download();
      for (int i = 0; i < BATCH; i++) {
        EXPECT((table(a, M, M, i * M) * table(inverse, M, M, i * M)).is_near_to(table::identity(M), type));
        (table(inverse, M, M, i * M).through(2) * table(b, M, 2, 2 * i)).put(b, 2 * i);
      }
      EXPECT(b.is_as_expected() && table(direct).is_near_to(inverse, type));
    }
    array singular(type, {1, 2, 2, 4}), pivots(CUDA_R_32I, 2), info(CUDA_R_32I, 1);
    BLAS(getrfBatched, 2, parts(singular, 1), 2, pivots, info, 1);
    EXPECT(info.fetch()[0] == 2.0);

    array tall(type, N, K), known(type, K, 2), sides(type, N, 2), tau(type, K);
    strengthen_diagonal(tall);
    (table(tall) * known).put(sides), sides.upload();
    int status = 1;
    BLAS(gelsBatched, PLAIN, N, K, 2, parts(tall, 1), N, parts(sides, 1), N, &status, info, 1);
    sides.download();
    EXPECT(status == 0 && table(sides, K, 2).is_near_to(known, type));
    const table gram = table(tall).through(2) * tall;
    tall.upload();
    BLAS(geqrfBatched, N, K, parts(tall, 1), N, parts(tau, 1), &status, 1);
    tall.download();
    const table r = table(tall, K, K).triangle(true);
    EXPECT((r.through(2) * r).is_near_to(gram, type));
  }
}

struct lt_layout {
  cublasLtMatrixLayout_t handle = nullptr;
  lt_layout(const array &matrix, cublasLtOrder_t order = CUBLASLT_ORDER_COL) {
    const int rows = order ? matrix.columns : matrix.rows, columns = order ? matrix.rows : matrix.columns;
    GOOD(cublasLtMatrixLayoutCreate(&handle, matrix.type, rows, columns, matrix.ld));
    GOOD(cublasLtMatrixLayoutSetAttribute(handle, CUBLASLT_MATRIX_LAYOUT_ORDER, &order, sizeof order));
  }
  ~lt_layout() { GOOD(cublasLtMatrixLayoutDestroy(handle)); }
  operator cublasLtMatrixLayout_t() const { return handle; }
};

static void blas_lt_multiplies_with_an_epilogue() {
  cublasLtHandle_t h = nullptr;
  cublasLtMatmulDesc_t options = nullptr;
  GOOD(cublasLtCreate(&h));
  GOOD(cublasLtMatmulDescCreate(&options, CUBLAS_COMPUTE_32F, S));
  const auto set = [&](cublasLtMatmulDescAttributes_t attribute, auto setting) {
    GOOD(cublasLtMatmulDescSetAttribute(options, attribute, &setting, sizeof setting));
  };
  const int m = 8, n = 16;
  const float alpha = 0.25, beta = 2;
  array a(S, K, m), b(S, K, n), c(S, m, n), d(S, m, n), bias(S, m), before(S, m, n), by_rows(S, n, m);
  const auto multiply = [&](cublasLtEpilogue_t epilogue) {
    set(CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue);
    GOOD(cublasLtMatmul(h, options, &alpha, a, lt_layout(a), b, lt_layout(b), &beta, c, lt_layout(c), d, lt_layout(d),
                        nullptr, nullptr, 0, nullptr));
    d.download();
  };
  const float zero = 0;
  const lt_layout transposed(by_rows, CUBLASLT_ORDER_ROW);
  GOOD(cublasLtMatmul(h, options, &beta, a, lt_layout(a, CUBLASLT_ORDER_ROW), b, lt_layout(b), &zero, by_rows,
                      transposed, by_rows, transposed, nullptr, nullptr, 0, nullptr));
  EXPECT(is(by_rows, double(beta) * table(b).through(1) * a));

  set(CUBLASLT_MATMUL_DESC_TRANSA, CUBLAS_OP_T);
  set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias.device);
  const table plain = double(alpha) * table(a).through(1) * b + double(beta) * table(c);
  const auto everywhere = [&](auto wanted) {
    const double of_the_approximation = 0.01;
    int wrong_count = 0;
    for (int i = 0; i < m * n; i++)
      wrong_count += !is_near(d.host[i], wanted(plain.elements[i].real(), bias(i % m).real()), of_the_approximation);
    return wrong_count == 0;
  };
  const auto normal = [](double x) { return erfc(-x / sqrt(2.0)) / 2; };
  multiply(CUBLASLT_EPILOGUE_RELU_BIAS);
  EXPECT(everywhere([](double x, double shift) { return fmax(x + shift, 0); }));
  set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, before.device);
  set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, int64_t(m));
  multiply(CUBLASLT_EPILOGUE_GELU_AUX_BIAS);
  EXPECT(everywhere([&](double x, double shift) { return (x + shift) * normal(x + shift); }));
  set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, (void *)nullptr);
  multiply(CUBLASLT_EPILOGUE_DGELU);
  EXPECT(everywhere([&](double x, double shift) {
    const double at = x + shift;
    return x * (normal(at) + at * exp(-at * at / 2) / sqrt(2 * M_PI));
  }));
  GOOD(cublasLtMatmulDescDestroy(options));
  GOOD(cublasLtDestroy(h));
}

static void blas_xt_multiplies_the_hosts_matrices() {
  cublasXtHandle_t h = nullptr;
  int device = 0;
  const double one = 1, a[] = {1, 2, 3, 4}, b[] = {1, 0, 1, 1};
  std::vector<double> c = {1, 1, -1, 1, 1};
  GOOD(cublasXtCreate(&h));
  GOOD(cublasXtDeviceSelect(h, 1, &device));
  GOOD(cublasXtDgemm(h, CUBLAS_OP_T, PLAIN, 2, 2, 2, &one, a, 2, b, 2, &one, c.data(), 3));
  GOOD(cublasXtDestroy(h));
  EXPECT(c == std::vector<double>{2, 4, -1, 4, 8});
}

#define BLAS_EXTENSION_CASES                                                                      \
  CASE(blas_multiplies_batches), CASE(blas_mixes_types), CASE(blas_rounds_halves_to_the_nearest), \
      CASE(blas_factors_batches), CASE(blas_lt_multiplies_with_an_epilogue),                      \
      CASE(blas_xt_multiplies_the_hosts_matrices)
