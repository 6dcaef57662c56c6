libcore_la_SOURCES += \
  core/transfer/aside.c core/transfer/aside.h \
  core/transfer/relay.c \
  core/transfer/share.c \
  core/transfer/signal.c \
  core/transfer/transfer.c core/transfer/transfer.h
