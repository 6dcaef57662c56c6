# cuFFT.
if HAVE_FFTW
MATH_FOLDERS += fft
MATH_BUILT += libtenon-cufft.la
endif
libtenon_cufft_la_SOURCES = \
  toolkit/fft/axis_passes.c \
  toolkit/fft/axis_passes.h \
  toolkit/fft/plan.c \
  toolkit/fft/geometry.c \
  toolkit/fft/geometry.h \
  toolkit/fft/transform.c \
  toolkit/fft/transform.h
libtenon_cufft_la_CPPFLAGS = $(MATH_CPPFLAGS)
libtenon_cufft_la_LIBADD = libmath_common.la $(FFTW_LIBS)
libtenon_cufft_la_LDFLAGS = $(MATH_LINK)
EXTRA_libtenon_cufft_la_DEPENDENCIES = $(MATH_NEEDS)
$(libtenon_cufft_la_OBJECTS): | $(TOOLKIT_INCLUDE) $(call math_fronts,toolkit/fft/plan.c)
