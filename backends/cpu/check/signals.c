/* Under `tenon check`, turns the host's accesses to closed pages into findings, and lets them go ahead.
 *
 * The handler opens the page. On x86-64 it then has the processor trap after one instruction, and closes the page
 * again, so that the next line that touches it is seen too. That is slow, so after some steps pages stay open until
 * more work is queued. The faults come from the program's own instructions, where it is safe to take locks and to
 * allocate. */
#include "backends/cpu/check/signals.h"

#include <errno.h>
#include <signal.h>
#include <ucontext.h>
#include <unistd.h>

#include "backends/cpu/check/connection.h"
#include "backends/cpu/check/messages.h"
#include "backends/cpu/check/protect.h"
#include "backends/cpu/check/unawaited.h"

enum { MOST_STEPS = 512, MOST_STEPPED_PAGES = 4 };

#ifdef __x86_64__
enum { TRAP_FLAG = 1 << 8, FAULT_WRITES = 1 << 1 };
static void *instruction_of(const ucontext_t *context) { return (void *)context->uc_mcontext.gregs[REG_RIP]; }
static bool is_write(const ucontext_t *context) { return context->uc_mcontext.gregs[REG_ERR] & FAULT_WRITES; }

static bool set_stepping(ucontext_t *context, bool is_on) {
  greg_t *flags = &context->uc_mcontext.gregs[REG_EFL];
  *flags = is_on ? *flags | TRAP_FLAG : *flags & ~(greg_t)TRAP_FLAG;
  return true;
}
#else
#ifdef __aarch64__
static void *instruction_of(const ucontext_t *context) { return (void *)context->uc_mcontext.pc; }
#else
#define instruction_of(context) NULL
#endif
#define is_write(context) false
#define set_stepping(context, is_on) false
#endif

static struct sigaction earlier_fault, earlier_trap;
static atomic_int steps_left;
/* Those that the thread's current instruction has opened. */
static _Thread_local void *stepped_pages[MOST_STEPPED_PAGES];
static _Thread_local size_t stepped_count;

static void pass_on(const struct sigaction *earlier, int number, siginfo_t *signal_info, void *context) {
  if (earlier->sa_flags & SA_SIGINFO) {
    earlier->sa_sigaction(number, signal_info, context);
  } else if (earlier->sa_handler != SIG_DFL && earlier->sa_handler != SIG_IGN) {
    earlier->sa_handler(number);
  } else {
    signal(number, SIG_DFL);
    raise(number);
  }
}

typedef struct {
  const char *title; /* NULL if the access is fine */
  const char *why;
  bool writes;
  tn_check_label label;
  size_t offset;
  tn_check_unawaited work; /* without a region if there is none */
  bool is_of_device_memory;
} verdict;

static void report(const verdict *found, const ucontext_t *context) {
  tn_check_finding *finding = tn_check_finding_start_on_host(
      &(tn_check_subject){TN_CHECK_HOST_ACCESS, found->title, .stack = tn_check_stack_here(instruction_of(context))});
  if (!finding) return;
  tn_text_printf(&finding->message, "the host %s", found->writes ? "writes" : "reads");
  tn_check_print_place(&found->label, found->offset, &finding->message);
  if (found->is_of_device_memory) tn_check_finding_tag(finding, TN_SECTION_DEVICE_ACCESS);
  tn_check_finding_add_stack(finding, "on the host", finding->subject.stack);
  if (!found->work.region) {
    tn_text_add(&finding->message, found->why);
  } else if (found->work.kernel) {
    tn_text_printf(&finding->message, ", before it has waited for kernel %s, which writes there", found->work.kernel);
    tn_check_finding_add_stack(finding, "the kernel was launched", found->work.stack);
  } else if (found->work.routine) {
    tn_text_printf(&finding->message, ", before it has waited for the call of %s, which writes there",
                   found->work.routine);
    tn_check_finding_add_stack(finding, "the call was made", found->work.stack);
  } else {
    tn_text_printf(&finding->message, ", before it has waited for the copy %s",
                   found->work.writes ? "into it" : "that reads it");
    tn_check_finding_add_stack(finding, "the copy was queued", found->work.stack);
  }
  tn_check_add_allocation(finding, &found->label);
  tn_check_finding_end(finding);
}

/* Under the regions' lock. Returns whether the access can be made. */
static bool judge(tn_check_region *region, char *address, verdict *found) {
  const size_t page_bytes = (size_t)sysconf(_SC_PAGESIZE);
  char *page = address - (uintptr_t)address % page_bytes;
  found->label = region->label;
  found->offset = (uintptr_t)address - (uintptr_t)region->base;
  if (region->is_freed || page + page_bytes <= region->base || page >= region->base + region->label.bytes) {
    found->title = "stray";
    found->why = region->is_freed ? ", which has been freed" : ", which is out of bounds";
    return false;
  }
  if (region->is_protected) {
    found->is_of_device_memory = !tn_check_is_hosts_too(region);
    found->title = found->is_of_device_memory ? "device" : "managed";
    found->why = tn_check_is_hosts_too(region) ? ", while a kernel may be running"
                                               : "; on a GPU, device memory is reached only by kernels and copies";
  } else if (tn_check_is_hosts_too(region)) {
    tn_check_review_unawaited();
    const tn_check_unawaited *work = tn_check_find_unawaited(region, found->offset, found->writes);
    if (work) *found = (verdict){"unawaited", NULL, found->writes, found->label, found->offset, *work, false};
  } else {
    return false;
  }
  if (stepped_count < MOST_STEPPED_PAGES) stepped_pages[stepped_count++] = page;
  return tn_check_breach(region, page);
}

static void handle_fault(int number, siginfo_t *signal_info, void *raw_context) {
  ucontext_t *context = raw_context;
  const int error = errno;
  verdict found = {.writes = is_write(context)};
  /* An address that is not mapped at all is the program's affair, and may be a stack's end. */
  const bool may_be_ours = signal_info->si_code > 0 && signal_info->si_code != SEGV_MAPERR;
  bool goes_ahead = false;
  if (may_be_ours) {
    tn_check_regions_lock();
    tn_check_region *region = tn_check_regions_find(signal_info->si_addr, 1);
    goes_ahead = region && judge(region, signal_info->si_addr, &found);
    tn_check_regions_unlock();
  }
  /* A kernel's call of the C library may touch what the kernel itself has not. */
  const bool is_hosts = !tn_check_has_key();
  if (found.title && is_hosts) report(&found, context);
  const bool may_step = goes_ahead && is_hosts && !sigismember(&context->uc_sigmask, SIGTRAP) && steps_left > 0;
  if (!set_stepping(context, may_step) || !may_step) stepped_count = 0;
  steps_left -= may_step;
  errno = error;
  if (!goes_ahead) pass_on(&earlier_fault, number, signal_info, raw_context);
}

static void handle_trap(int number, siginfo_t *signal_info, void *context) {
  if (!stepped_count) {
    pass_on(&earlier_trap, number, signal_info, context);
    return;
  }
  const int error = errno;
  (void)set_stepping(context, false);
  tn_check_regions_lock();
  while (stepped_count) {
    tn_check_region *region = tn_check_regions_find(stepped_pages[--stepped_count], 1);
    if (region && !region->is_freed) tn_check_apply_protection(region);
  }
  tn_check_regions_unlock();
  errno = error;
}

static void take_over(int number, void (*handler)(int, siginfo_t *, void *), struct sigaction *earlier) {
  struct sigaction now;
  if (sigaction(number, NULL, &now) != 0 || (now.sa_flags & SA_SIGINFO && now.sa_sigaction == handler)) return;
  *earlier = now;
  sigaction(number, &(struct sigaction){.sa_sigaction = handler, .sa_flags = SA_SIGINFO | SA_RESTART}, NULL);
}

void tn_check_handle_signals(void) {
  if (!tn_check_command_wants(TN_CHECK_HOST_ACCESS)) return;
  steps_left = MOST_STEPS;
  tn_check_regions_lock();
  take_over(SIGSEGV, handle_fault, &earlier_fault);
  take_over(SIGTRAP, handle_trap, &earlier_trap);
  tn_check_regions_unlock();
}
