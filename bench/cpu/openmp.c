/* The kernels as plain loops, built with -O3 -march=native. */
#include "bench/cpu/peers.h"
#include "bench/cpu/sizes.h"

static int thread_count = 1;

void openmp_set_threads(unsigned threads) { thread_count = (int)threads; }

void openmp_triad(const operands *data) {
  const operands d = *data;
#pragma omp parallel for num_threads(thread_count) firstprivate(d)
  for (int i = 0; i < d.n; i++) d.out[i] = d.x[i] + d.s * d.y[i];
}

void openmp_stencil(const operands *data) {
  const operands d = *data;
#pragma omp parallel for num_threads(thread_count) firstprivate(d)
  for (int row = 1; row < d.n - 1; row++) {
    for (int column = 1; column < d.n - 1; column++) {
      int i = row * d.n + column;
      d.out[i] = d.s * (d.x[i - 1] + d.x[i + 1] + d.x[i - d.n] + d.x[i + d.n]);
    }
  }
}

void openmp_polynomial(const operands *data) {
  const operands d = *data;
#pragma omp parallel for num_threads(thread_count) firstprivate(d)
  for (int i = 0; i < d.n; i++) {
    float sum = d.s;
    for (int power = 0; power < DEGREE; power++) sum = sum * d.x[i] + d.s;
    d.out[i] = sum;
  }
}
