// Kernels of the MPI tests, beside those of the mailbox.
#include "../transfer/mailbox.cu"

// Each thread writes its share of segment 0, and leaves without testing its request. Then the block writes segment 2.
__global__ void put_and_leave(const tenon_route *route, size_t bytes) {
  const size_t first = bytes * threadIdx.x / blockDim.x;
  const size_t end = bytes * (threadIdx.x + 1) / blockDim.x;
  tenon_request request;
  tenon_put<TENON_THREAD>(route, {0, first, first, end - first}, &request);
  const tenon_piece rest = {2, 0, 0, bytes};
  tenon_put_some<TENON_BLOCK>(route, &rest, 1, 1, &request);
}

__global__ void put_everything(const tenon_route *route, bool *is_done) {
  *is_done = tenon_put_all<TENON_THREAD>(route, 1) == TENON_DONE;
}

__global__ void wait_for(const uint64_t *signal, uint64_t at_least, double timeout_seconds) {
  tenon_signal_wait<TENON_THREAD>(signal, at_least, timeout_seconds);
}

__global__ void trap() { __trap(); }
