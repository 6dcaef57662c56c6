/* The shape of a batch of discrete Fourier transforms, and FFTW's plans for one. */
#include "toolkit/fft/geometry.h"

#include <fftw3.h>
#include <pthread.h>

enum { IN = TN_FFT_INPUT, OUT = TN_FFT_OUTPUT, ELEMENTS_PER_THREAD = 1 << 14 };

/* FFTW has these from 3.3.9 on. */
/* NOLINTBEGIN(readability-redundant-declaration) */
__attribute__((weak)) int fftw_planner_nthreads(void);
__attribute__((weak)) int fftwf_planner_nthreads(void);
/* NOLINTEND(readability-redundant-declaration) */

/* ---- Layouts ---- */

tn_fft_layout tn_fft_lay_out(const tn_fft_shape *shape, int side, bool is_in_place, bool is_packed) {
  const tn_fft_side *own = &shape->sides[side];
  const bool is_given = own->is_given && !is_packed;
  const int last = shape->rank;
  const int64_t half = shape->n[last - 1] / 2 + 1;
  tn_fft_layout result = {{shape->batch}, {0}};
  for (int i = 1; i <= last; i++) result.counts[i] = shape->n[i - 1];
  if (tn_fft_is_complex(shape, side) && !tn_fft_is_complex(shape, !side)) result.counts[last] = half;
  result.strides[last] = is_given ? own->stride : 1;
  for (int i = last; i > 0; i--) {
    const int64_t room = i == last && is_in_place && !tn_fft_is_complex(shape, side) ? 2 * half : result.counts[i];
    result.strides[i - 1] =
        is_given && i == 1 ? own->distance : result.strides[i] * (is_given ? own->embed[i - 1] : room);
  }
  return result;
}

int64_t tn_fft_count(const tn_fft_layout *layout, int dimension_count) {
  int64_t count = 1;
  for (int i = 0; i < dimension_count; i++) count *= layout->counts[i];
  return count;
}

unsigned tn_fft_count_threads(const tn_fft_shape *shape, unsigned most) {
  const tn_fft_layout input = tn_fft_lay_out(shape, IN, false, true);
  const int64_t worthwhile = tn_fft_count(&input, shape->rank + 1) / ELEMENTS_PER_THREAD + 1;
  return worthwhile < most ? (unsigned)worthwhile : most;
}

/* ---- FFTW ---- */

static bool is_double(const tn_fft_shape *shape) { return tn_type_of_real_part(shape->sides[IN].type) == CUDA_R_64F; }

bool tn_fftw_is_aligned(const tn_fft_shape *shape, void *array) {
  return !(is_double(shape) ? fftw_alignment_of(array) : fftwf_alignment_of(array));
}

static void start_fftw(void) {
  fftw_init_threads();
  fftwf_init_threads();
  /* The program may plan too. */
  fftw_make_planner_thread_safe();
  fftwf_make_planner_thread_safe();
}

#define PLAN(fftw)                                                                                     \
  do {                                                                                                 \
    const int earlier = fftw##_planner_nthreads ? fftw##_planner_nthreads() : 1;                       \
    fftw##_plan_with_nthreads((int)options.threads);                                                   \
    if (!tn_fft_is_complex(shape, IN)) {                                                               \
      plan = fftw##_plan_guru64_dft_r2c(shape->rank, dimensions + 1, 1, dimensions, in, out, flags);   \
    } else if (!tn_fft_is_complex(shape, OUT)) {                                                       \
      plan = fftw##_plan_guru64_dft_c2r(shape->rank, dimensions + 1, 1, dimensions, in, out, flags);   \
    } else {                                                                                           \
      plan = fftw##_plan_guru64_dft(shape->rank, dimensions + 1, 1, dimensions, in, out, sign, flags); \
    }                                                                                                  \
    fftw##_plan_with_nthreads(earlier);                                                                \
  } while (0)

void *tn_fftw_plan(const tn_fft_shape *shape, const tn_fft_layout sides[2], tn_fftw_options options) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, start_fftw);
  fftw_iodim64 dimensions[TN_FFT_MOST_RANK + 1];
  for (int i = 0; i <= shape->rank; i++)
    dimensions[i] = (fftw_iodim64){i ? shape->n[i - 1] : shape->batch, sides[IN].strides[i], sides[OUT].strides[i]};
  /* FFTW looks only at the alignment of these, and at whether they are the same. */
  _Alignas(TN_FFT_ALIGNMENT) char stand_ins[2][TN_FFT_ALIGNMENT];
  void *in = stand_ins[IN];
  void *out = options.is_in_place ? in : stand_ins[OUT];
  const int sign = options.is_inverse ? FFTW_BACKWARD : FFTW_FORWARD;
  const unsigned flags =
      FFTW_ESTIMATE | (options.is_aligned ? 0 : FFTW_UNALIGNED) |
      (options.is_in_place || options.may_overwrite || tn_fft_overwrites_input(shape) ? 0 : FFTW_PRESERVE_INPUT);
  void *plan = NULL;
  if (is_double(shape)) PLAN(fftw);
  if (!is_double(shape)) PLAN(fftwf);
  return plan;
}

void tn_fftw_destroy(const tn_fft_shape *shape, void *plan) {
  if (plan) is_double(shape) ? fftw_destroy_plan(plan) : fftwf_destroy_plan(plan);
}

void tn_fftw_execute(const tn_fft_shape *shape, void *plan, void *in, void *out) {
  if (!tn_fft_is_complex(shape, IN)) {
    is_double(shape) ? fftw_execute_dft_r2c(plan, in, out) : fftwf_execute_dft_r2c(plan, in, out);
  } else if (!tn_fft_is_complex(shape, OUT)) {
    is_double(shape) ? fftw_execute_dft_c2r(plan, in, out) : fftwf_execute_dft_c2r(plan, in, out);
  } else {
    is_double(shape) ? fftw_execute_dft(plan, in, out) : fftwf_execute_dft(plan, in, out);
  }
}
