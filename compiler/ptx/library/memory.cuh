// Address spaces, the atomics that are no instruction of LLVM's, copies, and barriers in shared memory.

#include "tenon/copy_steps.h"

// Every atomic access of 16 bytes takes the plugin's lock. A load swaps 0 for 0.
inline u128 compare_and_swap(u128 *address, u128 expected, u128 value) {
  return __tenon_swap(address, &expected, value);
}
inline u128 exchange(u128 *address, u128 value) { return __tenon_swap<u128>(address, nullptr, value); }

template <class Format>
u16 add_half(u16 *address, u16 term) {
  return __tenon_update(address, [=](u16 old) { return Format::nearest(Format::widen(old) + Format::widen(term)); });
}

template <class Format>
u32 add_halves(u16 *address, u32 terms) {
  return add_half<Format>(address, terms) | u32(add_half<Format>(address + 1, terms >> 16)) << 16;
}

inline void copy_and_fill(u32 *destination, const u32 *source, u32 bytes, u32 source_bytes) {
  if (source_bytes >= bytes) {
    __builtin_memcpy(destination, source, bytes);
  } else {
    __builtin_memset(destination, 0, bytes);
    if (source_bytes) __builtin_memcpy(destination, source, source_bytes);
  }
  __tenon_copies_begin(destination, bytes);
}

inline void await_all_copies() {
  __tenon_copies_commit();
  __tenon_copies_await(0);
}

// An mbarrier, and the state that an arrival returns, which is the barrier as it was before.
struct mbarrier {
  u64 pending : 20, expected : 43, phase : 1;
};

inline mbarrier unpacked(u64 bits) { return __builtin_bit_cast(mbarrier, bits); }

template <bool Drops>
u64 arrive(u64 *address, u32 count) {
  return __tenon_update(address, [=](u64 old) {
    mbarrier barrier = unpacked(old);
    barrier.expected -= Drops ? count : 0;
    barrier.pending -= count;
    if (!barrier.pending) barrier = {barrier.expected, barrier.expected, !barrier.phase};
    return __builtin_bit_cast(u64, barrier);
  });
}

inline bool has_passed(u64 *address, u32 phase) {
  return unpacked(__atomic_load_n(address, __ATOMIC_ACQUIRE)).phase != (phase & 1);
}

#define ARRIVAL(name, drops)                                                           \
  PTX("mbarrier." name ".b64", [](u64 *address) { return arrive<drops>(address, 1); }) \
  PTX("mbarrier." name ".b64", arrive<drops>)                                          \
  PTX("mbarrier." name ".noComplete.b64", arrive<drops>)
#define WAIT(name, ...)                                                                                  \
  PTX("mbarrier." name ".b64",                                                                           \
      [](u64 *address, u64 state, ##__VA_ARGS__) { return has_passed(address, unpacked(state).phase); }) \
  PTX("mbarrier." name ".parity.b64", [](u64 *address, u32 phase, ##__VA_ARGS__) { return has_passed(address, phase); })

// But in shared memory, an address is the generic one.
#define SPACE(name, test) PTX("isspacep." name, [](u64 address) -> bool { return test((void *)address); })
#define FLAT_SPACE(name, test)                                  \
  SPACE(name, test)                                             \
  PTX("cvta." name ".u64", [](u64 address) { return address; }) \
  PTX("cvta.to." name ".u64", [](u64 address) { return address; })

// clang-format off
FLAT_SPACE("global", __isGlobal) FLAT_SPACE("local", __isLocal) FLAT_SPACE("const", __isConstant) SPACE("shared", __isShared)
PTX("cvta.shared.u64", __cvta_shared_to_generic)
PTX("cvta.to.shared.u64", [](u64 address) { return __cvta_generic_to_shared((void *)address); })

PTX("ld.b128", [](u128 *address) { return compare_and_swap(address, 0, 0); })
PTX("st.b128", [](u128 *address, u128 value) { exchange(address, value); })
PTX("atom.exch.b128", exchange)
PTX("atom.cas.b128", compare_and_swap)
PTX("atom.add.f16", add_half<tenon_math::binary16>)
PTX("atom.add.bf16", add_half<tenon_math::bfloat16>)
PTX("atom.add.f16x2", add_halves<tenon_math::binary16>)
PTX("atom.add.bf16x2", add_halves<tenon_math::bfloat16>)
PTX("cp.async", copy_and_fill)
PTX("cp.async.commit_group", [] { __tenon_copies_commit(); })
PTX("cp.async.wait_group", [](u32 groups_left) { __tenon_copies_await(groups_left); })
PTX("cp.async.wait_all", await_all_copies)

ARRIVAL("arrive", false) ARRIVAL("arrive_drop", true)
WAIT("test_wait") WAIT("try_wait") WAIT("try_wait", u32)
PTX("mbarrier.init.b64", [](u64 *address, u32 count) { *address = __builtin_bit_cast(u64, mbarrier{count, count, 0}); })
PTX("mbarrier.inval.b64", [](u64 *) {})
PTX("mbarrier.pending_count.b64", [](u64 state) -> u32 { return unpacked(state).pending; })
// The copies are done by now, so the barrier needs no count of them.
PTX("cp.async.mbarrier.arrive.b64", [](u64 *address) { __tenon_copies_bind(address, sizeof *address); })
PTX("cp.async.mbarrier.arrive.noinc.b64", [](u64 *address) { __tenon_copies_bind(address, sizeof *address), arrive<false>(address, 1); })
    // clang-format on
