/* Starting a thread in the application's process. */
#include "support/thread.h"

#include <signal.h>

#include "support/host.h"
#include "support/text.h"

enum { LEAST_STACK_BYTES = 2 << 20 };

static int create(pthread_t *thread, size_t least_stack_bytes, void *(*function)(void *), void *argument) {
  pthread_attr_t attributes;
  int error = pthread_attr_init(&attributes);
  if (error) return error;
  size_t stack_bytes = 0;
  pthread_attr_getstacksize(&attributes, &stack_bytes);
  if (stack_bytes < least_stack_bytes) pthread_attr_setstacksize(&attributes, least_stack_bytes);
  tn_cores cores;
  if (tn_host_cores(&cores)) pthread_attr_setaffinity_np(&attributes, sizeof cores, cores.sets);
  error = pthread_create(thread, &attributes, function, argument);
  pthread_attr_destroy(&attributes);
  return error;
}

int tn_thread_start(pthread_t *thread, void *(*function)(void *), void *argument) {
  return tn_thread_start_with_stack(thread, 0, function, argument);
}

int tn_thread_start_with_stack(pthread_t *thread, size_t more_stack_bytes, void *(*function)(void *), void *argument) {
  static const int own_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS};
  sigset_t blocked;
  sigset_t before;
  sigfillset(&blocked);
  for (size_t i = 0; i < TN_COUNT(own_signals); i++) sigdelset(&blocked, own_signals[i]);

  pthread_sigmask(SIG_SETMASK, &blocked, &before);
  int error = create(thread, LEAST_STACK_BYTES + more_stack_bytes, function, argument);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return error;
}
