/* Turns a driver's errors into Tenon's, and makes and destroys the objects that wrap its handles. */
#include <stdlib.h>

#include "backends/gpu/visit.h"

tenon_status tn_gpu_fail(const tn_gpu_driver *driver, const char *name, int error) {
  const char *error_name = NULL;
  const char *text = NULL;
  const char *advice = NULL;
  if (driver->calls.error_name(error, &error_name) != 0 || !error_name) error_name = "an unnamed error";
  if (driver->calls.error_text(error, &text) != 0 || !text) text = "no description";
  tenon_status status = driver->classify(error, &advice);
  return driver->services->fail(status, "the %s driver's %s gave %s (%d: %s)%s%s", driver->name, name, error_name,
                                error, text, advice ? "; " : "", advice ? advice : "");
}

tenon_status tn_gpu_fail_inherited(const tn_gpu_driver *driver) {
  return driver->services->fail(TENON_ERR_UNSUPPORTED,
                                "this process is a child of fork, and cannot use the %s driver that its parent had "
                                "started; fork before opening a device, or exec after it",
                                driver->name);
}

tenon_status tn_gpu_out_of_memory(const tn_gpu_driver *driver) {
  return driver->services->fail(TENON_ERR_NO_MEMORY, "the host is out of memory");
}

tenon_status tn_gpu_report(const tn_gpu_visit *visit) {
  if (visit->error == TN_GPU_INHERITED) return tn_gpu_fail_inherited(visit->driver);
  const char *name = tn_symbols_name(visit->driver->symbols, visit->call);
  return tn_gpu_fail(visit->driver, name ? name : "call", visit->error);
}

tn_gpu_object *tn_gpu_object_new(const tn_gpu_device *device) {
  tn_gpu_object *object = calloc(1, sizeof *object);
  if (object) object->device = device;
  return object;
}

tenon_status tn_gpu_leave_with(const tn_gpu_visit *visit, tn_gpu_object *object, void **object_out) {
  if (visit->error) {
    free(object);
  } else {
    *object_out = object;
  }
  return tn_gpu_leave(visit);
}

void tn_gpu_object_destroy(tn_gpu_object *object, int (*release)(void *native)) {
  tn_gpu_visit visit = tn_gpu_enter(object->device);
  if (visit.error != TN_GPU_INHERITED) release(object->native);
  tn_gpu_leave_quietly(&visit);
  free(object);
}
