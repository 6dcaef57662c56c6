/* What tracing adds to the launch of an empty kernel, off and on. The peer is the same launch built without the hook.
 */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/common/bench.h"
#include "bench/trace/paths.h"
#include "core/runtime/device.h"

enum { LAUNCHES = 256, ROUNDS = 1001, TRACED_ROUNDS = 101 };
static const bench_target OFF_TARGET = {1.01, 1.01};
static const double NANO = 1e-9;

typedef struct {
  tenon_device *device;
  tenon_module *module;
  tenon_kernel *kernel;
} rig;

static rig load_on(tenon_device *device) {
  tenon_module *module = bench_module(device, "tools/bench/tenon_bench.cu", NULL);
  return (rig){device, module, bench_kernel(module, "nothing")};
}

static void unload(const rig *on) {
  tenon_module_destroy(on->module);
  tenon_device_close(on->device);
}

static double time_launches(const rig *on, launch_path *launch) {
  tenon_stream *stream = tenon_device_stream(on->device);
  const tenon_shape shape = tenon_blocks(1, 1);
  const double start = tn_now_seconds();
  for (int i = 0; i < LAUNCHES; i++) bench_check(launch(stream, on->kernel, shape, TENON_NO_ARGS));
  bench_check(tenon_sync(stream));
  return (tn_now_seconds() - start) / LAUNCHES;
}

/* The context is a pair of rigs. */
static double hooked(void *pair) { return time_launches((rig *)pair, launch_hooked); }
static double unhooked(void *pair) { return time_launches((rig *)pair + 1, launch_unhooked); }

static tenon_status launch_nothing(void *stream, void *kernel, const tenon_shape *shape, void **values) {
  (void)stream, (void)kernel, (void)shape, (void)values;
  return TENON_OK;
}

/* A backend's noise is far larger than the hook, so the hook is also timed over a backend that does nothing. */
static double hook_seconds(rig off) {
  const tenon_backend *real = off.device->ops;
  tenon_backend idle = *real;
  idle.launch = launch_nothing;
  off.device->ops = &idle;
  const bench_times times = bench_compare(hooked, unhooked, (rig[]){off, off}, ROUNDS);
  off.device->ops = real;
  return times.tenon_seconds - times.peer_seconds;
}

static void measure_on(const char *backend, const char *path, rig off) {
  char *spec = tn_format("%s trace=%s", backend, path);
  tenon_device *device = NULL;
  bench_check(tenon_device_open(spec, &device));
  const rig on = load_on(device);
  const bench_times times = bench_compare(hooked, unhooked, (rig[]){on, off}, TRACED_ROUNDS);
  printf("a timeline takes a launch from %.0f to %.0f ns\n", times.peer_seconds / NANO, times.tenon_seconds / NANO);
  unload(&on);
  free(spec);
}

static void measure(const char *backend, const char *path) {
  const rig off = load_on(bench_open(backend, "Tracing"));
  const bench_times times = bench_compare(hooked, unhooked, (rig[]){off, off}, ROUNDS);
  bench_print_time("launch, tracing off", times, OFF_TARGET);
  const double seconds = hook_seconds(off);
  printf("the hook alone takes %.2f ns, %.3f%% of a launch\n", seconds / NANO, 100 * seconds / times.peer_seconds);
  measure_on(backend, path, off);
  unload(&off);
}

static char path[] = "/tmp/tenon-trace-XXXXXX";
static void remove_trace(void) { unlink(path); }

int main(void) {
  const int descriptor = mkstemp(path);
  if (descriptor < 0 || atexit(remove_trace) != 0) bench_die("cannot make %s", path);
  close(descriptor);
  setenv("TENON_PLUGIN_PATH", BENCH_PLUGIN_DIR, 1); /* there is no libtenon here to find them beside */
  unsetenv("TENON_TRACE");
  measure("cpu", path);
  measure("cuda", path);
  return EXIT_SUCCESS;
}
