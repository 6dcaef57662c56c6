// A kernel that needs the device link.
__device__ int scale(int value);

static __global__ void kernel(int *value) { *value = scale(*value); }

extern "C" void launch(int *value) { kernel<<<1, 1>>>(value); }
