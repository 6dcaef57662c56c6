/* Core's locks, kept sound across fork. */
#include "core/base/process.h"

#include <pthread.h>

unsigned tn_fork_count;

static pthread_mutex_t locks[TN_LOCK_COUNT];

static void lock_all(void) {
  for (int i = 0; i < TN_LOCK_COUNT; i++) pthread_mutex_lock(&locks[i]);
}

static void unlock_all(void) {
  for (int i = TN_LOCK_COUNT - 1; i >= 0; i--) pthread_mutex_unlock(&locks[i]);
}

static void enter_child(void) {
  tn_fork_count++;
  unlock_all();
}

static void create_locks(void) {
  for (int i = 0; i < TN_LOCK_COUNT; i++) pthread_mutex_init(&locks[i], NULL);
  pthread_atfork(lock_all, unlock_all, enter_child);
}

void tn_lock(tn_lock_name name) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, create_locks);
  pthread_mutex_lock(&locks[name]);
}

void tn_unlock(tn_lock_name name) { pthread_mutex_unlock(&locks[name]); }
