#!/bin/sh
# The manual's programs and builds, and the examples, work as a user meets them: against an installed and moved tree.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

docs=$TAP_SOURCE_DIR/docs
unset MAKEFLAGS MFLAGS MAKELEVEL

# The cases share one tree.
need_tree() {
  need_full_run
  need pkg-config
  moved=$tap_scratch/moved
  if [ ! -d "$moved" ]; then
    expect_ok "$MAKE" -s -C "$TAP_BUILD_DIR" install DESTDIR="$tap_scratch/stage"
    mv "$tap_scratch/stage" "$moved"
  fi
  PKG_CONFIG_PATH=$(dirname "$(find "$moved" -name tenon.pc)")
  PREFIX=$(cd "$(PKG_CONFIG_PATH=$PKG_CONFIG_PATH pkg-config --variable=prefix tenon)" && pwd)
  export PKG_CONFIG_PATH PREFIX PATH="$PREFIX/bin:$PATH"
  unset TENON_CONFIG
}

need_gfortran() {
  need gfortran
  pkg-config --exists tenon-fortran || skip "Tenon was built without Fortran"
  [ "$(pkg-config --variable=compiler tenon-fortran)" = gfortran ] || skip "the module is not gfortran's"
}

# follow PAGE MARK
follow() {
  awk -v run="$2" -f "$TAP_SOURCE_DIR/t/bindings/page.awk" "$docs/$1"
  expect_ok sh -e commands.sh
}

page_prints_what_it_says() {
  follow "$1" run
  expect_equal "$out" "$(cat wanted.txt)"
}

the_tutorial_works() {
  need_tree
  page_prints_what_it_says tutorial.md
}

# What follows "on" names the device, and a line that ends in dots is cut short.
the_readmes_examples_print_what_it_shows() {
  need_tree
  need_clang
  need g++
  mkdir examples
  cp -r "$TAP_SOURCE_DIR/examples/integral" "$TAP_SOURCE_DIR/examples/saxpy" examples
  rm -f examples/integral/integral
  sed -n '/^```console/,/^```$/{/^```/!p}' "$TAP_SOURCE_DIR/README.md" >transcript
  sed -n 's/^\$ //p' transcript >commands.sh
  expect_ok env TENON_BACKEND=cpu sh commands.sh
  sed '/^\$ /d; s/, on .*//; s/ \.\.\.$//' transcript >wanted
  expect_equal "$(wc -l <wanted)" 3
  while read -r line; do expect_contains "$out $err" "$line"; done <wanted
}

the_cxx_page_works() {
  need_tree
  need c++
  page_prints_what_it_says cxx.md
}

the_fortran_page_works() {
  need_tree
  need_gfortran
  page_prints_what_it_says fortran.md
}

# compiles_with COMPILER STANDARD: the binding is clean under strict warnings, and refuses a container.
compiles_with() {
  set -- "$1" -std="$2" -pedantic -Wall -Wextra -Wconversion -Wshadow -Wold-style-cast -Werror -fsyntax-only \
    -I"$(pkg-config --variable=includedir tenon)"
  expect_ok "$@" main.cpp
  sed 's/2, x, y)/2, std::vector<float>(3), y)/' main.cpp >container.cpp
  run "$@" container.cpp
  expect_contains "$err" "a kernel takes no container"
}

the_cxx_binding_suits_clang_and_cxx20() {
  need_tree
  need clang++
  awk -v run=run -f "$TAP_SOURCE_DIR/t/bindings/page.awk" "$docs/cxx.md"
  compiles_with clang++ c++20
}

# builds_with SYSTEM FOLDER: an edited header reaches both programs, which then run with no source in sight.
builds_with() {
  follow build-systems.md "run=$1"
  find . -exec touch -d '1 minute ago' {} + # so that the edit is later, however coarse the clock
  echo '#define ANSWER 22' >include/answer.h
  expect_ok sh -ec "$(tail -n 1 commands.sh)"
  mkdir ../"$1"
  mv "$2/greet" "$2/fgreet" ../"$1"
  rm -r ./*.cu include
  cd ../"$1"
  expect_equal "$(./greet) $(./fgreet)" "44 44"
}

make_embeds_and_links() {
  need_tree
  need_gfortran
  builds_with make .
}

cmake_embeds_and_links() {
  need_tree
  need_gfortran
  need cmake
  builds_with cmake build
}

autoconf_embeds_and_links() {
  need_tree
  need_gfortran
  autoreconf --version >/dev/null 2>&1 && automake --version >/dev/null 2>&1 || skip "the Autotools are not installed"
  builds_with autoconf .
}

autoconf_says_why_tenon_will_not_do() {
  need_tree
  autoconf --version >/dev/null 2>&1 || skip "Autoconf is not installed"
  cat "$PREFIX/share/aclocal/tenon.m4" >aclocal.m4
  printf '%s\n' 'AC_INIT([x], [1])' 'TENON_CHECK([99], [], [echo "went on"])' 'TENON_CHECK' >configure.ac
  expect_ok autoconf
  expect_ok ./configure
  expect_contains "$out" "is older than 99)
went on"
  run ./configure --with-tenon="$PWD"
  expect_status 1
  expect_contains "$err" "tenon.pc was not found"
}

# project LINE...
project() { printf '%s\n' 'cmake_minimum_required(VERSION 3.20)' "$@" >CMakeLists.txt; }

cmake_says_why_tenon_will_not_do() {
  need_tree
  need cmake
  project 'project(x NONE)' 'find_package(Tenon 0.1...<1 REQUIRED)' 'find_package(Tenon REQUIRED COMPONENTS pascal)'
  run cmake -B one -DCMAKE_PREFIX_PATH="$PREFIX"
  expect_status 1
  expect_contains "$err" '"pascal"'
  project 'project(x NONE)' 'find_package(Tenon 0.99 REQUIRED)'
  run cmake -B two -DCMAKE_PREFIX_PATH="$PREFIX"
  expect_status 1
  expect_contains "$err" compatible
}

cmake_builds_the_cxx_example_and_one_line_programs() {
  need_tree
  need cmake
  need c++
  cp "$TAP_SOURCE_DIR"/examples/nbody/nbody.c* "$TAP_SOURCE_DIR"/examples/nbody/body.h .
  printf '%s\n' '#include <tenon.hpp>' '#include "nbody_cu.h"' '#ifdef STATIC' \
    'static tenon::buffer<float> kept(tenon::device(), 1000);' 'int main() { return !nbody_cu.text; }' '#else' \
    'int main() { tenon::buffer<float> x(tenon::device(), 1000); }' '#endif' >line.cpp
  project 'project(x CXX)' 'set(CMAKE_CXX_STANDARD 11)' 'find_package(Tenon REQUIRED)' 'link_libraries(Tenon::cxx)' \
    'add_executable(nbody nbody.cpp)' 'add_executable(line line.cpp)' 'add_executable(static line.cpp)' \
    'target_compile_definitions(static PRIVATE STATIC)' 'tenon_embed(line nbody.cu)' 'tenon_embed(static nbody.cu)'
  expect_ok cmake -B build -DCMAKE_PREFIX_PATH="$PREFIX"
  expect_ok cmake --build build
  expect_ok build/nbody
  for program in line static; do
    expect_ok build/$program
    expect_equal "$out$err" ""
  done
}

cmake_links_the_mpi_layer() {
  need_tree
  need cmake
  pkg-config --exists tenon-mpi || skip "Tenon was built without MPI"
  printf '%s\n' '#include <tenon/mpi.h>' \
    'int main(void) { int up; tenon_mpi_close(NULL); return MPI_Initialized(&up); }' >m.c
  project 'project(x C)' 'find_package(Tenon REQUIRED COMPONENTS mpi)' 'add_executable(m m.c)' \
    'target_link_libraries(m Tenon::mpi)'
  expect_ok cmake -B build -DCMAKE_PREFIX_PATH="$PREFIX"
  expect_ok cmake --build build
  expect_ok build/m
}

the_fortran_example_builds_as_its_comment_says() {
  need_tree
  need_gfortran
  cp "$TAP_SOURCE_DIR"/examples/poisson/poisson.cu "$TAP_SOURCE_DIR"/examples/poisson/poisson.f90 .
  expect_ok sh -ec "$(sed -n 's/^!   //p' poisson.f90)"
  expect_contains "$out" "extrapolated: 0.07367135"
}

tap_case the_cxx_binding_suits_clang_and_cxx20
tap_case the_tutorial_works the_cxx_page_works the_fortran_page_works make_embeds_and_links cmake_embeds_and_links \
  autoconf_embeds_and_links autoconf_says_why_tenon_will_not_do cmake_says_why_tenon_will_not_do \
  cmake_builds_the_cxx_example_and_one_line_programs cmake_links_the_mpi_layer \
  the_fortran_example_builds_as_its_comment_says the_readmes_examples_print_what_it_shows
tap_done
