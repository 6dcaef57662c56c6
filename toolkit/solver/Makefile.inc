# cuSOLVER: its dense routines, and with CXSparse its sparse ones.
if HAVE_LAPACK
MATH_FOLDERS += solver
MATH_BUILT += libtenon-cusolver.la
endif
libtenon_cusolver_la_SOURCES = \
  toolkit/solver/call.c \
  toolkit/solver/factors.c \
  toolkit/solver/handle.c \
  toolkit/solver/internal.h \
  toolkit/solver/identity.h \
  toolkit/solver/spectra.c
libtenon_cusolver_la_CPPFLAGS = $(MATH_CPPFLAGS)
libtenon_cusolver_la_LIBADD = libmath_common.la libmath_lapack.la
if HAVE_CXSPARSE
MATH_FOLDERS += solver/sparse
libtenon_cusolver_la_SOURCES += \
  toolkit/solver/sparse/call.c \
  toolkit/solver/sparse/cxsparse.c \
  toolkit/solver/sparse/cxsparse.h \
  toolkit/solver/sparse/internal.h \
  toolkit/solver/sparse/orderings.c \
  toolkit/solver/sparse/refactoring.c \
  toolkit/solver/sparse/factorisations.c \
  toolkit/solver/sparse/systems.c
libtenon_cusolver_la_LIBADD += $(CXSPARSE_LIBS)
endif
libtenon_cusolver_la_LDFLAGS = $(MATH_LINK)
EXTRA_libtenon_cusolver_la_DEPENDENCIES = $(MATH_NEEDS)
$(libtenon_cusolver_la_OBJECTS): | $(TOOLKIT_INCLUDE) $(call math_fronts,$(filter-out %/solver/call.c %/cxsparse.c,$(libtenon_cusolver_la_SOURCES)))
