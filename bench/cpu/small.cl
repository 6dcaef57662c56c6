// The kernel whose first build is timed.
kernel void triad(int n, float s, global const float *x, global const float *y, global float *out) {
  int i = get_global_id(0);
  if (i < n) out[i] = x[i] + s * y[i];
}
