// The device's heap. The compiler has declared the host's operators already, so these are for the device alone.

typedef __SIZE_TYPE__ size_t;

extern "C" {
__device__ unsigned long long __ockl_dm_alloc(unsigned long long bytes);
__device__ void __ockl_dm_dealloc(unsigned long long address);
__device__ inline void *malloc(size_t bytes) { return (void *)__ockl_dm_alloc(bytes); }
__device__ inline void free(void *pointer) { __ockl_dm_dealloc((unsigned long long)pointer); }
__device__ __attribute__((weak)) void __cxa_pure_virtual() { __builtin_trap(); }
__device__ __attribute__((weak)) void __cxa_deleted_virtual() { __builtin_trap(); }
}

__device__ inline void *operator new(size_t bytes) { return malloc(bytes); }
__device__ inline void *operator new[](size_t bytes) { return malloc(bytes); }
__device__ inline void operator delete(void *pointer) noexcept { free(pointer); }
__device__ inline void operator delete[](void *pointer) noexcept { free(pointer); }
__device__ inline void operator delete(void *pointer, size_t) noexcept { free(pointer); }
__device__ inline void operator delete[](void *pointer, size_t) noexcept { free(pointer); }
__device__ inline void *operator new(size_t, void *place) noexcept { return place; }
__device__ inline void *operator new[](size_t, void *place) noexcept { return place; }
