#!/bin/sh
# What TENON_TRACE makes of the scenarios of job.c.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

here=$TAP_SOURCE_DIR/t/trace
export TENON_TRACE=run.json
cd "$tap_scratch" || exit # looking for backends writes a trace too
# ThreadSanitizer would sleep at the end of each job.
export TSAN_OPTIONS="${TSAN_OPTIONS:+$TSAN_OPTIONS:}atexit_sleep_ms=0"
unset OMPI_COMM_WORLD_RANK MV2_COMM_WORLD_RANK PMI_RANK PMIX_RANK PALS_RANKID FLUX_TASK_RANK SLURM_PROCID

job() { "$TAP_BUILD_DIR/t/trace/job" "$1" "$here/job.cu"; }
start_job() { "$TAP_BUILD_DIR/t/trace/job" "$1" "$here/job.cu" & }
timeline() { need python3 && expect_ok python3 "$here/timeline.py" "$@"; }

# expect_count FILE KIND NAME COUNT [UNFINISHED]
expect_count() {
  timeline count "$1" "$2" "$3"
  expect_equal "$out" "$4 ${5-0}"
}

await_text() {
  for _ in $(seq 600); do
    ! grep -qs "$1" "$2" || return 0
    sleep 0.05
  done
  fail "$1 never came to $2"
}

# column NUMBER NAME: of the row of the summary in $err.
column() { printf '%s\n' "$err" | awk -v at="$1" -v name=" $2" 'substr($0, length - length(name) + 1) == name { print $at }'; }

all_work_is_there_with_the_devices_times() {
  expect_ok job everything
  expect_equal "$err" ""
  timeline everything run.json "$(printf '%s\n' "$out" | head -n 1)"
}

a_summary_adds_up_the_same_work() {
  TENON_TRACE=summary
  expect_ok job everything
  expect_equal "$(ls)" ""
  expect_equal "$(printf '%s\n' "$err" | grep -c '^tenon: where')" 1
  expect_equal "$(column 4 graph) $(column 4 linger) $(column 4 'slow part')" "2 1 1"
  expect awk "BEGIN { exit !($(column 2 linger) >= 49.99 && $(column 2 'slow part') >= $(column 2 linger)) }"
}

it_is_written_at_exit_at_the_last_close_and_on_request() {
  for scenario in ends_at_exit ends_after_close ends_after_write; do
    TENON_TRACE=$scenario.json
    expect_ok job $scenario
    expect_count $scenario.json kernel nothing 1
    TENON_TRACE=summary
    expect_ok job $scenario
    expect_equal "$(column 4 nothing)" 1
    expect_equal "$(printf '%s\n' "$err" | awk '$1 == "open" { print ($3 + 0 <= 100) }')" 1
  done
}

a_killed_job_leaves_a_file_that_shows_where_it_was() {
  start_job hangs
  await_text 'stuck here' run.json
  await_text '"nothing"' run.json
  kill -9 $!
  expect_count run.json kernel nothing 1
  expect_count run.json range 'stuck here' 1 1
}

threads_lose_nothing() {
  expect_ok job threads
  expect_count run.json kernel nothing 1600
  expect_count run.json range round 800
}

names_stay_text() {
  expect_ok job names
  timeline names run.json
  TENON_TRACE=summary
  expect_ok job names
  expect_contains "$err" 'line\u000abreak\u0009\u001b[2J\u007f\u009b'
  expect_equal "$(printf '%s\n' "$err" | wc -l)" 9
}

a_device_that_is_opened_again_adds_to_the_file() {
  echo "an earlier and much longer file" | awk '{ for (i = 0; i < 999; i++) print }' >run.json
  expect_ok job reopens
  expect_count run.json kernel nothing 2
}

each_rank_has_a_file() {
  (SLURM_PROCID=7 && export SLURM_PROCID && job names)
  (SLURM_PROCID=0 OMPI_COMM_WORLD_RANK=12 && export SLURM_PROCID OMPI_COMM_WORLD_RANK && job names)
  expect_equal "$(echo ./*)" "./run.12.json ./run.7.json"
  expect grep -q '"rank 12 of ' run.12.json
}

another_process_leaves_the_file_alone() {
  start_job hangs
  await_text 'stuck here' run.json
  run job names
  kill -9 $!
  expect_status 0
  timeline names run.pid*.json
  expect_count run.json range 'stuck here' 1 1
}

a_child_of_fork_has_a_file_of_its_own() {
  need_full_run
  expect_ok job forks
  expect_count run.json range 'in the child' 0
  expect_count run.json kernel nothing 1
  expect_count run.pid*.json kernel nothing 1
}

a_kernel_that_never_ends_does_not_hold_up_the_exit() {
  need_full_run
  expect_ok job exits_with_a_stuck_kernel
  expect_count run.json kernel linger 1 1
}

an_exit_in_a_signal_handler_does_not_hang() {
  need_full_run
  expect_ok job exits_in_a_signal_handler
}

memory_stays_bounded() {
  need_full_run
  for TENON_TRACE in run.json summary; do
    expect_ok job goes_on_and_on
    expect test "$out" -lt 2048
  done
  expect_equal "$(grep -c '"nothing"' run.json) $(column 4 nothing)" "110000 110000"
  expect test "$(printf '%s\n' "$err" | wc -l)" -lt 600
}

a_full_disk_keeps_the_start_and_is_reported() {
  run job fills_the_disk
  expect_status 1
  expect_contains "$err" "TENON_ERR_IO: tenon_trace_write: cannot write the trace to $(pwd -P)/run.json"
  expect_count run.json range "step 0" 1
}

# expect_refused SCENARIO PART
expect_refused() {
  run job "$1"
  expect_status 1
  expect_contains "$err" "$2"
}

mistakes_are_refused() {
  expect_refused wants_two_traces "TENON_ERR_CONFIG: tenon_device_open: spec: trace is $(pwd -P)/other.json, but"
  mkfifo pipe
  for TENON_TRACE in missing/run.json . pipe; do
    expect_refused ends_at_exit "TENON_ERR_IO: tenon_device_open: cannot write the trace to"
  done
  for TENON_TRACE in run.json ""; do
    expect_refused ends_too_often "TENON_ERR_INVALID: tenon_trace_end: this thread has no open range"
    expect_refused has_no_name "TENON_ERR_INVALID: tenon_trace_begin: name is NULL"
  done
}

with_no_trace_nothing_is_written() {
  unset TENON_TRACE
  expect_ok job ends_after_write
  expect_equal "$(ls)$err" ""
}

ranges_reach_a_profiler_through_nvtx() {
  headers=$(sed -n 's/^CUDA_ROOT = //p' "$TAP_BUILD_DIR/Makefile")/include
  [ -f "$headers/nvtx3/nvToolsExt.h" ] || skip "there are no NVTX headers in $headers"
  expect_ok $CC -shared -fPIC -isystem "$headers" "$here/profiler.c" -o profiler.so
  unset TENON_TRACE
  export NVTX_INJECTION64_PATH="$PWD/profiler.so"
  run job ends_too_often
  expect_equal "$out" "$(printf 'push only one\npop')"
  rm profiler.so
  expect_ok job names
}

tap_case_on_backends all_work_is_there_with_the_devices_times a_summary_adds_up_the_same_work \
  it_is_written_at_exit_at_the_last_close_and_on_request a_killed_job_leaves_a_file_that_shows_where_it_was \
  threads_lose_nothing
export TENON_BACKEND=cpu
tap_case names_stay_text a_device_that_is_opened_again_adds_to_the_file each_rank_has_a_file \
  another_process_leaves_the_file_alone a_child_of_fork_has_a_file_of_its_own \
  a_kernel_that_never_ends_does_not_hold_up_the_exit memory_stays_bounded a_full_disk_keeps_the_start_and_is_reported \
  an_exit_in_a_signal_handler_does_not_hang mistakes_are_refused with_no_trace_nothing_is_written \
  ranges_reach_a_profiler_through_nvtx
tap_done
