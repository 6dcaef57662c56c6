/* What the host and an operation's kernel tell each other. It is both C and C++. */
#ifndef TENON_ARRAY_LAYOUT_H
#define TENON_ARRAY_LAYOUT_H

#include <stdint.h>

enum {
  TENON_ARRAY_PARAMETER_LIMIT = 64,
  TENON_ARRAY_ARGUMENT_LIMIT_BYTES = 3840, /* with the rest, within the 4 KiB that any device passes to a kernel */
  TENON_ARRAY_UNALIASED_COUNT = 16,        /* the kernel's last parameters repeat the first pointers */
  TENON_ARRAY_TYPE_LIMIT_BYTES = 512,
  TENON_ARRAY_PACKET_BYTES = 16,    /* the widest load or store of a GPU thread */
  TENON_ARRAY_LINE_BYTES = 128,     /* of a GPU's cache */
  TENON_ARRAY_LEAD_BYTES = 3 << 20, /* fetched ahead. On an H100, past 8 MiB the cache loses that before it is used */
  TENON_ARRAY_GROUP_TILES = 32      /* a scan's tiles form groups of this many, and those form groups in turn */
};

/* A value is posted to another block, or to the host, as 64-bit words: four of its bytes below this mark. A reader
 * needs no fence, since each word says for itself that it has come. */
#define TENON_ARRAY_POSTED (UINT64_C(1) << 32U)

/* How a job's arrays lie. In all but the first, the step is 1, and the arrays are apart from those that are written. */
enum {
  TENON_ARRAY_LOOSE,
  TENON_ARRAY_ALIGNED, /* every pointer is aligned to a packet */
  TENON_ARRAY_SHIFTED  /* they are not, or the range starts within one, but every array's element `origin` is */
};

/* The kernel's first parameter. Position k of the range has the index start + k * step, modulo 2^64. */
typedef struct {
  uint64_t start, step, count;
  uint64_t span;     /* the positions that one block takes */
  void *out;         /* a reduction's result, or a scan's */
  uint32_t *counter; /* zero before the launch, and after it */
  void *scratch;     /* a reduction's value for each block, or a scan's zeroed posts */
  uint32_t packing;
  uint32_t origin;   /* the kernel's last parameters point to this element of their arrays */
  uint32_t aligned;  /* off alignment: a bit for each of those that starts a packet */
  uint32_t posts;    /* a reduction posts its result */
  uint32_t streamed; /* a bit for each of the first pointers that a large job should fetch ahead */
  uint32_t lead;     /* by this many positions */
} tenon_array_job;

/* The first parameters of the other operations' kernels follow. */

typedef struct {
  tenon_array_job range; /* `scratch` is a zeroed 64-bit word for each block */
  uint64_t capacity;
  int64_t *kept_count;
} tenon_selection_job;

typedef struct {
  tenon_array_job range; /* `out` is the zeroed counts, and `span` fits 32 bits */
  uint64_t bin_count;
} tenon_histogram_job;

/* segments.cuh explains the windows. */
enum { TENON_SEGMENT_OVERHEAD = 4 /* what a segment costs beside its indices, counted in indices */ };

typedef struct {
  const int64_t *offsets; /* NULL if segment k starts at k * length */
  uint64_t length, count;
  uint64_t window_count;
  uint64_t *plan; /* with offsets: the first segment of each window and of one more, and then the window's bits */
  void *pieces;   /* two values for each window */
  void *out;
  uint32_t window_bits;       /* a window is 2^window_bits wide; with offsets, at least that */
  uint32_t is_checked;        /* the host has seen that the offsets do not decrease */
  uint32_t packing, streamed; /* as in a tenon_array_job */
} tenon_segments_job;

/* Reduces [outer][length][inner] to [outer][parts][inner]. An item is one strip of the columns of one part. */
typedef struct {
  uint64_t length, inner;
  uint64_t span, parts; /* the rows of a part are a power of two */
  uint64_t strips, item_count;
  uint64_t share; /* the items that one block takes */
  const void *in; /* the parts of the launch before */
  void *out;
  uint32_t streamed; /* as in a tenon_array_job */
} tenon_axis_job;

enum {
  TENON_SORT_DIGIT_BITS = 8,
  TENON_SORT_BINS = 1 << TENON_SORT_DIGIT_BITS,
  TENON_SORT_MOST_SHARES = 2 /* on a CPU: a bucket for one worker may be this many times its fair share */
};

/* Zeroed before a sort. The tables of the backend's algorithm follow it. */
typedef struct {
  uint32_t counter;
  uint32_t moving_digits; /* a bit for each digit whose pass is needed */
  uint32_t top_shift;     /* on a CPU: where the highest bits start of a rank less the least */
  uint32_t by_buckets;    /* on a CPU: one pass on those bits is followed by a sort of each bucket */
  uint32_t is_reversed;   /* on a CPU: each key belongs before the one that it follows */
  uint64_t least[2];      /* on a CPU: the least rank */
} tenon_sort_plan;

typedef struct {
  void *keys, *values, *spare_keys, *spare_values;
  uint64_t count, value_bytes;
  uint64_t span;    /* the keys of a block on a CPU, and of a launch on a GPU */
  uint64_t portion; /* on a GPU: which span the launch takes */
  tenon_sort_plan *plan;
  uint64_t *tables;
  uint32_t *states; /* on a GPU: zeroed, a word for each bin of each tile */
  uint32_t digit;   /* of the pass, from the least significant; on a CPU, `digit_count` is the pass on the top bits */
  uint32_t descends, worker_count;
} tenon_sort_job;

typedef struct {
  uint32_t block_threads;
  uint32_t tile;        /* the keys of a block in a single-sweep pass; 0 if the kernels count before each pass */
  uint32_t stage_bytes; /* the dynamic shared memory of such a block */
  uint32_t key_bytes, key_is_floating, digit_count;
} tenon_sort_facts;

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
