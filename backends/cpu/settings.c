/* The [cpu] section of tenon.conf. */
#include "backends/cpu/settings.h"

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
    {0}};
