/* Handles, and forwarding to NVIDIA's libraries, which are opened at their first use and never closed. */
#include "toolkit/common/library.h"

#include <dlfcn.h>
#include <stdio.h>

int tn_library_status(const tn_library *library, cudaError_t error) {
  if (error == cudaErrorMemoryAllocation) return library->no_memory;
  return error ? library->failed : 0;
}

int tn_library_property(const tn_library *library, libraryPropertyType type, int *value) {
  if (!value || (unsigned)type > PATCH_LEVEL) return library->invalid_value;
  *value = library->version[type];
  return 0;
}

const tn_status_text *tn_status_find(const tn_status_text *texts, int status) {
  while (texts->status != status && texts->status >= 0) texts++;
  return texts;
}

int tn_handle_start(tn_library *library, tn_handle *handle) {
  *handle = (tn_handle){.library = library};
  if (tenon_cuda_get_routine_threads(&handle->threads)) return library->not_initialised;
  if (handle->threads && library->prepare_cpu) library->prepare_cpu(handle->threads);
  return 0;
}

int tn_handle_run(const tn_handle *handle, const tenon_routine *routine) {
  return tn_library_status(handle->library, tenon_cuda_run(handle->stream, routine));
}

int tn_handle_wait(const tn_handle *handle) {
  return tn_library_status(handle->library, cudaStreamSynchronize(handle->stream));
}

int tn_handle_fetch(const tn_handle *handle, const tenon_routine *routine, void **result, size_t bytes) {
  void *wanted = *result;
  double _Complex value = 0;
  *result = &value;
  int status = tn_handle_run(handle, routine);
  *result = wanted;
  if (!status) status = tn_handle_wait(handle);
  if (!status) memcpy(wanted, &value, bytes);
  return status;
}

/* All of the runtime's devices are of one backend. */
bool tn_is_forwarding(void) {
  static atomic_int answer = -1;
  unsigned threads = 0;
  if (answer < 0 && !tenon_cuda_get_routine_threads(&threads)) answer = threads == 0;
  return answer > 0;
}

static void *open_in(const char *root, const char *file) {
  static const char *const folders[] = {"lib64", "lib"};
  for (size_t i = 0; root && *root && i < sizeof folders / sizeof *folders; i++) {
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s/%s", root, folders[i], file) >= (int)sizeof path) continue;
    void *opened = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (opened) return opened;
  }
  return NULL;
}

static void *open_library(const tn_library *library) {
  const char *const roots[] = {secure_getenv("CUDA_HOME"), secure_getenv("CUDA_PATH"), TN_CUDA_ROOT, "/usr/local/cuda"};
  for (size_t i = 0; i < sizeof roots / sizeof *roots; i++) {
    for (const char *const *file = library->files; *file; file++) {
      void *opened = open_in(roots[i], *file);
      if (opened) return opened;
    }
  }
  for (const char *const *file = library->files; *file; file++) {
    void *opened = dlopen(*file, RTLD_NOW | RTLD_LOCAL);
    if (opened) return opened;
  }
  fprintf(stderr, "tenon: on a GPU, %s needs NVIDIA's %s: %s; set CUDA_HOME to a toolkit that has it\n", library->title,
          library->files[0], dlerror());
  return NULL;
}

int tn_library_find(tn_library *library, const char *name, tn_entry *entry) {
  if (atomic_load(entry)) return 0;
  if (!library->opened) library->opened = open_library(library);
  if (!library->opened) return library->not_initialised;
  void *address = dlsym(library->opened, name);
  if (!address) {
    fprintf(stderr, "tenon: this release of NVIDIA's %s has no %s; set CUDA_HOME to a later one\n", library->title,
            name);
    return library->not_supported;
  }
  tn_function *function = NULL;
  memcpy(&function, &address, sizeof function);
  atomic_store(entry, function);
  return 0;
}

/* Only a change is passed on, since cuBLAS forgets its workspace at each. */
static int follow_stream(tn_handle *handle, void *stream) {
  tn_library *library = handle->library;
  if (stream == handle->native_stream) return 0;
  if (library->set_stream_name) {
    TN_CHECK(tn_library_find(library, library->set_stream_name, &library->set_stream_entry));
    TN_CHECK(library->set_stream(library->set_stream_entry, handle->native, stream));
  }
  handle->native_stream = stream;
  return 0;
}

/* Inside a scope, so the driver is loaded. No stream of Tenon's is ordered with this one. */
static bool wait_for_default_stream(void) {
  void *driver = dlopen("libcuda.so.1", RTLD_NOW | RTLD_NOLOAD);
  if (!driver) return false;
  void *address = dlsym(driver, "cuStreamSynchronize");
  int (*wait)(void *stream) = NULL;
  memcpy(&wait, &address, sizeof wait);
  const bool has_waited = wait && !wait(NULL);
  dlclose(driver);
  return has_waited;
}

/* A call without work leaves the handle's stream alone, which the program may have destroyed. */
int tn_forward_begin(tn_handle *handle, const char *name, tn_entry *entry, bool has_work, tn_forwarding *call) {
  tn_library *library = handle->library;
  TN_CHECK(tn_library_find(library, name, entry));
  call->function = atomic_load(entry);
  call->needs_wait = has_work && library->has_no_streams;
  if (call->needs_wait) TN_CHECK(tn_handle_wait(handle));
  TN_CHECK(
      tn_library_status(library, tenon_cuda_begin_scope(has_work ? handle->stream : NULL, has_work, &call->scope)));
  const int status = has_work ? follow_stream(handle, call->scope.inner.native) : 0;
  return status ? tn_forward_end(handle, call, status) : 0;
}

int tn_forward_end(const tn_handle *handle, tn_forwarding *call, int status) {
  if (call->needs_wait && !wait_for_default_stream() && !status) status = handle->library->failed;
  const cudaError_t error = tenon_cuda_end_scope(&call->scope);
  return status ? status : tn_library_status(handle->library, error);
}
