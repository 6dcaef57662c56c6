/* The shape of a batch of discrete Fourier transforms, and FFTW's plans for one. */
#ifndef TN_TOOLKIT_FFT_SHAPE_H
#define TN_TOOLKIT_FFT_SHAPE_H

#include "toolkit/common/matrix.h"

enum { TN_FFT_MOST_RANK = 3, TN_FFT_INPUT = 0, TN_FFT_OUTPUT = 1 };
enum { TN_FFT_ALIGNMENT = 64 }; /* in bytes: enough for FFTW, and a line of the cache */

/* The input or the output. Without `is_given`, the array is packed, but for a real one's padding when it is in place.
 */
typedef struct {
  cudaDataType type;
  bool is_given;
  int64_t embed[TN_FFT_MOST_RANK], stride, distance;
} tn_fft_side;

typedef struct {
  int rank;
  int64_t n[TN_FFT_MOST_RANK], batch;
  tn_fft_side sides[2];
} tn_fft_shape;

/* In elements. The batch is the dimension 0, and the transform's follow. */
typedef struct {
  int64_t counts[TN_FFT_MOST_RANK + 1], strides[TN_FFT_MOST_RANK + 1];
} tn_fft_layout;

/* With `is_packed`, it is that of a copy without gaps. */
tn_fft_layout tn_fft_lay_out(const tn_fft_shape *shape, int side, bool is_in_place, bool is_packed);

/* The product of the first `dimension_count` counts. */
int64_t tn_fft_count(const tn_fft_layout *layout, int dimension_count);

static inline bool tn_fft_is_complex(const tn_fft_shape *shape, int side) {
  return tn_type_is_complex(shape->sides[side].type);
}

/* cuFFT may overwrite the input of a transform to real numbers. In one dimension, FFTW need not. */
static inline bool tn_fft_overwrites_input(const tn_fft_shape *shape) {
  return !tn_fft_is_complex(shape, TN_FFT_OUTPUT) && shape->rank > 1;
}

/* Of `most`, as many as the work is worth. */
unsigned tn_fft_count_threads(const tn_fft_shape *shape, unsigned most);

/* ---- FFTW, in the precision of the shape. Its plans are estimated, so planning touches no data. ---- */

typedef struct {
  bool is_inverse, is_in_place;
  bool is_aligned; /* both arrays are, as tn_fftw_is_aligned would have them */
  unsigned threads;
  bool may_overwrite; /* the input, whatever the shape */
} tn_fftw_options;

bool tn_fftw_is_aligned(const tn_fft_shape *shape, void *array);

/* NULL if FFTW cannot. One thread at a time may make or destroy a plan. */
void *tn_fftw_plan(const tn_fft_shape *shape, const tn_fft_layout sides[2], tn_fftw_options options);
void tn_fftw_destroy(const tn_fft_shape *shape, void *plan);
void tn_fftw_execute(const tn_fft_shape *shape, void *plan, void *in, void *out);

#endif
