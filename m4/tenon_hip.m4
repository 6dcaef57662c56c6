# TENON_HIP: finds HIP's headers. Sets HIP_ROOT, HIP_CPPFLAGS, the conditional HAVE_HIP, and tenon_hip_summary.
AC_DEFUN([TENON_HIP], [
  AC_ARG_WITH([hip],
    [AS_HELP_STRING([--with-hip@<:@=DIR@:>@],
      [build the experimental HIP backend, with the ROCm in DIR @<:@default: if ROCm 6 or 7 is found@:>@])],
    [], [with_hip=check])

  tenon_hip_tried=
  HIP_ROOT=
  AC_MSG_CHECKING([for HIP])
  AS_CASE([$with_hip],
    [no], [],
    [yes|check], [
      for tenon_root in "$ROCM_PATH" "$HIP_PATH" /opt/rocm /usr; do
        _TENON_HIP_TRY
      done],
    [tenon_root=$with_hip
     _TENON_HIP_TRY])
  AC_MSG_RESULT([${HIP_ROOT:-no}])

  tenon_hip_missing="no hip/hip_runtime_api.h of HIP 6 or 7 under $tenon_hip_tried; name ROCm with --with-hip=DIR"
  AS_IF([test -n "$HIP_ROOT"], [tenon_hip_summary="yes, experimental (ROCm in $HIP_ROOT)"],
    [test "$with_hip" = no], [tenon_hip_summary="no (--without-hip)"],
    [test "$with_hip" = check], [tenon_hip_summary="no ($tenon_hip_missing)"],
    [AC_MSG_ERROR([--with-hip was given, but there is $tenon_hip_missing])])

  AC_SUBST([HIP_ROOT])
  AC_SUBST([HIP_CPPFLAGS])
  AM_CONDITIONAL([HAVE_HIP], [test -n "$HIP_ROOT"])
])

# Takes $tenon_root as ROCm, if none has been taken and it has the headers of a version whose layouts were checked.
AC_DEFUN([_TENON_HIP_TRY], [
  if test -n "$tenon_root" && test -z "$HIP_ROOT"; then
    tenon_hip_tried="${tenon_hip_tried:+$tenon_hip_tried, }$tenon_root"
    tenon_version=`$AWK '/^.define HIP_VERSION_MAJOR / { print $NF }' "$tenon_root/include/hip/hip_version.h" 2>/dev/null`
    test -r "$tenon_root/include/hip/hip_runtime_api.h" || tenon_version=
    case $tenon_version in
      6|7)
        HIP_ROOT=`cd "$tenon_root" && pwd`
        HIP_CPPFLAGS=-D__HIP_PLATFORM_AMD__
        test "$HIP_ROOT" = /usr || HIP_CPPFLAGS="$HIP_CPPFLAGS -isystem '$HIP_ROOT/include'" ;;
      ?*) tenon_hip_tried="$tenon_hip_tried (which has HIP $tenon_version)" ;;
    esac
  fi
])
