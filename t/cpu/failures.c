/* Fails each thread that the CPU backend starts, in turn: the call says so, and works when it is made again. */
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "t/harness/fixture.h"

static atomic_int starts_until_failure;

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *), void *argument) {
  if (starts_until_failure > 0 && --starts_until_failure == 0) return EAGAIN;
  __typeof__(&pthread_create) real = NULL;
  void *address = dlsym(RTLD_NEXT, "pthread_create");
  memcpy(&real, &address, sizeof real);
  return real(thread, attributes, start, argument);
}

/* The launch needs the stream's own thread, and a helper for each further block. */
static void fail_each_start(uint64_t flags) {
  enum { BLOCKS = 3 };
  tenon_shape shape = tenon_blocks(BLOCKS, 1);
  shape.flags = flags;
  for (int failing = 1; failing <= BLOCKS; failing++) {
    tenon_device *device = tap_open("cpu threads=3");
    tenon_stream *stream = tenon_device_stream(device);
    tenon_module *module = NULL;
    EXPECT_OK(tenon_module_load(device, tap_source_path("t/cpu/executor.cu"), NULL, &module));
    tap_defer(tap_destroy_module, module);

    starts_until_failure = failing;
    EXPECT_STATUS(tenon_launch(stream, tap_kernel(module, "nothing"), shape, TENON_NO_ARGS), TENON_ERR_NO_MEMORY);
    EXPECT_MESSAGE("cannot start a thread");
    EXPECT_OK(tenon_launch(stream, tap_kernel(module, "nothing"), shape, TENON_NO_ARGS));
    EXPECT_OK(tenon_sync(stream));
  }
}

static void a_launch_survives_a_thread_that_cannot_start(void) { fail_each_start(0); }
static void a_cooperative_launch_survives_a_thread_that_cannot_start(void) { fail_each_start(TENON_COOPERATIVE); }

TAP_MAIN(TAP_CASE(a_launch_survives_a_thread_that_cannot_start),
         TAP_CASE(a_cooperative_launch_survives_a_thread_that_cannot_start))
