// What the language table says that hipRTC takes, and that no other kernel of the tests has.
#include <cooperative_groups.h>

struct shape {
  virtual int sides() const = 0;
  virtual ~shape() {}
};
struct square : shape {
  int sides() const override { return 4; }
};

__managed__ int shared_with_host = 1;
__device__ __noinline__ int depth(int n) { return n > 1 ? depth(n - 1) + depth(n - 2) : 1; }
__inline_hint__ int unqualified(int n) { return n; }
__forceinline__ __host__ __device__ int both(int n) { return n; }

__global__ void __maxnreg__(64) everything(const __grid_constant__ int4 given, int *__restrict__ out) {
  static int calls;
  __shared__ alignas(double) char staged[8];
  const uint3 place = threadIdx;
  const dim3 extent = blockDim;
  const shape *made = new square;
  int (*pointer)(int) = given.x ? depth : unqualified;
  const auto lambda = [=] __device__(int n) { return n + both(place.x + extent.y); };
  int sum = made->sides() + pointer(given.y) + lambda(calls++) + int((__int128)given.z * given.w >> 64);
  for (int n : {1, 2}) sum += std::move(n); // NOLINT(performance-move-const-arg)
  delete made;

#pragma nv_diag_suppress 177
  __builtin_assume(sum != 0);
  if (__builtin_expect(sum < 0, 0)) __builtin_unreachable();
  __prof_trigger(0);
  void *heap = memset(malloc(sizeof staged), 0, sizeof staged);
  memcpy(staged, __builtin_assume_aligned(heap, 8), sizeof staged);
  free(heap);
  sum += __isGlobal(out) + __isLocal(&sum) + __isShared(__cvta_shared_to_generic(__cvta_generic_to_shared(staged)));
  printf("%d at %ld\n", sum, clock());
  assert(sum);
  cooperative_groups::this_grid().sync();
  *out = sum + shared_with_host;
}
