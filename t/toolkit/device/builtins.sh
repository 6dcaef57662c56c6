#!/bin/sh
# The built-ins of a program's device code, as tenon-llvm lowers them for the CPU and for a GPU.
. "$(dirname "$0")/../../harness/tap.sh"
. "$TAP_SOURCE_DIR/t/toolkit/nvcc/common.inc"
tap_arguments "$@"

source=$TAP_SOURCE_DIR/t/toolkit/device/builtins.cu
program=$tap_scratch/builtins

build_once() {
  need_full_run
  [ -e "$program" ] || expect_ok "$NVCC" --extended-lambda -lineinfo "$source" -o "$program"
}

expect_all_right() {
  run "$@"
  expect_equal "$out" "thread 255 has text, 2.5 and 1099511627776
0 wrong"
  expect_contains "$err" "threadIdx.x < limit"
}

they_agree_with_the_host() {
  [ "$TENON_BACKEND" != hip ] || skip "a program cannot run on HIP"
  build_once
  expect_all_right "$program"
}

the_checker_finds_nothing() {
  build_once
  expect_all_right env TENON_BACKEND=cpu TENON_CPU_CHECK=on TENON_CPU_CHECK_CONVERSIONS=off "$program"
}

nvidias_assembler_takes_the_ptx() {
  need_full_run
  need ptxas
  expect_ok "$NVCC" --extended-lambda -lineinfo --use_fast_math -ptx "$source" -o builtins.ptx
  expect_ok ptxas -O0 -arch=sm_90 builtins.ptx
  for instruction in shfl.sync.up ex2.approx.ftz.f32 div.approx.ftz.f32 atom.sys.add.f32 cvt.rn.f16.f32 .loc; do
    expect grep -qF "$instruction" builtins.ptx
  done
}

nvidias_compiler_agrees() {
  if tap_is_absent cuda; then skip "there is no GPU"; fi
  need nvcc
  expect_ok nvcc --extended-lambda --expt-relaxed-constexpr "$source" -o builtins
  expect_all_right ./builtins
}

what_is_never_defined_is_named_with_its_line() {
  printf '%s\n' '__device__ int absent(), unreached();' '__global__ void k(int *x) { if (sizeof x == 1) unreached();' \
    '  *x = absent(); }' >a.cu
  refused "a.cu:3: error: the function absent() is never defined" -c a.cu
  expect_lacks "$err" unreached
}

the_hosts_compiler_takes_halves_and_complex_numbers() {
  need gcc
  need g++
  printf '%s\n' '#include <cuComplex.h>' 'float turn(void) { return cuCimagf(cuCmulf(make_cuComplex(0, 1), make_cuComplex(2, 0))); }' >turn.c
  printf '%s\n' '#include <cuda_bf16.h>' '#include <cuda_fp16.h>' 'extern "C" float turn();' 'int min(int, int);' \
    'int main() { return __half2float(half(2049.F) * half(turn())) != 4096 || float(__float2bfloat16(257)) != 256; }' >main.cpp
  expect_ok gcc -I"$HOME_FOLDER/include" -c turn.c
  expect_ok g++ -I"$HOME_FOLDER/include" main.cpp turn.o -o main
  expect_ok ./main
}

tap_case_on_backends they_agree_with_the_host
tap_case the_checker_finds_nothing nvidias_assembler_takes_the_ptx nvidias_compiler_agrees
tap_case what_is_never_defined_is_named_with_its_line the_hosts_compiler_takes_halves_and_complex_numbers
tap_done
