/* Core's locks, kept sound across fork. */
#ifndef TN_BASE_PROCESS_H
#define TN_BASE_PROCESS_H

/* A thread that holds one takes only later ones. */
typedef enum {
  TN_LOCK_PLUGINS,
  TN_LOCK_SHARING,
  TN_LOCK_LENT,
  TN_LOCK_MEMORY,
  TN_LOCK_DEFERRED,
  TN_LOCK_STREAMS,
  TN_LOCK_TRACE,
  TN_LOCK_COUNT
} tn_lock_name;

void tn_lock(tn_lock_name name);
void tn_unlock(tn_lock_name name);

/* Grows in each child of fork, so that an object can tell that it belongs to another process. */
extern unsigned tn_fork_count __attribute__((visibility("hidden")));

#endif
