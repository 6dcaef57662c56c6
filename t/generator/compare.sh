#!/bin/sh
# Generated kernels give the same bits on the CPU as on a GPU. GENERATED_KERNELS says how many run where there is one.
# shellcheck source=t/harness/tap.sh
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

digests=$TAP_BUILD_DIR/t/generator/digests
# What `digests cuda 1 10` prints on an H100 with CUDA 13.0.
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

the_cpu_agrees_with_the_gpu() {
  if tap_is_absent cuda; then skip "there is no GPU to compare with"; fi
  count=${GENERATED_KERNELS:-25}
  "$digests" cuda 1 "$count" >gpu.txt
  "$digests" cpu 1 "$count" >cpu.txt
  expect_equal "$(wc -l <gpu.txt)" "$count"
  expect diff gpu.txt cpu.txt
}

tap_case_on_backends kernels_give_the_digests_recorded_on_a_gpu
tap_case the_number_of_workers_changes_nothing the_cpu_agrees_with_the_gpu
tap_done
