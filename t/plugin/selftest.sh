#!/bin/sh
# `tenon selftest` passes a good plugin and fails wrong ones, and core refuses a plugin that it cannot use.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

# selftest NAME ARGUMENT...: on the CPU backend, changed as t/core/plugin_fixture.c does for that name.
selftest() {
  need_shared
  name=$1
  shift
  cp "$TAP_BUILD_DIR/t/core/.libs/tenon-remote.so" "tenon-$name.so"
  run "$TENON" selftest "$name plugin_path='$PWD'" "$@"
}

# expect_found NAME CASE: the case fails under that name. Under any other it passes.
expect_found() {
  selftest "$1" --only "$2"
  expect_status 1
  expect_contains "$out" "not ok 1 - "
}

ordering=a-wait-is-for-the-latest-record-at-the-time
copying=ordinary-memory-of-any-size-goes-there-and-back
launching=saxpy-gives-what-a-loop-gives

the_cases_that_find_mistakes_pass_a_good_plugin() {
  selftest good --only $ordering,$copying,$launching
  expect_status 0
  expect_contains "$out" "1..3"
  expect_contains "$out" "# 3 passed, 0 failed, 0 skipped"
}

a_short_copy_is_found() { expect_found truncating $copying; }
a_missing_wait_is_found() { expect_found impatient $ordering; }
a_launch_of_too_few_blocks_is_found() { expect_found lazy $launching; }

a_crash_fails_one_case_and_the_rest_go_on() {
  expect_found crashing elapsed-waits-and-gives-seconds,describes-itself
  expect_contains "$out" "died of signal 6"
  expect_contains "$out" "ok 2 - device: describes-itself"
  expect_contains "$out" "# 1 passed, 1 failed"
}

a_hang_is_stopped() {
  selftest hanging --only elapsed-waits-and-gives-seconds --timeout 1
  expect_status 1
  expect_contains "$out" "stopped after 1 seconds"
}

an_older_table_skips_what_it_lacks() {
  need_full_run
  selftest older --only device,stream,graph
  expect_status 0
  expect_contains "$out" "a-host-function-runs-in-stream-order # SKIP tenon_stream_call: "
}

a_backend_that_does_not_open_bails_out() {
  run "$TENON" selftest absent
  expect_status 1
  expect_contains "$out" "absent: not installed"
  expect_contains "$out" "Bail out!"
}

it_lists_its_cases_and_refuses_bad_words() {
  expect_ok "$TENON" selftest --list
  for file in "$TAP_SOURCE_DIR"/t/conformance/*.c; do
    expect_contains "$out" "$(basename "$file" .c | tr _ -): "
  done
  for words in "--only nothing" "--only" "--timeout 0" "--timeout soon" "cpu threads=2" "--quick"; do
    # shellcheck disable=SC2086
    run "$TENON" selftest $words
    expect_status 2
  done
}

it_leaves_no_file_behind() {
  mkdir scratch
  expect_ok env TMPDIR="$PWD/scratch" TENON_CACHE_DIR="$PWD/cache" "$TENON" selftest cpu --only $launching
  expect_equal "$(ls -A scratch)$(ls -d cache 2>/dev/null)" ""
}

# build_plugin NAME SOURCE ARGUMENT...
build_plugin() {
  name=$1 source=$2
  shift 2
  # shellcheck disable=SC2086
  printf '%s\n' "$source" | $CC -shared -fPIC -x c - -x none -o "tenon-$name.so" "$@"
}

a_missing_dependency_is_named_and_other_backends_work() {
  build_plugin vendor 'int vendor_call(void) { return 0; }' -Wl,-soname,libvendor.so.3
  build_plugin needy 'int vendor_call(void); int tenon_backend_entry(void) { return vendor_call(); }' tenon-vendor.so
  run "$TENON" info --spec "needy plugin_path='$PWD'"
  expect_status 1
  expect_contains "$err" "libvendor.so.3: cannot open shared object file"
  expect_ok "$TENON" info --spec "cpu plugin_path='$PWD'"
}

a_plugin_that_the_list_does_not_reach_is_never_loaded() {
  build_plugin loud '#include <stdio.h>
__attribute__((constructor)) static void shout(void) { fputs("loaded\n", stderr); }'
  printf 'plugin_path = .\nbackend = cpu, loud\n[loud]\nvolume = 11\n' >site.conf
  export TENON_CONFIG="$PWD/site.conf"
  expect_ok "$TENON" info
  expect_equal "$err" ""
  run "$TENON" info --spec loud
  expect_contains "$err" loaded
}

tap_case the_cases_that_find_mistakes_pass_a_good_plugin a_short_copy_is_found a_missing_wait_is_found \
  a_launch_of_too_few_blocks_is_found a_crash_fails_one_case_and_the_rest_go_on a_hang_is_stopped \
  an_older_table_skips_what_it_lacks a_backend_that_does_not_open_bails_out it_lists_its_cases_and_refuses_bad_words \
  it_leaves_no_file_behind a_missing_dependency_is_named_and_other_backends_work \
  a_plugin_that_the_list_does_not_reach_is_never_loaded
tap_done
