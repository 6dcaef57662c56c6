/* Starting a thread in the application's process. */
#include "support/thread.h"

#include <signal.h>

#include "support/text.h"

int tn_thread_start(pthread_t *thread, void *(*function)(void *), void *argument) {
  static const int own_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS};
  sigset_t blocked;
  sigset_t before;
  sigfillset(&blocked);
  for (size_t i = 0; i < TN_COUNT(own_signals); i++) sigdelset(&blocked, own_signals[i]);

  pthread_sigmask(SIG_SETMASK, &blocked, &before);
  int error = pthread_create(thread, NULL, function, argument);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return error;
}
