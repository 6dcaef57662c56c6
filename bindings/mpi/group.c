/* Waiting for other ranks: for as long as they live, and no longer.
 *
 * A rank that waits pings the next in a ring, with a synchronous send that the progress thread there receives. So a
 * rank that is only busy is told from one that has gone. Whoever finds one gone sends a notice to all the others. */
#include <sched.h>
#include <stdlib.h>

#include "bindings/mpi/internal.h"
#include "support/clock.h"

enum { NAPS_PER_WAIT = 16 }; /* so a nap makes a wait at most a sixteenth longer */
static const double EAGER_SECONDS = 1e-3;
static const double LONGEST_NAP_SECONDS = 1e-2;
static const double NANOSECONDS_PER_SECOND = 1e9;
static const double PING_SECONDS = 0.25;
static const double LONGEST_STEP_SECONDS = 0.25; /* a job that was suspended as a whole has lost no rank */

static pthread_mutex_t calling_mpi = PTHREAD_MUTEX_INITIALIZER;

void tn_mpi_begin_call(void) { pthread_mutex_lock(&calling_mpi); }

int tn_mpi_end_call(int error) {
  pthread_mutex_unlock(&calling_mpi);
  return error;
}

/* NOLINTBEGIN(clang-analyzer-optin.mpi.MPI-Checker): it knows MPI_Wait, and these requests end in MPI_Test */

void tn_mpi_group_init(tn_mpi_group *group, MPI_Comm ranks, double timeout_seconds) {
  *group = (tn_mpi_group){.ranks = ranks,
                          .timeout_seconds = timeout_seconds,
                          .ping = MPI_REQUEST_NULL,
                          .listening = MPI_REQUEST_NULL,
                          .departure = MPI_REQUEST_NULL};
  MPI_Comm_rank(ranks, &group->rank);
  MPI_Comm_size(ranks, &group->rank_count);
}

static void send_notices(const tn_mpi_group *group) {
  for (int rank = 0; rank < group->rank_count; rank++) {
    MPI_Request request = MPI_REQUEST_NULL;
    if (rank != group->rank && TN_MPI_CALL(MPI_Isend(&group->breakage, sizeof group->breakage, MPI_BYTE, rank,
                                                     TN_MPI_TAG_NOTICE, group->ranks, &request)) == MPI_SUCCESS) {
      TN_MPI_CALL(MPI_Request_free(&request));
    }
  }
}

/* It is broken on return, whichever thread came first. */
static void break_group(tn_mpi_group *group, const tn_mpi_outcome *why, bool tells_others) {
  if (!atomic_exchange(&group->is_breaking, true)) {
    group->breakage = *why;
    if (tells_others) send_notices(group);
    group->is_broken = true;
  }
  while (!group->is_broken) sched_yield();
}

bool tn_mpi_group_check(tn_mpi_group *group, int error) {
  if (error != MPI_SUCCESS) {
    tn_mpi_outcome why = {0};
    tn_mpi_check_mpi(&why, error);
    break_group(group, &why, true);
  }
  return !group->is_broken;
}

bool tn_mpi_is_done(tn_mpi_group *group, MPI_Request *request) {
  int done = *request == MPI_REQUEST_NULL;
  return done || (tn_mpi_group_check(group, TN_MPI_CALL(MPI_Test(request, &done, MPI_STATUS_IGNORE))) && done);
}

/* A ping has no bytes, so it leaves the notice's status as it is. */
void tn_mpi_listen(tn_mpi_group *group) {
  while (tn_mpi_is_done(group, &group->listening)) {
    if (group->notice.status != TENON_OK) break_group(group, &group->notice, false);
    if (group->is_broken) return;
    tn_mpi_group_check(group, TN_MPI_CALL(MPI_Irecv(&group->notice, sizeof group->notice, MPI_BYTE, MPI_ANY_SOURCE,
                                                    TN_MPI_TAG_NOTICE, group->ranks, &group->listening)));
  }
}

/* One that has met the start of a message from a rank that has gone would never end. */
void tn_mpi_cancel_receive(const tn_mpi_group *group, MPI_Request *request) {
  if (*request == MPI_REQUEST_NULL) return;
  TN_MPI_CALL(MPI_Cancel(request));
  if (group->is_broken) {
    TN_MPI_CALL(MPI_Request_free(request));
  } else {
    TN_MPI_CALL(MPI_Wait(request, MPI_STATUS_IGNORE));
  }
}

static void watch_next_rank(tn_mpi_group *group, tn_mpi_wait *wait) {
  const int next = (group->rank + 1) % group->rank_count;
  if (group->ping != MPI_REQUEST_NULL) {
    if (tn_mpi_is_done(group, &group->ping)) wait->silent_seconds = 0;
  } else if (group->pings && wait->silent_seconds > PING_SECONDS) {
    tn_mpi_group_check(group,
                       TN_MPI_CALL(MPI_Issend(NULL, 0, MPI_BYTE, next, TN_MPI_TAG_NOTICE, group->ranks, &group->ping)));
    wait->silent_seconds = 0;
  }
  if (wait->silent_seconds <= group->timeout_seconds) return;
  tn_mpi_outcome why = {0};
  tn_mpi_fail(&why, TENON_ERR_TIMEOUT, "rank %d did not answer within mpi_timeout, %g seconds; %s", next,
              group->timeout_seconds, "see that it is still running");
  break_group(group, &why, true);
}

static double at_most(double seconds, double most_seconds) { return seconds < most_seconds ? seconds : most_seconds; }

bool tn_mpi_pause(tn_mpi_group *group, tn_mpi_wait *wait) {
  if (group->is_broken) return false;
  const double now = tn_now_seconds();
  const double step_seconds = wait->latest_seconds > 0 ? at_most(now - wait->latest_seconds, LONGEST_STEP_SECONDS) : 0;
  *wait = (tn_mpi_wait){now, wait->waited_seconds + step_seconds, wait->silent_seconds + step_seconds};
  watch_next_rank(group, wait);
  if (wait->waited_seconds < EAGER_SECONDS) {
    sched_yield();
  } else {
    const double nap_seconds = at_most(wait->waited_seconds / NAPS_PER_WAIT, LONGEST_NAP_SECONDS);
    nanosleep(&(struct timespec){.tv_nsec = (long)(nap_seconds * NANOSECONDS_PER_SECOND)}, NULL);
  }
  return !group->is_broken;
}

/* `error` is that of the call which made the request. */
static bool await(tn_mpi_group *group, int error, MPI_Request *request) {
  tn_mpi_wait wait = {0};
  bool is_whole = tn_mpi_group_check(group, error);
  while (is_whole && !tn_mpi_is_done(group, request)) is_whole = tn_mpi_pause(group, &wait);
  return is_whole;
}

bool tn_mpi_exchange(tn_mpi_group *group, const void *own, size_t own_bytes, int to, void *theirs, size_t their_bytes,
                     int from) {
  const int tag = TN_MPI_TAG_EXCHANGE;
  MPI_Request receive = MPI_REQUEST_NULL;
  MPI_Request send = MPI_REQUEST_NULL;
  return !group->is_broken &&
         tn_mpi_group_check(
             group, TN_MPI_CALL(MPI_Irecv(theirs, (int)their_bytes, MPI_BYTE, from, tag, group->ranks, &receive))) &&
         await(group, TN_MPI_CALL(MPI_Isend(own, (int)own_bytes, MPI_BYTE, to, tag, group->ranks, &send)), &send) &&
         await(group, MPI_SUCCESS, &receive);
}

bool tn_mpi_pass_flag(tn_mpi_group *group, bool flag, int to, int from) {
  if (group->is_broken) return false;
  group->own_flag = flag;
  group->their_flag = false;
  return tn_mpi_exchange(group, &group->own_flag, sizeof flag, to, &group->their_flag, sizeof flag, from) &&
         group->their_flag;
}

bool tn_mpi_gather(tn_mpi_group *group, void *all, size_t bytes_each) {
  MPI_Request request = MPI_REQUEST_NULL;
  return !group->is_broken && await(group,
                                    TN_MPI_CALL(MPI_Iallgather(MPI_IN_PLACE, 0, MPI_BYTE, all, (int)bytes_each,
                                                               MPI_BYTE, group->ranks, &request)),
                                    &request);
}

void tn_mpi_free_message(const tn_mpi_group *group, void *memory) {
  if (!group->is_broken) free(memory);
}

static int start_reduction(tn_mpi_group *group, int64_t number, bool is_leaving, MPI_Request *request) {
  group->greatest.number = number;
  group->greatest.departed_rank = is_leaving ? group->rank : -1;
  return TN_MPI_CALL(MPI_Iallreduce(MPI_IN_PLACE, &group->greatest, 2, MPI_INT64_T, MPI_MAX, group->ranks, request));
}

/* Every rank has the same result, so none needs a notice. */
static void break_for_departure(tn_mpi_group *group) {
  tn_mpi_outcome why = {0};
  tn_mpi_fail(&why, TENON_ERR_INVALID, "on rank %d: %s", (int)group->greatest.departed_rank, TN_MPI_HAS_LEFT);
  break_group(group, &why, false);
}

int64_t tn_mpi_greatest(tn_mpi_group *group, int64_t number) {
  MPI_Request request = MPI_REQUEST_NULL;
  if (group->is_broken || !await(group, start_reduction(group, number, false, &request), &request))
    return TN_MPI_BROKEN;
  if (group->greatest.departed_rank < 0) return group->greatest.number;
  break_for_departure(group);
  return TN_MPI_BROKEN;
}

bool tn_mpi_agree(tn_mpi_group *group, tn_mpi_outcome *outcome) {
  const int64_t from_end = tn_mpi_greatest(group, outcome->status == TENON_OK ? 0 : group->rank_count - group->rank);
  if (from_end == 0) return true;
  if (from_end == TN_MPI_BROKEN) return tn_mpi_check_outcome(outcome, &group->breakage);

  const int first = group->rank_count - (int)from_end;
  tn_mpi_outcome *theirs = &group->first_failure;
  MPI_Request request = MPI_REQUEST_NULL;
  *theirs = *outcome;
  if (!await(group, TN_MPI_CALL(MPI_Ibcast(theirs, sizeof *theirs, MPI_BYTE, first, group->ranks, &request)),
             &request)) {
    return tn_mpi_check_outcome(outcome, &group->breakage);
  }
  return tn_mpi_fail(outcome, theirs->status, "on rank %d: %s", first, theirs->reason);
}

/* A message that nobody takes could reach a later communicator, to which MPI gives the same context. */
void tn_mpi_settle(tn_mpi_group *group) {
  group->pings = false;
  if (await(group, MPI_SUCCESS, &group->ping)) (void)tn_mpi_greatest(group, 0);
  group->pings = true;
}

void tn_mpi_begin_departure(tn_mpi_group *group) {
  if (!group->is_broken) tn_mpi_group_check(group, start_reduction(group, -1, true, &group->departure));
}

bool tn_mpi_poll_departure(tn_mpi_group *group, double waited_seconds) {
  if (!group->is_broken) tn_mpi_listen(group);
  if (!group->is_broken && !tn_mpi_is_done(group, &group->departure)) {
    if (waited_seconds <= group->timeout_seconds) return false;
    /* A rank that has closed answers no ping, so a late one cannot be told from one that has gone. */
    break_group(group, &(tn_mpi_outcome){TENON_ERR_INVALID, "another rank has called MPI_Finalize"}, false);
  }
  if (!group->is_broken && group->greatest.number >= 0) break_for_departure(group);
  tn_mpi_cancel_receive(group, &group->listening);
  if (!group->is_broken) TN_MPI_CALL(MPI_Comm_free(&group->ranks));
  return true;
}

/* NOLINTEND(clang-analyzer-optin.mpi.MPI-Checker) */
