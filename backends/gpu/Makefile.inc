# The half of a GPU plugin that is the same for every vendor.
noinst_LTLIBRARIES += libplugin_gpu.la
libplugin_gpu_la_SOURCES = \
  backends/gpu/copy.c \
  backends/gpu/device.c \
  backends/gpu/driver.c backends/gpu/driver.h \
  backends/gpu/entries.h \
  backends/gpu/graph.c \
  backends/gpu/memory.c \
  backends/gpu/module.c \
  backends/gpu/share.c \
  backends/gpu/stream.c \
  backends/gpu/symbols.c backends/gpu/symbols.h \
  backends/gpu/visit.h
