/* The [cpu] section of tenon.conf. */
#ifndef TN_CPU_SETTINGS_H
#define TN_CPU_SETTINGS_H

#include "backends/cpu/services.h"

enum { TN_CPU_MAX_THREADS = 4096 };

/* The choices of `context_switch`. */
enum { TN_CPU_SWITCH_AUTO, TN_CPU_SWITCH_UCONTEXT };

/* The choices of `vector_width`. The first is "auto". */
extern const char *const tn_cpu_vector_widths[];

extern const tenon_setting tn_cpu_settings[];

/* Whether `compiler_flags` has a -g. */
bool tn_cpu_is_debugged(const tenon_settings *settings);

#endif
