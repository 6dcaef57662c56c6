#!/bin/sh
# The `tenon` command.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

own_cache() {
  export TENON_CACHE_DIR="$PWD/cache" TENON_BACKEND=cpu
  echo '__global__ void twice(int *x) { *x *= 2; }' >twice.cu
}

# json EXPRESSION: its value, with $out as `info`.
json() { printf '%s' "$out" | python3 -c "import json, sys; info = json.load(sys.stdin.buffer); print($1)"; }

help_and_version_need_no_configuration() {
  export TENON_CONFIG=missing
  expect_ok "$TENON" --help
  expect_contains "$out" "cache list|clear"
  expect_ok "$TENON" compile --help
  expect_contains "$out" --target
  expect_ok "$TENON" --version
  expect_equal "$out" "tenon $(sed -n 's/^PACKAGE_VERSION = //p' "$TAP_BUILD_DIR/Makefile")"
}

a_wrong_command_line_exits_with_2() {
  for words in "" inf "info --jsn" "info --json x" "info --spec" "config x" cache "cache purge" "cache list x" \
    compile "compile -DA" "compile x.cu --target" "compile x.cu -I" "compile --target=," \
    "compile --recipe sort" "compile --recipe" "compile x.cu --body x" "compile -- true" "compile --target x --" \
    "compile --target x --spec cpu -- true" "compile --target x -DA -- true" "bench --jsn"; do
    run "$TENON" $words
    expect_status 2
    expect_equal "$out" ""
    expect_contains "$err" --help
  done
}

output_that_cannot_be_written_is_a_failure() {
  status=0
  "$TENON" --version >/dev/full 2>stderr || status=$?
  expect_equal $status 1
  expect grep -q "cannot write the output: No space" stderr
}

info_names_the_selected_device() {
  expect_ok "$TENON" info
  expect_equal "$(printf '%s\n' "$out" | head -n 1)" "selected: $TENON_BACKEND:0"
  expect_contains "$out" "warp: 32 threads"
  expect_contains "$out" "managed: "
}

info_says_what_it_passed_over() {
  expect_ok "$TENON" info --spec "absent,cpu:2 devices=3"
  expect_contains "$out" "selected: cpu:2"
  expect_contains "$out" "devices: 3"
  expect_contains "$out" "passed over: absent"
}

info_fails_with_the_librarys_message() {
  run "$TENON" info --spec=cpu:99
  expect_status 1
  expect_equal "$out" ""
  expect_contains "$err" "tenon_device_open: "
}

info_prints_json_whatever_its_strings_hold() {
  need python3
  TENON_PLUGIN_PATH=$(printf '/a"b\\c\t\303\251\377')
  export TENON_PLUGIN_PATH
  expect_ok "$TENON" info --json --spec absent,cpu
  expect_equal "$(json 'info["backend"], info["index"], info["warp_size"]')" "cpu 0 32"
  expect_equal "$(json 'info["features"]["managed"]["support"]')" full
  expect_equal "$(json "'/a\"b\\\\c\\t\\xe9\\ufffd' in info['passed_over']")" True
}

config_shows_each_value_and_its_origin() {
  printf 'cache_size = 524288k\n[cpu]\nthreads = 3\n' >job.conf
  expect_ok env TENON_CONFIG=job.conf TENON_DEVICE=local-rank "$TENON" config --spec absent,cpu
  out=$(printf '%s\n' "$out" | tr -s ' ')
  expect_contains "$out" "backend = absent, cpu # spec"
  expect_contains "$out" "device = local-rank # TENON_DEVICE"
  expect_contains "$out" "cache_size = 512 MiB # $(pwd -P)/job.conf:1"
  expect_contains "$out" "log = off # default"
  expect_contains "${out#*"[cpu]"}" "threads = 3 # $(pwd -P)/job.conf:3"
}

config_prints_a_file_that_reads_back_the_same() {
  without_origins() { printf '%s\n' "$out" | sed 's/ *# [^#]*$//'; }
  expect_ok env TENON_CACHE_DIR="/a #b" "$TENON" config
  printf '%s\n' "$out" >saved.conf
  wanted=$(without_origins)
  unset TENON_CACHE_DIR
  expect_ok env TENON_CONFIG=saved.conf "$TENON" config
  expect_equal "$(without_origins)" "$wanted"
}

config_reports_a_mistake_in_a_backends_section() {
  printf '[cpu]\ntreads = 3\n' >job.conf
  run env TENON_CONFIG=job.conf "$TENON" config
  expect_status 1
  expect_contains "$err" 'job.conf:2: unknown key "treads" in [cpu]; did you mean "threads"?'
}

the_manual_lists_every_key_of_core() {
  expect_ok "$TENON" config --spec absent
  for key in $(printf '%s\n' "$out" | awk '$2 == "=" { print $1 }'); do
    expect grep -q "^| [^|]*\`$key\`" "$TAP_SOURCE_DIR/docs/configuration.md"
  done
}

compile_fills_the_cache_and_clear_empties_it() {
  own_cache
  expect_ok "$TENON" cache list
  expect_equal "$out" "0 entries, 0 B"
  expect_ok "$TENON" compile twice.cu
  expect_contains "$out" "kernels: twice"
  expect_ok "$TENON" cache list
  expect_contains "$out" "twice.cu: twice"
  expect_contains "$out" "1 entry"
  echo mine >cache/notes.txt
  expect_ok "$TENON" cache clear
  expect_equal "$out" "removed 1 entry"
  expect test -f cache/notes.txt
}

a_trace_replaces_only_a_trace() {
  own_cache
  echo 'trace = job.conf' >job.conf
  for words in "compile twice.cu" info "bench --quick" "selftest --list"; do
    run env TENON_TRACE=twice.cu "$TENON" $words
    expect_status 1
    expect_contains "$err" "TENON_TRACE: the trace would write over"
    run env TENON_CONFIG=job.conf "$TENON" $words
    expect_status 1
  done
  for spec in "cpu:0 trace = twice.cu" "backend=cpu trace=twice.cu"; do
    run "$TENON" compile twice.cu --spec "$spec"
    expect_contains "$err" "spec: the trace would write over"
  done
  expect grep -q __global__ twice.cu
  expect_equal "$(cat job.conf)" 'trace = job.conf'
  expect_ok env TENON_TRACE=run.json "$TENON" info
  expect_ok env TENON_TRACE=run.json "$TENON" info
}

# on_a_full_disk COMMAND...: runs it where the folder `full` has no room left.
on_a_full_disk() {
  # shellcheck disable=SC2016
  unshare -rm sh -c 'mount -t tmpfs -o size=4k none full && echo >full/filler && exec "$@"' sh "$@"
}

a_full_disk_is_called_one() {
  own_cache
  mkdir full
  on_a_full_disk true || skip "this user cannot mount a file system"
  run on_a_full_disk "$TENON" compile twice.cu --spec cache_dir=full
  expect_status 1
  expect_contains "$err" "the disk is full"
  run on_a_full_disk "$TENON" embed twice.cu -o full/twice.h
  expect_status 1
  expect_contains "$err" "cannot write full/twice.h: No space"
}

compile_passes_options_in_both_spellings() {
  own_cache
  mkdir "my headers"
  echo 'template <class T, int N> __global__ void NAME(T *x) { *x = N * FACTOR; }' >"my headers/scale.cuh"
  echo '#include <scale.cuh>' >scale.cu
  expect_ok "$TENON" compile -I "my headers" scale.cu -D NAME=scale -DFACTOR=2 --kernel "scale<float, 4>" --no-fma \
    -lineinfo
  expect_contains "$out" "kernels: scale<float, 4>"
  run "$TENON" compile twice.cu -O3
  expect_status 1
  expect_contains "$err" -O3
}

compile_goes_on_past_a_file_that_fails() {
  own_cache
  printf '\n__global__ void broken() { missing(); }\n' >broken.cu
  run "$TENON" compile broken.cu twice.cu
  expect_status 1
  expect_contains "$err" broken.cu:2
  expect_contains "$out" "kernels: twice"
}

compile_names_the_field_of_a_recipe_that_is_wrong() {
  own_cache
  run "$TENON" compile --recipe reduction --body 1
  expect_status 1
  expect_contains "$err" "the recipe's type is NULL"
  run "$TENON" compile --recipe elementwise --body 'missing();'
  expect_status 1
  expect_contains "$err" "body:1"
}

a_program_fails_for_a_target_that_no_backend_knows() {
  run env TENON_BACKEND=cpu TENON_PRECOMPILE=abacus "$TENON" bench --quick
  expect_status 1
  expect_contains "$err" 'no backend compiles for "abacus"'
  expect_contains "$err" precompile
}

compile_takes_a_target_without_its_device() {
  own_cache
  unset TENON_BACKEND
  run "$TENON" compile twice.cu --target=abacus
  expect_status 1
  expect_contains "$err" abacus
  "$TENON" config | grep -q '^\[cuda\]' || skip "the CUDA plugin is not built"
  expect_ok "$TENON" compile twice.cu --target sm_90
  expect_contains "$out" "compiled for cuda sm_90"
}

tap_case help_and_version_need_no_configuration a_wrong_command_line_exits_with_2 \
  output_that_cannot_be_written_is_a_failure
tap_case_on_backends info_names_the_selected_device
tap_case info_says_what_it_passed_over info_fails_with_the_librarys_message info_prints_json_whatever_its_strings_hold \
  config_shows_each_value_and_its_origin config_prints_a_file_that_reads_back_the_same \
  config_reports_a_mistake_in_a_backends_section the_manual_lists_every_key_of_core \
  a_trace_replaces_only_a_trace a_full_disk_is_called_one \
  compile_fills_the_cache_and_clear_empties_it compile_passes_options_in_both_spellings \
  compile_goes_on_past_a_file_that_fails compile_takes_a_target_without_its_device \
  compile_names_the_field_of_a_recipe_that_is_wrong a_program_fails_for_a_target_that_no_backend_knows
tap_done
