# TENON_CUDA: finds the CUDA toolkit. Sets CUDA_ROOT, CUDA_CPPFLAGS, NVCC, the conditionals HAVE_CUDA and HAVE_NVCC,
# and tenon_cuda_summary. Only the benchmarks need nvcc. CUBLAS_DIR and HAVE_CUBLAS are for one example.
AC_DEFUN([TENON_CUDA], [
  AC_ARG_WITH([cuda],
    [AS_HELP_STRING([--with-cuda@<:@=DIR@:>@],
      [build the CUDA backend, with the toolkit in DIR @<:@default: if a toolkit is found@:>@])],
    [], [with_cuda=check])

  tenon_cuda_tried=
  CUDA_ROOT=
  AC_MSG_CHECKING([for the CUDA toolkit])
  AS_CASE([$with_cuda],
    [no], [],
    [yes|check], [
      tenon_nvcc=`command -v nvcc`
      dnl The HPC SDK has its nvcc apart from its toolkit.
      tenon_sdk_cuda=
      AS_CASE([$tenon_nvcc], [*/compilers/bin/nvcc], [tenon_sdk_cuda=${tenon_nvcc%/compilers/bin/nvcc}/cuda])
      for tenon_root in "$CUDA_HOME" "$CUDA_PATH" "${tenon_nvcc%/bin/nvcc}" "${NVHPC_ROOT:+$NVHPC_ROOT/cuda}" "$tenon_sdk_cuda" \
        /usr/local/cuda /opt/cuda /usr; do
        _TENON_CUDA_TRY
      done],
    [tenon_root=$with_cuda
     _TENON_CUDA_TRY])
  AC_MSG_RESULT([${CUDA_ROOT:-no}])

  tenon_cuda_missing="no cuda.h and nvrtc.h of CUDA 12 or later under $tenon_cuda_tried"
  AS_IF([test -n "$CUDA_ROOT"], [tenon_cuda_summary="yes (toolkit in $CUDA_ROOT)"],
    [test "$with_cuda" = no], [tenon_cuda_summary="no (--without-cuda)"],
    [test "$with_cuda" = check], [tenon_cuda_summary="no ($tenon_cuda_missing; name the toolkit with --with-cuda=DIR)"],
    [AC_MSG_ERROR([--with-cuda was given, but there is $tenon_cuda_missing; name the toolkit with --with-cuda=DIR])])

  NVCC=
  AS_IF([test -n "$CUDA_ROOT" && test -x "$CUDA_ROOT/bin/nvcc"], [NVCC=$CUDA_ROOT/bin/nvcc])
  CUBLAS_DIR=
  for tenon_lib in "$CUDA_ROOT/lib64" "$CUDA_ROOT/lib"; do
    test -n "$CUDA_ROOT" && test -z "$CUBLAS_DIR" && test -r "$tenon_include/cublas_v2.h" || continue
    test -r "$tenon_lib/libcublas.so" && CUBLAS_DIR=$tenon_lib
  done
  AC_SUBST([CUBLAS_DIR])
  AM_CONDITIONAL([HAVE_CUBLAS], [test -n "$CUBLAS_DIR"])
  AC_SUBST([CUDA_ROOT])
  AC_SUBST([CUDA_CPPFLAGS])
  AC_SUBST([NVCC])
  AM_CONDITIONAL([HAVE_CUDA], [test -n "$CUDA_ROOT"])
  AM_CONDITIONAL([HAVE_NVCC], [test -n "$NVCC"])
])

# Takes $tenon_root as the toolkit, if none has been taken and it has the headers.
AC_DEFUN([_TENON_CUDA_TRY], [
  if test -n "$tenon_root" && test -z "$CUDA_ROOT"; then
    tenon_cuda_tried="${tenon_cuda_tried:+$tenon_cuda_tried, }$tenon_root"
    for tenon_include in "$tenon_root/include" "$tenon_root"/targets/*/include; do
      test -r "$tenon_include/cuda.h" && test -r "$tenon_include/nvrtc.h" || continue
      tenon_version=`$AWK '/^.define CUDA_VERSION / { print $NF }' "$tenon_include/cuda.h"`
      test "${tenon_version:-0}" -ge 12000 || continue
      CUDA_ROOT=`cd "$tenon_root" && pwd`
      tenon_include=`cd "$tenon_include" && pwd`
      test "$tenon_include" = /usr/include || CUDA_CPPFLAGS="-isystem '$tenon_include'"
      break
    done
  fi
])
