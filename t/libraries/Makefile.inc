C_TESTS += t/libraries/absent.t t/libraries/asynchronous.t t/libraries/cub.t t/libraries/cxx.t t/libraries/groups.t
C_TESTS += t/libraries/cccl.t t/libraries/checked.t t/libraries/standard.t t/libraries/wmma.t
if HAVE_CUDA
C_TESTS += t/libraries/nvrtc.t
endif
LIBRARY_CHECKS = t/libraries/checks.c t/libraries/checks.h
t_libraries_asynchronous_t_SOURCES = t/libraries/asynchronous.c $(LIBRARY_CHECKS)
t_libraries_checked_t_SOURCES = t/libraries/checked.c $(LIBRARY_CHECKS)
t_libraries_cub_t_SOURCES = t/libraries/cub.c $(LIBRARY_CHECKS)
t_libraries_cxx_t_SOURCES = t/libraries/cxx.c $(LIBRARY_CHECKS)
t_libraries_groups_t_SOURCES = t/libraries/groups.c $(LIBRARY_CHECKS)
t_libraries_standard_t_SOURCES = t/libraries/standard.c $(LIBRARY_CHECKS)
t_libraries_wmma_t_SOURCES = t/libraries/wmma.c $(LIBRARY_CHECKS)
EXTRA_DIST += t/libraries/check.cuh t/libraries/absent.cu t/libraries/asynchronous.cu t/libraries/beside.cu \
  t/libraries/checked.cu t/libraries/cub.cu t/libraries/cxx.cu t/libraries/groups.cu t/libraries/standard.cu \
  t/libraries/unawaited.cu t/libraries/wmma.cu
