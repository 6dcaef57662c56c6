/* The kinds of finding, each with its switch in [cpu]. */
#include "backends/cpu/check/kinds.h"

static const char *const names[TN_CHECK_KIND_COUNT] = {[TN_CHECK_BOUNDS] = "check_bounds",
                                                       [TN_CHECK_HOST_POINTERS] = "check_host_pointers",
                                                       [TN_CHECK_ALIGNMENT] = "check_alignment",
                                                       [TN_CHECK_RACES] = "check_races",
                                                       [TN_CHECK_UNINITIALISED] = "check_uninitialised",
                                                       [TN_CHECK_BARRIERS] = "check_barriers",
                                                       [TN_CHECK_STREAMS] = "check_streams",
                                                       [TN_CHECK_CONVERSIONS] = "check_conversions",
                                                       [TN_CHECK_DIVISION] = "check_division",
                                                       [TN_CHECK_HOST_ACCESS] = "check_host_access"};

unsigned tn_check_kinds_read(const tenon_settings *settings) {
  unsigned kinds = 0;
  for (unsigned kind = 0; kind < TN_CHECK_KIND_COUNT; kind++) {
    if (tn_cpu_services->setting_number(settings, names[kind])) kinds |= 1U << kind;
  }
  return kinds;
}

const char *tn_check_kind_setting(tn_check_kind kind) { return names[kind]; }
