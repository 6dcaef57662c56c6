/* The CUDA runtime API, on Tenon's public interface.
 *
 * The runtime adds CUDA's conventions to Tenon's calls. A thread has a current device and a last error. A device is
 * opened at its first use, and a program's device code is loaded onto it when a kernel or variable of that code is
 * first named (registration.c). Whatever a stream can do is a tn_work, which is either queued, after the waits that the
 * legacy stream implies (stream.c), or becomes a node of the graph that the stream is capturing (capture.c). A graph is
 * only a description; an executable one is its work in one order that suits its edges (executable.c).
 *
 * What keeps state comes first, and takes a device or a stream as given. The files that find those for a caller come
 * after (device.c, stream_api.c), and then those that submit work, so that no file calls one that calls it.
 *
 * Internal functions return CUDA's codes. Each public one returns through tn_result, which notes the last error.
 * Locks are taken in this order: captures, an executable graph, a binary, a device, then any other. */
#ifndef TN_CUDART_INTERNAL_H
#define TN_CUDART_INTERNAL_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <tenon/cudart.h>

/* Core has functions of these names too, and a static link holds both. */
#define tn_device_open tn_cudart_device_open
#define tn_free tn_cudart_free
#define tn_stream_sync tn_cudart_stream_sync
#define tn_submit tn_cudart_submit

#define TN_TRY(call)                    \
  do {                                  \
    const cudaError_t failure = (call); \
    if (failure) return failure;        \
  } while (0)

#define TN_VALID(condition)                         \
  do {                                              \
    if (!(condition)) return cudaErrorInvalidValue; \
  } while (0)

/* Defines a function and its per-thread twin. In `body`, TN_DEFAULT is the default stream, and TN_STREAM(s) is `s` with
 * that in place of 0. */
#define TN_DEFINE_BY_STREAM(name, parameters, body)         \
  TN_DEFINE_WITH_(name, parameters, body, cudaStreamLegacy) \
  TN_DEFINE_WITH_(name##_ptsz, parameters, body, cudaStreamPerThread)
#define TN_DEFINE_WITH_(name, parameters, body, stream) \
  cudaError_t name parameters;                          \
  cudaError_t name parameters {                         \
    cudaStream_t TN_DEFAULT = stream;                   \
    return tn_result(body);                             \
  }
#define TN_STREAM(stream) ((stream) ? (stream) : TN_DEFAULT)

typedef struct CUstream_st tn_stream;
typedef struct CUevent_st tn_event;
typedef struct CUmemPoolHandle_st tn_pool;
typedef struct CUgraph_st tn_graph;
typedef struct CUgraphNode_st tn_node;
typedef struct tn_device tn_device;
typedef struct tn_symbol tn_symbol;

typedef struct {
  tn_node **items;
  size_t count, capacity;
} tn_nodes;

/* ---- Errors: error.c ---- */

void tn_note_error(cudaError_t error);
static inline cudaError_t tn_result(cudaError_t error) {
  if (error) tn_note_error(error);
  return error;
}

/* CUDA's code for a failure of Tenon's. It prints one that the code would not explain, and makes a fault stick. */
cudaError_t tn_translate(tn_device *device, tenon_status status);
static inline cudaError_t tn_check(tn_device *device, tenon_status status) {
  return status == TENON_OK ? cudaSuccess : tn_translate(device, status);
}

/* Prints a line on stderr, unless it has been printed before. */
void tn_complain(const char *message);

/* ---- Devices: device_list.c, device.c, attributes.c and exit.c ---- */

enum { TN_LIMIT_COUNT = cudaLimitPersistingL2CacheSize + 1, TN_DEFAULT_SHARED_BYTES = 48 << 10 };

struct tn_device {
  _Atomic(tenon_device *) handle; /* NULL until it is opened */
  _Atomic cudaError_t fault;
  int ordinal;
  tn_stream *legacy;
  _Atomic uint64_t blocking_work_count; /* of all the streams that the legacy one waits for */
  atomic_uint irregular_count;          /* its streams whose counts do not tell all: the exposed and the capturing */

  pthread_mutex_t lock;
  tn_stream *streams; /* all but the legacy one */
  tn_event *events;
  atomic_size_t retired_count;
  unsigned flags;
  size_t limits[TN_LIMIT_COUNT];
  bool is_limit_set[TN_LIMIT_COUNT];
  enum cudaFuncCache cache_config;
  bool *reaches; /* for each device, whether peer access is on */
  tn_pool *default_pool, *pool;
  size_t graph_bytes, peak_graph_bytes;
  atomic_bool is_handle_shared;                /* the program has the handle, so it may have streams of its own */
  _Atomic uint64_t attributes[cudaDevAttrMax]; /* 0, or a value below a bit that says it is known */
};

/* Those below `tn_device_count`, which is 0 until a call has needed a device. */
extern tn_device *tn_devices;
extern atomic_int tn_device_count;
cudaError_t tn_devices_find(void);

/* These open the device if need be. The last two also fail if it has faulted. */
cudaError_t tn_device_open(int ordinal, tn_device **device);
cudaError_t tn_device_of_thread(tn_device **device);
cudaError_t tn_device_at(int ordinal, tn_device **device);
cudaError_t tn_device_current(tn_device **device);

cudaError_t tn_device_check_ordinal(int ordinal);

/* 0 for one that the device lacks. */
int tn_device_attribute(tn_device *device, enum cudaDeviceAttr attribute);

/* Whether the process has begun to exit, and the wait for queued work that comes then. */
extern atomic_bool tn_is_exiting;
void tn_finish_at_exit(void);

/* ---- Streams and events: stream.c, stream_api.c, event.c, shared_event.c and ipc.c ---- */

/* Streams and events are never freed, only used again, so that a destroyed one is an error and not a crash. */
struct CUstream_st {
  tn_device *device;
  tenon_stream *queue;
  atomic_bool is_live;
  bool is_blocking, is_wrapped;
  _Atomic(struct tn_capture *) capture;
  tn_nodes tail; /* what the next captured node depends on */

  _Atomic uint64_t work_count;
  _Atomic uint64_t seen_count; /* how much of the other side's work it has waited for: see stream.c */
  _Atomic uint64_t done_count; /* of its own work, known to be complete */
  /* Under the device's lock: */
  uint64_t marked_count; /* its work_count when `marker` was last recorded */
  tenon_event *marker;
  bool is_exposed, is_retired;
  tn_stream *next;

  int priority;
  unsigned long long id;
  struct cudaAccessPolicyWindow access_policy;
  enum cudaSynchronizationPolicy sync_policy;
};

struct CUevent_st {
  tn_device *device;
  tenon_event *native;
  unsigned flags;
  atomic_bool is_live, is_recorded;
  _Atomic unsigned long long capture_id; /* of the capture that last recorded it; else 0 */
  tn_nodes captured;
  struct tn_shared_event *shared; /* NULL unless it is for other processes too */
  tn_event *next, **link;
};

cudaError_t tn_stream_open_legacy(tn_device *device, tenon_device *handle);

/* A retired stream goes in the first sweep that finds its work done. */
cudaError_t tn_stream_enlist(tn_device *device, tenon_stream *queue, bool is_blocking, tn_stream **stream);
void tn_stream_retire(tn_stream *stream);
void tn_streams_sweep(tn_device *device);

/* `handle` is not 0. It fails if the device has faulted. */
cudaError_t tn_stream_find(cudaStream_t handle, tn_stream **stream);

cudaError_t tn_stream_join(tn_stream *stream);

/* These two go around whatever puts work on `queue`. */
static inline cudaError_t tn_stream_before_work(tn_stream *stream) {
  if (!stream->is_blocking) return cudaSuccess;
  const tn_device *device = stream->device;
  const uint64_t others = stream == device->legacy ? device->blocking_work_count : device->legacy->work_count;
  return others == stream->seen_count && !device->irregular_count ? cudaSuccess : tn_stream_join(stream);
}

static inline void tn_stream_after_work(tn_stream *stream) {
  stream->work_count++;
  if (stream->is_blocking && stream != stream->device->legacy) stream->device->blocking_work_count++;
}

cudaError_t tn_stream_sync(tn_stream *stream);
cudaError_t tn_stream_query(tn_stream *stream);
cudaError_t tn_streams_sync(tn_device *device);
bool tn_streams_are_done(tn_device *device);
void tn_streams_destroy(tn_device *device);

cudaError_t tn_event_create(unsigned flags, tn_event **event);
cudaError_t tn_event_check(const tn_event *event);
cudaError_t tn_event_record(tn_event *event, tenon_stream *queue);
cudaError_t tn_event_await(tn_event *event, tn_device *device, tenon_stream *queue);
void tn_events_destroy(tn_device *device);

enum { TN_SHARED_EVENT_BYTES = 2 * sizeof(uint64_t) };

cudaError_t tn_shared_event_create(tn_event *event);
cudaError_t tn_shared_event_map(int descriptor, tn_event *event); /* takes the descriptor */
int tn_shared_event_descriptor(const tn_event *event);
cudaError_t tn_shared_event_record(tn_event *event, tenon_stream *queue);
cudaError_t tn_shared_event_await(tn_event *event, tn_device *device, tenon_stream *queue);
bool tn_shared_event_is_done(const tn_event *event);
void tn_shared_event_sync(const tn_event *event);
void tn_shared_event_release(struct tn_shared_event *shared);

/* Whether some part of the program can call cudaIpcGetMemHandle. */
bool tn_program_exports_memory(void);

/* ---- The program's kernels and variables: registration.c, variable.c and launch.c ---- */

/* A kernel or a variable on one device. */
typedef struct {
  _Atomic(void *) found; /* the tenon_kernel, or the variable's address; the rest is valid once this is set */
  cudaError_t failure;
  size_t bytes;
  tenon_kernel_info info;
  atomic_size_t allowed_shared_bytes;
  int carveout;
} tn_loaded;

/* NULL unless `host` is the host's address of a kernel. It takes no lock. */
tn_symbol *tn_kernel_find(const void *host);
cudaError_t tn_kernel_load(tn_symbol *kernel, tn_device *device, tn_loaded **loaded);
const void *tn_kernel_host(const tn_symbol *kernel);
const char *tn_kernel_name(const tn_symbol *kernel);
int tn_kernel_architecture(const tn_symbol *kernel);

cudaError_t tn_variable_load(const void *host, tn_device *device, tn_loaded **loaded);

/* The memory of a __managed__ variable; NULL until it has its first value. */
void *tn_variable_managed(const void *host);

/* The device's address of the `bytes` at `offset` in a variable. `whole_bytes` may be NULL. */
cudaError_t tn_variable_locate(const void *host, size_t offset, size_t bytes, void **pointer, size_t *whole_bytes);

/* The device has just been opened. */
void tn_program_preload(tn_device *device);

void tn_program_unload(tn_device *device);

/* ---- Work: work.c, run.c, launch.c, copy.c, fill.c and library_work.c ---- */

/* A captured call of a library. Its type of node is not one of CUDA's, and a program is told that it is a kernel. */
typedef struct tn_library_work tn_library_work;
#define TN_WORK_OF_LIBRARY cudaGraphNodeTypeCount

/* It takes over `recorded`, which is NULL for a routine. NULL if memory ran out. */
tn_library_work *tn_library_work_create(const tenon_routine *routine, tenon_graph *recorded);
void tn_library_work_retain(tn_library_work *work);
void tn_library_work_release(tn_library_work *work);
bool tn_library_work_is_recordable(const tn_library_work *work);
const char *tn_library_work_name(const tn_library_work *work);
tenon_status tn_library_work_run(const tn_library_work *work, tenon_stream *queue);

typedef struct {
  tn_symbol *kernel;
  tn_loaded *loaded;
  tenon_shape shape;
  void **values;
} tn_launch;

typedef struct {
  void *dst;
  tenon_pitch pitch;
  tenon_dim size; /* x counts elements */
  unsigned value, element_bytes;
} tn_fill;

typedef struct {
  enum cudaGraphNodeType type;
  tn_device *device;
  union {
    tn_launch launch;
    struct cudaMemcpy3DParms copy;
    tn_fill fill;
    struct cudaHostNodeParams host;
    tn_graph *child;
    tn_event *event;
    void *memory; /* from tn_graph_memory_create */
    tn_library_work *library;
  };
} tn_work;

/* Each checks its arguments, and describes the work. The result points to the caller's values. */
cudaError_t tn_work_launch(tn_device *device, const void *function, dim3 grid, dim3 block, size_t shared_bytes,
                           void **values, tn_work *work);
cudaError_t tn_work_copy(const struct cudaMemcpy3DParms *copy, tn_work *work);
cudaError_t tn_work_copy_bytes(void *dst, const void *src, size_t bytes, enum cudaMemcpyKind kind, tn_work *work);
cudaError_t tn_work_copy_to_symbol(const void *symbol, const void *src, size_t bytes, size_t offset,
                                   enum cudaMemcpyKind kind, tn_work *work);
cudaError_t tn_work_copy_from_symbol(void *dst, const void *symbol, size_t bytes, size_t offset,
                                     enum cudaMemcpyKind kind, tn_work *work);
cudaError_t tn_work_fill(const tn_fill *fill, tn_work *work);

/* A clone owns what it points to, until it is released. */
cudaError_t tn_work_clone(const tn_work *work, tn_work *clone);
void tn_work_release(tn_work *work);

/* Puts work other than a child graph on a stream of `device`. */
cudaError_t tn_work_run(const tn_work *work, tn_device *device, tenon_stream *queue);

/* Queues the work, or captures it. */
cudaError_t tn_submit(tn_stream *stream, const tn_work *work);

typedef enum { TN_ASYNCHRONOUS, TN_BLOCKING } tn_copy_mode;

/* The body of cudaMemcpy3D. */
cudaError_t tn_copy_planes(const struct cudaMemcpy3DParms *copy, cudaStream_t stream, tn_copy_mode how);

/* ---- CUDA arrays and textures: texture.c ---- */

typedef struct {
  tenon_texture_array *texels;
  tenon_dim size;
  size_t texel_bytes;
  struct cudaChannelFormatDesc format; /* these three as the program gave them */
  struct cudaExtent extent;
  unsigned flags;
} tn_array;

static inline bool tn_fits(size_t origin, size_t count, size_t whole) {
  return origin <= whole && count <= whole - origin;
}

cudaError_t tn_array_find(cudaArray_const_t handle, const tn_array **array);
void tn_textures_destroy(const tn_device *device);

/* ---- Memory: memory.c, allocations.c, pool.c and managed.c ---- */

/* What the runtime knows of an allocation that Tenon does not. Most have no record. */
typedef struct {
  void *base;
  size_t bytes;
  tn_device *device;
  unsigned host_flags;
  bool is_registered, is_variable;
  tn_pool *pool;
  struct tn_advice *advice;
  size_t node_count; /* of graphs' nodes that allocate or free it */
  bool is_graphs, is_allocated_by_launch;
} tn_allocation;

/* The caller holds the lock from a search until it is done with the record. NULL if there is none, or no memory. */
void tn_allocations_lock(void);
void tn_allocations_unlock(void);
tn_allocation *tn_allocation_find(const void *base);
tn_allocation *tn_allocation_find_or_add(tn_device *device, void *base, size_t bytes);
void tn_allocation_remove(tn_allocation *allocation);

/* These take the lock. The first enters a copy of the record; the second frees all of a device's memory. */
cudaError_t tn_allocation_enter(const tn_allocation *allocation);
void tn_allocations_free(tn_device *device);

/* Frees the device or managed memory that starts at `pointer`, in the order of `queue` unless that is NULL. */
cudaError_t tn_free(tn_device *device, void *pointer, tenon_stream *queue);

enum cudaMemoryType tn_memory_type(tn_device *device, const void *pointer);

/* A graph's memory has one address for its life. It lasts while a node names it, or a launch has left it allocated. */
cudaError_t tn_graph_memory_create(tn_device *device, size_t bytes, void **memory);
cudaError_t tn_graph_memory_retain(void *memory);
void tn_graph_memory_release(void *memory);
void tn_graph_memory_mark(void *memory, bool is_allocated);

/* ---- Graphs: graph.c, node.c, capture.c and executable.c ---- */

struct CUgraphNode_st {
  tn_graph *graph;
  uint64_t id, original_id; /* the second is that of the node which it is a clone of */
  size_t index;             /* in the graph's nodes */
  tn_work work;
  tn_nodes dependencies, dependents;
};

struct CUgraph_st {
  tn_nodes nodes;
  bool is_child;
};

/* Passes over those that are there. */
cudaError_t tn_nodes_add_all(tn_nodes *nodes, tn_node *const *added, size_t count);
void tn_nodes_free(tn_nodes *nodes);

cudaError_t tn_graph_create(tn_graph **graph);
cudaError_t tn_graph_clone(const tn_graph *graph, tn_graph **clone);
void tn_graph_destroy(tn_graph *graph);
cudaError_t tn_graph_check_nodes(const tn_graph *graph, tn_node *const *nodes, size_t count);

/* The node gets a clone of the work. */
cudaError_t tn_graph_add(tn_graph *graph, tn_node *const *dependencies, size_t count, const tn_work *work,
                         tn_node **node);
cudaError_t tn_executable_set_work(cudaGraphExec_t executable, const tn_node *node, const tn_work *work);

/* Frees what destroyed executable graphs have finished with; at a reset, all that any has of the device. */
void tn_executables_sweep(void);
void tn_executables_reset(tn_device *device);

typedef struct {
  enum cudaStreamCaptureStatus *status;
  unsigned long long *id;
  cudaGraph_t *graph;
  const cudaGraphNode_t **dependencies;
  const cudaGraphEdgeData **edges;
  size_t *count;
} tn_capture_info;

/* The bodies of the public calls. */
cudaError_t tn_capture_begin(tn_stream *stream, tn_graph *graph, tn_node *const *dependencies, size_t count,
                             enum cudaStreamCaptureMode mode);
cudaError_t tn_capture_end(const tn_stream *stream, tn_graph **graph);
cudaError_t tn_capture_describe(const tn_stream *stream, const tn_capture_info *info);
cudaError_t tn_capture_change_tail(tn_stream *stream, tn_node *const *dependencies, size_t count, unsigned flags);

cudaError_t tn_capture_work(tn_stream *stream, const tn_work *work);
cudaError_t tn_capture_record(tn_stream *stream, tn_event *event);
cudaError_t tn_capture_wait(tn_stream *stream, tn_event *event);
void tn_capture_leave(tn_stream *stream);

/* Each refuses what a capture does not allow, and invalidates that capture: a call on a capturing stream or a captured
 * event; an allocation, by the modes of the captures and of the thread; and a wait for a device's streams. */
cudaError_t tn_capture_refuse_stream(tn_stream *stream);
cudaError_t tn_capture_refuse_event(tn_event *event);
cudaError_t tn_capture_refuse_unsafe(void);
cudaError_t tn_capture_refuse_device(const tn_device *device, bool only_blocking);

#endif
