/* Prints the cores that OpenMP has, the CPU device's compute units, and the cores that its threads may run on. */
#include <sched.h>
#include <stdio.h>
#include <tenon.h>

int omp_get_num_procs(void);

static void count_cores(void *count) {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) *(int *)count = CPU_COUNT(&cores);
}

int main(void) {
  tenon_device *device = NULL;
  int core_count = 0;
  if (tenon_device_open("cpu", &device) != TENON_OK ||
      tenon_stream_call(tenon_device_stream(device), count_cores, &core_count) != TENON_OK ||
      tenon_sync(tenon_device_stream(device)) != TENON_OK) {
    return 1;
  }
  printf("%d %u %d\n", omp_get_num_procs(), tenon_device_describe(device)->compute_units, core_count);
  tenon_device_close(device);
  return 0;
}
