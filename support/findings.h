/* The file in memory through which checked processes give their findings to `tenon check`.
 *
 * The command makes it, and names it in a variable. Each process maps it and appends entries, so that nothing is lost
 * when one crashes. The command reads it once the program has ended. */
#ifndef TN_SUPPORT_FINDINGS_H
#define TN_SUPPORT_FINDINGS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#define TN_FINDINGS_VARIABLE "TN_CHECK_FINDINGS"

/* The constant, the name, and what it is. Those before TN_CHECK_FAULTS have a switch in [cpu], check_NAME. */
#define TN_CHECK_KINDS(X)                                                                          \
  X(BOUNDS, "bounds", "An access outside its memory, or to memory of the wrong space or lifetime") \
  X(HOST_POINTERS, "host_pointers", "A kernel's access to ordinary host memory")                   \
  X(ALIGNMENT, "alignment", "An access that is misaligned for its type")                           \
  X(RACES, "races", "A race between the threads of a launch")                                      \
  X(UNINITIALISED, "uninitialised", "A use of a value that nothing has written")                   \
  X(BARRIERS, "barriers", "A divergent barrier, or a wrong mask or width in a warp operation")     \
  X(STREAMS, "streams", "A race between streams")                                                  \
  X(CONVERSIONS, "conversions", "A conversion from floating point that is out of range")           \
  X(DIVISION, "division", "An integer division by zero")                                           \
  X(OVERFLOW, "overflow", "An int index that overflows")                                           \
  X(SHIFTS, "shifts", "A shift by the width of its type, or more")                                 \
  X(HOST_ACCESS, "host_access", "The host's access to memory that is the device's")                \
  X(FAULTS, "faults", "A failed assertion, a trap, a deadlock or a stack overflow")                \
  X(LEAKS, "leaks", "An allocation that is never freed")

#define TN_CHECK_KIND_CONSTANT(constant, name, description) TN_CHECK_##constant,
typedef enum { TN_CHECK_KINDS(TN_CHECK_KIND_CONSTANT) TN_CHECK_KIND_COUNT } tn_check_kind;

#define TN_CHECK_KIND_NAME(constant, name, description) name,
static inline const char *tn_check_kind_name(tn_check_kind kind) {
  static const char *const names[] = {TN_CHECK_KINDS(TN_CHECK_KIND_NAME)};
  return names[kind];
}

enum { TN_FINDINGS_VERSION = 2, TN_FINDINGS_BYTES = 64 * 1024 * 1024, TN_FINDINGS_PATTERN_BYTES = 4096 };

typedef struct {
  uint32_t version;
  uint32_t kinds;                          /* a bit for each that is wanted */
  uint64_t most_launches;                  /* to check of each kernel in a process; 0 for all */
  char kernels[TN_FINDINGS_PATTERN_BYTES]; /* patterns, each with its NUL, up to an empty one; none for all */

  _Atomic uint64_t launch_count, checked_count;
  _Atomic uint64_t entry_bytes; /* of those that follow; past the file's end once some are lost */
} tn_findings;

/* The texts of an entry each end with a NUL: a title that is the same for all findings of its sort, the message, the
 * kernel's name, and then items. An item is a letter, and the texts that the letter stands for. */
enum {
  TN_FINDING_SECTION = 'S', /* a tag, and a heading for the frames that follow, innermost first */
  TN_FINDING_USERS = 'U',   /* in a kernel: function, file, directory, line, column, and the line's text if known */
  TN_FINDING_LIBRARY = 'L', /* the same, where no line of the user's has led */
  TN_FINDING_HOST = 'H'     /* the path of a program or library, and an address in that file */
};

/* What a section is, where the command needs to know. Its text is this one letter. */
typedef enum {
  TN_SECTION_PLAIN = 'p',
  TN_SECTION_OTHER_SIDE = 'o',   /* of a race */
  TN_SECTION_ALLOCATION = 'a',   /* the calls that made the memory */
  TN_SECTION_FREE = 'f',         /* of a possible leak: the calls that freed it, which may be closing its device */
  TN_SECTION_DEVICE_ACCESS = 'd' /* the host's calls that touched device memory */
} tn_section_tag;

typedef struct {
  _Atomic uint64_t count;
  uint32_t bytes; /* a multiple of its alignment */
  uint16_t kind;
  atomic_bool is_whole;
  char texts[];
} tn_finding_entry;

#endif
