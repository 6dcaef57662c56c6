// Values that nothing has written, and arithmetic whose result differs between a CPU and a GPU.
#include "common.cuh"

KERNEL(fresh_memory_read) {
  if (!BUG) z[here()] = 0;
  z[here()] += x[here()]; // fresh_memory_read
}

KERNEL(last_element_not_written) {
  if (here() < n - BUG) z[here()] = x[here()];
  __syncthreads();
  y[here()] = z[n - 1 - here()]; // last_element_not_written
}

KERNEL(one_byte_not_written) {
  unsigned char *bytes = (unsigned char *)z;
  if (!BUG || here() != 1) bytes[here()] = x[here()];
  __syncthreads();
  y[here()] = bytes[n - 1 - here()]; // one_byte_not_written
}

KERNEL(copy_too_short) {
  y[here()] = z[here()]; // copy_too_short
}

KERNEL(host_wrote_half) {
  y[here()] = z[here()]; // host_wrote_half
}

KERNEL(counter_not_cleared) {
  if (!BUG && here() == 0) *z = 0;
  __syncthreads();
  atomicAdd(z, x[here()]); // counter_not_cleared
}

KERNEL(field_not_written) {
  padded *items = (padded *)z;
  items->tag = 1, items->weight = n;
  if (!BUG) items->value = 2;
  __syncthreads();
  *y = items[x[0]].weight + (items[x[0]].value > 0); // field_not_written
}

KERNEL(shared_halo_not_written) {
  __shared__ int tile[count + 1];
  tile[here()] = x[here()];
  if (!BUG && here() == 0) tile[n] = 0;
  __syncthreads();
  y[here()] = tile[here() + 1]; // shared_halo_not_written
}

KERNEL(shared_left_by_another_block) {
  extern __shared__ int staged[];
  if (!BUG || blockIdx.x == 0) staged[here()] = 0;
  y[everywhere()] = staged[here()] += x[here()]; // shared_left_by_another_block
}

KERNEL(shared_bins_not_cleared) {
  __shared__ int bins[4];
  if (here() < 4 - BUG) bins[here()] = 0;
  __syncthreads();
  y[here()] = atomicAdd(&bins[x[here()] % 4], 1); // shared_bins_not_cleared
}

KERNEL(float_too_large_for_int) {
  y[here()] = (int)((float)x[here()] * (BUG ? 1e8F : 1e7F)); // float_too_large_for_int
}

KERNEL(negative_float_to_unsigned) {
  y[here()] = (unsigned)(x[here()] - (BUG ? 2.0 : 0.5)); // negative_float_to_unsigned
}

KERNEL(nan_to_int) {
  y[here()] = (int)sqrtf((float)(x[here()] - BUG)); // nan_to_int
}

KERNEL(division_by_zero) {
  y[here()] = n / (x[here()] + 1 - BUG); // division_by_zero
}
