libcore_la_SOURCES += \
  core/trace/activity.h \
  core/trace/lock.c core/trace/lock.h \
  core/trace/nvtx.c core/trace/nvtx.h \
  core/trace/destination.c core/trace/destination.h \
  core/trace/range.c \
  core/trace/summary.c core/trace/summary.h \
  core/trace/timeline.c core/trace/timeline.h \
  core/trace/timer.c core/trace/timer.h \
  core/trace/trace.c core/trace/trace.h
