/* One host thread for each device: each integrates its own part of a curve whose area is pi.
 *
 *   cc -pthread devices.c $(pkg-config --cflags --libs tenon) -o devices && ./devices
 *
 * TENON_BACKEND=cpu TENON_CPU_DEVICES=4 tries it on a machine without four GPUs. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tenon.h>

#ifndef KERNEL_FILE
#define KERNEL_FILE "devices.cu"
#endif

enum { INTERVAL_COUNT = 10000000, BLOCKS = 128, BLOCK_THREADS = 256 };

typedef struct {
  pthread_t thread;
  int index;
  size_t first, count; /* of the intervals */
  double area;
} part;

static void check(tenon_status status) {
  if (status == TENON_OK) return;
  fprintf(stderr, "%s\n", tenon_last_error());
  exit(EXIT_FAILURE);
}

static void *integrate_part(void *argument) {
  part *mine = argument;
  char spec[sizeof ":-2147483648"];
  snprintf(spec, sizeof spec, ":%d", mine->index); /* this device, of whichever backend is configured */

  tenon_device *device = NULL;
  tenon_module *module = NULL;
  tenon_kernel *integrate = NULL;
  double *sum = NULL;
  check(tenon_device_open(spec, &device));
  check(tenon_module_load(device, KERNEL_FILE, NULL, &module));
  check(tenon_module_kernel(module, "integrate", &integrate));
  check(tenon_alloc(device, TENON_MEM_DEVICE, sizeof *sum, (void **)&sum));

  tenon_stream *stream = tenon_device_stream(device);
  const double zero = 0;
  check(tenon_fill(stream, sum, &zero, sizeof zero, 1));
  check(tenon_launch(stream, integrate, tenon_blocks(BLOCKS, BLOCK_THREADS),
                     TENON_ARGS(mine->first, mine->count, 1.0 / INTERVAL_COUNT, sum)));
  check(tenon_copy(stream, &mine->area, sum, sizeof *sum)); /* into ordinary memory, so it is complete on return */
  const tenon_device_info *info = tenon_device_describe(device);
  printf("%s:%d adds %.9f\n", info->backend, info->index, mine->area);

  check(tenon_free(sum));
  tenon_module_destroy(module);
  tenon_device_close(device);
  return NULL;
}

int main(void) {
  int device_count = 0;
  check(tenon_device_count(NULL, &device_count));
  const size_t part_count = (size_t)device_count;
  part *parts = calloc(part_count, sizeof *parts);
  if (!parts) {
    perror("devices");
    return EXIT_FAILURE;
  }

  for (size_t i = 0; i < part_count; i++) {
    const size_t first = INTERVAL_COUNT * i / part_count;
    parts[i] = (part){.index = (int)i, .first = first, .count = INTERVAL_COUNT * (i + 1) / part_count - first};
    const int error = pthread_create(&parts[i].thread, NULL, integrate_part, &parts[i]);
    if (error) {
      fprintf(stderr, "devices: cannot start a thread: %s\n", strerror(error));
      exit(EXIT_FAILURE);
    }
  }

  double pi = 0;
  for (size_t i = 0; i < part_count; i++) {
    pthread_join(parts[i].thread, NULL);
    pi += parts[i].area;
  }
  printf("pi is %.9f\n", pi);
  free(parts);
  return EXIT_SUCCESS;
}
