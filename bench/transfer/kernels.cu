// The kernels of the transfer benchmarks: Tenon's calls, and what one would write by hand.
#include <tenon/device.cuh>

constexpr double TIMEOUT_SECONDS = 2;

__global__ void put_pieces(const tenon_route *route, size_t piece_bytes) {
  const size_t offset = blockIdx.x * piece_bytes;
  tenon_put<TENON_BLOCK>(route, {0, offset, offset, piece_bytes});
}

__global__ void put_everything(const tenon_route *route) { tenon_put_all<TENON_BLOCK>(route, 1); }

// Block 0 serves, and block 1 returns. Each has a route to the other's signal.
__global__ void rally(const tenon_route *to_0, const tenon_route *to_1, uint64_t *signal_0, uint64_t *signal_1,
                      uint64_t rounds) {
  const tenon_route *route = blockIdx.x ? to_0 : to_1;
  const uint64_t *mine = blockIdx.x ? signal_1 : signal_0;
  for (uint64_t round = 1; round <= rounds; round++) {
    if (blockIdx.x == 0) tenon_post<TENON_THREAD>(route, 1);
    if (!tenon_signal_wait<TENON_THREAD>(mine, round, TIMEOUT_SECONDS)) return;
    if (blockIdx.x == 1) tenon_post<TENON_THREAD>(route, 1);
  }
}

#ifdef TENON_BACKEND_CUDA
#include <cuda/atomic>

// The least that orders data and signal between two blocks: a release and an acquire, for this device alone.
__global__ void rally_by_hand(uint64_t *signal_0, uint64_t *signal_1, uint64_t rounds) {
  constexpr int most_polls = 1 << 22;
  using word = cuda::atomic_ref<uint64_t, cuda::thread_scope_device>;
  const word theirs(blockIdx.x ? *signal_0 : *signal_1);
  const word mine(blockIdx.x ? *signal_1 : *signal_0);
  for (uint64_t round = 1; round <= rounds; round++) {
    if (blockIdx.x == 0) theirs.fetch_add(1, cuda::memory_order_release);
    for (int polls = 0; mine.load(cuda::memory_order_acquire) < round; polls++) {
      if (polls == most_polls) return;
    }
    if (blockIdx.x == 1) theirs.fetch_add(1, cuda::memory_order_release);
  }
}
#endif

// One step of a block: its edge becomes its halo plus one.
__device__ void update(double *edge, const double *halo, size_t count) {
  for (size_t i = threadIdx.x; i < count; i += blockDim.x) edge[i] = halo[i] + 1;
}

// Two blocks. Each has an edge, and two halos that it uses in turn: halos[turn][block].
__global__ void step_once(double *edges, const double *halos, size_t count) {
  update(edges + blockIdx.x * count, halos + blockIdx.x * count, count);
}

__global__ void step_and_exchange(const tenon_route *to_0, const tenon_route *to_1, const uint64_t *signal_0,
                                  const uint64_t *signal_1, double *edges, const double *halos, size_t count,
                                  uint64_t steps) {
  for (uint64_t step = 0; step < steps; step++) {
    update(edges + blockIdx.x * count, halos + (step % 2 * 2 + blockIdx.x) * count, count);
    const tenon_piece piece = {(step + 1) % 2, 0, 0, count * sizeof *edges};
    tenon_put_some<TENON_BLOCK>(blockIdx.x ? to_0 : to_1, &piece, 1, 1);
    if (!tenon_signal_wait<TENON_BLOCK>(blockIdx.x ? signal_1 : signal_0, step + 1, TIMEOUT_SECONDS)) return;
  }
}
