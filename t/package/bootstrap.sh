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
  mkdir bin
  cp "$TAP_SOURCE_DIR/bootstrap" .
  ln -s "$(command -v dirname)" "$(command -v env)" bin
  for program in cc c++ make autoreconf automake libtoolize awk cmp find pkg-config prove; do mock $program; done
  mock id 'echo 0'
  mock clang
  mock_llvm llvm-config-20 20.1.8
  mkdir bin/llvm
}

# mock_llvm NAME VERSION
mock_llvm() { mock "$1" "[ \$1 = --version ] && echo $2 || echo $PWD/bin"; }

bootstrap() { run env -u CC PATH="$PWD/bin" /bin/sh ./bootstrap "$@"; }

nothing_is_installed_if_nothing_is_missing() {
  complete_machine
  mock apt-get
  bootstrap --install-deps
  expect_status 0
  expect_lacks "$(cat calls)" apt-get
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
  expect grep -q '^apt-get install .*--no-install-recommends clang-19 llvm-19-dev$' calls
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
  dnf_runs_through_sudo_for_a_user the_packages_are_named_where_they_cannot_be_installed
tap_done
