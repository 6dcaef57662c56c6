C_TESTS += t/mpi/launchers.t
SHELL_TESTS += t/mpi/mpi.sh
EXTRA_DIST += t/mpi/ranks.cu t/mpi/ranks.h
if HAVE_MPI
check_PROGRAMS += t/mpi/endings t/mpi/ranks
endif
t_mpi_endings_CPPFLAGS = $(AM_CPPFLAGS) $(MPI_USER_CPPFLAGS)
t_mpi_endings_LDADD = $(MPI_USER_LIBS)
t_mpi_ranks_CPPFLAGS = $(AM_CPPFLAGS) $(MPI_USER_CPPFLAGS)
t_mpi_ranks_LDADD = libsupport.la $(MPI_USER_LIBS)
