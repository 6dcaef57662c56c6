#!/bin/sh
# Includes point one way, as the two tables of docs/architecture.md say, and no files depend on each other in a cycle.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

# Each folder of core uses only those before it, so there is no cycle.
core_order='base config plugin trace compile runtime memory kernel copy array transfer texture interop'

# includes TOP FOLDER...: prints "FILE HEADER" for each include of the project's that is spelled from the top.
includes() {
  (cd "$1" && shift && find "$@" -name '*.[ch]' -o -name '*.[ch]pp' -o -name '*.cu' -o -name '*.cuh') | grep -v '^toolkit/cuda/' >files
  (cd "$1" && xargs grep -HE '^ *# *include +["<](\.\./|(support|core|compiler|backends|bindings|toolkit|tools|examples|bench|t)/)') <files |
    sed -E 's/:[^"<]*["<]([^">]*).*/ \1/'
}

# Prints the lines of `includes` that break a rule.
wrong_ones() {
  awk -v order="$core_order" '
    BEGIN { for (i = split(order, names); i > 0; i--) level[names[i]] = i }
    function allowed() {
      if (to[1] == "..") return from[1] == "examples" || from[3] == "dialect"
      if (to[1] == "support") return from[1] != "include" && from[1] != "examples"
      if (from[1] == "compiler" && to[1] == "backends") return $2 ~ /^backends\/cpu\/(check\/)?abi\.h$/
      if ($2 == "toolkit/include/tenon/program/math_functions.h") return from[1] == "compiler"
      if ($2 == "compiler/repairs.h") return from[1] == "compiler" || from[2] == "cpu" || from[2] == "nvcc"
      if ($2 == "backends/common/elf_reader.h" && from[2] == "nvcc") return 1
      if (to[1] != from[1]) return 0
      if (to[1] == "core") return (from[2] in level) && (to[2] in level) && level[to[2]] <= level[from[2]]
      if (to[1] != "backends" || to[2] == from[2] || to[2] == "common") return to[1] != "bindings" || to[2] == from[2]
      return to[2] == "gpu" && from[2] != "common" && from[2] != "cpu"
    }
    { split($1, from, "/"); split($2, to, "/") }
    !allowed()'
}

includes_point_one_way() {
  includes "$TAP_SOURCE_DIR" include support core compiler backends bindings toolkit tools examples >found
  expect grep -qx 'core/base/error.c core/base/error.h' found
  expect_equal "$(wrong_ones <found)" ""
}

# references SOURCE_TOP BUILD_TOP FOLDER...: prints "FILE OTHER" where one's object uses a symbol that only the other's defines.
references() {
  (cd "$1" && shift 2 && find "$@" -name '*.c' -o -name '*.cpp') >sources
  (cd "$2" && shift 2 && find "$@" -name '*.o' -exec nm -gAP {} + 2>/dev/null) | awk '
    NR == FNR { sub(/\.c(pp)?$/, ""); is_source[$0]; next }
    { file = $1; sub(/\.libs\//, "", file); sub(/\.o:$/, "", file); sub(/\/[^\/]*-/, "/", file) }
    !(file in is_source) { next }
    $3 == "U" { uses[file, $2] }
    $3 ~ /^[TDBR]$/ { if ($2 in home && home[$2] != file) is_ambiguous[$2]; home[$2] = file }
    END { for (use in uses) { split(use, of, SUBSEP); if (of[2] in home && !(of[2] in is_ambiguous)) print of[1], home[of[2]] } }
  ' sources -
}

# A source and its header count as one.
cycles() { sed -E 's/\.(c|h|cpp)( |$)/\2/g' | { tsort >/dev/null; } 2>&1; }

no_file_includes_or_calls_one_that_leads_back_to_it() {
  need nm
  set -- support core compiler backends bindings toolkit tools
  references "$TAP_SOURCE_DIR" "$TAP_BUILD_DIR" "$@" >found
  expect grep -qx 'core/runtime/device core/runtime/stream' found
  includes "$TAP_SOURCE_DIR" "$@" >>found
  expect_equal "$(cycles <found)" ""
  expect_contains "$(echo 'core/runtime/stream.c core/runtime/device.h' | cat - found | cycles)" loop
}

an_include_the_wrong_way_is_found() {
  while read -r file header; do
    mkdir -p "tree/${file%/*}"
    echo "#include \"$header\"" >"tree/$file"
    expect_equal "$(includes tree "$file" | wrong_ones)" "$file $header"
  done <<'END'
core/base/a.c core/runtime/device.h
core/base/b.c ../runtime/device.h
core/unlisted/a.c core/base/error.h
core/plugin/a.c backends/cpu/device.h
backends/cpu/a.c core/base/error.h
backends/gpu/a.c backends/cuda/internal.h
backends/common/a.h backends/gpu/driver.h
compiler/a.cpp backends/cpu/device.h
backends/cpu/b.c compiler/program.h
bindings/mpi/a.c core/base/error.h
examples/saxpy/a.c support/text.h
support/a.c core/base/error.h
toolkit/runtime/a.c core/base/error.h
tools/a.c core/base/error.h
END
}

tap_case includes_point_one_way no_file_includes_or_calls_one_that_leads_back_to_it an_include_the_wrong_way_is_found
tap_done
