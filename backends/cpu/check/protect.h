/* `check_host_access`: makes memory fault under the host's hands whenever a GPU's would.
 *
 * Memory that is withheld from the host gets a protection key that only the checker's threads hold. Where the processor
 * has no keys its pages are closed, and opened for as long as a task uses them. */
#ifndef TN_CPU_CHECK_PROTECT_H
#define TN_CPU_CHECK_PROTECT_H

#include "backends/cpu/check/region.h"
#include "backends/cpu/check/turns.h"

/* Of device or managed memory that has pages of its own. Under the regions' lock. */
void tn_check_protect(tn_check_region *region);
void tn_check_unprotect(tn_check_region *region);

/* The holder of the turn opens a region before it touches it, and closes all before it lets go. Each thread that runs
 * checked work first takes the key. */
void tn_check_take_key(void);
void tn_check_open(tn_check_region *region);
void tn_check_close_all(void);

/* Follows whatever changes which kernels may be running. */
void tn_check_review_managed(void);

/* The host has waited for this work, and gets back the managed memory that it had. */
void tn_check_host_has_waited(const tn_check_clock *clock);

void tn_check_attach(const tn_check_stream *stream, void *pointer);

/* Why the stream's running task may not touch the region, or NULL. */
const char *tn_check_why_not_attached(const tn_check_region *region, const tn_check_stream *stream);

/* Around a host function, which may use managed memory that is global or its stream's. */
void tn_check_lend_to_host(const tn_check_stream *stream, bool is_lent);

#endif
