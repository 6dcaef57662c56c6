/* Splits the log of NVRTC or hipRTC into its errors and its warnings. */
#ifndef TN_BACKENDS_GPU_DIAGNOSTICS_H
#define TN_BACKENDS_GPU_DIAGNOSTICS_H

#include "backends/gpu/rtc.h"

/* Appends the log without its warnings. */
void tn_diagnostics_add_errors(tn_text *text, const char *log);

/* Gives core the log's warnings, but for those in Tenon's own files, or in a file whose path starts with one of
 * `foreign`, which may be NULL. */
tenon_status tn_diagnostics_emit_warnings(const tn_rtc_session *session, tenon_product *product, const char *log,
                                          const tn_strings *foreign);

#endif
