#!/bin/sh
# The instructions for gdb in docs/debugging.md work.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

a_breakpoint_stops_in_one_thread_of_a_kernel() {
  need gdb
  need_full_run
  gdb -q -batch -ex run true 2>&1 | grep -q "exited normally" || skip "gdb may not trace a process here"
  expect_ok env TENON_BACKEND=cpu TENON_CPU_CHECK=on TENON_CPU_COMPILER_FLAGS='-O0 -g' \
    gdb -q -nx -batch -ex 'set breakpoint pending on' -ex 'break saxpy.cu:5 if blockIdx.x == 1 && threadIdx.x == 3' \
    -ex run -ex 'print i - blockDim.x' -ex next "$TAP_BUILD_DIR/examples/saxpy/saxpy"
  expect_contains "$out" 'y[i] = a * x[i] + y[i]'
  expect_contains "$out" '$1 = 3'
}

tap_case a_breakpoint_stops_in_one_thread_of_a_kernel
tap_done
