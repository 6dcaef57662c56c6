// cuBLAS's levels 2 and 3, against plain loops. It follows blas.cuh.

static void blas_multiplies_general_matrices_and_vectors() {
  blas h;
  for (cudaDataType type : TYPES) {
    scalar alpha(type, ALPHA), beta(type, BETA);
    for (cublasOperation_t op : OPERATIONS) {
      const int below = 1, above = 2;
      array a(type, M, N, 2), band(type, below + above + 1, N, 1);
      strided x(type, op ? M : N, -2), y(type, op ? N : M, 3);
      BLAS(gemv, op, M, N, alpha, a, a.ld, x, -2, beta, y, 3);
      EXPECT(y.is(alpha.number * table(a).through(op) * x.column() + beta.number * y.column()));
      table banded(M, N);
      for (int j = 0; j < N; j++)
        for (int i = 0; i < M; i++) banded(i, j) = i - j <= below && j - i <= above ? band(above + i - j, j) : 0;
      BLAS(gbmv, op, M, N, below, above, alpha, band, band.ld, x, -2, beta, y, 3);
      EXPECT(y.is(alpha.number * banded.through(op) * x.column() + beta.number * y.column()));
    }
    array a(type, M, N, 1);
    strided x(type, M, 2), y(type, N, -1);
    BLAS_OR(ger, geru, M, N, alpha, x, 2, y, -1, a, a.ld);
    EXPECT(is(a, alpha.number * x.column() * y.column().through(1) + a));
    BLAS_OR(ger, gerc, M, N, alpha, x, 2, y, -1, a, a.ld);
    EXPECT(is(a, alpha.number * x.column() * y.column().through(2) + a));
  }
}

// One triangle in the three forms of storage. The band has K diagonals beside the main one.
struct triangle {
  array full, band, packed;
  bool is_upper;
  triangle(cudaDataType type, cublasFillMode_t uplo)
      : full(type, N, N, 1), band(type, K + 1, N, 1), packed(type, N * (N + 1) / 2), is_upper(side_of(uplo) > 0) {
    strengthen_diagonal(full);
    spread();
    band.upload(), packed.upload();
  }
  void spread() {
    for (int j = 0, at = 0; j < N; j++) {
      for (int i = is_upper ? 0 : j; i < (is_upper ? j + 1 : N); i++) {
        packed(at++) = full(i, j);
        if (abs(i - j) <= K) band((is_upper ? K : 0) + i - j, j) = full(i, j);
      }
    }
  }
  table values(bool is_unit = false, int width = N) { return table(full).triangle(is_upper, is_unit, width); }
};

static void blas_uses_symmetric_matrices_with_vectors() {
  blas h;
  for (cudaDataType type : TYPES) {
    for (cublasFillMode_t uplo : TRIANGLES) {
      triangle a(type, uplo);
      strided x(type, N, -2), y(type, N, 3);
      scalar alpha(type, ALPHA), beta(type, BETA), real_alpha(real_of(type), ALPHA);
      const table u = x.column();
      const auto product = [&](const table &half, bool conjugates) {
        return alpha.number * half.mirrored(a.is_upper, conjugates) * u + beta.number * y.column();
      };
      BLAS_OR(symv, hemv, uplo, N, alpha, a.full, a.full.ld, x, -2, beta, y, 3);
      EXPECT(y.is(product(a.values(), true)));
      BLAS_OR(sbmv, hbmv, uplo, N, K, alpha, a.band, a.band.ld, x, -2, beta, y, 3);
      EXPECT(y.is(product(a.values(false, K), true)));
      BLAS_OR(spmv, hpmv, uplo, N, alpha, a.packed, x, -2, beta, y, 3);
      EXPECT(y.is(product(a.values(), true)));
      BLAS(symv, uplo, N, alpha, a.full, a.full.ld, x, -2, beta, y, 3);
      EXPECT(y.is(product(a.values(), false)));

      const table v = y.column();
      BLAS_OR(syr, her, uplo, N, real_alpha, x, -2, a.full, a.full.ld);
      BLAS_OR(spr, hpr, uplo, N, real_alpha, x, -2, a.packed);
      BLAS_OR(syr2, her2, uplo, N, alpha, x, -2, y, 3, a.full, a.full.ld);
      BLAS_OR(spr2, hpr2, uplo, N, alpha, x, -2, y, 3, a.packed);
      const table two = alpha.number * u * v.through(2);
      EXPECT(is(a.full, real_alpha.number * u * u.through(2) + two + two.through(2) + a.full, side_of(uplo)));
      EXPECT((a.spread(), a.packed.is_as_expected()));
      BLAS(syr, uplo, N, alpha, x, -2, a.full, a.full.ld);
      BLAS(syr2, uplo, N, alpha, x, -2, y, 3, a.full, a.full.ld);
      EXPECT(
          is(a.full, alpha.number * (u * u.through(1) + u * v.through(1) + v * u.through(1)) + a.full, side_of(uplo)));

      array unpacked(type, N, N, 2);
      BLAS(trttp, uplo, N, a.full, a.full.ld, a.packed);
      BLAS(tpttr, uplo, N, a.packed, unpacked, unpacked.ld);
      EXPECT((a.spread(), a.packed.is_as_expected()) && is(unpacked, a.full, side_of(uplo)));
    }
  }
}

static void triangles_of(const blas &h, cudaDataType type, cublasFillMode_t uplo, cublasOperation_t op,
                         cublasDiagType_t diag) {
  triangle a(type, uplo);
  strided x(type, N, -2);
  const table first = x.column(), whole = a.values(diag).through(op);
  BLAS(trmv, uplo, op, diag, N, a.full, a.full.ld, x, -2);
  EXPECT(x.is(whole * first));
  BLAS(tpsv, uplo, op, diag, N, a.packed, x, -2);
  EXPECT(x.is(first));
  x.upload();
  BLAS(tpmv, uplo, op, diag, N, a.packed, x, -2);
  BLAS(trsv, uplo, op, diag, N, a.full, a.full.ld, x, -2);
  EXPECT(x.is(first));
  x.upload();
  BLAS(tbmv, uplo, op, diag, N, K, a.band, a.band.ld, x, -2);
  EXPECT(x.is(a.values(diag, K).through(op) * first));
  BLAS(tbsv, uplo, op, diag, N, K, a.band, a.band.ld, x, -2);
  EXPECT(x.is(first));

  for (cublasSideMode_t side : SIDES) {
    const int m = side ? M : N, n = side ? N : M;
    array b(type, m, n, 1), c(type, m, n, 2);
    scalar alpha(type, ALPHA), one(type, 1);
    BLAS(trmm, side, uplo, op, diag, m, n, alpha, a.full, a.full.ld, b, b.ld, c, c.ld);
    EXPECT(is(c, alpha.number * (side ? table(b) * whole : whole * b)) && b.is_as_expected());
    if (side) {
      BLAS(trsm, side, uplo, op, diag, m, n, one, a.full, a.full.ld, c, c.ld);
    } else {
      BLAS(trsmBatched, side, uplo, op, diag, m, n, one, parts(a.full, 1), a.full.ld, parts(c, 1), c.ld, 1);
    }
    EXPECT(is(c, alpha.number * table(b)));
  }
}

static void blas_multiplies_and_solves_with_triangles() {
  blas h;
  for (cudaDataType type : TYPES)
    for (cublasFillMode_t uplo : TRIANGLES)
      for (cublasOperation_t op : OPERATIONS)
        for (cublasDiagType_t diag : DIAGONALS) triangles_of(h, type, uplo, op, diag);
}

static void blas_multiplies_and_adds_matrices() {
  blas h;
  const int wide = 70; // more than a tile
  for (cudaDataType type : TYPES) {
    scalar alpha(type, ALPHA), beta(type, BETA), zero(type);
    for (cublasOperation_t first : OPERATIONS) {
      for (cublasOperation_t second : OPERATIONS) {
        array a(type, first ? K : M, first ? M : K, 1), b(type, second ? N : K, second ? K : N, 2), c(type, M, N, 3);
        BLAS(gemm, first, second, M, N, K, alpha, a, a.ld, b, b.ld, beta, c, c.ld);
        EXPECT(is(c, alpha.number * table(a).through(first) * table(b).through(second) + beta.number * table(c)));
        array d(type, wide, wide, 1), e(type, wide, wide, 2), sum(type, wide, wide, 3);
        BLAS(geam, first, second, wide, wide, alpha, d, d.ld, beta, e, e.ld, sum, sum.ld);
        EXPECT(is(sum, alpha.number * table(d).through(first) + beta.number * table(e).through(second)));
      }
    }
    array a(type, M, N, 1), c(type, N, M, 2), scaled(type, M, N);
    BLAS(geam, CUBLAS_OP_T, PLAIN, N, M, alpha, a, a.ld, zero, nullptr, c.ld, c, c.ld);
    EXPECT(is(c, alpha.number * table(a).through(1)));
    for (cublasSideMode_t side : SIDES) {
      strided x(type, side ? N : M, -2);
      table diagonal(x.columns, x.columns);
      for (int i = 0; i < x.columns; i++) diagonal(i, i) = x[i];
      BLAS(dgmm, side, M, N, a, a.ld, x, -2, scaled, M);
      EXPECT(is(scaled, side ? table(a) * diagonal : diagonal * a));
    }
  }
}

static void symmetric_products_of(const blas &h, cudaDataType type, cublasFillMode_t uplo, bool conjugates) {
  scalar alpha(type, ALPHA), beta(type, BETA), real_alpha(real_of(type), ALPHA), real_beta(real_of(type), BETA);
  const int mirror = conjugates ? 2 : 1;
  for (cublasSideMode_t side : SIDES) {
    array a(type, side ? N : M, side ? N : M, 1), b(type, M, N, 2), c(type, M, N, 3);
    const table whole = table(a).mirrored(uplo, conjugates);
    if (conjugates) COMPLEX_BLAS(hemm, side, uplo, M, N, alpha, a, a.ld, b, b.ld, beta, c, c.ld);
    if (!conjugates) BLAS(symm, side, uplo, M, N, alpha, a, a.ld, b, b.ld, beta, c, c.ld);
    EXPECT(is(c, alpha.number * (side ? table(b) * whole : whole * b) + beta.number * table(c)));
  }
  for (cublasOperation_t op : {PLAIN, OPERATIONS[mirror]}) {
    array a(type, op ? K : N, op ? N : K, 1), b(type, a.rows, a.columns, 2), c(type, N, N, 3);
    strengthen_diagonal(c);
    const table left = table(a).through(op), square = left * left.through(mirror);
    const table cross = alpha.number * left * table(b).through(op).through(mirror);
    const value a_used = (conjugates ? real_alpha : alpha).number, b_used = (conjugates ? real_beta : beta).number;
    if (conjugates) COMPLEX_BLAS(herk, uplo, op, N, K, real_alpha, a, a.ld, real_beta, c, c.ld);
    if (!conjugates) BLAS(syrk, uplo, op, N, K, alpha, a, a.ld, beta, c, c.ld);
    EXPECT(is(c, a_used * square + b_used * table(c), side_of(uplo)));
    if (conjugates) COMPLEX_BLAS(her2k, uplo, op, N, K, alpha, a, a.ld, b, b.ld, real_beta, c, c.ld);
    if (!conjugates) BLAS(syr2k, uplo, op, N, K, alpha, a, a.ld, b, b.ld, beta, c, c.ld);
    EXPECT(is(c, cross + cross.through(mirror) + b_used * table(c), side_of(uplo)));
    scalar two(type, 2);
    if (conjugates) COMPLEX_BLAS(herkx, uplo, op, N, K, two, a, a.ld, a, a.ld, real_beta, c, c.ld);
    if (!conjugates) BLAS(syrkx, uplo, op, N, K, two, a, a.ld, a, a.ld, beta, c, c.ld);
    EXPECT(is(c, two.number * square + b_used * table(c), side_of(uplo)));
  }
}

static void blas_multiplies_symmetric_matrices() {
  blas h;
  for (cudaDataType type : TYPES) {
    for (cublasFillMode_t uplo : TRIANGLES) {
      symmetric_products_of(h, type, uplo, false);
      if (is_complex(type)) symmetric_products_of(h, type, uplo, true);
    }
  }
}

#define BLAS_MATRIX_CASES                                                                              \
  CASE(blas_multiplies_general_matrices_and_vectors), CASE(blas_uses_symmetric_matrices_with_vectors), \
      CASE(blas_multiplies_and_solves_with_triangles), CASE(blas_multiplies_and_adds_matrices),        \
      CASE(blas_multiplies_symmetric_matrices)
