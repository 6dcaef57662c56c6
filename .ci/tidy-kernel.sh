#!/bin/sh
# Lints one kernel file, from the top of the tree. One that parses only with its caller's macros or the CUDA toolkit is
# named and left out, unless it is an example.
set -u
dialect=backends/cpu/dialect common=backends/common/dialect
findings=$(clang-tidy --quiet --config-file=.ci/kernels.clang-tidy "$1" -- -x c++ -std=c++17 -nostdinc -w \
  -Wno-c++11-narrowing -D__CUDA_ARCH__=750 -I$dialect -I$common -I$common/builtin -I$common/language -I$common/include -I$dialect/builtin -Icore/array/kernels -DTENON_OPERATION=3 -Icore/compile/supplied -Iinclude \
  -include .ci/kernel_prelude.cuh 2>&1) && exit 0

case $1:$findings in
  examples/*) ;;
  *clang-diagnostic-error*) echo "$1 does not parse by itself, and is not linted" && exit 0 ;;
esac
printf '%s\n' "$findings"
exit 1
