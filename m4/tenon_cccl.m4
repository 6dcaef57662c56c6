# TENON_CCCL: finds CCCL 3, which is Thrust, CUB and libcu++, for the CPU backend and tenon-nvcc. It follows TENON_CUDA.
# Sets CCCL_ROOT, which is empty without one, and tenon_cccl_summary.
AC_DEFUN([TENON_CCCL], [
  AC_ARG_WITH([cccl],
    [AS_HELP_STRING([--with-cccl@<:@=DIR@:>@],
      [give the CPU backend and tenon-nvcc the Thrust, CUB and libcu++ of the CCCL 3 in DIR @<:@default: if one is found@:>@])],
    [], [with_cccl=check])

  tenon_find_cccl() { $SHELL "$srcdir/build-aux/find-cccl.sh" "$[]@"; }
  CCCL_ROOT=
  AC_MSG_CHECKING([for CCCL 3])
  AS_CASE([$with_cccl],
    [no], [],
    [yes|check], [
      { tenon_answer=`tenon_find_cccl --only-3.0 "$CUDA_ROOT"` || tenon_answer=`tenon_find_cccl` ||
        { test -n "$CUDA_ROOT" && tenon_later=`tenon_find_cccl "$CUDA_ROOT"` && tenon_answer=$tenon_later; }
      } && CCCL_ROOT=$tenon_answer],
    [tenon_answer=`tenon_find_cccl "$with_cccl"` && CCCL_ROOT=$tenon_answer])
  AC_MSG_RESULT([${CCCL_ROOT:-no}])

  tenon_cccl_missing="$tenon_answer; run ./bootstrap --install-deps, or name a CUDA 13 toolkit or the Python package nvidia-cuda-cccl with --with-cccl=DIR"
  AS_IF([test -n "$CCCL_ROOT"], [tenon_cccl_summary="yes (CCCL in $CCCL_ROOT)"],
    [test "$with_cccl" = no], [tenon_cccl_summary="no (--without-cccl)"],
    [test "$with_cccl" = check], [tenon_cccl_summary="no ($tenon_cccl_missing)"],
    [AC_MSG_ERROR([--with-cccl was given, but $tenon_cccl_missing])])
  AC_SUBST([CCCL_ROOT])
])
