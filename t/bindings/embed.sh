#!/bin/sh
# tenon embed finds the headers that a compiler would, and the program then needs none of the files.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

# write FILE LINE...
write() {
  mkdir -p "$(dirname "$1")"
  file=$1
  shift
  printf '%s\n' "$@" >"$file"
}

# The kernel's name says what each header gave. Its text has bytes that C and Fortran must escape.
write_tangle() {
  write "a tree/src/main.cu" '#include "../common/value.h"' '#include "value.h"' '#include <library/deep.h>' \
    '#include <math.h>' '#define CHOSEN "chosen.h"' '#include CHOSEN' \
    '#if __has_include("absent.h") || !__has_include("value.h")' '#error' '#endif' '// #include "commented.h"' \
    "static_assert(sizeof \"#include <library/deep.h> é'\\\\??/\" == 34, \"\");" \
    '#define GLUE(a, b, c, d, e) k##a##b##c##d##e' '#define JOIN(...) GLUE(__VA_ARGS__)' \
    '__global__ void JOIN(COMMON, NEAR, DEEP, BY_MACRO, OPTION)(double *x) { *x = sqrt(M_PI); }'
  write "a tree/common/value.h" '#pragma once' '#include "../src/value.h"' 'struct once {};' '#define COMMON 1'
  write "a tree/src/value.h" '#pragma once' '#include "../common/value.h"' '#define NEAR 2'
  write "a tree/src/chosen.h" '#define BY_MACRO 4'
  write "a tree/src/math.h" '#error a quoted include would find this'
  write "a tree/include/library/deep.h" '#include "beside.h"'
  write "a tree/include/library/beside.h" '#define DEEP 3' \
    "$(seq -f '// line %g, so that Fortran needs several statements' 600)"
}

# embed_tangle OUTPUT
embed_tangle() {
  write_tangle
  expect_ok "$TENON" embed "a tree/src/main.cu" -I "a tree/include" -DOPTION=5 -o "$1" --depfile rule
  expect_equal "$out$err" ""
  expect_contains "$(head -n 1 rule)" 'a\ tree/include/library/beside.h'
  rm -r "a tree"
}

libraries="-L$TAP_BUILD_DIR/.libs -Wl,-rpath,$TAP_BUILD_DIR/.libs -ltenon -lltdl -lm -pthread"

a_tangle_of_includes_compiles_from_a_c_program_alone() {
  need_full_run
  embed_tangle main_cu.h
  write main.c '#include "main_cu.h"' 'int main(void) {' \
    '  tenon_device *device; tenon_module *module; tenon_kernel *kernel;' \
    '  return tenon_device_open(NULL, &device) || tenon_module_build(device, &main_cu, &module) ||' \
    '    tenon_module_kernel(module, "k12345", &kernel);' '}'
  # shellcheck disable=SC2086
  expect_ok $CC -std=c99 -Wall -Wextra -pedantic -Werror -I"$TAP_SOURCE_DIR/include" main.c $libraries
  expect_ok ./a.out
}

and_from_a_fortran_program() {
  need_full_run
  [ -e "$TAP_BUILD_DIR/generated/fortran/tenon.mod" ] || skip "Tenon was built without Fortran"
  embed_tangle main_cu.f90
  write main.f90 'use tenon' 'use main_cu_embedded' 'type(tenon_device) :: d' 'type(tenon_module) :: m' \
    'type(tenon_kernel) :: k' "call tenon_device_open('', d)" 'call tenon_module_build(d, main_cu(), m)' \
    "call tenon_module_kernel(m, 'k12345', k)" end
  # shellcheck disable=SC2086
  expect_ok ${FC:-gfortran} -I"$TAP_BUILD_DIR/generated/fortran" main_cu.f90 main.f90 -ltenon-fortran $libraries
  expect_ok ./a.out
}

a_missing_header_is_a_warning() {
  write k.cu '' '#include "gone.h"'
  expect_ok "$TENON" embed k.cu -o k.h
  expect_contains "$err" 'k.cu:2: warning: "gone.h" was not found'
}

# refused STATUS MESSAGE ARGUMENT...
refused() {
  wanted=$1 message=$2
  shift 2
  run "$TENON" embed "$@"
  expect_status "$wanted"
  expect_contains "$err" "$message"
  expect_equal "$(cat out.h)" "as it was"
}

what_cannot_be_embedded_is_refused() {
  write out.h "as it was"
  write a.h ''
  write k.cu ''
  write 3d.cu ''
  write computed.cu '#define NAME(x) #x' '#include NAME(a.h)'
  write sub/up.cu '#define NAME "../a.h"' '#include NAME'
  write spliced.cu "#include \\" '"a.h"'
  printf 'a\0b' >binary.cu
  refused 1 "No such file" absent.cu -o out.h
  refused 1 "NUL byte" binary.cu -o out.h
  refused 1 "computed.cu:2: error: the macro NAME computes" computed.cu -o out.h
  refused 1 "cannot be embedded through a macro" sub/up.cu -o out.h
  refused 1 "backslash" spliced.cu -o out.h
  refused 1 "cannot write absent/out.h" k.cu -o absent/out.h
  refused 2 "-o FILE" k.cu
  refused 2 ".f90" k.cu -o k.cu
  refused 2 "no option -O3" k.cu -O3 -o out.h
  refused 2 "--name" 3d.cu -o out.h
  refused 2 "--name" k.cu --name a-b -o out.h
}

tap_case_on_backends a_tangle_of_includes_compiles_from_a_c_program_alone
tap_case and_from_a_fortran_program a_missing_header_is_a_warning what_cannot_be_embedded_is_refused
tap_done
