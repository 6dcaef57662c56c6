C_TESTS += t/interop/arrow.t t/interop/dlpack.t t/interop/format.t
SHELL_TESTS += t/interop/headers.sh t/interop/peers.sh t/interop/remote.sh
THREAD_TESTS += t/interop/arrow.t t/interop/dlpack.t
EXTRA_DIST += t/interop/arrow_peer.py t/interop/binding.py t/interop/dlpack_peer.py t/interop/ready.cu t/interop/sample.h
t_interop_format_t_LDADD = t/libtap.la libcore.la

if HAVE_CUDA
C_TESTS += t/interop/native.t
endif
t_interop_native_t_CPPFLAGS = $(CUDA_TEST_CPPFLAGS)
t_interop_native_t_LDADD = $(CUDA_TEST_LDADD)

# The fatbin and the PTX suit any GPU that the toolkit knows.
READY_IMAGES = t/interop/ready.cubin t/interop/ready.fatbin t/interop/ready.ptx
CLEANFILES += $(READY_IMAGES)
if HAVE_NVCC
EXTRA_t_interop_native_t_DEPENDENCIES = $(READY_IMAGES)
endif
$(READY_IMAGES): t/interop/ready.cu
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(NVCC) -$(subst .,,$(suffix $@)) -arch=$(if $(filter %.cubin,$@),sm_90,sm_75) \
	  -o $@ $(srcdir)/t/interop/ready.cu
