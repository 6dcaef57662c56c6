/* tenon compile: compiles kernel files into the cache, for the configured device or a named target. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tools/command.h"

static void print_entry(const tenon_cache_entry *entry, void *path) {
  printf("%s: compiled for %s %s\n", (const char *)path, entry->backend, entry->target);
  printf("  kernels: %s\n", entry->kernels[0] ? entry->kernels : "none");
  printf("  entry: %s\n", entry->path);
}

/* The library takes an option as one word, where a compiler's user may write "-I DIR". NULL if it is whole. */
static const char *joint_after(const char *word) {
  if (strcmp(word, "-D") == 0 || strcmp(word, "-I") == 0) return "";
  return strcmp(word, "--kernel") == 0 ? "=" : NULL;
}

/* Moves copies of the options to `options`, and leaves the files in `words`. */
static int take_options(char **words, char **options) {
  char **files = words;
  for (; *words; words++) {
    const char *word = *words;
    if (word[0] != '-') {
      *files++ = *words;
      continue;
    }
    const char *joint = joint_after(word);
    const char *value = joint ? *++words : "";
    if (!value) return fail_usage("%s needs a value", word);
    char *option = NULL;
    if (asprintf(&option, "%s%s%s", word, joint ? joint : "", value) < 0) {
      perror("tenon");
      return EXIT_FAILURE;
    }
    *options++ = option;
  }
  *files = NULL;
  return EXIT_SUCCESS;
}

/* A file that fails does not keep the others out of the cache. */
static int compile_files(const char *spec, const char *target, char **files, char **options) {
  if (!files[0]) return fail_usage("compile needs a file, such as kernels.cu");
  int status = EXIT_SUCCESS;
  for (; *files; files++) {
    const tenon_source source = {.path = *files, .options = (const char *const *)options};
    if (tenon_precompile(spec, target, &source, print_entry, *files) != TENON_OK) status = fail_in_library();
  }
  return status;
}

int command_compile(const char *spec, char **words) {
  const char *target = NULL;
  if (!take_option(words, "--target", &target)) return fail_usage("--target needs a value, such as sm_90");
  size_t word_count = 0;
  while (words[word_count]) word_count++;
  char **options = calloc(word_count + 1, sizeof *options);
  if (!options) {
    perror("tenon");
    return EXIT_FAILURE;
  }

  int status = take_options(words, options);
  if (status == EXIT_SUCCESS) status = compile_files(spec, target, words, options);
  for (size_t i = 0; i < word_count; i++) free(options[i]);
  free(options);
  return status;
}
