// Kernels for ptx.c. Each thread puts its results in a row of its own, in the order in which ptx.c lists them.
#include "ptx.h"

#if HAS_PTX

constexpr u32 full_mask = 0xffffffff;

struct Row {
  u64 *next;
  u32 rank;
  __device__ explicit Row(u64 *out) : rank(threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) {
    next = out + ROW_WORDS * rank;
  }
  __device__ void put(u64 value) { *next++ = value; }
};

// The text's result is %0, and the rest are its inputs.
#define PUT(text, ...)                                                  \
  do {                                                                  \
    u32 result;                                                         \
    asm volatile("{" text "}" : "=r"(result) : __VA_ARGS__ : "memory"); \
    row.put(result);                                                    \
  } while (0)

// ---- Syntax

__device__ u32 sum_up_to(u32 last) {
  u32 sum;
  asm("{ .reg .pred done; .reg .u32 n;\n"
      "  mov.u32 n, %1; mov.u32 %0, 0;  // a comment; with a semicolon\n"
      "again%=: setp.eq.u32 done, n, 0;\n"
      "  @done bra.uni $end%=; /* and { another */\n"
      "  add.u32 %0, %0, n; sub.u32 n, n, 1; bra again%=;\n"
      "$end%=: }"
      : "=r"(sum)
      : "r"(last));
  return sum;
}

__device__ __forceinline__ u32 start_sum(u32 x, u32 y) {
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(x) : "r"(y));
  return x;
}

__device__ __forceinline__ u32 continue_sum(u32 x, u32 y) {
  asm volatile("addc.cc.u32 %0, %0, %1;" : "+r"(x) : "r"(y));
  return x;
}

__device__ __forceinline__ u32 last_carry() { return continue_sum(0, 0); }

__global__ void syntax(u64 *out) {
  Row row(out);
  const u32 n = row.rank;
  row.put(sum_up_to(n) + sum_up_to(3));
  PUT(".reg .u32 t; mov.u32 t, 5; { .reg .u32 t; mov.u32 t, 9; add.u32 %0, t, %1; } add.u32 %0, %0, t;", "r"(n));
  PUT("mov.u32 %0, %1; { bra L; add.u32 %0, %0, 1; L: } { bra L; add.u32 %0, %0, 2; L: add.u32 %0, %0, 4; }", "r"(n));
  PUT(".reg .pred %%p<2>; setp.lt.u32 %%p0|%%p1, %1, 7; @%%p0 mov.u32 %0, 1; @!%%p0 mov.u32 %0, 2; @%%p1 add.u32 %0, "
      "%0, 4;",
      "r"(n));
  PUT(".reg.b32 a,b; add.s32 a,%1,-0x10; add.s32 b,a,010; mad.lo.s32 %0,b,WARP_SZ,(1<<4)+0b11*2U;", "r"(n));
  PUT("add.s32 %0, %1, %2 * 2 - %3;", "r"(n), "n"(21), "n"(-3));
  PUT(".reg .v2 .u32 v; mov.v2.u32 v, {%1, 3}; mul.lo.u32 %0, v.x, v.y;", "r"(n));

  u16 narrow = n;
  u64 wide = n;
  float single = n;
  double twice;
  asm("add.u16 %0, %0, %0; shl.b64 %1, %1, 40; cvt.f64.f32 %3, %2; add.f32 %2, %2, %4;"
      : "+h"(narrow), "+l"(wide), "+f"(single), "=d"(twice)
      : "f"(0.5f));
  row.put(narrow + wide + u64(2 * single) + u64(twice));

  u32 passed = n, tied;
  asm volatile("" : "+r"(passed) : : "memory");
  asm("mov.u32 %0, %1;" : "=r"(tied) : "r"(passed + 1));
  row.put(passed + tied);

  u32 chosen;
  asm volatile("{ .reg .pred is_odd;");
  asm volatile("setp.ne.u32 is_odd, %0, 0;" ::"r"(n & 1));
  asm volatile("selp.u32 %0, 11, 22, is_odd;" : "=r"(chosen));
  asm volatile("}");
  row.put(chosen);

  u32 limbs[3] = {0xfffffff0 + n % 16, n & 16 ? full_mask : 7, n & 32 ? full_mask : 0};
  limbs[0] = start_sum(limbs[0], 8);
#pragma unroll
  for (int i = 1; i < 3; i++) limbs[i] = continue_sum(limbs[i], 0);
  row.put(last_carry());
  row.put(u64(limbs[2]) << 32 | limbs[1]);
}

// ---- Special registers

#define PUT_REGISTER(name) PUT("mov.u32 %0, %%" #name ";", )

__global__ void special_registers(u64 *out) {
  if (blockIdx.x != 1 || blockIdx.y != 2 || blockIdx.z != 0) return;
  Row row(out);
  // clang-format off
  PUT_REGISTER(tid.x); PUT_REGISTER(tid.y); PUT_REGISTER(tid.z);
  PUT_REGISTER(ntid.x); PUT_REGISTER(ntid.y); PUT_REGISTER(ntid.z);
  PUT_REGISTER(ctaid.x); PUT_REGISTER(ctaid.y); PUT_REGISTER(ctaid.z);
  PUT_REGISTER(nctaid.x); PUT_REGISTER(nctaid.y); PUT_REGISTER(nctaid.z);
  PUT_REGISTER(laneid); PUT_REGISTER(lanemask_eq); PUT_REGISTER(lanemask_lt); PUT_REGISTER(lanemask_le);
  PUT_REGISTER(lanemask_gt); PUT_REGISTER(lanemask_ge); PUT_REGISTER(dynamic_smem_size);
  // clang-format on
  PUT(".reg .u32 a, b; mov.u32 a, %%smid; mov.u32 b, %%nsmid; set.lt.u32.u32 %0, a, b;", );
  PUT(".reg .u32 a, b; mov.u32 a, %%warpid; mov.u32 b, %%nwarpid; set.lt.u32.u32 %0, a, b;", );
  PUT(".reg .u64 a, b; mov.u64 a, %%clock64; nanosleep.u32 2000; mov.u64 b, %%clock64; set.lt.u32.u64 %0, a, b;", );
  PUT(".reg .u64 a, b; mov.u64 a, %%globaltimer; mov.u64 b, %%globaltimer; set.le.u32.u64 %0, a, b;", );
}

// ---- The warp and the block

#define PUT_SHUFFLE(mode, operand, control)                                                                    \
  PUT(".reg .pred p; shfl.sync." mode ".b32 %0|p, %1, %2, %3, -1; @p or.b32 %0, %0, 256;", "r"(row.rank % 32), \
      "r"(operand), "r"(control))

__global__ void shuffles(u64 *out, u32 operand, u32 control) {
  Row row(out);
  PUT_SHUFFLE("idx", operand + row.rank, control);
  PUT_SHUFFLE("up", operand, control);
  PUT_SHUFFLE("down", operand, control);
  PUT_SHUFFLE("bfly", operand, control);
  PUT_SHUFFLE("up", 3, 0x1800);
  PUT_SHUFFLE("down", 2, row.rank % 32 | 3);
}

#define PUT_VOTE(text, vote) PUT(".reg .pred p, q; setp.ne.u32 p, %1, 0;" text, "r"(u32(vote)))
#define PUT_TRUTH(text, vote) PUT_VOTE(text "selp.u32 %0, 1, 0, q;", vote)

__global__ void votes(u64 *out) {
  Row row(out);
  const u32 n = row.rank;
  PUT_VOTE("vote.sync.ballot.b32 %0, !p, 0xffffffff;", n % 4);
  PUT_TRUTH("vote.sync.all.pred q, p, -1;", n != 40);
  PUT_TRUTH("vote.any.sync.pred q, p, -1;", n == 40);
  PUT_TRUTH("vote.sync.uni.pred q, p, -1;", n > 40);
  PUT("match.any.sync.b64 %0, %1, -1;", "l"(u64(n / 8) << 32));
  PUT(".reg .pred p; match.all.sync.b32 %0|p, %1, -1; @!p add.u32 %0, %0, 5;", "r"(n / 40));
  PUT("redux.sync.add.u32 %0, %1, -1;", "r"(n));
  PUT("redux.sync.min.s32 %0, %1, -1;", "r"(n - 9));
  PUT("redux.sync.max.u32 %0, %1, -1;", "r"(n - 9));
  PUT("redux.sync.xor.b32 %0, %1, %2;", "r"(1 << n % 32), "r"(n & 16 ? 0xffff0000 : 0xffff));
  PUT(".reg .pred p; elect.sync _|p, -1; vote.sync.ballot.b32 %0, p, -1; popc.b32 %0, %0;", );
  PUT("bar.warp.sync -1; activemask.b32 %0;", );
  PUT_VOTE("bar.red.popc.u32 %0, 0, p;", n % 4);
  PUT_TRUTH("barrier.red.and.aligned.pred q, 0, p;", n != 40);
  PUT_TRUTH("bar.red.or.pred q, 0, !p;", n != 40);
}

__global__ void barriers(u64 *__restrict__ out) {
  __shared__ u32 slots[THREADS];
  Row row(out);
  slots[row.rank] = row.rank;
  asm volatile("bar.sync 0;" ::: "memory");
  const u32 first = slots[THREADS - 1 - row.rank];
  asm volatile("barrier.sync 1;" ::: "memory");
  slots[row.rank] = first + 100;
  __barrier_sync(0);
  row.put(slots[row.rank ^ 33]);
  if (row.rank % 3 == 0) asm volatile("exit;");
  row.put(__syncthreads_count(1));
}

// ---- Memory

__device__ u32 shared_address(const void *pointer) { return u32(__cvta_generic_to_shared(pointer)); }

__global__ void loads_and_stores(u64 *out, uint4 *global) {
  __shared__ uint4 shared[THREADS];
  Row row(out);
  const u32 n = row.rank, own = shared_address(&shared[n]);
  asm volatile("st.global.wt.v4.u32 [%0], {%1, 0x8081, 3, %1};" ::"l"(&global[n]), "r"(n) : "memory");
  PUT("ld.global.ca.s8 %0, [%1+4];", "l"(&global[n]));
  PUT("ld.global.L1::evict_last.L2::128B.u16 %0, [%1+-12];", "l"(&global[n + 1]));
  PUT(".reg .u16 a, b; ld.relaxed.gpu.v2.u16 {a, b}, [%1 + %2]; mov.b32 %0, {b, a};", "l"(&global[n]), "n"(4));
  PUT(".reg .u64 a, b; ld.acquire.gpu.global.v2.u64 {a, b}, [%1]; mov.b64 {_, %0}, b;", "l"(&global[n]));
  PUT(".reg .u64 a; cvta.to.global.u64 a, %1; prefetch.global.L2 [a]; ld.volatile.global.v4.u32 {_, _, %0, _}, [a];",
      "l"(&global[n]));
  PUT(".reg .b64 policy; createpolicy.fractional.L2::evict_first.b64 policy, 1.0;"
      "st.release.sys.u8 [%1+9], 1; fence.acq_rel.gpu; ld.global.L2::cache_hint.u32 %0, [%1+8], policy;",
      "l"(&global[n]));
  PUT(".reg .b128 whole; mov.b128 whole, {%2, 77}; st.relaxed.gpu.b128 [%1], whole; membar.gl;"
      "ld.cg.u32 %0, [%1+8];",
      "l"(&global[n]), "l"(u64(n)));

  asm volatile("st.shared.v2.f32 [%0+8], {%1, 2.0};" ::"r"(own), "f"(float(n)) : "memory");
  __syncthreads();
  row.put(shared[n ^ 1].z);
  PUT("ld.shared::cta.b32 %0, [%1+12];", "r"(own));
  PUT(".reg .u64 a; cvta.to.shared.u64 a, %1; cvta.shared.u64 a, a; ld.b32 %0, [a+8];", "l"(&shared[n ^ 2]));
  __syncthreads();

  PUT("cp.async.cg.shared.global [%1], [%2], 16; cp.async.commit_group; cp.async.wait_group 0; ld.shared.u32 %0, "
      "[%1+8];",
      "r"(own), "l"(&global[n]));
  PUT("cp.async.ca.shared.global [%1], [%2], 16, %3; cp.async.wait_all; ld.shared.u32 %0, [%1+8];", "r"(own),
      "l"(&global[n]), "r"(n % 17));
  PUT(".reg .pred p; setp.ne.u32 p, %3, 0; cp.async.ca.shared.global [%1], [%2], 4, p; cp.async.wait_all;"
      "ld.shared.u32 %0, [%1];",
      "r"(own), "l"(&global[n]), "r"(n & 1));
}

__constant__ u32 constants[4];

// A bit for each space, from PTX in the low half and from CUDA's functions in the high one.
__device__ __noinline__ u32 spaces_of(const void *pointer) {
  u32 bits;
  asm("{ .reg .pred p; mov.u32 %0, 0; isspacep.global p, %1; @p or.b32 %0, %0, 1; isspacep.shared p, %1;"
      "@p or.b32 %0, %0, 2; isspacep.local p, %1; @p or.b32 %0, %0, 4; isspacep.const p, %1; @p or.b32 %0, %0, 8; }"
      : "=r"(bits)
      : "l"(pointer));
  return bits | __isGlobal(pointer) << 4 | __isShared(pointer) << 5 | __isLocal(pointer) << 6 |
         __isConstant(pointer) << 7;
}

__global__ void spaces(u64 *out) {
  __shared__ u32 shared[4];
  Row row(out);
  u32 local[4] = {5, 6, 7, row.rank};
  const void *const pointers[] = {out, shared + 3, local + 3, constants + 3};
  row.put(spaces_of(pointers[row.rank % 4]));
  row.put(__isGlobal(out) + 2 * __isLocal(local) + 4 * __isLocal(out));
  PUT("ld.local.u32 %0, [%1+12];", "l"(__cvta_generic_to_local(local)));
  row.put(__cvta_constant_to_generic(__cvta_generic_to_constant(constants)) == constants);
}

// Word w of `totals` is the result of the w-th instruction, which every thread of the grid runs once.
__global__ void atomics(u64 *totals) {
  __shared__ u32 count;
  const u32 n = blockIdx.x * blockDim.x + threadIdx.x;
  u64 *next = totals;
#define UPDATE(text, ...) \
  asm volatile("{ .reg .b32 t; .reg .b64 w; .reg .pred p;" text "}" ::"l"(next++), __VA_ARGS__ : "memory")
  UPDATE("red.global.add.u64 [%0], %1;", "l"(u64(n) << 24));
  UPDATE("atom.add.relaxed.gpu.f32 t, [%0], %1;", "f"(0.5f));
  UPDATE("red.release.sys.add.f64 [%0], %1;", "d"(0.25));
  UPDATE("atom.min.s32 t, [%0], %1;", "r"(-int(n)));
  UPDATE("atom.acq_rel.gpu.max.u64 w, [%0], %1;", "l"(-u64(n)));
  UPDATE("atom.global.inc.u32 t, [%0], %1;", "n"(99));
  UPDATE("red.dec.u32 [%0], %1;", "n"(99));
  UPDATE("atom.or.b64 _, [%0], %1;", "l"(1ULL << n % 50));
  UPDATE("red.xor.b32 [%0], %1;", "r"(n + 1));
  UPDATE("atom.exch.b32 t, [%0], %1; red.add.u32 [%0+4], t;", "n"(7));
  UPDATE(
      ".reg .b32 old, new; mov.b32 t, 0; retry: mov.b32 old, t; add.u32 new, old, %1; atom.cas.b32 t, [%0], old, new;"
      "setp.ne.u32 p, t, old; @p bra retry;",
      "n"(3));
  UPDATE("red.add.noftz.f16x2 [%0], %1;", "r"(0x3c003800));
  UPDATE("red.global.add.v2.f32 [%0], {%1, %2};", "f"(1.0f), "f"(2.0f));

  if (threadIdx.x == 0) count = 0;
  __syncthreads();
  UPDATE("atom.shared.add.u32 t, [%1], 1; red.add.u32 [%0], t;", "r"(shared_address(&count)));
  UPDATE(
      ".reg .b128 old, new, found; .reg .b64 low, high; mov.b64 low, 0; mov.b64 high, 0;"
      "retry: mov.b128 old, {low, high}; add.u64 w, low, 1; add.u64 high, high, %1; mov.b128 new, {w, high};"
      "atom.cas.b128 found, [%0], old, new; mov.b128 {low, high}, found; add.u64 w, w, -1; setp.ne.u64 p, low, w;"
      "@p bra retry;",
      "n"(2));
}

// Each thread waits for the one after it, which on the CPU has not yet started.
__global__ void waits(u64 *out, u32 *flags) {
  __shared__ u64 barrier;
  __shared__ u32 slots[THREADS];
  Row row(out);
  const u32 n = row.rank, address = shared_address(&barrier);
  u32 acquired = 0, polled = 0;
  // NOLINTNEXTLINE(bugprone-infinite-loop): the asm sets it
  while (n + 1 < THREADS && !acquired) {
    asm volatile("ld.acquire.gpu.u32 %0, [%1];" : "=r"(acquired) : "l"(&flags[n + 1]) : "memory");
  }
  asm volatile("st.release.gpu.u32 [%0], %1;" ::"l"(&flags[n]), "r"(acquired + 1) : "memory");
  row.put(acquired);
  // NOLINTNEXTLINE(bugprone-infinite-loop): the asm sets it
  while (n + 1 < THREADS && !polled)
    asm volatile("ld.global.cv.u32 %0, [%1];" : "=r"(polled) : "l"(&flags[THREADS + n + 1]));
  asm volatile("st.volatile.global.u32 [%0], %1;" ::"l"(&flags[THREADS + n]), "r"(polled + 2));
  row.put(polled);

  if (n == 0) asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(address), "n"(int(THREADS)) : "memory");
  __syncthreads();
  slots[n] = n;
  PUT(".reg .b64 state; .reg .pred p; mbarrier.arrive.shared.b64 state, [%1];"
      "wait: mbarrier.test_wait.shared.b64 p, [%1], state; @!p bra wait; ld.shared.u32 %0, [%2];",
      "r"(address), "r"(shared_address(&slots[THREADS - 1 - n])));
  if (n % 2) {
    asm volatile("mbarrier.arrive_drop.shared.b64 _, [%0];" ::"r"(address) : "memory");
    return;
  }
  for (u32 phase = 1; phase < 3; phase++) {
    PUT(".reg .pred p; mbarrier.arrive.shared.b64 _, [%1];"
        "wait: mbarrier.try_wait.parity.shared.b64 p, [%1], %2; @!p bra wait; mov.u32 %0, 1;",
        "r"(address), "r"(phase % 2));
  }
}

__global__ void traps(u64 *out) {
  asm volatile("{ .reg .pred p; setp.eq.u32 p, %0, 5; @p trap; }" ::"r"(threadIdx.x));
  out[threadIdx.x] = 1;
}

#endif
