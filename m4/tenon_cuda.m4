# TENON_CUDA: finds the CUDA toolkit. Sets CUDA_ROOT, the conditional HAVE_CUDA, and tenon_cuda_summary.
AC_DEFUN([TENON_CUDA], [
  tenon_cuda_summary="no (not written)"
  AM_CONDITIONAL([HAVE_CUDA], [false])
])
