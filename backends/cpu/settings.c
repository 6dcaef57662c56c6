/* The [cpu] section of tenon.conf. */
#include "backends/cpu/settings.h"

#include <string.h>

#include "support/text.h"

enum {
  MAX_DEVICES = 64,
  MIN_STACK_BYTES = 32 * 1024,
  MAX_STACK_BYTES = 64 * 1024 * 1024,
  MIN_CUDA_ARCH = 100,
  MAX_CUDA_ARCH = 9990
};

static const char *const context_switches[] = {"auto", "ucontext", NULL};

const tenon_setting tn_cpu_settings[] = {
    {.name = "threads",
     .type = TENON_SETTING_INTEGER,
     .fallback = "0",
     .help = "threads that run a kernel; 0 takes this process's share of its affinity mask and CPU quota",
     .most = TN_CPU_MAX_THREADS},
    {.name = "devices",
     .type = TENON_SETTING_INTEGER,
     .fallback = "1",
     .help = "how many devices to show, for testing multi-GPU code",
     .least = 1,
     .most = MAX_DEVICES},
    {.name = "compiler",
     .type = TENON_SETTING_PROGRAM,
     .flags = TENON_SETTING_TRUSTED,
     .fallback = TN_CPU_DEFAULT_COMPILER,
     .help = "the C++ compiler for kernels: gcc or clang"},
    {.name = "compiler_flags",
     .type = TENON_SETTING_TEXT,
     .flags = TENON_SETTING_TRUSTED,
     .fallback = "",
     .help = "more arguments for the compiler, separated by spaces"},
    {.name = "stack_size",
     .type = TENON_SETTING_BYTES,
     .fallback = "128K",
     .help = "stack of each kernel thread, for recursion and library calls; local arrays are added to it",
     .least = MIN_STACK_BYTES,
     .most = MAX_STACK_BYTES},
    {.name = "cuda_arch",
     .type = TENON_SETTING_INTEGER,
     .fallback = "750",
     .help = "the value of __CUDA_ARCH__ in kernels",
     .least = MIN_CUDA_ARCH,
     .most = MAX_CUDA_ARCH},
    {.name = "context_switch",
     .type = TENON_SETTING_CHOICE,
     .fallback = "auto",
     .help = "how a kernel thread is suspended; ucontext is portable and slow",
     .choices = context_switches},
    {.name = "check", .type = TENON_SETTING_SWITCH, .fallback = "off", .help = "look for bugs in kernels as they run"},
    {.name = "check_bounds",
     .type = TENON_SETTING_SWITCH,
     .fallback = "on",
     .help = "with check: accesses outside an allocation or array, after a free, or through NULL"},
    {.name = "check_host_pointers",
     .type = TENON_SETTING_SWITCH,
     .fallback = "on",
     .help = "with check: kernels that touch ordinary host memory"},
    {.name = "check_alignment",
     .type = TENON_SETTING_SWITCH,
     .fallback = "on",
     .help = "with check: accesses that are misaligned for their type"},
    {.name = "check_races",
     .type = TENON_SETTING_SWITCH,
     .fallback = "on",
     .help = "with check: races between the threads of a launch"},
    {.name = "check_uninitialised",
     .type = TENON_SETTING_SWITCH,
     .fallback = "on",
     .help = "with check: reads of memory that nothing has written"},
    {.name = "check_barriers",
     .type = TENON_SETTING_SWITCH,
     .fallback = "on",
     .help = "with check: divergent barriers, and wrong masks in warp operations"},
    {.name = "check_streams",
     .type = TENON_SETTING_SWITCH,
     .fallback = "on",
     .help = "with check: races between streams"},
    {.name = "check_conversions",
     .type = TENON_SETTING_SWITCH,
     .fallback = "on",
     .help = "with check: conversions from floating point that are out of range"},
    {.name = "check_division",
     .type = TENON_SETTING_SWITCH,
     .fallback = "on",
     .help = "with check: integer division by zero"},
    {.name = "check_host_access",
     .type = TENON_SETTING_SWITCH,
     .fallback = "off",
     .help = "with check: the host dies if it touches memory that a GPU would withhold from it"},
    {0}};

bool tn_cpu_is_debugged(const tenon_settings *settings) {
  const char *flags = tn_cpu_services->setting_text(settings, "compiler_flags");
  return tn_starts_with(flags, "-g") || strstr(flags, " -g");
}
