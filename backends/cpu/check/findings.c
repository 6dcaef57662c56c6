/* Builds findings, tells new ones from repeats, and hands them on. */
#include "backends/cpu/check/findings.h"

#include <inttypes.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "backends/cpu/check/connection.h"
#include "backends/cpu/check/task.h"

static void *findings; /* a tree of those that are unfinished, and of all that the command has */

static int compare(const void *one, const void *other) { return memcmp(one, other, sizeof(tn_check_subject)); }

void tn_check_print_position(const char *what, uint64_t rank, tn_cpu_xyz size, tn_text *out) {
  tn_text_printf(out, "%s (%" PRIu64 ", %" PRIu64 ", %" PRIu64 ")", what, rank % size.x, rank / size.x % size.y,
                 rank / size.x / size.y);
}

static void add_section(tn_text *items, tn_section_tag tag, const char *heading) {
  tn_text_printf(items, "%c%c%c%s%c", TN_FINDING_SECTION, tag, '\0', heading, '\0');
}

static void add_stack(tn_text *items, tn_section_tag tag, const char *heading, const tn_check_stack *stack) {
  if (!stack) return;
  add_section(items, tag, heading);
  tn_check_stack_add_items(stack, items);
}

void tn_check_finding_add_stack(tn_check_finding *finding, const char *heading, const tn_check_stack *stack) {
  add_stack(&finding->items, finding->next_tag, heading, stack);
  finding->next_tag = TN_SECTION_PLAIN;
}

void tn_check_finding_add_frames(tn_check_finding *finding, const char *heading, const tn_check_frame *frame) {
  add_section(&finding->items, finding->next_tag, heading);
  finding->next_tag = TN_SECTION_PLAIN;
  for (; frame; frame = frame->caller) {
    tn_text_printf(&finding->items, "%c%s%c%s%c%s%c%u%c%u%c%s%c",
                   frame->is_users ? TN_FINDING_USERS : TN_FINDING_LIBRARY, frame->function, '\0', frame->file, '\0',
                   frame->directory, '\0', frame->line, '\0', frame->column, '\0', frame->text, '\0');
  }
}

static tn_check_finding *start(const tn_check_subject *subject) {
  tn_check_regions_lock();
  tn_check_finding **found = tfind(subject, &findings, compare);
  if (found && (*found)->count) atomic_fetch_add_explicit((*found)->count, 1, memory_order_relaxed);
  if (found) (*found)->own_count++;
  tn_check_finding *finding = found ? NULL : malloc(sizeof *finding);
  if (finding) *finding = (tn_check_finding){*subject, .next_tag = TN_SECTION_PLAIN, .own_count = 1};
  const bool is_lost = !found && (!finding || !tsearch(finding, &findings, compare));
  tn_check_regions_unlock();
  if (!is_lost) return finding;
  free(finding);
  if (tn_check_command()) tn_check_command_send((tn_check_kind)subject->kind, &(tn_text){.failed = true}, 1);
  return NULL;
}

tn_check_finding *tn_check_finding_start_on_host(const tn_check_subject *subject) { return start(subject); }

/* The message of a fault starts with `prefix`, and the command's first section has the same facts. */
static void describe_task(tn_check_finding *finding, unsigned rank) {
  const tn_check_task *task = tn_check_running;
  tn_text heading = {0};
  if (!task->grid) {
    tn_text_printf(&finding->prefix, "a %s: ", task->name);
    tn_text_printf(&heading, "in a %s, queued", task->name);
    add_stack(&finding->items, TN_SECTION_PLAIN, tn_text_string(&heading), task->stream->stack);
    tn_text_free(&heading);
    return;
  }
  tn_text_printf(&finding->prefix, "kernel %s, ", task->name);
  tn_check_print_position("block", tn_check_running_block->rank, task->grid->blocks, &finding->prefix);
  tn_text_printf(&heading, "in %s", tn_text_string(&finding->prefix));
  tn_check_print_position(", thread", rank, task->grid->threads, &heading);
  tn_check_print_position(": thread", rank, task->grid->threads, &finding->prefix);
  tn_text_add(&finding->prefix, ": ");
  tn_check_print_line(finding->subject.frame, &finding->prefix);
  tn_text_add(&finding->prefix, ": ");
  tn_check_finding_add_frames(finding, tn_text_string(&heading), finding->subject.frame);
  add_stack(&finding->last_items, TN_SECTION_PLAIN, "launched", task->stream->stack);
  tn_text_free(&heading);
}

tn_check_finding *tn_check_finding_start(const tn_check_subject *subject, unsigned rank) {
  const tn_check_task *task = tn_check_running;
  if (!tn_check_finds((tn_check_kind)subject->kind)) return NULL;
  if (task->before_finding) task->before_finding();
  tn_check_subject whole = *subject;
  whole.kernel = task->grid ? task->name : NULL;
  if (!subject->frame || !subject->frame->is_users) whole.stack = task->stream->stack;
  tn_check_finding *finding = start(&whole);
  if (finding) describe_task(finding, rank);
  return finding;
}

static void release(tn_check_finding *finding, bool is_remembered) {
  tn_text_free(&finding->message);
  tn_text_free(&finding->prefix);
  tn_text_free(&finding->items);
  tn_text_free(&finding->last_items);
  if (is_remembered) return;
  tn_check_regions_lock();
  tdelete(finding, &findings, compare);
  tn_check_regions_unlock();
  free(finding);
}

static void send(tn_check_finding *finding) {
  const tn_check_subject *subject = &finding->subject;
  tn_text texts = {.failed = finding->message.failed || finding->items.failed || finding->last_items.failed};
  tn_text_printf(&texts, "%s%c%s%c%s%c", subject->title, '\0', tn_text_string(&finding->message), '\0',
                 subject->kernel ? subject->kernel : "", '\0');
  tn_text_add_bytes(&texts, tn_text_string(&finding->items), finding->items.bytes);
  tn_text_add_bytes(&texts, tn_text_string(&finding->last_items), finding->last_items.bytes);
  tn_check_regions_lock();
  finding->count = tn_check_command_send((tn_check_kind)subject->kind, &texts, finding->own_count);
  tn_check_regions_unlock();
  tn_text_free(&texts);
}

static void hand_on(tn_check_finding *finding) {
  if (tn_check_command()) {
    send(finding);
  } else {
    tn_cpu_device_fault(tn_check_running->stream->device, "%s%s [check_%s]", tn_text_string(&finding->prefix),
                        finding->message.failed ? "the checker found a bug, and has no memory to describe it"
                                                : tn_text_string(&finding->message),
                        tn_check_kind_name((tn_check_kind)finding->subject.kind));
  }
  release(finding, tn_check_command());
}

void tn_check_finding_end(tn_check_finding *finding) {
  /* Only the first is a fault, and one that was deferred may be the cause of this one. A race explains those. */
  const bool is_race = finding->subject.kind == TN_CHECK_RACES || finding->subject.kind == TN_CHECK_STREAMS;
  if (!tn_check_command() && !is_race) tn_check_end_deferred();
  hand_on(finding);
}

static bool is_excused(const void *cause) {
  const tn_text *excused = &tn_check_running->excused;
  for (size_t at = 0; at < excused->bytes; at += sizeof cause) {
    if (memcmp(excused->data + at, (const void *)&cause, sizeof cause) == 0) return true;
  }
  return false;
}

void tn_check_excuse(const void *cause) {
  if (!is_excused(cause)) tn_text_add_bytes(&tn_check_running->excused, (const void *)&cause, sizeof cause);
}

void tn_check_excuse_deferred(const void *cause) {
  for (const tn_check_finding *finding = tn_check_running->deferred; finding; finding = finding->next_deferred) {
    if (finding->cause == cause) tn_check_excuse(cause);
  }
}

void tn_check_finding_defer(tn_check_finding *finding, const void *cause) {
  tn_check_finding **link = &tn_check_running->deferred;
  while (*link) link = &(*link)->next_deferred;
  *link = finding;
  finding->cause = cause;
}

void tn_check_end_deferred(void) {
  for (tn_check_finding *finding; (finding = tn_check_running->deferred);) {
    tn_check_running->deferred = finding->next_deferred;
    if (is_excused(finding->cause)) {
      release(finding, false);
    } else {
      hand_on(finding);
    }
  }
}

void tn_check_report_fault(const char *what, const char *file, int line) {
  const tn_check_task *task = tn_check_running;
  if (task->before_finding) task->before_finding();
  tn_check_end_deferred();
  if (!tn_check_command() || atomic_load(&task->stream->device->faulted)) return;
  const tn_check_frame *frame =
      file ? tn_check_frame_of((tn_check_frame){task->name, file, "", "", NULL, (unsigned)line, .is_users = true})
           : NULL;
  tn_check_finding *finding = start(&(tn_check_subject){TN_CHECK_FAULTS, "fault", .frame = frame,
                                                        .other = tn_check_intern(what), .kernel = task->name});
  if (!finding) return;
  if (tn_check_running_block) describe_task(finding, tn_check_rank());
  tn_text_printf(&finding->message, "%s; no later work of the device has run", what);
  hand_on(finding);
}

void tn_check_report_no_memory(void) {
  static const char what[] = "no memory to check it, which takes up to 5 times the memory that it touches";
  tn_check_report_fault(what, NULL, 0);
  tn_cpu_device_fault(tn_check_running->stream->device, "%s: %s", tn_check_running->name, what);
}
