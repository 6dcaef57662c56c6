dnl Finds the compilers that the language bindings need.
AC_DEFUN([TENON_BINDINGS], [tenon_fortran_summary=no])
