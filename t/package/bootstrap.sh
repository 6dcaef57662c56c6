#!/bin/sh
# ./bootstrap --install-deps, on a machine made of mock programs that only record their calls.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

# mock NAME [LAST_LINE]
mock() {
  printf '#!/bin/sh\necho "%s $*" >>"%s/calls"\n%s\n' "$1" "$PWD" "${2-}" >"bin/$1"
  chmod +x "bin/$1"
}

# A machine that has everything but a package manager, on which we are root.
complete_machine() {
  mkdir bin build-aux
  cp "$TAP_SOURCE_DIR/bootstrap" .
  cp "$TAP_SOURCE_DIR/build-aux/find-cccl.sh" build-aux
  mock_cccl cuda/include/cccl 3000001
  ln -s "$(command -v dirname)" "$(command -v env)" bin
  for program in cc c++ make autoreconf automake libtoolize awk cmp find pkg-config prove; do mock $program; done
  mock id 'echo 0'
  mock clang
  mock_llvm llvm-config-20 20.1.8
  mkdir bin/llvm
}

# mock_llvm NAME VERSION
mock_llvm() { mock "$1" "[ \$1 = --version ] && echo $2 || echo $PWD/bin"; }

# mock_cccl FOLDER VERSION
mock_cccl() {
  mkdir -p "$1/cub" "$1/cuda/std/__cccl"
  : >"$1/cub/version.cuh"
  echo "#define CCCL_VERSION $2" >"$1/cuda/std/__cccl/version.h"
}

on_machine() {
  run env -u CC -u CUDA_PATH -u PYTHON PATH="$PWD/bin" CUDA_HOME="$PWD/cuda" XDG_DATA_HOME="$PWD/data" /bin/sh "$@"
}

bootstrap() { on_machine ./bootstrap "$@"; }

nothing_is_installed_if_nothing_is_missing() {
  complete_machine
  mock apt-get
  mock python3
  bootstrap --install-deps
  expect_status 0
  expect_lacks "$(cat calls)" apt-get
  expect_lacks "$(cat calls)" pip
  expect grep -q '^autoreconf --install' calls
}

apt_installs_only_what_is_missing() {
  complete_machine
  mock apt-get
  mock cc 'read -r line && [ "$line" != "#include <ltdl.h>" ]'
  rm bin/c++
  bootstrap --install-deps
  expect_status 0
  expect grep -q '^apt-get install .*--no-install-recommends g++ libltdl-dev$' calls
}

an_old_llvm_does_not_serve() {
  complete_machine
  mock apt-get
  rm bin/llvm-config-20
  mock_llvm llvm-config 14.0.6
  bootstrap --install-deps
  expect_status 0
  expect grep -q '^apt-get install .*--no-install-recommends clang-19 llvm-19-dev libomp-19-dev$' calls
}

dnf_runs_through_sudo_for_a_user() {
  complete_machine
  mock dnf
  mock sudo
  mock id 'echo 1000'
  rm bin/c++
  bootstrap --install-deps
  expect_status 0
  expect grep -q '^sudo dnf install .*-y gcc-c++$' calls
}

pip_installs_cccl_once_if_the_toolkits_is_old() {
  complete_machine
  mock python3
  mock_cccl cuda/include/cccl 2008002
  on_machine build-aux/find-cccl.sh
  expect_status 1
  expect_equal "$out" "the CCCL in $PWD/cuda/include/cccl is older than version 3"
  bootstrap --install-deps
  expect_status 0
  expect grep -q "^python3 -m pip .*install .*--target $PWD/data/nvidia-cuda-cccl nvidia-cuda-cccl==" calls

  mock_cccl data/nvidia-cuda-cccl/nvidia/cu13/include/cccl 3000001
  rm calls
  bootstrap --install-deps
  expect_lacks "$(cat calls)" pip
  on_machine build-aux/find-cccl.sh
  expect_equal "$out" "$PWD/data/nvidia-cuda-cccl/nvidia/cu13/include/cccl"
}

a_later_cccl_serves_until_3_0_is_installed() {
  complete_machine
  mock python3
  mock_cccl cuda/include/cccl 3002000
  on_machine build-aux/find-cccl.sh
  expect_equal "$out" "$PWD/cuda/include/cccl"
  bootstrap --install-deps
  expect grep -q '^python3 -m pip .*install .*nvidia-cuda-cccl==13.0' calls
  mock_cccl data/nvidia-cuda-cccl 3000001
  on_machine build-aux/find-cccl.sh
  expect_equal "$out" "$PWD/data/nvidia-cuda-cccl"
}

a_pip_that_fails_leaves_only_cccl_out() {
  complete_machine
  mock apt-get
  mock python3 'exit 1'
  rm -r cuda
  bootstrap --install-deps
  expect_status 0
  expect grep -q '^apt-get install .*--no-install-recommends python3-pip$' calls
  expect_contains "$err" "pip install --target $PWD/data/nvidia-cuda-cccl"
  expect grep -q '^autoreconf --install' calls
}

expect_packages_named() {
  bootstrap "$@"
  expect_status 1
  expect_contains "$err" "apt-get install g++ automake"
  expect_contains "$err" "dnf install gcc-c++ automake"
}

the_packages_are_named_where_they_cannot_be_installed() {
  complete_machine
  rm bin/c++ bin/automake
  expect_packages_named --install-deps
  mock apt-get 'exit 100'
  expect_packages_named --install-deps
  mock apt-get
  expect_packages_named
  mock id 'echo 1000'
  expect_packages_named --install-deps
}

tap_case nothing_is_installed_if_nothing_is_missing apt_installs_only_what_is_missing an_old_llvm_does_not_serve \
  dnf_runs_through_sudo_for_a_user pip_installs_cccl_once_if_the_toolkits_is_old a_pip_that_fails_leaves_only_cccl_out \
  a_later_cccl_serves_until_3_0_is_installed the_packages_are_named_where_they_cannot_be_installed
tap_done
