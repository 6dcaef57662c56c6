/* <cuda/std/...> and <cuda/atomic>. */
#include "t/libraries/checks.h"

enum { THREADS = 40, MANY_BLOCKS = 50, FOUR_WARPS = 128 };

static void run(const char *kernel, size_t blocks, size_t threads) {
  expect_checks_hold("standard.cu", kernel, tenon_blocks(blocks, threads));
}

static void type_traits_answer_as_the_standard_says(void) { run("traits", 1, 1); }
static void numeric_limits_are_ieee_and_twos_complement(void) { run("limits", 1, 1); }
static void pairs_and_arrays_hold_compare_and_unpack(void) { run("containers", 1, THREADS); }
static void complex_numbers_obey_their_identities(void) { run("complex_numbers", 1, 1); }
static void atomics_return_what_they_held(void) { run("atomic_operations", 1, 1); }
static void atomics_lose_no_update(void) { run("atomic_contention", MANY_BLOCKS, THREADS); }
static void threads_take_turns_on_an_atomic(void) { run("atomic_turns", 2, THREADS); }
static void a_spinning_load_lets_the_others_run(void) { run("atomic_flag_alone", 1, THREADS); }
static void collectives_update_atomics(void) { run("updates", 2, FOUR_WARPS); }

TAP_MAIN_ON_DEVICES(TAP_CASE(type_traits_answer_as_the_standard_says),
                    TAP_CASE(numeric_limits_are_ieee_and_twos_complement),
                    TAP_CASE(pairs_and_arrays_hold_compare_and_unpack), TAP_CASE(complex_numbers_obey_their_identities),
                    TAP_CASE(atomics_return_what_they_held), TAP_CASE(atomics_lose_no_update),
                    TAP_CASE(threads_take_turns_on_an_atomic), TAP_CASE(a_spinning_load_lets_the_others_run),
                    TAP_CASE(collectives_update_atomics))
