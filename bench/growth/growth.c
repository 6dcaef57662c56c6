/* Takes each count that a user controls to ten times the usual, and prints how the calling thread's time grows.
 *
 * growth [SPEC]. Modules are timed as they load from the cache, so the compiler's own time is not part of it. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/common/bench.h"

enum { FACTOR = 10, RUNS = 5, BYTES = 256, MOST_COUNT = 100000, NAME_BYTES = 32, ELEMENT_COUNT = 1 << 20 };
static const double LIMIT = 15;

static tenon_device *device;
static tenon_stream *stream;
static tenon_kernel *kernel;
static tenon_reduction *sum;
static int *values;
static void *objects[MOST_COUNT];

static void launch(tenon_stream *on, void *pointer) {
  bench_check(tenon_launch(on, kernel, tenon_blocks(1, 1), TENON_ARGS(pointer)));
}

static void free_all(size_t count) {
  for (size_t i = 0; i < count; i++) bench_check(tenon_free(objects[i]));
}

static void allocations(size_t count) {
  for (size_t i = 0; i < count; i++) objects[i] = bench_alloc(device, TENON_MEM_DEVICE, BYTES);
  free_all(count);
}

static void streams(size_t count) {
  enum { ALLOCATIONS_PER_STREAM = 100 };
  for (size_t i = 0; i < count; i++) {
    bench_check(tenon_stream_create(device, (tenon_stream **)&objects[i]));
    launch(objects[i], NULL);
  }
  for (size_t i = 0; i < count * ALLOCATIONS_PER_STREAM; i++) {
    bench_check(tenon_free(bench_alloc(device, TENON_MEM_DEVICE, BYTES)));
  }
  for (size_t i = 0; i < count; i++) tenon_stream_destroy(objects[i]);
}

static void events(size_t count) {
  for (size_t i = 0; i < count; i++) bench_check(tenon_event_create(device, (tenon_event **)&objects[i]));
  for (size_t i = 0; i < count; i++) tenon_event_destroy(objects[i]);
}

static void handles(size_t count) {
  char *spec = tn_format("%s:%d", tenon_device_describe(device)->backend, tenon_device_describe(device)->index);
  for (size_t i = 0; i < count; i++) bench_check(tenon_device_open(spec, (tenon_device **)&objects[i]));
  for (size_t i = 0; i < count; i++) tenon_device_close(objects[i]);
  free(spec);
}

static tenon_graph *end_graph(void) {
  tenon_graph *graph = NULL;
  bench_check(tenon_graph_end(stream, &graph));
  return graph;
}

static void recorded_operations(size_t count) {
  bench_check(tenon_graph_begin(stream));
  for (size_t i = 0; i < count; i++) launch(stream, objects[i] = bench_alloc(device, TENON_MEM_DEVICE, BYTES));
  for (size_t i = 0; i < count; i++) {
    bench_check(
        tenon_reduction_run(stream, sum, tenon_upto(ELEMENT_COUNT), values + 1, sizeof *values, TENON_ARGS(values)));
  }
  tenon_graph_destroy(end_graph());
  free_all(count);
}

static void graphs(size_t count) {
  for (size_t i = 0; i < count; i++) {
    bench_check(tenon_graph_begin(stream));
    launch(stream, values);
    objects[i] = end_graph();
  }
  for (size_t i = 0; i < count; i++) tenon_graph_destroy(objects[i]);
}

static void transfers(size_t count) {
  const tenon_segment segment = {values, values + 1, sizeof *values};
  for (size_t i = 0; i < count; i++) {
    bench_check(tenon_transfer_create(device, &segment, 1, NULL, (tenon_transfer **)&objects[i]));
  }
  bench_check(tenon_graph_begin(stream));
  for (size_t i = 0; i < count; i++) launch(stream, tenon_transfer_route(objects[i]));
  tenon_graph_destroy(end_graph());
  for (size_t i = 0; i < count; i++) tenon_transfer_destroy(objects[i]);
}

static void segments(size_t count) {
  static tenon_segment list[MOST_COUNT];
  for (size_t i = 0; i < count; i++) {
    objects[i] = bench_alloc(device, TENON_MEM_DEVICE, BYTES);
    list[i] = (tenon_segment){objects[i], values, sizeof *values};
  }
  tenon_transfer *transfer = NULL;
  bench_check(tenon_transfer_create(device, list, count, NULL, &transfer));
  tenon_transfer_destroy(transfer);
  free_all(count);
}

static void exports(size_t count) {
  tenon_share share;
  for (size_t i = 0; i < count; i++) {
    bench_check(tenon_export(objects[i] = bench_alloc(device, TENON_MEM_SHAREABLE, BYTES), &share));
  }
  free_all(count);
}

static void imports(size_t count) {
  char *memory = bench_alloc(device, TENON_MEM_SHAREABLE, count);
  tenon_share share;
  for (size_t i = 0; i < count; i++) {
    bench_check(tenon_export(memory + i, &share));
    bench_check(tenon_import(device, &share, &objects[i]));
  }
  free_all(count);
  bench_check(tenon_free(memory));
}

static void pinned_ranges(size_t count) {
  enum { PAGE_BYTES = 1 << 16 };
  char *memory = aligned_alloc(PAGE_BYTES, count * PAGE_BYTES);
  if (!memory) bench_die("the host is out of memory");
  for (size_t i = 0; i < count; i++) bench_check(tenon_pin(device, memory + i * PAGE_BYTES, BYTES));
  for (size_t i = 0; i < count; i++) bench_check(tenon_unpin(memory + i * PAGE_BYTES));
  free(memory);
}

static tenon_module *build(tenon_source source) {
  tenon_module *module = NULL;
  bench_check(tenon_module_build(device, &source, &module));
  return module;
}

static void modules(size_t count) {
  for (size_t i = 0; i < count; i++) objects[i] = build((tenon_source){.text = "__global__ void nothing() {}"});
  for (size_t i = 0; i < count; i++) tenon_module_destroy(objects[i]);
}

static void kernels_and_variables(size_t count) {
  tn_text text = {0};
  for (size_t i = 0; i < count; i++) {
    tn_text_printf(&text, "__device__ int v%zu;\n__global__ void k%zu() { v%zu++; }\n", i, i, i);
  }
  tenon_module *module = build((tenon_source){.text = tn_text_string(&text)});
  for (size_t i = 0; i < count; i++) {
    char name[NAME_BYTES];
    tenon_kernel *found = NULL;
    (void)snprintf(name, sizeof name, "k%zu", i);
    bench_check(tenon_module_kernel(module, name, &found));
    name[0] = 'v';
    bench_check(tenon_module_symbol(module, name, NULL, NULL));
  }
  tenon_module_destroy(module);
  tn_text_free(&text);
}

static void headers_and_options(size_t count) {
  static tenon_header headers[MOST_COUNT];
  static char *options[MOST_COUNT];
  tn_text text = {0};
  for (size_t i = 0; i < count; i++) {
    headers[i] = (tenon_header){tn_format("h%zu/config.h", i), "#pragma once\n"};
    options[i] = tn_format("-DMACRO_%zu", i);
    tn_text_printf(&text, "#include \"%s\"\n", headers[i].name);
  }
  options[count] = NULL;
  tenon_module_destroy(
      build((tenon_source){NULL, tn_text_string(&text), (const char *const *)options, headers, count, {0}}));
  for (size_t i = 0; i < count; i++) {
    free((char *)headers[i].name);
    free(options[i]);
  }
  tn_text_free(&text);
}

static double thread_seconds(void) {
  const double seconds_per_nanosecond = 1e-9;
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * seconds_per_nanosecond;
}

static double least_seconds(void (*work)(size_t count), size_t count) {
  double least = 0;
  for (int run = 0; run < RUNS; run++) {
    const double start = thread_seconds();
    work(count);
    const double seconds = thread_seconds() - start;
    bench_check(tenon_sync(stream));
    if (run == 0 || seconds < least) least = seconds;
  }
  return least;
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*work)(size_t count);
    size_t usual_count;
  } rows[] = {{"live allocations", allocations, 10000},
              {"streams, with 100 allocations for each", streams, 30},
              {"events", events, 1000},
              {"handles of one device", handles, 10},
              {"launches and reductions in a graph", recorded_operations, 1000},
              {"graphs", graphs, 100},
              {"transfers, each in a launch of a graph", transfers, 1000},
              {"segments of a transfer", segments, 1000},
              {"exported allocations", exports, 30},
              {"imports of one allocation", imports, 300},
              {"pinned ranges", pinned_ranges, 100},
              {"modules", modules, 30},
              {"kernels and variables of a module", kernels_and_variables, 100},
              {"headers and options of a module", headers_and_options, 150}};
  device = bench_open(argc > 1 ? argv[1] : "cpu", "Time at ten times the count");
  stream = tenon_device_stream(device);
  kernel = bench_kernel(build((tenon_source){.text = "__global__ void take(void *) {}"}), "take");
  values = bench_alloc(device, TENON_MEM_DEVICE, BYTES);
  const tenon_recipe recipe = {
      .params = "const int *x", .body = "x[0]", .type = "int", .combine = "a + b", .neutral = "0"};
  bench_check(tenon_reduction_create(device, &recipe, &sum));

  const double milliseconds_per_second = 1e3;
  for (size_t i = 0; i < TN_COUNT(rows); i++) {
    const double usual = least_seconds(rows[i].work, rows[i].usual_count);
    const double growth = least_seconds(rows[i].work, FACTOR * rows[i].usual_count) / usual;
    printf("%-42s %6zu: %8.3f ms, and ten times as many %5.1f times that%s\n", rows[i].name, rows[i].usual_count,
           usual * milliseconds_per_second, growth, growth > LIMIT ? "  MISSED" : "");
  }
  return 0;
}
