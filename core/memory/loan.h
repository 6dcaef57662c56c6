/* Keeping memory for something that names it: a graph, a transfer, or another library. While an allocation is on loan,
 * tenon_free only notes that its owner has let go, and a module stays loaded for the sake of its variables. */
#ifndef TN_MEMORY_LOAN_H
#define TN_MEMORY_LOAN_H

#include "core/memory/extents.h"

/* `base` is the start of Tenon's memory. TENON_ERR_INVALID unless that is a live allocation or import. */
tenon_status tn_loan_begin(void *base);

/* `base` may be NULL. */
void tn_loan_end(void *base);

/* All that one borrower has on loan. */
typedef struct tn_loans {
  /* The user's own memory cannot be kept, so tenon_unpin calls this, under TN_LOCK_LENT, once queued work is done. */
  void (*revoke)(struct tn_loans *loans);
  void *tree; /* of tn_loan, by address; starts NULL */
} tn_loans;

/* Borrows the memory of Tenon's that holds `pointer`, if there is any. */
tenon_status tn_loans_add(tn_loans *loans, const void *pointer);
void tn_loans_end(tn_loans *loans);

/* Takes the record of the user's pinned memory at `base` away, and revokes its loans. False if there is none. */
bool tn_loans_revoke(const void *base);

/* The same as tn_loans_add, for the graph that the stream is recording. */
tenon_status tn_recording_borrow(tenon_stream *stream, const void *pointer);

#endif
