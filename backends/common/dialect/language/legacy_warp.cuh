// The warp functions without _sync, which act on the lanes that are active. Before sm_70, NVRTC has them built in.
//
// They have CUDA's parameters and then an empty pack, so they lose to a function or template that a source defines with
// those. With other parameters, a call can be ambiguous, unless __TENON_WITHOUT_ and the name is defined.
#if !defined(TENON_BACKEND_CUDA) || __CUDA_ARCH__ >= 700

#ifdef TENON_BACKEND_CUDA
#define __TENON_CALLER
#define __TENON_ACTIVE __activemask()
#else
// The CPU lets the lanes at the earliest line go first, so that they catch up with the others.
#define __TENON_CALLER int __line = __builtin_LINE(),
#define __TENON_ACTIVE __activemask(__line)
#endif

#define __TENON_SHUFFLE_ACTIVE(name, Operand)                                                                    \
  template <class _T, class... _None>                                                                            \
  __device__ __forceinline__ auto name(_T __value, Operand __operand, int __width = 32, __TENON_CALLER _None...) \
      ->decltype(name##_sync(0U, __value, __operand)) {                                                          \
    return name##_sync(__TENON_ACTIVE, __value, __operand, __width);                                             \
  }
#define __TENON_VOTE_ACTIVE(Result, name)                                       \
  template <class... _None>                                                     \
  __device__ __forceinline__ Result name(int __vote, __TENON_CALLER _None...) { \
    return name##_sync(__TENON_ACTIVE, __vote);                                 \
  }

#if !defined(__shfl) && !defined(__TENON_WITHOUT___shfl)
__TENON_SHUFFLE_ACTIVE(__shfl, int)
#endif
#if !defined(__shfl_up) && !defined(__TENON_WITHOUT___shfl_up)
__TENON_SHUFFLE_ACTIVE(__shfl_up, unsigned)
#endif
#if !defined(__shfl_down) && !defined(__TENON_WITHOUT___shfl_down)
__TENON_SHUFFLE_ACTIVE(__shfl_down, unsigned)
#endif
#if !defined(__shfl_xor) && !defined(__TENON_WITHOUT___shfl_xor)
__TENON_SHUFFLE_ACTIVE(__shfl_xor, int)
#endif

// NVRTC declares the votes, as instructions that its assembler refuses. So there they are renamed.
#ifndef __ballot
#ifdef TENON_BACKEND_CUDA
#define __ballot __tenon_ballot
#endif
__TENON_VOTE_ACTIVE(unsigned, __ballot)
#endif
#ifndef __any
#ifdef TENON_BACKEND_CUDA
#define __any __tenon_any
#endif
__TENON_VOTE_ACTIVE(int, __any)
#endif
#ifndef __all
#ifdef TENON_BACKEND_CUDA
#define __all __tenon_all
#endif
__TENON_VOTE_ACTIVE(int, __all)
#endif

#undef __TENON_VOTE_ACTIVE
#undef __TENON_SHUFFLE_ACTIVE
#undef __TENON_ACTIVE
#undef __TENON_CALLER
#endif
