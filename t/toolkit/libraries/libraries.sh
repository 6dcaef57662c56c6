#!/bin/sh
# The math libraries: their suite on each backend and under NVIDIA's toolkit, and how programs build with them.
. "$(dirname "$0")/../../harness/tap.sh"
tap_arguments "$@"

here=$TAP_SOURCE_DIR/t/toolkit/libraries
toolkit=$TAP_BUILD_DIR/toolkit/cuda
nvcc=$toolkit/bin/nvcc
suite=$tap_scratch/suite
all='-lcublas -lcublasLt -lcufft -lcurand -lcusolver -lcusparse'

has() { [ -e "$toolkit/lib64/lib$1.so" ]; }

# need_libraries NAME...
need_libraries() {
  for name; do has "$name" || skip "this Tenon was built without $name"; done
  need_shared
  need_full_run
  [ "${TENON_BACKEND-}" != hip ] || skip "a program that tenon-nvcc has built cannot run on HIP"
  # A sanitizer's run time has to be the program's, which tenon-nvcc does not link.
  ! nm -D "$TAP_BUILD_DIR/.libs/libtenon.so" | grep -q ' __[at]san_' || skip "this build has a sanitizer"
}

# Sets $nvidia to NVIDIA's toolkit.
need_nvidia() {
  nvidia=$(sed -n 's,^NVCC = \(.*\)/bin/nvcc$,\1,p' "$TAP_BUILD_DIR/Makefile")
  if [ -z "$nvidia" ] || ! "$nvidia/bin/nvcc" --version | grep -q 'release 13'; then skip "there is no nvcc of CUDA 13"; fi
  for header in cublas_v2.h cufft.h curand.h cusolverDn.h cusparse.h; do
    [ -e "$nvidia/include/$header" ] || skip "NVIDIA's toolkit has no $header"
  done
}

need_long_run() { [ "${TAP_LONG-}" = 1 ] || skip "make check-long runs this"; }

# build_with_cc NAME FLAG...
build_with_cc() {
  name=$1
  shift
  expect_ok "$CC" -I"$toolkit/include" "$here/$name.c" -L"$toolkit/lib64" "$@" -lcudart -o "$name"
}

has_sparse_solver() { [ -e "$toolkit/include/tenon/functions/solver/sparse/rf.h" ]; }

suite_passes() {
  set -- -lcurand -lcusparse
  if has cublas; then set -- "$@" -lcublas -lcublasLt -lcusolver; else set -- "$@" -DWITHOUT_LAPACK; fi
  if has cufft; then set -- "$@" -lcufft; else set -- "$@" -DWITHOUT_FFTW; fi
  has_sparse_solver || set -- "$@" -DWITHOUT_CXSPARSE
  [ -x "$suite" ] || expect_ok "$nvcc" -std=c++17 "$here/conformance.cu" "$@" -o "$suite"
  run "$suite"
  expect_equal "$(printf '%s\n' "$out$err" | grep -v '^ok \|^1\.\.')" ""
  expect_status 0
}

the_suite_passes() {
  need_libraries curand
  export TENON_CPU_THREADS=3
  suite_passes
}

the_suite_gets_no_finding() {
  need_libraries curand
  export TENON_BACKEND=cpu TENON_CPU_CHECK=on
  suite_passes
}

the_suite_passes_under_nvidias_toolkit() {
  need_full_run
  need_nvidia
  ! tap_is_absent cuda || need_long_run
  # shellcheck disable=SC2086
  expect_ok "$nvidia/bin/nvcc" -std=c++17 "$here/conformance.cu" $all -Xlinker -rpath="$nvidia/lib64" -o suite
  ! tap_is_absent cuda || skip "it builds, but there is no NVIDIA GPU"
  expect_ok ./suite
}

random_numbers_are_nvidias() {
  need_libraries curand
  expect_ok "$nvcc" "$here/sequences.cu" -lcurand -o sequences
  expect_ok ./sequences
  expect_equal "$out" "$(cat "$here/sequences.txt")"
}

the_recorded_random_numbers_are_nvidias() {
  need_long_run
  need_nvidia
  expect_ok "$nvidia/bin/nvcc" "$here/sequences.cu" -lcurand -Xlinker -rpath="$nvidia/lib64" -o sequences
  expect_ok ./sequences
  expect_equal "$out" "$(cat "$here/sequences.txt")"
}

# The product of (1 3; 2 4) and its transpose is (5 11; 11 25), which (1 3; 0 1) then multiplies.
a_c_compiler_links_the_first_interface() {
  need_libraries cublas
  build_with_cc legacy -lcublas -lnvidia-ml
  expect_ok ./legacy
  expect_equal "$out" "38 11 86 25, 30, 3, CUBLAS_STATUS_INVALID_VALUE"
}

a_fortran_compiler_links_them_beside_tenon() {
  need_libraries cublas
  libraries=$TAP_BUILD_DIR/.libs
  [ -e "$libraries/libtenon-fortran.so" ] || skip "Tenon was built without Fortran"
  expect_ok "${FC:-gfortran}" -I"$TAP_BUILD_DIR/generated/fortran" "$here/beside.f90" -L"$toolkit/lib64" -lcublas -lcudart \
    -L"$libraries" -Wl,-rpath,"$libraries" -ltenon-fortran -ltenon -o beside
  expect_ok ./beside
  expect_equal "$out" 250
}

the_checker_finds_mistakes() {
  need_symbolizer
  need_libraries cublas cufft
  # shellcheck disable=SC2086
  expect_ok "$nvcc" -g "$here/mistakes.c" $all -o mistakes
  export TENON_BACKEND=cpu TENON_CPU_CHECK=on
  expect_ok ./mistakes none
  while IFS='|' read -r mistake call finding; do
    run ./mistakes "$mistake"
    expect test "$status" != 0
    expect_contains "$err" "$call"
    expect_contains "$err" "$finding"
  done <<'END'
short|cublasSaxpy, in y|out-of-bounds write of 36 bytes
ld|cublasSger, in A|out-of-bounds write of 32 bytes at offset 252
host|cublasSaxpy, in x|ordinary host memory
mode|cublasSscal, in alpha|ordinary host memory
freed|cublasSscal, in x|use after free
race|cublasSsyr, in A|race between streams
unpadded|cufftExecR2C, in the output|out-of-bounds write of 40 bytes
info|cusolverDnSpotrf, in info|ordinary host memory
random|curandGenerateUniformDouble, in the output|out-of-bounds write of 64 bytes
index|cusparseSpMV|index that is out of range
END
  unset TENON_CPU_CHECK
  expect_ok "$TAP_BUILD_DIR/tools/tenon" check -- ./mistakes none
  for mistake in 'short:N + 1, &one' unawaited:cublasScopy; do
    run "$TAP_BUILD_DIR/tools/tenon" check -- ./mistakes "${mistake%%:*}"
    expect test "$status" != 0
    expect_contains "$err" "mistakes.c:$(grep -nF "${mistake#*:}" "$here/mistakes.c" | cut -d: -f1)"
  done
  expect_contains "$err" "before it has waited for the call of cublasScopy"
}

calls_are_checked_and_forwarded_on_the_right_stream_and_context() {
  need_libraries cublas cufft
  driver=$TAP_BUILD_DIR/t/cuda/fake/.libs
  [ -e "$driver/libcuda.so.1" ] || skip "this build has no fake driver"
  mkdir lib64
  expect_ok "$CC" -shared -fPIC -Wl,-Bsymbolic "$here/fake.c" "$driver/libcuda.so.1" -o fake.so
  for name in cublas.so.13 cufft.so.12 cusolver.so.12 cusparse.so.12; do ln -s ../fake.so lib64/lib$name; done
  has_sparse_solver || set -- -DWITHOUT_CXSPARSE
  build_with_cc forwarding "$@" -lcublas -lcufft -lcusolver -lcusparse "$driver/libcuda.so.1"
  expect_ok env TENON_BACKEND=cuda CUDA_HOME="$PWD" LD_LIBRARY_PATH="$driver" ./forwarding
  expect_equal "$out" "done"
  expect_contains "$err" "NVIDIA's cuBLAS has no cublasSaxpy_v2"
}

write_includes() {
  printf '#include <%s>\n' cublas_v2.h cublasLt.h cublasXt.h cufftXt.h curand.h cusolverDn.h cusparse.h
  ! has_sparse_solver || printf '#include <%s>\n' cusolverRf.h cusolverSp.h cusolverSp_LOWLEVEL_PREVIEW.h
}

the_headers_suit_c_and_cxx() {
  need_libraries cublas cufft
  { printf '#define %s 1\n' A N alpha handle m n x && write_includes; } >all.c
  expect_ok "$CC" -std=c99 -pedantic -Wall -Wextra -Werror -fsyntax-only -I"$toolkit/include" all.c
  echo '#include <curand_kernel.h>' >>all.c
  expect_ok "$CXX" -x c++ -std=c++11 -pedantic -Wall -Wextra -Werror -fsyntax-only -I"$toolkit/include" all.c
}

# Forwarding passes arguments on as they are. C refuses a second declaration that differs from the first.
functions_and_constants_are_nvidias() {
  need_libraries cublas cufft
  need_nvidia
  write_includes >ours.c
  "$CC" -E -P -I"$toolkit/include" ours.c | grep -oE '\bCU(BLAS|FFT|RAND|SOLVER|SPARSE)\w*' | sort -u |
    grep -Ev '^CUFFT_(INCOMPLETE_PARAMETER_LIST|PARSE_ERROR|LICENSE_ERROR)$' >names
  expect test "$(wc -l <names)" -gt 300
  { echo 'int main(void) {' && sed 's/.*/printf("& %d\\n", (int)&);/' names && echo '}'; } >>ours.c
  functions=$toolkit/include/tenon/functions
  expect_ok "$CC" -I"$toolkit/include" ours.c -o ours
  grep -hv '^#\|struct __' "$functions"/*/functions.h "$functions"/blas/[lx]t.h >>ours.c
  ! has_sparse_solver || cat "$functions"/solver/sparse/*.h | grep -v '^#' >>ours.c
  expect_ok "$CC" -w -I"$nvidia/include" ours.c -o theirs
  expect_equal "$(./ours)" "$(./theirs)"
  expect_ok "$CC" -w -fsyntax-only -I"$nvidia/include" -include cublas.h -x c "$functions/blas/legacy.h"
}

what_is_not_provided_fails_to_build_by_name() {
  need_libraries cublas cufft
  for name in cublasXtDsyrk cufftXtSetCallback curandGenerateBinomial cusolverSpDcsreigsHost cusparseCreateBsr; do
    { write_includes && echo "int main(void) { return $name(0); }"; } >absent.c
    run "$nvcc" absent.c -lcublas -lcufft -lcurand -lcusolver -lcusparse
    expect_status 1
    expect_contains "$err" "$name"
  done
}

tap_case_on_backends the_suite_passes random_numbers_are_nvidias a_c_compiler_links_the_first_interface \
  a_fortran_compiler_links_them_beside_tenon
tap_case the_suite_gets_no_finding the_suite_passes_under_nvidias_toolkit the_recorded_random_numbers_are_nvidias \
  the_checker_finds_mistakes calls_are_checked_and_forwarded_on_the_right_stream_and_context the_headers_suit_c_and_cxx \
  functions_and_constants_are_nvidias what_is_not_provided_fails_to_build_by_name
tap_done
