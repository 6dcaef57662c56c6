/* Gives a kernel a fast path for the span of each row in which its guards and its subscripts are plain.
 *
 * A stencil's boundary tests and 32-bit indices keep gcc from vectorising it. So the kernel gets a probe, which repeats
 * its index arithmetic once for a row, and narrows the span to the threads for which each guard goes the way that was
 * guessed and no index wraps. There a guard is a constant, and a subscript is the thread's number plus an offset.
 * Other threads run the kernel as it is written, so a wrong guess costs time only. */
#ifndef TN_CPU_COMPILE_SPANS_H
#define TN_CPU_COMPILE_SPANS_H

#include "backends/cpu/compile/tokens.h"

/* In the survey, a kernel that would gain names an instance of this function. Its argument is the kernel's `place`. */
#define TN_CPU_SPAN_MARK "__tenon_span_mark"

/* `source` is the first token of the user's. If memory runs out, `tokens->owned` says so. */
void tn_cpu_mark_spans(tn_tokens *tokens, tn_token *source, bool is_for_clang);

/* Edits the kernel at `place`. The edits change nothing unless the executor probes it. */
void tn_cpu_add_span(tn_tokens *tokens, tn_token *source, size_t place);
void tn_cpu_remove_span(tn_tokens *tokens, size_t place);

#endif
