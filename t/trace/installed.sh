#!/bin/sh
# An installed tree on a cluster: compiling on a login node, running with no compiler, tracing ranks, and measuring.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

stage=$tap_scratch/stage
installed() { find "$stage" -name "$1" ! -type d; }

# The first case installs and builds for all. Each gets `tenon`, ./job and an empty cache.
use_installed_tree() {
  need_full_run
  need pkg-config
  if [ ! -d "$stage" ]; then
    expect_ok env -u MAKEFLAGS -u MFLAGS "$MAKE" -s -C "$TAP_BUILD_DIR" \
      install DESTDIR="$stage"
    flags=$(PKG_CONFIG_PATH=$(dirname "$(installed tenon.pc)") pkg-config --cflags --libs tenon)
    expect_ok $CC -D_GNU_SOURCE -pthread "$TAP_SOURCE_DIR/t/trace/job.c" $flags -o "$stage/job"
  fi
  cp "$stage/job" "$TAP_SOURCE_DIR/t/trace/job.cu" "$TAP_SOURCE_DIR/t/trace/timeline.py" .
  PATH=$(dirname "$(installed tenon)"):$PATH
  TENON_CACHE_DIR=$PWD/cache
}

# Root could write to the cache whatever its mode says, so it gives up that right.
on_compute_node() {
  chmod -R a-w cache
  [ "$(id -u)" != 0 ] || ! setpriv --bounding-set -dac_override true || set -- setpriv --bounding-set -dac_override env "$@"
  run env TENON_LOG=on TENON_CUDA_TOOLKIT="$PWD/no-toolkit" "$@"
  chmod -R u+w cache
}

# expect_all_from_cache NAME...
expect_all_from_cache() {
  expect_status 0
  expect_lacks "$err" compiling
  for name; do expect_contains "$err" "$name is in the cache"; done
}

compile_the_jobs_recipe() {
  expect_ok tenon compile "$@" --recipe reduction --params 'const int *x' --body "$(printf 'x[i]\n  + 1')" \
    --type int --combine 'a + b' --neutral 0
}

a_cpu_node_needs_no_compiler() {
  use_installed_tree
  need_clang
  export TENON_BACKEND=cpu TENON_CPU_COMPILER="$PWD/clang"
  ln -s "$clang" clang
  target=$(tenon info | sed -n 's/^target: //p')
  compile_the_jobs_recipe --target "$target" job.cu
  expect_contains "$out" "reduction: compiled for cpu $target"
  rm clang
  on_compute_node ./job memory job.cu
  expect_all_from_cache job.cu tenon_reduction
  expect_equal "$out" $(((1 + 1 + 3 + 4 + 4) * 65536 / 4))
  echo '// changed' >>job.cu
  on_compute_node ./job memory job.cu
  expect_status 1
  expect_contains "$err" TENON_ERR_COMPILE
}

each_target_of_a_list_gets_an_entry() {
  use_installed_tree
  [ "$(uname -m)" = x86_64 ] || skip "only x86-64 has several levels"
  run tenon compile --target x86-64,abacus,x86-64-v2
  expect_status 1
  expect_contains "$err" abacus
  expect_ok tenon cache list
  expect_contains "$out" "x86-64  "
  expect_contains "$out" "x86-64-v2 "
}

# The node is this machine's GPU, or else the fake driver.
use_gpu_node() {
  use_installed_tree
  [ -n "$(installed tenon-cuda.so)" ] || skip "the CUDA plugin is not built"
  driver=LD_LIBRARY_PATH=${LD_LIBRARY_PATH-}
  ! tap_is_absent cuda || driver=LD_LIBRARY_PATH=$TAP_BUILD_DIR/t/cuda/fake/.libs
  target=$(env "$driver" tenon info --spec cuda | sed -n 's/^target: //p')
  export TENON_BACKEND=cuda
}

a_gpu_node_runs_what_the_command_compiled() {
  use_gpu_node
  compile_the_jobs_recipe --target "$target" job.cu
  on_compute_node "$driver" ./job memory job.cu
  expect_all_from_cache job.cu tenon_reduction strided.cu
}

a_gpu_node_runs_what_a_rehearsal_loaded() {
  use_gpu_node
  expect_ok tenon compile --target "$target" -- ./job memory job.cu
  on_compute_node "$driver" ./job memory job.cu
  expect_all_from_cache job.cu tenon_reduction strided.cu
  run tenon compile --target "$target" -- ./job --help
  expect_status 2
  expect_contains "$err" "usage: job"
}

ranks_write_a_trace_each_and_one_compiles() {
  use_installed_tree
  need mpirun
  need python3
  export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_rmaps_base_oversubscribe=1
  export OMPI_MCA_oob_tcp_if_include=lo TENON_BACKEND=cpu TENON_TRACE=run.json
  expect_ok timeout -k 5 120 mpirun -n 2 ./job ends_at_exit job.cu
  for rank in 0 1; do expect_equal "$(python3 timeline.py count run.$rank.json kernel nothing)" "1 0"; done
  expect_equal "$(cat run.*.json | grep -c '"cat":"compile","name":"job.cu"')" 1
}

bench_prints_a_table_or_json() {
  use_installed_tree
  need python3
  TENON_CACHE_DIR=$TAP_BUILD_DIR/t/cache
  expect_ok tenon bench --quick
  expect_equal "$err" ""
  expect_equal "$(printf '%s\n' "$out" | grep -Ec ' [0-9]+\.[0-9]+ (GB/s|us)$')" 14
  # The trace is a witness: each figure's work ran, with its size, as often as the figure says.
  TENON_TRACE=run.json tenon bench --json --quick >bench.json
  expect python3 - <<'END'
import json, math
results = json.load(open("bench.json"))["results"]
events = json.load(open("run.json"))
assert len(results) == 14 and all(result["value"] > 0 for result in results.values())
copy = results["copy_device_to_device"]
copies = [event for event in events if event.get("name") == "copy device to device"]
assert len(copies) == copy["rounds"] + 1 and copy["bytes"] == 2 * copies[0]["args"]["bytes"]
assert math.isclose(copy["value"], copy["bytes"] / copy["seconds"] / 1e9, rel_tol=1e-4)
assert copy["seconds"] * 1e6 >= min(event["dur"] for event in copies)
END
  run tenon bench --spec cpu:9
  expect_status 1
  expect_contains "$err" "there is no device cpu:9"
}

bench_shows_progress_on_a_terminal() {
  use_installed_tree
  need script
  TENON_CACHE_DIR=$TAP_BUILD_DIR/t/cache
  expect_ok script -qec 'tenon bench --quick --json >bench.json' /dev/null
  expect_contains "$out" "[14/14] scan"
  expect_lacks "$(cat bench.json)" 14/14
}

the_man_page_and_the_manual_have_every_command_and_option() {
  use_installed_tree
  need groff
  expect_ok groff -man -ww -Tascii -P-cbou -rHY=0 "$(installed tenon.1)"
  expect_equal "$err" ""
  page=$out
  commands=$(tenon --help | sed -n 's/^  \([a-z][a-z]*\).*/\1/p')
  expect_contains "$commands" bench
  for command in $commands; do
    expect_ok tenon "$command" --help
    expect_contains "$out" "Usage: tenon $command"
    for part in "tenon $command" $(printf '%s\n' "$out" | grep -o -e '--[a-z][a-z-]*'); do
      expect_contains "$page" "$part"
      expect grep -qF -e "$part" "$TAP_SOURCE_DIR/docs/command.md"
    done
  done
}

tap_case a_cpu_node_needs_no_compiler each_target_of_a_list_gets_an_entry a_gpu_node_runs_what_the_command_compiled \
  a_gpu_node_runs_what_a_rehearsal_loaded ranks_write_a_trace_each_and_one_compiles bench_prints_a_table_or_json \
  bench_shows_progress_on_a_terminal the_man_page_and_the_manual_have_every_command_and_option
tap_done
