# TENON_LLVM: finds an LLVM from 18 to 22, and its Clang. Sets LLVM_VERSION (0 without one), LLVM_CLANG, LLVM_CXXFLAGS,
# LLVM_LIBS, the conditional HAVE_LLVM, and tenon_cpu_summary.
AC_DEFUN([TENON_LLVM], [
  AC_ARG_WITH([llvm],
    [AS_HELP_STRING([--with-llvm@<:@=DIR@:>@],
      [build the CPU backend's compiler, on the LLVM in DIR, or that of this llvm-config @<:@default: if one is found@:>@])],
    [], [with_llvm=check])

  AS_CASE([$with_llvm],
    [no], [tenon_candidates=],
    [yes|check], [tenon_candidates="llvm-config llvm-config-19 llvm-config-22 llvm-config-21 llvm-config-20 llvm-config-18"],
    [AS_IF([test -d "$with_llvm"], [tenon_candidates=$with_llvm/bin/llvm-config], [tenon_candidates=$with_llvm])])

  LLVM_VERSION=0
  tenon_llvm_missing="no llvm-config of LLVM 18 to 22"
  AC_MSG_CHECKING([for LLVM])
  for tenon_config in $tenon_candidates; do
    _TENON_LLVM_TRY
  done
  AS_IF([test $LLVM_VERSION = 0], [LLVM_CLANG= LLVM_CXXFLAGS= LLVM_LIBS=])
  AC_MSG_RESULT([${LLVM_CLANG:-no}])

  tenon_llvm_missing="$tenon_llvm_missing; install clang-19 and llvm-19-dev (apt) or clang and llvm-devel (dnf), or name an LLVM with --with-llvm=DIR"
  AS_IF([test $LLVM_VERSION != 0], [tenon_cpu_summary="yes (LLVM $LLVM_VERSION, with $LLVM_CLANG)"],
    [test "$with_llvm" = no], [tenon_cpu_summary="yes, but it runs only cached kernels (--without-llvm)"],
    [test "$with_llvm" = check], [tenon_cpu_summary="yes, but it runs only cached kernels ($tenon_llvm_missing)"],
    [AC_MSG_ERROR([--with-llvm was given, but there is $tenon_llvm_missing])])

  AC_SUBST([LLVM_VERSION])
  AC_SUBST([LLVM_CLANG])
  AC_SUBST([LLVM_CXXFLAGS])
  AC_SUBST([LLVM_LIBS])
  AM_CONDITIONAL([HAVE_LLVM], [test $LLVM_VERSION != 0])
])

# Takes the LLVM of $tenon_config, if none has been taken, and it has a Clang, and a program links with it.
AC_DEFUN([_TENON_LLVM_TRY], [
  tenon_version=`"$tenon_config" --version 2>/dev/null | sed 's/\..*//'`
  AS_CASE([$LLVM_VERSION:$tenon_version], [0:1[[89]] | 0:2[[012]]], [
    LLVM_CLANG=`"$tenon_config" --bindir`/clang
    LLVM_CXXFLAGS="-isystem `"$tenon_config" --includedir`"
    test "$LLVM_CXXFLAGS" != "-isystem /usr/include" || LLVM_CXXFLAGS=
    test "`"$tenon_config" --has-rtti`" = YES || LLVM_CXXFLAGS="$LLVM_CXXFLAGS -fno-rtti"
    tenon_folder=`"$tenon_config" --libdir`
    LLVM_LIBS="-L$tenon_folder -Wl,-rpath,$tenon_folder `"$tenon_config" --libs --system-libs core bitreader bitwriter linker passes all-targets 2>/dev/null | tr '\n' ' '`"
    AS_IF([test -x "$LLVM_CLANG"], [_TENON_LLVM_LINK],
      [tenon_llvm_missing="no $LLVM_CLANG beside LLVM $tenon_version"])])
])

AC_DEFUN([_TENON_LLVM_LINK], [
  AC_LANG_PUSH([C++])
  tenon_saved_flags=$CXXFLAGS tenon_saved_libs=$LIBS
  CXXFLAGS="$CXXFLAGS -std=c++17 $LLVM_CXXFLAGS" LIBS="$LLVM_LIBS $LIBS"
  AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <llvm/IR/LLVMContext.h>]], [[llvm::LLVMContext context;]])],
    [LLVM_VERSION=$tenon_version],
    [tenon_llvm_missing="no way to link with LLVM $tenon_version using $CXX (see config.log)"])
  CXXFLAGS=$tenon_saved_flags LIBS=$tenon_saved_libs
  AC_LANG_POP([C++])
])
