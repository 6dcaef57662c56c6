#!/bin/sh
# Tenon's declarations stand beside the real Arrow and DLPack headers, and agree with them field by field.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

# pyarrow ships Arrow's header, and a copy of DLPack's.
find_real_headers() {
  need_full_run
  need c++
  real=$("${PYTHON:-python3}" -c 'import pyarrow; print(pyarrow.get_include())' 2>/dev/null) ||
    skip "the real headers come with pyarrow; pip install it"
}

# compile LANGUAGE ARGUMENT...
compile() { expect_ok c++ -Wall -Wextra -Werror -I"$TAP_SOURCE_DIR/include" -I"$TAP_SOURCE_DIR" -I"${real:-.}" -x "$@"; }

# layout HEADER TYPE FIELD...: puts the size, and each field's offset and size, in $out.
layout() {
  header=$1 type=$2
  shift 2
  {
    printf '#include <stddef.h>\n#include <stdio.h>\n#include <%s>\n' "$header"
    printf '%s\n' "#define SHOW(field) printf(\" %zu+%zu\", offsetof($type, field), sizeof((($type *)0)->field));"
    printf '%s\n' "int main(void) { printf(\"%zu:\", sizeof($type));"
    printf 'SHOW(%s)\n' "$@"
    echo "}"
  } >layout.c
  compile c layout.c -o layout
  expect_ok ./layout
}

# same_arrow_layout TAG FIELD...
same_arrow_layout() {
  tag=$1
  shift
  layout arrow/c/abi.h "struct $tag" "$@"
  wanted=$out
  layout tenon/arrow_abi.h "struct $tag" "$@"
  expect_equal "$out" "$wanted"
}

arrows_layouts_are_the_real_ones() {
  find_real_headers
  same_arrow_layout ArrowSchema format name metadata flags n_children children dictionary release private_data
  same_arrow_layout ArrowArray length null_count offset n_buffers n_children buffers children dictionary release private_data
  same_arrow_layout ArrowDeviceArray array device_id device_type sync_event reserved
  same_arrow_layout ArrowArrayStream get_schema get_next get_last_error release private_data
  same_arrow_layout ArrowDeviceArrayStream device_type get_schema get_next get_last_error release private_data
  pattern='^#define ARROW_\(FLAG\|DEVICE\)_'
  grep "$pattern" "$TAP_SOURCE_DIR/include/tenon/arrow_abi.h" >ours
  expect_equal "$(sed 's/^# */#/' "$real/arrow/c/abi.h" | grep -cFxf ours)" "$(grep -c . ours)"
}

dlpacks_layouts_are_the_real_ones() {
  find_real_headers
  grep -q 'struct DLManagedTensorVersioned {' "$real/arrow/c/dlpack_abi.h" || skip "this pyarrow has no header of DLPack 1"
  set -- data ndim dtype.code dtype.bits dtype.lanes shape strides byte_offset
  layout arrow/c/dlpack_abi.h DLTensor device.device_type device.device_id "$@"
  wanted=$out
  layout core/interop/dlpack_abi.h tn_dl_tensor device_type device_id "$@"
  expect_equal "$out" "$wanted"
  set -- manager_ctx deleter dl_tensor
  layout arrow/c/dlpack_abi.h DLManagedTensor "$@"
  wanted=$out
  layout core/interop/dlpack_abi.h tn_dl_legacy "$@"
  expect_equal "$out" "$wanted"
  layout arrow/c/dlpack_abi.h 'struct DLManagedTensorVersioned' version.major version.minor flags "$@"
  wanted=$out
  layout core/interop/dlpack_abi.h tn_dl_versioned major minor flags "$@"
  expect_equal "$out" "$wanted"
}

# in_both_orders HEADER CODE
in_both_orders() {
  printf '#include <%s>\n' tenon.h tenon/arrow_abi.h "$1" >first.c
  printf '#include <%s>\n' "$1" tenon.h tenon/arrow_abi.h >second.c
  printf '%s\n' "$2" | tee -a first.c >>second.c
  compile c -fsyntax-only first.c second.c
  compile c++ -fsyntax-only first.c second.c
}

legacy_call='int legacy(DLManagedTensor *t, tenon_tensor **out) { return tenon_dlpack_import_legacy(0, t, out); }'

the_headers_go_together_in_either_order() {
  find_real_headers
  in_both_orders arrow/c/abi.h 'int call(struct ArrowDeviceArray *a) { return tenon_arrow_import(0, 0, a, 0); }'
  in_both_orders arrow/c/dlpack_abi.h "$legacy_call"
}

so_does_the_systems_dlpack_header() {
  need_full_run
  need c++
  [ -r /usr/include/dlpack/dlpack.h ] || skip "libdlpack-dev is not installed"
  in_both_orders dlpack/dlpack.h "$legacy_call"
}

tap_case arrows_layouts_are_the_real_ones dlpacks_layouts_are_the_real_ones the_headers_go_together_in_either_order \
  so_does_the_systems_dlpack_header
tap_done
