// Built-in indices, barriers, fences and address spaces.

extern "C" {
__attribute__((const)) size_t __ockl_get_local_size(unsigned axis);
__attribute__((const)) size_t __ockl_get_num_groups(unsigned axis);
int __ockl_wgred_add_i32(int value);
int __ockl_grid_is_valid();
void __ockl_grid_sync();
}

// Reading a member calls a function, so that the objects need no storage.
#define __TENON_INDEX(name, of_x, of_y, of_z)                             \
  struct __tenon_##name {                                                 \
    __declspec(property(get = __x)) unsigned x;                           \
    __declspec(property(get = __y)) unsigned y;                           \
    __declspec(property(get = __z)) unsigned z;                           \
    static TENON_INLINE unsigned __x() { return of_x; }                   \
    static TENON_INLINE unsigned __y() { return of_y; }                   \
    static TENON_INLINE unsigned __z() { return of_z; }                   \
    TENON_INLINE operator uint3() const { return {__x(), __y(), __z()}; } \
    TENON_INLINE operator dim3() const { return {__x(), __y(), __z()}; }  \
  };                                                                      \
  static constexpr __device__ __tenon_##name name = {};

__TENON_INDEX(threadIdx, __builtin_amdgcn_workitem_id_x(), __builtin_amdgcn_workitem_id_y(),
              __builtin_amdgcn_workitem_id_z())
__TENON_INDEX(blockIdx, __builtin_amdgcn_workgroup_id_x(), __builtin_amdgcn_workgroup_id_y(),
              __builtin_amdgcn_workgroup_id_z())
__TENON_INDEX(blockDim, __ockl_get_local_size(0), __ockl_get_local_size(1), __ockl_get_local_size(2))
__TENON_INDEX(gridDim, __ockl_get_num_groups(0), __ockl_get_num_groups(1), __ockl_get_num_groups(2))
#undef __TENON_INDEX

constexpr int warpSize = 32;

TENON_INLINE void __threadfence_block() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup"); }
TENON_INLINE void __threadfence() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent"); }
TENON_INLINE void __threadfence_system() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, ""); }

TENON_INLINE void __syncthreads() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// The library's reduction has no barrier where a block is one wave.
inline int __syncthreads_count(int predicate) {
  __syncthreads();
  return __ockl_wgred_add_i32(predicate != 0);
}
inline int __syncthreads_and(int predicate) { return __syncthreads_count(!predicate) == 0; }
inline int __syncthreads_or(int predicate) { return __syncthreads_count(predicate) != 0; }

inline bool __tenon_grid_is_cooperative() { return __ockl_grid_is_valid(); }
inline void __tenon_grid_sync() {
  if (!__tenon_grid_is_cooperative()) __builtin_trap();
  __ockl_grid_sync();
}

// The hardware switches between waves, so a thread that polls has nothing to hand over.
constexpr unsigned __tenon_polls_per_yield = 1;
TENON_INLINE void __tenon_wait_if_spinning(unsigned) { __builtin_amdgcn_s_sleep(1); }
TENON_INLINE void __tenon_poll(bool) {}

using __tenon_shared_pointer = __attribute__((address_space(3))) char *;
using __tenon_flat_pointer = const __attribute__((address_space(0))) void *;
inline unsigned __isShared(const void *pointer) { return __builtin_amdgcn_is_shared((__tenon_flat_pointer)pointer); }
inline unsigned __isLocal(const void *pointer) { return __builtin_amdgcn_is_private((__tenon_flat_pointer)pointer); }
inline unsigned __isGlobal(const void *pointer) { return !__isShared(pointer) && !__isLocal(pointer); }
inline size_t __cvta_generic_to_shared(const void *pointer) { return (size_t)(__tenon_shared_pointer)pointer; }
inline void *__cvta_shared_to_generic(size_t offset) { return (void *)(__tenon_shared_pointer)(unsigned)offset; }
inline size_t __cvta_generic_to_global(const void *pointer) { return (size_t)pointer; }
inline void *__cvta_global_to_generic(size_t address) { return (void *)address; }
