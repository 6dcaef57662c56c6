# serial 1
#
# TENON_CHECK([LEAST-VERSION], [IF-FOUND], [IF-NOT])
#   Finds Tenon for C and C++, in --with-tenon=DIR or through pkg-config. Without IF-NOT, not finding it is an error.
#   Substitutes TENON_CFLAGS, TENON_LIBS, TENON (the command), and TENON_EMBED_RULES: a line of a makefile, after which
#   GNU make can embed NAME.cu as NAME_cu.h or NAME_cu.f90.
#
# TENON_CHECK_FORTRAN([IF-FOUND], [IF-NOT]), TENON_CHECK_MPI([IF-FOUND], [IF-NOT])
#   Come after it, and substitute TENON_FORTRAN_FLAGS and TENON_FORTRAN_LIBS, or TENON_MPI_FLAGS and TENON_MPI_LIBS.

AC_DEFUN([TENON_CHECK], [
  AC_ARG_WITH([tenon], [AS_HELP_STRING([--with-tenon=DIR], [use the Tenon that is installed in DIR])])
  AC_ARG_VAR([PKG_CONFIG], [the pkg-config program])
  AC_CHECK_TOOL([PKG_CONFIG], [pkg-config])
  tenon_pkg_config () {
    case $with_tenon in
      "" | yes) $PKG_CONFIG "$[]@" ;;
      *) PKG_CONFIG_PATH= PKG_CONFIG_LIBDIR=$tenon_search $PKG_CONFIG "$[]@" ;;
    esac
  }
  tenon_search=
  for tenon_folder in "$with_tenon"/lib*/pkgconfig "$with_tenon"/lib/*/pkgconfig; do
    test ! -f "$tenon_folder/tenon.pc" || tenon_search=`cd "$tenon_folder" && pwd`
  done

  _TENON_FIND([tenon], [m4_default([$1], [0])], [TENON_CFLAGS], [TENON_LIBS], [
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[@%:@include <tenon.h>]], [[return !tenon_version();]])], [tenon_problem=])],
    [C], [CPPFLAGS])
  AS_IF([test -z "$tenon_problem"], [
    TENON=`tenon_pkg_config --variable=command tenon`
    TENON_EMBED_RULES="include `tenon_pkg_config --variable=makefile tenon`"])
  AC_SUBST([TENON])
  AC_SUBST([TENON_EMBED_RULES])
  m4_ifdef([AM_SUBST_NOTMAKE], [AM_SUBST_NOTMAKE([TENON_EMBED_RULES])])
  _TENON_CONCLUDE([$2], [$3])
])

AC_DEFUN([TENON_CHECK_FORTRAN], [
  _TENON_FIND([tenon-fortran], [0], [TENON_FORTRAN_FLAGS], [TENON_FORTRAN_LIBS], [
    tenon_problem="$FC cannot use the module, which `tenon_pkg_config --variable=compiler tenon-fortran` built"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([], [[
      use tenon
      print *, tenon_version()]])], [tenon_problem=])], [Fortran], [FCFLAGS])
  _TENON_CONCLUDE([$1], [$2])
])

AC_DEFUN([TENON_CHECK_MPI], [
  _TENON_FIND([tenon-mpi], [0], [TENON_MPI_FLAGS], [TENON_MPI_LIBS], [tenon_problem=], [C], [CPPFLAGS])
  _TENON_CONCLUDE([$1], [$2])
])

# _TENON_FIND(PACKAGE, VERSION, FLAGS-VARIABLE, LIBS-VARIABLE, TRIAL, LANGUAGE, LANGUAGE'S-FLAGS)
# Sets tenon_problem, which a TRIAL that works clears.
AC_DEFUN([_TENON_FIND], [
  AC_MSG_CHECKING([for $1])
  AS_IF([test "$with_tenon" = no], [tenon_problem="--without-tenon was given"],
    [test -z "$PKG_CONFIG"], [tenon_problem="pkg-config is not installed"],
    [tenon_version=`tenon_pkg_config --modversion $1 2>&AS_MESSAGE_LOG_FD`; test -z "$tenon_version"],
      [tenon_problem="$1.pc was not found; give --with-tenon=DIR, or set PKG_CONFIG_PATH"],
    [tenon_pkg_config --atleast-version=$2 $1], [
      $3=`tenon_pkg_config --cflags $1`
      $4=`tenon_pkg_config --libs $1`
      tenon_problem="a program does not link with $$4; see config.log"
      tenon_saved_flags=$$7 tenon_saved_libs=$LIBS
      $7="$$7 $$3" LIBS="$$4 $LIBS"
      AC_LANG_PUSH([$6])
      $5
      AC_LANG_POP([$6])
      $7=$tenon_saved_flags LIBS=$tenon_saved_libs],
    [tenon_problem="version $tenon_version is older than $2"])
  AS_IF([test -z "$tenon_problem"], [AC_MSG_RESULT([$tenon_version])], [$3= $4=; AC_MSG_RESULT([no ($tenon_problem)])])
  AC_SUBST([$3])
  AC_SUBST([$4])
])

AC_DEFUN([_TENON_CONCLUDE],
  [AS_IF([test -z "$tenon_problem"], [$1], [m4_default([$2], [AC_MSG_ERROR([Tenon is needed, but $tenon_problem])])])])
