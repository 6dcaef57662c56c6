SHELL_TESTS += t/bindings/embed.sh t/bindings/fortran.sh t/bindings/installed.sh t/bindings/manual.sh
EXTRA_DIST += t/bindings/kernels.cu t/bindings/page.awk
AM_TESTS_ENVIRONMENT += export FC='$(FC)';

if HAVE_CXX17
C_TESTS += t/bindings/cxx.t
endif
t_bindings_cxx_t_SOURCES = t/bindings/cxx.cpp

if HAVE_FORTRAN
check_PROGRAMS += t/bindings/fortran/cases
endif
fortran_cases = $(wildcard $(srcdir)/t/bindings/fortran/*.inc)
EXTRA_DIST += $(patsubst $(srcdir)/%,%,$(fortran_cases))
t_bindings_fortran_cases_SOURCES = t/bindings/fortran/cases.f90
t_bindings_fortran_cases_FCFLAGS = $(FORTRAN_USER_FLAGS)
t_bindings_fortran_cases_LDADD = $(FORTRAN_USER_LIBS)
$(t_bindings_fortran_cases_OBJECTS): $(fortran_cases) libtenon-fortran.la
