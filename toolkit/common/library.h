/* What the stand-ins for NVIDIA's math libraries share: handles, and the two ways that a call can go.
 *
 * Each library lists its functions in a table, from which generate.awk writes their declarations and their fronts. On a
 * GPU a front forwards its arguments to NVIDIA's library, inside a scope on the handle's stream. On the CPU it calls a
 * body, which checks the arguments and queues a routine (tenon/routine.h). NVIDIA's cuBLAS and cuSPARSE print a line
 * about a bad argument, so their bodies run on a GPU too, before the call is forwarded, and stop after their checks.
 *
 * A file that has fronts defines TN_THIS_LIBRARY, a tn_library, and TN_HANDLE_OF(handle), a tn_handle or NULL. Internal
 * functions return the library's own statuses as ints, of which 0 is success. */
#ifndef TN_TOOLKIT_COMMON_LIBRARY_H
#define TN_TOOLKIT_COMMON_LIBRARY_H

#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <tenon/cudart.h>

#include "library_types.h"

typedef void tn_function(void);
typedef _Atomic(tn_function *) tn_entry; /* a function of NVIDIA's, once it has been looked up */

typedef struct {
  const char *title;
  const char *files[3];                  /* NVIDIA's, the newest first; NULL ends them */
  int version[3];                        /* by libraryPropertyType: of the interface that the headers have */
  void (*prepare_cpu)(unsigned threads); /* for each new handle; may be NULL */
  const char *set_stream_name;           /* NULL if its calls take the stream */
  int (*set_stream)(tn_function *function, uintptr_t native, void *stream);
  bool has_no_streams; /* NVIDIA's works on the driver's default stream */
  int not_initialised, invalid_handle, invalid_value, no_memory, not_supported, failed;

  _Atomic(void *) opened;
  tn_entry set_stream_entry;
} tn_library;

/* The first member of each library's handle. */
typedef struct {
  tn_library *library;
  cudaStream_t stream;
  unsigned threads;    /* for a routine; 0 if calls are forwarded */
  uintptr_t native;    /* NVIDIA's handle */
  void *native_stream; /* the one that it has */
} tn_handle;

#define TN_CHECK(call)             \
  do {                             \
    const int failure_ = (call);   \
    if (failure_) return failure_; \
  } while (0)

#define TN_VALID(condition)                                 \
  do {                                                      \
    if (!(condition)) return TN_THIS_LIBRARY.invalid_value; \
  } while (0)

#define TN_SUPPORTED(condition)                             \
  do {                                                      \
    if (!(condition)) return TN_THIS_LIBRARY.not_supported; \
  } while (0)

/* In a body that runs on a GPU too: the CPU's own limits, and what NVIDIA's library may take in spite of its manual. */
#define TN_VALID_ON_CPU(condition) TN_VALID((condition) || tn_is_forwarding())
#define TN_SUPPORTED_ON_CPU(condition) TN_SUPPORTED((condition) || tn_is_forwarding())

/* The bodies of a function that sets a field, and of one that gets it. */
#define TN_SET(field, value, is_valid) ((is_valid) ? ((field) = (value), 0) : TN_THIS_LIBRARY.invalid_value)
#define TN_GET(output, field) ((output) ? (*(output) = (field), 0) : TN_THIS_LIBRARY.invalid_value)

/* The body of a function that makes an object of zeros. */
#define TN_CREATE(output)                                                                  \
  ((output) ? ((*(output) = calloc(1, sizeof **(output))) ? 0 : TN_THIS_LIBRARY.no_memory) \
            : TN_THIS_LIBRARY.invalid_value)

/* For the current device. The caller then makes NVIDIA's handle, if `threads` is 0. */
int tn_handle_start(tn_library *library, tn_handle *handle);

int tn_library_property(const tn_library *library, libraryPropertyType type, int *value);

/* The library's status for one of the runtime's. */
int tn_library_status(const tn_library *library, cudaError_t error);

typedef struct {
  int status;
  const char *name, *text;
} tn_status_text;
#define TN_STATUS(status, text) \
  { status, #status, text }
#define TN_OTHER_STATUS \
  { -1, "<unknown>", "not a status of this library" }

/* The list ends with TN_OTHER_STATUS. */
const tn_status_text *tn_status_find(const tn_status_text *texts, int status);

/* ---- The CPU ---- */

int tn_handle_run(const tn_handle *handle, const tenon_routine *routine);
int tn_handle_wait(const tn_handle *handle);

/* Runs a routine whose result, a scalar of any type, goes to the host, and waits. `result` is the pointer to that in
 * the routine's arguments. It is the caller's thread that writes there, as the checker would have it. */
int tn_handle_fetch(const tn_handle *handle, const tenon_routine *routine, void **result, size_t bytes);

/* ---- A GPU ---- */

typedef struct {
  tn_function *function;
  tenon_cuda_scope scope;
  bool needs_wait; /* for the driver's default stream */
} tn_forwarding;

/* Whether the process's calls go to NVIDIA's libraries. */
bool tn_is_forwarding(void);
int tn_library_find(tn_library *library, const char *name, tn_entry *entry);

/* The second follows a success of the first, and is given the status of NVIDIA's function. */
int tn_forward_begin(tn_handle *handle, const char *name, tn_entry *entry, bool has_work, tn_forwarding *call);
int tn_forward_end(const tn_handle *handle, tn_forwarding *call, int status);

/* NOLINTBEGIN(bugprone-macro-parentheses): `arguments` brings its own */

/* Sets `status` by calling NVIDIA's function `name` for the tn_handle `own`. */
#define TN_CALL_NVIDIA(status, own, name, has_work, arguments)                                             \
  do {                                                                                                     \
    static tn_entry entry_;                                                                                \
    tn_forwarding call_;                                                                                   \
    status = tn_forward_begin(own, #name, &entry_, has_work, &call_);                                      \
    if (!status) status = tn_forward_end(own, &call_, (int)((__typeof__(name) *)call_.function)arguments); \
  } while (0)

/* The start of a front that has a handle, and of one that has none. */
#define TN_NATIVE(handle) ((__typeof__(handle))own_->native)
#define TN_FORWARD(name, has_work, handle, arguments)         \
  do {                                                        \
    tn_handle *own_ = TN_HANDLE_OF(handle);                   \
    if (!own_) return TN_THIS_LIBRARY.invalid_handle;         \
    if (own_->threads) break;                                 \
    int status_ = 0;                                          \
    TN_CALL_NVIDIA(status_, own_, name, has_work, arguments); \
    return status_;                                           \
  } while (0)

#define TN_PASS_ON(name, arguments)                              \
  do {                                                           \
    static tn_entry entry_;                                      \
    if (!tn_is_forwarding()) break;                              \
    TN_CHECK(tn_library_find(&TN_THIS_LIBRARY, #name, &entry_)); \
    return ((__typeof__(name) *)atomic_load(&entry_))arguments;  \
  } while (0)

/* Defines create_handle and destroy_handle, for a handle that points to a struct which starts with a tn_handle. The
 * rest of the struct starts as zeros. */
#define TN_DEFINE_HANDLE(HANDLE, create, destroy)                                          \
  static int create_handle(HANDLE *handle) {                                               \
    TN_VALID(handle);                                                                      \
    if (!(*handle = calloc(1, sizeof **handle))) return TN_THIS_LIBRARY.no_memory;         \
    tn_handle *own = (tn_handle *)*handle;                                                 \
    HANDLE native = NULL;                                                                  \
    int status = tn_handle_start(&TN_THIS_LIBRARY, own);                                   \
    if (!status && !own->threads) TN_CALL_NVIDIA(status, own, create, false, (&native));   \
    own->native = (uintptr_t)native;                                                       \
    if (!status) return 0;                                                                 \
    free(own);                                                                             \
    *handle = NULL;                                                                        \
    return status;                                                                         \
  }                                                                                        \
  static int destroy_handle(HANDLE handle) {                                               \
    tn_handle *own = (tn_handle *)handle;                                                  \
    if (!own) return TN_THIS_LIBRARY.invalid_handle;                                       \
    int status = 0;                                                                        \
    if (!own->threads) TN_CALL_NVIDIA(status, own, destroy, false, ((HANDLE)own->native)); \
    free(own);                                                                             \
    return status;                                                                         \
  }

/* Defines set_stream and get_stream. TN_SETS_STREAM_BY then goes in the tn_library. */
#define TN_SETS_STREAM_BY(setter) .set_stream_name = #setter, .set_stream = set_native_stream
#define TN_DEFINE_STREAM(HANDLE, setter)                                                \
  static int set_native_stream(tn_function *function, uintptr_t native, void *stream) { \
    return (int)((__typeof__(setter) *)function)((HANDLE)native, stream);               \
  }                                                                                     \
  static int set_stream(HANDLE handle, cudaStream_t stream) {                           \
    tn_handle *own = TN_HANDLE_OF(handle);                                              \
    return own ? TN_SET(own->stream, stream, true) : TN_THIS_LIBRARY.invalid_handle;    \
  }                                                                                     \
  __attribute__((unused)) static int get_stream(HANDLE handle, cudaStream_t *stream) {  \
    const tn_handle *own = TN_HANDLE_OF(handle);                                        \
    return own ? TN_GET(stream, own->stream) : TN_THIS_LIBRARY.invalid_handle;          \
  }

/* NOLINTEND(bugprone-macro-parentheses) */

#endif
