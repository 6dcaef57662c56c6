/* The functions that a checked module calls. Each hands its work on, and ends the thread if the device has faulted. */
#include "backends/cpu/check/hooks.h"

#include "backends/cpu/check/access.h"
#include "backends/cpu/check/allocations.h"
#include "backends/cpu/check/bad_operands.h"
#include "backends/cpu/check/barriers.h"
#include "backends/cpu/check/block_state.h"
#include "backends/cpu/check/copies.h"
#include "backends/cpu/check/origins.h"
#include "backends/cpu/check/releases.h"
#include "backends/cpu/check/rows.h"
#include "backends/cpu/check/stores.h"
#include "backends/cpu/execute/fibers.h"

#define HOOK(result, name, ...) \
  static TN_CPU_ON_FIBER result name(tn_cpu_thread *thread __attribute__((unused)), __VA_ARGS__)
#define PLACE tn_check_place place __attribute__((unused))

/* In vector loops, each lane's call comes by itself. */
static inline TN_CPU_ON_FIBER void come_in(tn_cpu_thread *thread) {
  if (!tn_cpu_runner_of(thread)->code->run_thread) tn_check_enter_rank(thread->rank);
}

HOOK(inline void *, go_on, void *result) {
  tn_cpu_runner *runner = tn_cpu_runner_of(thread);
  if (!atomic_load_explicit(&runner->grid->device->faulted, memory_order_relaxed)) return result;
  if (!runner->code->run_thread) tn_cpu_runner_stop(runner);
  tn_cpu_fiber_abandon(thread);
  return NULL;
}

/* One that only calls a function, which may have a finding. */
#define CHECKING_HOOK(name, call, ...) \
  HOOK(void, name, __VA_ARGS__) {      \
    come_in(thread);                   \
    call;                              \
    go_on(thread, NULL);               \
  }

HOOK(void *, access_memory, PLACE, void *address, uint64_t bytes, const void *base) {
  come_in(thread);
  return go_on(thread, tn_check_access_memory(place, address, bytes, base));
}

HOOK(void *, miss_variable, PLACE, void *address, uint64_t bytes, const void *variable, uint64_t variable_bytes) {
  come_in(thread);
  return go_on(thread, tn_check_miss_variable(place, address, bytes, variable, variable_bytes));
}

/* clang-format off */
CHECKING_HOOK(use_dead_local, tn_check_use_dead_local(place, bytes, writes), PLACE, uint64_t bytes, uint64_t writes)
CHECKING_HOOK(record_atomic, tn_check_record_atomic(writes), PLACE, uint64_t writes)
CHECKING_HOOK(copy, tn_check_copy(place, to, from, bytes, from_place),
              PLACE, void *to, const void *from, uint64_t bytes, tn_check_place from_place)
CHECKING_HOOK(store_undefined, tn_check_store_undefined(place, start, address, bytes, shadow, (uint32_t)origin, flags),
              PLACE, void *start, void *address, uint64_t bytes, uint64_t shadow, uint64_t origin, uint64_t flags)
CHECKING_HOOK(use_undefined, tn_check_report_use(tn_check_frame_at(place), (uint32_t)origin, (unsigned)purpose),
              PLACE, uint64_t origin, uint64_t purpose)
CHECKING_HOOK(await_copies, tn_check_await_copies(groups_left), PLACE, uint64_t groups_left)
CHECKING_HOOK(bind_copies, tn_check_bind_copies(barrier, barrier_bytes), PLACE, const void *barrier, uint64_t barrier_bytes)
CHECKING_HOOK(await_stage, tn_check_await_stage(pipeline), PLACE, const void *pipeline)
CHECKING_HOOK(release, tn_check_heap_free(tn_check_frame_at(place), pointer), PLACE, void *pointer)
CHECKING_HOOK(bad_index, tn_check_bad_index(place, index, count), PLACE, int64_t index, uint64_t count)
CHECKING_HOOK(bad_conversion, tn_check_bad_conversion(place, value, (unsigned)bits, is_signed),
              PLACE, double value, uint64_t bits, uint64_t is_signed)
CHECKING_HOOK(bad_division, tn_check_bad_division(place), PLACE)
CHECKING_HOOK(bad_shift, tn_check_bad_shift(place, count, (unsigned)bits), PLACE, int64_t count, uint64_t bits)
CHECKING_HOOK(bad_overflow, tn_check_bad_overflow(place, left, (char)sign, right),
              PLACE, int64_t left, uint64_t sign, int64_t right)

HOOK(void, fence, PLACE, uint64_t is_for_block) { tn_check_fence(is_for_block); }
/* clang-format on */
HOOK(void, fill, PLACE, void *to, uint64_t byte, uint64_t bytes) { tn_check_fill(to, (int)byte, bytes); }

HOOK(uint64_t, record_row, PLACE, const tn_check_row_access *accesses, uint64_t count, uint64_t thread_count) {
  return tn_check_record_row(accesses, count, thread_count);
}

HOOK(uint64_t, choose_by_undefined, PLACE, uint64_t origin) {
  return tn_check_origin_of_choice(tn_check_frame_at(place), (uint32_t)origin);
}

HOOK(uint64_t, enter, PLACE) {
  const tn_check_frame *frame = tn_check_frame_at(place);
  return frame ? frame->number : 0;
}

static tn_check_meeting *own_meeting(void) {
  tn_check_running_block->has_meetings = true;
  return &tn_check_running_thread()->meeting;
}

HOOK(void, meet, PLACE, uint64_t bit, uint64_t shadow, uint64_t origin) {
  *own_meeting() = (tn_check_meeting){place, bit, shadow, .origin = (uint32_t)origin};
}

HOOK(uint64_t, end_round, PLACE, const uint32_t *states, const tn_check_barrier_site *barriers) {
  const bool goes_on = tn_check_end_round(states, barriers);
  go_on(thread, NULL);
  return goes_on;
}

HOOK(uint64_t, receive, PLACE, uint64_t operand, uint64_t width) {
  const uint32_t origin = tn_check_receive(place, (unsigned)operand, (unsigned)width);
  go_on(thread, NULL);
  return origin;
}

HOOK(void, pass, PLACE, uint64_t meetings) { own_meeting()->passed |= meetings; }
HOOK(void, leave, PLACE) { own_meeting()->has_returned = true; }
HOOK(void, begin_copy, PLACE, void *to, uint64_t bytes) { tn_check_begin_copy(tn_check_frame_at(place), to, bytes); }
HOOK(void, commit_copies, PLACE) { tn_check_commit_copies(); }
HOOK(void, commit_stage, PLACE, const void *pipeline) { tn_check_commit_stage(pipeline); }

HOOK(void *, allocate, PLACE, uint64_t bytes, uint64_t alignment) {
  return tn_check_heap_alloc(tn_check_frame_at(place), bytes, alignment);
}

const tn_check_hooks tn_check_hook_table = {.common = &tn_check_state.common,
                                            .access = access_memory,
                                            .miss_variable = miss_variable,
                                            .use_dead_local = use_dead_local,
                                            .record_atomic = record_atomic,
                                            .fence = fence,
                                            .record_row = record_row,
                                            .copy = copy,
                                            .fill = fill,
                                            .store_undefined = store_undefined,
                                            .use_undefined = use_undefined,
                                            .choose_by_undefined = choose_by_undefined,
                                            .enter = enter,
                                            .meet = meet,
                                            .end_round = end_round,
                                            .receive = receive,
                                            .pass = pass,
                                            .leave = leave,
                                            .begin_copy = begin_copy,
                                            .commit_copies = commit_copies,
                                            .await_copies = await_copies,
                                            .bind_copies = bind_copies,
                                            .commit_stage = commit_stage,
                                            .await_stage = await_stage,
                                            .allocate = allocate,
                                            .release = release,
                                            .bad_index = bad_index,
                                            .bad_conversion = bad_conversion,
                                            .bad_division = bad_division,
                                            .bad_shift = bad_shift,
                                            .bad_overflow = bad_overflow};
