/* The smallest Tenon program: y = a * x + y, on the device that tenon.conf picks.
 *
 *   cc saxpy.c $(pkg-config --cflags --libs tenon) -o saxpy && ./saxpy */
#include <stdio.h>
#include <stdlib.h>
#include <tenon.h>

#ifndef KERNEL_FILE
#define KERNEL_FILE "saxpy.cu"
#endif

enum { COUNT = 1000000, BLOCK_THREADS = 256 };

static void check(tenon_status status) {
  if (status == TENON_OK) return;
  fprintf(stderr, "%s\n", tenon_last_error());
  exit(EXIT_FAILURE);
}

int main(void) {
  tenon_device *device = NULL;
  tenon_module *module = NULL;
  tenon_kernel *saxpy = NULL;
  check(tenon_device_open(NULL, &device));
  check(tenon_module_load(device, KERNEL_FILE, NULL, &module));
  check(tenon_module_kernel(module, "saxpy", &saxpy));

  float *x = NULL; /* managed memory: the host and the device both use it */
  float *y = NULL;
  check(tenon_alloc(device, TENON_MEM_MANAGED, COUNT * sizeof *x, (void **)&x));
  check(tenon_alloc(device, TENON_MEM_MANAGED, COUNT * sizeof *y, (void **)&y));
  for (int i = 0; i < COUNT; i++) {
    x[i] = (float)i;
    y[i] = 1;
  }

  tenon_stream *stream = tenon_device_stream(device);
  check(tenon_launch(stream, saxpy, tenon_cover(COUNT, BLOCK_THREADS), TENON_ARGS(COUNT, 2.0, x, y)));
  check(tenon_sync(stream));

  double sum = 0; /* of the first COUNT odd numbers, which is COUNT squared */
  for (int i = 0; i < COUNT; i++) sum += y[i];
  printf("sum of y on %s: %.0f\n", tenon_device_describe(device)->backend, sum);

  check(tenon_free(x));
  check(tenon_free(y));
  tenon_module_destroy(module);
  tenon_device_close(device);
  return EXIT_SUCCESS;
}
