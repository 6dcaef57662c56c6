/* The work that `tenon bench` times. */
#include "tools/bench/trials.h"

#include <stdlib.h>
#include <string.h>

#include "support/embedded.h"
#include "support/sizes.h"

extern const tn_embedded tn_bench_kernels;

enum { BLOCK_THREADS = 256, WORD_BYTES = 16, MOST_HOST_BYTES = 256 << 20, SMALL_ALLOCATION_BYTES = 1 << 20 };

static const tenon_recipe AXPY = {.params = "float a, const float *x, float *y", .body = "y[i] += a * x[i];"};
static const tenon_recipe SUM = {
    .params = "const float *x", .body = "x[i]", .type = "float", .combine = "a + b", .neutral = "0"};

static tenon_range whole_array(const rig *bench) { return tenon_upto(bench->array_bytes / sizeof(float)); }

static tenon_status stream_words(rig *bench) {
  const size_t n = bench->array_bytes / WORD_BYTES;
  return tenon_launch(bench->stream, bench->stream_words, tenon_cover(n, BLOCK_THREADS),
                      TENON_ARGS(n, bench->x, bench->y));
}

static tenon_status fill_array(const rig *bench, float *array) {
  const float one = 1;
  return tenon_fill(bench->stream, array, &one, sizeof one, bench->array_bytes / sizeof one);
}

static tenon_status fill(rig *bench) { return fill_array(bench, bench->y); }
static tenon_status copy_within(rig *bench) {
  return tenon_copy(bench->stream, bench->y, bench->x, bench->array_bytes);
}
static tenon_status send_pinned(rig *bench) {
  return tenon_copy(bench->stream, bench->y, bench->pinned, bench->host_bytes);
}
static tenon_status fetch_pinned(rig *bench) {
  return tenon_copy(bench->stream, bench->pinned, bench->x, bench->host_bytes);
}
static tenon_status send_ordinary(rig *bench) {
  return tenon_copy(bench->stream, bench->y, bench->ordinary, bench->host_bytes);
}
static tenon_status fetch_ordinary(rig *bench) {
  return tenon_copy(bench->stream, bench->ordinary, bench->x, bench->host_bytes);
}

static tenon_status repeat_launch(rig *bench, bool syncs) {
  tenon_status status = TENON_OK;
  for (int i = 0; i < TRIAL_CALLS && status == TENON_OK; i++) {
    status = tenon_launch(bench->stream, bench->nothing, tenon_blocks(1, 1), TENON_NO_ARGS);
    if (syncs && status == TENON_OK) status = tenon_sync(bench->stream);
  }
  return status;
}

static tenon_status launch(rig *bench) { return repeat_launch(bench, false); }
static tenon_status launch_and_sync(rig *bench) { return repeat_launch(bench, true); }
static tenon_status launch_graph(rig *bench) { return tenon_graph_launch(bench->stream, bench->graph); }

static tenon_status alloc_and_free(rig *bench) {
  tenon_status status = TENON_OK;
  for (int i = 0; i < TRIAL_CALLS && status == TENON_OK; i++) {
    void *memory = NULL;
    status = tenon_alloc(bench->device, TENON_MEM_DEVICE, SMALL_ALLOCATION_BYTES, &memory);
    if (status == TENON_OK) status = tenon_free(memory);
  }
  return status;
}

static tenon_status axpy(rig *bench) {
  return tenon_elementwise_run(bench->stream, bench->axpy, whole_array(bench), TENON_ARGS(2, bench->x, bench->y));
}

static tenon_status sum(rig *bench) {
  return tenon_reduction_run(bench->stream, bench->sum, whole_array(bench), bench->y, sizeof(float),
                             TENON_ARGS(bench->x));
}

static tenon_status prefix_sum(rig *bench) {
  return tenon_scan_run(bench->stream, bench->prefix_sum, whole_array(bench), bench->y, sizeof(float),
                        TENON_ARGS(bench->x));
}

const trial TRIALS[TRIAL_COUNT] = {
    {"bandwidth", "memory bandwidth, by a kernel", stream_words, 2, 0},
    {"fill", "fill", fill, 1, 0},
    {"copy_device_to_device", "copy, device to device", copy_within, 2, 0},
    {"copy_pinned_to_device", "copy, pinned to device", send_pinned, 0, 1},
    {"copy_device_to_pinned", "copy, device to pinned", fetch_pinned, 0, 1},
    {"copy_host_to_device", "copy, ordinary to device", send_ordinary, 0, 1},
    {"copy_device_to_host", "copy, device to ordinary", fetch_ordinary, 0, 1},
    {"launch", "launch", launch, 0, 0},
    {"launch_and_sync", "launch and sync", launch_and_sync, 0, 0},
    {"launch_in_graph", "launch in a graph", launch_graph, 0, 0},
    {"alloc_and_free", "allocate and free 1 MiB", alloc_and_free, 0, 0},
    {"elementwise", "elementwise, y += a * x", axpy, 3, 0},
    {"reduction", "reduction, sum", sum, 1, 0},
    {"scan", "scan, sum", prefix_sum, 2, 0},
};

static tenon_status record_graph(rig *bench) {
  tenon_status status = tenon_graph_begin(bench->stream);
  if (status == TENON_OK) status = launch(bench);
  return status == TENON_OK ? tenon_graph_end(bench->stream, &bench->graph) : status;
}

tenon_status rig_open(const char *spec, rig *bench) {
  const tenon_source source = {.path = tn_bench_kernels.files[0].name, .text = tn_bench_kernels.files[0].text};
  tenon_status status = tenon_device_open(spec, &bench->device);
  bench->stream = tenon_device_stream(bench->device);
  if (status == TENON_OK) status = tenon_module_build(bench->device, &source, &bench->module);
  if (status == TENON_OK) status = tenon_module_kernel(bench->module, "nothing", &bench->nothing);
  if (status == TENON_OK) status = tenon_module_kernel(bench->module, "stream_words", &bench->stream_words);
  if (status == TENON_OK) status = tenon_elementwise_create(bench->device, &AXPY, &bench->axpy);
  if (status == TENON_OK) status = tenon_reduction_create(bench->device, &SUM, &bench->sum);
  if (status == TENON_OK) status = tenon_scan_create(bench->device, &SUM, TENON_INCLUSIVE, &bench->prefix_sum);
  return status == TENON_OK ? record_graph(bench) : status;
}

static void free_arrays(rig *bench) {
  (void)tenon_free(bench->x);
  (void)tenon_free(bench->y);
  (void)tenon_free(bench->pinned);
  free(bench->ordinary);
  bench->pinned = bench->ordinary = bench->x = bench->y = NULL;
}

/* Memory that was never written reads faster than any that a program would use. */
static tenon_status write_arrays(rig *bench) {
  memset(bench->pinned, 0, bench->host_bytes);
  tenon_status status = fill_array(bench, bench->x);
  if (status == TENON_OK) status = fill(bench);
  if (status == TENON_OK) status = fetch_ordinary(bench);
  return status;
}

tenon_status rig_allocate(rig *bench, size_t array_bytes) {
  free_arrays(bench);
  bench->array_bytes = array_bytes;
  bench->host_bytes = tn_smaller(array_bytes, MOST_HOST_BYTES);
  bench->ordinary = malloc(bench->host_bytes);
  if (!bench->ordinary) {
    tenon_set_last_error("tenon bench: the host is out of memory");
    return TENON_ERR_NO_MEMORY;
  }
  tenon_status status = tenon_pool_trim(bench->device, 0);
  if (status == TENON_OK) status = tenon_alloc(bench->device, TENON_MEM_DEVICE, array_bytes, (void **)&bench->x);
  if (status == TENON_OK) status = tenon_alloc(bench->device, TENON_MEM_DEVICE, array_bytes, (void **)&bench->y);
  if (status == TENON_OK) status = tenon_alloc(bench->device, TENON_MEM_PINNED, bench->host_bytes, &bench->pinned);
  if (status == TENON_OK) status = alloc_and_free(bench); /* there must be room for that too */
  return status == TENON_OK ? write_arrays(bench) : status;
}

void rig_close(rig *bench) {
  free_arrays(bench);
  tenon_graph_destroy(bench->graph);
  tenon_scan_destroy(bench->prefix_sum);
  tenon_reduction_destroy(bench->sum);
  tenon_elementwise_destroy(bench->axpy);
  tenon_module_destroy(bench->module);
  tenon_device_close(bench->device);
}
