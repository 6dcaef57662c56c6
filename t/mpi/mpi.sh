#!/bin/sh
# The MPI layer and the halo example, under a real mpirun.
. "$(dirname "$0")/../harness/tap.sh"
tap_arguments "$@"

halo=$TAP_BUILD_DIR/examples/halo/halo
ranks=$TAP_BUILD_DIR/t/mpi/ranks

# Open MPI's own settings, which another MPI ignores. Here the ranks talk through memory, and open no other network.
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_rmaps_base_oversubscribe=1
export OMPI_MCA_hwloc_base_binding_policy=none OMPI_MCA_mpi_yield_when_idle=1
export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_osc=^ucx OMPI_MCA_oob_tcp_if_include=lo
# MPI keeps memory until the process ends.
export ASAN_OPTIONS="${ASAN_OPTIONS:+$ASAN_OPTIONS:}detect_leaks=0"

need_mpi() {
  [ -x "$ranks" ] || skip "Tenon was built without MPI"
  need mpirun
}

# on_ranks COUNT COMMAND...
on_ranks() {
  need_mpi
  expect_ok timeout -k 5 120 mpirun -n "$@"
}

scenario() { on_ranks "$1" "$ranks" "$2" "$TAP_SOURCE_DIR/t/mpi/ranks.cu"; }
ending() { on_ranks "$1" "$TAP_BUILD_DIR/t/mpi/endings" "$2" "$TAP_SOURCE_DIR/t/mpi/ranks.cu"; }
value_of() { printf '%s\n' "$out" | awk -v label="$1:" '$1 == label { print $2 }'; }

# Sets $wanted. 37 rows split unevenly, and in 40 steps every row hears from every other.
solve_on_one_cpu_rank() {
  on_ranks 1 env TENON_BACKEND=cpu "$halo" 37 40
  expect awk "BEGIN { exit !($(value_of error) < 1e-13) }"
  wanted=$(value_of checksum)
}

expect_solution() {
  expect_equal "$(value_of relayed)" "$1"
  expect_equal "$(value_of checksum)" "${wanted:?}"
}

halo_gives_the_bits_of_one_rank_on_both_paths() {
  solve_on_one_cpu_rank
  for count in 1 2 4; do
    on_ranks $count "$halo" 37 40
    expect_contains "$out" "$count ranks on $TENON_BACKEND"
    expect_solution 0
    [ $count != 1 ] || continue
    on_ranks $count env TENON_MPI_RELAY=on "$halo" 37 40
    expect_solution $((2 * (count - 1)))
  done
}

data_comes_before_its_signal_on_both_paths() { scenario 2 data; }

# Two hosts of the test's own making, joined by one cable and to nothing else. They go when their processes do.
write_two_hosts() {
  cat >enter-right <<'END'
#!/bin/sh
shift
exec nsenter --target "$RIGHT" --net --uts sh -c "$*"
END
  cat >two-hosts <<'END'
set -e
hostname left
ip link set lo up
mkfifo ready
unshare --net --uts sh -c 'hostname right; ip link set lo up; echo >ready; exec sleep 150' >/dev/null 2>&1 &
export RIGHT=$!
trap 'kill $RIGHT' EXIT
read -r _ <ready
ip link add cable type veth peer name cable netns $RIGHT
ip address add 192.0.2.1/24 dev cable
ip link set cable up
nsenter --target $RIGHT --net sh -c 'ip address add 192.0.2.2/24 dev cable; ip link set cable up'
export OMPI_MCA_btl=self,vader,tcp OMPI_MCA_btl_tcp_if_include=cable OMPI_MCA_oob_tcp_if_include=cable
timeout -k 5 120 mpirun --mca plm_rsh_agent "$PWD/enter-right" --host 192.0.2.1:2,192.0.2.2:2 -n 4 "$@"
END
  chmod +x enter-right
}

# Of the six routes, the two across the cable are relayed.
halo_runs_between_two_network_namespaces() {
  need_mpi
  need ip
  need nsenter
  mpirun --version | grep -q 'Open MPI' || skip "the test starts its second host in Open MPI's way"
  run unshare --net --uts ip link add one type veth peer name other
  [ "$status" = 0 ] || skip "this user cannot join two network namespaces: $err"
  solve_on_one_cpu_rank
  write_two_hosts
  expect_ok unshare --net --uts sh two-hosts "$halo" 37 40
  expect_solution 2
}

memory_that_cannot_be_exported_or_imported_is_relayed() { TENON_BACKEND=cpu scenario 2 unshared; }
a_buffer_that_is_freed_first_is_not_handed_out() { scenario 2 freed; }
thousands_of_transfers_each_carry_their_own() { need_full_run; TENON_BACKEND=cpu scenario 2 many; }

finalize_lands_the_writes_of_transfers_that_are_never_released() { ending 2 never; }
everything_may_be_released_at_exit_after_finalize() { ending 2 at-exit; }
one_rank_destroys_while_the_others_finalize() { ending 3 one-releases; }
ranks_destroy_and_close_in_different_orders() { TENON_BACKEND=cpu ending 2 orders; }
a_rank_that_finalizes_early_still_takes_writes() { TENON_BACKEND=cpu ending 2 early; }
a_rank_may_close_long_after_the_others_finalize() { need_full_run; TENON_BACKEND=cpu ending 3 late; }
finalize_outlasts_a_kernel_that_waits_for_it() { TENON_BACKEND=cpu ending 2 waiting; }
a_fault_ends_the_destroy_of_every_rank() { TENON_BACKEND=cpu ending 2 fault; }
a_rank_that_has_gone_ends_the_waits_of_the_others() { TENON_BACKEND=cpu ending 3 gone; }

one_ranks_mistake_is_an_error_on_all() { scenario 2 mistakes; }
a_stopped_peer_gives_a_timeout() { TENON_BACKEND=cpu scenario 2 stopped; }
too_low_a_thread_level_is_an_error() { scenario 1 no-threads; }

ranks_take_devices_in_turn_and_share_the_cores() {
  export TENON_BACKEND=cpu TENON_DEVICE=local-rank TENON_CPU_DEVICES=3
  scenario 4 place
  expect_equal "$(printf '%s\n' "$out" | sort | awk '{ printf "%s", $4 }')" 0120
  cores=$(getconf _NPROCESSORS_ONLN)
  threads=$(printf '%s\n' "$out" | awk '{ sum += $6 } END { print sum }')
  expect test "$threads" -le $((cores > 4 ? cores : 4))
}

# expect_places FIELD WANTED COMMAND...: the command starts two ranks of the program that is added to it.
expect_places() {
  field=$1 wanted=$2
  shift 2
  expect_ok timeout -k 5 120 env TENON_BACKEND=cpu "$@" "$ranks" place none
  expect_equal "$(printf '%s\n' "$out" | awk -v field="$field" '$7 == "sharing" { printf "%s", $field }')" "$wanted"
}

allowed_cores() {
  awk '$1 == "Cpus_allowed_list:" {
    for (i = split($2, ranges, ","); i > 0; i--) {
      last = split(ranges[i], ends, "-")
      for (core = ends[1] + 0; core <= ends[last] + 0; core++) print core
    }
  }' /proc/self/status
}

# shellcheck disable=SC2016,SC2046
ranks_that_share_a_mask_are_told_from_bound_ones() {
  need_mpi
  need_full_run
  need taskset
  set -- $(allowed_cores)
  [ $# -ge 2 ] || skip "it needs two cores"
  expect_places 8 22 taskset -c "$1" mpirun -n 2 sh -c '"$@"; exit' script
  [ -e "/proc/$$/task/$$/children" ] || skip "this kernel does not list a process's children"
  expect_places 8 22 mpirun -n 2 taskset -c "$1"
  expect_places 8 11 mpirun -n 1 taskset -c "$1" sh -c '"$@"; exit' script "$ranks" place none : -n 1 taskset -c "$2"
}

# shellcheck disable=SC2046
ranks_under_taskset_share_its_cores() {
  need_mpi
  need taskset
  set -- $(allowed_cores)
  [ $# -ge 4 ] || skip "it needs four cores"
  expect_places 6 11 taskset -c "$1,$2" mpirun -n 2
}

a_moved_install_builds_the_example() {
  need_mpi
  need_full_run
  need mpicc
  need pkg-config
  expect_ok env -u MAKEFLAGS -u MFLAGS "$MAKE" -s -C "$TAP_BUILD_DIR" install DESTDIR="$PWD/stage"
  mv stage moved
  PKG_CONFIG_PATH=$(dirname "$(find "$PWD/moved" -name tenon-mpi.pc)")
  export PKG_CONFIG_PATH TENON_BACKEND=cpu
  cp "$TAP_SOURCE_DIR"/examples/halo/halo.c "$TAP_SOURCE_DIR"/examples/halo/halo.cu .
  # shellcheck disable=SC2046
  expect_ok mpicc halo.c $(pkg-config --cflags --libs tenon-mpi) -lm -o halo
  on_ranks 2 ./halo 8 2
  expect_contains "$out" "2 ranks on cpu"
}

tap_case_on_backends halo_gives_the_bits_of_one_rank_on_both_paths data_comes_before_its_signal_on_both_paths \
  halo_runs_between_two_network_namespaces a_buffer_that_is_freed_first_is_not_handed_out \
  finalize_lands_the_writes_of_transfers_that_are_never_released everything_may_be_released_at_exit_after_finalize \
  one_rank_destroys_while_the_others_finalize
tap_case memory_that_cannot_be_exported_or_imported_is_relayed thousands_of_transfers_each_carry_their_own \
  ranks_destroy_and_close_in_different_orders a_rank_that_finalizes_early_still_takes_writes \
  finalize_outlasts_a_kernel_that_waits_for_it a_fault_ends_the_destroy_of_every_rank \
  a_rank_that_has_gone_ends_the_waits_of_the_others a_rank_may_close_long_after_the_others_finalize
tap_case one_ranks_mistake_is_an_error_on_all a_stopped_peer_gives_a_timeout too_low_a_thread_level_is_an_error \
  ranks_take_devices_in_turn_and_share_the_cores ranks_that_share_a_mask_are_told_from_bound_ones \
  ranks_under_taskset_share_its_cores a_moved_install_builds_the_example
tap_done
