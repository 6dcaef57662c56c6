// Kernels of the kinds that must run as vector loops, and two that cannot.
__device__ int global_index() { return blockIdx.x * blockDim.x + threadIdx.x; }

__global__ void map(int n, float *x) {
  const int i = global_index();
  if (i < n) x[i] = expf(x[i]) + sinf(x[i]);
}

__global__ void stencil(int n, const float *in, float *out) {
  const int x = global_index();
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < n && y < n) out[y * n + x] = in[y * n + max(x - 1, 0)] + in[y * n + min(x + 1, n - 1)];
}

__global__ void strided_sum(int n, const float *x, float *sums) {
  float sum = 0;
  for (int i = global_index(); i < n; i += gridDim.x * blockDim.x) sum += x[i];
  sums[global_index()] = sum;
}

__global__ void add_up(int n, float *total, double *wide_total) {
  if (global_index() >= n) return;
  atomicAdd(total, 0.5F);
  atomicAdd(wide_total, 2.0);
}

__global__ void transpose(int n, const float *in, float *out) {
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[global_index() * n + y] = in[y * n + global_index()];
}

__global__ void tree(const float *x, float *sums) {
  __shared__ float tile[256];
  tile[threadIdx.x] = x[global_index()];
  for (unsigned half = blockDim.x / 2; half; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) tile[threadIdx.x] += tile[threadIdx.x + half];
  }
  if (threadIdx.x == 0) sums[blockIdx.x] = tile[0];
}

__global__ void shuffles(float *x) {
  float sum = x[global_index()];
  for (int distance = 16; distance; distance /= 2) sum += __shfl_down_sync(~0U, sum, distance);
  x[global_index()] = sum;
}

__global__ void histogram(int n, unsigned bin_count, unsigned *bins) {
  const int i = global_index();
  if (i < n) atomicAdd(&bins[i * 7U % bin_count], 1);
}

// Each block sees at least what it has added itself.
__global__ void count_and_read(unsigned *bins, unsigned *seen) {
  atomicAdd(&bins[threadIdx.x % 2], 1);
  __syncthreads();
  if (threadIdx.x == 0) seen[blockIdx.x] = bins[1];
}

__global__ void prints(const int *x) { printf("%d\n", x[threadIdx.x]); }

__device__ void wait_at_depth(int depth, int *x) {
  if (depth) wait_at_depth(depth - 1, x);
  __syncthreads();
  x[depth] = x[depth + 1];
}
__global__ void recursive_barrier(int *x) { wait_at_depth(*x, x); }

__device__ __noinline__ int descend(int depth, const int *above) {
  int frame[64];
  for (int &word : frame) word = above[depth % 64] + 1;
  return depth ? descend(depth - 1, frame) + frame[depth % 64] : 0;
}

__global__ void overflow(int *x) {
  __syncthreads();
  if (threadIdx.x == 5) *x = descend(1 << 30, x);
}

// The first block works for a long time, and the others wait for it. It leaves how many had started by then.
__global__ void wait_for_the_first(unsigned steps, volatile unsigned *words) {
  enum { started, seen, is_done, result };
  atomicAdd(const_cast<unsigned *>(&words[started]), 1);
  while (blockIdx.x && !words[is_done]) continue;
  if (blockIdx.x) return;
  unsigned value = steps;
  for (unsigned i = 0; i < steps; i++) value = value * value + i;
  words[result] = value;
  words[seen] = words[started];
  words[is_done] = 1;
}
