/* What the fake driver tells of a stream that the application made, and of a cubin that Tenon did not compile. */
#include <string.h>

#include "backends/common/elf_reader.h"
#include "t/cuda/fake/state.h"

enum { SYMBOL_IS_KERNEL = 0x10, KERNEL_LIMIT = 16 };

/* A context's handle is the fake's secret, so this takes and gives back a reference to learn it. */
CUresult cuStreamGetCtx(CUstream hStream, CUcontext *pctx) {
  int device = 0;
  {
    FAKE_CALL(A_CONTEXT);
    const fake_object *stream = fake_find(&call, STREAM, hStream);
    if (!stream || call.error) return call.error;
    device = stream->device;
  }
  CUresult error = cuDevicePrimaryCtxRetain(pctx, device);
  return error ? error : cuDevicePrimaryCtxRelease(device);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the signature is the driver's */
CUresult cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned numOptions, CUjit_option *options,
                            void **optionValues) {
  (void)numOptions, (void)options, (void)optionValues;
  return memcmp(image, ELFMAG, SELFMAG) == 0 ? cuModuleLoadData(module, image) : CUDA_ERROR_NO_BINARY_FOR_GPU;
}

static CUresult name_kernels(CUmodule handle, const char *names[KERNEL_LIMIT], unsigned *count) {
  FAKE_CALL(A_CONTEXT);
  const fake_object *module = fake_use(&call, MODULE, handle);
  tn_elf cubin;
  *count = 0;
  if (!module || !fake_require(&call, tn_elf_open(&cubin, module->data, module->bytes), "a cubin")) return call.error;
  for (size_t i = 0; i < cubin.symbol_count && *count < KERNEL_LIMIT; i++) {
    tn_elf_symbol symbol;
    if (tn_elf_symbol_at(&cubin, i, &symbol) && symbol.type == STT_FUNC && (symbol.other & SYMBOL_IS_KERNEL)) {
      names[(*count)++] = symbol.name;
    }
  }
  return CUDA_SUCCESS;
}

CUresult cuModuleGetFunctionCount(unsigned *count, CUmodule mod) {
  const char *names[KERNEL_LIMIT];
  return name_kernels(mod, names, count);
}

CUresult cuModuleEnumerateFunctions(CUfunction *functions, unsigned numFunctions, CUmodule mod) {
  const char *names[KERNEL_LIMIT];
  unsigned count = 0;
  CUresult error = name_kernels(mod, names, &count);
  for (unsigned i = 0; i < count && i < numFunctions && !error; i++)
    error = cuModuleGetFunction(&functions[i], mod, names[i]);
  return error;
}

CUresult cuFuncGetName(const char **name, CUfunction hfunc) {
  FAKE_CALL(A_CONTEXT);
  const fake_object *kernel = fake_use(&call, KERNEL, hfunc);
  if (kernel) *name = kernel->symbol;
  return call.error;
}

/* Every kernel has the parameters that the test has set. */
CUresult cuFuncGetParamInfo(CUfunction func, size_t paramIndex, size_t *paramOffset, size_t *paramSize) {
  FAKE_CALL(A_CONTEXT);
  if (!fake_use(&call, KERNEL, func)) return call.error;
  if (paramIndex >= FAKE_PARAMETER_LIMIT || !fake_cuda.parameter_bytes[paramIndex]) return CUDA_ERROR_INVALID_VALUE;
  *paramOffset = paramIndex * FAKE_PARAMETER_BYTES;
  *paramSize = fake_cuda.parameter_bytes[paramIndex];
  return CUDA_SUCCESS;
}
