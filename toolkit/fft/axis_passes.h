/* A transform of two or three dimensions, as a pass along each.
 *
 * FFTW's estimated plans walk whole columns, and so take up to ten times as long as those that it measures, but a
 * measured plan, and with it the rounding, differs from run to run. A pass copies a block of neighbouring lines to a
 * buffer that stays in the cache, has an estimated plan transform them there, and copies them back. The blocks follow
 * from the shape alone, so the results do not depend on the number of threads.
 *
 * The pass along the rows goes from the input to the output. The others are in place: after it, or in the input if the
 * output is real. */
#ifndef TN_TOOLKIT_FFT_PASSES_H
#define TN_TOOLKIT_FFT_PASSES_H

#include "toolkit/fft/geometry.h"

/* Each is FFTW's, for the block of a pass. */
typedef struct {
  void *plans[TN_FFT_MOST_RANK];
} tn_fft_passes;

/* Whether passes can do the transform, and are faster than one plan. */
bool tn_fft_suits_passes(const tn_fft_shape *shape, bool is_in_place);

/* False if FFTW cannot; there is then nothing to release. */
bool tn_fft_passes_plan(const tn_fft_shape *shape, bool is_inverse, tn_fft_passes *passes);
void tn_fft_passes_release(const tn_fft_shape *shape, tn_fft_passes *passes);

/* A stage is passes whose work is parts that do not depend on each other. */
typedef struct {
  int first_pass, end_pass;
  int64_t part_count;
} tn_fft_stage;

/* The stage that starts with a pass. The last ends with the shape's rank. */
tn_fft_stage tn_fft_stage_from(const tn_fft_shape *shape, int first_pass, unsigned threads);

/* Does the parts from `first` up to `end`. False without memory. */
bool tn_fft_stage_run(const tn_fft_shape *shape, const tn_fft_passes *passes, tn_fft_stage stage, void *const arrays[2],
                      int64_t first, int64_t end);

#endif
