/* Keeping an allocation for another library: while it is on loan, tenon_free only notes that its owner has let go. */
#ifndef TN_MEMORY_LOAN_H
#define TN_MEMORY_LOAN_H

#include <tenon/status.h>

typedef struct tn_block tn_loan;

/* `base` is the start of Tenon's memory. TENON_ERR_INVALID unless that is a live allocation. */
tenon_status tn_loan_begin(const void *base, tn_loan **loan);

/* `loan` may be NULL. */
void tn_loan_end(tn_loan *loan);

#endif
