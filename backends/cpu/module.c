/* Loads a compiled image, and finds its kernels and variables. */
#include "backends/cpu/module.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "backends/common/elf_reader.h"
#include "backends/cpu/check/image.h"
#include "support/descriptor.h"
#include "support/file.h"
#include "support/library.h"

enum {
  /* Long enough for a vector loop, and few enough stacks to stay in the cache. */
  GOOD_BLOCK_THREADS = 256,
  THREAD_NAME_BYTES = 48
};

/* dlopen hands back any library that it has loaded under the same name, and descriptors are reused. So the path spells
 * a serial number in steps that lead nowhere. It names the thread by number, because a debugger opens it too, and
 * because /proc/self has no descriptors once the main thread has exited. */
static char *unique_path(int descriptor) {
  static _Atomic uint64_t loads;
  char thread[THREAD_NAME_BYTES] = {0};
  bool is_named = readlink("/proc/thread-self", thread, sizeof thread - 1) > 0;
  tn_text path = {0};
  tn_text_printf(&path, "/proc/%s/fd/", is_named ? thread : "self");
  for (uint64_t serial = atomic_fetch_add(&loads, 1) + 1; serial; serial /= 2)
    tn_text_add(&path, serial % 2 ? "./" : "/");
  tn_text_printf(&path, "%d", descriptor);
  return tn_text_take(&path);
}

static tenon_status open_descriptor(int descriptor, void **library) {
  char *path = unique_path(descriptor);
  if (!path) return tn_cpu_out_of_memory();
  *library = tn_library_open(path, RTLD_NOW | RTLD_LOCAL);
  bool is_out_of_memory = errno == ENOMEM;
  free(path);
  if (*library) return TENON_OK;
  const char *reason = dlerror();
  return TN_CPU_FAIL(is_out_of_memory ? TENON_ERR_NO_MEMORY : TENON_ERR_BACKEND,
                     "cannot load the compiled kernels, which needs /proc and executable memory files: %s",
                     reason ? reason : "dlopen failed");
}

static tenon_status open_library(const void *image, size_t bytes, tn_cpu_module *module) {
  int descriptor = tn_descriptor_in_memory("tenon-kernels", 0);
  int error = descriptor < 0 ? errno : tn_file_write_all(descriptor, image, bytes);
  errno = 0;
  tenon_status status =
      error ? TN_CPU_FAIL(TENON_ERR_IO, "cannot hold the compiled kernels in a memory file: %s; see ulimit -n and -f",
                          strerror(error))
            : open_descriptor(descriptor, &module->library);
  if (module->device->is_debugged) {
    module->file = descriptor;
  } else if (descriptor >= 0) {
    close(descriptor);
  }
  return status;
}

/* Reads the size of the image's thread-local storage, and where __tenon_this_block lies in it. */
static bool measure_storage(const void *image, size_t bytes, tn_cpu_module *module, size_t *anchor_offset) {
  tn_elf elf;
  if (!tn_elf_open(&elf, image, bytes)) return false;
  for (size_t i = 0; i < elf.header.e_phnum; i++) {
    Elf64_Phdr segment;
    size_t offset = elf.header.e_phoff + i * sizeof segment;
    if (offset > bytes - sizeof segment) return false;
    memcpy(&segment, elf.data + offset, sizeof segment);
    if (segment.p_type != PT_TLS) continue;
    module->storage_bytes = segment.p_memsz;
    module->storage_alignment = segment.p_align;
  }
  tn_elf_symbol symbol;
  for (size_t i = 0; tn_elf_symbol_at(&elf, i, &symbol); i++) {
    *anchor_offset = symbol.value;
    if (strcmp(symbol.name, "__tenon_this_block") == 0) return module->storage_alignment > 0;
  }
  return false;
}

static tenon_status load(const void *image, size_t bytes, tn_cpu_module *module) {
  size_t anchor_offset = 0;
  if (!measure_storage(image, bytes, module, &anchor_offset)) {
    return TN_CPU_FAIL(TENON_ERR_BACKEND, "the image is not a module of the CPU backend, or was stripped");
  }
  tenon_status status = open_library(image, bytes, module);
  if (status != TENON_OK) return status;
  module->exported = dlsym(module->library, "__tenon_this_module");
  if (!module->exported) return TN_CPU_FAIL(TENON_ERR_BACKEND, "the image does not export __tenon_this_module");
  module->exported->anchor_offset = anchor_offset;

  struct link_map *map = NULL;
  if (dlinfo(module->library, RTLD_DI_LINKMAP, &map) != 0) {
    return TN_CPU_FAIL(TENON_ERR_BACKEND, "cannot tell where the module is loaded");
  }
  module->start = (char *)map->l_addr;
  if (!module->device->is_checked) return TENON_OK;
  module->check = tn_check_image_load(image, bytes, module->start);
  return module->check ? TENON_OK : tn_cpu_out_of_memory();
}

tenon_status tn_cpu_module_load(void *device, const void *image, size_t bytes, void **module_out) {
  tn_cpu_module *module = calloc(1, sizeof *module);
  if (!module) return tn_cpu_out_of_memory();
  module->device = device;
  module->file = -1;
  tenon_status status = load(image, bytes, module);
  if (status != TENON_OK) {
    tn_cpu_module_unload(module);
    return status;
  }
  *module_out = module;
  return TENON_OK;
}

void tn_cpu_module_unload(void *handle) {
  tn_cpu_module *module = handle;
  while (module->kernels) {
    tn_cpu_kernel *kernel = module->kernels;
    module->kernels = kernel->next;
    free(kernel);
  }
  if (module->check) tn_check_image_unload(module->check);
  if (module->library) tn_library_close(module->library);
  if (module->file >= 0) close(module->file);
  free(module);
}

static void measure_arguments(tn_cpu_kernel *kernel) {
  kernel->argument_alignment = _Alignof(max_align_t);
  for (size_t i = 0; i < kernel->record->parameter_count; i++) {
    size_t bytes = kernel->record->parameters[i].bytes;
    size_t alignment = __TENON_ARGUMENT_ALIGNMENT(bytes);
    kernel->argument_bytes = __TENON_ARGUMENT_OFFSET(kernel->argument_bytes, bytes) + bytes;
    if (alignment > kernel->argument_alignment) kernel->argument_alignment = alignment;
  }
}

tenon_status tn_cpu_module_kernel(void *handle, const tenon_kernel_record *record, tenon_kernel_traits *traits,
                                  void **kernel_out) {
  tn_cpu_module *module = handle;
  /* A name with several overloads cannot be launched, and has no entry. */
  if (!*record->symbol) {
    *kernel_out = NULL;
    return TENON_OK;
  }
  const __tenon_kernel *exported = dlsym(module->library, record->symbol);
  if (!exported) return TN_CPU_FAIL(TENON_ERR_BACKEND, "the image has no entry for kernel %s", record->name);
  tn_cpu_kernel *kernel = calloc(1, sizeof *kernel);
  if (!kernel) return tn_cpu_out_of_memory();

  *kernel = (tn_cpu_kernel){.module = module, .record = record, .exported = exported, .next = module->kernels};
  measure_arguments(kernel);
  module->kernels = kernel;
  traits->max_block_threads = exported->most_threads;
  traits->max_dynamic_shared_bytes = TN_CPU_MAX_SHARED_BYTES - exported->static_shared_bytes;
  *kernel_out = kernel;
  return TENON_OK;
}

tenon_status tn_cpu_module_variable(void *handle, const char *symbol, void **pointer, size_t *bytes) {
  const tn_cpu_module *module = handle;
  char *rest = NULL;
  *pointer = module->start + strtoul(symbol, &rest, 10);
  *bytes = strtoul(rest, NULL, 10);
  return TENON_OK;
}

tenon_status tn_cpu_kernel_resident_blocks(void *handle, size_t block_threads, size_t shared_bytes, size_t *blocks) {
  (void)block_threads;
  (void)shared_bytes;
  const tn_cpu_kernel *kernel = handle;
  *blocks = kernel->module->device->resident_blocks;
  return TENON_OK;
}

tenon_status tn_cpu_kernel_good_block(void *handle, size_t shared_bytes, size_t *block_threads) {
  (void)shared_bytes;
  const tn_cpu_kernel *kernel = handle;
  size_t most = kernel->exported->most_threads;
  *block_threads = most < GOOD_BLOCK_THREADS ? most : GOOD_BLOCK_THREADS;
  return TENON_OK;
}
