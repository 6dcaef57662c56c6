# The headers that every kernel may include, on every backend.
SUPPLIED_FILES = \
  core/compile/supplied/algorithm \
  core/compile/supplied/array \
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
  core/compile/supplied/functional \
  core/compile/supplied/initializer_list \
  core/compile/supplied/iterator \
  core/compile/supplied/limits \
  core/compile/supplied/limits.h \
  core/compile/supplied/math.h \
  core/compile/supplied/new \
  core/compile/supplied/numeric \
  core/compile/supplied/stddef.h \
  core/compile/supplied/stdint.h \
  core/compile/supplied/stdio.h \
  core/compile/supplied/stdlib.h \
  core/compile/supplied/string.h \
  core/compile/supplied/sys/types.h \
  core/compile/supplied/tenon/bindings.h \
  core/compile/supplied/tenon/signature.cuh \
  core/compile/supplied/tenon/std/array.h \
  core/compile/supplied/tenon/std/byte.h \
  core/compile/supplied/tenon/std/functional.h \
  core/compile/supplied/tenon/std/iterator.h \
  core/compile/supplied/tenon/std/limits.h \
  core/compile/supplied/tenon/std/transform_traits.h \
  core/compile/supplied/tenon/std/tuple_traits.h \
  core/compile/supplied/tenon/std/type_traits.h \
  core/compile/supplied/tenon/std/utility.h \
  core/compile/supplied/tuple \
  core/compile/supplied/type_traits \
  core/compile/supplied/utility

# These are installed too, for kernels that nvcc compiles.
SUPPLIED_FILES += include/tenon/device.cuh include/tenon/route.h $(deviceinclude_HEADERS)

nodist_libcore_la_SOURCES += generated/supplied.c
CLEANFILES += generated/supplied.c
EXTRA_DIST += $(SUPPLIED_FILES)
generated/supplied.c: $(SUPPLIED_FILES) build-aux/embed.sh Makefile
	$(AM_V_GEN)$(EMBED) tn_supplied_headers $(srcdir) core/compile/supplied/:include/ $(SUPPLIED_FILES) >$@.tmp &&\
	  mv $@.tmp $@
