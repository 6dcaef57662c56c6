#!/bin/sh
# The script that draws the README's chart from the benchmarks' output.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

chart=$TAP_SOURCE_DIR/bench/chart.py

# Each row that the script wants, at 4 times the peer's speed; but the launch takes twice the peer's time.
write_output() {
  echo "Kernels, on cuda:0 (A <new> GPU)"
  sed -n 's/^    ("\([^"]*\)".*/\1 (peer)  1 us  4 us  speed 4.000  1  2  goal/p' "$chart" | sed '/^Launch/s/speed 4/time 2/'
}

draw() { run sh -c 'python3 "$0" <output' "$chart"; }

times_and_speeds_share_one_scale() {
  need python3
  write_output >output
  draw
  expect_status 0
  expect_contains "$out" ">4.0<"
  expect_contains "$out" ">0.50<"
  expect_contains "$out" "A &lt;new&gt; GPU"
  expect_ok python3 -c 'import sys, xml.dom.minidom; xml.dom.minidom.parseString(sys.argv[1])' "$out"
}

a_missing_row_is_named() {
  need python3
  write_output | grep -v '^Triad' >output
  draw
  expect_status 1
  expect_contains "$err" 'no row "Triad / nvcc"'
}

tap_case times_and_speeds_share_one_scale a_missing_row_is_named
tap_done
