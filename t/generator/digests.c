/* Runs generated kernels, and prints the seed of each with a digest of all that it wrote.
 *
 * Each module has a process of its own, so that modules compile side by side, and a kernel that crashes or hangs costs
 * only its own line. The lines come in the order of the seeds. */
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "t/generator/run.h"

enum { KERNELS_PER_MODULE = 25, MAX_JOBS = 256, MODULE_SECONDS = 300, LINE_BYTES = 64, DECIMAL = 10 };

typedef struct {
  unsigned first_seed, count;
  pid_t process;
  FILE *output;
} job;

static _Noreturn void usage(void) {
  fprintf(stderr,
          "usage: digests [--jobs N] SPEC FIRST_SEED COUNT   a digest for each seed, from N processes (1 to %d)\n"
          "       digests --source FIRST_SEED COUNT          the kernels\n"
          "       digests --elements SPEC SEED               what one kernel wrote, in this process\n",
          MAX_JOBS);
  exit(EXIT_FAILURE);
}

static _Noreturn void fail(const char *call) {
  perror(call);
  exit(EXIT_FAILURE);
}

static unsigned number_in(const char *word, long least, long most) {
  char *end = NULL;
  const long value = strtol(word, &end, DECIMAL);
  if (end == word || *end || value < least || value > most) usage();
  return (unsigned)value;
}

static unsigned natural(const char *word) { return number_in(word, 0, INT_MAX); }

static job start(const char *spec, unsigned first_seed, unsigned count) {
  int ends[2];
  fflush(stdout);
  if (pipe(ends) != 0) fail("pipe");
  const pid_t process = fork();
  if (process < 0) fail("fork");
  if (process == 0) {
    if (dup2(ends[1], STDOUT_FILENO) < 0) fail("dup2");
    close(ends[0]);
    close(ends[1]);
    alarm(MODULE_SECONDS);
    run_seeds(spec, first_seed, count, false);
    exit(EXIT_SUCCESS);
  }
  close(ends[1]);
  FILE *output = fdopen(ends[0], "r");
  if (!output) fail("fdopen");
  return (job){first_seed, count, process, output};
}

/* Prints the job's lines. If it failed, runs each seed that is left as a module of its own, and returns false. */
static bool finish(const char *spec, job ended) {
  unsigned done = 0;
  for (char line[LINE_BYTES]; fgets(line, sizeof line, ended.output); done++) fputs(line, stdout);
  fclose(ended.output);
  int status = 0;
  if (waitpid(ended.process, &status, 0) < 0) fail("waitpid");
  if (status == 0) return true;
  if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_NO_DEVICE) exit(EXIT_FAILURE);

  const char *reason = WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "failed";
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) reason = "timed out";
  fprintf(stderr, "the module of %u from seed %u, after %u kernels: %s\n", ended.count, ended.first_seed, done, reason);
  if (ended.count == 1 && done == 0) printf("%u failed\n", ended.first_seed);
  for (; ended.count > 1 && done < ended.count; done++) finish(spec, start(spec, ended.first_seed + done, 1));
  return false;
}

static bool run_range(const char *spec, unsigned first_seed, unsigned count, unsigned job_count) {
  const unsigned modules = (count + KERNELS_PER_MODULE - 1) / KERNELS_PER_MODULE;
  job jobs[MAX_JOBS];
  bool all_ran = true;
  for (unsigned started = 0, finished = 0; finished < modules;) {
    if (started < modules && started - finished < job_count) {
      const unsigned done = started * KERNELS_PER_MODULE;
      const unsigned size = count - done < KERNELS_PER_MODULE ? count - done : KERNELS_PER_MODULE;
      jobs[started++ % job_count] = start(spec, first_seed + done, size);
    } else if (!finish(spec, jobs[finished++ % job_count])) {
      all_ran = false;
    }
  }
  return all_ran;
}

int main(int argc, char **argv) {
  unsigned job_count = 1;
  if (argc == 6 && strcmp(argv[1], "--jobs") == 0) {
    job_count = number_in(argv[2], 1, MAX_JOBS);
    argv += 2;
  } else if (argc != 4) {
    usage();
  }

  if (strcmp(argv[1], "--source") == 0) {
    print_source(natural(argv[2]), natural(argv[3]));
  } else if (strcmp(argv[1], "--elements") == 0) {
    run_seeds(argv[2], natural(argv[3]), 1, true);
  } else if (!run_range(argv[1], natural(argv[2]), natural(argv[3]), job_count)) {
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
