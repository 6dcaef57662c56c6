// cuSPARSE, against plain loops over dense matrices.
#include <cusparse.h>

#include <memory>

struct sparse_library {
  cusparseHandle_t handle = nullptr;
  cusparseMatDescr_t style = nullptr;
  void *buffers[2] = {}; // more than any of these small problems needs
  size_t bytes = 16 << 20;
  sparse_library() {
    GOOD(cusparseCreate(&handle));
    GOOD(cusparseCreateMatDescr(&style));
    for (void *&each : buffers) OK(cudaMalloc(&each, bytes));
  }
  ~sparse_library() {
    for (void *each : buffers) OK(cudaFree(each));
    GOOD(cusparseDestroyMatDescr(style));
    GOOD(cusparseDestroy(handle));
  }
  operator cusparseHandle_t() const { return handle; }
};

const cusparseFormat_t CSR = CUSPARSE_FORMAT_CSR, CSC = CUSPARSE_FORMAT_CSC, COO = CUSPARSE_FORMAT_COO;
const cusparseOperation_t AS_IT_IS = CUSPARSE_OPERATION_NON_TRANSPOSE;
const cusparseOperation_t SPARSE_OPERATIONS[] = {AS_IT_IS, CUSPARSE_OPERATION_TRANSPOSE,
                                                 CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE};
const cudaDataType INT32 = CUDA_R_32I;

// About half of the elements are zeros, and so is all of the second row, unless there is a diagonal.
static table scattered(cudaDataType type, int rows, int columns, double diagonal = 0) {
  table result(rows, columns);
  for (int j = 0; j < columns; j++) {
    for (int i = 0; i < rows; i++) {
      if (i != 1 && array::small() >= 0) result(i, j) = {array::small(), is_complex(type) ? array::small() : 0};
      if (i == j && diagonal) result(i, j) = diagonal;
    }
  }
  return result;
}

struct sparse {
  std::unique_ptr<array> major, minor, values;
  int count;
  cusparseSpMatDescr_t descriptor = nullptr;
  sparse(cudaDataType type, const table &dense, cusparseFormat_t format = CSR, int base = 0,
         cudaDataType integer = INT32) {
    const table lines = dense.through(format == CSC);
    std::vector<value> majors, minors, nonzeros;
    for (int i = 0; i <= lines.rows; i++) {
      if (format != COO) majors.push_back(double(nonzeros.size() + base));
      for (int j = 0; i < lines.rows && j < lines.columns; j++) {
        if (lines(i, j) == 0.0) continue;
        if (format == COO) majors.push_back(i + base);
        minors.push_back(j + base), nonzeros.push_back(lines(i, j));
      }
    }
    count = int(nonzeros.size());
    major.reset(new array(integer, majors)), minor.reset(new array(integer, minors)),
        values.reset(new array(type, nonzeros));
    const cusparseIndexType_t index = integer == INT32 ? CUSPARSE_INDEX_32I : CUSPARSE_INDEX_64I;
#define PARTS &descriptor, dense.rows, dense.columns, count, major->device, minor->device, values->device, index
    if (format == COO) GOOD(cusparseCreateCoo(PARTS, cusparseIndexBase_t(base), type));
    if (format != COO)
      GOOD((format == CSR ? cusparseCreateCsr : cusparseCreateCsc)(PARTS, index, cusparseIndexBase_t(base), type));
  }
  ~sparse() { GOOD(cusparseDestroySpMat(descriptor)); }
  operator cusparseSpMatDescr_t() const { return descriptor; }
  // Leaves the host's copy, which is then what a conversion should give.
  void erase() const {
    for (array *each : {major.get(), minor.get(), values.get()})
      OK(cudaMemset(each->device, 0, each->rows * each->element_bytes));
  }
  bool is_as_expected() const { return major->is_as_expected() && minor->is_as_expected() && values->is_as_expected(); }
};

struct dense : array {
  bool is_by_rows;
  cusparseDnMatDescr_t matrix = nullptr;
  cusparseDnVecDescr_t vector = nullptr;
  dense(cudaDataType type, int height, int width = 1, bool is_by_rows = false)
      : array(type, is_by_rows ? width : height, is_by_rows ? height : width, 1), is_by_rows(is_by_rows) {
    GOOD(cusparseCreateDnMat(&matrix, height, width, ld, device, type,
                             is_by_rows ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL));
    GOOD(cusparseCreateDnVec(&vector, rows, device, type));
  }
  ~dense() {
    GOOD(cusparseDestroyDnMat(matrix));
    GOOD(cusparseDestroyDnVec(vector));
  }
  table values() { return table(*this).through(is_by_rows); }
  bool is(const table &wanted) { return wanted.through(is_by_rows).put(*this), is_as_expected(); }
};

static void products_of(sparse_library &h, cudaDataType type, cusparseFormat_t format, cusparseOperation_t op,
                        int base) {
  const table whole = scattered(type, 6, 9), applied = whole.through(op);
  const sparse a(type, whole, format, base, base ? CUDA_R_64I : INT32);
  scalar alpha(type, {2, -1}), beta(type, {3, 1}), zero(type);
  dense x(type, applied.columns), y(type, applied.rows);
  GOOD(cusparseSpMV_bufferSize(h, op, alpha, a, x.vector, beta, y.vector, type, CUSPARSE_SPMV_ALG_DEFAULT, &h.bytes));
  GOOD(cusparseSpMV(h, op, alpha, a, x.vector, beta, y.vector, type, CUSPARSE_SPMV_ALG_DEFAULT, h.buffers[0]));
  EXPECT(y.is(alpha.number * applied * x.values() + beta.number * y.values()));
  y(0) = NAN, y.upload();
  GOOD(cusparseSpMV(h, op, alpha, a, x.vector, zero, y.vector, type, CUSPARSE_SPMV_ALG_DEFAULT, h.buffers[0]));
  EXPECT(y.is(alpha.number * applied * x.values()));
  for (bool is_by_rows : {false, true}) {
    for (cusparseOperation_t of_b : {SPARSE_OPERATIONS[0], SPARSE_OPERATIONS[1]}) {
      dense b(type, of_b ? 3 : applied.columns, of_b ? applied.columns : 3, is_by_rows),
          c(type, applied.rows, 3, is_by_rows);
      GOOD(
          cusparseSpMM(h, op, of_b, alpha, a, b.matrix, beta, c.matrix, type, CUSPARSE_SPMM_ALG_DEFAULT, h.buffers[0]));
      EXPECT(c.is(alpha.number * applied * b.values().through(of_b) + beta.number * c.values()));
    }
  }
}

static void sparse_multiplies_dense_operands() {
  sparse_library h;
  for (cudaDataType type : TYPES)
    for (cusparseFormat_t format : {CSR, CSC, COO})
      for (int op = 0; op < (is_complex(type) ? 3 : 2); op++)
        for (int base : {0, 1}) products_of(h, type, format, SPARSE_OPERATIONS[op], base);
}

static void sparse_multiplies_large_batched_and_narrow_operands() {
  sparse_library h;
  const int order = 400; // enough to be shared among threads
  scalar one(S, 1);
  for (cudaDataType type : {S, CUDA_R_16F}) {
    const table whole = scattered(S, order, order);
    const sparse a(type, whole);
    dense x(type, order), y(S, order);
    GOOD(cusparseSpMV(h, AS_IT_IS, one, a, x.vector, one, y.vector, S, CUSPARSE_SPMV_ALG_DEFAULT, h.buffers[0]));
    EXPECT(y.is(whole * x.values() + y.values()));
  }
  const table whole = scattered(S, 4, 4);
  const sparse a(S, whole);
  dense b(S, 4, 6), c(S, 4, 6);
  cusparseDnMatDescr_t thirds[2];
  for (int i = 0; i < 2; i++) {
    GOOD(cusparseCreateDnMat(&thirds[i], 4, 2, b.ld, (i ? c : b).device, S, CUSPARSE_ORDER_COL));
    GOOD(cusparseDnMatSetStridedBatch(thirds[i], 3, 2 * b.ld));
  }
  const auto multiply = [&] {
    return cusparseSpMM(h, AS_IT_IS, AS_IT_IS, one, a, thirds[0], one, thirds[1], S, CUSPARSE_SPMM_ALG_DEFAULT,
                        h.buffers[0]);
  };
  GIVES(CUSPARSE_STATUS_INVALID_VALUE, multiply());
  GOOD(cusparseCsrSetStridedBatch(a, 3, 0, 0));
  GOOD(multiply());
  for (cusparseDnMatDescr_t each : thirds) GOOD(cusparseDestroyDnMat(each));
  EXPECT(c.is(whole * b.values() + c.values()));
}

static void solves_of(sparse_library &h, cudaDataType type, cusparseFormat_t format, cusparseOperation_t op,
                      cusparseFillMode_t fill, cusparseDiagType_t diagonal) {
  const int order = 5;
  const table whole = scattered(type, order, order, 8), applied = whole.triangle(fill, diagonal).through(op);
  const sparse a(type, whole, format, fill);
  scalar alpha(type, {2, -1});
  dense x(type, order), y(type, order), b(type, 2, order, true), c(type, order, 2, true);
  GOOD(cusparseSpMatSetAttribute(a, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
  GOOD(cusparseSpMatSetAttribute(a, CUSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal));
  cusparseSpSVDescr_t one = nullptr;
  cusparseSpSMDescr_t many = nullptr;
  GOOD(cusparseSpSV_createDescr(&one));
  GOOD(cusparseSpSM_createDescr(&many));
#define ONE h, op, alpha, a, x.vector, y.vector, type, CUSPARSE_SPSV_ALG_DEFAULT, one
#define MANY h, op, SPARSE_OPERATIONS[1], alpha, a, b.matrix, c.matrix, type, CUSPARSE_SPSM_ALG_DEFAULT, many
  GOOD(cusparseSpSV_bufferSize(ONE, &h.bytes));
  GOOD(cusparseSpSV_analysis(ONE, h.buffers[0]));
  GOOD(cusparseSpSV_solve(ONE));
  GOOD(cusparseSpSM_bufferSize(MANY, &h.bytes));
  GOOD(cusparseSpSM_analysis(MANY, h.buffers[1]));
  GOOD(cusparseSpSM_solve(MANY));
  y.download(), c.download();
  EXPECT((applied * y.values()).is_near_to(alpha.number * x.values(), type));
  EXPECT((applied * c.values()).is_near_to(alpha.number * b.values().through(1), type));
  GOOD(cusparseSpSV_destroyDescr(one));
  GOOD(cusparseSpSM_destroyDescr(many));
}

static void sparse_solves_with_triangles() {
  sparse_library h;
  for (cudaDataType type : TYPES)
    for (cusparseFormat_t format : {CSR, COO})
      for (int op = 0; op < (is_complex(type) ? 3 : 2); op++)
        for (int kind = 0; kind < 4; kind++)
          solves_of(h, type, format, SPARSE_OPERATIONS[op], cusparseFillMode_t(kind / 2), cusparseDiagType_t(kind % 2));
}

static void sparse_converts_between_formats() {
  sparse_library h;
  const int rows = 5, columns = 7;
  const table whole = scattered(Z, rows, columns);
  for (cusparseFormat_t format : {CSR, CSC, COO}) {
    const sparse a(Z, whole, format, 1);
    dense full(Z, rows, columns, format == COO);
    GOOD(cusparseSparseToDense(h, a, full.matrix, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, h.buffers[0]));
    EXPECT(full.is(whole));
    a.erase();
    int64_t sizes[3] = {};
    GOOD(cusparseDenseToSparse_analysis(h, full.matrix, a, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, h.buffers[0]));
    GOOD(cusparseSpMatGetSize(a, &sizes[0], &sizes[1], &sizes[2]));
    GOOD(cusparseDenseToSparse_convert(h, full.matrix, a, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, h.buffers[0]));
    EXPECT(sizes[2] == a.count && a.is_as_expected());
  }
  const sparse by_rows(Z, whole), by_columns(Z, whole, CSC), listed(Z, whole, COO),
      transposed(Z, whole.through(1), COO);
  const cusparseIndexBase_t zero = CUSPARSE_INDEX_BASE_ZERO;
  const int count = by_rows.count;
  by_columns.erase();
  GOOD(cusparseCsr2cscEx2(h, rows, columns, count, *by_rows.values, *by_rows.major, *by_rows.minor, *by_columns.values,
                          *by_columns.major, *by_columns.minor, Z, CUSPARSE_ACTION_NUMERIC, zero, CUSPARSE_CSR2CSC_ALG1,
                          h.buffers[0]));
  array lines(INT32, count), offsets(INT32, rows + 1), counts(INT32, rows), order(INT32, count);
  GOOD(cusparseXcsr2coo(h, *by_rows.major, count, rows, lines, zero));
  GOOD(cusparseXcoo2csr(h, lines, count, rows, offsets, zero));
  EXPECT(by_columns.is_as_expected() && lines.fetch() == listed.major->host && offsets.fetch() == by_rows.major->host);

  // The transpose's list is this matrix's, by columns.
  GOOD(cusparseCreateIdentityPermutation(h, count, order));
  GOOD(cusparseXcoosortByRow(h, rows, columns, count, *transposed.minor, *transposed.major, order, h.buffers[0]));
  EXPECT(transposed.minor->fetch() == listed.major->host && transposed.major->fetch() == listed.minor->host);
  order.download();
  for (int i = 0; i < count; i++) EXPECT(transposed.values->host[int(order(i).real())] == listed.values->host[i]);
  array unsorted(INT32, {2, 0, 1, 0}), starts(INT32, {0, 2, 4}), moved(INT32, {0, 1, 2, 3});
  GOOD(cusparseXcsrsort(h, 2, 3, 4, h.style, starts, unsorted, moved, h.buffers[0]));
  EXPECT(unsorted.fetch() == std::vector<value>{0, 2, 0, 1} && moved.fetch() == std::vector<value>{1, 0, 3, 2});

  array full(Z, rows, columns, 1);
  int total = 0;
  whole.put(full), full.upload();
  GOOD(cusparseZnnz(h, CUSPARSE_DIRECTION_ROW, rows, columns, h.style, full, full.ld, counts, &total));
  EXPECT(total == count && counts.fetch()[0] == by_rows.major->host[1] && counts.fetch()[1] == 0.0);
}

// With no negative element, nothing cancels.
static table positive(int rows, int columns) {
  table result = scattered(D, rows, columns);
  for (value &each : result.elements) each = std::abs(each);
  return result;
}

static void sparse_combines_sparse_matrices() {
  sparse_library h;
  const double two = 2, three = 3, zero = 0;
  const table first = positive(5, 6), second = positive(6, 7), third = positive(5, 6);
  const sparse a(D, first), b(D, second), c(D, third), product(D, two * first * second),
      sum(D, two * first + three * third);
  product.erase(), sum.erase();

  cusparseSpMatDescr_t result = nullptr;
  cusparseSpGEMMDescr_t state = nullptr;
  int64_t sizes[3] = {};
  GOOD(cusparseCreateCsr(&result, 5, 7, 0, product.major->device, nullptr, nullptr, CUSPARSE_INDEX_32I,
                         CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, D));
  GOOD(cusparseSpGEMM_createDescr(&state));
#define SPGEMM h, AS_IT_IS, AS_IT_IS, &two, a, b, &zero, result, D, CUSPARSE_SPGEMM_DEFAULT, state
  for (void *buffer : {(void *)nullptr, h.buffers[0]}) GOOD(cusparseSpGEMM_workEstimation(SPGEMM, &h.bytes, buffer));
  for (void *buffer : {(void *)nullptr, h.buffers[1]}) GOOD(cusparseSpGEMM_compute(SPGEMM, &h.bytes, buffer));
  GOOD(cusparseSpMatGetSize(result, &sizes[0], &sizes[1], &sizes[2]));
  GOOD(cusparseCsrSetPointers(result, product.major->device, product.minor->device, product.values->device));
  GOOD(cusparseSpGEMM_copy(SPGEMM));
  EXPECT(sizes[2] == product.count && product.is_as_expected());
  GOOD(cusparseSpGEMM_destroyDescr(state));
  GOOD(cusparseDestroySpMat(result));

  int count = 0;
  GOOD(cusparseXcsrgeam2Nnz(h, 5, 6, h.style, a.count, *a.major, *a.minor, h.style, c.count, *c.major, *c.minor,
                            h.style, *sum.major, &count, h.buffers[0]));
  GOOD(cusparseDcsrgeam2(h, 5, 6, &two, h.style, a.count, *a.values, *a.major, *a.minor, &three, h.style, c.count,
                         *c.values, *c.major, *c.minor, h.style, *sum.values, *sum.major, *sum.minor, h.buffers[0]));
  EXPECT(count == sum.count && sum.is_as_expected());

  dense left(D, 5, 3), right(D, 6, 3, true), got(D, 5, 6);
  GOOD(cusparseSDDMM(h, AS_IT_IS, SPARSE_OPERATIONS[1], &two, left.matrix, right.matrix, &three, a, D,
                     CUSPARSE_SDDMM_ALG_DEFAULT, h.buffers[0]));
  GOOD(cusparseSparseToDense(h, a, got.matrix, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, h.buffers[0]));
  table sampled = two * left.values() * right.values().through(1) + three * first;
  for (size_t i = 0; i < first.elements.size(); i++) sampled.elements[i] *= first.elements[i] != 0.0;
  EXPECT(got.is(sampled));
}

// The factors' product agrees with the matrix wherever that has an entry.
static void sparse_factors_incompletely() {
  sparse_library h;
  const int order = 8;
  const table whole = scattered(Z, order, order, 20).mirrored(false, true);
  csrilu02Info_t lu = nullptr;
  csric02Info_t cholesky = nullptr;
  GOOD(cusparseCreateCsrilu02Info(&lu));
  GOOD(cusparseCreateCsric02Info(&cholesky));
#define FACTOR(name, info, rows, matrix)                                                                   \
  GOOD(cusparseZ##name(h, rows, matrix.count, h.style, *matrix.values, *matrix.major, *matrix.minor, info, \
                       CUSPARSE_SOLVE_POLICY_USE_LEVEL, h.buffers[0]))
  int position = 0;
  for (bool is_lu : {true, false}) {
    const sparse a(Z, whole);
    dense factors(Z, order, order);
    if (is_lu) FACTOR(csrilu02_analysis, lu, order, a), FACTOR(csrilu02, lu, order, a);
    if (!is_lu) FACTOR(csric02_analysis, cholesky, order, a), FACTOR(csric02, cholesky, order, a);
    GOOD(is_lu ? cusparseXcsrilu02_zeroPivot(h, lu, &position) : cusparseXcsric02_zeroPivot(h, cholesky, &position));
    GOOD(cusparseSparseToDense(h, a, factors.matrix, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, h.buffers[0]));
    factors.download();
    const table lower = factors.values().triangle(false, is_lu);
    table product = lower * (is_lu ? factors.values().triangle(true) : lower.through(2));
    for (size_t i = 0; i < whole.elements.size(); i++) product.elements[i] *= whole.elements[i] != 0.0;
    EXPECT(position == -1 && product.is_near_to(whole, Z));
  }
  table ones(2, 2);
  ones.elements = {1, 1, 1, 1};
  const sparse singular(Z, ones);
  FACTOR(csrilu02_analysis, lu, 2, singular), FACTOR(csrilu02, lu, 2, singular);
  GIVES(CUSPARSE_STATUS_ZERO_PIVOT, cusparseXcsrilu02_zeroPivot(h, lu, &position));
  EXPECT(position == 1);
  GOOD(cusparseDestroyCsrilu02Info(lu));
  GOOD(cusparseDestroyCsric02Info(cholesky));
}

static void sparse_solves_tridiagonal_systems() {
  sparse_library h;
  array below(D, {0, 1, 2, 0, 1, 1}), on(D, {0, 3, 1, 4, 4, 4}), above(D, {2, 1, 0, 1, 1, 0});
  array sides(D, {4, 10, 7, 2, 5, 3}), other(D, {6, 12, 14});
  GOOD(cusparseDgtsv2(h, 3, 2, below, on, above, sides, 3, h.buffers[0]));
  GOOD(cusparseDgtsv2StridedBatch(h, 3, (double *)below.at(3), (double *)on.at(3), (double *)above.at(3), other, 1, 3,
                                  h.buffers[0]));
  sides.host = {1, 2, 3, 1, 1, 1}, other.host = {1, 2, 3};
  EXPECT(sides.is_as_expected() && other.is_as_expected());
}

static void sparse_vectors_meet_dense_ones() {
  sparse_library h;
  stream own;
  array indices(INT32, {1, 4}), values(D, {10, 20}), scalars(D, {2, 3, 0});
  dense y(D, 4);
  cusparseSpVecDescr_t x = nullptr;
  double dot = 0;
  y.host = {1, 2, 3, 4, 0}, y.upload();
  GOOD(cusparseCreateSpVec(&x, 4, 2, indices.device, values.device, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ONE, D));
  GOOD(cusparseSpVV(h, AS_IT_IS, x, y.vector, &dot, D, h.buffers[0]));
  EXPECT(dot == 90);
  GOOD(cusparseSetStream(h, own));
  GOOD(cusparseSetPointerMode(h, CUSPARSE_POINTER_MODE_DEVICE));
  captured(own, [&] {
    GOOD(cusparseAxpby(h, scalars.at(0), x, scalars.at(1), y.vector));
    GOOD(cusparseSpVV(h, AS_IT_IS, x, y.vector, scalars.at(2), D, h.buffers[0]));
    GOOD(cusparseGather(h, y.vector, x));
  }).launch(own);
  y.host = {23, 6, 9, 52, 0}, values.host = {23, 52}, scalars(2) = 1270;
  EXPECT(y.is_as_expected() && values.is_as_expected() && scalars.is_as_expected());
  values.host = {7, 8}, values.upload();
  GOOD(cusparseScatter(h, x, y.vector));
  y.host = {7, 6, 9, 8, 0};
  EXPECT(y.is_as_expected());
  GOOD(cusparseDestroySpVec(x));
}

static void sparse_refuses_bad_arguments() {
  sparse_library h;
  const sparse a(D, scattered(D, 4, 5));
  dense x(D, 5), y(D, 4), narrow(S, 4);
  cusparseDnMatDescr_t unmade = nullptr;
  const double one = 1;
#define SPMV(x, y) cusparseSpMV(h, AS_IT_IS, &one, a, x, &one, y, D, CUSPARSE_SPMV_ALG_DEFAULT, h.buffers[0])
  GIVES(CUSPARSE_STATUS_INVALID_VALUE, SPMV(y.vector, x.vector));
  GIVES(CUSPARSE_STATUS_INVALID_VALUE, SPMV(nullptr, y.vector));
  GIVES(CUSPARSE_STATUS_NOT_SUPPORTED, SPMV(x.vector, narrow.vector));
  GIVES(CUSPARSE_STATUS_INVALID_VALUE, cusparseCreateDnMat(&unmade, 4, 2, 3, y.device, D, CUSPARSE_ORDER_COL));
  cusparseSpVecDescr_t overfull = nullptr;
  int64_t size = 0;
  GIVES(CUSPARSE_STATUS_INVALID_VALUE,
        cusparseCreateSpVec(&overfull, 1, 2, x.device, y.device, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, D));
  GIVES(CUSPARSE_STATUS_INVALID_VALUE, cusparseSpMatGetSize(a, &size, nullptr, nullptr));
  GIVES(CUSPARSE_STATUS_INVALID_VALUE, cusparseCscSetPointers(a, x.device, x.device, x.device));
  GIVES(CUSPARSE_STATUS_INVALID_VALUE, cusparseCsrSetStridedBatch(a, 0, 0, 0));
  if (is_on_cpu()) {
    cusparseSpSVDescr_t state = nullptr;
    const sparse square(D, table::identity(4));
    GOOD(cusparseSpSV_createDescr(&state));
    GOOD(cusparseSpSV_analysis(h, AS_IT_IS, &one, square, nullptr, nullptr, D, CUSPARSE_SPSV_ALG_DEFAULT, state,
                               h.buffers[0]));
    GIVES(CUSPARSE_STATUS_INVALID_VALUE,
          cusparseSpSV_solve(h, AS_IT_IS, &one, square, nullptr, y.vector, D, CUSPARSE_SPSV_ALG_DEFAULT, state));
    GOOD(cusparseSpSV_destroyDescr(state));
  }
  EXPECT(x.is_as_expected() && y.is_as_expected());
}

#define SPARSE_CASES                                                                                 \
  CASE(sparse_multiplies_dense_operands), CASE(sparse_multiplies_large_batched_and_narrow_operands), \
      CASE(sparse_solves_with_triangles), CASE(sparse_converts_between_formats),                     \
      CASE(sparse_combines_sparse_matrices), CASE(sparse_factors_incompletely),                      \
      CASE(sparse_solves_tridiagonal_systems), CASE(sparse_vectors_meet_dense_ones),                 \
      CASE(sparse_refuses_bad_arguments)
