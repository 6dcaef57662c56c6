#!/bin/sh
# The manual agrees with the headers, and shows no program that the tests do not build.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

docs=$TAP_SOURCE_DIR/docs

the_reference_has_every_exported_function() {
  reference=$TAP_BUILD_DIR/docs/reference.md
  [ -e "$TAP_BUILD_DIR/.libs/libtenon.so" ] || skip "there is no shared library to list them"
  nm -D --defined-only "$TAP_BUILD_DIR/.libs/libtenon.so" | sed -n 's/.* T \(tenon_[a-z0-9_]*\).*/\1/p' >functions
  expect test "$(wc -l <functions)" -gt 90
  while read -r name; do
    expect grep -q "^### .*\`$name\`" "$reference"
    expect grep -q "[ *]$name(" "$reference"
  done <functions
  expect grep -q '^### `tenon::buffer`' "$reference"
  expect_equal "$(grep -e 'extern "C"' -e '^#if' -e 'detail::refuse' "$reference")" ""
}

the_guides_name_only_what_exists() {
  cd "$TAP_SOURCE_DIR"
  grep -rhoE '\b(tenon|TENON)_[A-Za-z0-9_]+' include bindings packaging | sort -u >"$OLDPWD/known"
  grep -hoE '\b(tenon|TENON)_[A-Za-z0-9_]+' docs/tutorial.md docs/porting.md docs/cxx.md docs/fortran.md \
    docs/build-systems.md | sort -u >"$OLDPWD/named"
  expect_equal "$(comm -13 "$OLDPWD/known" "$OLDPWD/named")" ""
}

every_whole_program_is_built_by_a_test() {
  awk '/^```/ { mark = $2; inside = !inside }
    inside && /^(int main\(|program )/ { print FILENAME, mark }' "$docs"/*.md "$TAP_SOURCE_DIR/README.md" >programs
  expect test -s programs
  while read -r page mark; do
    expect_contains "$page $mark" " file="
    expect grep -q " ${page##*/}" "$TAP_SOURCE_DIR/t/bindings/installed.sh"
  done <programs
}

tap_case the_reference_has_every_exported_function the_guides_name_only_what_exists
tap_case every_whole_program_is_built_by_a_test
tap_done
