# TENON_MPI: finds MPI through its compiler wrapper. Sets MPI_CPPFLAGS, MPI_LIBS, the conditional HAVE_MPI, and
# tenon_mpi_summary.
AC_DEFUN([TENON_MPI], [
  AC_ARG_WITH([mpi],
    [AS_HELP_STRING([--with-mpi@<:@=DIR@:>@],
      [build the MPI layer, with DIR/bin/mpicc @<:@default: if mpicc is found@:>@])],
    [], [with_mpi=check])
  AC_ARG_VAR([MPICC], [MPI's C compiler wrapper, which is asked for its flags])
  AC_ARG_VAR([MPI_CPPFLAGS], [preprocessor flags for MPI, in place of the wrapper's])
  AC_ARG_VAR([MPI_LIBS], [linker flags for MPI, in place of the wrapper's])

  tenon_have_mpi=no
  AS_CASE([$with_mpi], [no|yes|check], [: "${MPICC:=mpicc}"], [MPICC=$with_mpi/bin/mpicc])
  AS_IF([test "$with_mpi" != no], [
    AC_MSG_CHECKING([for MPI])
    AS_IF([test -z "$MPI_CPPFLAGS$MPI_LIBS"], [
      for tenon_word in `$MPICC -show 2>/dev/null`; do
        AS_CASE([$tenon_word],
          [-I/usr/include], [],
          [-I*], [MPI_CPPFLAGS="$MPI_CPPFLAGS -isystem ${tenon_word@%:@-I}"],
          [-L*|-l*|-Wl,*], [MPI_LIBS="$MPI_LIBS $tenon_word"])
      done])
    tenon_saved_cppflags=$CPPFLAGS tenon_saved_libs=$LIBS
    CPPFLAGS="$CPPFLAGS $MPI_CPPFLAGS" LIBS="$MPI_LIBS $LIBS"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[@%:@include <mpi.h>]], [[int level; return MPI_Query_thread(&level);]])],
      [tenon_have_mpi=yes])
    CPPFLAGS=$tenon_saved_cppflags LIBS=$tenon_saved_libs
    AC_MSG_RESULT([$tenon_have_mpi])])

  tenon_mpi_missing="no working $MPICC; install libopenmpi-dev and openmpi-bin, or name an MPI with --with-mpi=DIR"
  AS_IF([test $tenon_have_mpi = yes], [tenon_mpi_summary=yes],
    [test "$with_mpi" = no], [tenon_mpi_summary="no (--without-mpi)"],
    [test "$with_mpi" = check], [tenon_mpi_summary="no ($tenon_mpi_missing)"],
    [AC_MSG_ERROR([--with-mpi was given, but there is $tenon_mpi_missing])])
  AM_CONDITIONAL([HAVE_MPI], [test $tenon_have_mpi = yes])
])
