/* Connecting a writer to its reader: by mapping the reader's memory where that works, and else through a queue. */
#include <stdlib.h>

#include "bindings/mpi/internal.h"

/* The reader makes one of each buffer, and a last one of its signal. */
typedef struct {
  uint64_t bytes, is_shared;
  tenon_share share;
} offer;

static offer make_offer(const tenon_mpi *mpi, void *start, size_t bytes, tn_mpi_outcome *outcome) {
  offer made = {.bytes = bytes, .is_shared = bytes == 0};
  tenon_pointer_info memory;
  if (!bytes || mpi->always_relays || !tn_mpi_check(outcome, tenon_pointer_describe(mpi->device, start, &memory))) {
    return made;
  }
  made.is_shared = memory.kind == TENON_MEM_SHAREABLE && tenon_export(start, &made.share) == TENON_OK;
  return made;
}

static void exchange_offers(const tenon_mpi_transfer *transfer, offer *own, offer *theirs, tn_mpi_outcome *outcome) {
  const tn_mpi_end *in = &transfer->in;
  const tn_mpi_end *out = &transfer->out;
  for (size_t i = 0; i < in->count; i++) {
    own[i] = make_offer(transfer->mpi, in->buffers[i].start, in->buffers[i].bytes, outcome);
  }
  own[in->count] = make_offer(transfer->mpi, transfer->signal, transfer->signal ? sizeof(uint64_t) : 0, outcome);
  tn_mpi_check_mpi(outcome, MPI_Sendrecv(own, (int)((in->count + 1) * sizeof *own), MPI_BYTE, in->rank,
                                         TN_MPI_TAG_OFFER, theirs, (int)((out->count + 1) * sizeof *theirs), MPI_BYTE,
                                         out->rank, TN_MPI_TAG_OFFER, transfer->ranks, MPI_STATUS_IGNORE));
  for (size_t i = 0; i < out->count && outcome->status == TENON_OK; i++) {
    if (theirs[i].bytes == out->buffers[i].bytes) continue;
    tn_mpi_fail(outcome, TENON_ERR_INVALID, "buffer %zu has %zu bytes at its writer, but %zu at its reader, rank %d", i,
                out->buffers[i].bytes, (size_t)theirs[i].bytes, out->rank);
  }
}

void tn_mpi_disconnect(tenon_mpi_transfer *transfer) {
  tenon_transfer_destroy(transfer->transfer);
  transfer->transfer = NULL;
  for (size_t i = 0; transfer->imports && i <= transfer->out.count; i++) {
    (void)tenon_free(transfer->imports[i]);
    transfer->imports[i] = NULL;
  }
}

/* TENON_ERR_UNSUPPORTED if the memory is out of reach: on another host, say. */
static tenon_status map(tenon_mpi_transfer *transfer, const offer *offers, tenon_segment *segments) {
  const size_t count = transfer->out.count;
  tenon_status status = transfer->mpi->always_relays ? TENON_ERR_UNSUPPORTED : TENON_OK;
  for (size_t i = 0; i <= count; i++) {
    if (!offers[i].is_shared) status = TENON_ERR_UNSUPPORTED;
  }
  for (size_t i = 0; i <= count && status == TENON_OK; i++) {
    if (offers[i].bytes) status = tenon_import(transfer->mpi->device, &offers[i].share, &transfer->imports[i]);
    if (i < count) segments[i].dst = transfer->imports[i];
  }
  if (status != TENON_OK) return status;
  return tenon_transfer_create(transfer->mpi->device, segments, count, transfer->imports[count], &transfer->transfer);
}

static void connect_writer(tenon_mpi_transfer *transfer, const offer *offers, tenon_segment *segments,
                           tn_mpi_outcome *outcome) {
  const tenon_mpi *mpi = transfer->mpi;
  tn_mpi_end *out = &transfer->out;
  for (size_t i = 0; i < out->count; i++) {
    segments[i] = (tenon_segment){NULL, out->buffers[i].start, out->buffers[i].bytes};
  }
  tenon_status status = map(transfer, offers, segments);
  out->is_relayed = status == TENON_ERR_UNSUPPORTED;
  if (out->is_relayed) {
    tn_mpi_disconnect(transfer);
    const tenon_relay_options options = {.queue_length = mpi->queue_length,
                                         .timeout_seconds = mpi->timeout_seconds,
                                         .has_signal = offers[out->count].bytes != 0};
    status = tenon_relay_create(mpi->device, segments, out->count, &options, &transfer->transfer);
  }
  if (tn_mpi_check(outcome, status) && out->is_relayed) tn_mpi_prepare_end(mpi, out, outcome);
}

static void connect_reader(tenon_mpi_transfer *transfer, tn_mpi_outcome *outcome) {
  const int writes_by_relay = transfer->out.is_relayed;
  int is_relayed_to = 0;
  tn_mpi_check_mpi(outcome,
                   MPI_Sendrecv(&writes_by_relay, 1, MPI_INT, transfer->out.rank, TN_MPI_TAG_CHOICE, &is_relayed_to, 1,
                                MPI_INT, transfer->in.rank, TN_MPI_TAG_CHOICE, transfer->ranks, MPI_STATUS_IGNORE));
  transfer->in.is_relayed = is_relayed_to;
  if (is_relayed_to) tn_mpi_prepare_end(transfer->mpi, &transfer->in, outcome);
}

void tn_mpi_connect(tenon_mpi_transfer *transfer, tn_mpi_outcome *outcome) {
  const size_t count = transfer->out.count + 1;
  offer *own = calloc(transfer->in.count + 1, sizeof *own);
  offer *theirs = calloc(count, sizeof *theirs);
  tenon_segment *segments = calloc(count, sizeof *segments);
  transfer->imports = calloc(count, sizeof *transfer->imports);
  const bool has_room = own && theirs && segments && transfer->imports;
  if (!has_room) tn_mpi_fail(outcome, TENON_ERR_NO_MEMORY, "the host is out of memory");

  if (tn_mpi_agree(outcome, transfer->ranks) && has_room) {
    exchange_offers(transfer, own, theirs, outcome);
    if (outcome->status == TENON_OK && transfer->out.rank != MPI_PROC_NULL) {
      connect_writer(transfer, theirs, segments, outcome);
    }
    connect_reader(transfer, outcome);
    tn_mpi_agree(outcome, transfer->ranks);
  }
  free(own);
  free(theirs);
  free(segments);
}
