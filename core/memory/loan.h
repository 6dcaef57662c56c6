/* Keeping Tenon's memory for another library: while it is on loan, tenon_free only notes that its owner has let go. */
#ifndef TN_MEMORY_LOAN_H
#define TN_MEMORY_LOAN_H

#include <tenon/status.h>

/* `base` is the start of Tenon's memory. TENON_ERR_INVALID unless that is a live allocation or import. */
tenon_status tn_loan_begin(void *base);

/* `base` may be NULL. */
void tn_loan_end(void *base);

#endif
