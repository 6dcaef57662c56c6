// Device code that only another file's device code refers to.
__device__ int factor = 6;

__device__ int scale(int value) { return factor * value; }
