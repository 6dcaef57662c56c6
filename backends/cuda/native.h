/* The entries that take the application's own streams, events and compiled images. */
#ifndef TN_BACKENDS_CUDA_NATIVE_H
#define TN_BACKENDS_CUDA_NATIVE_H

#include <pthread.h>

#include "backends/cuda/internal.h"
#include "backends/gpu/context_guard.h"

/* Binds calls of the started driver that only some programs need. Returns the first name that it lacks, or NULL. */
const char *tn_cuda_bind_calls(const tn_symbol *symbols, void *calls);

/* Such calls, bound at their first use by `bind`, which sets `missing`. */
typedef struct {
  const tn_symbol *symbols;
  void (*bind)(void);
  pthread_once_t once;
  const char *missing;
} tn_cuda_late_calls;

/* They may be made between these two, unless the guard has an error. `call` is the offset of the one that was. */
tn_gpu_context_guard tn_cuda_enter(tn_cuda_late_calls *late, const tn_gpu_device *device);
tenon_status tn_cuda_leave(const tn_cuda_late_calls *late, const tn_gpu_context_guard *guard, size_t call, int error);

/* Defines a file's table of them, `own`, and its `late`. The second makes one of those calls, and leaves. */
#define TN_CUDA_DEFINE_LATE_CALLS(type, symbols)                                     \
  static type own;                                                                   \
  static void bind_calls(void);                                                      \
  static tn_cuda_late_calls late = {symbols, bind_calls, .once = PTHREAD_ONCE_INIT}; \
  static void bind_calls(void) { late.missing = tn_cuda_bind_calls(symbols, &own); }
#define TN_CUDA_CALL_AND_LEAVE(guard, name, ...) \
  tn_cuda_leave(&late, guard, offsetof(__typeof__(own), name), (guard)->error ? 0 : (int)own.name(__VA_ARGS__))

tenon_status tn_cuda_stream_wrap(void *device, void *handle, void **stream);
tenon_status tn_cuda_image_load(void *device, const void *image, size_t bytes, tenon_product *product, void **module);

#endif
