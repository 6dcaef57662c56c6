# TENON_BINDINGS: finds the compilers that the language bindings need. Sets the conditionals HAVE_CXX17 and
# HAVE_FORTRAN, the flags that go with them, and tenon_fortran_summary.
AC_DEFUN([TENON_BINDINGS], [
  _TENON_CXX17
  AC_ARG_WITH([fortran],
    [AS_HELP_STRING([--with-fortran], [build the Fortran module, with FC @<:@default: if a compiler is found@:>@])],
    [], [with_fortran=check])
  AC_ARG_VAR([FC_BINDING_H], [the path of the Fortran compiler's ISO_Fortran_binding.h])

  tenon_fortran_missing=
  AS_IF([test "$with_fortran" = no], [tenon_fortran_missing=--without-fortran],
    [test -z "$FC" || test "$FC" = no], [tenon_fortran_missing="no compiler; install gfortran, or name one in FC"],
    [_TENON_FORTRAN_FEATURES])
  AS_IF([test -z "$tenon_fortran_missing"], [tenon_fortran_summary="yes ($FC)"],
    [test "$with_fortran" = yes], [AC_MSG_ERROR([--with-fortran was given, but: $tenon_fortran_missing])],
    [tenon_fortran_summary="no ($tenon_fortran_missing)"])
  AM_CONDITIONAL([HAVE_FORTRAN], [test -z "$tenon_fortran_missing"])
])

# The C++ binding is headers, so only its example and tests need the compiler.
AC_DEFUN([_TENON_CXX17], [
  AC_MSG_CHECKING([whether $CXX compiles C++17])
  AC_LANG_PUSH([C++])
  tenon_saved_flags=$CXXFLAGS
  CXXFLAGS="-std=c++17 $CXXFLAGS"
  AC_LINK_IFELSE([AC_LANG_PROGRAM([[@%:@include <string_view>]], [[return std::string_view().size();]])],
    [tenon_have_cxx17=yes], [tenon_have_cxx17=no])
  CXXFLAGS=$tenon_saved_flags
  AC_LANG_POP([C++])
  AC_MSG_RESULT([$tenon_have_cxx17])
  AM_CONDITIONAL([HAVE_CXX17], [test $tenon_have_cxx17 = yes])
])

# Sets tenon_fortran_missing unless FC will do.
AC_DEFUN([_TENON_FORTRAN_FEATURES], [
  AC_MSG_CHECKING([whether $FC passes Fortran 2018 descriptors to C])
  AC_LANG_PUSH([Fortran])
  ac_ext=F90
  AC_LINK_IFELSE([[
subroutine take(array, text) bind(c)
  real, pointer :: array(..)
  character(len=*), optional :: text
  if (rank(array) > 1) error stop text
end subroutine
#if defined(__GFORTRAN__) && __GNUC__ < 12
#error its descriptors lose the type
#endif
end]], [AC_MSG_RESULT([yes])],
    [AC_MSG_RESULT([no])
     tenon_fortran_missing="$FC lacks Fortran 2018's interface to C; name another in FC, such as gfortran 12 or later"])
  AC_LANG_POP([Fortran])

  AC_MSG_CHECKING([for the ISO_Fortran_binding.h of $FC])
  tenon_fc_version=`$FC --version 2>&1`
  set -- $FC
  tenon_folder=`command -v "$[]1" | xargs -r realpath | xargs -r dirname`/..
  tenon_name=ISO_Fortran_binding.h
  AS_CASE([$tenon_fc_version],
    [*"GNU Fortran"*], [tenon_own=`$FC -print-file-name=include/$tenon_name`],
    [*flang*], [tenon_own=$tenon_folder/include/flang/$tenon_name],
    [tenon_own=$tenon_folder/opt/compiler/include/$tenon_name])
  for tenon_file in "$FC_BINDING_H" "$tenon_own" "$tenon_folder/include/$tenon_name"; do
    AS_IF([test -f "$tenon_file"], [FC_BINDING_H=$tenon_file; break])
  done
  AC_MSG_RESULT([${FC_BINDING_H:-no}])
  AS_IF([test ! -f "$FC_BINDING_H"],
    [: "${tenon_fortran_missing:=ISO_Fortran_binding.h was not found; give its path in FC_BINDING_H}"])

  AS_CASE([$tenon_fc_version],
    [*"GNU Fortran"*], [FC_MODULE_FLAG=-J WARNING_FCFLAGS="-std=f2018 -Wall -Wextra -Wpedantic -Wno-compare-reals"
      WARNING_FCFLAGS="$WARNING_FCFLAGS -Wno-uninitialized -Wno-maybe-uninitialized" # of its own descriptors
      AS_IF([test "$enable_werror" = yes], [WARNING_FCFLAGS="$WARNING_FCFLAGS -Werror"])],
    [*ifx*|*ifort*|*nvfortran*], [FC_MODULE_FLAG=-module],
    [FC_MODULE_FLAG=-J])
  AC_SUBST([FC_MODULE_FLAG])
  AC_SUBST([WARNING_FCFLAGS])
])
