libcore_la_SOURCES += $(CONFIG_FOLDER_FILES)
CONFIG_FOLDER_FILES = \
  core/config/accessors.c \
  core/config/choice.c \
  core/config/read.c core/config/config.h \
  core/config/entry.c \
  core/config/syntax.c \
  core/config/internal.h \
  core/config/keys.c \
  core/config/layers.c \
  core/config/path.c \
  core/config/section.c \
  core/config/spec.c \
  core/config/unknown.c \
  core/config/value.c
