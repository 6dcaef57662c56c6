/* A ticket: the nameless file through which other processes find an exported allocation.
 *
 * It is opened by way of /proc, which only its user can do, and goes when its last holder does, however that ends.
 * Each importer holds a lock on it, so the exporter can tell when they have all let go. The file also
 * counts the processes that hold it, and each of those has a lock that only lasts as long as it does: where the two
 * disagree, a process has ended without letting go. */
#ifndef TN_MEMORY_TICKET_H
#define TN_MEMORY_TICKET_H

#include <tenon/backend.h>

enum { TN_TICKET_BACKEND_BYTES = 72 };

typedef struct {
  uint64_t serial[2]; /* random, so that it never stands for another ticket */
  int32_t process, descriptor;
} tn_ticket_name;

typedef struct {
  tn_ticket_name name;
  char backend[TN_TICKET_BACKEND_BYTES];
  uint64_t bytes;
  tenon_memory_handle handle;
} tn_ticket;

/* Fills in the name. The caller closes its descriptor. */
tenon_status tn_ticket_issue(tn_ticket *ticket);

/* The caller holds the ticket until it closes the descriptor. */
tenon_status tn_ticket_open(const tn_ticket_name *name, tn_ticket *ticket, int *descriptor);

/* The same for a ticket that this process holds already. */
tenon_status tn_ticket_check(const tn_ticket_name *name, int descriptor);

/* For the exporter: nobody opens the ticket after this. */
void tn_ticket_withdraw(int descriptor);
bool tn_ticket_is_held(int descriptor);

/* A process makes the first call when it has made or opened the ticket to keep, and the second when it lets go. */
void tn_ticket_join(int descriptor);
void tn_ticket_leave(int descriptor);

/* Whether some process has ended without leaving, and no other but this one is left. */
bool tn_ticket_is_deserted(int descriptor);

#endif
