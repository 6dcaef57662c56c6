/* Puts the fake driver, or the real one, under the CUDA plugin, and makes driver calls as an application would. */
#ifndef TN_T_CUDA_DRIVER_H
#define TN_T_CUDA_DRIVER_H

#include "t/cuda/fake/control.h"
#include "t/harness/fixture.h"

/* Loads the fake for the rest of the process, before the plugin opens a driver, and resets its knobs. */
fake_control *use_fake(void);

/* Opens "cuda" for the case, or skips it with the reason. */
tenon_device *use_gpu(void);

/* Fails unless the fake saw no breach of the protocol, and holds no object and no context. */
void expect_fake_is_clean(const fake_control *fake);

/* A call of whichever driver is loaded: DRIVER(cuMemAlloc)(&pointer, bytes). */
#define DRIVER(call) ((__typeof__(&(call)))driver_function(DRIVER_NAME_(call)))
#define DRIVER_NAME_(call) #call
typedef void any_function(void);
any_function *driver_function(const char *name);

CUcontext current_context(void);

/* For the case. */
tenon_module *load_module(tenon_device *device, const char *relative, const char *const *options);

/* Whether a library with `part` in its path is mapped into the process. */
bool is_mapped(const char *part);

#endif
