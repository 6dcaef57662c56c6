// A kernel that is small enough for its launch to be its cost.
extern "C" __global__ void bump(int *values) { values[threadIdx.x]++; }
