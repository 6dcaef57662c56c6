/* Places in the source of kernels, each with the chain of calls that led to it.
 *
 * Frames are interned, so equal ones have one address. They are never freed, since a record may outlive its module. A
 * chain has the user's lines alone; only where there is none does a frame lie in a library. */
#ifndef TN_CPU_CHECK_FRAMES_H
#define TN_CPU_CHECK_FRAMES_H

#include "backends/cpu/check/record.h"
#include "support/text.h"

/* What a volatile or atomic access does, where that makes it conflict with others of its kind. */
typedef enum { TN_CHECK_NO_ROLE, TN_CHECK_VOLATILE_DATA, TN_CHECK_BLOCKS_ATOMIC, TN_CHECK_ROLE_COUNT } tn_check_role;

typedef struct tn_check_frame {
  const char *function, *file, *directory, *text;
  const struct tn_check_frame *caller;
  unsigned line, column;
  bool is_users;

  uint32_t number;                      /* from 1 */
  uint16_t places[TN_CHECK_ROLE_COUNT]; /* see tn_check_place_bits */
} tn_check_frame;

/* The lasting copy of a string; "" if memory ran out. Any thread may call it. */
const char *tn_check_intern(const char *string);

/* The frame with the first seven fields of `wanted`. Recursion does not lengthen a chain. NULL stands for an unknown
 * place, here and below. */
const tn_check_frame *tn_check_frame_of(tn_check_frame wanted);
const tn_check_frame *tn_check_frame_numbered(uint64_t number);

/* The bits that name a frame and a role in a record. Once they have run out, they name an unknown place. */
tn_check_record tn_check_place_bits(const tn_check_frame *frame, tn_check_role role);
const tn_check_frame *tn_check_frame_in(tn_check_record record);
tn_check_role tn_check_role_in(tn_check_record record);

static inline bool tn_check_is_same_line(const tn_check_frame *one, const tn_check_frame *other) {
  return one == other || (one && other && one->file == other->file && one->line == other->line);
}

/* "step.cu:12" */
void tn_check_print_line(const tn_check_frame *frame, tn_text *out);

#endif
