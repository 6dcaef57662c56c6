# What the math libraries share. Each adds itself to MATH_FOLDERS and MATH_BUILT if it is built.
MATH_FOLDERS =
MATH_BUILT =
MATH_CPPFLAGS = $(AM_CPPFLAGS) -I. -isystem $(TOOLKIT)/include
MATH_LINK = -Wl,.libs/libtenon-cudart.so $(ON_LIBTENON) -version-info 0:0:0 -Wl,--version-script=$(srcdir)/toolkit/common/exports.map \
  -Wl,-z,nodelete -Wl,-Bsymbolic-functions $(NO_UNDEFINED)
MATH_NEEDS = libtenon-cudart.la toolkit/common/exports.map
lib_LTLIBRARIES += $(MATH_BUILT)

MATH_FILES = $(patsubst $(srcdir)/%,%,$(wildcard $(addprefix $(srcdir)/toolkit/,$(1))))
EXTRA_DIST += toolkit/common/exports.map toolkit/common/generate.awk \
  $(call MATH_FILES,*/*.txt */include/*.h solver/*/*.txt solver/*/include/*.h)

if HAVE_MATH_LIBRARIES
noinst_LTLIBRARIES += libmath_common.la
endif
libmath_common_la_SOURCES = toolkit/common/library.c toolkit/common/library.h toolkit/common/matrix.c \
  toolkit/common/matrix.h toolkit/common/sparse_style.h
libmath_common_la_CPPFLAGS = $(MATH_CPPFLAGS)
libmath_common_la_LIBADD = -lm
libmath_common_la_LDFLAGS =
$(libmath_common_la_OBJECTS): | $(TOOLKIT_INCLUDE)

if HAVE_LAPACK
noinst_LTLIBRARIES += libmath_lapack.la
endif
libmath_lapack_la_SOURCES = toolkit/common/lapack.c toolkit/common/lapack.h
libmath_lapack_la_CPPFLAGS = $(MATH_CPPFLAGS)
libmath_lapack_la_LIBADD = $(LAPACK_LIBS)
libmath_lapack_la_LDFLAGS =
$(libmath_lapack_la_OBJECTS): | $(TOOLKIT_INCLUDE)

# generated/FOLDER/PART.inc has the fronts at the end of toolkit/FOLDER/PART.c.
MATH_TABLES = $(call MATH_FILES,$(MATH_FOLDERS:=/*.txt))
MATH_HEADER_FILES = $(call MATH_FILES,$(MATH_FOLDERS:=/include/*.h))
GENERATE = $(AWK) -f $(srcdir)/toolkit/common/generate.awk
GENERATE_NEEDS = toolkit/common/generate.awk toolkit/common/types.txt $(MATH_TABLES)
math_fronts = $(patsubst toolkit/%.c,generated/%.inc,$(filter %.c,$(1)))
generated/%.inc: $(GENERATE_NEEDS)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(GENERATE) -v part=$(*F) $(srcdir)/toolkit/common/types.txt \
	  $$(grep -lx '\[$(*F)\]' $(srcdir)/toolkit/$(*D)/*.txt) >$@.tmp && mv $@.tmp $@
CLEAN_FOLDERS += generated/blas generated/fft generated/rand generated/solver generated/sparse

# $(call copy_math_headers,FOLDER): they take the place of those that say that a library is not provided.
copy_math_headers = for file in $(MATH_HEADER_FILES); do $(INSTALL_DATA) -p $(srcdir)/$$file $(1) || exit; done && \
  for table in $(MATH_TABLES:toolkit/%.txt=%); do \
    $(MKDIR_P) $(1)/tenon/functions/$${table%/*} && $(GENERATE) $(srcdir)/toolkit/common/types.txt \
      $(srcdir)/toolkit/$$table.txt >$(1)/tenon/functions/$$table.h || exit; \
  done
