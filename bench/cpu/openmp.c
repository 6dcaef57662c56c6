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

/* The inside of a row, whose neighbours are `up` and `down` elements away. */
static inline void sweep(operands d, int row, int up, int down) {
  for (int column = 1; column < d.n - 1; column++) {
    int i = row * d.n + column;
    d.out[i] = d.s * (d.x[i - 1] + d.x[i + 1] + d.x[i - up] + d.x[i + down]);
  }
}

void openmp_stencil(const operands *data) {
  const operands d = *data;
#pragma omp parallel for num_threads(thread_count) firstprivate(d)
  for (int row = 1; row < d.n - 1; row++) sweep(d, row, d.n, d.n);
}

void openmp_stencil_copying(const operands *data) {
  const operands d = *data;
#pragma omp parallel for num_threads(thread_count) firstprivate(d)
  for (int row = 0; row < d.n; row++) {
    int first = row * d.n;
    int last = first + d.n - 1;
    if (row == 0 || row == d.n - 1) {
      for (int i = first; i <= last; i++) d.out[i] = d.x[i];
      continue;
    }
    d.out[first] = d.x[first];
    sweep(d, row, d.n, d.n);
    d.out[last] = d.x[last];
  }
}

void openmp_stencil_clamped(const operands *data) {
  const operands d = *data;
#pragma omp parallel for num_threads(thread_count) firstprivate(d)
  for (int row = 0; row < d.n; row++) {
    int first = row * d.n;
    int last = first + d.n - 1;
    int up = row > 0 ? d.n : 0;
    int down = row < d.n - 1 ? d.n : 0;
    d.out[first] = d.s * (d.x[first] + d.x[first + 1] + d.x[first - up] + d.x[first + down]);
    sweep(d, row, up, down);
    d.out[last] = d.s * (d.x[last - 1] + d.x[last] + d.x[last - up] + d.x[last + down]);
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
