// cuSolverSp and cuSolverRf, against the equations that their results satisfy.
#include <cusolverRf.h>
#include <cusolverSp.h>
#include <cusolverSp_LOWLEVEL_PREVIEW.h>

#include <algorithm>

// Managed memory, which serves the functions of the host and those of the device alike. So each call is waited for.
struct managed {
  cudaDataType type;
  int count;
  size_t element_bytes = sizeof(value);
  char *data = nullptr;
  managed(cudaDataType type, size_t count) : type(type), count(int(count)) {
    scalar one(type);
    element_bytes = exchange(type, one.bytes, one.number, true);
    OK(cudaMallocManaged(&data, (count + 1) * element_bytes));
    memset(data, 0, (count + 1) * element_bytes);
  }
  managed(cudaDataType type, std::vector<value> values) : managed(type, values.size()) {
    for (int i = 0; i < count; i++) exchange(type, data + i * element_bytes, values[i], true);
  }
  managed(const managed &) = delete;
  ~managed() { OK(cudaFree(data)); }
  value operator()(int index) const {
    value got;
    return exchange(type, data + index * element_bytes, got, false), got;
  }
  int whole(int index) const { return int((*this)(index).real()); }
  table column(int first = 0, int length = 0) const {
    table result(length ? length : count, 1);
    for (int i = 0; i < result.rows; i++) result(i, 0) = (*this)(first + i);
    return result;
  }
  template <class T>
  operator T *() const {
    return reinterpret_cast<T *>(data);
  }
};

static void waited(int status, const char *what, int line) {
  gives(status, 0, what, line);
  OK(cudaDeviceSynchronize());
}
#define DONE(...) waited((__VA_ARGS__), #__VA_ARGS__, __LINE__)
#define SP(name, ...) waited(TYPED(type, cusolverSp, name, name, h, __VA_ARGS__), #name, __LINE__)

struct by_value {
  double number;
  operator float() const { return float(number); }
  operator double() const { return number; }
  operator cuComplex() const { return {float(number), 0}; }
  operator cuDoubleComplex() const { return {number, 0}; }
};

struct sparse_solver {
  cusolverSpHandle_t handle = nullptr;
  sparse_solver() { GOOD(cusolverSpCreate(&handle)); }
  ~sparse_solver() { GOOD(cusolverSpDestroy(handle)); }
  operator cusolverSpHandle_t() const { return handle; }
};

struct compressed_rows {
  std::vector<value> starts, places, values;
  compressed_rows(const table &dense, int base) : starts(1, base) {
    for (int i = 0; i < dense.rows; i++) {
      for (int j = 0; j < dense.columns; j++)
        if (dense(i, j) != 0.0) places.push_back(j + base), values.push_back(dense(i, j));
      starts.push_back(double(values.size() + base));
    }
  }
};

struct csr {
  int rows, columns, count, base;
  managed starts, places, values;
  cusparseMatDescr_t style = nullptr;
  csr(cudaDataType type, const table &dense, int base = 0) : csr(type, dense, base, compressed_rows(dense, base)) {}
  csr(cudaDataType type, const table &dense, int base, const compressed_rows &parts)
      : rows(dense.rows),
        columns(dense.columns),
        count(int(parts.values.size())),
        base(base),
        starts(INT32, parts.starts),
        places(INT32, parts.places),
        values(type, parts.values) {
    GOOD(cusparseCreateMatDescr(&style));
    GOOD(cusparseSetMatIndexBase(style, cusparseIndexBase_t(base)));
  }
  ~csr() { GOOD(cusparseDestroyMatDescr(style)); }
  table now() const {
    table result(rows, columns);
    for (int i = 0; i < rows; i++)
      for (int at = starts.whole(i) - base; at < starts.whole(i + 1) - base; at++)
        result(i, places.whole(at) - base) = values(at);
    return result;
  }
};
#define PATTERN(a) (a).count, (a).style, (a).starts, (a).places
#define MATRIX(a) (a).count, (a).style, (a).values, (a).starts, (a).places

const int SIDE = 4, ORDER = 3 * SIDE;
const float SMALL_PIVOT = 1e-5F;

// A grid's points and their neighbours. The diagonal is 10, 20, 30..., so a Hermitian one is positive definite.
static table grid(cudaDataType type, bool is_hermitian, int rows = ORDER) {
  table result(rows, ORDER);
  for (int i = 0; i < rows; i++) {
    for (int j = 0; j < ORDER; j++) {
      const value link(is_hermitian || i > j ? -1 : 0.5, is_complex(type) ? (i > j ? 0.5 : -0.5) : 0);
      if (abs(i - j) == 1 || abs(i - j) == SIDE) result(i, j) = link;
    }
    result(i, i % ORDER) = 10 * (i + 1);
  }
  return result;
}

static table some_vector(cudaDataType type, int count) {
  table result(count, 1);
  for (value &each : result.elements) each = {array::small() + 0.5, is_complex(type) ? array::small() : 0};
  return result;
}

// The element (i, j) is the old (p[i], q[j]).
static table permuted(const table &matrix, const std::vector<int> &p, const std::vector<int> &q) {
  table result(matrix.rows, matrix.columns);
  for (int i = 0; i < matrix.rows; i++)
    for (int j = 0; j < matrix.columns; j++) result(i, j) = matrix(p[i], q[j]);
  return result;
}

// 0, step, 2 step..., which is a permutation if the step and the count have no common factor.
static std::vector<int> multiples(int count, int step) {
  std::vector<int> result(count);
  for (int i = 0; i < count; i++) result[i] = i * step % count;
  return result;
}

static bool is_permutation(const std::vector<int> &order) {
  return std::is_permutation(order.begin(), order.end(), multiples(int(order.size()), 1).begin());
}

// The grid with its rows out of order, so that LU has to pivot.
static table shuffled_grid(cudaDataType type) {
  return permuted(grid(type, false), multiples(ORDER, 5), multiples(ORDER, 1));
}

// A system whose solution is known.
struct linear_system {
  const table wanted;
  const csr a;
  const managed b, x;
  linear_system(cudaDataType type, const table &matrix, int base = 0)
      : wanted(some_vector(type, matrix.columns)),
        a(type, matrix, base),
        b(type, (matrix * wanted).elements),
        x(type, matrix.columns) {}
  bool is_solved() const { return x.column().is_near_to(wanted, x.type); }
};

static void sparse_solver_solves_systems() {
  sparse_solver h;
  for (cudaDataType type : TYPES) {
    for (int reorder = 0; reorder <= 2; reorder++) {
#define SOLVES(name, matrix)                                                               \
  {                                                                                        \
    const linear_system s(type, matrix, reorder == 1);                                     \
    int singularity = 0;                                                                   \
    SP(name, ORDER, MATRIX(s.a), s.b, SMALL_PIVOT, reorder, s.x, &singularity);            \
    expect_that(singularity == -1 && s.is_solved(), #name " solves its system", __LINE__); \
  }
      SOLVES(csrlsvluHost, shuffled_grid(type))
      SOLVES(csrlsvqrHost, shuffled_grid(type))
      SOLVES(csrlsvqr, shuffled_grid(type))
      SOLVES(csrlsvcholHost, grid(type, true))
      SOLVES(csrlsvchol, grid(type, true))
    }
  }
}

static void sparse_solver_finds_the_singular_column() {
  sparse_solver h;
  const int column = 5;
  table repeated = grid(D, true), indefinite = repeated;
  for (int i = 0; i < ORDER; i++) repeated(i, column) = repeated(i, column - 1);
  indefinite(column, column) = -1;
  const linear_system s(D, repeated), t(D, indefinite);
  int found[3] = {};
  DONE(cusolverSpDcsrlsvqrHost(h, ORDER, MATRIX(s.a), s.b, SMALL_PIVOT, 0, s.x, &found[0]));
  DONE(cusolverSpDcsrlsvqr(h, ORDER, MATRIX(s.a), s.b, SMALL_PIVOT, 0, s.x, &found[1]));
  DONE(cusolverSpDcsrlsvcholHost(h, ORDER, MATRIX(t.a), t.b, SMALL_PIVOT, 0, t.x, &found[2]));
  for (int each : found) EXPECT(each == column);
}

static void sparse_solver_finds_least_squares() {
  sparse_solver h;
  const int rows = ORDER + 3, batch = 3;
  for (cudaDataType type : TYPES) {
    // Each side is A x and a residual. That is orthogonal to the columns of A, whose last two rows are the same.
    table tall = grid(type, false, rows);
    for (int j = 0; j < ORDER; j++) tall(rows - 1, j) = tall(rows - 2, j);
    table residual(rows, 1);
    residual(rows - 1, 0) = 1, residual(rows - 2, 0) = -1;
    const table wanted = some_vector(type, ORDER);
    const csr a(type, tall);
    std::vector<value> all_values, all_sides;
    for (int i = 1; i <= batch; i++) {
      for (value each : compressed_rows(double(i) * tall, 0).values) all_values.push_back(each);
      for (value each : (tall * wanted + residual).elements) all_sides.push_back(each);
    }
    const managed values(type, all_values), b(type, all_sides), x(type, ORDER * batch), norm(real_of(type), 1);
    std::vector<int> order(ORDER);
    int rank = 0;
    SP(csrlsqvqrHost, rows, ORDER, MATRIX(a), b, SMALL_PIVOT, &rank, x, order.data(), norm);
    EXPECT(rank == ORDER && is_permutation(order) && x.column(0, ORDER).is_near_to(wanted, type));
    if (is_on_cpu()) EXPECT(is_near(norm(0), sqrt(2.0), tolerance_of(type)));

    csrqrInfo_t info = nullptr;
    size_t kept = 0, bytes = 0;
    const managed sides(type, all_sides);
    GOOD(cusolverSpCreateCsrqrInfo(&info));
    DONE(cusolverSpXcsrqrAnalysisBatched(h, rows, ORDER, PATTERN(a), info));
    SP(csrqrBufferInfoBatched, rows, ORDER, a.count, a.style, values, a.starts, a.places, batch, info, &kept, &bytes);
    const managed buffer(CUDA_R_8I, bytes);
    SP(csrqrsvBatched, rows, ORDER, a.count, a.style, values, a.starts, a.places, sides, x, batch, info, buffer.data);
    for (int i = 0; i < batch; i++) EXPECT(x.column(i * ORDER, ORDER).is_near_to(1.0 / (i + 1) * wanted, type));
    GOOD(cusolverSpDestroyCsrqrInfo(info));
  }
}

static void sparse_solver_finds_an_eigenvector() {
  sparse_solver h;
  const double near_third = 29, tolerance = 1e-6;
  const int step_count = 50;
  for (cudaDataType type : TYPES) {
    for (bool is_on_host : {true, false}) {
      const table matrix = grid(type, true);
      const csr a(type, matrix);
      const managed start(type, std::vector<value>(ORDER, 1)), eigenvalue(type, 1), x(type, ORDER);
      if (is_on_host)
        SP(csreigvsiHost, ORDER, MATRIX(a), by_value{near_third}, start, step_count, tolerance, eigenvalue, x);
      if (!is_on_host)
        SP(csreigvsi, ORDER, MATRIX(a), by_value{near_third}, start, step_count, tolerance, eigenvalue, x);
      EXPECT(std::abs(eigenvalue(0) - 30.0) < 1 && std::abs(x(2)) > 0.9);
      EXPECT((matrix * x.column()).is_near_to(eigenvalue(0) * x.column(), S));
    }
  }
}

static int count_fill(table pattern) {
  int count = 0;
  for (int k = 0; k < pattern.rows; k++)
    for (int i = k + 1; i < pattern.rows; i++)
      for (int j = k + 1; j < pattern.rows; j++)
        if (pattern(i, k) != 0.0 && pattern(k, j) != 0.0 && pattern(i, j) == 0.0) pattern(i, j) = 1, count++;
  return count;
}

static void sparse_solver_reorders() {
  sparse_solver h;
  table path = table::identity(ORDER), star = path;
  for (int i = 1; i < ORDER; i++) path(i, i - 1) = path(i - 1, i) = star(i, 0) = star(0, i) = 1;
  const table tangle = permuted(path, multiples(ORDER, 5), multiples(ORDER, 5));
  const csr a(D, tangle), b(D, star, 1), c(D, shuffled_grid(D));
  std::vector<int> p(ORDER);
  DONE(cusolverSpXcsrsymrcmHost(h, ORDER, PATTERN(a), p.data()));
  EXPECT(is_permutation(p) && permuted(tangle, p, p).is_near_to(path, D));
#define ORDERS(...)                                    \
  std::fill(p.begin(), p.end(), 0), DONE(__VA_ARGS__); \
  EXPECT(is_permutation(p) && count_fill(permuted(star, p, p)) < count_fill(star))
  ORDERS(cusolverSpXcsrsymamdHost(h, ORDER, PATTERN(b), p.data()));
  ORDERS(cusolverSpXcsrsymmdqHost(h, ORDER, PATTERN(b), p.data()));
  ORDERS(cusolverSpXcsrmetisndHost(h, ORDER, PATTERN(b), nullptr, p.data()));

  for (const csr *each : {&a, &c}) {
    int is_symmetric = -1, *starts = each->starts;
    DONE(cusolverSpXcsrissymHost(h, ORDER, each->count, each->style, starts, starts + 1, each->places, &is_symmetric));
    EXPECT(is_symmetric == (each == &a));
  }

  int diagonal_count = 0;
  DONE(cusolverSpDcsrzfdHost(h, ORDER, MATRIX(c), p.data(), &diagonal_count));
  if (!EXPECT(diagonal_count == ORDER && is_permutation(p))) return;
  for (int i = 0; i < ORDER; i++) EXPECT(shuffled_grid(D)(p[i], i) != 0.0);

  const std::vector<int> rows = multiples(ORDER, 7), columns = multiples(ORDER, 11);
  std::vector<int> map = multiples(c.count, 1);
  size_t bytes = 0;
  DONE(cusolverSpXcsrperm_bufferSizeHost(h, ORDER, ORDER, PATTERN(c), rows.data(), columns.data(), &bytes));
  DONE(cusolverSpXcsrpermHost(h, ORDER, ORDER, PATTERN(c), rows.data(), columns.data(), map.data(),
                              std::vector<char>(bytes).data()));
  const table old = c.values.column();
  for (int i = 0; i < c.count; i++) static_cast<double *>(c.values)[i] = old(map[i], 0).real();
  EXPECT(c.now().is_near_to(permuted(shuffled_grid(D), rows, columns), D));
}

// WHERE is Host, or nothing.
#define CHOLESKY_BY_STEPS(WHERE)                                           \
  for (cudaDataType type : TYPES) {                                        \
    const linear_system s(type, grid(type, true));                         \
    csrcholInfo##WHERE##_t info = nullptr;                                 \
    size_t kept = 0, bytes = 0;                                            \
    int position = 0;                                                      \
    GOOD(cusolverSpCreateCsrcholInfo##WHERE(&info));                       \
    DONE(cusolverSpXcsrcholAnalysis##WHERE(h, ORDER, PATTERN(s.a), info)); \
    SP(csrcholBufferInfo##WHERE, ORDER, MATRIX(s.a), info, &kept, &bytes); \
    const managed buffer(CUDA_R_8I, bytes);                                \
    SP(csrcholFactor##WHERE, ORDER, MATRIX(s.a), info, buffer.data);       \
    SP(csrcholZeroPivot##WHERE, info, SMALL_PIVOT, &position);             \
    SP(csrcholSolve##WHERE, ORDER, s.b, s.x, info, buffer.data);           \
    EXPECT(position == -1 && s.is_solved());                               \
    GOOD(cusolverSpDestroyCsrcholInfo##WHERE(info));                       \
  }

#define QR_BY_STEPS(WHERE)                                                                \
  for (cudaDataType type : TYPES) {                                                       \
    const linear_system s(type, shuffled_grid(type));                                     \
    csrqrInfo##WHERE##_t info = nullptr;                                                  \
    size_t kept = 0, bytes = 0;                                                           \
    int position = 0;                                                                     \
    GOOD(cusolverSpCreateCsrqrInfo##WHERE(&info));                                        \
    DONE(cusolverSpXcsrqrAnalysis##WHERE(h, ORDER, ORDER, PATTERN(s.a), info));           \
    SP(csrqrBufferInfo##WHERE, ORDER, ORDER, MATRIX(s.a), info, &kept, &bytes);           \
    const managed buffer(CUDA_R_8I, bytes);                                               \
    SP(csrqrSetup##WHERE, ORDER, ORDER, MATRIX(s.a), by_value{0}, info);                  \
    SP(csrqrFactor##WHERE, ORDER, ORDER, s.a.count, nullptr, nullptr, info, buffer.data); \
    SP(csrqrZeroPivot##WHERE, info, SMALL_PIVOT, &position);                              \
    SP(csrqrSolve##WHERE, ORDER, ORDER, s.b, s.x, info, buffer.data);                     \
    EXPECT(position == -1 && s.is_solved());                                              \
    GOOD(cusolverSpDestroyCsrqrInfo##WHERE(info));                                        \
  }

static void sparse_solver_factors_by_steps() {
  sparse_solver h;
  CHOLESKY_BY_STEPS(Host)
  CHOLESKY_BY_STEPS()
  QR_BY_STEPS(Host)
  QR_BY_STEPS()
}

// L and U, with room for any fill, and the orders for which P A Q' is their product.
struct lu_factors {
  csr lower, upper;
  managed p{INT32, ORDER}, q{INT32, ORDER};
  static table full() {
    table result(ORDER, ORDER);
    return std::fill(result.elements.begin(), result.elements.end(), 1), result;
  }
  lu_factors(const sparse_solver &h, cudaDataType type, const linear_system &s)
      : lower(type, full()), upper(type, full()) {
    csrluInfoHost_t info = nullptr;
    size_t kept = 0, bytes = 0;
    int position = 0;
    GOOD(cusolverSpCreateCsrluInfoHost(&info));
    DONE(cusolverSpXcsrluAnalysisHost(h, ORDER, PATTERN(s.a), info));
    SP(csrluBufferInfoHost, ORDER, MATRIX(s.a), info, &kept, &bytes);
    const managed buffer(CUDA_R_8I, bytes);
    SP(csrluFactorHost, ORDER, MATRIX(s.a), info, 1, buffer.data);
    SP(csrluZeroPivotHost, info, SMALL_PIVOT, &position);
    SP(csrluSolveHost, ORDER, s.b, s.x, info, buffer.data);
    EXPECT(position == -1 && s.is_solved());
    DONE(cusolverSpXcsrluNnzHost(h, &lower.count, &upper.count, info));
    SP(csrluExtractHost, p, q, lower.style, lower.values, lower.starts, lower.places, upper.style, upper.values,
       upper.starts, upper.places, info, buffer.data);
    GOOD(cusolverSpDestroyCsrluInfoHost(info));
  }
};

static void sparse_solver_gives_its_lu_factors() {
  sparse_solver h;
  for (cudaDataType type : TYPES) {
    const lu_factors lu(h, type, linear_system(type, shuffled_grid(type)));
    const int *p = lu.p, *q = lu.q;
    const table product = (lu.lower.now() + table::identity(ORDER)) * lu.upper.now();
    EXPECT(product.is_near_to(permuted(shuffled_grid(type), {p, p + ORDER}, {q, q + ORDER}), type));
  }
}

#define ARRAYS(a) (a).count, (a).starts, (a).places, (a).values

static void sparse_solver_refactors() {
  sparse_solver h;
  const linear_system first(D, shuffled_grid(D));
  const lu_factors lu(h, D, first);
  cusolverRfHandle_t rf = nullptr;
  GOOD(cusolverRfCreate(&rf));
  GOOD(cusolverRfSetNumericProperties(rf, 0, 0));
  GOOD(cusolverRfSetAlgs(rf, CUSOLVERRF_FACTORIZATION_ALG0, CUSOLVERRF_TRIANGULAR_SOLVE_ALG1));
  GOOD(cusolverRfSetMatrixFormat(rf, CUSOLVERRF_MATRIX_FORMAT_CSR, CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L));
  GOOD(cusolverRfSetResetValuesFastMode(rf, CUSOLVERRF_RESET_VALUES_FAST_MODE_ON));
  DONE(cusolverRfSetupHost(ORDER, ARRAYS(first.a), ARRAYS(lu.lower), ARRAYS(lu.upper), lu.p, lu.q, rf));
  DONE(cusolverRfAnalyze(rf));
  for (double power : {2, 3}) {
    table matrix = shuffled_grid(D);
    for (value &each : matrix.elements) each = pow(each.real(), power);
    const linear_system s(D, matrix);
    DONE(cusolverRfResetValues(ORDER, ARRAYS(s.a), lu.p, lu.q, rf));
    DONE(cusolverRfRefactor(rf));
    DONE(cusolverRfSolve(rf, lu.p, lu.q, 1, s.x, ORDER, s.b, ORDER));
    EXPECT(s.b.column().is_near_to(s.wanted, D));
  }
  GOOD(cusolverRfDestroy(rf));
}

// ---- What NVIDIA's manual leaves open, or its library may crash at ----

static void sparse_solver_takes_singular_problems() {
  SKIP_UNLESS(is_on_cpu(), "NVIDIA's results are not specified");
  sparse_solver h;
  const int column = 5, empty = 9;
  table matrix = grid(D, true);
  for (int i = 0; i < ORDER; i++) matrix(i, column) = matrix(i, column - 1), matrix(i, empty) = 0;
  const linear_system s(D, matrix);
  const managed norm(D, 1);
  std::vector<int> order(ORDER);
  int found = 0;
  DONE(cusolverSpDcsrlsvluHost(h, ORDER, MATRIX(s.a), s.b, 0, 0, s.x, &found));
  EXPECT(found == column);
  DONE(cusolverSpDcsrlsqvqrHost(h, ORDER, ORDER, MATRIX(s.a), s.b, SMALL_PIVOT, &found, s.x, order.data(), norm));
  EXPECT(found == ORDER - 2 && is_permutation(order) && is_near(norm(0), 0, tolerance_of(D)));
  EXPECT((matrix * s.x.column()).is_near_to(s.b.column(), D) && s.x(order[found]) == 0.0 &&
         s.x(order[found + 1]) == 0.0);
  DONE(cusolverSpDcsrzfdHost(h, ORDER, MATRIX(s.a), order.data(), &found));
  EXPECT(found == ORDER - 1 && is_permutation(order));

  const linear_system wide(D, grid(D, false, ORDER - 3));
  DONE(cusolverSpDcsrlsqvqrHost(h, ORDER - 3, ORDER, MATRIX(wide.a), wide.b, SMALL_PIVOT, &found, wide.x, order.data(),
                                norm));
  EXPECT(found == ORDER - 3 && (wide.a.now() * wide.x.column()).is_near_to(wide.b.column(), S));

  const linear_system diagonal(D, grid(D, true).triangle(true, false, 0));
  DONE(cusolverSpDcsreigvsiHost(h, ORDER, MATRIX(diagonal.a), 30, diagonal.b, 2, 0, norm, diagonal.x));
  EXPECT(is_near(norm(0), 30, tolerance_of(D)) && is_near(std::abs(diagonal.x(2)), 1, tolerance_of(D)));
}

static void sparse_solver_boosts_a_pivot() {
  SKIP_UNLESS(is_on_cpu(), "NVIDIA's results are not specified");
  table matrix = table::identity(2);
  matrix(0, 1) = 3, matrix(1, 1) = SMALL_PIVOT / 2;
  const csr by_columns(D, matrix.through(1)), lower(D, table::identity(2));
  const managed order(INT32, std::vector<value>{0, 1}), side(D, std::vector<value>{7, 8}), work(D, 2);
  cusolverRfHandle_t rf = nullptr;
  cusolverRfNumericBoostReport_t report = CUSOLVERRF_NUMERIC_BOOST_NOT_USED;
  GOOD(cusolverRfCreate(&rf));
  GIVES(CUSOLVER_STATUS_INVALID_VALUE, cusolverRfRefactor(rf));
  GOOD(cusolverRfSetMatrixFormat(rf, CUSOLVERRF_MATRIX_FORMAT_CSC, CUSOLVERRF_UNIT_DIAGONAL_STORED_L));
  GOOD(cusolverRfSetupDevice(2, ARRAYS(by_columns), ARRAYS(lower), ARRAYS(by_columns), order, order, rf));
  GOOD(cusolverRfSetNumericProperties(rf, SMALL_PIVOT, 0));
  GIVES(CUSOLVER_STATUS_ZERO_PIVOT, cusolverRfRefactor(rf));
  GOOD(cusolverRfSetNumericProperties(rf, SMALL_PIVOT, 4));
  GOOD(cusolverRfRefactor(rf));
  GOOD(cusolverRfGetNumericBoostReport(rf, &report));
  DONE(cusolverRfSolve(rf, order, order, 1, work, 2, side, 2));
  EXPECT(report == CUSOLVERRF_NUMERIC_BOOST_USED && side(0) == 1.0 && side(1) == 2.0);
  GOOD(cusolverRfDestroy(rf));
}

static void sparse_solver_follows_its_stream_into_a_graph() {
  SKIP_UNLESS(is_on_cpu(), "NVIDIA's manual does not say that these can be captured");
  sparse_solver h;
  stream own;
  const double shift = 2;
  const linear_system s(D, grid(D, true)), t(D, grid(D, true));
  const csr raised(D, grid(D, true) + shift * table::identity(ORDER));
  const managed diagonal(D, ORDER);
  csrqrInfo_t qr = nullptr;
  csrcholInfo_t cholesky = nullptr;
  GOOD(cusolverSpSetStream(h, own));
  GOOD(cusolverSpCreateCsrqrInfo(&qr));
  GOOD(cusolverSpCreateCsrcholInfo(&cholesky));
  GOOD(cusolverSpXcsrqrAnalysis(h, ORDER, ORDER, PATTERN(raised), qr));
  GOOD(cusolverSpXcsrcholAnalysis(h, ORDER, PATTERN(t.a), cholesky));
  const captured graph(own, [&] {
    GOOD(cusolverSpDcsrqrSetup(h, ORDER, ORDER, MATRIX(raised), shift, qr));
    GOOD(cusolverSpDcsrqrFactor(h, ORDER, ORDER, raised.count, s.b, s.x, qr, nullptr));
    GOOD(cusolverSpDcsrcholFactor(h, ORDER, MATRIX(t.a), cholesky, nullptr));
    GOOD(cusolverSpDcsrcholSolve(h, ORDER, t.b, t.x, cholesky, nullptr));
    GOOD(cusolverSpDcsrcholDiag(h, cholesky, diagonal));
  });
  EXPECT(!s.is_solved() && !t.is_solved());
  graph.launch(own, 2);
  EXPECT(s.is_solved() && t.is_solved() && is_near(diagonal(1), sqrt(20 - 0.1), tolerance_of(D)));
  GOOD(cusolverSpDestroyCsrqrInfo(qr));
  GOOD(cusolverSpDestroyCsrcholInfo(cholesky));
}

static void sparse_solver_refuses_bad_arguments() {
  SKIP_UNLESS(is_on_cpu(), "NVIDIA's library crashes at some of these");
  sparse_solver h;
  const linear_system s(D, grid(D, true));
  const cusolverStatus_t invalid = CUSOLVER_STATUS_INVALID_VALUE;
  const std::vector<int> repeats(ORDER);
  csrcholInfoHost_t info = nullptr;
  int found = 0;
#define SOLVE(handle, order, side) cusolverSpDcsrlsvqr(handle, order, MATRIX(s.a), side, 0, 0, s.x, &found)
  GIVES(CUSOLVER_STATUS_NOT_INITIALIZED, SOLVE(nullptr, ORDER, s.b));
  GIVES(invalid, SOLVE(h, 0, s.b));
  GIVES(invalid, SOLVE(h, ORDER, nullptr));
  GIVES(invalid, SOLVE(h, ORDER - 1, s.b)); // an index is then out of range
  GIVES(invalid,
        cusolverSpXcsrpermHost(h, ORDER, ORDER, PATTERN(s.a), repeats.data(), repeats.data(), nullptr, nullptr));
  GOOD(cusolverSpCreateCsrcholInfoHost(&info));
  GIVES(invalid, cusolverSpDcsrcholFactorHost(h, ORDER, MATRIX(s.a), info, nullptr));
  GOOD(cusolverSpXcsrcholAnalysisHost(h, ORDER, PATTERN(s.a), info));
  GIVES(invalid, cusolverSpDcsrcholSolveHost(h, ORDER, s.b, s.x, info, nullptr));
  GOOD(cusolverSpDestroyCsrcholInfoHost(info));
  GOOD(cusparseSetMatType(s.a.style, CUSPARSE_MATRIX_TYPE_SYMMETRIC));
  GIVES(CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED, SOLVE(h, ORDER, s.b));
}

#define SPARSE_SOLVER_CASES                                                                                            \
  CASE(sparse_solver_solves_systems), CASE(sparse_solver_finds_the_singular_column),                                   \
      CASE(sparse_solver_finds_least_squares), CASE(sparse_solver_finds_an_eigenvector), CASE(sparse_solver_reorders), \
      CASE(sparse_solver_factors_by_steps), CASE(sparse_solver_gives_its_lu_factors), CASE(sparse_solver_refactors),   \
      CASE(sparse_solver_takes_singular_problems), CASE(sparse_solver_boosts_a_pivot),                                 \
      CASE(sparse_solver_follows_its_stream_into_a_graph), CASE(sparse_solver_refuses_bad_arguments)
