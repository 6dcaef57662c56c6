// A source that has its own short type names and warp functions, as macros or as declarations. Its own add a mark.
constexpr unsigned all_lanes = 0xffffffffU, mark = 1000;

#ifdef MACROS
#define uint unsigned int
#define ulong unsigned long long
#define __shfl(value, lane) (__shfl_sync(all_lanes, value, lane) + mark)
#define __shfl_down(value, delta) (__shfl_down_sync(all_lanes, value, delta) + mark)
#define __any(vote) ((__any_sync(all_lanes, vote) != 0) + mark)
#else
typedef unsigned int uint;
using ushort = unsigned short;
#ifdef OTHER_MEANINGS
typedef unsigned long long ulong;
typedef char int8_t;
constexpr int u_long = 3;
__device__ inline float __shfl_up(float value, int) { return value; }
static_assert(sizeof(ulong) + sizeof(int8_t) + u_long + sizeof(u_short) + sizeof(__shfl_up(0.0, 1)) == 18);
#endif
__device__ inline int __shfl(int value, int lane, int width = 32) {
  return __shfl_sync(all_lanes, value, lane, width) + mark;
}
template <class T>
static __device__ T __shfl_down(T value, unsigned delta, int width = warpSize) {
  return __shfl_down_sync(all_lanes, value, delta, width) + mark;
}
__device__ inline int __any(int vote) { return (__any_sync(all_lanes, vote) != 0) + mark; }
#endif

// An overload for a type of its own builds on the one that is there.
__device__ float2 __shfl_xor(float2 value, int lanes) {
  return {__shfl_xor(value.x, lanes), __shfl_xor(value.y, lanes)};
}

__global__ void own_definitions(uint *results) {
  const int ssize_t = threadIdx.x;
  results += 4 * ssize_t;
  results[0] = __shfl(ssize_t, 5);
  results[1] = __shfl_down((ulong)ssize_t, 0);
  results[2] = __any(ssize_t == 7);
  results[3] = __shfl_xor(make_float2(0, ssize_t), 1).y;
}
