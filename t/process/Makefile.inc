C_TESTS += t/process/devices.t t/process/host.t
THREAD_TESTS += t/process/devices.t
SHELL_TESTS += t/process/programs.sh
EXTRA_DIST += t/process/bound.c t/process/sanitized.c
