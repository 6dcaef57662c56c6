/* How many ranks each launcher says that this node has. */
#include <stdlib.h>

#include "support/ranks.h"
#include "support/text.h"
#include "t/harness/tap.h"

/* In order of precedence: an mpirun inside a job inherits the batch system's variables. */
static const char *const COUNT_VARIABLES[] = {
    "OMPI_COMM_WORLD_LOCAL_SIZE", "MPI_LOCALNRANKS", "MV2_COMM_WORLD_LOCAL_SIZE", "PALS_LOCAL_SIZE", "PMI_LOCAL_SIZE",
    "SLURM_STEP_TASKS_PER_NODE"};

static void forget_launchers(void) {
  for (size_t i = 0; i < TN_COUNT(COUNT_VARIABLES); i++) unsetenv(COUNT_VARIABLES[i]);
  unsetenv("SLURM_NODEID");
}

static size_t under_slurm(const char *list, const char *node) {
  forget_launchers();
  setenv("SLURM_STEP_TASKS_PER_NODE", list, 1);
  if (node) setenv("SLURM_NODEID", node, 1);
  return tn_ranks_on_node();
}

static void slurms_list_is_indexed_by_the_node(void) {
  EXPECT_EQUAL(under_slurm("4(x2),3", "0"), 4);
  EXPECT_EQUAL(under_slurm("4(x2),3", "1"), 4);
  EXPECT_EQUAL(under_slurm("4(x2),3", "2"), 3);
  EXPECT_EQUAL(under_slurm("1,8", "1"), 8);
  EXPECT_EQUAL(under_slurm("8,1", "1"), 1);
  EXPECT_EQUAL(under_slurm("2,16(x100),5(x3),7", "100"), 16);
  EXPECT_EQUAL(under_slurm("2,16(x100),5(x3),7", "101"), 5);
  EXPECT_EQUAL(under_slurm("2,16(x100),5(x3),7", "104"), 7);
}

static void a_node_that_is_not_listed_takes_the_largest_count(void) {
  EXPECT_EQUAL(under_slurm("6", NULL), 6);
  EXPECT_EQUAL(under_slurm("2,4(x2),3", NULL), 4);
  EXPECT_EQUAL(under_slurm("2,4(x2),3", "4"), 4);
  EXPECT_EQUAL(under_slurm("2,4(x2),3", "-1"), 4);
}

static void a_damaged_list_gives_what_was_read_of_it(void) {
  EXPECT_EQUAL(under_slurm("", "0"), 1);
  EXPECT_EQUAL(under_slurm("4(x", "0"), 1);
  EXPECT_EQUAL(under_slurm("4,", "1"), 4);
  EXPECT_EQUAL(under_slurm("4,-2", "1"), 4);
}

static void mpis_launchers_come_before_slurm(void) {
  static const char *const counts[] = {"2", "3", "4", "5", "6", "7"};
  forget_launchers();
  EXPECT_EQUAL(tn_ranks_on_node(), 1);
  for (size_t i = TN_COUNT(COUNT_VARIABLES); i--;) {
    setenv(COUNT_VARIABLES[i], counts[i], 1);
    EXPECT_EQUAL(tn_ranks_on_node(), i + 2);
  }
}

TAP_MAIN(TAP_CASE(slurms_list_is_indexed_by_the_node), TAP_CASE(a_node_that_is_not_listed_takes_the_largest_count),
         TAP_CASE(a_damaged_list_gives_what_was_read_of_it), TAP_CASE(mpis_launchers_come_before_slurm))
