/* Creating and destroying a transfer between ranks. */
#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include "bindings/mpi/internal.h"
#include "support/clock.h"

enum { MOST_BUFFERS = 1 << 20 }; /* their offers travel in one message */

/* What each rank tells all the others. */
typedef struct {
  int to, to_count, from, from_count;
} plan;

/* NOLINTNEXTLINE(readability-non-const-parameter): kernels write to the signal */
static void check_memory(const tenon_mpi *mpi, const char *name, const tn_mpi_end *end, uint64_t *signal,
                         tn_mpi_outcome *outcome) {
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
  uint64_t value = 0;
  if (!signal || !tn_mpi_check(outcome, tenon_signal_read(mpi->device, signal, &value))) return;
  /* A GPU's add and the host's are not atomic with each other, and which is used depends on where ranks are placed. */
  for (const tenon_mpi_transfer *other = mpi->transfers; other; other = other->next) {
    if (other->signal != signal) continue;
    tn_mpi_fail(outcome, TENON_ERR_INVALID, "another transfer raises the signal at %p; give each its own",
                (void *)signal);
  }
}

static void take_side(const tenon_mpi *mpi, const char *name, tenon_mpi_side side, tn_mpi_end *end,
                      tn_mpi_outcome *outcome) {
  int rank_count = 0;
  MPI_Comm_size(mpi->ranks, &rank_count);
  end->header = end->data = end->landing = MPI_REQUEST_NULL;
  end->rank = side.rank;
  if (side.rank == MPI_PROC_NULL) return;
  if (side.rank < 0 || side.rank >= rank_count) {
    tn_mpi_fail(outcome, TENON_ERR_INVALID, "`%s` is rank %d; give 0 to %d, or MPI_PROC_NULL", name, side.rank,
                rank_count - 1);
  } else if (side.count > MOST_BUFFERS || (side.count && !side.buffers)) {
    tn_mpi_fail(outcome, TENON_ERR_INVALID, "the %zu buffers of `%s` are NULL, or more than %d", side.count, name,
                MOST_BUFFERS);
  } else if (!(end->buffers = calloc(side.count + 1, sizeof *end->buffers))) {
    tn_mpi_fail(outcome, TENON_ERR_NO_MEMORY, "the host is out of memory");
  } else {
    for (; end->count < side.count; end->count++) end->buffers[end->count] = side.buffers[end->count];
  }
}

/* Sides that do not match would wait for each other for ever. */
static void check_pairing(const tenon_mpi_transfer *transfer, plan *plans, tn_mpi_outcome *outcome) {
  const plan own = {transfer->out.rank, (int)transfer->out.count, transfer->in.rank, (int)transfer->in.count};
  int rank = 0;
  MPI_Comm_rank(transfer->ranks, &rank);
  if (!tn_mpi_check_mpi(outcome,
                        MPI_Allgather(&own, sizeof own, MPI_BYTE, plans, sizeof own, MPI_BYTE, transfer->ranks))) {
    return;
  }
  if (own.to != MPI_PROC_NULL && plans[own.to].from != rank) {
    tn_mpi_fail(outcome, TENON_ERR_INVALID, "`to` is rank %d, whose `from` is not rank %d", own.to, rank);
  } else if (own.from != MPI_PROC_NULL && plans[own.from].to != rank) {
    tn_mpi_fail(outcome, TENON_ERR_INVALID, "`from` is rank %d, whose `to` is not rank %d", own.from, rank);
  } else if (own.to != MPI_PROC_NULL && plans[own.to].from_count != own.to_count) {
    tn_mpi_fail(outcome, TENON_ERR_INVALID, "`to` has %d buffers, but its reader, rank %d, has %d", own.to_count,
                own.to, plans[own.to].from_count);
  }
}

static void free_transfer(tenon_mpi_transfer *transfer) {
  tn_mpi_disconnect(transfer);
  if (transfer->ranks != MPI_COMM_NULL) MPI_Comm_free(&transfer->ranks);
  (void)tenon_free(transfer->out.stage);
  (void)tenon_free(transfer->in.stage);
  free(transfer->out.buffers);
  free(transfer->in.buffers);
  free(transfer->imports);
  free(transfer);
}

static void enlist(tenon_mpi_transfer *transfer) {
  tenon_mpi *mpi = transfer->mpi;
  mpi->references++;
  pthread_mutex_lock(&mpi->lock);
  transfer->next = mpi->transfers;
  mpi->transfers = transfer;
  pthread_cond_signal(&mpi->changed);
  pthread_mutex_unlock(&mpi->lock);
}

static tenon_mpi_transfer *create(tenon_mpi *mpi, tenon_mpi_side to, tenon_mpi_side from, uint64_t *signal,
                                  tn_mpi_outcome *outcome) {
  int rank_count = 0;
  MPI_Comm_size(mpi->ranks, &rank_count);
  tenon_mpi_transfer *transfer = calloc(1, sizeof *transfer);
  plan *plans = calloc((size_t)rank_count, sizeof *plans);
  if (!transfer || !plans) {
    free(transfer);
    free(plans);
    tn_mpi_fail(outcome, TENON_ERR_NO_MEMORY, "the host is out of memory");
    tn_mpi_agree(outcome, mpi->ranks);
    return NULL;
  }
  transfer->mpi = mpi;
  transfer->ranks = MPI_COMM_NULL;
  transfer->signal = from.rank == MPI_PROC_NULL ? NULL : signal;
  take_side(mpi, "to", to, &transfer->out, outcome);
  take_side(mpi, "from", from, &transfer->in, outcome);
  check_memory(mpi, "to", &transfer->out, NULL, outcome);
  check_memory(mpi, "from", &transfer->in, transfer->signal, outcome);

  if (tn_mpi_agree(outcome, mpi->ranks) && tn_mpi_check_mpi(outcome, MPI_Comm_dup(mpi->ranks, &transfer->ranks))) {
    check_pairing(transfer, plans, outcome);
    tn_mpi_connect(transfer, outcome);
  }
  free(plans);
  if (outcome->status == TENON_OK) return transfer;
  free_transfer(transfer);
  return NULL;
}

tenon_status tenon_mpi_transfer_create(tenon_mpi *mpi, tenon_mpi_side to, tenon_mpi_side from, uint64_t *signal,
                                       tenon_mpi_transfer **transfer_out) {
  tn_mpi_outcome outcome = {0};
  if (!mpi || !transfer_out) tn_mpi_fail(&outcome, TENON_ERR_INVALID, "%s is NULL", mpi ? "transfer" : "mpi");
  tenon_mpi_transfer *transfer = mpi ? create(mpi, to, from, signal, &outcome) : NULL;
  if (transfer) enlist(transfer);
  if (transfer_out) *transfer_out = transfer;
  return tn_mpi_report(__func__, &outcome);
}

void *tenon_mpi_transfer_route(tenon_mpi_transfer *transfer) {
  return transfer ? tenon_transfer_route(transfer->transfer) : NULL;
}

bool tenon_mpi_transfer_is_relayed(const tenon_mpi_transfer *transfer) { return transfer && transfer->out.is_relayed; }

/* With no kernel left to queue more, all has landed once nothing moves and no write is unanswered. */
static void flush(tenon_mpi_transfer *transfer, tn_mpi_outcome *outcome) {
  tenon_mpi *mpi = transfer->mpi;
  const tn_mpi_end *out = &transfer->out;
  uint64_t known_count = 0;
  for (double last_landing = tn_now_seconds(); outcome->status == TENON_OK; sched_yield()) {
    pthread_mutex_lock(&mpi->lock);
    const bool has_moved = tn_mpi_advance(transfer);
    const bool is_over = !has_moved && out->landed_count == out->write_count && out->header == MPI_REQUEST_NULL &&
                         out->data == MPI_REQUEST_NULL;
    if (out->landed_count != known_count) last_landing = tn_now_seconds();
    known_count = out->landed_count;
    *outcome = out->outcome;
    pthread_mutex_unlock(&mpi->lock);

    if (tenon_relay_is_closed(transfer->transfer) || tn_now_seconds() - last_landing > mpi->timeout_seconds) {
      tn_mpi_fail(outcome, TENON_ERR_TIMEOUT, "a write to rank %d did not land within mpi_timeout, %g seconds",
                  out->rank, mpi->timeout_seconds);
    }
    if (is_over) return;
  }
}

static void delist(tenon_mpi_transfer *transfer) {
  tenon_mpi *mpi = transfer->mpi;
  pthread_mutex_lock(&mpi->lock);
  tenon_mpi_transfer **link = &mpi->transfers;
  while (*link != transfer) link = &(*link)->next;
  *link = transfer->next;
  pthread_mutex_unlock(&mpi->lock);
}

/* NOLINTBEGIN(clang-analyzer-optin.mpi.MPI-Checker): the courier made these requests */
static void cancel_receive(MPI_Request *request) {
  if (*request != MPI_REQUEST_NULL) MPI_Cancel(request);
  MPI_Wait(request, MPI_STATUS_IGNORE);
}

/* False if MPI may still read a message that nobody will take. */
static bool end_requests(tenon_mpi_transfer *transfer) {
  cancel_receive(&transfer->in.header);
  cancel_receive(&transfer->in.data);
  cancel_receive(&transfer->out.landing);
  MPI_Request sends[] = {transfer->out.header, transfer->out.data, transfer->in.landing};
  int are_done = 0;
  MPI_Testall(TN_COUNT(sends), sends, &are_done, MPI_STATUSES_IGNORE);
  return are_done;
}
/* NOLINTEND(clang-analyzer-optin.mpi.MPI-Checker) */

tenon_status tenon_mpi_transfer_destroy(tenon_mpi_transfer *transfer) {
  if (!transfer) return TENON_OK;
  tenon_mpi *mpi = transfer->mpi;
  tn_mpi_outcome outcome = {0};
  int has_ended = 0;
  MPI_Finalized(&has_ended);
  if (has_ended) {
    tn_mpi_fail(&outcome, TENON_ERR_INVALID, "MPI has ended; destroy transfers before MPI_Finalize");
    return tn_mpi_report(__func__, &outcome);
  }
  tenon_transfer_await(transfer->transfer);
  if (transfer->out.is_relayed) {
    flush(transfer, &outcome);
  } else {
    tn_mpi_disconnect(transfer);
  }
  tn_mpi_check_mpi(&outcome, MPI_Barrier(transfer->ranks));
  delist(transfer);
  if (transfer->in.outcome.status != TENON_OK) outcome = transfer->in.outcome;
  tn_mpi_agree(&outcome, transfer->ranks);

  if (end_requests(transfer)) {
    free_transfer(transfer);
  } else {
    tn_mpi_disconnect(transfer);
    MPI_Comm_free(&transfer->ranks);
  }
  tn_mpi_release(mpi);
  return tn_mpi_report(__func__, &outcome);
}
