SHELL_TESTS += t/plugin/example.sh t/plugin/selftest.sh
EXTRA_DIST += \
  examples/plugin/Makefile \
  examples/plugin/kernel.c \
  examples/plugin/memory.c \
  examples/plugin/plugin.c \
  examples/plugin/simple.conf \
  examples/plugin/simple.h \
  examples/plugin/stream.c
