/* tenon selftest: hands over to tenon-selftest, the program beside this one that holds the conformance suite. */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/text.h"
#include "tools/command.h"
#include "tools/output.h"

enum { MOST_DIGITS = 6 };

/* In a build tree, libtool keeps the real programs one folder down. */
static char *find_program(void) {
  char own[PATH_MAX];
  if (!realpath("/proc/self/exe", own)) return NULL;
  *strrchr(own, '/') = '\0';
  return tn_format("%s/%stenon-selftest", own, tn_ends_with(own, "/.libs") ? "../" : "");
}

int command_selftest(const char *spec, char **words) {
  const char *only = "";
  const char *seconds = "300";
  if (!take_option(words, "--only", &only)) return fail_usage("--only needs a name, such as memory");
  if (!take_option(words, "--timeout", &seconds) || seconds[strspn(seconds, "0123456789")] ||
      !seconds[strspn(seconds, "0")] || strlen(seconds) > MOST_DIGITS) {
    return fail_usage("--timeout needs a whole number of seconds, such as 60");
  }
  const bool lists = take_flag(words, "--list");
  const bool large = take_flag(words, "--large");
  if (words[0] && words[0][0] != '-' && !spec) spec = *words++;
  if (words[0]) return fail_usage("selftest does not take \"%s\"; quote a spec of several words", words[0]);
  if (!trace_spares_files(spec)) return EXIT_FAILURE;

  char *program = find_program();
  if (program) {
    execl(program, program, spec ? spec : "", only, seconds, lists ? "--list" : "", large ? "--large" : "",
          (char *)NULL);
  }
  fprintf(stderr, "tenon: cannot start %s: %s; reinstall Tenon\n", program ? program : "tenon-selftest",
          strerror(errno));
  free(program);
  return EXIT_FAILURE;
}
