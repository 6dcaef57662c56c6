/* A fork by one thread while another is inside the driver's start. */
#ifndef TN_T_CUDA_FORKING_H
#define TN_T_CUDA_FORKING_H

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "t/cuda/driver.h"

static const char *forking_backend;
static int childs_status = -1;

static inline void *fork_and_count(void *unused) {
  enum { PATIENCE_SECONDS = 20 };
  const pid_t child = fork();
  if (child == 0) {
    int count = 0;
    alarm(PATIENCE_SECONDS);
    const bool told =
        tenon_device_count(forking_backend, &count) == TENON_ERR_UNSUPPORTED && strstr(tenon_last_error(), "fork");
    _exit(told ? EXIT_SUCCESS : EXIT_FAILURE);
  }
  waitpid(child, &childs_status, 0);
  return unused;
}

static inline void fork_on_another_thread(void) {
  pthread_t thread;
  if (pthread_create(&thread, NULL, fork_and_count, NULL) == 0) pthread_join(thread, NULL);
}

/* The fake holds its lock meanwhile, so a child that called it would hang. */
static inline void expect_a_child_of_a_fork_during_the_start_is_told(fake_control *control, const char *backend) {
  int count = 0;
  forking_backend = backend;
  control->during_init = fork_on_another_thread;
  EXPECT_OK(tenon_device_count(backend, &count));
  EXPECT_EQUAL(childs_status, 0);
}

#endif
