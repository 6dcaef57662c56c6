SHELL_TESTS += t/trace/installed.sh t/trace/trace.sh
THREAD_TESTS += t/trace/trace.sh
check_PROGRAMS += t/trace/job
t_trace_job_LDADD = libtenon.la
EXTRA_DIST += t/trace/job.cu t/trace/profiler.c t/trace/timeline.py

if HAVE_CUDA
C_TESTS += t/trace/driver.t
endif
t_trace_driver_t_CPPFLAGS = $(CUDA_TEST_CPPFLAGS)
t_trace_driver_t_LDADD = $(CUDA_TEST_LDADD)
