// Kernels that never wait, whose rows of threads are checked at once after the first. Each runs as 8 blocks of 8
// threads, and has its bug in a late block.
#include "common.cuh"

constexpr int late_block = 5;

__device__ inline bool has_bug_here() { return BUG && blockIdx.x == late_block; }

KERNEL(row_past_end) {
  y[everywhere() + BUG] = x[everywhere()]; // row_past_end
}

KERNEL(row_is_clamped_too_late) {
  y[everywhere()] = x[min(everywhere() + 1, n - 1 + BUG)]; // row_is_clamped_too_late
}

KERNEL(row_loops_past_end) {
  for (int i = 0; i <= BUG; i++) y[everywhere()] += x[everywhere() + i]; // row_loops_past_end
}

KERNEL(row_is_misaligned) {
  z[everywhere()] = ((const int *)((const char *)x + 2 * has_bug_here()))[everywhere()]; // row_is_misaligned
}

KERNEL(row_shifts_in_place) {
  x[everywhere()] = x[everywhere() + has_bug_here()] + n; // row_shifts_in_place
}

KERNEL(row_reads_another_rows_result) {
  y[everywhere()] = n;                                             // row_reads_another_rows_result, earlier
  z[everywhere()] = y[everywhere() - has_bug_here() * blockDim.x]; // row_reads_another_rows_result
}

KERNEL(row_overwrites_another_rows_input) {
  y[everywhere()] = x[everywhere()];                                    // row_overwrites_another_rows_input, earlier
  if (blockIdx.x == late_block) x[everywhere() - BUG * blockDim.x] = n; // row_overwrites_another_rows_input
}

KERNEL(rows_of_bytes_overlap) {
  ((char *)y)[everywhere() - has_bug_here() * sizeof(int)] = blockIdx.x; // rows_of_bytes_overlap
}

KERNEL(row_writes_one_place) {
  y[everywhere() - has_bug_here() * here()] = x[everywhere()]; // row_writes_one_place
}

KERNEL(rows_index_wraps) {
  const unsigned char column = here() + 252 * has_bug_here();
  y[everywhere()] = x[blockIdx.x * blockDim.x + column - 252 * has_bug_here()]; // rows_index_wraps
}

KERNEL(rows_index_overflows) {
  const int large = has_bug_here() ? 0x7ffffffc - 8 * late_block : 0;
  const int sum = everywhere() + large; // rows_index_overflows
  y[everywhere()] = x[sum - (n / count) * large];
}

KERNEL(row_reads_unwritten) {
  y[everywhere()] = z[everywhere()] + 1; // row_reads_unwritten
}

KERNEL(row_divides_by_zero) {
  y[everywhere()] = n / (x[everywhere()] - (BUG ? 43 : n)); // row_divides_by_zero
}

KERNEL(row_has_two_quotients) {
  y[everywhere() / (BUG ? 44 : n) * 36 + everywhere() % (BUG ? 44 : n)] = everywhere(); // row_has_two_quotients
}
