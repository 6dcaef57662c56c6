// One rank's strip of the 2-D heat equation. The kernel sends its own edge rows to the neighbours.
#include <tenon/device.cuh>

constexpr double PATIENCE_SECONDS = 60;

// A block for each row. `now` and `next` have a halo row above and below, and segment i of a route runs from an edge
// row of grid i to the neighbour's halo. A route is NULL at the edge of the plate.
__global__ void halo_step(int n, double rate, const double *now, double *next, uint64_t step, const tenon_route *up,
                          const tenon_route *down, const uint64_t *from_above, const uint64_t *from_below,
                          int *failed) {
  if (__syncthreads_or(threadIdx.x == 0 && atomicOr(failed, 0))) return;
  const bool is_top = up && blockIdx.x == 0;
  const bool is_bottom = down && blockIdx.x == gridDim.x - 1;

  // A neighbour that has sent the row of the step before has also finished with the halo that this step overwrites.
  bool ok = !is_top || tenon_signal_wait<TENON_BLOCK>(from_above, step - 1, PATIENCE_SECONDS);
  if (is_bottom) ok = ok && tenon_signal_wait<TENON_BLOCK>(from_below, step - 1, PATIENCE_SECONDS);

  const size_t row = (size_t)(blockIdx.x + 1) * n;
  for (int x = threadIdx.x; x < n; x += blockDim.x) {
    const double *here = now + row + x;
    const double neighbours = ((x > 0 ? here[-1] : 0) + (x < n - 1 ? here[1] : 0)) + (here[-n] + here[n]);
    next[row + x] = fma(rate, neighbours - 4 * *here, *here);
  }

  const tenon_piece edge = {step % 2, 0, 0, n * sizeof *next};
  if (is_top) ok = ok && tenon_put_some<TENON_BLOCK>(up, &edge, 1, 1) == TENON_DONE;
  if (is_bottom) ok = ok && tenon_put_some<TENON_BLOCK>(down, &edge, 1, 1) == TENON_DONE;
  if (!ok) atomicExch(failed, 1);
}
