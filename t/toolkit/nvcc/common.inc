# What the tests of tenon-nvcc share.
# shellcheck shell=sh disable=SC2034
NVCC=$TAP_BUILD_DIR/toolkit/nvcc/tenon-nvcc
if [ ! -x "$NVCC" ]; then
  echo "1..0 # SKIP this Tenon was built without LLVM"
  exit 0
fi
HOME_FOLDER=$(cd "$TAP_BUILD_DIR/toolkit/cuda" && pwd -P)
PROJECT=$TAP_SOURCE_DIR/t/toolkit/nvcc/project
unset NVCC_PREPEND_FLAGS NVCC_APPEND_FLAGS NVCC_CCBIN MAKEFLAGS MFLAGS

# refused PART ARGUMENT...: tenon-nvcc fails, and says PART.
refused() {
  part=$1
  shift
  run "$NVCC" "$@"
  expect_status 1
  expect_contains "$err" "$part"
}

# A folder of headers that look like NVIDIA's, and that nothing can include.
mock_nvidia_headers() {
  mkdir -p "$1/crt"
  for header in cuda_runtime.h cuda.h crt/host_config.h; do echo "#error NVIDIA's $header" >"$1/$header"; done
}
