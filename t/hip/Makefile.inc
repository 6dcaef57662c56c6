C_TESTS += t/hip/present.t t/hip/wave.t
SCRIPTED_TESTS += t/hip/present.t
SHELL_TESTS += t/hip/harness.sh t/hip/symbols.sh
EXTRA_DIST += t/hip/compiler.h t/hip/language.cu t/hip/runtime.h t/hip/wave.cu

if HAVE_HIP
C_TESTS += t/hip/compile.t t/hip/kernels.t
# The fake runtime is a front on the fake CUDA driver, which needs the toolkit's header.
if HAVE_CUDA
check_LTLIBRARIES += t/hip/libamdhip64.la
C_TESTS += t/hip/modules.t t/hip/protocol.t
endif
endif

t_hip_libamdhip64_la_SOURCES = t/hip/fake.c t/hip/fake.h
t_hip_libamdhip64_la_CPPFLAGS = $(CUDA_TEST_CPPFLAGS) $(HIP_CPPFLAGS)
t_hip_libamdhip64_la_LDFLAGS = -version-info 6:0:0 -rpath $(abs_builddir)/t/hip
t_hip_libamdhip64_la_LIBADD = t/cuda/fake/libcuda.la

t_hip_modules_t_CPPFLAGS = $(CUDA_TEST_CPPFLAGS)
t_hip_modules_t_LDADD = $(CUDA_TEST_LDADD)
t_hip_protocol_t_CPPFLAGS = $(CUDA_TEST_CPPFLAGS) $(HIP_CPPFLAGS)
t_hip_protocol_t_LDADD = $(CUDA_TEST_LDADD)
