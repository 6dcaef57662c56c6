// A kernel whose first launch has the driver grow the context's stack, and make its heap.
constexpr int stack_floats = 1024;

__global__ void add(int n, float amount, float *values) {
  volatile float stack[stack_floats];
  for (int i = 0; i < stack_floats; i++) stack[i] = amount;
  volatile float *heap = static_cast<float *>(malloc(sizeof(float)));
  *heap = stack[n % stack_floats];
  values[0] += *heap;
  free(const_cast<float *>(heap));
}
