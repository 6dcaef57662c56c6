// The twins of maps.cu.

kernel void triad(int n, float s, global const float *x, global const float *y, global float *out) {
  int i = get_global_id(0);
  if (i < n) out[i] = x[i] + s * y[i];
}

float normal_cdf(float d) {
  float k = 1.0f / (1.0f + 0.2316419f * fabs(d));
  float series = k * (0.31938153f + k * (-0.35656378f + k * (1.7814779f + k * (-1.8212560f + k * 1.3302744f))));
  float tail = 0.39894228f * exp(-0.5f * d * d) * series;
  return d > 0 ? 1.0f - tail : tail;
}

kernel void options(int n, float rate, float sigma, global const float *spot, global const float *strike,
                    global const float *years, global float2 *prices) {
  int i = get_global_id(0);
  if (i >= n) return;
  float spread = sigma * sqrt(years[i]);
  float d1 = (log(spot[i] / strike[i]) + (rate + 0.5f * sigma * sigma) * years[i]) / spread;
  float discounted = strike[i] * exp(-rate * years[i]);
  float call = spot[i] * normal_cdf(d1) - discounted * normal_cdf(d1 - spread);
  prices[i] = (float2)(call, call - spot[i] + discounted);
}

kernel void haversine(int n, global const double2 *from, global const double2 *to, global double *weight) {
  uint i = get_global_id(0);
  if (i >= n) return;
  double2 a = from[i], b = to[i];
  double north = sin(0.5 * (b.x - a.x)), east = sin(0.5 * (b.y - a.y));
  weight[i] = exp(-2.0 * asin(sqrt(north * north + cos(a.x) * cos(b.x) * east * east)));
}

kernel void mandelbrot(int n, int limit, global int *steps) {
  int px = get_global_id(0), py = get_global_id(1);
  if (px >= n || py >= n) return;
  float cx = -2.0f + 3.0f * px / n, cy = -1.5f + 3.0f * py / n;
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
