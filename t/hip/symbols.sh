#!/bin/sh
# The real HIP runtime exports every call that the fake one has, and so every call that the plugin makes.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

calls() { nm -D --defined-only "$1" | sed -n 's/.* \(hip[A-Za-z0-9]*\).*/\1/p' | sort -u; }

the_real_runtime_has_the_fakes_calls() {
  fake=$TAP_BUILD_DIR/t/hip/.libs/libamdhip64.so.6
  real=$(grep TN_HIP_ROOT "$TAP_BUILD_DIR/tenon_build.h" | cut -d\" -f2)/lib/libamdhip64.so
  [ -e "$fake" ] || skip "the fake HIP runtime is not built"
  [ -e "$real" ] || skip "there is no $real"
  calls "$fake" >fake
  calls "$real" >real
  expect grep -qx hipModuleLaunchKernel fake
  expect_equal "$(comm -23 fake real)" ""
}

tap_case the_real_runtime_has_the_fakes_calls
tap_done
