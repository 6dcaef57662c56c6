/* Copying between ordinary host memory and a device through pinned buffers.
 *
 * Each thread takes the next piece, and fills or drains one buffer of its lane while the device works on the other.
 * The threads are started for the one copy, so they have the caller's cores and none is left idle. */
#include "core/copy/staged.h"

#include <stdlib.h>
#include <string.h>

#include "core/copy/direct.h"
#include "core/copy/host_copy.h"
#include "core/copy/staging_buffers.h"
#include "core/runtime/stream.h"
#include "core/runtime/traced.h"
#include "support/host.h"
#include "support/sizes.h"
#include "support/thread.h"

/* bench/memory/native times copies of every size beside the driver's, for tuning these. */
enum {
  MOST_THREADS = 32,
  BYTES_PER_THREAD = 2 << 20, /* less does not pay for starting one */
  THREADS_TO_WIN = 4,         /* a driver's one thread is faster than one of ours */
  SMALL_RECEIPT_BYTES = 512 << 10,
  UNCACHED_BYTES = 4 << 20, /* a larger copy would only push other data out of the cache */
  LEAST_PIECE_BYTES = 128 << 10,
  PIECES_PER_THREAD = 4 /* so that the host and the device overlap in a small copy too */
};

typedef struct {
  tenon_stream *stream;
  const tn_box *boxes;
  bool to_device, kernel_can_reach, past_cache;
  size_t piece_bytes, piece_count;
  atomic_size_t next_piece;
} transfer;

typedef struct {
  transfer *shared;
  tn_lane *lane;
  size_t box_index, earlier_piece_count; /* the box of its latest piece, and the pieces of those before it */
  pthread_t thread;
  tenon_status status;
  char *reason;
} worker;

static bool take_piece(worker *self, tn_box *piece) {
  transfer *shared = self->shared;
  const size_t index = shared->next_piece++;
  if (index >= shared->piece_count) return false;
  for (;; self->box_index++) {
    const size_t count = tn_box_piece_count(&shared->boxes[self->box_index], shared->piece_bytes);
    if (index < self->earlier_piece_count + count) break;
    self->earlier_piece_count += count;
  }
  *piece = tn_box_piece(&shared->boxes[self->box_index], shared->piece_bytes, index - self->earlier_piece_count);
  return true;
}

static tn_lane_buffer *next_buffer(tn_lane *lane) {
  lane->turn = (lane->turn + 1) % TN_LANE_BUFFER_COUNT;
  return &lane->buffers[lane->turn];
}

static tenon_status queue_use(const transfer *shared, tn_box box, tn_lane_buffer *buffer) {
  tenon_stream *stream = shared->stream;
  tenon_status status = tn_queue_box(stream, &box, shared->kernel_can_reach);
  if (status == TENON_OK) status = tn_queued(stream, stream->device->ops->event_record(stream->native, buffer->event));
  buffer->in_use = status == TENON_OK;
  return status;
}

static tenon_status send_pieces(worker *self) {
  const transfer *shared = self->shared;
  tn_lane *lane = self->lane;
  tenon_status status = TENON_OK;
  for (tn_box piece; status == TENON_OK && take_piece(self, &piece);) {
    tn_lane_buffer *buffer = next_buffer(lane);
    status = tn_lane_wait(lane, buffer);
    if (status != TENON_OK) break;
    tn_box packing = tn_box_into(piece, buffer->memory);
    tn_box_copy_on_host(&packing, shared->past_cache);
    status = queue_use(shared, tn_box_out_of(piece, buffer->memory), buffer);
  }
  return status;
}

static tenon_status receive_pieces(worker *self) {
  const transfer *shared = self->shared;
  tn_lane *lane = self->lane;
  tn_lane_buffer *arriving = NULL;
  tn_box unpacking = {0};
  for (;;) {
    tn_box piece;
    tn_lane_buffer *next = take_piece(self, &piece) ? next_buffer(lane) : NULL;
    tenon_status status = next ? tn_lane_wait(lane, next) : TENON_OK;
    if (next && status == TENON_OK) status = queue_use(shared, tn_box_into(piece, next->memory), next);
    if (arriving && status == TENON_OK) status = tn_lane_wait(lane, arriving);
    if (status != TENON_OK) return status;
    if (arriving) tn_box_copy_on_host(&unpacking, shared->past_cache);
    if (!next) return TENON_OK;
    arriving = next;
    unpacking = tn_box_out_of(piece, next->memory);
  }
}

static void *work(void *argument) {
  worker *self = argument;
  transfer *shared = self->shared;
  self->status = (shared->to_device ? send_pieces : receive_pieces)(self);
  if (self->status != TENON_OK) {
    self->reason = strdup(tn_reason());
    shared->next_piece = shared->piece_count;
    (void)tn_stream_wait_idle(shared->stream); /* a buffer may be in use with no event to say so */
  }
  return NULL;
}

static size_t count_threads(const tenon_device *device, size_t bytes) {
  size_t count = bytes / BYTES_PER_THREAD;
  if (count <= 1) return 1;
  tn_cores cores;
  if (tn_host_cores(&cores)) count = tn_smaller(count, tn_cores_count(&cores));
  size_t most = (size_t)tn_setting_number(tn_config_core(device->backend.config), "copy_threads");
  return tn_smaller(count, most);
}

static size_t choose_piece_bytes(size_t bytes, size_t thread_count) {
  size_t piece_bytes = TN_LANE_BUFFER_BYTES;
  while (piece_bytes > LEAST_PIECE_BYTES && piece_bytes * PIECES_PER_THREAD * thread_count > bytes) piece_bytes /= 2;
  return piece_bytes;
}

/* Returns how many workers there are, the caller's own first; fewer only cost time. */
static size_t start_workers(transfer *shared, worker *workers, size_t wanted_count) {
  size_t count = 0;
  for (; count < wanted_count && count < MOST_THREADS; count++) {
    worker *added = &workers[count];
    *added = (worker){.shared = shared, .lane = tn_lane_take(shared->stream->device)};
    if (!added->lane) break;
    if (count == 0 || tn_thread_start(&added->thread, work, added) == 0) continue;
    tn_lane_return(added->lane);
    break;
  }
  return count;
}

bool tn_staging_pays(const tenon_device *device, const tn_box *box, bool to_device) {
  if (!tn_box_is_one_row(box) || (!to_device && box->row_bytes <= SMALL_RECEIPT_BYTES)) return true;
  return count_threads(device, box->row_bytes) >= THREADS_TO_WIN;
}

static size_t total_bytes(const tn_box *boxes, size_t count) {
  size_t bytes = 0;
  for (size_t i = 0; i < count; i++) bytes += boxes[i].row_bytes * boxes[i].rows * boxes[i].planes;
  return bytes;
}

static tenon_status copy_boxes(tenon_stream *stream, const tn_box *boxes, size_t count, bool to_device,
                               bool kernel_can_reach) {
  const size_t bytes = total_bytes(boxes, count);
  size_t thread_count = count_threads(stream->device, bytes);
  const size_t piece_bytes = choose_piece_bytes(bytes, thread_count);
  transfer shared = {stream, boxes, to_device, kernel_can_reach, bytes >= UNCACHED_BYTES, piece_bytes, 0, 0};
  for (size_t i = 0; i < count; i++) shared.piece_count += tn_box_piece_count(&boxes[i], piece_bytes);

  worker workers[MOST_THREADS];
  thread_count = start_workers(&shared, workers, thread_count);
  if (!thread_count) return TENON_ERR_UNSUPPORTED;
  work(&workers[0]);

  tenon_status status = TENON_OK;
  for (size_t i = 0; i < thread_count; i++) {
    worker *done = &workers[i];
    if (i) pthread_join(done->thread, NULL);
    if (done->status != TENON_OK) status = tn_fail(done->status, "%s", done->reason ? done->reason : "a copy failed");
    free(done->reason);
    tn_lane_return(done->lane);
  }
  return status;
}

tenon_status tn_copy_staged(tenon_stream *stream, const tn_box *box, bool to_device, bool kernel_can_reach) {
  return copy_boxes(stream, box, 1, to_device, kernel_can_reach);
}

static tenon_status copy_rows(tenon_stream *stream, const tn_box *rows, size_t count, bool to_device) {
  tenon_status status = copy_boxes(stream, rows, count, to_device, false);
  if (status != TENON_ERR_UNSUPPORTED) return status;
  status = TENON_OK;
  for (size_t i = 0; i < count && status == TENON_OK; i++) status = tn_queue_box(stream, &rows[i], false);
  tenon_status waited = tn_stream_sync(stream);
  return status == TENON_OK ? waited : status;
}

tenon_status tn_copy_rows_staged(tenon_stream *stream, const tn_box *rows, size_t count, bool to_device) {
  tn_span *span =
      TN_WORK_BEGIN(stream, TN_TRACE_COPY, tn_copy_name(to_device, !to_device), .bytes = total_bytes(rows, count));
  return tn_work_end(span, copy_rows(stream, rows, count, to_device));
}
