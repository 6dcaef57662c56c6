/* Memory that other processes can map: a nameless file, which goes with the last process that has it. */
#include "backends/cpu/share.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "backends/cpu/check/allocations.h"
#include "support/descriptor.h"

typedef struct {
  ino_t inode;
  pid_t process;
  int descriptor;
} origin;

_Static_assert(sizeof(origin) <= TENON_MEMORY_HANDLE_BYTES, "an origin fits a handle");

static size_t page_bytes(void) { return (size_t)sysconf(_SC_PAGESIZE); }

/* It has a private page to itself, just before the memory. */
static origin *origin_of(void *pointer) { return (origin *)(void *)((char *)pointer - page_bytes()); }

static bool map_with_origin(int descriptor, size_t bytes, void **pointer) {
  struct stat file;
  if (fstat(descriptor, &file) != 0) return false;
  char *start = mmap(NULL, page_bytes() + bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) return false;
  void *memory = mmap(start + page_bytes(), bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, descriptor, 0);
  if (memory == MAP_FAILED) {
    munmap(start, page_bytes() + bytes);
    return false;
  }
  *origin_of(memory) = (origin){file.st_ino, getpid(), descriptor};
  *pointer = memory;
  return true;
}

tenon_status tn_cpu_shareable_alloc(size_t bytes, void **pointer) {
  int descriptor = tn_descriptor_in_memory("tenon-shareable", bytes);
  if (descriptor >= 0 && map_with_origin(descriptor, bytes, pointer)) return TENON_OK;
  const int error = errno;
  if (descriptor >= 0) close(descriptor);
  return TN_CPU_FAIL(TENON_ERR_NO_MEMORY,
                     "each shareable allocation is an open file, and this one cannot be made: %s; see ulimit -n and -f",
                     strerror(error));
}

void tn_cpu_shareable_free(void *pointer, size_t bytes) {
  close(origin_of(pointer)->descriptor);
  munmap(origin_of(pointer), page_bytes() + bytes);
}

tenon_status tn_cpu_memory_export(void *device, void *pointer, size_t bytes, tenon_memory_handle *handle) {
  (void)device;
  (void)bytes;
  memcpy(handle->bytes, origin_of(pointer), sizeof(origin));
  handle->survives_free = true;
  return TENON_OK;
}

tenon_status tn_cpu_memory_import(void *device, const tenon_memory_handle *handle, size_t bytes, void **pointer) {
  origin from;
  memcpy(&from, handle->bytes, sizeof from);
  char path[TN_DESCRIPTOR_PATH_BYTES];
  tn_descriptor_path(from.process, from.descriptor, path);
  int descriptor = tn_descriptor_open(path, O_RDWR | O_NONBLOCK, 0);
  if (descriptor < 0 && errno != ENOENT) return TN_CPU_FAIL(TENON_ERR_IO, "cannot open %s: %s", path, strerror(errno));

  struct stat file;
  const bool is_same =
      descriptor >= 0 && fstat(descriptor, &file) == 0 && file.st_ino == from.inode && (size_t)file.st_size == bytes;
  void *memory = is_same ? mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0) : MAP_FAILED;
  if (descriptor >= 0) close(descriptor);
  if (!is_same) return TN_CPU_FAIL(TENON_ERR_INVALID, "the share is stale: its memory has just been freed");
  if (memory == MAP_FAILED) return TN_CPU_FAIL(TENON_ERR_NO_MEMORY, "the host cannot map %zu bytes", bytes);
  tenon_status status = tn_check_adopt(device, TN_CHECK_IMPORTED, memory, bytes);
  if (status == TENON_OK) {
    *pointer = memory;
  } else {
    munmap(memory, bytes);
  }
  return status;
}

void tn_cpu_memory_unmap(void *device, void *pointer, size_t bytes) {
  tn_check_free(device, pointer);
  munmap(pointer, bytes);
}
