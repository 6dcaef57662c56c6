// What comes before and after cuBLAS's product in layer.c. The matrices are n by n, and column-major.

__global__ void set_up(int n, float *weights, float *inputs) {
  int i = (int)(blockIdx.x * blockDim.x + threadIdx.x);
  if (i >= n * n) return;
  int row = i % n;
  int column = i / n;
  weights[i] = row >= column ? 1.0F : 0.0F; // the product then holds running sums down each column
  inputs[i] = column % 2 ? -1.0F : 1.0F;
}

__global__ void rectify(int count, float *outputs) {
  int i = (int)(blockIdx.x * blockDim.x + threadIdx.x);
  if (i < count) outputs[i] = fmaxf(outputs[i], 0.0F);
}
