/* The functions that a checked module calls. Each hands its work on, and ends the thread after a finding. */
#include "backends/cpu/check/hooks.h"

#include "backends/cpu/check/atomics.h"
#include "backends/cpu/check/barriers.h"
#include "backends/cpu/check/fast_path.h"
#include "backends/cpu/check/operands.h"
#include "backends/cpu/check/releases.h"

#define HOOK static TN_CPU_ON_FIBER

TN_CHECK_IN_HOOK void require(tn_cpu_thread *thread, bool is_sound) {
  if (!is_sound) tn_cpu_fiber_abandon(thread);
}

/* Apart, so that the fast path needs no frame. */
HOOK __attribute__((noinline)) void watch_slowly(tn_cpu_thread *thread, tn_check_place place, const void *address,
                                                 uint64_t bytes, bool writes) {
  if (tn_check_note_parts(place, address, bytes, writes)) return;
  require(thread, tn_check_load_or_store(place, address, bytes, writes ? TN_CHECK_WRITES : 0));
}

TN_CHECK_IN_HOOK void watch(tn_cpu_thread *thread, tn_check_place place, const void *address, uint64_t bytes,
                            bool writes) {
  if (TN_CHECK_LIKELY(tn_check_note_words(place, address, bytes, writes))) return;
  watch_slowly(thread, place, address, bytes, writes);
}

HOOK void read4(tn_cpu_thread *thread, tn_check_place place, const void *address) {
  watch(thread, place, address, sizeof(uint32_t), false);
}

HOOK void write4(tn_cpu_thread *thread, tn_check_place place, const void *address) {
  watch(thread, place, address, sizeof(uint32_t), true);
}

HOOK void read8(tn_cpu_thread *thread, tn_check_place place, const void *address) {
  watch(thread, place, address, sizeof(uint64_t), false);
}

HOOK void write8(tn_cpu_thread *thread, tn_check_place place, const void *address) {
  watch(thread, place, address, sizeof(uint64_t), true);
}

HOOK void read_range(tn_cpu_thread *thread, tn_check_place place, const void *address, uint64_t bytes) {
  watch(thread, place, address, bytes, false);
}

HOOK void write_range(tn_cpu_thread *thread, tn_check_place place, const void *address, uint64_t bytes) {
  watch(thread, place, address, bytes, true);
}

HOOK void access_volatile(tn_cpu_thread *thread, tn_check_place place, const void *address, uint64_t bytes,
                          uint64_t writes) {
  require(thread, tn_check_load_or_store(place, address, bytes, TN_CHECK_STRONG | (writes ? TN_CHECK_WRITES : 0)));
}

HOOK void access_private(tn_cpu_thread *thread, tn_check_place place, const void *address, uint64_t bytes,
                         uint64_t writes, const void *variable, uint64_t variable_bytes) {
  const size_t offset = (uintptr_t)address - (uintptr_t)variable;
  if (bytes && (bytes > variable_bytes || offset > variable_bytes - bytes)) {
    require(thread, tn_check_report_overrun(place, offset, bytes, writes, variable_bytes));
  } else if (TN_CHECK_MISALIGNMENT(address, place)) {
    require(thread, tn_check_load_or_store(place, address, bytes, writes ? TN_CHECK_WRITES : 0));
  }
}

HOOK void begin_atomic(tn_cpu_thread *thread, tn_check_place place, const void *address, uint64_t bytes, uint64_t how) {
  require(thread, tn_check_begin_atomic(place, address, bytes, (unsigned)how));
}

HOOK void record_atomic(tn_cpu_thread *thread, tn_check_place place, uint64_t writes) {
  (void)place;
  require(thread, tn_check_record_atomic(writes));
}

HOOK void fence(tn_cpu_thread *thread, tn_check_place place, uint64_t is_for_block) {
  (void)thread;
  (void)place;
  tn_check_fence(is_for_block);
}

HOOK void meet(tn_cpu_thread *thread, tn_check_place place, uint64_t path) {
  tn_check_note_meeting(thread->rank, place, path);
}

HOOK void leave(tn_cpu_thread *thread, tn_check_place place) {
  (void)place;
  tn_check_running_block->returned[thread->rank] = true;
}

HOOK void *allocate(tn_cpu_thread *thread, tn_check_place place, uint64_t bytes, uint64_t alignment) {
  (void)thread;
  return tn_check_malloc(place, bytes, alignment);
}

HOOK void release(tn_cpu_thread *thread, tn_check_place place, void *pointer) {
  require(thread, tn_check_free_in_kernel(place, pointer));
}

HOOK void bad_index(tn_cpu_thread *thread, tn_check_place place, int64_t index, uint64_t count) {
  require(thread, tn_check_report_index(place, index, count));
}

HOOK void bad_conversion(tn_cpu_thread *thread, tn_check_place place, double value, uint64_t bits, uint64_t is_signed) {
  require(thread, tn_check_report_conversion(place, value, (unsigned)bits, is_signed));
}

HOOK void bad_division(tn_cpu_thread *thread, tn_check_place place) {
  require(thread, tn_check_report_division(place));
}

const tn_check_hooks tn_check_hook_table = {.read4 = read4,
                                            .write4 = write4,
                                            .read8 = read8,
                                            .write8 = write8,
                                            .read = read_range,
                                            .write = write_range,
                                            .access_volatile = access_volatile,
                                            .access_private = access_private,
                                            .begin_atomic = begin_atomic,
                                            .record_atomic = record_atomic,
                                            .fence = fence,
                                            .meet = meet,
                                            .leave = leave,
                                            .allocate = allocate,
                                            .release = release,
                                            .bad_index = bad_index,
                                            .bad_conversion = bad_conversion,
                                            .bad_division = bad_division};
