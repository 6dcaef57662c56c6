/* Runs OpenCL kernels on PoCL. It opens the loader at run time, so the benchmark builds without any of OpenCL. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/cpu/peers.h"
#include "support/file.h"

/* From the OpenCL specification. */
enum { CL_PLATFORM_NAME = 0x0902, CL_DEVICE_TYPE_CPU = 2, CL_MEM_USE_HOST_PTR = 8 };

enum { MOST_PLATFORMS = 16, TEXT_BYTES = 256, FIRST_ARRAY = 2 };

static struct {
  int (*GetPlatformIDs)(unsigned, void **, unsigned *);
  int (*GetPlatformInfo)(void *, unsigned, size_t, void *, size_t *);
  int (*GetDeviceIDs)(void *, uint64_t, unsigned, void **, unsigned *);
  void *(*CreateContext)(const void *, unsigned, void **, void *, void *, int *);
  void *(*CreateCommandQueue)(void *, void *, uint64_t, int *);
  void *(*CreateProgramWithSource)(void *, unsigned, char **, const size_t *, int *);
  int (*BuildProgram)(void *, unsigned, void **, const char *, void *, void *);
  void *(*CreateKernel)(void *, const char *, int *);
  void *(*CreateBuffer)(void *, uint64_t, size_t, void *, int *);
  int (*SetKernelArg)(void *, unsigned, size_t, const void *);
  int (*EnqueueNDRangeKernel)(void *, void *, unsigned, const size_t *, const size_t *, const size_t *, unsigned,
                              void *, void *);
  int (*Finish)(void *);
} cl;

static void *device, *context, *queue, *kernel;

static void check(int error, const char *step) {
  if (!error) return;
  fprintf(stderr, "PoCL: %s failed with %d\n", step, error);
  exit(EXIT_FAILURE);
}

static void find(void *library, const char *name, void *function) {
  void *address = dlsym(library, name);
  check(!address, name);
  memcpy(function, &address, sizeof address);
}

static bool open_loader(void) {
  void *library = dlopen("libOpenCL.so.1", RTLD_NOW);
  if (!library) return false;
#define FIND(name) find(library, "cl" #name, &cl.name)
  FIND(GetPlatformIDs), FIND(GetPlatformInfo), FIND(GetDeviceIDs), FIND(CreateContext), FIND(CreateCommandQueue);
  FIND(CreateProgramWithSource), FIND(BuildProgram), FIND(CreateKernel), FIND(CreateBuffer), FIND(SetKernelArg);
  FIND(EnqueueNDRangeKernel), FIND(Finish);
  return true;
}

bool pocl_open(unsigned threads) {
  char text[TEXT_BYTES];
  snprintf(text, sizeof text, "%u", threads);
  setenv("POCL_MAX_PTHREAD_COUNT", text, true);
  setenv("POCL_CPU_MAX_CU_COUNT", text, true);
  void *platforms[MOST_PLATFORMS];
  unsigned count = 0;
  if (!open_loader() || cl.GetPlatformIDs(MOST_PLATFORMS, platforms, &count) != 0) return false;
  for (unsigned i = 0; !device && i < count && i < MOST_PLATFORMS; i++) {
    if (cl.GetPlatformInfo(platforms[i], CL_PLATFORM_NAME, sizeof text, text, NULL) != 0) continue;
    if (strstr(text, "Portable Computing Language"))
      cl.GetDeviceIDs(platforms[i], CL_DEVICE_TYPE_CPU, 1, &device, NULL);
  }
  if (!device) return false;
  int error = 0;
  context = cl.CreateContext(NULL, 1, &device, NULL, NULL, &error);
  check(error, "making a context");
  queue = cl.CreateCommandQueue(context, device, 0, &error);
  check(error, "making a queue");
  return true;
}

void pocl_prepare(const char *path, const char *option, const char *name, const operands *data) {
  tn_text source = {0};
  int error = tn_file_read(path, SIZE_MAX, &source);
  check(error, path);
  void *program = cl.CreateProgramWithSource(context, 1, &source.data, NULL, &error);
  tn_text_free(&source);
  check(error ? error : cl.BuildProgram(program, 1, &device, option, NULL, NULL), "building");
  kernel = cl.CreateKernel(program, name, &error);
  check(error, name);

  check(cl.SetKernelArg(kernel, 0, sizeof data->n, &data->n), "passing n");
  check(cl.SetKernelArg(kernel, 1, sizeof data->s, &data->s), "passing s");
  float *arrays[] = {data->x, data->y, data->out};
  for (unsigned i = 0; i < TN_COUNT(arrays); i++) {
    void *buffer = cl.CreateBuffer(context, CL_MEM_USE_HOST_PTR, data->count * sizeof(float), arrays[i], &error);
    check(error ? error : cl.SetKernelArg(kernel, FIRST_ARRAY + i, sizeof buffer, &buffer), "passing an array");
  }
}

void pocl_run(tenon_shape shape, int times) {
  const size_t local[] = {shape.block.x, shape.block.y};
  const size_t global[] = {shape.grid.x * shape.block.x, shape.grid.y * shape.block.y};
  for (int i = 0; i < times; i++) {
    check(cl.EnqueueNDRangeKernel(queue, kernel, 2, NULL, global, local, 0, NULL, NULL), "launching");
  }
  check(cl.Finish(queue), "running");
}
