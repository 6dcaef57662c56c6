#!/bin/sh
# Generated kernels give the same bits on the CPU as on a GPU. GENERATED_KERNELS says how many run where there is one.
# shellcheck source=t/harness/tap.sh
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

digests=$TAP_BUILD_DIR/t/generator/digests
# What `digests cuda 1 25` prints on an H100 with CUDA 13.0.
recorded=$TAP_SOURCE_DIR/t/generator/h100.txt
recorded_count=$(wc -l <"$recorded")

kernels_give_the_digests_recorded_on_a_gpu() {
  expect_ok "$digests" "$TENON_BACKEND" 1 "$recorded_count"
  expect_equal "$out" "$(cat "$recorded")"
}

the_number_of_workers_changes_nothing() {
  "$digests" "cpu threads=1" 1 10 >one.txt
  "$digests" "cpu threads=3" 1 10 >three.txt
  expect_equal "$(wc -l <one.txt)" 10
  expect diff one.txt three.txt
}

fibers_and_the_width_of_vectors_change_nothing() {
  "$digests" cpu 1 10 >plain.txt
  for setting in fibers=on vector_width=1 vector_width=4 vector_width=16; do
    expect_ok "$digests" "cpu $setting" 1 10
    expect_equal "$setting: $out" "$setting: $(cat plain.txt)"
  done
}

# Some kernels convert floats that are out of range, on purpose.
the_checker_finds_nothing_and_changes_nothing() {
  [ "$(uname -m)" = x86_64 ] || skip "the checker is tested on x86-64 only"
  "$digests" cpu 1 10 >plain.txt
  expect_ok "$digests" "cpu check=on check_conversions=off" 1 10
  expect_equal "$out" "$(cat plain.txt)"
}

a_kernel_that_fails_costs_only_its_own_line() {
  "$digests" cpu 1 3 | sed 's/^2 .*/2 failed/' >wanted.txt
  run env TENON_CPU_COMPILER_FLAGS=-Dkernel_2=renamed "$digests" cpu 1 3
  expect_status 1
  expect_equal "$out" "$(cat wanted.txt)"
  expect_contains "$err" kernel_2
}

several_processes_print_the_seeds_in_order() {
  expect_ok "$digests" --jobs 2 cpu 1 26
  expect_equal "$(echo "$out" | cut -d ' ' -f 1)" "$(seq 26)"
}

the_cpu_agrees_with_the_gpu() {
  if tap_is_absent cuda; then skip "there is no GPU to compare with"; fi
  count=${GENERATED_KERNELS:-100}
  "$digests" --jobs 4 cuda 1 "$count" >gpu.txt
  "$digests" --jobs 4 cpu 1 "$count" >cpu.txt
  expect_equal "$(wc -l <gpu.txt)" "$count"
  expect diff gpu.txt cpu.txt
}

tap_case_on_backends kernels_give_the_digests_recorded_on_a_gpu
tap_case the_number_of_workers_changes_nothing the_checker_finds_nothing_and_changes_nothing the_cpu_agrees_with_the_gpu
tap_case fibers_and_the_width_of_vectors_change_nothing
tap_case a_kernel_that_fails_costs_only_its_own_line several_processes_print_the_seeds_in_order
tap_done
