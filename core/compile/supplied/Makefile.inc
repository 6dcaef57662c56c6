# The headers that every kernel may include, on every backend.
SUPPLIED_FILES = \
  core/compile/supplied/assert.h \
  core/compile/supplied/cassert \
  core/compile/supplied/cfloat \
  core/compile/supplied/climits \
  core/compile/supplied/cmath \
  core/compile/supplied/cstddef \
  core/compile/supplied/cstdint \
  core/compile/supplied/cstdio \
  core/compile/supplied/cstdlib \
  core/compile/supplied/cstring \
  core/compile/supplied/cub/cub.cuh \
  core/compile/supplied/cuda/std/cfloat \
  core/compile/supplied/cuda_runtime.h \
  core/compile/supplied/float.h \
  core/compile/supplied/limits.h \
  core/compile/supplied/math.h \
  core/compile/supplied/stddef.h \
  core/compile/supplied/stdint.h \
  core/compile/supplied/stdio.h \
  core/compile/supplied/stdlib.h \
  core/compile/supplied/string.h \
  core/compile/supplied/tenon/signature.cuh

# These are installed too, for kernels that nvcc compiles.
SUPPLIED_FILES += include/tenon/device.cuh include/tenon/route.h $(deviceinclude_HEADERS)

nodist_libcore_la_SOURCES += generated/supplied.c
CLEANFILES += generated/supplied.c
EXTRA_DIST += $(SUPPLIED_FILES)
generated/supplied.c: $(SUPPLIED_FILES) build-aux/embed.sh Makefile
	$(AM_V_GEN)$(EMBED) tn_supplied_headers $(srcdir) core/compile/supplied/:include/ $(SUPPLIED_FILES) >$@.tmp &&\
	  mv $@.tmp $@
