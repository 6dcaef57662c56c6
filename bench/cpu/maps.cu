// Kernels in which each thread computes one element.

__global__ void triad(int n, float s, const float *x, const float *y, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = x[i] + s * y[i];
}

__device__ inline size_t global_index() { return (size_t)blockIdx.x * blockDim.x + threadIdx.x; }

__global__ void triad_wide(size_t n, float s, const float *__restrict__ x, const float *__restrict__ y,
                           float *__restrict__ out) {
  const size_t i = global_index();
  if (i >= n) return;
  out[i] = x[i] + s * y[i];
}

// Abramowitz and Stegun, 26.2.17.
__device__ float normal_cdf(float d) {
  float k = 1.0f / (1.0f + 0.2316419f * fabsf(d));
  float series = k * (0.31938153f + k * (-0.35656378f + k * (1.7814779f + k * (-1.8212560f + k * 1.3302744f))));
  float tail = 0.39894228f * expf(-0.5f * d * d) * series;
  return d > 0 ? 1.0f - tail : tail;
}

// Black and Scholes's prices of a call and a put.
__global__ void options(int n, float rate, float sigma, const float *spot, const float *strike, const float *years,
                        float2 *prices) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  if (i >= n) return;
  float spread = sigma * sqrtf(years[i]);
  float d1 = (logf(spot[i] / strike[i]) + (rate + 0.5f * sigma * sigma) * years[i]) / spread;
  float discounted = strike[i] * expf(-rate * years[i]);
  float call = spot[i] * normal_cdf(d1) - discounted * normal_cdf(d1 - spread);
  prices[i] = make_float2(call, call - spot[i] + discounted);
}

struct Place {
  double latitude, longitude;
};

__device__ double angle_between(const Place &a, const Place &b) {
  double north = sin(0.5 * (b.latitude - a.latitude));
  double east = sin(0.5 * (b.longitude - a.longitude));
  return 2.0 * asin(sqrt(north * north + cos(a.latitude) * cos(b.latitude) * east * east));
}

// A weight that decays with the distance on a sphere.
__global__ void haversine(unsigned n, const Place *from, const Place *to, double *weight) {
  unsigned i = threadIdx.x + blockIdx.x * blockDim.x;
  if (i < n) weight[i] = exp(-angle_between(from[i], to[i]));
}

__global__ void mandelbrot(int n, int limit, int *steps) {
  int px = blockIdx.x * blockDim.x + threadIdx.x;
  int py = blockIdx.y * blockDim.y + threadIdx.y;
  if (px >= n || py >= n) return;
  float cx = -2.0f + 3.0f * (float)px / (float)n, cy = -1.5f + 3.0f * (float)py / (float)n;
  float x = 0, y = 0;
  int step = 0;
  while (step < limit && x * x + y * y < 4.0f) {
    float next = x * x - y * y + cx;
    y = 2.0f * x * y + cy;
    x = next;
    step++;
  }
  steps[py * n + px] = step;
}
