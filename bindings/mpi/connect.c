/* Connecting a writer to its reader: by mapping the reader's memory where that works, and else through a queue. */
#include <stdlib.h>
#include <string.h>

#include "bindings/mpi/internal.h"
#include "support/sizes.h"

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
  tn_mpi_group *group = &transfer->mpi->group;
  if (!tn_mpi_exchange(group, own, (in->count + 1) * sizeof *own, in->rank, theirs, (out->count + 1) * sizeof *theirs,
                       out->rank)) {
    tn_mpi_check_outcome(outcome, &group->breakage);
  }
  for (size_t i = 0; i < out->count && outcome->status == TENON_OK; i++) {
    if (theirs[i].bytes == out->buffers[i].bytes) continue;
    tn_mpi_fail(outcome, TENON_ERR_INVALID, "buffer %zu has %zu bytes at its writer, but %zu at its reader, rank %d", i,
                out->buffers[i].bytes, (size_t)theirs[i].bytes, out->rank);
  }
}

void tn_mpi_disconnect(tenon_mpi_transfer *transfer) {
  tenon_transfer_destroy(transfer->out.local);
  transfer->out.local = NULL;
  for (size_t i = 0; transfer->imports && i <= transfer->out.count; i++) {
    (void)tenon_free(transfer->imports[i]);
    transfer->imports[i] = NULL;
  }
}

/* Drivers refuse in many ways: memory on another host, on a GPU that this process may not see, or past some limit. The
 * relay needs none of that, and meets again any failure that is the writer's own. */
static bool map(tenon_mpi_transfer *transfer, const offer *offers, tenon_segment *segments) {
  const size_t count = transfer->out.count;
  tenon_device *device = transfer->mpi->device;
  bool is_good = !transfer->mpi->always_relays;
  for (size_t i = 0; i <= count; i++) is_good = is_good && offers[i].is_shared;
  for (size_t i = 0; i <= count && is_good; i++) {
    if (offers[i].bytes) is_good = tenon_import(device, &offers[i].share, &transfer->imports[i]) == TENON_OK;
    if (i < count) segments[i].dst = transfer->imports[i];
  }
  return is_good &&
         tenon_transfer_create(device, segments, count, transfer->imports[count], &transfer->out.local) == TENON_OK;
}

static void list_sources(const tn_mpi_end *end, tenon_segment *segments) {
  for (size_t i = 0; i < end->count; i++) {
    segments[i] = (tenon_segment){NULL, end->buffers[i].start, end->buffers[i].bytes};
  }
}

static void connect_writer(tenon_mpi_transfer *transfer, const offer *offers, tenon_segment *segments,
                           tn_mpi_outcome *outcome) {
  const tenon_mpi *mpi = transfer->mpi;
  tn_mpi_end *out = &transfer->out;
  list_sources(out, segments);
  out->is_relayed = !map(transfer, offers, segments);
  if (!out->is_relayed) return;
  tn_mpi_disconnect(transfer);
  const tenon_relay_options options = {.queue_length = mpi->queue_length,
                                       .timeout_seconds = mpi->group.timeout_seconds,
                                       .has_signal = offers[out->count].bytes != 0};
  if (tn_mpi_check(outcome, tenon_relay_create(mpi->device, segments, out->count, &options, &out->local))) {
    tn_mpi_prepare_end(mpi, out, outcome);
  }
}

/* A transfer keeps alive the memory that it names, so the reader names its own in one that no kernel is given. */
static void keep_readers_memory(tenon_mpi_transfer *transfer, tenon_segment *segments, tn_mpi_outcome *outcome) {
  tn_mpi_end *in = &transfer->in;
  const tenon_relay_options options = {.queue_length = 1, .timeout_seconds = 1};
  list_sources(in, segments);
  segments[in->count] = (tenon_segment){NULL, transfer->signal, transfer->signal ? sizeof *transfer->signal : 0};
  const tenon_status status = tenon_relay_create(transfer->mpi->device, segments, in->count + 1, &options, &in->local);
  if (status != TENON_OK) tn_mpi_fail(outcome, status, "the buffers of `from`: %s", tenon_last_error());
}

/* The writer chooses the path, and tells its reader. */
static void connect_reader(tenon_mpi_transfer *transfer, tn_mpi_outcome *outcome) {
  tn_mpi_group *group = &transfer->mpi->group;
  tn_mpi_end *in = &transfer->in;
  in->is_relayed = tn_mpi_pass_flag(group, transfer->out.is_relayed, transfer->out.rank, in->rank);
  if (in->is_relayed) tn_mpi_prepare_end(transfer->mpi, in, outcome);
}

bool tn_mpi_connect(tenon_mpi_transfer *transfer, tn_mpi_outcome *outcome) {
  tn_mpi_group *group = &transfer->mpi->group;
  const size_t in_count = transfer->in.count + 1;
  const size_t out_count = transfer->out.count + 1;
  offer *offers = calloc(in_count + out_count, sizeof *offers);
  tenon_segment *segments = calloc(tn_larger(in_count, out_count), sizeof *segments);
  char *earlier_error = strdup(tenon_last_error());
  transfer->imports = calloc(out_count, sizeof *transfer->imports);
  const bool has_room = offers && segments && earlier_error && transfer->imports;
  if (!has_room) tn_mpi_fail_for_memory(outcome);
  if (has_room && transfer->in.rank != MPI_PROC_NULL) keep_readers_memory(transfer, segments, outcome);

  const bool goes_on = tn_mpi_agree(group, outcome) && has_room;
  if (goes_on) {
    exchange_offers(transfer, offers, offers + in_count, outcome);
    if (outcome->status == TENON_OK && transfer->out.rank != MPI_PROC_NULL) {
      connect_writer(transfer, offers + in_count, segments, outcome);
    }
    connect_reader(transfer, outcome);
    tenon_set_last_error(earlier_error); /* falling back to the relay is no failure */
  }
  free(earlier_error);
  free(segments);
  tn_mpi_free_message(group, offers);
  return goes_on;
}
