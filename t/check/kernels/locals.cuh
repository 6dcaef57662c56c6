// Local variables, and memory of the wrong space or lifetime.
#include "common.cuh"

__device__ __noinline__ int sum_of(const int *values, int length) {
  int sum = 0;
  for (int i = 0; i < length; i++) sum += values[i]; // local_overrun_in_callee
  return sum;
}

KERNEL(local_overrun_in_callee) {
  int values[4] = {1, 2, 3, n};
  *y = sum_of(values, x[4 + BUG]);
}

__device__ int sum_by_halves(const int *values, int first, int length) {
  if (length == 1) return values[first]; // local_overrun_in_recursion
  return sum_by_halves(values, first, length / 2) + sum_by_halves(values, first + length / 2, length - length / 2);
}

KERNEL(local_overrun_in_recursion) {
  int values[4] = {1, 2, 3, n}, others[4] = {n, n, n, n};
  *y = sum_by_halves(values, 0, x[4 + BUG]) + sum_by_halves(others, 0, 4);
}

KERNEL(local_struct_row_one_past) {
  int2 rows[2][2] = {};
  rows[0][x[1 + BUG]].y = n; // local_struct_row_one_past
  *y = rows[0][1].y + rows[1][0].y;
}

KERNEL(local_out_of_scope) {
  int outer = 1, *pointer = &outer;
  if (x[1]) {
    int inner = n;
    if (BUG) pointer = &inner;
    *z = *pointer;
  }
  *y = *pointer; // local_out_of_scope
}

__device__ int *address_of_local(int value, int *other) {
  int own = value, *pointer = BUG ? &own : other;
  return pointer;
}

KERNEL(local_after_return) {
  *y = *address_of_local(n, x); // local_after_return
}

KERNEL(atomic_on_local) {
  int own = 0;
  atomicAdd(BUG ? &own : z, n); // atomic_on_local
  *y = own;
}

KERNEL(local_of_another_thread) {
  __shared__ int *pointer, common;
  int own = n;
  if (here() == 0) common = n, pointer = BUG ? &own : &common;
  __syncthreads();
  y[here()] = *pointer; // local_of_another_thread
  __syncthreads();
}

__constant__ int factors[4] = {1, 2, 3, 4};

__device__ __noinline__ void set_first(int *values, int value) {
  *values = value; // constant_written
}

KERNEL(constant_written) { set_first(BUG ? factors : y, n); }

KERNEL(shared_of_another_block) {
  __shared__ int own;
  int **pointers = (int **)z;
  own = n;
  if (blockIdx.x == 0) atomicExch((unsigned long long *)pointers, (unsigned long long)&own);
  const int *other = (int *)atomicAdd((unsigned long long *)pointers, 0);
  y[blockIdx.x] = BUG ? *other : own; // shared_of_another_block
}

KERNEL(shared_index_into_device_memory) {
  __shared__ int tile[count];
  tile[here()] = n;
  *y = tile[BUG ? x - tile : 0]; // shared_index_into_device_memory
}

KERNEL(reference_one_past_a_row) {
  int rows[2][2] = {};
  int &element = rows[0][x[1 + BUG]];
  const int *end = &rows[0][x[2]];
  element = n; // reference_one_past_a_row
  *y = x[2] < 2 ? *end : rows[0][1];
}
