/* Core's place in the process: its locks, kept sound across fork, and its threads. */
#include "core/base/process.h"

#include <signal.h>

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

int tn_thread_start(pthread_t *thread, void *(*function)(void *), void *argument) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  int error = pthread_create(thread, NULL, function, argument);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return error;
}
