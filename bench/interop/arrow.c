/* Moving Arrow batches: large ones beside tenon_copy, small ones beside a CUDA call for each buffer, and slices. */
#include <cuda_runtime_api.h>
#include <stdlib.h>
#include <string.h>
#include <tenon/arrow_abi.h>

#include "bench/common/bench.h"

enum { GIB = 1 << 30, SMALL_COLUMNS = 1000, SMALL_ROWS = 128, LARGE_ROUNDS = 7, SMALL_ROUNDS = 31, STRING_BYTES = 8 };
enum { BUFFERS_PER_COLUMN = 3, BYTE_BITS = 8 };

typedef struct {
  struct ArrowSchema schema;
  struct ArrowArray array;
  const void *buffers[BUFFERS_PER_COLUMN];
  size_t bytes[BUFFERS_PER_COLUMN];
  void *peer_buffers[BUFFERS_PER_COLUMN];
} column;

typedef struct {
  tenon_device *device;
  tenon_stream *stream;
  column root, *columns;
  size_t column_count, bytes;
  struct ArrowDeviceArray on_device;
  char *flat_host, *flat_device; /* as many bytes, in one piece */
} batch;

static void check_cuda(cudaError_t error) {
  if (error != cudaSuccess) bench_die("%s", cudaGetErrorString(error));
}

static void *touched(size_t bytes) {
  void *memory = malloc(bytes);
  if (!memory) bench_die("out of memory");
  return memset(memory, -1, bytes);
}

static void keep_schema(struct ArrowSchema *schema) { schema->release = NULL; }
static void keep_array(struct ArrowArray *array) { array->release = NULL; }

static void start_column(column *made, const char *format, int64_t rows, int64_t buffer_count) {
  *made =
      (column){.schema = {.format = format, .release = keep_schema},
               .array = {.length = rows, .n_buffers = buffer_count, .buffers = made->buffers, .release = keep_array}};
}

/* Doubles, or strings with a validity bitmap. */
static size_t fill_column(column *made, size_t rows, bool of_strings) {
  start_column(made, of_strings ? "u" : "g", (int64_t)rows, of_strings ? 3 : 2);
  made->array.null_count = of_strings ? -1 : 0;
  made->bytes[0] = of_strings ? rows / BYTE_BITS : 0;
  made->bytes[1] = of_strings ? (rows + 1) * sizeof(int32_t) : rows * sizeof(double);
  made->bytes[2] = of_strings ? rows * STRING_BYTES : 0;
  for (size_t i = 0; i < BUFFERS_PER_COLUMN; i++) made->buffers[i] = made->bytes[i] ? touched(made->bytes[i]) : NULL;
  for (size_t i = 0; of_strings && i <= rows; i++) ((int32_t *)made->buffers[1])[i] = (int32_t)(i * STRING_BYTES);
  return made->bytes[0] + made->bytes[1] + made->bytes[2];
}

static void start_batch(batch *made, tenon_device *device, size_t column_count, size_t rows, size_t string_every) {
  *made = (batch){.device = device, .stream = tenon_device_stream(device), .column_count = column_count};
  made->columns = touched(column_count * sizeof *made->columns);
  start_column(&made->root, "+s", (int64_t)rows, 1);
  made->root.schema.n_children = made->root.array.n_children = (int64_t)column_count;
  made->root.schema.children = touched(column_count * sizeof(void *));
  made->root.array.children = touched(column_count * sizeof(void *));
  for (size_t i = 0; i < column_count; i++) {
    made->bytes += fill_column(&made->columns[i], rows, string_every && i % string_every == 0);
    made->root.schema.children[i] = &made->columns[i].schema;
    made->root.array.children[i] = &made->columns[i].array;
  }
  bench_check(tenon_arrow_to_device(made->stream, &made->root.schema, &made->root.array, &made->on_device));
  made->flat_host = touched(made->bytes);
  made->flat_device = bench_alloc(device, TENON_MEM_DEVICE, made->bytes);
}

static void end_batch(batch *ended) {
  ended->on_device.array.release(&ended->on_device.array);
  for (size_t i = 0; i < ended->column_count * BUFFERS_PER_COLUMN; i++) {
    free((void *)ended->columns[i / BUFFERS_PER_COLUMN].buffers[i % BUFFERS_PER_COLUMN]);
  }
  free(ended->columns);
  free((void *)ended->root.schema.children);
  free((void *)ended->root.array.children);
  free(ended->flat_host);
  bench_check(tenon_free(ended->flat_device));
}

/* ---- The trials. None times a release. ---- */

static double seconds_until_idle(const batch *job, double start_seconds) {
  bench_check(tenon_sync(job->stream));
  return tn_now_seconds() - start_seconds;
}

static double arrow_to_device(void *context) {
  batch *job = context;
  struct ArrowDeviceArray copy;
  const double start_seconds = tn_now_seconds();
  bench_check(tenon_arrow_to_device(job->stream, &job->root.schema, &job->root.array, &copy));
  const double seconds = seconds_until_idle(job, start_seconds);
  copy.array.release(&copy.array);
  return seconds;
}

static double arrow_to_host(void *context) {
  batch *job = context;
  struct ArrowArray copy;
  const double start_seconds = tn_now_seconds();
  bench_check(tenon_arrow_to_host(job->stream, &job->root.schema, &job->on_device, &copy));
  const double seconds = tn_now_seconds() - start_seconds;
  copy.release(&copy);
  return seconds;
}

static double flat_to_device(void *context) {
  batch *job = context;
  const double start_seconds = tn_now_seconds();
  bench_check(tenon_copy(job->stream, job->flat_device, job->flat_host, job->bytes));
  return seconds_until_idle(job, start_seconds);
}

static double flat_to_used_host(void *context) {
  batch *job = context;
  const double start_seconds = tn_now_seconds();
  bench_check(tenon_copy(job->stream, job->flat_host, job->flat_device, job->bytes));
  return tn_now_seconds() - start_seconds;
}

static double flat_to_new_host(void *context) {
  batch fresh = *(batch *)context;
  fresh.flat_host = malloc(fresh.bytes);
  const double seconds = flat_to_used_host(&fresh);
  free(fresh.flat_host);
  return seconds;
}

static double each_to_device(void *context) {
  batch *job = context;
  const double start_seconds = tn_now_seconds();
  for (column *each = job->columns; each < job->columns + job->column_count; each++) {
    for (size_t i = 0; i < BUFFERS_PER_COLUMN; i++) {
      if (!each->bytes[i]) continue;
      check_cuda(cudaMalloc(&each->peer_buffers[i], each->bytes[i]));
      check_cuda(cudaMemcpy(each->peer_buffers[i], each->buffers[i], each->bytes[i], cudaMemcpyHostToDevice));
    }
  }
  check_cuda(cudaDeviceSynchronize());
  const double seconds = tn_now_seconds() - start_seconds;
  for (size_t i = 0; i < job->column_count * BUFFERS_PER_COLUMN; i++) {
    check_cuda(cudaFree(job->columns[i / BUFFERS_PER_COLUMN].peer_buffers[i % BUFFERS_PER_COLUMN]));
  }
  return seconds;
}

static double each_to_host(void *context) {
  batch *job = context;
  char *to = job->flat_host;
  const double start_seconds = tn_now_seconds();
  for (size_t i = 0; i < job->column_count * BUFFERS_PER_COLUMN; i++) {
    const size_t bytes = job->columns[i / BUFFERS_PER_COLUMN].bytes[i % BUFFERS_PER_COLUMN];
    const struct ArrowArray *from = job->on_device.array.children[i / BUFFERS_PER_COLUMN];
    if (bytes) check_cuda(cudaMemcpy(to, from->buffers[i % BUFFERS_PER_COLUMN], bytes, cudaMemcpyDeviceToHost));
    to += bytes;
  }
  return tn_now_seconds() - start_seconds;
}

/* The context is a pair of batches. */
static double slice_of_large(void *context) { return arrow_to_device(context); }
static double slice_of_small(void *context) { return arrow_to_device((batch *)context + 1); }

static void time_large(tenon_device *device) {
  enum { COLUMNS = 16, STRING_EVERY = 4, SLICE_START = 3 };
  const bench_target target = {0.9, 0.9};
  batch jobs[2];
  batch *job = &jobs[0];
  start_batch(job, device, COLUMNS, GIB / COLUMNS / sizeof(double), STRING_EVERY);
  const double bytes = (double)job->bytes;
  bench_print_speed("16 large columns to the device / tenon_copy",
                    bench_compare(arrow_to_device, flat_to_device, job, LARGE_ROUNDS), bytes, target);
  bench_print_speed("  to the host / tenon_copy to new memory", bench_compare(arrow_to_host, flat_to_new_host, job, 3),
                    bytes, target);
  bench_print_speed("  to the host / tenon_copy to used memory",
                    bench_compare(arrow_to_host, flat_to_used_host, job, LARGE_ROUNDS), bytes, target);

  start_batch(&jobs[1], device, COLUMNS, (size_t)2 * SMALL_ROWS, STRING_EVERY);
  for (size_t i = 0; i < TN_COUNT(jobs); i++) {
    jobs[i].root.array.offset = jobs[i].root.array.length - SMALL_ROWS - SLICE_START;
    jobs[i].root.array.length = SMALL_ROWS;
  }
  bench_print_time("128 rows of it / 128 rows of 256",
                   bench_compare(slice_of_large, slice_of_small, jobs, SMALL_ROUNDS), (bench_target){2, 2});
  end_batch(&jobs[0]);
  end_batch(&jobs[1]);
}

static void time_small(tenon_device *device, const char *what, size_t string_every) {
  const bench_target target = {2, 10};
  batch job;
  start_batch(&job, device, SMALL_COLUMNS, SMALL_ROWS, string_every);
  bench_print_speed(what, bench_compare(arrow_to_device, each_to_device, &job, SMALL_ROUNDS), 0, target);
  bench_print_speed("  to the host / cudaMemcpy each", bench_compare(arrow_to_host, each_to_host, &job, SMALL_ROUNDS),
                    0, target);
  end_batch(&job);
}

int main(void) {
  tenon_device *device = bench_open("cuda", "Arrow batches");
  check_cuda(cudaSetDevice(tenon_device_describe(device)->index));
  time_small(device, "1000 columns of doubles to the device / CUDA calls", 0);
  time_small(device, "1000 columns of strings to the device / CUDA calls", 1);
  time_large(device);
  tenon_device_close(device);
  return EXIT_SUCCESS;
}
