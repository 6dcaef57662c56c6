/* A stream of numbered messages through a ring of slots, shared by the tests, their peer and their kernels. */
#ifndef TN_T_TRANSFER_MAILBOX_H
#define TN_T_TRANSFER_MAILBOX_H

#include <stddef.h>
#include <stdint.h>

enum { MAILBOX_SLOTS = 32, MAILBOX_SLOT_WORDS = 512, MAILBOX_LINE_WORDS = 16 };

typedef struct {
  uint64_t sent[MAILBOX_LINE_WORDS], read[MAILBOX_LINE_WORDS]; /* the first word of each is a signal */
  uint64_t slots[MAILBOX_SLOTS][MAILBOX_SLOT_WORDS];
} mailbox;

typedef struct {
  uint64_t count, words;
  double timeout_seconds;
} traffic;

typedef struct {
  uint64_t message_count, wrong_count;
} receipt;

#define MAILBOX_WORD(message, index) (((message) + 1) * MAILBOX_SLOT_WORDS + (index))

#endif
