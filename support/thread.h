/* Starting a thread in the application's process. */
#ifndef TN_SUPPORT_THREAD_H
#define TN_SUPPORT_THREAD_H

#include <pthread.h>

/* pthread_create, with every signal blocked that the new thread cannot itself cause: signals are the application's. A
 * fault whose signal was blocked would end the process without calling the application's handler. The
 * thread may run on all of tn_host_cores, and has an ample stack whatever `ulimit -s` says. */
int tn_thread_start(pthread_t *thread, void *(*function)(void *), void *argument);

/* The same, with this much stack on top of that. */
int tn_thread_start_with_stack(pthread_t *thread, size_t more_stack_bytes, void *(*function)(void *), void *argument);

#endif
