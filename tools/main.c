/* The `tenon` command: reads the command line and hands it to a subcommand. */
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tools/command.h"

static const struct {
  const char *name;
  int (*run)(const char *spec, char **words);
  const char *usage, *help;
} COMMANDS[] = {
    {"info", command_info, "info [--json]", "open the configured device and describe it"},
    {"config", command_config, "config", "show each setting and where it came from"},
    {"compile", command_compile, "compile FILE.cu... [options]", "compile kernels into the cache"},
    {"cache", command_cache, "cache list|clear", "list or remove the compiled kernels"},
};
enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static const char OPTIONS_HELP[] =
    "\nOptions of every command:\n"
    "  --spec SPEC                   override the configuration: cuda:1, \"cpu threads=4\"\n"
    "  --help, --version\n"
    "\nOptions of compile:\n"
    "  --target TARGET               compile for a device that need not be here: sm_90\n"
    "  -DNAME[=VALUE], -IDIR, --fast-math, --no-fma, --kernel=INSTANCE\n"
    "                                the options that the program gives, in the same order\n";

static void print_help(FILE *output) {
  fputs("Usage: tenon COMMAND [options]\n\nCommands:\n", output);
  for (size_t i = 0; i < COMMAND_COUNT; i++) fprintf(output, "  %-30s%s\n", COMMANDS[i].usage, COMMANDS[i].help);
  fputs(OPTIONS_HELP, output);
}

int fail_usage(const char *format, ...) {
  va_list values;
  va_start(values, format);
  fputs("tenon: ", stderr);
  vfprintf(stderr, format, values);
  fputs("; see tenon --help\n", stderr);
  va_end(values);
  return EXIT_USAGE;
}

int fail_in_library(void) {
  fflush(stdout);
  fprintf(stderr, "%s\n", tenon_last_error());
  return EXIT_FAILURE;
}

bool take_option(char **words, const char *name, const char **value) {
  size_t name_bytes = strlen(name);
  char **kept = words;
  for (; *words; words++) {
    if (strcmp(*words, name) == 0) {
      *value = *++words;
      if (!*value) return false;
    } else if (strncmp(*words, name, name_bytes) == 0 && (*words)[name_bytes] == '=') {
      *value = *words + name_bytes + 1;
    } else {
      *kept++ = *words;
    }
  }
  *kept = NULL;
  return true;
}

static bool has_word(char **words, const char *word) {
  while (*words && strcmp(*words, word) != 0) words++;
  return *words != NULL;
}

static int run(char **words) {
  if (has_word(words, "--help") || has_word(words, "-h") || (words[0] && strcmp(words[0], "help") == 0)) {
    print_help(stdout);
    return EXIT_SUCCESS;
  }
  if (has_word(words, "--version")) {
    printf("tenon %s\n", tenon_version());
    return EXIT_SUCCESS;
  }
  const char *spec = NULL;
  if (!take_option(words, "--spec", &spec)) return fail_usage("--spec needs a value, such as cuda:1");
  if (!words[0]) {
    print_help(stderr);
    return EXIT_USAGE;
  }
  for (size_t i = 0; i < COMMAND_COUNT; i++) {
    if (strcmp(words[0], COMMANDS[i].name) == 0) return COMMANDS[i].run(spec, words + 1);
  }
  return fail_usage("there is no command \"%s\"", words[0]);
}

int main(int argc, char **argv) {
  int status = run(argv + (argc > 0));
  if (fflush(stdout) == 0 && !ferror(stdout)) return status;
  fprintf(stderr, "tenon: cannot write the output: %s\n", strerror(errno));
  return EXIT_FAILURE;
}
