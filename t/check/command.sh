#!/bin/sh
# tenon check, on a program of tenon-nvcc's.
. "$(dirname "$0")/../harness/tap.sh"
. "$TAP_SOURCE_DIR/t/toolkit/nvcc/common.inc"
tap_arguments "$@"

source=$TAP_SOURCE_DIR/t/check/mistakes.cu
program=$tap_scratch/mistakes

build() {
  need_full_run
  need g++
  need_symbolizer
  [ -x "$program" ] || expect_ok "$NVCC" --no-ptx "$source" -o "$program"
}

# check OPTION... -- MISTAKE...
check() {
  build
  for word in "$@"; do
    shift
    set -- "$@" "$word"
    [ "$word" != -- ] || set -- "$@" "$program"
  done
  run "$TENON" check "$@"
}

# "mistakes.cu:12" for the line with this comment.
at() { echo "mistakes.cu:$(grep -n "// $1\$" "$source" | cut -d: -f1)"; }

# expect_line PATTERN: of stderr.
expect_line() {
  tap_count_expectation
  printf '%s\n' "$err" | grep -q -e "$1" || fail "no line matches \"$1\" in: $err"
}

a_finding_names_its_line_its_calls_and_the_hosts() {
  check -- overrun
  expect_status 1
  expect_equal "$out" ""
  expect_line "$(at put):17: error: out-of-bounds write of 4 bytes at offset 256 .*\[bounds\]$"
  expect_line "| *values\[index\] = value;"
  expect_line "in kernel solver::fill, block (0, 0, 0), thread (60, 0, 0)"
  expect_line "#1 fill<4> .*$(at 'call of put'):"
  expect_line "#0 main .*$(at allocation):"
  expect_line "#0 overrun() .*$(at launch):"
  expect_line "seen 4 times"
  expect_line "^tenon check: 1 finding (bounds 1) in 1 launch$"
}

it_goes_on_and_reports_each_place_once() {
  check -- overrun race barrier overrun race
  expect_status 1
  expect_line "$(at 'tile written'):.* error: race: .* the read at .*$(at 'tile read')"
  expect_line "$(at barrier):.* error: divergent barrier"
  expect_line "seen 8 times"
  expect_line "^tenon check: 3 findings (bounds 1, races 1, barriers 1) in 5 launches$"
}

a_correct_program_keeps_its_status() {
  check --leaks -- none
  expect_status 0
  expect_equal "$err" "tenon check: 0 findings in 1 launch"
  check -- none exit-7
  expect_status 7
  run "$TENON" check -- sh -c 'echo "$1"' - --help
  expect_equal "$out" --help
  expect_contains "$err" "no kernel ran"
}

findings_outlive_a_crash_and_a_fault_is_one() {
  check -- overrun abort
  expect_status 1
  expect_line "was ended by a signal"
  expect_line "1 finding (bounds 1)"
  check -- abort
  expect_status 134
  check -- trap
  expect_status 1
  expect_line "1 finding (faults 1)"
}

a_signal_goes_to_the_program_and_a_report_follows() {
  build
  run "$TENON" check -- sh -c '"$0" overrun; kill $PPID; exec sleep 60' "$program"
  expect_status 1
  expect_line "1 finding (bounds 1)"
}

children_share_one_report() {
  build
  run "$TENON" check -- sh -c '"$0" overrun & "$0" overrun race; wait' "$program"
  expect_status 1
  expect_line "seen 8 times"
  expect_line "2 findings (bounds 1, races 1) in 3 launches"
}

ranks_share_one_report() {
  need mpirun
  build
  export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_rmaps_base_oversubscribe=1
  export OMPI_MCA_oob_tcp_if_include=lo
  run timeout -k 5 120 "$TENON" check -- mpirun -n 2 "$program" overrun
  expect_status 1
  expect_line "1 finding (bounds 1) in 2 launches"
}

the_hosts_mistakes_have_their_lines() {
  check -- touch-device read-early write-early
  expect_status 1
  expect_line "$(at 'device written'):.* error: the host writes at offset 12 of device allocation"
  expect_line "$(at 'device read'):.* error: the host reads at offset 12 of device allocation"
  expect_line "$(at 'pinned read'):.* error: .* before it has waited for the copy into it"
  expect_line "#0 read_early() .*$(at 'copy in'):"
  expect_line "$(at 'pinned written'):.* error: .* before it has waited for the copy that reads it"
  expect_line "4 findings (host_access 4)"
}

a_copy_carries_what_is_unwritten() {
  check -- copy-unwritten
  expect_line "$(at sum):.* error: .*\[uninitialised\]"
}

a_barrier_awaits_the_copies_that_arrive_on_it() {
  check -- bound-copy
  expect_status 0
  check -- unbound-copy
  expect_line "$(at 'copy read'):.* error: race: .* has been waited for"
}

a_host_without_lines_has_functions_and_offsets() {
  need objcopy
  build
  expect_ok objcopy --strip-debug "$program" stripped
  run "$TENON" check -- ./stripped overrun
  expect_line "$(at put):"
  expect_line "#0 main+0x[0-9a-f]* (stripped)"
}

it_can_be_limited_to_kernels_launches_and_kinds() {
  check --kernel reverse,nothing -- overrun race
  expect_line "1 finding (races 1) in 1 of 2 launches"
  check --kernel 'fi*' -- overrun race
  expect_line "1 finding (bounds 1) in 1 of 2 launches"
  check --kernel nothing -- race
  expect_line "no kernel has a name that --kernel gives"
  check --launches 2 -- late-overrun
  expect_status 0
  expect_line "0 findings in 2 of 3 launches"
  check --launches=3 -- late-overrun
  expect_line "$(at 'write at'):"
  check --only bounds -- overrun race barrier
  expect_line "thread (60, 0, 0)"
  expect_line "1 finding (bounds 1) in 3 launches"
}

leaks_are_listed_on_request() {
  check -- leak
  expect_status 0
  check --leaks -- leak
  expect_status 1
  expect_line "$(at leak):.* error: leak: .* (256 bytes) is never freed"
  expect_line "seen 2 times"
  expect_line "1 finding (leaks 1)"
  check --leaks -- reset
  expect_line "3 findings (leaks 3)"
}

suppressions_match_functions_kernels_and_lines() {
  for line in bounds:put 'bounds : solver::fill' '*:fill # for now' 'bounds:check/mist*.cu' "bounds:$(at put)"; do
    printf '\357\273\277# Known bugs\r\n\r\n%s\r\nraces:put' "$line" >known
    check --suppressions known -- overrun race
    expect_line "1 finding (races 1) and 1 suppressed"
  done
  echo "races:$(at 'tile read')" | iconv -t UTF-16 >others
  check --suppressions known --suppressions others -- overrun race
  expect_status 0
}

sarif_has_each_finding_with_its_place() {
  need python3
  mkdir -p 'my code/.git' 'my code/build' 'my code/src dir'
  cp "$source" 'my code/src dir/'
  cd 'my code/build'
  build
  expect_ok "$NVCC" --no-ptx '../src dir/mistakes.cu' -o mistakes
  run "$TENON" check --sarif out.sarif -- ./mistakes overrun race
  expect_status 1
  expect_ok python3 -c '
import json
log = json.load(open("out.sarif"))
for result in log["runs"][0]["results"]:
    place = result["locations"][0]["physicalLocation"]
    print(log["version"], result["ruleId"], "%s:%d" % (place["artifactLocation"]["uri"], place["region"]["startLine"]))'
  expect_equal "$out" "2.1.0 bounds src%20dir/$(at put)
2.1.0 races src%20dir/$(at 'tile written')"
  expect_ok "$TENON" check --sarif out.sarif -- ./mistakes none
  expect_ok python3 -c 'import json; assert json.load(open("out.sarif"))["runs"][0]["results"] == []'
}

kernels_that_cannot_be_compiled_do_not_pass() {
  build
  run env TENON_CACHE_DIR="$PWD/cache" TENON_CPU_COMPILER=/bin/false TENON_CPU_HELPER_DIR="$PWD" "$TENON" check -- "$program" none
  expect_status 1
  expect_line "could not be compiled, so they are not checked"
}

# refused PART ARGUMENT...: before the program runs.
refused() {
  part=$1
  shift
  run "$TENON" check "$@" -- touch ran
  expect_status 2
  expect_contains "$err" "$part"
  expect test ! -e ran
}

bad_options_are_refused_before_the_run() {
  printf 'bounds:a\nrace:b\n' >kinds
  printf 'bounds\n' >patterns
  echo 'bounds:a' >fine
  echo 'int main;' >a.c
  refused 'kinds:2: "race" is no kind of finding; they are bounds, ' --suppressions kinds
  refused 'patterns:1: write KIND:PATTERN' --suppressions patterns
  refused 'cannot read missing' --suppressions missing
  refused 'is not text' --suppressions /bin/true
  refused 'would write over the input fine' --suppressions fine --sarif fine
  refused 'would write over a.c' --sarif a.c
  refused 'cannot write no/out.sarif' --sarif no/out.sarif
  refused '--sarif needs a value' --sarif
  refused 'a count from 1 up' --launches -1
  refused 'no kind of finding' --only speed
  refused 'no option --fast' --fast
  refused 'does not see --spec' --spec cuda
  run "$TENON" check
  expect_status 2
  run "$TENON" check -- ./missing
  expect_status 127
}

tap_case a_finding_names_its_line_its_calls_and_the_hosts it_goes_on_and_reports_each_place_once
tap_case a_correct_program_keeps_its_status findings_outlive_a_crash_and_a_fault_is_one
tap_case a_signal_goes_to_the_program_and_a_report_follows children_share_one_report ranks_share_one_report
tap_case the_hosts_mistakes_have_their_lines a_copy_carries_what_is_unwritten a_barrier_awaits_the_copies_that_arrive_on_it
tap_case a_host_without_lines_has_functions_and_offsets it_can_be_limited_to_kernels_launches_and_kinds
tap_case leaks_are_listed_on_request suppressions_match_functions_kernels_and_lines sarif_has_each_finding_with_its_place
tap_case kernels_that_cannot_be_compiled_do_not_pass bad_options_are_refused_before_the_run
tap_done
