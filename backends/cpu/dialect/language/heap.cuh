// The heap. Clang declares `operator new` for the host by itself, so these come before the pragmas of main.cuh.

#define __TENON_HEAP __attribute__((device))
extern "C" {
__TENON_HEAP __TENON_LIBC void *__tenon_malloc(__SIZE_TYPE__ bytes) __asm__("malloc");
__TENON_HEAP __TENON_LIBC void *__tenon_aligned_alloc(__SIZE_TYPE__, __SIZE_TYPE__) __asm__("aligned_alloc");
__TENON_HEAP __TENON_LIBC void __tenon_free(void *pointer) __asm__("free");
}

__TENON_HEAP inline void *__nv_aligned_device_malloc(__SIZE_TYPE__ bytes, __SIZE_TYPE__ alignment) {
  return __tenon_aligned_alloc(alignment, (bytes + alignment - 1) & ~(alignment - 1));
}

#define __TENON_HEAP_OPERATOR __TENON_HEAP __attribute__((always_inline)) inline
__TENON_HEAP_OPERATOR void *operator new(__SIZE_TYPE__ bytes) { return __tenon_malloc(bytes); }
__TENON_HEAP_OPERATOR void *operator new[](__SIZE_TYPE__ bytes) { return __tenon_malloc(bytes); }
__TENON_HEAP_OPERATOR void operator delete(void *pointer) noexcept { __tenon_free(pointer); }
__TENON_HEAP_OPERATOR void operator delete[](void *pointer) noexcept { __tenon_free(pointer); }
__TENON_HEAP_OPERATOR void *operator new(__SIZE_TYPE__, void *place) noexcept { return place; }
__TENON_HEAP_OPERATOR void *operator new[](__SIZE_TYPE__, void *place) noexcept { return place; }
