#!/bin/sh
# The harness runs the device tests on HIP where there is a device, as the fake runtime has.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

# A runtime that the program has loaded is the one that the plugin uses.
with_fake() {
  need_full_run # a sanitizer's library would have to be loaded first
  fake=$TAP_BUILD_DIR/t/hip/.libs/libamdhip64.so.6
  [ -e "$fake" ] || skip "the fake HIP runtime is not built"
  unset TAP_SPECS
  expect_ok env LD_PRELOAD="$fake" "$@"
}

a_program_runs_its_cases_on_hip() {
  with_fake "$TAP_BUILD_DIR/t/hip/present.t"
  expect_contains "$out" "hip: the-device-is-of-the-backend-asked-for"
}

a_script_runs_its_cases_on_hip() {
  cat >script.sh <<'END'
. "$TAP_SOURCE_DIR/t/harness/tap.sh"
is_selected() { expect_contains "$("$TENON" info)" "selected: $TENON_BACKEND:"; }
tap_case_on_backends is_selected
tap_done
END
  with_fake sh script.sh
  expect_contains "$out" "hip: is-selected"
}

tap_case a_program_runs_its_cases_on_hip a_script_runs_its_cases_on_hip
tap_done
