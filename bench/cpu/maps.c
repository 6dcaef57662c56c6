/* The inputs and peers of maps.cu. */
#include <math.h>

#include "bench/cpu/problem.h"

enum { STEP_LIMIT = 256 };
static const float scale = 0.75F;
static const float rate = 0.02F;
static const float sigma = 0.3F;

static void prepare_triad(problem *p) {
  problem_floats(p, p->n, 0, 1);
  problem_floats(p, p->n, 0, 1);
  problem_output(p, FLOATS, p->n);
  problem_launch(p, cover_line(p->n), TENON_ARGS(p->n, scale, p->in[0], p->in[1], p->out));
}

static void triad(const problem *p) {
  const float *x = p->in[0];
  const float *y = p->in[1];
  float *out = p->out;
#pragma omp parallel for num_threads(p->threads)
  for (int i = 0; i < p->n; i++) out[i] = x[i] + scale * y[i];
}

static void prepare_options(problem *p) {
  problem_floats(p, p->n, 5, 30);
  problem_floats(p, p->n, 5, 50);
  problem_floats(p, p->n, 0.25F, 10);
  problem_output(p, FLOATS, 2 * p->n);
  problem_launch(p, tenon_cover((size_t)p->n, 128),
                 TENON_ARGS(p->n, rate, sigma, p->in[0], p->in[1], p->in[2], p->out));
}

static float normal_cdf(float d) {
  float k = 1 / (1 + 0.2316419F * fabsf(d));
  float series = k * (0.31938153F + k * (-0.35656378F + k * (1.7814779F + k * (-1.8212560F + k * 1.3302744F))));
  float tail = 0.39894228F * expf(-0.5F * d * d) * series;
  return d > 0 ? 1 - tail : tail;
}

static void options(const problem *p) {
  const float *spot = p->in[0];
  const float *strike = p->in[1];
  const float *years = p->in[2];
  float(*prices)[2] = p->out;
#pragma omp parallel for num_threads(p->threads)
  for (int i = 0; i < p->n; i++) {
    float spread = sigma * sqrtf(years[i]);
    float d1 = (logf(spot[i] / strike[i]) + (rate + 0.5F * sigma * sigma) * years[i]) / spread;
    float discounted = strike[i] * expf(-rate * years[i]);
    float call = spot[i] * normal_cdf(d1) - discounted * normal_cdf(d1 - spread);
    prices[i][0] = call;
    prices[i][1] = call - spot[i] + discounted;
  }
}

static void prepare_haversine(problem *p) {
  problem_doubles(p, 2 * p->n, -1.4, 1.4);
  problem_doubles(p, 2 * p->n, -1.4, 1.4);
  problem_output(p, DOUBLES, p->n);
  problem_launch(p, cover_line(p->n), TENON_ARGS(p->n, p->in[0], p->in[1], p->out));
}

static void haversine(const problem *p) {
  typedef struct {
    double latitude, longitude;
  } place;
  const place *from = p->in[0];
  const place *to = p->in[1];
  double *weight = p->out;
#pragma omp parallel for num_threads(p->threads)
  for (int i = 0; i < p->n; i++) {
    double north = sin(0.5 * (to[i].latitude - from[i].latitude));
    double east = sin(0.5 * (to[i].longitude - from[i].longitude));
    weight[i] = exp(-2 * asin(sqrt(north * north + cos(from[i].latitude) * cos(to[i].latitude) * east * east)));
  }
}

static void prepare_mandelbrot(problem *p) {
  problem_output(p, INTS, p->n * p->n);
  problem_launch(p, cover_square(p->n, TILE, TILE), TENON_ARGS(p->n, STEP_LIMIT, p->out));
  p->outlier_share = 0.005; /* near the set's edge, the count depends on which products are fused */
}

static void mandelbrot(const problem *p) {
  const int n = p->n;
  int *steps = p->out;
#pragma omp parallel for num_threads(p->threads) schedule(dynamic)
  for (int py = 0; py < n; py++) {
    for (int px = 0; px < n; px++) {
      float cx = -2 + 3 * (float)px / (float)n;
      float cy = -1.5F + 3 * (float)py / (float)n;
      float x = 0;
      float y = 0;
      int step = 0;
      for (; step < STEP_LIMIT && x * x + y * y < 4; step++) {
        float next = x * x - y * y + cx;
        y = 2 * x * y + cy;
        x = next;
      }
      steps[py * n + px] = step;
    }
  }
}

static const benchmark rows[] = {
    {"triad", "triad", "triad", prepare_triad, triad, 1 << 25, FIXED, OTHER},
    {"triad_cached", "triad_wide", "triad", prepare_triad, triad, 32000, LINEAR, OTHER},
    {"options", "options", "options", prepare_options, options, 200000, LINEAR, OTHER},
    {"haversine", "haversine", "haversine", prepare_haversine, haversine, 50000, LINEAR, OTHER},
    {"mandelbrot", "mandelbrot", "mandelbrot", prepare_mandelbrot, mandelbrot, 320, SQUARE, OTHER},
};
const family maps = {"maps", rows, TN_COUNT(rows)};
