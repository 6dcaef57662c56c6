# TENON_LIBRARIES: finds what the stand-ins for CUDA's math libraries use on the CPU. Sets LAPACK_LIBS, FFTW_LIBS and
# CXSPARSE_LIBS, a conditional for each, the conditional HAVE_MATH_LIBRARIES, and tenon_libraries_summary.

# TENON_FIND_LIBS(VARIABLE, WHAT, CANDIDATES, INCLUDES, STATEMENTS): the first that links, unless the user has set one.
AC_DEFUN([TENON_FIND_LIBS], [
  AC_MSG_CHECKING([for $2])
  tenon_saved_libs=$LIBS tenon_given=$$1 $1=
  for tenon_libs in $3; do
    tenon_libs=${tenon_given:-$tenon_libs}
    LIBS="$tenon_libs -lm $tenon_saved_libs"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([$4], [$5])], [$1=$tenon_libs; break])
  done
  LIBS=$tenon_saved_libs
  AC_MSG_RESULT([${$1:-no}])
])

AC_DEFUN([TENON_LIBRARIES], [
  AC_ARG_WITH([math-libraries],
    [AS_HELP_STRING([--without-math-libraries], [leave out cuBLAS, cuFFT, cuRAND, cuSOLVER and cuSPARSE])])
  AC_ARG_VAR([LAPACK_LIBS], [linker flags for CBLAS and LAPACKE, with 32-bit integers, in place of OpenBLAS's])
  AC_ARG_VAR([FFTW_LIBS], [linker flags for FFTW 3, in single and double precision and with threads])
  AC_ARG_VAR([CXSPARSE_LIBS], [linker flags for SuiteSparse's CXSparse])

  tenon_have_libraries=no
  AS_IF([test "$with_math_libraries" = no], [tenon_libraries_summary="no (--without-math-libraries)"],
    [test "$LLVM_VERSION" = 0], [tenon_libraries_summary="no (they need LLVM, as tenon-nvcc does)"], [
    tenon_have_libraries=yes
    TENON_FIND_LIBS([LAPACK_LIBS], [CBLAS and LAPACKE],
      ['-llapacke -lopenblas' -lopenblas '-llapacke -lblas' '-llapacke -lcblas'],
      [[@%:@include <cblas.h>
        @%:@include <lapacke.h>]],
      [[LAPACKE_set_nancheck(0); return LAPACKE_dpotrf(0, 0, 0, 0, 0) + (int)cblas_dnrm2(0, 0, 0);]])
    TENON_FIND_LIBS([FFTW_LIBS], [FFTW 3], ['-lfftw3_threads -lfftw3f_threads -lfftw3 -lfftw3f' '-lfftw3 -lfftw3f'],
      [[@%:@include <fftw3.h>]], [[fftw_make_planner_thread_safe(); return fftw_init_threads() + fftwf_init_threads();]])
    TENON_FIND_LIBS([CXSPARSE_LIBS], [CXSparse], [-lcxsparse '-lcxsparse -lsuitesparseconfig'],
      [[@%:@include <suitesparse/cs.h>]], [[return !cs_cl_amd(1, 0);]])
    tenon_libraries_summary="${LAPACK_LIBS:+cuBLAS, }${FFTW_LIBS:+cuFFT, }cuRAND, ${LAPACK_LIBS:+cuSOLVER, }cuSPARSE"
    tenon_lacks=
    test -n "$LAPACK_LIBS" || tenon_lacks="; no cuBLAS or cuSOLVER: install libopenblas-dev and liblapacke-dev (apt), or openblas-devel, blas-devel and lapack-devel (dnf)"
    test -n "$FFTW_LIBS" || tenon_lacks="$tenon_lacks; no cuFFT: install libfftw3-dev (apt) or fftw-devel (dnf)"
    test -n "$CXSPARSE_LIBS" || tenon_lacks="$tenon_lacks; no cuSolverSp or cuSolverRf: install libsuitesparse-dev (apt) or suitesparse-devel (dnf)"
    tenon_libraries_summary=$tenon_libraries_summary$tenon_lacks
    AS_IF([test "$with_math_libraries" = yes && test -n "$tenon_lacks"],
      [AC_MSG_ERROR([--with-math-libraries was given$tenon_lacks])])])

  AM_CONDITIONAL([HAVE_MATH_LIBRARIES], [test $tenon_have_libraries = yes])
  AM_CONDITIONAL([HAVE_LAPACK], [test $tenon_have_libraries = yes && test -n "$LAPACK_LIBS"])
  AM_CONDITIONAL([HAVE_FFTW], [test $tenon_have_libraries = yes && test -n "$FFTW_LIBS"])
  AM_CONDITIONAL([HAVE_CXSPARSE], [test $tenon_have_libraries = yes && test -n "$LAPACK_LIBS" && test -n "$CXSPARSE_LIBS"])
])
