/* A batch of discrete Fourier transforms, which FFTW does. */
#ifndef TN_TOOLKIT_FFT_TRANSFORM_H
#define TN_TOOLKIT_FFT_TRANSFORM_H

#include "toolkit/common/library.h"
#include "toolkit/fft/axis_passes.h"

/* FFTW has a plan for each direction, placement and alignment. */
typedef struct {
  enum {
    TN_FFT_UNPLANNED,
    TN_FFT_DIRECT,
    TN_FFT_STAGED, /* it goes between packed copies: FFTW lacks the type, or cannot do the layout in place */
    TN_FFT_BY_PASSES
  } way;
  void *plan;
  tn_fft_passes passes;
} tn_fft_variant;

typedef struct {
  tn_fft_shape shape;
  tn_fft_variant variants[2][2][2];
} tn_fft_transform;

/* Queues it on the handle's stream, and plans the variant the first time that it is wanted. Returns cuFFT's status. */
int tn_fft_queue(const tn_handle *handle, const char *name, tn_fft_transform *transform, bool is_inverse, void *input,
                 void *output);

void tn_fft_release(tn_fft_transform *transform);

#endif
