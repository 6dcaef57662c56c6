#!/bin/sh
# Data passes between Tenon and real peers: pyarrow, Polars, NumPy, CuPy, PyTorch and cuBLAS. PYTHON names the interpreter.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

: "${PYTHON:=python3}"
export PYTHONDONTWRITEBYTECODE=1

# need_modules NAME...
need_modules() {
  need_shared
  need_full_run
  need "$PYTHON"
  ! grep -q '__[at]san_init' "$TAP_BUILD_DIR/.libs/libtenon.so" || skip "Python cannot load a library built with a sanitizer"
  for module; do
    "$PYTHON" -c "import importlib.util, sys; sys.exit(not importlib.util.find_spec('$module'))" ||
      skip "$PYTHON has no $module; pip install it"
  done
}

need_gpu() { ! tap_is_absent cuda || skip "needs a GPU"; }

arrow_case() {
  need_modules pyarrow numpy
  expect_ok "$PYTHON" "$TAP_SOURCE_DIR/t/interop/arrow_peer.py" "$1"
}

# dlpack_case BACKEND MODULE
dlpack_case() {
  need_modules numpy "$2"
  expect_ok env TENON_BACKEND="$1" "$PYTHON" "$TAP_SOURCE_DIR/t/interop/dlpack_peer.py" "$2"
}

random_arrays_of_every_type_come_back_equal() { arrow_case every_type; }
batches_pass_between_handles_and_backends() { arrow_case batches_and_backends; }
a_slice_takes_only_its_own_memory() { arrow_case large_and_sliced; }
streams_carry_batches_and_errors() { arrow_case streams; }
columns_of_every_polars_type_come_back_equal() { need_modules polars; arrow_case polars_types; }

numpy_shares_tensors() { dlpack_case cpu numpy; }
cupy_shares_tensors_and_its_stream() { need_gpu; dlpack_case cuda cupy; }
pytorch_shares_tensors_and_its_stream() { need_gpu; dlpack_case cuda torch; }

the_python_example_sums_squares() {
  need_modules pyarrow
  expect_ok "$PYTHON" "$TAP_SOURCE_DIR/examples/python/square.py" "$TAP_BUILD_DIR/.libs/libtenon.so"
  expect_equal "$out" "sum of squares: $((100 * 101 * 201 / 6))"
}

the_cublas_example_multiplies() {
  need_gpu
  [ -x "$TAP_BUILD_DIR/examples/cublas/layer" ] || skip "the toolkit has no cuBLAS"
  expect_ok "$TAP_BUILD_DIR/examples/cublas/layer"
  expect_equal "$out" "sum of the outputs: $((128 * 256 * 257 / 2))"
}

set -- random_arrays_of_every_type_come_back_equal batches_pass_between_handles_and_backends \
  a_slice_takes_only_its_own_memory streams_carry_batches_and_errors columns_of_every_polars_type_come_back_equal
tap_case_on_backends "$@" the_python_example_sums_squares
tap_case numpy_shares_tensors cupy_shares_tensors_and_its_stream pytorch_shares_tensors_and_its_stream \
  the_cublas_example_multiplies

# A backend whose memory core may not touch, as a GPU's.
export TENON_PLUGIN_PATH="$TAP_BUILD_DIR/t/core/.libs" TENON_BACKEND=remote
tap_spec=remote
tap_case "$@"
tap_done
