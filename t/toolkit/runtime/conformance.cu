/* The runtime API's conformance suite: ordinary CUDA 13, as one file to build, with per_thread.cu. An argument names a
 * case. */
#include <memory>
#include <numeric>
#include <thread>
#include <vector>

#include "devices.cuh"
#include "graphs.cuh"
#include "memory.cuh"
#include "streams.cuh"

/* Limits are set before any kernel has run, and the reset comes last. */
static const test_case CASES[] = {
    CASE(limits_read_back),
    CASE(properties_agree_with_attributes),
    CASE(a_bus_id_finds_its_device),
    CASE(a_device_past_the_last_is_invalid),
    CASE(the_last_error_stays_until_it_is_taken_and_is_the_threads),
    CASE(a_bad_shape_runs_nothing_and_does_not_stick),
    CASE(much_shared_memory_needs_an_attribute),
    CASE(a_kernel_has_attributes_and_an_occupancy),
    CASE(each_way_to_launch_passes_the_arguments),
    CASE(a_cooperative_grid_is_as_large_as_the_occupancy_says),
    CASE(two_devices_copy_and_reach_each_other),
    CASE(the_legacy_stream_and_blocking_streams_wait_for_each_other),
    CASE(the_legacy_stream_is_busy_while_a_blocking_one_is),
    CASE(a_non_blocking_stream_passes_the_legacy_one),
    CASE(a_file_may_have_the_threads_own_default_stream),
    CASE(threads_launch_at_once),
    CASE(these_calls_return_before_their_work),
    CASE(these_calls_wait_for_earlier_work),
    CASE(events_order_streams_and_time_them),
    CASE(a_callback_runs_in_order_and_a_priority_is_clamped),
    CASE(a_capture_forks_and_joins_across_streams),
    CASE(what_a_capture_forbids_invalidates_it),
    CASE(nodes_run_in_the_order_of_their_edges),
    CASE(an_executable_graph_is_changed_apart_from_its_graph),
    CASE(launches_of_one_graph_follow_each_other_and_outlive_it),
    CASE(a_graph_allocates_and_frees_its_own_memory),
    CASE(each_kind_of_memory_is_known_and_has_its_own_free),
    CASE(sizes_of_nothing_and_of_too_much),
    CASE(registered_memory_serves_kernels),
    CASE(large_copies_arrive_and_bad_ones_are_refused),
    CASE(boxes_are_set_and_copied_without_their_surroundings),
    CASE(variables_are_reached_by_name),
    CASE(advice_is_kept_for_the_range_that_it_is_given_for),
    CASE(a_pool_counts_what_is_allocated_in_stream_order),
    CASE(a_reset_frees_memory_and_reloads_variables),
};

int main(int argc, char **argv) { return run_cases(CASES, argc, argv); }
