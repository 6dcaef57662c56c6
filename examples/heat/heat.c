/* Solves the 2-D heat equation on the device that tenon.conf picks, and compares it with the analytic solution.
 *
 *   cc heat.c picture.c $(pkg-config --cflags --libs tenon) -lm -o heat && ./heat [POINTS [STEPS [PICTURE]]] */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <tenon.h>
#include <unistd.h>

#include "picture.h"

#ifndef KERNEL_FILE
#define KERNEL_FILE "heat.cu"
#endif

enum { TILE = 16 }; /* as in heat.cu */
enum { DEFAULT_POINTS = 512, DEFAULT_STEPS = 300, MOST_POINTS = 65536, MOST_STEPS = 1000000000, PROGRESS_MARKS = 50 };

static const double RATE = 0.2; /* diffusivity * dt / dx^2 */
static const double PI = 3.14159265358979323846;
static const double MILLION = 1e6;

/* The plate starts as a sum of sine waves, each of which decays by itself. */
static const struct {
  int across, down;
  double amplitude;
} WAVES[] = {{1, 1, 1.0}, {3, 2, 0.35}, {6, 7, 0.4}, {13, 11, 0.5}};

static void check(tenon_status status) {
  if (status == TENON_OK) return;
  fprintf(stderr, "%s\n", tenon_last_error());
  exit(EXIT_FAILURE);
}

static double *new_array(size_t count) {
  double *array = calloc(count, sizeof *array);
  if (array) return array;
  perror("heat");
  exit(EXIT_FAILURE);
}

/* The true temperature of the n x n points after so many steps. The caller frees it. */
static double *analytic_solution(size_t n, size_t steps) {
  double *plate = new_array(n * n);
  double *across = new_array(n);
  for (size_t wave = 0; wave < sizeof WAVES / sizeof *WAVES; wave++) {
    const double kx = WAVES[wave].across * PI / (double)(n + 1);
    const double ky = WAVES[wave].down * PI / (double)(n + 1);
    const double amplitude = WAVES[wave].amplitude * exp(-RATE * (double)steps * (kx * kx + ky * ky));
    for (size_t x = 0; x < n; x++) across[x] = sin(kx * (double)(x + 1));
    for (size_t y = 0; y < n; y++) {
      const double down = amplitude * sin(ky * (double)(y + 1));
      for (size_t x = 0; x < n; x++) plate[y * n + x] += down * across[x];
    }
  }
  free(across);
  return plate;
}

/* Waits for the device now and then, so that the figure is of work done and not of work queued. */
static void show_progress(tenon_stream *stream, size_t step, size_t steps) {
  if (step * PROGRESS_MARKS / steps == (step - 1) * PROGRESS_MARKS / steps) return;
  check(tenon_sync(stream));
  if (step < steps) {
    fprintf(stderr, "\rstep %zu of %zu", step, steps);
  } else {
    fputs("\r\033[K", stderr);
  }
}

/* Advances the plate, and returns the seconds that the device took. */
static double solve(tenon_device *device, double *plate, size_t n, size_t steps) {
  tenon_module *module = NULL;
  tenon_kernel *heat_step = NULL;
  check(tenon_module_load(device, KERNEL_FILE, NULL, &module));
  check(tenon_module_kernel(module, "heat_step", &heat_step));

  const size_t bytes = n * n * sizeof *plate;
  double *grids[2];
  tenon_event *start = NULL;
  tenon_event *stop = NULL;
  check(tenon_alloc(device, TENON_MEM_DEVICE, bytes, (void **)&grids[0]));
  check(tenon_alloc(device, TENON_MEM_DEVICE, bytes, (void **)&grids[1]));
  check(tenon_event_create(device, &start));
  check(tenon_event_create(device, &stop));

  tenon_stream *stream = tenon_device_stream(device);
  const tenon_shape shape = tenon_cover3((tenon_dim){n, n, 1}, (tenon_dim){TILE, TILE, 1});
  const bool on_terminal = isatty(STDERR_FILENO);
  check(tenon_copy(stream, grids[0], plate, bytes));
  check(tenon_event_record(stream, start));
  for (size_t step = 1; step <= steps; step++) {
    check(tenon_launch(stream, heat_step, shape, TENON_ARGS(n, RATE, grids[(step - 1) % 2], grids[step % 2])));
    if (on_terminal) show_progress(stream, step, steps);
  }
  check(tenon_event_record(stream, stop));
  check(tenon_copy(stream, plate, grids[steps % 2], bytes));

  double seconds = 0;
  check(tenon_event_elapsed(start, stop, &seconds));
  tenon_event_destroy(start);
  tenon_event_destroy(stop);
  check(tenon_free(grids[0]));
  check(tenon_free(grids[1]));
  tenon_module_destroy(module);
  return seconds;
}

static double largest_error(const double *plate, size_t n, size_t steps) {
  double *exact = analytic_solution(n, steps);
  double largest = 0;
  for (size_t i = 0; i < n * n; i++) {
    const double error = fabs(plate[i] - exact[i]);
    if (error > largest || isnan(error)) largest = error;
  }
  free(exact);
  return largest;
}

/* FNV-1a: two runs that print the same checksum computed the same bits. */
static uint32_t checksum(const void *data, size_t bytes) {
  const uint32_t basis = 2166136261U;
  const uint32_t prime = 16777619U;
  uint32_t hash = basis;
  for (size_t i = 0; i < bytes; i++) hash = (hash ^ ((const unsigned char *)data)[i]) * prime;
  return hash;
}

/* 0 unless the word is a number from 1 to `most`. */
static size_t read_count(const char *word, size_t most) {
  char *end = NULL;
  const size_t count = strtoul(word, &end, 10);
  return *end || count > most ? 0 : count;
}

int main(int argc, char **argv) {
  const size_t n = argc > 1 ? read_count(argv[1], MOST_POINTS) : DEFAULT_POINTS;
  const size_t steps = argc > 2 ? read_count(argv[2], MOST_STEPS) : DEFAULT_STEPS;
  const char *picture = argc > 3 ? argv[3] : "heat.png";
  if (!n || !steps || argc > 4) {
    fprintf(stderr, "usage: heat [POINTS [STEPS [PICTURE]]], with 1 to %d points a side and 1 to %d steps\n",
            MOST_POINTS, MOST_STEPS);
    return EXIT_FAILURE;
  }

  tenon_device *device = NULL;
  check(tenon_device_open(NULL, &device));
  const tenon_device_info *info = tenon_device_describe(device);
  printf("device:   %s:%d, %s\n", info->backend, info->index, info->name);
  printf("problem:  %zu x %zu points, %zu steps\n", n, n, steps);

  double *plate = analytic_solution(n, 0);
  const double seconds = solve(device, plate, n, steps);
  tenon_device_close(device);
  printf("speed:    %.0f million points a second, %.3g s in all\n", (double)(n * n * steps) / seconds / MILLION,
         seconds);
  printf("error:    %.3e at most, against the analytic solution\n", largest_error(plate, n, steps));
  printf("checksum: %08" PRIx32 "\n", checksum(plate, n * n * sizeof *plate));

  const bool is_drawn = write_picture(picture, plate, n);
  if (!is_drawn) perror(picture);
  if (is_drawn) printf("picture:  %s\n", picture);
  free(plate);
  return is_drawn ? EXIT_SUCCESS : EXIT_FAILURE;
}
