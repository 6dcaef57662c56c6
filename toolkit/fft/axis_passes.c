/* A transform of two or three dimensions, as a pass along each. */
#include "toolkit/fft/axis_passes.h"

#include <stdlib.h>
#include <string.h>

enum { IN = TN_FFT_INPUT, OUT = TN_FFT_OUTPUT };

enum {
  /* FFTW's own plans do better with a smaller transform. A real one's columns are seldom a power of two apart, and so
   * stay in the cache longer. */
  LEAST_COMPLEX_POINT_COUNT = 1 << 14,
  LEAST_REAL_POINT_COUNT = 1 << 17,
  LEAST_ROW_LENGTH = 8,
  LONGEST_SHORT_LINE = 64, /* FFTW does well with arrays of these, and needs several of them at a time */
  COMPLEX_COLUMN_BLOCK_WIDTH_BYTES = 256,
  REAL_COLUMN_BLOCK_WIDTH_BYTES = 512,
  MOST_COLUMN_BLOCK_BYTES = 1 << 20,
  SHORT_ROW_BLOCK_BYTES = 1 << 13,
  VECTOR_BYTES = 32,
  CACHE_LINE_BYTES = 64,
  FAR_STEP_BYTES = 1 << 13,  /* a processor's own prefetcher follows no longer one */
  LEAST_PARTS_PER_THREAD = 4 /* so that the others can make up for a thread that starts late */
};

/* ---- Blocks ---- */

typedef struct {
  int along, across;  /* dimensions of a layout: that of a line, and that in which a block's lines follow each other */
  int sides[2];       /* the arrays that it reads and writes */
  tn_fft_shape block; /* of rank 1 */
  tn_fft_layout buffers[2]; /* of the block */
} pass;

static int64_t divide_up(int64_t count, int64_t divisor) { return (count + divisor - 1) / divisor; }
static int64_t least_of(int64_t first, int64_t second) { return first < second ? first : second; }

static bool is_complex(const tn_fft_shape *shape) {
  return tn_fft_is_complex(shape, IN) && tn_fft_is_complex(shape, OUT);
}

/* FFTW has straight code for these lengths, whose vectors hold an element of each of several lines. */
static bool has_codelet(int64_t length) {
  enum { LONGEST_OF_ANY = 16, LONGEST_POWER_OF_TWO = 128 };
  return length <= LONGEST_OF_ANY || (length <= LONGEST_POWER_OF_TWO && !(length & (length - 1)));
}

/* How many of `line_count` lines a block has, for blocks that are about equal. Of a long row alone, FFTW estimates a
 * better plan than of several. */
static int64_t count_lines(const tn_fft_shape *shape, bool is_of_rows, int64_t line_count, int64_t length,
                           int64_t bytes) {
  const int64_t width_bytes = is_complex(shape) ? COMPLEX_COLUMN_BLOCK_WIDTH_BYTES : REAL_COLUMN_BLOCK_WIDTH_BYTES;
  if (is_of_rows && length > LONGEST_SHORT_LINE) return 1;
  const int64_t most = is_of_rows ? SHORT_ROW_BLOCK_BYTES / (length * bytes)
                                  : least_of(width_bytes / bytes, divide_up(MOST_COLUMN_BLOCK_BYTES, length * bytes));
  const int64_t even = divide_up(line_count, divide_up(line_count, most));
  return is_of_rows ? even : divide_up(even, VECTOR_BYTES / bytes) * (VECTOR_BYTES / bytes);
}

static pass pass_at(const tn_fft_shape *shape, int index) {
  const bool has_rows_first = tn_fft_is_complex(shape, OUT);
  const int complex_side = has_rows_first ? OUT : IN;
  const int along = has_rows_first ? shape->rank - index : index + 1;
  const bool is_of_rows = along == shape->rank;
  pass own = {along, is_of_rows ? along - 1 : shape->rank,
              .sides = {is_of_rows ? IN : complex_side, is_of_rows ? OUT : complex_side}};
  const int64_t length = shape->n[along - 1];
  const int64_t line_count = tn_fft_lay_out(shape, complex_side, false, true).counts[own.across];
  const int64_t bytes = (int64_t)tn_type_bytes(shape->sides[complex_side].type);
  own.block = (tn_fft_shape){1, {length}, .batch = count_lines(shape, is_of_rows, line_count, length, bytes)};
  for (int side = IN; side <= OUT; side++) own.block.sides[side].type = shape->sides[own.sides[side]].type;
  for (int side = IN; side <= OUT; side++) {
    tn_fft_layout *buffer = &own.buffers[side];
    const int64_t unit = TN_FFT_ALIGNMENT / (int64_t)tn_type_bytes(own.block.sides[side].type);
    *buffer = tn_fft_lay_out(&own.block, side, false, true);
    if (!is_of_rows && has_codelet(length)) {
      buffer->strides[0] = 1;
      buffer->strides[1] = divide_up(own.block.batch, unit) * unit;
    } else {
      /* An odd number of the cache's lines, so that a block's lines do not evict each other. */
      buffer->strides[0] = (divide_up(buffer->counts[1], unit) | 1) * unit;
    }
  }
  return own;
}

static size_t buffer_bytes(const pass *own, int side) {
  const tn_fft_layout *buffer = &own->buffers[side];
  const int slowest = buffer->strides[0] > buffer->strides[1] ? 0 : 1;
  return (size_t)(buffer->counts[slowest] * buffer->strides[slowest]) * tn_type_bytes(own->block.sides[side].type);
}

/* ---- Planning ---- */

/* In place, a row of the output must be where that of the input was. */
bool tn_fft_suits_passes(const tn_fft_shape *shape, bool is_in_place) {
  const int rank = shape->rank;
  const tn_fft_layout input = tn_fft_lay_out(shape, IN, is_in_place, false);
  const tn_fft_layout output = tn_fft_lay_out(shape, OUT, is_in_place, false);
  int64_t point_count = 1;
  bool has_long_lines = false;
  for (int i = 0; i < rank; i++) {
    point_count *= shape->n[i];
    has_long_lines = has_long_lines || shape->n[i] > LONGEST_SHORT_LINE;
    if (is_in_place && input.counts[i] > 1 &&
        input.strides[i] * (int64_t)tn_type_bytes(shape->sides[IN].type) !=
            output.strides[i] * (int64_t)tn_type_bytes(shape->sides[OUT].type))
      return false;
  }
  const int64_t least_count = is_complex(shape) ? LEAST_COMPLEX_POINT_COUNT : LEAST_REAL_POINT_COUNT;
  return rank > 1 && has_long_lines && point_count >= least_count && shape->n[rank - 1] >= LEAST_ROW_LENGTH &&
         input.strides[rank] == 1 && output.strides[rank] == 1;
}

void tn_fft_passes_release(const tn_fft_shape *shape, tn_fft_passes *passes) {
  for (int i = 0; i < shape->rank; i++) tn_fftw_destroy(shape, passes->plans[i]);
  *passes = (tn_fft_passes){0};
}

bool tn_fft_passes_plan(const tn_fft_shape *shape, bool is_inverse, tn_fft_passes *passes) {
  const tn_fftw_options options = {is_inverse || !tn_fft_is_complex(shape, OUT), .is_aligned = true,
                                   .may_overwrite = !tn_fft_is_complex(shape, OUT), .threads = 1};
  bool is_planned = true;
  for (int i = 0; i < shape->rank; i++) {
    const pass own = pass_at(shape, i);
    passes->plans[i] = tn_fftw_plan(&own.block, own.buffers, options);
    is_planned = is_planned && passes->plans[i];
  }
  if (!is_planned) tn_fft_passes_release(shape, passes);
  return is_planned;
}

/* The two passes within a plane go together, while that is in the cache, if there are planes enough to share out. */
tn_fft_stage tn_fft_stage_from(const tn_fft_shape *shape, int first_pass, unsigned threads) {
  const int64_t plane_count = shape->rank == 2 ? shape->batch : shape->batch * shape->n[0];
  const bool starts_planes = first_pass == (tn_fft_is_complex(shape, OUT) ? 0 : shape->rank - 2);
  if (starts_planes && plane_count >= (int64_t)LEAST_PARTS_PER_THREAD * threads)
    return (tn_fft_stage){first_pass, first_pass + 2, plane_count};
  return (tn_fft_stage){first_pass, first_pass + 1, (int64_t)LEAST_PARTS_PER_THREAD * threads};
}

/* ---- Running ---- */

/* Steps are in bytes. */
typedef struct {
  char *start;
  int64_t line_step, point_step;
} block;

static inline void transpose(block to, block from, int64_t line_count, int64_t length, size_t bytes) {
  for (int64_t i = 0; i < length; i++) {
    for (int64_t line = 0; line < line_count; line++) {
      memcpy(to.start + i * to.point_step + line * to.line_step,
             from.start + i * from.point_step + line * from.line_step, bytes);
    }
  }
}

/* The next block's part of a row, into the second level of the cache. */
static void fetch_ahead(const char *start, int64_t bytes) {
  for (int64_t at = 0; at < bytes; at += CACHE_LINE_BYTES) __builtin_prefetch(start + at, 1, 2);
}

static void copy_block(block to, block from, int64_t line_count, int64_t length, int64_t bytes) {
  if (to.point_step == bytes && from.point_step == bytes) {
    for (int64_t i = 0; i < line_count; i++)
      memcpy(to.start + i * to.line_step, from.start + i * from.line_step, (size_t)(length * bytes));
  } else if (to.line_step == bytes && from.line_step == bytes) {
    for (int64_t i = 0; i < length; i++) {
      const char *points = from.start + i * from.point_step;
      memcpy(to.start + i * to.point_step, points, (size_t)(line_count * bytes));
      if (from.point_step > FAR_STEP_BYTES) fetch_ahead(points + line_count * bytes, line_count * bytes);
    }
  } else if (bytes == sizeof(float complex)) {
    transpose(to, from, line_count, length, sizeof(float complex));
  } else {
    transpose(to, from, line_count, length, sizeof(double complex));
  }
}

/* A pass, with what it runs on. */
typedef struct {
  pass own;
  void *plan;
  tn_fft_layout layouts[2];
  char *arrays[2], *buffers[2];
  int64_t bytes[2];                     /* of an element */
  int64_t counts[TN_FFT_MOST_RANK + 1]; /* of blocks, in each dimension */
  int64_t block_count;
} job;

static void run_block(const job *work, int rank, int64_t index) {
  const pass *own = &work->own;
  int64_t at[TN_FFT_MOST_RANK + 1] = {0};
  for (int i = rank; i >= 0; index /= work->counts[i--]) at[i] = index % work->counts[i];
  at[own->across] *= own->block.batch;
  const int64_t line_count = least_of(own->block.batch, work->layouts[IN].counts[own->across] - at[own->across]);
  block in_array[2];
  block in_buffer[2];
  for (int side = IN; side <= OUT; side++) {
    const int64_t *strides = work->layouts[side].strides;
    const int64_t bytes = work->bytes[side];
    in_array[side] = (block){work->arrays[side], strides[own->across] * bytes, strides[own->along] * bytes};
    for (int i = 0; i <= rank; i++) in_array[side].start += at[i] * strides[i] * bytes;
    in_buffer[side] =
        (block){work->buffers[side], own->buffers[side].strides[0] * bytes, own->buffers[side].strides[1] * bytes};
  }
  /* One row needs no copy where it is as the plan would have it. */
  const bool is_row = own->along == rank && own->block.batch == 1;
  const bool reads_array =
      is_row && in_array[IN].start != in_array[OUT].start && tn_fftw_is_aligned(&own->block, in_array[IN].start);
  const bool writes_array = is_row && tn_fftw_is_aligned(&own->block, in_array[OUT].start);
  if (!reads_array) copy_block(in_buffer[IN], in_array[IN], line_count, own->buffers[IN].counts[1], work->bytes[IN]);
  tn_fftw_execute(&own->block, work->plan, (reads_array ? in_array : in_buffer)[IN].start,
                  (writes_array ? in_array : in_buffer)[OUT].start);
  if (!writes_array)
    copy_block(in_array[OUT], in_buffer[OUT], line_count, own->buffers[OUT].counts[1], work->bytes[OUT]);
}

/* The input buffer starts as zeros, since the last block of a row may not fill it. */
static bool start_job(const tn_fft_shape *shape, const tn_fft_passes *passes, int index, void *const arrays[2],
                      job *work) {
  const pass own = pass_at(shape, index);
  *work = (job){own, passes->plans[index], .block_count = 1};
  for (int side = IN; side <= OUT; side++) {
    work->layouts[side] = tn_fft_lay_out(shape, own.sides[side], arrays[IN] == arrays[OUT], false);
    work->arrays[side] = arrays[own.sides[side]];
    work->bytes[side] = (int64_t)tn_type_bytes(own.block.sides[side].type);
  }
  for (int i = 0; i <= shape->rank; i++) {
    work->counts[i] =
        i == own.along ? 1 : divide_up(work->layouts[IN].counts[i], i == own.across ? own.block.batch : 1);
    work->block_count *= work->counts[i];
  }
  work->buffers[IN] = aligned_alloc(TN_FFT_ALIGNMENT, buffer_bytes(&own, IN) + buffer_bytes(&own, OUT));
  if (!work->buffers[IN]) return false;
  work->buffers[OUT] = work->buffers[IN] + buffer_bytes(&own, IN);
  memset(work->buffers[IN], 0, buffer_bytes(&own, IN));
  return true;
}

bool tn_fft_stage_run(const tn_fft_shape *shape, const tn_fft_passes *passes, tn_fft_stage stage, void *const arrays[2],
                      int64_t first, int64_t end) {
  job jobs[2] = {0};
  const int job_count = stage.end_pass - stage.first_pass;
  bool has_memory = true;
  for (int i = 0; has_memory && i < job_count; i++)
    has_memory = start_job(shape, passes, stage.first_pass + i, arrays, &jobs[i]);
  for (int64_t part = first; has_memory && part < end; part++) {
    for (const job *work = jobs; work < jobs + job_count; work++) {
      const int64_t each = divide_up(work->block_count, stage.part_count);
      for (int64_t i = part * each; i < least_of((part + 1) * each, work->block_count); i++)
        run_block(work, shape->rank, i);
    }
  }
  for (int i = 0; i < job_count; i++) free(jobs[i].buffers[IN]);
  return has_memory;
}
