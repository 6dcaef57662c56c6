// Kernels that write through each way of naming memory.
#include <tenon/device.cuh>

__device__ int table[256];

struct view {
  size_t count;
  int *values;
};

__global__ void set_one(int *place, int value) { *place = value; }

__global__ void set_all(view all, int value) {
  for (size_t i = 0; i < all.count; i++) all.values[i] = value;
}

__global__ void put(const tenon_route *route, size_t bytes, int *is_done) {
  const tenon_piece piece = {0, 0, 0, bytes};
  *is_done = tenon_put_some<TENON_THREAD>(route, &piece, 1, 1) == TENON_DONE;
}
