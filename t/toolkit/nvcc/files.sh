#!/bin/sh
# The files that tenon-nvcc reads, writes and removes, and the messages that it passes on.
. "$(dirname "$0")/../../harness/tap.sh"
. "$TAP_SOURCE_DIR/t/toolkit/nvcc/common.inc"
tap_arguments "$@"

count() { printf '%s\n' "$1" | grep -c -e "$2"; }

use_own_temporary_folder() {
  mkdir tmp
  export TMPDIR="$PWD/tmp"
}

no_output_overwrites_an_input() {
  echo 'int x;' >a.c
  ln -s a.c link.o
  refused "./a.c is also an input" -c a.c -o ./a.c
  refused "link.o is also an input" a.c -o link.o
  refused "a.c is also an input" -M a.c -MF a.c
  refused "a.c is also an input" -lib a.c -o a.c
  expect_equal "$(cat a.c)" 'int x;'
}

a_failure_leaves_no_temporary_file() {
  use_own_temporary_folder
  echo 'int x;' >good.c
  echo 'not C' >bad.c
  refused bad.c:1 good.c bad.c
  refused "cannot run ./absent" -ccbin ./absent good.c
  refused "cannot read absent.cu" absent.cu
  refused "cannot read absent.o" -dlink absent.o
  expect_equal "$(ls tmp)" ""
}

an_interrupt_stops_the_compiler_and_leaves_no_temporary_file() {
  use_own_temporary_folder
  : >a.c
  printf '#!/bin/sh\necho $$ >compiler\nkill -s TERM $PPID\nexec sleep 60\n' >slow
  chmod +x slow
  run "$NVCC" -ccbin ./slow a.c
  expect_equal "$(kill -l "$status")" TERM
  expect_equal "$(ls tmp)" ""
  expect test ! -d "/proc/$(cat compiler)"
}

kept_files_stay_until_they_are_cleaned() {
  mkdir one two
  echo 'int one;' >one/a.c
  echo 'int two;' >two/a.c
  expect_ok "$NVCC" -lib one/a.c two/a.c -o liba.a --keep --keep-dir kept
  expect_equal "$(count "$(nm liba.a)" ' B \(one\|two\)$')" 2
  expect_equal "$(count "$(ls kept)" 'a\.c\.o$')" 2
  expect_ok "$NVCC" -lib one/a.c two/a.c -o liba.a --keep --keep-dir kept --clean-targets
  expect_equal "$(find . -type f | sort | xargs)" "./one/a.c ./two/a.c"
}

run_gives_the_programs_status() {
  need_full_run
  echo 'int main(int count, char **words) { return count + *words[1] - 48; }' >a.c
  run "$NVCC" -cudart none -run a.c -run-args 4,x
  expect_status 7
  run "$NVCC" -run a.out -run-args 1
  expect_status 3
}

rules_name_the_headers_of_both_halves() {
  : >device.h
  : >'the host.h'
  printf '%s\n' '#ifdef __CUDA_ARCH__' '#include "device.h"' '#else' '#include "the host.h"' '#endif' >a.cu
  expect_ok "$NVCC" -MM -MP a.cu -odir out
  expect_equal "$out" "$(printf '%s\n' "out/a.o : a.cu \\" "    device.h \\" '    the\ host.h' '' device.h: '' 'the\ host.h:')"
  echo '#include <cuda_runtime.h>' >b.c
  expect_ok "$NVCC" -c -MD b.c -o other.o
  expect_contains "$(cat other.d)" "other.o : b.c"
  expect_contains "$(cat other.d)" "$HOME_FOLDER/include/cuda_runtime.h"
  expect_ok "$NVCC" -c -MMD b.c -MT name -MF rule
  expect_equal "$(cat rule)" "name : b.c"
}

nvidias_headers_are_never_taken() {
  mock_nvidia_headers kit
  mock_nvidia_headers listed
  echo 'int beside_them;' >kit/other.h
  printf '#include <%s>\n' cuda_runtime.h cuda.h other.h >a.c
  cp a.c b.cu
  export CPATH="$PWD/listed"
  expect_ok "$NVCC" -E -Ikit a.c b.cu
  expect_equal "$(count "$out" beside_them)" 2
}

a_repaired_source_gives_each_warning_once_and_its_own_rule() {
  need_full_run
  echo 'struct Sum { float x; __device__ Sum() : x(0) {} };' >sum.h
  cat >a.cu <<'END'
#include "sum.h"
#define COUNT 2
[[deprecated]] void old();
void host() { old(); }
__global__ void kernel(unsigned *lane) {
  __shared__ Sum sum;
  asm("mov.u32 %0, %laneid;" : "=r"(*lane));
#pragma unroll COUNT
  for (int i = 0; i < COUNT; i++) sum.x += i;
}
END
  expect_ok "$NVCC" -c -MMD --no-ptx a.cu
  expect_equal "$(count "$err" "^a.cu:4:.*warning: 'old' is deprecated")" 1
  expect_lacks "$err" error
  expect_equal "$(cat a.d)" "$(printf '%s\n' "a.o : a.cu \\" '    sum.h')"
}

an_error_has_its_line_and_leaves_no_object() {
  need_full_run
  printf '%s\n' '__global__ void kernel() {' '  undeclared();' '}' >a.cu
  refused "a.cu:2:3: error:" -c a.cu
  expect test ! -e a.o
}

device_code_of_another_compiler_is_refused() {
  echo '__attribute__((section(".nv_fatbin"))) const char code[64] = "other";' >other.c
  echo 'int x;' >plain.c
  expect_ok "$NVCC" -lib other.c -o libother.a
  refused "libother.a has device code from another compiler" -dlink -L. -lother plain.c
}

tap_case no_output_overwrites_an_input a_failure_leaves_no_temporary_file \
  an_interrupt_stops_the_compiler_and_leaves_no_temporary_file kept_files_stay_until_they_are_cleaned \
  run_gives_the_programs_status rules_name_the_headers_of_both_halves nvidias_headers_are_never_taken \
  a_repaired_source_gives_each_warning_once_and_its_own_rule an_error_has_its_line_and_leaves_no_object \
  device_code_of_another_compiler_is_refused
tap_done
