/* What the files of the MPI layer share.
 *
 * A layer has one communicator, its group. The program's thread makes collective calls on it (open.c, transfer.c,
 * connect.c, end.c), and a progress thread carries relayed writes on it (relay_thread.c). Every collective call begins
 * by announcing itself, so ranks that make different calls find that out and do not wait for each other. MPI_Finalize
 * takes its part in the calls of the ranks that go on (leave.c). No wait blocks inside MPI: each polls, and ends if the
 * group breaks (group.c). */
#ifndef TN_MPI_INTERNAL_H
#define TN_MPI_INTERNAL_H

#include <pthread.h>
#include <stdatomic.h>
#include <sys/queue.h>
#include <sys/types.h>
#include <tenon/mpi.h>

#include "support/text.h"

enum { TN_MPI_REASON_BYTES = 512 };
enum { TN_MPI_TAG_EXCHANGE, TN_MPI_TAG_CHUNK, TN_MPI_TAG_DATA, TN_MPI_TAG_RECEIPT, TN_MPI_TAG_NOTICE };

/* ---- Failures ---- */

/* The first failure of a series of steps, each of which still takes its part in the collective calls. */
typedef struct {
  tenon_status status;
  char reason[TN_MPI_REASON_BYTES];
} tn_mpi_outcome;

/* Each returns whether the outcome is still good. */
bool tn_mpi_fail(tn_mpi_outcome *outcome, tenon_status status, const char *format, ...) TN_PRINTF(3);
bool tn_mpi_fail_for_memory(tn_mpi_outcome *outcome);
bool tn_mpi_check(tn_mpi_outcome *outcome, tenon_status status);
bool tn_mpi_check_mpi(tn_mpi_outcome *outcome, int error);
bool tn_mpi_check_outcome(tn_mpi_outcome *outcome, const tn_mpi_outcome *other);

/* Gives a failure to tenon_last_error. */
tenon_status tn_mpi_report(const char *call, const tn_mpi_outcome *outcome);

/* ---- The group ---- */

/* MPICH turns its own locks off before MPI_Finalize calls back, so the layer's threads call MPI one at a time. No such
 * call waits for another rank. */
#define TN_MPI_CALL(call) (tn_mpi_begin_call(), tn_mpi_end_call(call))
void tn_mpi_begin_call(void);
int tn_mpi_end_call(int error);

#define TN_MPI_HAS_LEFT \
  "it has closed the layer or called MPI_Finalize; make the collective calls in the same order on every rank"

/* It breaks, for good and on every rank, when a rank stops answering or MPI fails. MPI may then still hold requests
 * that cannot be cancelled, so whatever memory those name is never freed. */
typedef struct {
  MPI_Comm ranks;
  int rank, rank_count;
  double timeout_seconds;
  bool pings; /* else a wait simply ends after the timeout */
  MPI_Request ping, listening, departure;
  atomic_bool is_breaking, is_broken;
  tn_mpi_outcome breakage; /* fixed once it is broken */
  /* Buffers of MPI's calls: */
  bool own_flag, their_flag;
  struct {
    int64_t number, departed_rank;
  } greatest;
  tn_mpi_outcome first_failure, notice;
} tn_mpi_group;

/* Starts zeroed. */
typedef struct {
  double latest_seconds, waited_seconds, silent_seconds;
} tn_mpi_wait;

void tn_mpi_group_init(tn_mpi_group *group, MPI_Comm ranks, double timeout_seconds);

/* Breaks the group unless `error` is MPI_SUCCESS. Returns whether it is whole. */
bool tn_mpi_group_check(tn_mpi_group *group, int error);

/* True also of a request that was never made. */
bool tn_mpi_is_done(tn_mpi_group *group, MPI_Request *request);

/* Comes between the polls of a wait. False once the group is broken. */
bool tn_mpi_pause(tn_mpi_group *group, tn_mpi_wait *wait);

/* For one thread at a time: answers a ping, or hears that the group is broken. */
void tn_mpi_listen(tn_mpi_group *group);
void tn_mpi_cancel_receive(const tn_mpi_group *group, MPI_Request *request);

/* MPI_Sendrecv and MPI_Allgather, of bytes. They do nothing in a broken group. Each returns whether it is whole. */
bool tn_mpi_exchange(tn_mpi_group *group, const void *own, size_t own_bytes, int to, void *theirs, size_t their_bytes,
                     int from);
bool tn_mpi_gather(tn_mpi_group *group, void *all, size_t bytes_each);

/* Frees memory that those were given, unless the group is broken. */
void tn_mpi_free_message(const tn_mpi_group *group, void *memory);

/* Sends a flag to one rank, and returns that of another: false from MPI_PROC_NULL, or in a broken group. */
bool tn_mpi_pass_flag(tn_mpi_group *group, bool flag, int to, int from);

/* Collective: the greatest of the ranks' numbers, which are not negative; or TN_MPI_BROKEN. */
enum { TN_MPI_BROKEN = -1 };
int64_t tn_mpi_greatest(tn_mpi_group *group, int64_t number);

/* Collective: the failure of the lowest rank that has one, or the group's, becomes that of all the others. */
bool tn_mpi_agree(tn_mpi_group *group, tn_mpi_outcome *outcome);

/* Collective, and straight after another such call: afterwards no ping is on its way. */
void tn_mpi_settle(tn_mpi_group *group);

/* The last use of a settled group, which waits for nobody. It meets the departures of the others, or their next
 * tn_mpi_greatest, which breaks the group. The poll is true once it is over, or is given up after the timeout. */
void tn_mpi_begin_departure(tn_mpi_group *group);
bool tn_mpi_poll_departure(tn_mpi_group *group, double waited_seconds);

/* ---- Layers and transfers ---- */

typedef struct tn_mpi_peer tn_mpi_peer;

/* One direction of a transfer, at this rank. */
typedef struct {
  int rank;
  tenon_mpi_buffer *buffers;
  size_t count;
  tenon_transfer *local; /* the writer's has the route; the reader's only keeps the buffers and the signal alive */
  bool is_relayed;
  /* If it is relayed: */
  char *stage; /* pinned; NULL if MPI can address every buffer */
  /* The rest is under the layer's lock. */
  tn_mpi_peer *peer;
  uint64_t write_count;   /* taken by the writer; landed at the reader */
  tn_mpi_outcome outcome; /* a direction that has failed moves no more */
} tn_mpi_end;

struct tenon_mpi_transfer {
  tenon_mpi *mpi;
  int64_t number;           /* the same on every rank */
  atomic_size_t references; /* the program's, and that of a thread which waits for its kernels */
  tn_mpi_end out, in;
  uint64_t *signal;
  void **imports;    /* one for each of the reader's buffers, then its signal */
  bool is_destroyed; /* so that the program has no more use for the route */
  bool has_ended;    /* on every rank, with this outcome: */
  tn_mpi_outcome outcome;
  TAILQ_ENTRY(tenon_mpi_transfer) in_layer;
  /* Of a relayed writer, under the layer's lock: */
  TAILQ_ENTRY(tenon_mpi_transfer) in_turn;
  tenon_relay_write write; /* what is left of the one under way */
  bool has_write, was_refused, is_flushed;
  uint64_t unanswered_count, most_write_count;
};

struct tenon_mpi {
  tenon_device *device;
  pid_t process;
  tn_mpi_group group;
  bool always_relays;
  size_t queue_length;
  tenon_stream *stream; /* keeps the device open */
  tenon_event *copied;

  atomic_size_t user_count; /* the program's handle, and each transfer */
  atomic_size_t references; /* one for all the users, and one until this rank has left */
  /* Under leave.c's lock: */
  TAILQ_ENTRY(tenon_mpi) in_process;
  bool has_thread;
  pthread_t leaving_thread;

  pthread_mutex_t calling; /* held through a collective call; guards the following */
  bool has_left;
  int64_t made_count;
  size_t running_count; /* of transfers that have not ended: the same on every rank */
  TAILQ_HEAD(, tenon_mpi_transfer) transfers;
  void *by_signal; /* a tree of tsearch */

  pthread_t progress;
  pthread_mutex_t lock; /* guards the rest */
  pthread_cond_t changed;
  void *by_number;     /* a tree of tsearch, which changes only under both locks */
  tn_mpi_peer **peers; /* by rank; NULL until a transfer is relayed to or from it */
  SLIST_HEAD(, tn_mpi_peer) known_peers;
  size_t relayed_end_count;
  bool is_stopping;
};

/* Lets go of one of the users, or of one of the references. */
void tn_mpi_drop_user(tenon_mpi *mpi);
void tn_mpi_release(tenon_mpi *mpi);

/* Whether this is a child of fork, which can use neither the layer's threads nor its MPI. */
bool tn_mpi_is_inherited(const tenon_mpi *mpi);

/* ---- The progress thread ---- */

bool tn_mpi_progress_start(tenon_mpi *mpi, tn_mpi_outcome *outcome);

/* Every later relayed write fails. */
void tn_mpi_progress_stop(tenon_mpi *mpi);
void tn_mpi_free_peers(tenon_mpi *mpi);

/* Gives a relayed end its stage, if it needs one. */
void tn_mpi_prepare_end(const tenon_mpi *mpi, tn_mpi_end *end, tn_mpi_outcome *outcome);

/* Hands the transfer to the thread, and takes it back, even if that failed. Delisting is false if MPI may still use the
 * transfer's memory. */
void tn_mpi_enlist(tenon_mpi_transfer *transfer, tn_mpi_outcome *outcome);
bool tn_mpi_delist(tenon_mpi_transfer *transfer);

/* Under either lock; NULL if no such transfer is enlisted. */
tenon_mpi_transfer *tn_mpi_find(const tenon_mpi *mpi, int64_t number);

/* Waits until the writes that are queued now have landed or failed. Later ones fail. */
void tn_mpi_flush(tenon_mpi_transfer *transfer, tn_mpi_outcome *outcome);

/* Fails if a kernel has written since the flush. */
void tn_mpi_check_late_writes(tenon_mpi_transfer *transfer, tn_mpi_outcome *outcome);

/* ---- Collective calls, made under `calling` ---- */

/* What a rank announces. To destroy a transfer is TN_MPI_DESTROY plus its number. */
enum { TN_MPI_LEAVE, TN_MPI_CREATE, TN_MPI_DESTROY };

/* Announces a call. Where another rank destroys some other transfer, this one ends that transfer with it, and announces
 * again. False if the group is broken. */
bool tn_mpi_announce(tenon_mpi *mpi, int64_t call);

/* Waits for the writers' kernels and their writes, and sets the transfer's outcome. A rank whose kernels outlast
 * `patience_seconds` fails. Returns whether this rank's kernels have ended. */
bool tn_mpi_end_transfer(tenon_mpi_transfer *transfer, double patience_seconds);

/* Connects the two ends of a transfer, by mapping or else for relaying. False if the ranks agreed on a failure
 * before they began; else they have yet to agree on the outcome. */
bool tn_mpi_connect(tenon_mpi_transfer *transfer, tn_mpi_outcome *outcome);

/* These two are not collective, and call no MPI. The first lets go of the route, and of the reader's memory. */
void tn_mpi_disconnect(tenon_mpi_transfer *transfer);
void tn_mpi_release_transfer(tenon_mpi_transfer *transfer);

/* ---- Leaving ---- */

/* Has MPI_Finalize call back. False once it has. */
bool tn_mpi_watch_finalize(tn_mpi_outcome *outcome);

/* From now on MPI_Finalize leaves the layer's group, unless tn_mpi_leave has. That is for a layer without transfers,
 * and waits for no other rank. */
void tn_mpi_enter(tenon_mpi *mpi);
void tn_mpi_leave(tenon_mpi *mpi);

#endif
