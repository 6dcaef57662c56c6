#!/bin/sh
# The public headers compile without a warning as C99, C11 and C++17, together and each alone.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

# compiles COMPILER LANGUAGE STANDARD FILE...
compiles() {
  compiler=$1 language=$2 standard=$3
  shift 3
  expect_ok "$compiler" -x "$language" -std="$standard" -pedantic -Wall -Wextra -Wconversion -Wshadow -Wundef -Werror \
    -fsyntax-only -I"$TAP_SOURCE_DIR/include" "$@"
}

write_programs() {
  printf '#include <%s>\n' tenon.h tenon/backend.h tenon.h >all.c
  cat all.c - >launch.c <<'END'
tenon_status launch(tenon_stream *stream, tenon_kernel *kernel, size_t n, const float *x, tenon_dim by_value) {
  if (!x) return tenon_launch(stream, kernel, tenon_blocks(1, 1), TENON_NO_ARGS);
  return tenon_launch(stream, kernel, tenon_cover(n, 256), TENON_ARGS(n, -1, 2.0, x, TENON_BYTES(by_value)));
}
END
}

# suit C_COMPILER CXX_COMPILER
suit() {
  need_full_run
  need "$1"
  need "$2"
  write_programs
  compiles "$1" c c99 all.c
  compiles "$1" c c11 launch.c
  compiles "$2" c++ c++17 launch.c
}

the_headers_suit_gcc() { suit gcc g++; }
the_headers_suit_clang() { suit clang clang++; }

each_header_stands_alone() {
  need_full_run
  need cc
  for header in "$TAP_SOURCE_DIR"/include/tenon/*.h; do
    name=${header##*/}
    printf '#include <tenon/%s>\nint not_empty;\n' "$name" >"$name.c"
  done
  compiles cc c c99 ./*.c
}

tap_case the_headers_suit_gcc the_headers_suit_clang each_header_stands_alone
tap_done
