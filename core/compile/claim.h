/* Agreeing on who compiles an entry, among processes on any number of hosts.
 *
 * A claim is a file made with O_EXCL, since cluster file systems may lack flock. Its holder keeps touching it, so one
 * that stands still is a dead process's. Claims only save time: if two processes compile, both are right. */
#ifndef TN_COMPILE_CLAIM_H
#define TN_COMPILE_CLAIM_H

#include <pthread.h>
#include <semaphore.h>
#include <stdbool.h>

/* Starts zeroed. */
typedef struct {
  char *path;
  bool held, beating;
  int descriptor;
  pthread_t heart;
  sem_t released;
} tn_claim;

/* True if the caller is to compile. False after waiting for another holder, whose entry may now be there. */
bool tn_claim_take(const char *entry_path, double timeout_seconds, tn_claim *claim);

void tn_claim_release(tn_claim *claim);

#endif
