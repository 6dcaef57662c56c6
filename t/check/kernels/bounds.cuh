// Accesses to memory that is not there, or not aligned.
#include "common.cuh"

KERNEL(write_past_end) {
  if (everywhere() < n + BUG) y[everywhere()] = 1; // write_past_end
}

KERNEL(read_past_end) {
  if (here() + 1 - BUG < n) y[here()] = x[here() + 1]; // read_past_end
}

KERNEL(read_before_start) {
  if (here() >= 1 - BUG) y[here()] = x[here() - 1]; // read_before_start
}

KERNEL(write_one_byte_past) {
  ((char *)y)[n * sizeof *y - 1 + BUG] = 1; // write_one_byte_past
}

KERNEL(write_one_byte_before) {
  ((char *)y)[x[0] - BUG] = 1; // write_one_byte_before
}

KERNEL(write_far_past) {
  y[x[1] << (BUG ? 30 : 3)] = 1; // write_far_past
}

KERNEL(read_far_before) {
  *y = x[BUG ? -(n << 20) : 0]; // read_far_before
}

// On a GPU the next allocation may start there.
KERNEL(write_a_row_too_far) {
  x[2 * n * BUG + here()] = 1; // write_a_row_too_far
}

KERNEL(vector_past_end) {
  ((int4 *)y)[n / 4 - 1 + BUG] = make_int4(1, 2, 3, 4); // vector_past_end
}

KERNEL(struct_straddles_end) {
  const int last = n / 3 - 1 + BUG;
  ((int3 *)y)[last] = ((int3 *)x)[0]; // struct_straddles_end
}

KERNEL(memcpy_past_end) {
  memcpy(y + 1, x, (n - 1) * sizeof *x + BUG); // memcpy_past_end
}

KERNEL(memset_past_end) {
  memset(y, 1, n * sizeof *y + BUG); // memset_past_end
}

KERNEL(atomic_past_end) {
  atomicAdd(&y[x[here()] + BUG], 1); // atomic_past_end
}

KERNEL(cached_load_past_end) {
  y[here()] = __ldg(&x[here() + BUG]); // cached_load_past_end
}

__device__ void put(int *values, int i, int value) {
  values[i] = value; // shared_pointer_past_end
}

KERNEL(shared_pointer_past_end) {
  __shared__ int first[count], second[count];
  second[here()] = 1;
  __syncthreads();
  put(first, here() + BUG * (here() == n - 1), 2);
  __syncthreads();
  y[here()] = first[x[here()] / 2] + second[here()];
}

KERNEL(shared_index_past_end) {
  __shared__ int tile[count];
  tile[here()] = x[here()];
  __syncthreads();
  y[here()] = tile[n - 1 - here() + BUG]; // shared_index_past_end
}

KERNEL(shared_index_far_off) {
  __shared__ int tile[count];
  tile[x[1]] = n;
  *y = tile[BUG ? -(x[1] << 20) : 1]; // shared_index_far_off
}

KERNEL(dynamic_shared_far_past) {
  extern __shared__ int staged[];
  staged[x[1] << (BUG ? 20 : 0)] = n; // dynamic_shared_far_past
  *y = staged[1];
}

KERNEL(shared_row_too_long) {
  __shared__ int tile[2][lanes];
  tile[here() / lanes][here() % lanes] = x[here()];
  __syncthreads();
  y[here()] = tile[0][x[here()] % (lanes + BUG)]; // shared_row_too_long
}

KERNEL(dynamic_shared_past_end) {
  extern __shared__ int staged[];
  staged[here() << BUG] = x[here()]; // dynamic_shared_past_end
  __syncthreads();
  y[here()] = staged[0];
}

KERNEL(dynamic_shared_before_start) {
  extern __shared__ int staged[];
  staged[here()] = x[here()];
  __syncthreads();
  if (here() >= 1 - BUG) y[here()] = staged[here() - 1]; // dynamic_shared_before_start
}

KERNEL(local_index_past_end) {
  int counts[4] = {};
  for (int i = 0; i < n; i++) counts[x[i] % (4 + BUG)]++; // local_index_past_end
  *y = counts[x[1]];
}

KERNEL(local_vector_past_end) {
  int4 parts[2];
  for (int i = 0; i < x[2 + BUG]; i++) {
    parts[i] = make_int4(i, i, i, i); // local_vector_past_end
  }
  *y = parts[x[1]].w;
}

struct point {
  int x, y, z;
};

__device__ inline int height(point at) { return at.x + at.y + at.z; }

KERNEL(argument_straddles_end) {
  const point *points = (const point *)x;
  *y = height(points[n / 3 - 1 + BUG]); // argument_straddles_end
}

KERNEL(local_row_past_end) {
  int stress[3][3];
  for (int i = 0; i < 9; i++) stress[i / 3][i % 3] = x[i];
  *y = stress[x[2 + BUG]][0]; // local_row_past_end
  for (int *at = stress[0], *end = stress[x[3]]; at != end; at++) *z += *at;
}

__constant__ int weights[4] = {1, 3, 3, 1};

KERNEL(constant_index_past_end) {
  y[here()] = weights[x[here()] % (4 + BUG)]; // constant_index_past_end
}

__device__ int table[count], next_table[count];

KERNEL(variable_past_end) {
  memcpy(table + BUG, x, n * sizeof *x); // variable_past_end
  *y = next_table[0];
}

KERNEL(read_after_free) {
  y[here()] = z[here()]; // read_after_free
}

KERNEL(write_after_free) {
  z[here()] = x[here()]; // write_after_free
}

KERNEL(write_through_null) {
  z[here()] = x[here()]; // write_through_null
}

KERNEL(read_host_memory) {
  y[here()] = z[here()]; // read_host_memory
}

KERNEL(heap_past_end) {
  int *values = (int *)malloc(n * sizeof *x);
  for (int i = 0; i < n + BUG; i++) values[i] = i; // heap_past_end
  *y = values[x[1]];
  free(values);
}

KERNEL(heap_after_free) {
  int *values = new int[n];
  for (int i = 0; i < n; i++) values[i] = x[i];
  if (BUG) delete[] values;
  *y = values[x[1]]; // heap_after_free
  if (!BUG) delete[] values;
}

KERNEL(heap_freed_twice) {
  void *memory = malloc(n);
  *(void **)y = memory;
  for (int i = 0; i < x[1 + BUG]; i++) free(memory); // heap_freed_twice
}

KERNEL(misaligned_word) {
  *y = *(int *)((char *)x + x[BUG ? 2 : 4]); // misaligned_word
}

KERNEL(misaligned_vector) {
  *(int4 *)y = *(int4 *)(x + x[BUG ? 1 : 4]); // misaligned_vector
}

KERNEL(misaligned_shared) {
  extern __shared__ int staged[];
  double *wide = (double *)(staged + x[BUG ? 1 : 2]);
  wide[here()] = x[here()]; // misaligned_shared
  __syncthreads();
  y[here()] = (int)wide[0];
}

KERNEL(misaligned_atomic) {
  atomicAdd((unsigned long long *)(y + x[BUG ? 1 : 2]), 1ULL); // misaligned_atomic
}
