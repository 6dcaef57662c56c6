/* A visit makes a device's context current, makes driver calls until one fails, and restores the caller's context.
 *
 *   tn_gpu_visit visit = tn_gpu_enter(device);
 *   TN_GPU_CALL(&visit, stream_sync, stream);
 *   return tn_gpu_leave(&visit);
 */
#ifndef TN_BACKENDS_GPU_VISIT_H
#define TN_BACKENDS_GPU_VISIT_H

#include "backends/gpu/driver.h"

enum { TN_GPU_INHERITED = -1 }; /* an error that no driver has */

typedef struct {
  const tn_gpu_driver *driver;
  void *callers_context;
  bool switched;
  int error;   /* the first */
  size_t call; /* the offset, in tn_gpu_calls, of the latest call made */
} tn_gpu_visit;

/* Makes the call, unless an earlier one failed. */
#define TN_GPU_CALL(visit, name, ...) \
  ((visit)->error ? (void)0           \
                  : tn_gpu_note(visit, offsetof(tn_gpu_calls, name), (visit)->driver->calls.name(__VA_ARGS__)))

/* Makes the call whatever came before, and ignores its error: a release must work after a fault, and at exit. */
#define TN_GPU_RELEASE(visit, name, handle) \
  ((visit)->error == TN_GPU_INHERITED ? (void)0 : (void)(visit)->driver->calls.name(handle))

static inline void tn_gpu_note(tn_gpu_visit *visit, size_t call, int error) {
  visit->call = call;
  visit->error = error;
}

/* For calls that need no context. */
static inline tn_gpu_visit tn_gpu_begin(const tn_gpu_driver *driver) {
  bool inherited = atomic_load_explicit(&driver->inherited, memory_order_relaxed);
  return (tn_gpu_visit){.driver = driver, .error = inherited ? TN_GPU_INHERITED : 0};
}

static inline tn_gpu_visit tn_gpu_enter(const tn_gpu_device *device) {
  tn_gpu_visit visit = tn_gpu_begin(device->driver);
  TN_GPU_CALL(&visit, context_get, &visit.callers_context);
  if (visit.callers_context == device->context) return visit;
  TN_GPU_CALL(&visit, context_set, device->context);
  visit.switched = !visit.error;
  return visit;
}

static inline void tn_gpu_leave_quietly(const tn_gpu_visit *visit) {
  if (visit->switched) TN_GPU_RELEASE(visit, context_set, visit->callers_context);
}

/* Whether this very call is the one that failed, and with this error. */
#define TN_GPU_FAILED_WITH(visit, name, wanted) \
  ((visit)->error == (wanted) && (visit)->call == offsetof(tn_gpu_calls, name))

tenon_status tn_gpu_report(const tn_gpu_visit *visit);

static inline tenon_status tn_gpu_leave(const tn_gpu_visit *visit) {
  tn_gpu_leave_quietly(visit);
  return visit->error ? tn_gpu_report(visit) : TENON_OK;
}

/* A new object whose native handle the visit goes on to make. NULL if memory ran out. */
tn_gpu_object *tn_gpu_object_new(const tn_gpu_device *device);

/* Leaves, and gives out the object if the visit went well; frees it if not. */
tenon_status tn_gpu_leave_with(const tn_gpu_visit *visit, tn_gpu_object *object, void **object_out);

/* Releases the native handle with `release`, and frees the object. */
void tn_gpu_object_destroy(tn_gpu_object *object, int (*release)(void *native));

#endif
