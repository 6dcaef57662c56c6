// The twin of the maps of strides.cu. OpenCL has no atomic sum of real numbers.

kernel void axpy(int n, float a, global const float *x, global const float *y, global float *out) {
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) out[i] = a * x[i] + y[i];
}
