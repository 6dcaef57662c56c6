// All that warp.cuh needs of a wave, which is 32 or 64 lanes wide.

// The caller's lane. In a wave of 32 the second instruction adds nothing.
TENON_INLINE unsigned __tenon_wave_lane() { return __builtin_amdgcn_mbcnt_hi(~0U, __builtin_amdgcn_mbcnt_lo(~0U, 0)); }

// A bit for each lane that is here, and votes yes.
TENON_INLINE unsigned long long __tenon_wave_ballot(bool vote) {
#if defined(__GFX8__) || defined(__GFX9__)
  return __builtin_amdgcn_ballot_w64(vote);
#else
  return __builtin_amdgcn_ballot_w32(vote);
#endif
}

// The `word` of another lane; 0 if that lane is not here.
TENON_INLINE unsigned __tenon_wave_read(unsigned word, unsigned lane) {
  return __builtin_amdgcn_ds_bpermute(lane * sizeof word, word);
}

// The lanes run in step, so only the compiler and memory need holding to an order.
TENON_INLINE void __tenon_wave_sync() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}
