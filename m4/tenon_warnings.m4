# TENON_WARNINGS: sets WARNING_CFLAGS and WARNING_CXXFLAGS, which --enable-werror makes fatal.
AC_DEFUN([TENON_WARNINGS], [
  AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
  WARNING_CXXFLAGS="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla"
  AS_IF([test "$enable_werror" = yes], [WARNING_CXXFLAGS="$WARNING_CXXFLAGS -Werror"])
  WARNING_CFLAGS="$WARNING_CXXFLAGS -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings"
  AC_SUBST([WARNING_CFLAGS])
  AC_SUBST([WARNING_CXXFLAGS])
])
