/* Pools, copies of ordinary memory, graphs and strided copies, beside the CUDA runtime. Each side is timed on the
 * host, up to the end of a sync. */
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/common/bench.h"
#include "bench/memory/peer.h"

enum { MIB = 1 << 20, GIB = 1 << 30, ROUNDS = 15, FEW_ROUNDS = 3, STREAM_COUNT = 4, PAIRS = 100, REPEATS = 10 };
enum { SIDE = 512, GRAPH_KERNELS = 100, GRAPH_THREADS = 32, LARGE_COPY_CORES = 8 };

static const bench_target ALLOC_TARGET = {20, 200}, ASYNC_TARGET = {1, 3}, SEND_TARGET = {3, 5},
                          RECEIVE_TARGET = {2, 3};
static const bench_target ANY_SIZE_TARGET = {0.9, 1}, GRAPH_TARGET = {0.95, 1}, FACE_TARGET = {1, 5};

static tenon_device *device;
static tenon_stream *stream;

/* Defines `name` as a trial: the mean time of `count` things that `work` does. */
#define TRIAL(name, count, work)                 \
  static double name(void *context) {            \
    (void)context;                               \
    const double start = tn_now_seconds();       \
    work;                                        \
    return (tn_now_seconds() - start) / (count); \
  }

static void alloc_and_free(bool async) {
  for (int i = 0; i < PAIRS; i++) {
    void *memory = NULL;
    bench_check(async ? tenon_alloc_async(stream, MIB, &memory) : tenon_alloc(device, TENON_MEM_DEVICE, MIB, &memory));
    bench_check(async ? tenon_free_async(stream, memory) : tenon_free(memory));
  }
}

TRIAL(tenon_pairs, PAIRS, alloc_and_free(false))
TRIAL(peer_pairs, PAIRS, peer_alloc_and_free(MIB, PAIRS))
TRIAL(tenon_async_pairs, PAIRS, alloc_and_free(true))
TRIAL(peer_async_pairs, PAIRS, peer_alloc_and_free_async(MIB, PAIRS))

static void compare_allocation(void) {
  tenon_stream *streams[STREAM_COUNT] = {stream};
  for (int i = 1; i < STREAM_COUNT; i++) bench_check(tenon_stream_create(device, &streams[i]));
  bench_print_speed("alloc + free, 1 MiB", bench_compare(tenon_pairs, peer_pairs, NULL, ROUNDS), 0, ALLOC_TARGET);
  bench_print_speed("the async pair", bench_compare(tenon_async_pairs, peer_async_pairs, NULL, ROUNDS), 0,
                    ASYNC_TARGET);

  /* Tenon must ask the driver about a stream whose native handle the program has. */
  for (int i = 1; i < STREAM_COUNT; i++) tenon_stream_native(streams[i]);
  bench_print_speed("alloc + free, 3 native handles out", bench_compare(tenon_pairs, peer_pairs, NULL, ROUNDS), 0,
                    ALLOC_TARGET);
  for (int i = 1; i < STREAM_COUNT; i++) tenon_stream_destroy(streams[i]);
}

typedef struct {
  void *dst;
  const void *src;
  size_t bytes;
} copy;

static void tenon_copy_and_sync(const copy *job) {
  bench_check(tenon_copy(stream, job->dst, job->src, job->bytes));
  bench_check(tenon_sync(stream));
}

static void peer_copy_and_sync(const copy *job) { peer_copy(job->dst, job->src, job->bytes); }

TRIAL(tenon_copies, 1, tenon_copy_and_sync(context))
TRIAL(peer_copies, 1, peer_copy_and_sync(context))

static void compare_copy(int cores, bool sending, copy job, bench_target target) {
  const size_t rounds = job.bytes >= GIB / 4 ? ROUNDS / 2 : job.bytes >= MIB ? ROUNDS : REPEATS * ROUNDS;
  char *what = tn_format("%zu bytes %s, %d core%s", job.bytes, sending ? "to" : "from", cores, cores == 1 ? "" : "s");
  bench_print_speed(what, bench_compare(tenon_copies, peer_copies, &job, rounds),
                    job.bytes >= MIB ? (double)job.bytes : 0, target);
  free(what);
}

/* Returns how many there are. */
static int bind_to_cores(const cpu_set_t *allowed, int wanted_count) {
  cpu_set_t chosen;
  CPU_ZERO(&chosen);
  for (size_t core = 0; core < CPU_SETSIZE && CPU_COUNT(&chosen) < wanted_count; core++) {
    if (CPU_ISSET(core, allowed)) CPU_SET(core, &chosen);
  }
  if (sched_setaffinity(0, sizeof chosen, &chosen) != 0) bench_die("cannot bind to %d cores", wanted_count);
  return CPU_COUNT(&chosen);
}

static void compare_copies(void *on_device) {
  uint64_t *host = malloc(GIB);
  char *back = calloc(GIB, 1);
  if (!host || !back) bench_die("out of memory");
  for (size_t i = 0; i < GIB / sizeof *host; i++) host[i] = i * i * i;
  tenon_copy_and_sync(&(copy){on_device, host, GIB});
  tenon_copy_and_sync(&(copy){back, on_device, GIB});
  if (memcmp(host, back, GIB) != 0) bench_die("the data did not come back");

  cpu_set_t allowed;
  sched_getaffinity(0, sizeof allowed, &allowed);
  for (int wanted_cores = LARGE_COPY_CORES; wanted_cores; wanted_cores /= LARGE_COPY_CORES) {
    const int cores = bind_to_cores(&allowed, wanted_cores);
    for (size_t bytes = 8; bytes <= GIB; bytes *= bytes < MIB / 32 || bytes >= (size_t)16 * MIB ? 8 : 2) {
      const bool large = bytes == GIB && cores > 1;
      compare_copy(cores, true, (copy){on_device, host, bytes}, large ? SEND_TARGET : ANY_SIZE_TARGET);
      compare_copy(cores, false, (copy){back, on_device, bytes}, large ? RECEIVE_TARGET : ANY_SIZE_TARGET);
    }
  }
  bind_to_cores(&allowed, CPU_SETSIZE);
  free(host);
  free(back);
}

static void launch_graphs(tenon_graph *graph) {
  for (int i = 0; i < REPEATS; i++) graph ? bench_check(tenon_graph_launch(stream, graph)) : peer_launch_graph();
  graph ? bench_check(tenon_sync(stream)) : peer_sync();
}

TRIAL(tenon_graphs, REPEATS, launch_graphs(context))
TRIAL(peer_graphs, REPEATS, launch_graphs(NULL))

static void compare_graphs(int *values) {
  tenon_module *module = bench_module(device, "bench/memory/kernels.cu", NULL);
  tenon_kernel *bump = bench_kernel(module, "bump");
  tenon_graph *graph = NULL;
  bench_check(tenon_graph_begin(stream));
  for (int i = 0; i < GRAPH_KERNELS; i++) {
    bench_check(tenon_launch(stream, bump, tenon_blocks(1, GRAPH_THREADS), TENON_ARGS(values)));
  }
  bench_check(tenon_graph_end(stream, &graph));
  peer_record_graph(values, GRAPH_THREADS, GRAPH_KERNELS);
  bench_print_speed("a graph of 100 kernels", bench_compare(tenon_graphs, peer_graphs, graph, ROUNDS), 0, GRAPH_TARGET);
  tenon_graph_destroy(graph);
  tenon_module_destroy(module);
}

typedef struct {
  double *cube, *packed;
  bool unpack;
} face;

static void copy_faces_by_tenon(const face *job) {
  const tenon_pitch in_cube = {SIDE * sizeof(double), sizeof(double) * SIDE * SIDE};
  const tenon_pitch in_packed = {sizeof(double), SIDE * sizeof(double)};
  const tenon_dim size = {sizeof(double), SIDE, SIDE};
  for (int i = 0; i < REPEATS; i++) {
    bench_check(job->unpack ? tenon_copy3d(stream, job->cube, in_cube, job->packed, in_packed, size)
                            : tenon_copy3d(stream, job->packed, in_packed, job->cube, in_cube, size));
  }
  bench_check(tenon_sync(stream));
}

static void copy_faces_by_peer(const face *job) {
  for (int i = 0; i < REPEATS; i++) peer_copy_face(job->cube, job->packed, SIDE, job->unpack);
  peer_sync();
}

TRIAL(tenon_faces, REPEATS, copy_faces_by_tenon(context))
TRIAL(peer_faces, REPEATS, copy_faces_by_peer(context))

static void compare_faces(void *cube) {
  const size_t bytes = sizeof(double) * SIDE * SIDE;
  const char *places[] = {"device", "pinned", "ordinary"};
  double *packed[] = {bench_alloc(device, TENON_MEM_DEVICE, bytes), bench_alloc(device, TENON_MEM_PINNED, bytes),
                      calloc(bytes, 1)};
  for (size_t i = 0; i < 2 * TN_COUNT(places); i++) {
    face job = {cube, packed[i / 2], i % 2};
    char *what = tn_format("face of 512^3 %s %s", job.unpack ? "from" : "to", places[i / 2]);
    bench_print_speed(what, bench_compare(tenon_faces, peer_faces, &job, FEW_ROUNDS), 0, FACE_TARGET);
    free(what);
  }
  bench_check(tenon_free(packed[0]));
  bench_check(tenon_free(packed[1]));
  free(packed[2]);
}

int main(void) {
  device = bench_open("cuda", "Memory and graphs beside the CUDA runtime");
  stream = tenon_device_stream(device);
  peer_start(tenon_device_describe(device)->index);
  compare_allocation();
  void *on_device = bench_alloc(device, TENON_MEM_DEVICE, GIB);
  compare_graphs(on_device);
  compare_faces(on_device);
  compare_copies(on_device);
  bench_check(tenon_free(on_device));
  tenon_device_close(device);
  return EXIT_SUCCESS;
}
