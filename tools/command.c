/* What the subcommands share: taking options off the command line, and failing. */
#include "tools/command.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *command_name;

int fail_usage(const char *format, ...) {
  va_list values;
  va_start(values, format);
  fputs("tenon: ", stderr);
  vfprintf(stderr, format, values);
  fprintf(stderr, "; see tenon %s%s--help\n", command_name ? command_name : "", command_name ? " " : "");
  va_end(values);
  return EXIT_USAGE;
}

int fail_in_library(void) {
  fflush(stdout);
  fprintf(stderr, "%s\n", tenon_last_error());
  return EXIT_FAILURE;
}

int fail_in_system(void) {
  perror("tenon");
  return EXIT_FAILURE;
}

static bool is_option_or_operand(const char *word) { return word && strcmp(word, "--") != 0; }

/* Moves the rest of the words, with their NULL, up to those that were kept. */
static void close_gap(char **kept_end, char **rest) {
  while ((*kept_end++ = *rest++)) continue;
}

bool take_flag(char **words, const char *name) {
  char **kept_end = words;
  for (; is_option_or_operand(*words); words++) {
    if (strcmp(*words, name) != 0) *kept_end++ = *words;
  }
  close_gap(kept_end, words);
  return kept_end != words;
}

bool take_option(char **words, const char *name, const char **value) {
  const size_t name_bytes = strlen(name);
  char **kept_end = words;
  bool is_whole = true;
  for (; is_option_or_operand(*words); words++) {
    if (strcmp(*words, name) == 0) {
      is_whole = is_option_or_operand(words[1]);
      if (is_whole) *value = *++words;
    } else if (strncmp(*words, name, name_bytes) == 0 && (*words)[name_bytes] == '=') {
      *value = *words + name_bytes + 1;
    } else {
      *kept_end++ = *words;
    }
  }
  close_gap(kept_end, words);
  return is_whole;
}
