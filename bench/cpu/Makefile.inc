# `make bench-cpu` builds and runs it, on the device BENCH_SPEC. BENCH_ONLY may name kernels, families and `build`.
EXTRA_PROGRAMS += bench/cpu/speed
CPU_FAMILIES = bench/cpu/maps.c bench/cpu/matrices.c bench/cpu/physics.c bench/cpu/reductions.c bench/cpu/sparse.c \
  bench/cpu/stencils.c bench/cpu/strides.c
bench_cpu_speed_SOURCES = bench/cpu/speed.c bench/cpu/builds.c bench/cpu/measure.c bench/cpu/measure.h bench/cpu/pocl.c \
  bench/cpu/pocl.h bench/cpu/problem.c bench/cpu/problem.h bench/cpu/sizes.h $(CPU_FAMILIES)
bench_cpu_speed_CPPFLAGS = $(AM_CPPFLAGS) -DBENCH_FOLDER='"$(abs_srcdir)/bench/cpu"'
# gcc fuses products and sums by default, but not under -std=c11.
bench_cpu_speed_CFLAGS = $(AM_CFLAGS) -fopenmp -march=native -ffp-contract=fast
bench_cpu_speed_LDADD = $(BENCH_LIBS)
# CFLAGS come last, and would otherwise take the peers down to -O2.
bench/cpu/%.o: override CFLAGS += -O3
CLEANFILES += bench/cpu/speed
EXTRA_DIST += $(CPU_FAMILIES:.c=.cu) $(CPU_FAMILIES:.c=.cl)

PHONY_TARGETS += bench-cpu
BENCH_SPEC = cpu
BENCH_ONLY =
bench-cpu: all bench/cpu/speed
	bench/cpu/speed '$(BENCH_SPEC)' $(BENCH_ONLY)
