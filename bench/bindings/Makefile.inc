bench_bindings_common = bench/bindings/launch.c bench/bindings/launch.h
bench_bindings_cppflags = $(AM_CPPFLAGS) -DBENCH_KERNEL_FILE='"$(abs_srcdir)/bench/bindings/kernels.cu"'
EXTRA_DIST += bench/bindings/kernels.cu

if HAVE_CXX17
BENCHMARKS += bench/bindings/cxx
EXTRA_PROGRAMS += bench/bindings/cxx
endif
bench_bindings_cxx_SOURCES = $(bench_bindings_common) bench/bindings/cxx.cpp
bench_bindings_cxx_CPPFLAGS = $(bench_bindings_cppflags)
bench_bindings_cxx_LDADD = $(BENCH_LIBS)

if HAVE_FORTRAN
BENCHMARKS += bench/bindings/fortran
EXTRA_PROGRAMS += bench/bindings/fortran
endif
bench_bindings_fortran_SOURCES = $(bench_bindings_common) bench/bindings/fortran.f90
bench_bindings_fortran_FCFLAGS = $(FORTRAN_USER_FLAGS)
bench_bindings_fortran_CPPFLAGS = $(bench_bindings_cppflags)
bench_bindings_fortran_LDADD = libtenon-fortran.la $(BENCH_LIBS)
$(bench_bindings_fortran_OBJECTS): libtenon-fortran.la
