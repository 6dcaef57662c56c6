/* Memory and events that other processes can use.
 *
 * A handle names a place in a nameless file of the process that made it. For memory that holds a tenon_share, which is
 * longer than a handle. For an event it holds what shared_event.c keeps. */
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/descriptor.h"
#include "toolkit/runtime/internal.h"

typedef struct {
  uint64_t inode, offset;
  int32_t process, descriptor;
} place;

_Static_assert(sizeof(place) <= CUDA_IPC_HANDLE_SIZE, "a place fits a handle");

static cudaError_t name_place(int descriptor, uint64_t offset, char handle[CUDA_IPC_HANDLE_SIZE]) {
  struct stat file;
  if (fstat(descriptor, &file) != 0) return cudaErrorOperatingSystem;
  memset(handle, 0, CUDA_IPC_HANDLE_SIZE);
  memcpy(handle, &(place){file.st_ino, offset, getpid(), descriptor}, sizeof(place));
  return cudaSuccess;
}

/* The caller closes the descriptor. */
static cudaError_t open_place(const char handle[CUDA_IPC_HANDLE_SIZE], size_t bytes, place *where, int *descriptor) {
  memcpy(where, handle, sizeof *where);
  if (where->process == getpid()) return cudaErrorDeviceUninitialized; /* as in CUDA, a process cannot open its own */
  char path[TN_DESCRIPTOR_PATH_BYTES];
  tn_descriptor_path(where->process, where->descriptor, path);
  struct stat file;
  TN_VALID(stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_ino == where->inode);
  TN_VALID((size_t)file.st_size >= bytes && where->offset <= (size_t)file.st_size - bytes);
  *descriptor = tn_descriptor_open(path, O_RDWR, 0);
  return *descriptor >= 0 ? cudaSuccess : cudaErrorOperatingSystem;
}

/* ---- Memory ---- */

static const char EXPORTER[] = "cudaIpcGetMemHandle";

static int names_exporter(struct dl_phdr_info *object, size_t info_bytes, void *unused) {
  (void)info_bytes;
  (void)unused;
  const ElfW(Dyn) *entry = NULL;
  for (size_t i = 0; i < object->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
    const uintptr_t start = object->dlpi_addr + segment->p_vaddr;
    if ((uintptr_t)EXPORTER - start < segment->p_memsz) return false; /* this library */
    if (segment->p_type == PT_DYNAMIC) entry = (const void *)start;
  }
  uintptr_t names = 0;
  size_t bytes = 0;
  for (; entry && entry->d_tag != DT_NULL; entry++) {
    if (entry->d_tag == DT_STRTAB) names = entry->d_un.d_ptr;
    if (entry->d_tag == DT_STRSZ) bytes = entry->d_un.d_val;
  }
  if (names && names < object->dlpi_addr) names += object->dlpi_addr; /* not every loader has relocated it */
  return names && memmem((const void *)names, bytes, EXPORTER, sizeof EXPORTER);
}

static bool exports_memory;
static void look_for_exporter(void) { exports_memory = dl_iterate_phdr(names_exporter, NULL); }

/* Pooled memory cannot be shared, and cudaMalloc is not told what will be. So the dynamic symbols decide. */
bool tn_program_exports_memory(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, look_for_exporter);
  return exports_memory;
}

static cudaError_t publish(const tenon_share *share, cudaIpcMemHandle_t *handle) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static int descriptor = -1;
  static off_t end;
  pthread_mutex_lock(&lock);
  if (descriptor < 0) descriptor = tn_descriptor_in_memory("tenon-ipc", 0);
  const off_t offset = end;
  const bool is_written = descriptor >= 0 && !tn_check_file_size((size_t)offset + sizeof *share) &&
                          pwrite(descriptor, share, sizeof *share, offset) == sizeof *share;
  if (is_written) end += (off_t)sizeof *share;
  pthread_mutex_unlock(&lock);
  return is_written ? name_place(descriptor, (uint64_t)offset, handle->reserved) : cudaErrorOperatingSystem;
}

static cudaError_t export_memory(cudaIpcMemHandle_t *handle, void *pointer) {
  tn_device *device = NULL;
  tenon_pointer_info info;
  tenon_share share;
  TN_VALID(handle && pointer);
  TN_TRY(tn_device_current(&device));
  TN_TRY(tn_check(device, tenon_pointer_describe(device->handle, pointer, &info)));
  TN_VALID(info.origin == TENON_POINTER_TENON);
  if (info.kind == TENON_MEM_DEVICE) {
    tn_complain(
        "cudaIpcGetMemHandle: the memory is pooled; take it from cudaMalloc, and load the library that shares it "
        "before the first cudaMalloc");
  }
  TN_TRY(tn_check(device, tenon_export(info.base, &share)));
  return publish(&share, handle);
}

static cudaError_t import_memory(void **pointer, const cudaIpcMemHandle_t *handle, unsigned flags) {
  tn_device *device = NULL;
  tenon_share share;
  place where;
  int descriptor = -1;
  TN_VALID(pointer && flags <= cudaIpcMemLazyEnablePeerAccess);
  TN_TRY(tn_device_current(&device));
  TN_TRY(open_place(handle->reserved, sizeof share, &where, &descriptor));
  const bool is_read = pread(descriptor, &share, sizeof share, (off_t)where.offset) == sizeof share;
  close(descriptor);
  TN_VALID(is_read);
  return tn_check(device, tenon_import(device->handle, &share, pointer));
}

static cudaError_t close_memory(void *pointer) {
  tn_device *device = NULL;
  tenon_pointer_info info;
  TN_TRY(tn_device_current(&device));
  TN_TRY(tn_check(device, tenon_pointer_describe(device->handle, pointer, &info)));
  TN_VALID(info.origin == TENON_POINTER_TENON && info.kind == TENON_MEM_SHAREABLE);
  return tn_check(device, tenon_free(pointer));
}

cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t *handle, void *pointer) {
  return tn_result(export_memory(handle, pointer));
}
cudaError_t cudaIpcOpenMemHandle(void **pointer, cudaIpcMemHandle_t handle, unsigned flags) {
  return tn_result(import_memory(pointer, &handle, flags));
}
cudaError_t cudaIpcCloseMemHandle(void *pointer) { return tn_result(close_memory(pointer)); }

/* ---- Events ---- */

static cudaError_t export_event(cudaIpcEventHandle_t *handle, const tn_event *event) {
  TN_VALID(handle);
  TN_TRY(tn_event_check(event));
  return event->shared ? name_place(tn_shared_event_descriptor(event), 0, handle->reserved)
                       : cudaErrorInvalidResourceHandle;
}

static cudaError_t import_event(tn_event **event, const cudaIpcEventHandle_t *handle) {
  place where;
  int descriptor = -1;
  TN_VALID(event);
  TN_TRY(tn_event_create(cudaEventInterprocess | cudaEventDisableTiming, event));
  cudaError_t error = open_place(handle->reserved, TN_SHARED_EVENT_BYTES, &where, &descriptor);
  if (!error) error = tn_shared_event_map(descriptor, *event);
  if (error) (void)cudaEventDestroy(*event);
  return error;
}

cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t *handle, cudaEvent_t event) {
  return tn_result(export_event(handle, event));
}
cudaError_t cudaIpcOpenEventHandle(cudaEvent_t *event, cudaIpcEventHandle_t handle) {
  return tn_result(import_event(event, &handle));
}
