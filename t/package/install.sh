#!/bin/sh
# An installed tree works where it is moved to, exports only Tenon's names, and uninstalls.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

make_in_build() { env -u MAKEFLAGS -u MFLAGS "$MAKE" -s -C "$TAP_BUILD_DIR" "$@"; }
installed() { find "$PWD/$1" -name "$2" ! -type d; }

install_in_stage() {
  need_full_run
  expect_ok make_in_build install DESTDIR="$PWD/stage"
}

a_moved_tree_builds_and_runs_a_program() {
  need pkg-config
  install_in_stage
  mv stage moved
  export TENON_BACKEND=cpu
  PKG_CONFIG_PATH=$(dirname "$(installed moved tenon.pc)")
  export PKG_CONFIG_PATH
  cp "$TAP_SOURCE_DIR"/examples/saxpy/saxpy.c "$TAP_SOURCE_DIR"/examples/saxpy/saxpy.cu .
  # shellcheck disable=SC2046,SC2086
  expect_ok $CC saxpy.c $(pkg-config --cflags --libs tenon) -o saxpy
  expect_ok ./saxpy
  expect_equal "$out" "sum of y on cpu: 1000000000000"

  tool=$(installed moved tenon)
  expect_ok "$tool" --version
  expect_equal "$out" "tenon $(pkg-config --modversion tenon)"
  expect_ok "$tool" info
  expect_contains "$out" "selected: cpu:0"
  [ -n "$(installed moved libtenon.so)" ] || return 0
  # Without the moved tree's own plugin, no other is found.
  rm "$(installed moved tenon-cpu.so)"
  run "$tool" info
  expect_status 1
  run ./saxpy
  expect_status 1
}

uninstall_leaves_no_file() {
  install_in_stage
  # A library that is linked again as it is installed vanishes for a moment, under the other tests.
  expect_equal "$(grep -l '^relink_command="(' "$TAP_BUILD_DIR"/*.la)" ""
  expect test -n "$(installed stage tenon.h)"
  expect_equal "$(installed stage 'tenon-*.so' | grep -v -e /tenon-cpu.so -e /tenon-cuda.so -e /tenon-hip.so)" ""
  expect_ok make_in_build uninstall DESTDIR="$PWD/stage"
  expect_equal "$(installed stage '*')" ""
}

exports() { nm -D --defined-only "$1" | awk '$2 != "A" { print $3 }'; }

libtenon_exports_its_headers_functions_and_no_more() {
  need_shared
  need_full_run
  library=$TAP_BUILD_DIR/.libs/libtenon.so
  expect_contains "$(readelf -d "$library")" "soname: [libtenon.so.0]"
  expect_equal "$(exports "$library" | grep -v '^tenon_[a-z0-9_]*@@TENON_')" ""
  # A line that starts a declaration of a function, with no body.
  $CC -E -P -I"$TAP_SOURCE_DIR/include" "$TAP_SOURCE_DIR/include/tenon.h" | grep -v -e '^typedef' -e '^static' |
    sed -n 's/^[a-z_][A-Za-z0-9_ ]*[ *]\(tenon_[a-z0-9_]*\)(.*/\1/p' | sort -u >declared
  exports "$library" | sed 's/@.*//' | sort -u >exported
  expect diff declared exported
}

a_plugin_exports_one_function_and_needs_none_of_libtenon() {
  need_shared
  need_full_run
  for plugin in "$TAP_BUILD_DIR"/.libs/tenon-*.so; do
    expect_equal "$(exports "$plugin" | sed 's/@.*//')" tenon_backend_entry
    expect_lacks "$(nm -D --undefined-only "$plugin")" " tenon_"
    expect_equal "$(readelf -d "$plugin" | grep NEEDED | grep -e tenon -e cuda -e nvrtc -e hip)" ""
  done
}

tap_case a_moved_tree_builds_and_runs_a_program uninstall_leaves_no_file \
  libtenon_exports_its_headers_functions_and_no_more a_plugin_exports_one_function_and_needs_none_of_libtenon
tap_done
