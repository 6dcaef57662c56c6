/* The ranks that MPI or Slurm has started on this node. */
#include "support/ranks.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/file.h"
#include "support/sizes.h"

enum { MASK_SETS = 8, PATH_BYTES = 64, FILE_LIMIT_BYTES = 16 << 20 };

static const char PARENT_LABEL[] = "\nPPid:";

static const char SLURM_COUNTS[] = "SLURM_STEP_TASKS_PER_NODE";

static long number_in(const char *text) { return text ? strtol(text, NULL, 10) : 0; }

/* The variable that holds the count; NULL if none does. */
static const char *count_variable(void) {
  static const char *const variables[] = {"OMPI_COMM_WORLD_LOCAL_SIZE",
                                          "MPI_LOCALNRANKS",
                                          "MV2_COMM_WORLD_LOCAL_SIZE",
                                          "PALS_LOCAL_SIZE",
                                          "PMI_LOCAL_SIZE",
                                          SLURM_COUNTS};
  for (size_t i = 0; i < TN_COUNT(variables); i++) {
    if (number_in(getenv(variables[i])) > 0) return variables[i];
  }
  return NULL;
}

/* Slurm lists the count of each node of the step, and "4(x2),3" is 4, 4, 3. For a node that is not known it is the
 * largest, which never gives a rank more than its share. */
static size_t slurm_count(const char *list) {
  const char *id = getenv("SLURM_NODEID");
  long node = id && *id ? number_in(id) : -1;
  size_t largest = 1;
  for (char *rest = NULL;; list = rest + 1) {
    const long count = strtol(list, &rest, 10);
    long node_count = 1;
    if (tn_starts_with(rest, "(x")) node_count = strtol(rest + 2, &rest, 10);
    if (count < 1 || node_count < 1) return largest;
    if (node >= 0 && node < node_count) return (size_t)count;
    if (node >= 0) node -= node_count;
    largest = tn_larger(largest, (size_t)count);
    rest += *rest == ')';
    if (*rest != ',') return largest;
  }
}

size_t tn_ranks_on_node(void) {
  const char *variable = count_variable();
  const char *text = variable ? getenv(variable) : NULL;
  if (!text) return 1;
  return variable == SLURM_COUNTS ? slurm_count(text) : (size_t)number_in(text);
}

/* Empty if it cannot be read. */
static tn_text read_about(pid_t process, const char *name) {
  char path[PATH_BYTES];
  (void)snprintf(path, sizeof path, "/proc/%d/task/%d/%s", (int)process, (int)process, name);
  tn_text text = {0};
  if (tn_file_read(path, FILE_LIMIT_BYTES, &text) != 0) tn_text_free(&text);
  return text;
}

static bool was_started_with(pid_t process, const char *variable) {
  tn_text environment = read_about(process, "environ");
  bool found = false;
  for (size_t at = 0; at < environment.bytes && !found; at += strlen(environment.data + at) + 1) {
    found = tn_starts_with(environment.data + at, variable) && environment.data[at + strlen(variable)] == '=';
  }
  tn_text_free(&environment);
  return found;
}

/* 0 if it is not known. */
static pid_t parent_of(pid_t process) {
  tn_text status = read_about(process, "status");
  const char *line = strstr(tn_text_string(&status), PARENT_LABEL);
  const pid_t parent = line ? (pid_t)number_in(line + strlen(PARENT_LABEL)) : 0;
  tn_text_free(&status);
  return parent;
}

static bool has_own_mask(pid_t process) {
  cpu_set_t own[MASK_SETS];
  cpu_set_t other[MASK_SETS];
  return sched_getaffinity(0, sizeof own, own) == 0 && sched_getaffinity(process, sizeof other, other) == 0 &&
         CPU_EQUAL_S(sizeof own, own, other);
}

static size_t count_children_with_own_mask(pid_t process) {
  tn_text children = read_about(process, "children");
  size_t count = 0;
  char *rest = children.data;
  for (long child = 0; rest && (child = strtol(rest, &rest, 10)) > 0;) count += has_own_mask((pid_t)child);
  tn_text_free(&children);
  return count;
}

size_t tn_ranks_sharing_mask(void) {
  const size_t ranks = tn_ranks_on_node();
  if (ranks == 1) return 1;

  /* A script between the launcher and the program has the launcher's variable too. */
  const char *variable = count_variable();
  pid_t launcher = getppid();
  while (launcher && was_started_with(launcher, variable)) launcher = parent_of(launcher);
  if (!launcher) return 1;

  /* A launcher that binds no rank hands its own mask to all, even to those that it has yet to start. */
  if (has_own_mask(launcher)) return ranks;
  return tn_larger(1, tn_smaller(ranks, count_children_with_own_mask(launcher)));
}
