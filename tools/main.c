/* The `tenon` command: reads the command line and hands it to a subcommand. */
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tools/command.h"

static const char COMPILE_OPTIONS[] =
    "  --target TARGET[,TARGET...]   compile for devices that need not be here, such as sm_90 or x86-64-v3;\n"
    "                                this takes in Tenon's own kernels\n"
    "  --builtin                     compile Tenon's own kernels, without a target too\n"
    "  -DNAME[=VALUE], -IDIR, --fast-math, --no-fma, -lineinfo, --kernel=INSTANCE\n"
    "                                the options that the program gives, in the same order\n"
    "  --recipe KIND                 compile an elementwise, reduction, inclusive-scan or exclusive-scan\n"
    "  --params TEXT, --body TEXT, --type TEXT, --combine TEXT, --neutral TEXT, --preamble TEXT\n"
    "                                the recipe's fields, exactly as the program gives them\n"
    "  -- PROGRAM [ARGUMENT...]      run a program on the CPU, and compile all that it loads for the targets\n";

static const char CHECK_OPTIONS[] =
    "  --sarif FILE                  also write the findings as SARIF; %p stands for the command's process number\n"
    "  --suppressions FILE           leave out the findings that match a line of it, KIND:PATTERN\n"
    "  --kernel NAME[,NAME...]       check these kernels alone; a name may have * and ?\n"
    "  --launches COUNT              check the first launches of each kernel alone\n"
    "  --only KIND[,KIND...]         look for these kinds alone, such as bounds or races\n"
    "  --leaks                       also list memory that is never freed\n";

static const char EMBED_OPTIONS[] =
    "  -o OUTPUT                     a header (.h, .hpp) or a Fortran module (.f90)\n"
    "  --name NAME                   of the source in the program; saxpy_cu for saxpy.cu by default\n"
    "  --depfile FILE                also write a rule for make that lists the headers\n"
    "  -IDIR                         also embed the headers found there\n"
    "  -DNAME[=VALUE], --fast-math, --no-fma, -lineinfo, --kernel=INSTANCE\n"
    "                                the options to compile it with when the program runs\n";

typedef struct {
  const char *name;
  int (*run)(const char *spec, char **words);
  const char *usage, *summary, *options;
} command;

/* docs/command.md and tools/tenon.1 describe these too. */
static const command COMMANDS[] = {
    {"info", command_info, "info [--json]", "open the configured device and describe it",
     "  --json                        print one JSON object\n"},
    {"config", command_config, "config", "show each setting and where it came from", ""},
    {"check", command_check, "check [options] -- PROGRAM...", "run a program on the CPU, and report its kernels' bugs",
     CHECK_OPTIONS},
    {"compile", command_compile, "compile [FILE.cu...] [options]", "compile kernels into the cache", COMPILE_OPTIONS},
    {"embed", command_embed, "embed FILE.cu -o OUTPUT", "write a kernel file and its headers as C or Fortran",
     EMBED_OPTIONS},
    {"cache", command_cache, "cache list|clear", "list or remove the compiled kernels", ""},
    {"bench", command_bench, "bench [options]", "measure the configured device, in under a minute",
     "  --json                        print one JSON object\n"
     "  --quick                       use small arrays and few rounds, to see that all of it works\n"},
    {"selftest", command_selftest, "selftest [SPEC] [options]", "run the conformance suite on a backend, and print TAP",
     "  --only NAME[,NAME...]         run these suites and cases\n"
     "  --list                        name the suites and cases, and run none\n"
     "  --large                       also run the cases that take much of the device's memory\n"
     "  --timeout SECONDS             stop a case after this long; 300 by default\n"},
};
enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

#define HELP_OPTIONS "  --help, --version\n"
static const char COMMON_OPTIONS[] =
    "  --spec SPEC                   override the configuration: cuda:1, \"cpu threads=4\"\n" HELP_OPTIONS;

static const command *chosen;

static void print_help(FILE *output) {
  if (chosen) {
    fprintf(output, "Usage: tenon %s\n\n%c%s.\n\nOptions:\n%s%s", chosen->usage, toupper(chosen->summary[0]),
            chosen->summary + 1, chosen->options, chosen->run == command_check ? HELP_OPTIONS : COMMON_OPTIONS);
    return;
  }
  fputs("Usage: tenon COMMAND [options]\n\nCommands:\n", output);
  for (size_t i = 0; i < COMMAND_COUNT; i++) fprintf(output, "  %-32s%s\n", COMMANDS[i].usage, COMMANDS[i].summary);
  fprintf(output, "\nOptions of every command:\n%s\ntenon COMMAND --help lists the others.\n", COMMON_OPTIONS);
}

static const command *find_command(const char *name) {
  for (size_t i = 0; name && i < COMMAND_COUNT; i++) {
    if (strcmp(name, COMMANDS[i].name) == 0) return &COMMANDS[i];
  }
  return NULL;
}

static int run(char **words) {
  bool wants_help = words[0] && strcmp(words[0], "help") == 0;
  words += wants_help;
  wants_help |= take_flag(words, "--help");
  wants_help |= take_flag(words, "-h");
  const bool wants_version = take_flag(words, "--version");
  const char *spec = NULL;
  const bool has_whole_spec = take_option(words, "--spec", &spec);
  chosen = find_command(words[0]);
  if (chosen) command_name = chosen->name;

  if (wants_help || wants_version) {
    if (wants_help) print_help(stdout);
    if (!wants_help) printf("tenon %s\n", tenon_version());
    return EXIT_SUCCESS;
  }
  if (!has_whole_spec) return fail_usage("--spec needs a value, such as cuda:1");
  if (chosen) return chosen->run(spec, words + 1);
  if (words[0]) return fail_usage("there is no command \"%s\"", words[0]);
  print_help(stderr);
  return EXIT_USAGE;
}

int main(int argc, char **argv) {
  int status = run(argv + (argc > 0));
  if (fflush(stdout) == 0 && !ferror(stdout)) return status;
  /* An earlier write may be the one that failed, and its errno is gone. Another gives the reason again. */
  const bool fails_again = putchar('\n') == EOF || fflush(stdout) != 0;
  fprintf(stderr, "tenon: cannot write the output: %s\n", fails_again ? strerror(errno) : "a part of it was lost");
  return EXIT_FAILURE;
}
