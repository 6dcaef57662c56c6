#!/bin/sh
# Tenon in processes that only a script can set up.
# shellcheck source=t/harness/tap.sh
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

# build NAME FLAG: against the library as it was built, so not where that has a sanitizer of its own.
build() {
  need_shared
  ! ldd "$TAP_BUILD_DIR/.libs/libtenon.so" | grep -q 'san\.so' || skip "this build has a sanitizer"
  ${CC:-cc} -D_GNU_SOURCE "$2" -I"$TAP_SOURCE_DIR/include" "$TAP_SOURCE_DIR/t/process/$1.c" -o "$1" \
    -L"$TAP_BUILD_DIR/.libs" -Wl,-rpath,"$TAP_BUILD_DIR/.libs" -ltenon || skip "the compiler lacks $2"
}

openmp_does_not_confine_the_workers() {
  build bound -fopenmp
  expect_ok ./bound
  unbound=$out
  [ "${unbound%% *}" -gt 1 ] || skip "there is only one core"
  for binding in OMP_PROC_BIND=true OMP_PLACES=cores OMP_PLACES=threads; do
    expect_ok env "$binding" ./bound
    expect_equal "$out" "$unbound"
  done
  need taskset
  expect_ok taskset -c "$(sed -n 's/^Cpus_allowed_list:.\([0-9]*\).*/\1/p' /proc/self/status)" env OMP_PROC_BIND=true ./bound
  expect_equal "$out" "1 1 1"
}

thread_sanitizer_reports_only_real_races() {
  build sanitized -fsanitize=thread
  setarch -R true || skip "addresses cannot be fixed, as an older ThreadSanitizer needs"
  expect_ok setarch -R ./sanitized
  expect_lacks "$err" ThreadSanitizer
  run setarch -R ./sanitized racing
  expect_contains "$err" count_call
}

write_slow_kernel() {
  cat >slow.cu <<'END'
template <int seed> constexpr unsigned churn() {
  unsigned value = seed;
  for (int i = 0; i < 20000; i++) value = value * 5 + 3;
  return value;
}
template <int... seeds> struct list {};
template <int count, int... seeds> struct make : make<count - 1, count, seeds...> {};
template <int... seeds> struct make<0, seeds...> { using type = list<seeds...>; };
template <int base, int... seeds> __device__ unsigned row(list<seeds...>) {
  constexpr unsigned values[] = {churn<base * 1000 + seeds>()...};
  return values[0];
}
template <int... bases> __device__ unsigned all(list<bases...> each) { return (row<bases>(each) + ...); }
__global__ void slow(unsigned *out) { *out = all(make<100>::type()); }
END
}

# The processes whose TMPDIR, folder or arguments name the temporary folder.
compilers() {
  for process in /proc/[0-9]*; do
    { readlink "$process/cwd" && tr '\0' ' ' <"$process/cmdline"; } 2>/dev/null | grep -q "$PWD/tmp/" && echo "$process"
  done
}

# within SECONDS COMMAND...
within() {
  tries=$(($1 * 10))
  shift
  until "$@"; do
    [ $((tries -= 1)) -gt 0 ] || return 1
    sleep 0.1
  done
}

is_compiling() { [ "$(compilers | wc -l)" -ge 2 ]; }
is_clean() { [ -z "$(compilers)$(ls tmp)" ]; }

a_killed_program_leaves_no_compiler_and_no_folder() {
  write_slow_kernel
  mkdir tmp
  for signal in TERM KILL; do
    TMPDIR=$PWD/tmp "$TENON" compile slow.cu &
    expect within 30 is_compiling
    kill -s $signal $!
    wait $! || true
    expect within 10 is_clean
  done
}

a_full_disk_is_called_one() {
  unshare -rm true 2>/dev/null || skip "no file system can be mounted here"
  echo '__global__ void set(int *x) { *x = 1; }' >set.cu
  mkdir tmp
  failure_count=0
  for kib in $(seq 16 24 1000); do
    # shellcheck disable=SC2016
    run unshare -rm sh -c 'mount -t tmpfs -o size="$1"k none tmp && TENON_CACHE_DIR=$PWD/cache TMPDIR=$PWD/tmp "$2" compile set.cu' sh "$kib" "$TENON"
    [ "$status" != 0 ] || break
    expect_contains "$err" "No space left"
    failure_count=$((failure_count + 1))
  done
  expect test $failure_count -gt 0
}

log_shows_the_compilers_warnings() {
  printf '#warning "mind this"\n__global__ void set(int *x) { *x = 1; }\n' >warns.cu
  echo '__global__ void set(int *x) { *x = 1; }' >clean.cu
  for _ in compiled cached; do
    expect_ok env TENON_LOG=on "$TENON" compile warns.cu
    expect_contains "$err" "mind this"
  done
  expect_ok env TENON_LOG=on "$TENON" compile clean.cu -lineinfo
  expect_lacks "$err" warning
}

tap_case openmp_does_not_confine_the_workers thread_sanitizer_reports_only_real_races
tap_case_on_backends a_killed_program_leaves_no_compiler_and_no_folder a_full_disk_is_called_one log_shows_the_compilers_warnings
tap_done
