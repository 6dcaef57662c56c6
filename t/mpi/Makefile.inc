C_TESTS += t/mpi/launchers.t
SHELL_TESTS += t/mpi/mpi.sh
EXTRA_DIST += t/mpi/ranks.cu
if HAVE_MPI
check_PROGRAMS += t/mpi/ranks
endif
t_mpi_ranks_CPPFLAGS = $(AM_CPPFLAGS) $(MPI_USER_CPPFLAGS)
t_mpi_ranks_LDADD = libsupport.la $(MPI_USER_LIBS)
