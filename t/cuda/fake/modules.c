/* The fake driver's modules, which are real cubins, and its launches, which are only noted. */
#include <stdio.h>
#include <string.h>

#include "backends/common/elf_reader.h"
#include "t/cuda/fake/state.h"

enum { DEFAULT_SHARED_BYTES = 48 << 10 };

/* A cubin ends with its table of sections, or of segments. */
static size_t image_bytes(const void *image) {
  Elf64_Ehdr header;
  memcpy(&header, image, sizeof header);
  size_t sections_end = header.e_shoff + (size_t)header.e_shnum * header.e_shentsize;
  size_t segments_end = header.e_phoff + (size_t)header.e_phnum * header.e_phentsize;
  return sections_end > segments_end ? sections_end : segments_end;
}

CUresult cuModuleLoadData(CUmodule *module, const void *image) {
  FAKE_CALL(A_CONTEXT);
  if (!fake_require(&call, memcmp(image, ELFMAG, SELFMAG) == 0, "a cubin")) return call.error;
  fake_object *object = fake_new(&call, MODULE, image_bytes(image));
  memcpy(object->data, image, object->bytes);
  *module = (CUmodule)object;
  return CUDA_SUCCESS;
}

CUresult cuModuleUnload(CUmodule hmod) {
  FAKE_CALL(A_CONTEXT);
  return fake_delete(&call, fake_find(&call, MODULE, hmod));
}

static fake_object *member(fake_call *call, CUmodule handle, fake_kind kind, const char *name) {
  fake_object *module = fake_use(call, MODULE, handle);
  tn_elf cubin;
  if (!module || !fake_require(call, tn_elf_open(&cubin, module->data, module->bytes), "a cubin")) return NULL;
  fake_object *object = fake_member(module, name);
  for (size_t i = 0; i < cubin.symbol_count && !object; i++) {
    tn_elf_symbol symbol;
    if (!tn_elf_symbol_at(&cubin, i, &symbol) || strcmp(symbol.name, name) != 0) continue;
    object = fake_new(call, kind, kind == VARIABLE ? symbol.bytes : 0);
    const unsigned char *initial = kind == VARIABLE ? tn_elf_symbol_data(&cubin, &symbol) : NULL;
    if (initial) memcpy(object->data, initial, symbol.bytes);
    object->module = module;
    object->dynamic_shared_bytes = DEFAULT_SHARED_BYTES - FAKE_STATIC_SHARED_BYTES;
    (void)snprintf(object->symbol, sizeof object->symbol, "%s", name);
  }
  fake_require(call, object != NULL, "a symbol of the cubin");
  return object;
}

CUresult cuModuleGetFunction(CUfunction *hfunc, CUmodule hmod, const char *name) {
  FAKE_CALL(A_CONTEXT);
  *hfunc = (CUfunction)member(&call, hmod, KERNEL, name);
  return call.error;
}

CUresult cuModuleGetGlobal(CUdeviceptr *dptr, size_t *bytes, CUmodule hmod, const char *name) {
  FAKE_CALL(A_CONTEXT);
  const fake_object *variable = member(&call, hmod, VARIABLE, name);
  if (!variable) return call.error;
  *dptr = (uintptr_t)variable->data;
  *bytes = variable->bytes;
  return CUDA_SUCCESS;
}

CUresult cuFuncGetAttribute(int *pi, CUfunction_attribute attrib, CUfunction hfunc) {
  FAKE_CALL(A_CONTEXT);
  fake_use(&call, KERNEL, hfunc);
  if (attrib >= CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES && attrib <= CU_FUNC_ATTRIBUTE_NUM_REGS) {
    *pi = attrib == CU_FUNC_ATTRIBUTE_NUM_REGS ? FAKE_REGISTERS : 0;
    return call.error;
  }
  bool of_threads = attrib == CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK;
  fake_require(&call, of_threads || attrib == CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, "an attribute that the fake has");
  *pi = of_threads ? fake_cuda.attributes[CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK] : FAKE_STATIC_SHARED_BYTES;
  return call.error;
}

CUresult cuFuncSetAttribute(CUfunction hfunc, CUfunction_attribute attrib, int value) {
  FAKE_CALL(A_CONTEXT);
  fake_object *kernel = fake_use(&call, KERNEL, hfunc);
  fake_require(&call, attrib == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, "an attribute that the fake has");
  fake_require(&call, value + FAKE_STATIC_SHARED_BYTES <= FAKE_SHARED_BYTES, "shared memory within the limit");
  if (kernel) kernel->dynamic_shared_bytes = value;
  return call.error;
}

CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *numBlocks, CUfunction func, int blockSize,
                                                     size_t dynamicSMemSize) {
  FAKE_CALL(A_CONTEXT);
  fake_use(&call, KERNEL, func);
  *numBlocks = blockSize > 0 && dynamicSMemSize <= FAKE_SHARED_BYTES ? FAKE_BLOCKS_PER_UNIT : 0;
  return call.error;
}

CUresult cuOccupancyMaxPotentialBlockSize(int *minGridSize, int *blockSize, CUfunction func,
                                          CUoccupancyB2DSize blockSizeToDynamicSMemSize, size_t dynamicSMemSize,
                                          int blockSizeLimit) {
  FAKE_CALL(A_CONTEXT);
  fake_use(&call, KERNEL, func);
  fake_require(&call, !blockSizeToDynamicSMemSize && !blockSizeLimit && dynamicSMemSize <= FAKE_SHARED_BYTES,
               "a plain question");
  *minGridSize = FAKE_UNITS;
  *blockSize = FAKE_GOOD_BLOCK_THREADS;
  return call.error;
}

static CUresult note_launch(fake_call *call, CUfunction function, fake_launch launch, CUstream stream, void **values) {
  const bool by_stream = !launch.cooperative && fake_cuda.version >= FAKE_VERSION;
  const fake_object *kernel = fake_find(call, KERNEL, function);
  const fake_object *queue = by_stream ? fake_find(call, STREAM, stream) : fake_use(call, STREAM, stream);
  if (!kernel || !queue || !fake_require(call, kernel->device == queue->device, "one context")) return call->error;
  if (!fake_require(call, launch.shared_bytes <= (unsigned)kernel->dynamic_shared_bytes,
                    "an opt-in to its shared memory"))
    return call->error;
  memcpy(launch.symbol, kernel->symbol, sizeof launch.symbol);
  launch.device = kernel->device;
  for (size_t i = 0; i < FAKE_PARAMETER_LIMIT && fake_cuda.parameter_bytes[i]; i++)
    memcpy(launch.values[i], values[i], fake_cuda.parameter_bytes[i]);
  fake_cuda.launch = launch;
  fake_cuda.launch_count++;
  return CUDA_SUCCESS;
}

#define SHAPE \
  .grid = {gridDimX, gridDimY, gridDimZ}, .block = {blockDimX, blockDimY, blockDimZ}, .shared_bytes = sharedMemBytes

CUresult cuLaunchKernel(CUfunction f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX,
                        unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, CUstream hStream,
                        void **kernelParams, void **extra) {
  FAKE_CALL(ANY_CONTEXT);
  fake_require(&call, !extra, "no extra");
  return note_launch(&call, f, (fake_launch){SHAPE}, hStream, kernelParams);
}

CUresult cuLaunchCooperativeKernel(CUfunction f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ,
                                   unsigned blockDimX, unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes,
                                   CUstream hStream, void **kernelParams) {
  FAKE_CALL(A_CONTEXT);
  if ((size_t)gridDimX * gridDimY * gridDimZ > (size_t)FAKE_UNITS * FAKE_BLOCKS_PER_UNIT)
    return CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE;
  return note_launch(&call, f, (fake_launch){SHAPE, .cooperative = true}, hStream, kernelParams);
}
