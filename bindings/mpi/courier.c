/* The thread that carries relayed writes.
 *
 * For each write, the writer sends its description and then its bytes, in chunks. The reader puts those in place, adds
 * to the signal, and tells the writer how many writes have landed. MPI keeps each kind of message in order. */
#include <sched.h>
#include <string.h>

#include "bindings/mpi/internal.h"
#include "support/clock.h"
#include "support/sizes.h"
#include "support/thread.h"

enum { CHUNK_BYTES = 4 << 20, NAP_NANOSECONDS = 20000 };
static const double EAGER_SECONDS = 2e-3; /* with nothing to do for longer, the thread naps between polls */

/* An MPI that knows nothing of GPUs may hand the pages to a network card, so managed memory does not count. */
static bool is_addressable(tenon_device *device, const tenon_pointer_info *memory) {
  if (memory->kind == TENON_MEM_MANAGED || memory->kind == TENON_MEM_MANAGED_HOST) return false;
  return memory->kind == TENON_MEM_PINNED || strcmp(tenon_device_describe(device)->backend, "cpu") == 0;
}

void tn_mpi_prepare_end(const tenon_mpi *mpi, tn_mpi_end *end, tn_mpi_outcome *outcome) {
  size_t largest_bytes = 0;
  bool needs_stage = false;
  for (const tenon_mpi_buffer *buffer = end->buffers; buffer < end->buffers + end->count; buffer++) {
    tenon_pointer_info memory;
    if (!buffer->bytes || !tn_mpi_check(outcome, tenon_pointer_describe(mpi->device, buffer->start, &memory))) continue;
    needs_stage |= !is_addressable(mpi->device, &memory);
    if (buffer->bytes > largest_bytes) largest_bytes = buffer->bytes;
  }
  const size_t bytes = tn_smaller(largest_bytes, CHUNK_BYTES);
  if (needs_stage) tn_mpi_check(outcome, tenon_alloc(mpi->device, TENON_MEM_PINNED, bytes, (void **)&end->stage));
}

/* It waits for an event, since a sync may give memory back, which waits for the kernel that waits for us. */
static bool copy_chunk(const tenon_mpi *mpi, tn_mpi_end *end, void *dst, const void *src) {
  return tn_mpi_check(&end->outcome, tenon_copy(mpi->stream, dst, src, end->chunk_bytes)) &&
         tn_mpi_check(&end->outcome, tenon_event_record(mpi->stream, mpi->copied)) &&
         tn_mpi_check(&end->outcome, tenon_event_sync(mpi->copied));
}

/* True also of a request that was never made. */
static bool is_done(tn_mpi_end *end, MPI_Request *request) {
  int done = 0;
  return tn_mpi_check_mpi(&end->outcome, MPI_Test(request, &done, MPI_STATUS_IGNORE)) && done;
}

static char *place_of(const tn_mpi_end *end, uint64_t offset) {
  return (char *)end->buffers[end->write.segment].start + offset + end->moved_bytes;
}

/* Passes the chunk that has arrived or left, and says whether the write has another. */
static bool next_chunk(tn_mpi_end *end) {
  end->moved_bytes += end->chunk_bytes;
  const uint64_t left_bytes = end->write.bytes - end->moved_bytes;
  end->chunk_bytes = tn_smaller(left_bytes, CHUNK_BYTES);
  return left_bytes != 0;
}

/* NOLINTBEGIN(clang-analyzer-optin.mpi.MPI-Checker): it knows MPI_Wait, and these requests end in MPI_Test */

static bool hear_of_landings(tenon_mpi_transfer *transfer) {
  tn_mpi_end *out = &transfer->out;
  if (out->landing == MPI_REQUEST_NULL) {
    if (out->landed_count == out->write_count) return false;
    tn_mpi_check_mpi(&out->outcome, MPI_Irecv(&out->heard_count, 1, MPI_UINT64_T, out->rank, TN_MPI_TAG_LANDED,
                                              transfer->ranks, &out->landing));
  }
  if (!is_done(out, &out->landing)) return false;
  out->landed_count = out->heard_count;
  tenon_relay_land(transfer->transfer, out->landed_count);
  return true;
}

static bool send_on(tenon_mpi_transfer *transfer) {
  tn_mpi_end *out = &transfer->out;
  if (!is_done(out, &out->header) || !is_done(out, &out->data)) return false;
  if (!next_chunk(out)) {
    if (!tenon_relay_take(transfer->transfer, &out->write)) return false;
    out->write_count++;
    out->moved_bytes = 0;
    tn_mpi_check_mpi(&out->outcome, MPI_Isend(&out->write, sizeof out->write, MPI_BYTE, out->rank, TN_MPI_TAG_WRITE,
                                              transfer->ranks, &out->header));
    if (!next_chunk(out)) return true;
  }
  const char *place = place_of(out, out->write.src_offset);
  if (out->stage && !copy_chunk(transfer->mpi, out, out->stage, place)) return false;
  return tn_mpi_check_mpi(&out->outcome, MPI_Isend(out->stage ? out->stage : place, (int)out->chunk_bytes, MPI_BYTE,
                                                   out->rank, TN_MPI_TAG_DATA, transfer->ranks, &out->data));
}

static bool tell_of_landings(tenon_mpi_transfer *transfer) {
  tn_mpi_end *in = &transfer->in;
  if (!is_done(in, &in->landing) || in->landed_count == in->write_count) return false;
  in->landed_count = in->write_count;
  return tn_mpi_check_mpi(&in->outcome, MPI_Isend(&in->landed_count, 1, MPI_UINT64_T, in->rank, TN_MPI_TAG_LANDED,
                                                  transfer->ranks, &in->landing));
}

static bool await_write(tenon_mpi_transfer *transfer) {
  tn_mpi_end *in = &transfer->in;
  in->moved_bytes = 0;
  return tn_mpi_check_mpi(&in->outcome, MPI_Irecv(&in->write, sizeof in->write, MPI_BYTE, in->rank, TN_MPI_TAG_WRITE,
                                                  transfer->ranks, &in->header));
}

static bool receive_on(tenon_mpi_transfer *transfer) {
  tn_mpi_end *in = &transfer->in;
  if (in->header == MPI_REQUEST_NULL && in->data == MPI_REQUEST_NULL) return await_write(transfer);
  if (!is_done(in, &in->header) || !is_done(in, &in->data)) return false;
  if (in->stage && in->chunk_bytes && !copy_chunk(transfer->mpi, in, place_of(in, in->write.dst_offset), in->stage)) {
    return false;
  }
  if (next_chunk(in)) {
    char *place = in->stage ? in->stage : place_of(in, in->write.dst_offset);
    return tn_mpi_check_mpi(&in->outcome, MPI_Irecv(place, (int)in->chunk_bytes, MPI_BYTE, in->rank, TN_MPI_TAG_DATA,
                                                    transfer->ranks, &in->data));
  }
  const uint64_t add = in->write.add;
  if (add && !tn_mpi_check(&in->outcome, tenon_signal_add(transfer->mpi->device, transfer->signal, add))) return false;
  in->write_count++;
  return await_write(transfer);
}

/* NOLINTEND(clang-analyzer-optin.mpi.MPI-Checker) */

static bool is_running(const tn_mpi_end *end) { return end->is_relayed && end->outcome.status == TENON_OK; }

bool tn_mpi_advance(tenon_mpi_transfer *transfer) {
  bool has_moved = false;
  if (is_running(&transfer->out)) has_moved |= send_on(transfer);
  if (is_running(&transfer->out)) has_moved |= hear_of_landings(transfer);
  if (is_running(&transfer->in)) has_moved |= receive_on(transfer);
  if (is_running(&transfer->in)) has_moved |= tell_of_landings(transfer);
  if (transfer->out.outcome.status != TENON_OK) tenon_relay_close(transfer->transfer);
  return has_moved;
}

static bool has_relayed_transfer(const tenon_mpi *mpi) {
  const tenon_mpi_transfer *transfer = mpi->transfers;
  while (transfer && !transfer->in.is_relayed && !transfer->out.is_relayed) transfer = transfer->next;
  return transfer != NULL;
}

/* False once the layer is closing. A chunk on its way counts as work, since MPI moves it only while it is polled. */
static bool advance_all(tenon_mpi *mpi, bool *has_moved, bool *is_busy) {
  pthread_mutex_lock(&mpi->lock);
  while (!mpi->is_closing && !has_relayed_transfer(mpi)) pthread_cond_wait(&mpi->changed, &mpi->lock);
  for (tenon_mpi_transfer *transfer = mpi->transfers; transfer; transfer = transfer->next) {
    *has_moved |= tn_mpi_advance(transfer);
    *is_busy |= transfer->in.data != MPI_REQUEST_NULL || transfer->out.data != MPI_REQUEST_NULL;
  }
  const bool goes_on = !mpi->is_closing;
  pthread_mutex_unlock(&mpi->lock);
  return goes_on;
}

static void *run(void *mpi) {
  for (double last_work = 0;;) {
    bool has_moved = false;
    bool is_busy = false;
    if (!advance_all(mpi, &has_moved, &is_busy)) return NULL;
    const double now = tn_now_seconds();
    if (has_moved || is_busy) last_work = now;
    if (now - last_work > EAGER_SECONDS) {
      nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
    } else if (!has_moved) {
      sched_yield();
    }
  }
}

void tn_mpi_courier_start(tenon_mpi *mpi, tn_mpi_outcome *outcome) {
  pthread_mutex_init(&mpi->lock, NULL);
  pthread_cond_init(&mpi->changed, NULL);
  const int error = tn_thread_start(&mpi->courier, run, mpi);
  if (error) tn_mpi_fail(outcome, TENON_ERR_NO_MEMORY, "cannot start a thread: %s", strerror(error));
}

void tn_mpi_courier_stop(tenon_mpi *mpi) {
  pthread_mutex_lock(&mpi->lock);
  mpi->is_closing = true;
  pthread_cond_signal(&mpi->changed);
  pthread_mutex_unlock(&mpi->lock);
  pthread_join(mpi->courier, NULL);
  pthread_cond_destroy(&mpi->changed);
  pthread_mutex_destroy(&mpi->lock);
}
