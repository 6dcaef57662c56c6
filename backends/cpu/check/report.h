/* Words a finding, and faults the device with it. No address is part of one, so it reads the same on every run. */
#ifndef TN_CPU_CHECK_REPORT_H
#define TN_CPU_CHECK_REPORT_H

#include "backends/cpu/check/task.h"

typedef struct {
  tn_check_region *region;
  size_t offset, bytes;   /* the offset of an address before the region has wrapped around */
  tn_check_record record; /* without the bytes */
} tn_check_access;

/* The running thread at a line. */
static inline tn_check_record tn_check_record_at(unsigned line) {
  return tn_check_state.self | (tn_check_record)line << TN_CHECK_LINE_SHIFT;
}

/* "kernel step, block (1, 0, 0): thread (3, 0, 0): step.cu:12: ", for a record of the running block. */
tn_text tn_check_finding_start(tn_check_record record);

/* Frees the text. The value is false, for a caller that says whether all is well. */
bool tn_check_finding_end(tn_check_kind kind, tn_text *finding);

void tn_check_print_thread(unsigned rank, tn_cpu_xyz size, tn_text *out);

/* " at offset 400 of device allocation 2 (400 bytes)", if it has a region; and the same after "write of 4 bytes". */
void tn_check_print_place(const tn_check_access *access, tn_text *out);
void tn_check_print_access(const tn_check_access *access, tn_text *out);

/* The whole of a finding: `before`, the access, and `after`. */
bool tn_check_report(tn_check_kind kind, const char *before, const tn_check_access *access, const char *after);

/* A finding that has not ended. */
tn_text tn_check_word_race(const tn_check_access *access, tn_check_record earlier);

bool tn_check_report_no_memory(void);

#endif
