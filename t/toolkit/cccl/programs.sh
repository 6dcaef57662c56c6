#!/bin/sh
# Programs that use Thrust, CUB and libcu++, built by tenon-nvcc.
. "$(dirname "$0")/../../harness/tap.sh"
. "$TAP_SOURCE_DIR/t/toolkit/nvcc/common.inc"
tap_arguments "$@"

algorithms_agree_with_the_cxx_library() {
  need_full_run
  need g++
  expect_ok "$NVCC" --extended-lambda --no-ptx "$TAP_SOURCE_DIR/t/toolkit/cccl/algorithms.cu" -o algorithms
  expect_ok env TENON_BACKEND=cpu TENON_CPU_THREADS=3 ./algorithms
  expect_equal "$out" "$(printf '%s: right\n' transform reduce scan histogram barrier sort)"
}

a_missing_cccl_is_named_with_the_way_to_get_it() {
  need g++
  echo '#include <cuda/atomic>' >a.cu
  mkdir empty
  export TENON_CPU_CCCL="$PWD/empty"
  run "$NVCC" -c a.cu
  [ "$status" != 0 ] || skip "the system's own folders have libcu++"
  expect_status 1
  expect_contains "$err" "pip install --target DIR 'nvidia-cuda-cccl"
}

tap_case algorithms_agree_with_the_cxx_library a_missing_cccl_is_named_with_the_way_to_get_it
tap_done
