/* Add and sum from memory on the CPU backend, beside OpenMP loops on as many threads. */
#include <omp.h>
#include <unistd.h>

#include "bench/array/recipes.h"

enum { ARRAY_BYTES = 1U << 29U, ROUNDS = 9, SETTLE_MICROSECONDS = 30000 };

static const bench_target target = {.must = 0.80, .goal = 1.00};

typedef struct work work;
typedef void step(const work *on);

struct work {
  tenon_stream *stream;
  operations ops;
  size_t count, element_bytes;
  void *x, *y, *ours, *theirs;
  step *tenon, *peer;
};

#define DEFINE_LOOPS(name, T)                                                                           \
  typedef T name##_element;                                                                             \
  static void add_##name(const work *on) {                                                              \
    const name##_element *restrict x = on->x;                                                           \
    const name##_element *restrict y = on->y;                                                           \
    name##_element *restrict z = on->theirs;                                                            \
    size_t count = on->count;                                                                           \
    _Pragma("omp parallel for simd") for (size_t i = 0; i < count; i++) z[i] = (T)(x[i] + y[i]);        \
  }                                                                                                     \
  static void sum_##name(const work *on) {                                                              \
    const name##_element *x = on->x;                                                                    \
    size_t count = on->count;                                                                           \
    name##_element sum = 0;                                                                             \
    _Pragma("omp parallel for simd reduction(+ : sum)") for (size_t i = 0; i < count; i++) sum += x[i]; \
    *(name##_element *)on->theirs = sum;                                                                \
  }
DEFINE_LOOPS(u8, unsigned char)
DEFINE_LOOPS(f32, float)
DEFINE_LOOPS(f64, double)

static step *const peer_adds[ELEMENT_COUNT] = {add_u8, add_f32, add_f64};
static step *const peer_sums[ELEMENT_COUNT] = {sum_u8, sum_f32, sum_f64};

static void tenon_add(const work *on) {
  bench_check(
      tenon_elementwise_run(on->stream, on->ops.add, tenon_upto(on->count), TENON_ARGS(on->x, on->y, on->ours)));
  bench_check(tenon_sync(on->stream));
}

static void tenon_sum(const work *on) {
  bench_check(tenon_reduction_run(on->stream, on->ops.sum, tenon_upto(on->count), on->ours, on->element_bytes,
                                  TENON_ARGS(on->x)));
  bench_check(tenon_sync(on->stream));
}

/* The other side's threads spin for a while after their work, and this side's have to wake. */
static double time_step(step *run, const work *on) {
  usleep(SETTLE_MICROSECONDS);
  run(on);
  double start_seconds = tn_now_seconds();
  run(on);
  return tn_now_seconds() - start_seconds;
}

static double time_tenon(void *on) { return time_step(((work *)on)->tenon, on); }
static double time_peer(void *on) { return time_step(((work *)on)->peer, on); }

static void compare(work *on, const char *operation, const element *of, int array_count, size_t result_count) {
  char what[LABEL_BYTES];
  (void)snprintf(what, sizeof what, "%s, %s, %d threads", operation, of->name, omp_get_max_threads());
  bench_times times = bench_compare(time_tenon, time_peer, on, ROUNDS);
  require_equal(on->stream, &on->ops, what, on->ours, on->theirs, result_count);
  bench_print_speed(what, times, (double)array_count * ARRAY_BYTES, target);
}

int main(void) {
  tenon_device *device = bench_open("cpu", "Array operations beside OpenMP");
  omp_set_num_threads((int)tenon_device_describe(device)->compute_units);
  work on = {.stream = tenon_device_stream(device)};
  void **arrays[] = {&on.x, &on.y, &on.ours, &on.theirs};
  for (size_t k = 0; k < TN_COUNT(arrays); k++) *arrays[k] = bench_alloc(device, TENON_MEM_DEVICE, ARRAY_BYTES);

  for (size_t type = 0; type < ELEMENT_COUNT; type++) {
    on.ops = operations_create(device, &elements[type]);
    on.element_bytes = elements[type].bytes;
    on.count = ARRAY_BYTES / on.element_bytes;
    for (size_t k = 0; k < TN_COUNT(arrays); k++) {
      bench_check(tenon_elementwise_run(on.stream, on.ops.scatter, tenon_upto(on.count), TENON_ARGS(*arrays[k], k)));
    }
    on.tenon = tenon_add;
    on.peer = peer_adds[type];
    compare(&on, "add", &elements[type], 3, on.count);
    on.tenon = tenon_sum;
    on.peer = peer_sums[type];
    compare(&on, "sum", &elements[type], 1, 1);
    operations_destroy(on.ops);
  }
  for (size_t k = 0; k < TN_COUNT(arrays); k++) bench_check(tenon_free(*arrays[k]));
  tenon_device_close(device);
  return 0;
}
