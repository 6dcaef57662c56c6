/* Builds findings, tells new ones from repeats, and hands them on: to `tenon check` if the process runs under it, and
 * else to the device as a fault. No address is part of one, so it reads the same on every run. */
#ifndef TN_CPU_CHECK_FINDINGS_H
#define TN_CPU_CHECK_FINDINGS_H

#include "backends/cpu/check/frames.h"
#include "backends/cpu/check/stacks.h"
#include "support/findings.h"

/* Findings with one subject are one finding. */
typedef struct {
  uintptr_t kind;
  const char *title; /* a literal, which tells the sorts of a kind apart */
  const tn_check_frame *frame;
  const void *other; /* a second frame or stack that it concerns */
  /* A task's finding gets these two from that. */
  const char *kernel;
  const tn_check_stack *stack;
} tn_check_subject;

typedef struct tn_check_finding {
  tn_check_subject subject;
  tn_text message; /* for the caller to write */

  /* The rest is private. */
  tn_text prefix, items, last_items;
  tn_section_tag next_tag;
  uint64_t own_count;
  _Atomic uint64_t *count; /* the command's, once it has ended */
  const void *cause;
  struct tn_check_finding *next_deferred;
} tn_check_finding;

/* Of the running task, and in a launch of this thread. NULL if its kind is off, or it is a repeat, which is counted. */
tn_check_finding *tn_check_finding_start(const tn_check_subject *subject, unsigned rank);

/* The same of the host, for any thread to call under the command. */
tn_check_finding *tn_check_finding_start_on_host(const tn_check_subject *subject);

/* For the next section alone. */
static inline void tn_check_finding_tag(tn_check_finding *finding, tn_section_tag tag) { finding->next_tag = tag; }

void tn_check_finding_add_frames(tn_check_finding *finding, const char *heading, const tn_check_frame *frame);
void tn_check_finding_add_stack(tn_check_finding *finding, const char *heading, const tn_check_stack *stack);

void tn_check_finding_end(tn_check_finding *finding);

/* Holds it back until the launch ends, in case `cause` is excused by then. */
void tn_check_finding_defer(tn_check_finding *finding, const void *cause);
void tn_check_excuse(const void *cause);
void tn_check_excuse_deferred(const void *cause); /* only for those that are held back now */
void tn_check_end_deferred(void);

/* "block (1, 0, 0)" */
void tn_check_print_position(const char *what, uint64_t rank, tn_cpu_xyz size, tn_text *out);

/* Both fault the device. The first is the reason why the running block stops. */
void tn_check_report_fault(const char *what, const char *file, int line);
void tn_check_report_no_memory(void);

#endif
