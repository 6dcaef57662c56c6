/* Telling ThreadSanitizer, where the application has it and Tenon was built without, what it cannot see.
 *
 * It intercepts Tenon's calls of memcpy and malloc, but not the atomics that order them. */
#ifndef TN_SUPPORT_SANITIZER_H
#define TN_SUPPORT_SANITIZER_H

#include <stdbool.h>

/* What a thread did before it released an address comes before what another does after it has acquired that. */
void tn_sanitizer_release(const volatile void *address);
void tn_sanitizer_acquire(const volatile void *address);

/* Whether the calling thread's accesses go unwatched. A thread turns this off again before it ends. */
void tn_sanitizer_ignore(bool ignores);

#endif
