/* The main of a test program that has TAP_MAIN_ON_DEVICES. `tenon selftest` links the same objects to its own. */
#include "t/harness/case.h"

int main(int argc, char **argv) {
  return tap_run(tap_first_suite[0]->cases, tap_first_suite[0]->count, true, argc, argv);
}
