// The warp's instructions, the block's barriers, and the special registers.

inline u32 lane() { return __tenon_index(__TENON_RANK) % warpSize; }
inline u32 lanes_below() { return (1U << lane()) - 1; }
inline u32 lanes_up_to() { return (2U << lane()) - 1; }

// `control` has the bits of a lane's number that tell its segment, above the place of the segment's last lane (the
// first, going up). That place may vary from lane to lane, so those that move by a distance do it in the whole warp,
// whose width is a constant, and a lane whose source is out of bounds then keeps its own value.
template <int Operation>
with_predicate shuffle(u32 value, u32 operand, u32 control, u32 mask) {
  const int own = lane(), distance = operand & 31, segment = control >> 8 & 31;
  const int bound = (own & segment) | (control & 31 & ~segment);
  bool is_inside = ((own & segment) | (distance & ~segment)) <= bound;
  if (Operation == __TENON_SHUFFLE_UP) is_inside = own - distance >= bound;
  if (Operation == __TENON_SHUFFLE_DOWN) is_inside = own + distance <= bound;
  if (Operation == __TENON_SHUFFLE_XOR) is_inside = (own ^ distance) <= bound;
  const u32 moved =
      __tenon_wait(Operation, mask, value, distance, warpSize - (Operation == __TENON_SHUFFLE ? segment : 0));
  return {is_inside ? moved : value, is_inside};
}

template <class T>
with_predicate match_all(T value, u32 mask) {
  const u32 lanes = __tenon_exchange<__TENON_MATCH_ALL>(mask, value);
  return {lanes, lanes != 0};
}

template <int Operation, class T = u32>
u32 combine(T value, u32 mask) {
  return __tenon_exchange<Operation>(mask, value);
}

inline with_predicate elect(u32 mask) {
  const u32 leader = __ffs(__ballot_sync(mask, true)) - 1;
  return {leader, leader == lane()};
}

#define COMPONENTS(name, variable)          \
  PTX(name ".x", [] { return variable.x; }) \
  PTX(name ".y", [] { return variable.y; }) \
  PTX(name ".z", [] { return variable.z; })

// clang-format off
PTX("shfl.sync.idx.b32", shuffle<__TENON_SHUFFLE>)
PTX("shfl.sync.up.b32", shuffle<__TENON_SHUFFLE_UP>)
PTX("shfl.sync.down.b32", shuffle<__TENON_SHUFFLE_DOWN>)
PTX("shfl.sync.bfly.b32", shuffle<__TENON_SHUFFLE_XOR>)
PTX("vote.sync.ballot.b32", [](bool vote, u32 mask) { return __ballot_sync(mask, vote); })
PTX("vote.sync.all.pred", [](bool vote, u32 mask) -> bool { return __all_sync(mask, vote); })
PTX("vote.sync.any.pred", [](bool vote, u32 mask) -> bool { return __any_sync(mask, vote); })
PTX("vote.sync.uni.pred", [](bool vote, u32 mask) -> bool { return __uni_sync(mask, vote); })
PTX("match.any.sync.b32", combine<__TENON_MATCH_ANY>)
PTX("match.any.sync.b64", combine<__TENON_MATCH_ANY, u64>)
PTX("match.all.sync.b32", match_all<u32>)
PTX("match.all.sync.b64", match_all<u64>)
PTX("redux.sync.add.s32", combine<__TENON_REDUCE_ADD>)
PTX("redux.sync.add.u32", combine<__TENON_REDUCE_ADD>)
PTX("redux.sync.min.s32", combine<__TENON_REDUCE_MIN>)
PTX("redux.sync.max.s32", combine<__TENON_REDUCE_MAX>)
PTX("redux.sync.min.u32", combine<__TENON_REDUCE_UNSIGNED_MIN>)
PTX("redux.sync.max.u32", combine<__TENON_REDUCE_UNSIGNED_MAX>)
PTX("redux.sync.and.b32", combine<__TENON_REDUCE_AND>)
PTX("redux.sync.or.b32", combine<__TENON_REDUCE_OR>)
PTX("redux.sync.xor.b32", combine<__TENON_REDUCE_XOR>)
PTX("elect.sync", elect)
PTX("bar.warp.sync", __syncwarp)

// Without a count of threads, a barrier of any number is the whole block's.
PTX("bar.sync", [](u32) { __syncthreads(); })
PTX("bar.red.popc.u32", [](u32, bool vote) { return __syncthreads_count(vote); })
PTX("bar.red.and.pred", [](u32, bool vote) -> bool { return __syncthreads_and(vote); })
PTX("bar.red.or.pred", [](u32, bool vote) -> bool { return __syncthreads_or(vote); })
PTX("nanosleep.u32", __nanosleep)

COMPONENTS("%tid", threadIdx)
COMPONENTS("%ntid", blockDim)
COMPONENTS("%ctaid", blockIdx)
COMPONENTS("%nctaid", gridDim)
PTX("%laneid", lane)
PTX("%lanemask_eq", [] { return 1U << lane(); })
PTX("%lanemask_lt", lanes_below)
PTX("%lanemask_le", lanes_up_to)
PTX("%lanemask_ge", [] { return ~lanes_below(); })
PTX("%lanemask_gt", [] { return ~lanes_up_to(); })
PTX("%warpid", [] { return __tenon_index(__TENON_RANK) / warpSize; })
PTX("%nwarpid", [] { return 32U; })
// One multiprocessor, so that no result depends on the worker.
PTX("%smid", [] { return 0U; })
PTX("%nsmid", [] { return 1U; })
PTX("%dynamic_smem_size", [] { return __tenon_index(__TENON_DYNAMIC_SHARED_BYTES); })
PTX("%clock", [] { return u32(clock64()); })
PTX("%clock_hi", [] { return u32(clock64() >> 32); })
PTX("%clock64", clock64)
PTX("%globaltimer", clock64)
PTX("%globaltimer_lo", [] { return u32(clock64()); })
PTX("%globaltimer_hi", [] { return u32(clock64() >> 32); })
// clang-format on
