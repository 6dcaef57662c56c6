/* Creating and destroying a transfer between ranks. */
#include <math.h>
#include <search.h>
#include <stdlib.h>

#include "bindings/mpi/internal.h"

enum { MOST_BUFFERS = 1 << 20 }; /* their offers travel in one message */

/* What each rank tells all the others. */
typedef struct {
  int to, to_count, from, from_count;
} plan;

static void check_memory(const tenon_mpi *mpi, const char *name, const tn_mpi_end *end, tn_mpi_outcome *outcome) {
  for (size_t i = 0; i < end->count; i++) {
    const tenon_mpi_buffer *buffer = &end->buffers[i];
    tenon_pointer_info memory;
    if (!buffer->bytes || !tn_mpi_check(outcome, tenon_pointer_describe(mpi->device, buffer->start, &memory))) continue;
    if (memory.origin == TENON_POINTER_ORDINARY) {
      tn_mpi_fail(outcome, TENON_ERR_INVALID, "buffer %zu of `%s` is NULL or ordinary host memory; use tenon_alloc", i,
                  name);
    } else if (buffer->bytes > memory.bytes - ((uintptr_t)buffer->start - (uintptr_t)memory.base)) {
      tn_mpi_fail(outcome, TENON_ERR_INVALID, "buffer %zu of `%s` runs past its allocation", i, name);
    }
  }
}

static int compare_addresses(const void *one, const void *other) {
  return ((uintptr_t)one > (uintptr_t)other) - ((uintptr_t)one < (uintptr_t)other);
}

/* A GPU's add and the host's are not atomic with each other, and which is used depends on where ranks are placed. */
static void claim_signal(tenon_mpi_transfer *transfer, uint64_t *signal, tn_mpi_outcome *outcome) {
  tenon_mpi *mpi = transfer->mpi;
  uint64_t value = 0;
  if (!tn_mpi_check(outcome, tenon_signal_read(mpi->device, signal, &value))) return;
  if (tfind(signal, &mpi->by_signal, compare_addresses)) {
    tn_mpi_fail(outcome, TENON_ERR_INVALID, "another transfer raises the signal at %p; give each its own",
                (void *)signal);
  } else if (tsearch(signal, &mpi->by_signal, compare_addresses)) {
    transfer->signal = signal;
  } else {
    tn_mpi_fail_for_memory(outcome);
  }
}

static void take_side(const tenon_mpi *mpi, const char *name, tenon_mpi_side side, tn_mpi_end *end,
                      tn_mpi_outcome *outcome) {
  const int rank_count = mpi->group.rank_count;
  end->rank = side.rank;
  if (side.rank == MPI_PROC_NULL) return;
  if (side.rank < 0 || side.rank >= rank_count) {
    tn_mpi_fail(outcome, TENON_ERR_INVALID, "`%s` is rank %d; give 0 to %d, or MPI_PROC_NULL", name, side.rank,
                rank_count - 1);
  } else if (side.count > MOST_BUFFERS || (side.count && !side.buffers)) {
    tn_mpi_fail(outcome, TENON_ERR_INVALID, "the %zu buffers of `%s` are NULL, or more than %d", side.count, name,
                MOST_BUFFERS);
  } else if (!(end->buffers = calloc(side.count + 1, sizeof *end->buffers))) {
    tn_mpi_fail_for_memory(outcome);
  } else {
    for (; end->count < side.count; end->count++) end->buffers[end->count] = side.buffers[end->count];
    check_memory(mpi, name, end, outcome);
  }
}

/* Sides that do not match would wait for each other for ever. */
static void check_pairing(const tenon_mpi_transfer *transfer, plan *plans, tn_mpi_outcome *outcome) {
  const plan own = {transfer->out.rank, (int)transfer->out.count, transfer->in.rank, (int)transfer->in.count};
  tn_mpi_group *group = &transfer->mpi->group;
  const int rank = group->rank;
  plans[rank] = own;
  if (!tn_mpi_gather(group, plans, sizeof own)) return;
  if (own.to != MPI_PROC_NULL && plans[own.to].from != rank) {
    tn_mpi_fail(outcome, TENON_ERR_INVALID, "`to` is rank %d, whose `from` is not rank %d", own.to, rank);
  } else if (own.from != MPI_PROC_NULL && plans[own.from].to != rank) {
    tn_mpi_fail(outcome, TENON_ERR_INVALID, "`from` is rank %d, whose `to` is not rank %d", own.from, rank);
  } else if (own.to != MPI_PROC_NULL && plans[own.to].from_count != own.to_count) {
    tn_mpi_fail(outcome, TENON_ERR_INVALID, "`to` has %d buffers, but its reader, rank %d, has %d", own.to_count,
                own.to, plans[own.to].from_count);
  }
}

/* Takes it out of the layer, under `calling`. Returns whether it may be released. */
static bool withdraw(tenon_mpi_transfer *transfer) {
  if (transfer->signal) tdelete(transfer->signal, &transfer->mpi->by_signal, compare_addresses);
  return tn_mpi_delist(transfer);
}

static tenon_mpi_transfer *new_transfer(tenon_mpi *mpi, tenon_mpi_side to, tenon_mpi_side from, uint64_t *signal,
                                        tn_mpi_outcome *outcome) {
  const int64_t number = mpi->made_count++;
  tenon_mpi_transfer *transfer = calloc(1, sizeof *transfer);
  if (!transfer) return NULL;
  transfer->mpi = mpi;
  transfer->number = number;
  transfer->references = 1;
  take_side(mpi, "to", to, &transfer->out, outcome);
  take_side(mpi, "from", from, &transfer->in, outcome);
  if (signal && from.rank != MPI_PROC_NULL) claim_signal(transfer, signal, outcome);
  return transfer;
}

/* A peer may write as soon as it has the last agreement, so the progress thread has the transfer before that. */
static tenon_mpi_transfer *create(tenon_mpi *mpi, tenon_mpi_side to, tenon_mpi_side from, uint64_t *signal,
                                  tn_mpi_outcome *outcome) {
  tn_mpi_group *group = &mpi->group;
  if (!tn_mpi_announce(mpi, TN_MPI_CREATE)) {
    tn_mpi_check_outcome(outcome, &group->breakage);
    return NULL;
  }
  tenon_mpi_transfer *transfer = new_transfer(mpi, to, from, signal, outcome);
  plan *plans = calloc((size_t)group->rank_count, sizeof *plans);
  if (!transfer || !plans) tn_mpi_fail_for_memory(outcome);
  if (tn_mpi_agree(group, outcome) && transfer && plans) {
    check_pairing(transfer, plans, outcome);
    if (tn_mpi_connect(transfer, outcome)) {
      if (outcome->status == TENON_OK && !group->is_broken) tn_mpi_enlist(transfer, outcome);
      tn_mpi_agree(group, outcome);
    }
  }
  tn_mpi_free_message(group, plans);
  if (!transfer || outcome->status != TENON_OK) {
    if (!mpi->running_count) tn_mpi_settle(group);
    if (transfer && withdraw(transfer)) tn_mpi_release_transfer(transfer);
    return NULL;
  }
  TAILQ_INSERT_TAIL(&mpi->transfers, transfer, in_layer);
  mpi->running_count++;
  mpi->user_count++;
  return transfer;
}

tenon_status tenon_mpi_transfer_create(tenon_mpi *mpi, tenon_mpi_side to, tenon_mpi_side from, uint64_t *signal,
                                       tenon_mpi_transfer **transfer_out) {
  tn_mpi_outcome outcome = {0};
  tenon_mpi_transfer *transfer = NULL;
  if (!mpi || !transfer_out) tn_mpi_fail(&outcome, TENON_ERR_INVALID, "%s is NULL", mpi ? "transfer" : "mpi");
  if (mpi && tn_mpi_is_inherited(mpi)) {
    tn_mpi_fail(&outcome, TENON_ERR_UNSUPPORTED, "the layer is from before fork; use it in the parent");
  } else if (mpi) {
    pthread_mutex_lock(&mpi->calling);
    if (mpi->has_left) {
      tn_mpi_fail(&outcome, TENON_ERR_INVALID, "MPI has ended; create transfers before MPI_Finalize");
    } else {
      transfer = create(mpi, to, from, signal, &outcome);
    }
    pthread_mutex_unlock(&mpi->calling);
  }
  if (transfer_out) *transfer_out = transfer;
  return tn_mpi_report(__func__, &outcome);
}

void *tenon_mpi_transfer_route(tenon_mpi_transfer *transfer) {
  return transfer ? tenon_transfer_route(transfer->out.local) : NULL;
}

bool tenon_mpi_transfer_is_relayed(const tenon_mpi_transfer *transfer) { return transfer && transfer->out.is_relayed; }

/* Of a transfer that MPI_Finalize or another rank has ended, whose route kernels may have used since. */
static void await_late_writes(tenon_mpi_transfer *transfer) {
  if (transfer->outcome.status != TENON_OK) return;
  tenon_transfer_await(transfer->out.local);
  tn_mpi_check_late_writes(transfer, &transfer->outcome);
}

tenon_status tenon_mpi_transfer_destroy(tenon_mpi_transfer *transfer) {
  if (!transfer || tn_mpi_is_inherited(transfer->mpi)) return TENON_OK;
  tenon_mpi *mpi = transfer->mpi;
  pthread_mutex_lock(&mpi->calling);
  if (transfer->has_ended) {
    await_late_writes(transfer);
  } else {
    transfer->is_destroyed = true;
    (void)tn_mpi_announce(mpi, TN_MPI_DESTROY + transfer->number);
    (void)tn_mpi_end_transfer(transfer, INFINITY);
  }
  const tn_mpi_outcome outcome = transfer->outcome;
  TAILQ_REMOVE(&mpi->transfers, transfer, in_layer);
  const bool may_release = withdraw(transfer);
  pthread_mutex_unlock(&mpi->calling);

  if (may_release) tn_mpi_release_transfer(transfer);
  tn_mpi_drop_user(mpi);
  return tn_mpi_report(__func__, &outcome);
}
