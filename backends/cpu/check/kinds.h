/* The kinds of finding, each with its switch in [cpu]. */
#ifndef TN_CPU_CHECK_KINDS_H
#define TN_CPU_CHECK_KINDS_H

#include "backends/cpu/services.h"

typedef enum {
  TN_CHECK_BOUNDS,
  TN_CHECK_HOST_POINTERS,
  TN_CHECK_ALIGNMENT,
  TN_CHECK_RACES,
  TN_CHECK_UNINITIALISED,
  TN_CHECK_BARRIERS,
  TN_CHECK_STREAMS,
  TN_CHECK_CONVERSIONS,
  TN_CHECK_DIVISION,
  TN_CHECK_HOST_ACCESS,
  TN_CHECK_KIND_COUNT
} tn_check_kind;

/* A bit for each kind that is on. */
unsigned tn_check_kinds_read(const tenon_settings *settings);

const char *tn_check_kind_setting(tn_check_kind kind);

#endif
