SHELL_TESTS += t/toolkit/device/builtins.sh
EXTRA_DIST += t/toolkit/device/builtins.cu
