// cuBLAS's level 1, against plain loops. It follows blas.cuh.

static void blas_updates_vectors() {
  blas h;
  for (cudaDataType type : TYPES) {
    for (int inc : {1, 3, -2}) {
      strided x(type, N, inc), y(type, N, 2);
      scalar alpha(type, ALPHA), cosine(real_of(type), 0.6), sine(type, {0.8, 0.5});
      BLAS(axpy, N, alpha, x, inc, y, 2);
      EXPECT(y.is(alpha.number * x.column() + y.column()));
      BLAS(scal_64, N, alpha, y, 2);
      EXPECT(y.is(alpha.number * y.column()));
      table old_x = x.column(), old_y = y.column();
      BLAS(swap, N, x, inc, y, 2);
      EXPECT(x.is(old_y) && y.is(old_x));
      BLAS(rot, N, x, inc, y, 2, cosine, sine);
      EXPECT(x.is(cosine.number * old_y + sine.number * old_x));
      EXPECT(y.is(cosine.number * old_x + -conj(sine.number) * old_y));
      BLAS(copy, N, x, inc, y, 2);
      EXPECT(y.is(x.column()));
      if (!is_complex(type)) continue;
      GOOD(type == C ? cublasCsscal(h, N, cosine, y, 2) : cublasZdscal(h, N, cosine, y, 2));
      EXPECT(y.is(cosine.number * y.column()));
    }
  }
}

static void blas_reduces_vectors() {
  blas h;
  const int long_count = 20001;
  for (cudaDataType type : TYPES) {
    for (int count : {N, long_count}) {
      strided x(type, count, 2), y(type, count, -1);
      for (int i = 0; i < count; i++) x[i] += 5;
      x[2] = x[4] = 0, x[3] = x[5] = -20, x.upload();
      scalar result(type), norm(real_of(type));
      BLAS_OR(dot, dotu, count, x, 2, y, -1, result);
      EXPECT(result.now() == (x.column().through(1) * y.column())(0, 0));
      BLAS_OR(dot, dotc, count, x, 2, y, -1, result);
      EXPECT(result.now() == (x.column().through(2) * y.column())(0, 0));
      double sum = 0, squares = 0;
      for (int i = 0; i < count; i++) sum += fabs(x[i].real()) + fabs(x[i].imag()), squares += std::norm(x[i]);
#define NORM(name, ...)                          \
  GOOD(type == S   ? cublasS##name(__VA_ARGS__)  \
       : type == D ? cublasD##name(__VA_ARGS__)  \
       : type == C ? cublasSc##name(__VA_ARGS__) \
                   : cublasDz##name(__VA_ARGS__))
#define INDEX(name, ...)                         \
  GOOD(type == S   ? cublasIs##name(__VA_ARGS__) \
       : type == D ? cublasId##name(__VA_ARGS__) \
       : type == C ? cublasIc##name(__VA_ARGS__) \
                   : cublasIz##name(__VA_ARGS__))
      NORM(asum, h, count, x, 2, norm);
      EXPECT(norm.now() == sum);
      NORM(nrm2, h, count, x, 2, norm);
      EXPECT(is_near(norm.now(), sqrt(squares), tolerance_of(type)));
      int index = -1;
      int64_t wide_index = -1;
      INDEX(amax, h, count, x, 2, &index);
      INDEX(amin_64, h, count, x, 2, &wide_index);
      EXPECT(index == 4 && wide_index == 3);
      INDEX(amax, h, 0, x, 2, &index);
      NORM(nrm2, h, count, x, 0, norm);
      EXPECT(index == 0 && norm.now() == 0.0);
    }
  }
}

static void blas_makes_rotations() {
  blas h;
  for (cudaDataType type : TYPES) {
    scalar a(type, {3, 1}), b(type, {4, -2}), cosine(real_of(type)), sine(type);
    const value first = a.number, second = b.number;
    BLAS(rotg, a, b, cosine, sine);
    EXPECT(is_near(cosine.now() * first + sine.now() * second, a.now(), tolerance_of(type)));
    EXPECT(is_near(cosine.now() * second, conj(sine.now()) * first, tolerance_of(type)));
    EXPECT(is_near(std::abs(a.now()), hypot(std::abs(first), std::abs(second)), tolerance_of(type)));
  }
  double d1 = 2, d2 = 3, x1 = 4, parameters[5] = {};
  const double y1 = 1;
  array x(D, {x1, 0}), y(D, {y1, 0});
  GOOD(cublasDrotmg(h, &d1, &d2, &x1, &y1, parameters));
  GOOD(cublasDrotm(h, 1, x, 1, y, 1, parameters));
  parameters[0] = NAN; // the call has read them
  x(0) = x1, y(0) = 0;
  EXPECT(x.is_as_expected() && y.is_as_expected() && is_near(d1 * x1 * x1, 2 * 4 * 4 + 3, tolerance_of(D)));
}

#define BLAS_VECTOR_CASES CASE(blas_updates_vectors), CASE(blas_reduces_vectors), CASE(blas_makes_rotations)
