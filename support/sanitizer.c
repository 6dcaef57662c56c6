/* ThreadSanitizer's dynamic annotations, which are absent from any other process. */
#include "support/sanitizer.h"

#include <stddef.h>

#if defined(__SANITIZE_THREAD__)
#define IS_INSTRUMENTED true
#elif defined(__has_feature)
#define IS_INSTRUMENTED __has_feature(thread_sanitizer)
#else
#define IS_INSTRUMENTED false
#endif

#define ANNOTATION(name) __asm__(name) __attribute__((weak))
void annotate_before(const char *file, int line, const volatile void *address) ANNOTATION("AnnotateHappensBefore");
void annotate_after(const char *file, int line, const volatile void *address) ANNOTATION("AnnotateHappensAfter");
void annotate_ignoring(const char *file, int line) ANNOTATION("AnnotateIgnoreWritesBegin"); /* and reads */
void annotate_watching(const char *file, int line) ANNOTATION("AnnotateIgnoreWritesEnd");

void tn_sanitizer_release(const volatile void *address) {
  if (annotate_before) annotate_before(__FILE__, __LINE__, address);
}

void tn_sanitizer_acquire(const volatile void *address) {
  if (annotate_after) annotate_after(__FILE__, __LINE__, address);
}

void tn_sanitizer_ignore(bool ignores) {
  if (!IS_INSTRUMENTED && annotate_ignoring) (ignores ? annotate_ignoring : annotate_watching)(__FILE__, __LINE__);
}
