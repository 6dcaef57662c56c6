SHELL_TESTS += t/toolkit/runtime/conformance.sh
EXTRA_DIST += $(addprefix t/toolkit/runtime/,conformance.cu devices.cuh graphs.cuh memory.cuh own.cu per_thread.cu \
  processes.cu streams.cuh suite.h)
