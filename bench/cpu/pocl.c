/* Runs OpenCL kernels on PoCL. It opens the loader at run time, so the benchmark builds without any of OpenCL. */
#include "bench/cpu/pocl.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* From the OpenCL specification. */
enum { CL_PLATFORM_NAME = 0x0902, CL_DEVICE_TYPE_CPU = 2, CL_MEM_USE_HOST_PTR = 8 };

enum { MOST_PLATFORMS = 16, TEXT_BYTES = 256 };

static struct {
  int (*GetPlatformIDs)(unsigned, void **, unsigned *);
  int (*GetPlatformInfo)(void *, unsigned, size_t, void *, size_t *);
  int (*GetDeviceIDs)(void *, uint64_t, unsigned, void **, unsigned *);
  void *(*CreateContext)(const void *, unsigned, void **, void *, void *, int *);
  void *(*CreateCommandQueue)(void *, void *, uint64_t, int *);
  void *(*CreateProgramWithSource)(void *, unsigned, const char **, const size_t *, int *);
  int (*BuildProgram)(void *, unsigned, void **, const char *, void *, void *);
  void *(*CreateKernel)(void *, const char *, int *);
  void *(*CreateBuffer)(void *, uint64_t, size_t, void *, int *);
  int (*SetKernelArg)(void *, unsigned, size_t, const void *);
  int (*EnqueueNDRangeKernel)(void *, void *, unsigned, const size_t *, const size_t *, const size_t *, unsigned,
                              void *, void *);
  int (*Finish)(void *);
  int (*ReleaseMemObject)(void *);
  int (*ReleaseKernel)(void *);
  int (*ReleaseProgram)(void *);
} cl;

static void *device, *context, *queue, *program, *kernel, *buffers[MOST_ARGS];
static tenon_shape shape;

static void check(int error, const char *step) {
  if (error) bench_die("PoCL: %s failed with %d", step, error);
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
  FIND(EnqueueNDRangeKernel), FIND(Finish), FIND(ReleaseMemObject), FIND(ReleaseKernel), FIND(ReleaseProgram);
  return true;
}

const char *pocl_open(unsigned threads) {
  char text[TEXT_BYTES];
  snprintf(text, sizeof text, "%u", threads);
  setenv("POCL_MAX_PTHREAD_COUNT", text, true);
  setenv("POCL_CPU_MAX_CU_COUNT", text, true);
  void *platforms[MOST_PLATFORMS];
  unsigned count = 0;
  if (!open_loader()) return "there is no libOpenCL.so.1; install pocl-opencl-icd";
  if (cl.GetPlatformIDs(MOST_PLATFORMS, platforms, &count) != 0) count = 0;
  for (unsigned i = 0; !device && i < count && i < MOST_PLATFORMS; i++) {
    if (cl.GetPlatformInfo(platforms[i], CL_PLATFORM_NAME, sizeof text, text, NULL) != 0) continue;
    if (strstr(text, "Portable Computing Language"))
      cl.GetDeviceIDs(platforms[i], CL_DEVICE_TYPE_CPU, 1, &device, NULL);
  }
  if (!device) return "it is not among OpenCL's platforms; install pocl-opencl-icd";
  int error = 0;
  context = cl.CreateContext(NULL, 1, &device, NULL, NULL, &error);
  check(error, "making a context");
  queue = cl.CreateCommandQueue(context, device, 0, &error);
  check(error, "making a queue");
  return NULL;
}

/* PoCL works on the host's array in place, so its results need no copy. */
static void *wrap_array(const problem *p, const volatile void *pointer) {
  void *array = p->out;
  size_t bytes = p->out_bytes;
  for (size_t i = 0; i < p->in_count; i++) {
    if (p->in[i] != pointer) continue;
    array = p->in[i];
    bytes = p->in_bytes[i];
  }
  int error = 0;
  void *buffer = cl.CreateBuffer(context, CL_MEM_USE_HOST_PTR, bytes, array, &error);
  check(error, "making a buffer");
  return buffer;
}

static int pass_argument(const problem *p, unsigned i) {
  const tenon_arg *arg = &p->args[i];
  switch (arg->kind) {
    case TENON_ARG_INT: return cl.SetKernelArg(kernel, i, sizeof(int), &(int){(int)arg->value.as_int});
    case TENON_ARG_UINT: return cl.SetKernelArg(kernel, i, sizeof(uint64_t), &arg->value.as_uint);
    case TENON_ARG_FLOAT: return cl.SetKernelArg(kernel, i, sizeof(float), &(float){(float)arg->value.as_float});
    case TENON_ARG_BYTES: return cl.SetKernelArg(kernel, i, arg->bytes, arg->value.as_bytes);
    default:
      buffers[i] = wrap_array(p, arg->value.as_pointer);
      return cl.SetKernelArg(kernel, i, sizeof *buffers, &buffers[i]);
  }
}

void pocl_prepare(const char *source, const char *name, const problem *p) {
  int error = 0;
  program = cl.CreateProgramWithSource(context, 1, &source, NULL, &error);
  check(error ? error : cl.BuildProgram(program, 1, &device, "-w -I" BENCH_FOLDER, NULL, NULL), "building");
  kernel = cl.CreateKernel(program, name, &error);
  check(error, name);
  for (unsigned i = 0; i < p->arg_count; i++) check(pass_argument(p, i), "passing an argument");
  shape = p->shape;
}

void pocl_run(int times) {
  const size_t local[] = {shape.block.x, shape.block.y, shape.block.z};
  const size_t global[] = {shape.grid.x * local[0], shape.grid.y * local[1], shape.grid.z * local[2]};
  for (int i = 0; i < times; i++) {
    check(cl.EnqueueNDRangeKernel(queue, kernel, TN_COUNT(local), NULL, global, local, 0, NULL, NULL), "launching");
  }
  check(cl.Finish(queue), "running");
}

void pocl_release(void) {
  check(cl.ReleaseKernel(kernel), "releasing a kernel");
  check(cl.ReleaseProgram(program), "releasing a program");
  for (size_t i = 0; i < MOST_ARGS; i++) {
    if (buffers[i]) check(cl.ReleaseMemObject(buffers[i]), "releasing a buffer");
    buffers[i] = NULL;
  }
}
