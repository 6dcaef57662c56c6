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
  expect_ok "$TENON" embed "a tree/src/main.cu" -I "a tree/include" -DOPTION=5 -lineinfo -o "$1" --depfile rule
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

# Each line of the kernel holds only if a compiler sees the folders as they are here.
write_maze() {
  write tree/src/k.cu '#define HAVE(name) __has_include(name)' \
    '#if !HAVE("tuned.h") || HAVE(<tuned.h>) || HAVE("../../absent.h")' '#error' '#endif' \
    '#if /* see https://example.org */ !__has_include("tuned.h")' '#error' '#endif' \
    '#define UP "../up.h"' '#include UP' "#include \\" '"spliced.h"' \
    '#include <math.h>' '#include <next.h>' '#include "empty/../tuned.h"' \
    '#include "once.h"' '#include <alias/once.h>' '#include <hard.h>' '#include "linked.h"' \
    '#include "door/../behind.h"' '#include "a/user.h"' '#include "b/user.h"' '#include "absolute.h"' \
    'static_assert(sizeof R"(' '#include "tuned.h"' ')" == 21, "");' \
    'static_assert(TUNED + ABOVE + SPLICED + FIRST + LATER + NEIGHBOUR + BEHIND + IN_A + IN_B + FAR == 10, "");' \
    '__global__ void k(double *x) { *x = sqrt(M_PI); }'
  for pair in src/tuned:TUNED up:ABOVE src/spliced:SPLICED later/next:LATER src/neighbour:NEIGHBOUR \
    other/behind:BEHIND src/a/own:IN_A src/b/own:IN_B ../far/near:FAR; do
    write "tree/${pair%:*}.h" "#define ${pair#*:} 1"
  done
  write tree/first/math.h '#error Tenon supplies this'
  write tree/first/next.h '#define FIRST 1' '#include_next <next.h>'
  write tree/src/once.h '#pragma once' 'struct once {};'
  write tree/other/linked.h '#include "neighbour.h"'
  write tree/other/neighbour.h '#error this is beside the target, not the link'
  write tree/src/a/user.h '#define OWN "own.h"' '#include OWN'
  write tree/src/b/user.h '#include OWN'
  write tree/src/absolute.h "#include \"$PWD/far/far.h\""
  write far/far.h '#include "near.h"'
  mkdir tree/src/empty tree/other/room
  ln -s ../src tree/first/alias
  ln tree/src/once.h tree/later/hard.h
  ln -s ../other/linked.h tree/src/linked.h
  ln -s ../other/room tree/src/door
}

# write_compiler NAME: a program that compiles the embedded source NAME for the target that it is given.
write_compiler() {
  write main.c '#include <stdio.h>' '#include <tenon.h>' "#include \"$1.h\"" 'int main(int argc, char **argv) {' \
    "  return tenon_precompile(NULL, argc > 1 ? argv[1] : NULL, &$1, NULL, NULL) && puts(tenon_last_error());" '}'
  # shellcheck disable=SC2086
  expect_ok $CC -I"$TAP_SOURCE_DIR/include" main.c $libraries
}

an_embedded_kernel_means_what_its_file_means_to_each_compiler() {
  need_full_run
  export TENON_CACHE_DIR="$PWD/cache" TMPDIR="$PWD/scratch"
  mkdir scratch
  write_maze
  targets=$("$TENON" info --spec cpu | sed -n 's/^target: //p')
  for target in sm_90 gfx90a; do
    if "$TENON" compile --target $target >/dev/null 2>&1; then targets="$targets $target"; else echo "no compiler for $target"; fi
  done
  for target in $targets; do expect_ok "$TENON" compile --target "$target" tree/src/k.cu -Itree/first -Itree/later; done
  expect_ok "$TENON" embed tree/src/k.cu -Itree/first -Itree/later -o k_cu.h
  expect_equal "$out$err" ""
  rm -r tree far
  write_compiler k_cu
  for target in $targets; do expect_ok ./a.out "$target"; done
  expect_equal "$(ls scratch)" ""
}

a_mistake_in_an_embedded_header_names_it() {
  need_full_run
  write k.cu '#include "detail/bad.h"'
  write detail/bad.h '' 'int x = missing;'
  expect_ok "$TENON" embed k.cu -o k_cu.h
  write_compiler k_cu
  run env TENON_BACKEND=cpu ./a.out
  expect_contains "$out" "detail/bad.h:2"
  expect_lacks "$out" "/detail/bad.h:2"
}

the_output_does_not_depend_on_where_the_tree_is() {
  write_tangle
  expect_ok "$TENON" embed "a tree/src/main.cu" -I "a tree/include" -o before.h
  mv "a tree" moved
  expect_ok "$TENON" embed "$PWD/moved/src/main.cu" -Imoved/include -o after.h
  expect cmp before.h after.h
}

no_input_is_written_over() {
  write k.cu '#include "a.h"' '#if __has_include(<asked.h>)' '#endif'
  write a.h '#include "sub/b.h"'
  for file in sub/b.h sub/asked.h kernel.h tenon.conf job.conf xdg/tenon/tenon.conf; do write $file '// mine'; done
  ln -s k.cu soft.h
  ln a.h hard.h
  ln -s sub door
  export TENON_CONFIG=job.conf XDG_CONFIG_HOME="$PWD/xdg"
  before=$(find . -type f -exec cksum {} + | sort)
  for words in "kernel.h -o kernel.h" "k.cu -o a.h" "k.cu -o soft.h" "k.cu -o hard.h" "k.cu -o door/../door/b.h" \
    "k.cu -Isub -o sub/asked.h" "k.cu -o a.h --depfile rule" "k.cu -o out.h --depfile ./k.cu" \
    "k.cu -o out.h --depfile sub/b.h" "k.cu -o out.h --depfile tenon.conf" "k.cu -o out.h --depfile job.conf" \
    "k.cu -o out.h --depfile xdg/tenon/tenon.conf" "k.cu -o sub/out.h --depfile door/out.h"; do
    # shellcheck disable=SC2086
    run "$TENON" embed $words
    expect_status 1
    expect_contains "$err" "; name "
    expect_equal "$(find . -type f -exec cksum {} + | sort)" "$before"
  done
}

an_output_that_is_a_link_or_a_pipe_stays_one() {
  write k.cu ''
  write real.h old
  ln -s real.h link.h
  mkfifo pipe
  cat pipe >rule &
  expect_ok "$TENON" embed k.cu -o link.h --depfile pipe
  expect test -p pipe -a -L link.h
  wait
  expect grep -q k_cu real.h
  expect grep -q '^link.h: ' rule
}

# In hundredths of a second, since the case began.
time_of_children() {
  times >spent
  awk -F '[ms ]' 'NR == 2 { printf "%d", 6000 * ($1 + $4) + 100 * ($2 + $5) }' spent >"$1"
}

ten_times_the_headers_take_about_ten_times_as_long() {
  need_full_run
  # shellcheck disable=SC2046
  mkdir $(seq -f m%g 2000)
  for i in $(seq 2000); do echo "#define V$i" >"m$i/config.h"; done
  seq -f '#include "m%g/config.h"' 200 >small.cu
  seq -f '#include "m%g/config.h"' 2000 >large.cu
  time_of_children start
  for i in $(seq 10); do "$TENON" embed small.cu -o small.h; done
  time_of_children middle
  timeout 60 "$TENON" embed large.cu -o large.h
  time_of_children end
  expect test $(($(cat end) - $(cat middle))) -le $((3 * ($(cat middle) - $(cat start) + 1)))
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
  write asks.cu '#define HAVE(x) __has_include(<x>)' '#if HAVE(a.h)' '#endif'
  write absolute.cu "#define NAME \"$PWD/a.h\"" '#include NAME'
  write quoted.cu 'auto text = R"(' "#include \"$PWD/a.h\"" ')";'
  printf 'a\0b' >binary.cu
  refused 1 "No such file" absent.cu -o out.h
  refused 1 "NUL byte" binary.cu -o out.h
  refused 1 "computed.cu:2: error: the macro NAME computes" computed.cu -o out.h
  refused 1 "asks.cu:1: error: the macro HAVE computes" asks.cu -o out.h
  refused 1 "absolute.cu:2: error: the absolute name" absolute.cu -o out.h
  refused 1 "quoted.cu:2: error: the absolute name" quoted.cu -o out.h
  refused 1 "cannot write absent/out.h" k.cu -o absent/out.h
  refused 2 "-o FILE" k.cu
  refused 2 ".f90" k.cu -o k.cu
  refused 2 "no option -O3" k.cu -O3 -o out.h
  refused 2 "--name" 3d.cu -o out.h
  refused 2 "--name" k.cu --name a-b -o out.h
}

tap_case_on_backends a_tangle_of_includes_compiles_from_a_c_program_alone
tap_case and_from_a_fortran_program an_embedded_kernel_means_what_its_file_means_to_each_compiler \
  a_mistake_in_an_embedded_header_names_it the_output_does_not_depend_on_where_the_tree_is no_input_is_written_over \
  an_output_that_is_a_link_or_a_pipe_stays_one ten_times_the_headers_take_about_ten_times_as_long \
  a_missing_header_is_a_warning what_cannot_be_embedded_is_refused
tap_done
