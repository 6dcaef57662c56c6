bin_PROGRAMS += tools/tenon
tools_tenon_SOURCES = \
  tools/cache.c \
  tools/command.h \
  tools/compile.c \
  tools/config.c \
  tools/info.c \
  tools/main.c \
  tools/print.c tools/print.h
tools_tenon_LDADD = libsupport.la libtenon.la
# It finds libtenon from its own place, so that an installed tree can be moved.
tools_tenon_LDFLAGS = -Wl,-rpath,'$$ORIGIN/$(call relative_path,$(bindir),$(libdir))'
