/* A circular, doubly linked list whose links live inside its members. */
#ifndef TN_BASE_LIST_H
#define TN_BASE_LIST_H

#include <stdbool.h>
#include <stddef.h>

typedef struct tn_link {
  struct tn_link *previous, *next;
} tn_link;

#define TN_OWNER(link, type, member) ((type *)(void *)((char *)(link)-offsetof(type, member)))

static inline void tn_list_start(tn_link *head) { *head = (tn_link){head, head}; }
static inline bool tn_list_is_empty(const tn_link *head) { return head->next == head; }

/* Before the head is the end of the list. */
static inline void tn_list_insert_before(tn_link *place, tn_link *link) {
  *link = (tn_link){place->previous, place};
  place->previous->next = link;
  place->previous = link;
}

static inline void tn_list_remove(tn_link *link) {
  link->previous->next = link->next;
  link->next->previous = link->previous;
}

#endif
