C_TESTS += t/transfer/host.t t/transfer/share.t t/transfer/stress.t t/transfer/table.t
THREAD_TESTS += t/transfer/host.t
check_PROGRAMS += t/transfer/peer
check_LTLIBRARIES += t/transfer/libcommon.la
EXTRA_DIST += t/transfer/calls.cu t/transfer/calls.h t/transfer/mailbox.cu

t_transfer_libcommon_la_SOURCES = t/transfer/common.c t/transfer/common.h t/transfer/mailbox.h
EXTRA_t_transfer_libcommon_la_DEPENDENCIES = t/transfer/peer$(EXEEXT)
t_transfer_peer_LDADD = libtenon.la
t_transfer_host_t_LDADD = t/transfer/libcommon.la $(LDADD)
t_transfer_share_t_LDADD = t/transfer/libcommon.la $(LDADD)
t_transfer_stress_t_LDADD = t/transfer/libcommon.la $(LDADD)
t_transfer_table_t_LDADD = t/transfer/libcommon.la $(LDADD)

if HAVE_CUDA
C_TESTS += t/transfer/two_gpus.t
endif
t_transfer_two_gpus_t_CPPFLAGS = $(CUDA_TEST_CPPFLAGS)
t_transfer_two_gpus_t_LDADD = t/transfer/libcommon.la $(CUDA_TEST_LDADD)
