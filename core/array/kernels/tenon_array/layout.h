/* What the host and an operation's kernel tell each other. It is both C and C++. */
#ifndef TENON_ARRAY_LAYOUT_H
#define TENON_ARRAY_LAYOUT_H

#include <stdint.h>

enum {
  TENON_ARRAY_PARAMETER_LIMIT = 64,
  TENON_ARRAY_ARGUMENT_LIMIT_BYTES = 3840, /* with the rest, within the 4 KiB that any device passes to a kernel */
  TENON_ARRAY_UNALIASED_COUNT = 16,        /* the kernel's last parameters repeat the first pointers */
  TENON_ARRAY_TYPE_LIMIT_BYTES = 512,
  TENON_ARRAY_PACKET_BYTES = 16, /* the widest load or store of a GPU thread */
  TENON_ARRAY_GROUP_TILES = 32   /* a scan's tiles form groups of this many, and those form groups in turn */
};

/* A value is posted to another block, or to the host, as 64-bit words: four of its bytes below this mark. A reader
 * needs no fence, since each word says for itself that it has come. */
#define TENON_ARRAY_POSTED (UINT64_C(1) << 32U)

/* The kernel's first parameter. Position k of the range has the index start + k * step, modulo 2^64. */
typedef struct {
  uint64_t start, step, count;
  uint64_t span;     /* the positions that one block takes */
  void *out;         /* a reduction's result, or a scan's */
  uint32_t *counter; /* zero before the launch, and after it */
  void *scratch;     /* a reduction's value for each block, or a scan's zeroed posts */
  uint32_t packed;   /* step is 1, and every pointer is aligned to a packet and apart from those that are written */
  uint32_t posts;    /* a reduction posts its result */
  uint32_t streamed; /* a bit for each of the first pointers that a large, packed scan should fetch ahead */
  uint32_t lead;     /* by this many positions */
} tenon_array_job;

typedef struct {
  uint32_t kind, bytes;   /* as in a tenon_parameter */
  uint32_t offset;        /* within the kernel's second parameter */
  uint32_t writable;      /* it is a pointer, and not to const */
  uint32_t element_bytes; /* of what it points to; 0 if that is unknown */
} tenon_array_parameter;

/* What the compiler found out about a recipe. */
typedef struct {
  uint32_t block_threads;
  uint32_t tile, least_span; /* in positions: a block's share at full speed, and the least that it can take */
  uint32_t width;            /* the positions in a packet; 0 if the kernel has no use for a packed job */
  uint32_t type_bytes, type_alignment;
  uint32_t indirect; /* an array that it is given could hold pointers */
  uint32_t argument_bytes, parameter_count;
  tenon_array_parameter parameters[TENON_ARRAY_PARAMETER_LIMIT + 1];
} tenon_array_facts;

#endif
