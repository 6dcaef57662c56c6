/* tenon compile: fills the cache with kernel files, a recipe, Tenon's own kernels, or all that a program loads. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/text.h"
#include "tools/command.h"
#include "tools/output.h"

static const char BUILTIN[] = "Tenon's own kernels";
static const char *const RECIPE_KINDS[] = {[TENON_RECIPE_ELEMENTWISE] = "elementwise",
                                           [TENON_RECIPE_REDUCTION] = "reduction",
                                           [TENON_RECIPE_INCLUSIVE_SCAN] = "inclusive-scan",
                                           [TENON_RECIPE_EXCLUSIVE_SCAN] = "exclusive-scan"};

typedef struct {
  const char *spec, *targets;
  char **files, **options, **program;
  bool builtin, has_recipe;
  tenon_recipe_kind kind;
  tenon_recipe recipe;
  const char *what; /* is being compiled */
  tn_text backends; /* the CPU, and then each target's */
} request;

static void print_entry(const tenon_cache_entry *entry, void *context) {
  request *wanted = context;
  printf("%s: compiled for %s %s\n", wanted->what, entry->backend, entry->target);
  printf("  kernels: %s\n", entry->kernels[0] ? entry->kernels : "none");
  printf("  entry: %s\n", entry->path);
  if (wanted->what == BUILTIN) tn_text_add_item(&wanted->backends, ",", entry->backend);
}

/* The library takes an option as one word, where a compiler's user may write "-I DIR". NULL if it is whole. */
static const char *joint_after(const char *word) {
  if (strcmp(word, "-D") == 0 || strcmp(word, "-I") == 0) return "";
  return strcmp(word, "--kernel") == 0 ? "=" : NULL;
}

int take_compile_options(char **words, char ***list) {
  size_t word_count = 0;
  while (words[word_count]) word_count++;
  char **options = *list = calloc(word_count + 1, sizeof *options);
  if (!options) return fail_in_system();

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
    if (asprintf(&option, "%s%s%s", word, joint ? joint : "", value) < 0) return fail_in_system();
    *options++ = option;
  }
  *files = NULL;
  return EXIT_SUCCESS;
}

void free_compile_options(char **list) {
  for (char **option = list; option && *option; option++) free(*option);
  free(list);
}

static int take_recipe(char **words, request *wanted) {
  const char *kind = NULL;
  if (!take_option(words, "--recipe", &kind)) return fail_usage("--recipe needs a kind, such as reduction");
  tenon_recipe *recipe = &wanted->recipe;
  const struct {
    const char *option, **text;
  } fields[] = {{"--params", &recipe->params},   {"--body", &recipe->body},       {"--type", &recipe->type},
                {"--combine", &recipe->combine}, {"--neutral", &recipe->neutral}, {"--preamble", &recipe->preamble}};
  for (size_t i = 0; i < TN_COUNT(fields); i++) {
    if (!take_option(words, fields[i].option, fields[i].text)) return fail_usage("%s needs a value", fields[i].option);
    if (*fields[i].text && !kind) return fail_usage("%s needs --recipe KIND", fields[i].option);
  }
  for (size_t i = 0; kind && i < TN_COUNT(RECIPE_KINDS); i++) {
    if (strcmp(kind, RECIPE_KINDS[i]) != 0) continue;
    wanted->has_recipe = true;
    wanted->kind = (tenon_recipe_kind)i;
  }
  if (!kind || wanted->has_recipe) return EXIT_SUCCESS;
  return fail_usage("a recipe is elementwise, reduction, inclusive-scan or exclusive-scan, not \"%s\"", kind);
}

/* Ends `words` at "--", and returns what follows it; NULL if there is none. */
static char **take_program(char **words) {
  while (*words && strcmp(*words, "--") != 0) words++;
  if (!*words) return NULL;
  *words = NULL;
  return words + 1;
}

static int read_request(char **words, request *wanted) {
  wanted->program = take_program(words);
  if (!take_option(words, "--target", &wanted->targets) ||
      (wanted->targets && !wanted->targets[strspn(wanted->targets, ", ")])) {
    return fail_usage("--target needs a value, such as sm_90");
  }
  wanted->builtin = take_flag(words, "--builtin") || wanted->targets;
  int status = take_recipe(words, wanted);
  if (status == EXIT_SUCCESS) status = take_compile_options(words, &wanted->options);
  if (status != EXIT_SUCCESS) return status;
  wanted->files = words;
  wanted->recipe.options = (const char *const *)wanted->options;

  if (wanted->program && (!wanted->program[0] || !wanted->targets))
    return fail_usage("write --target TARGET -- PROGRAM");
  if (wanted->program && wanted->spec)
    return fail_usage("a program does not see --spec; set variables such as TENON_CACHE_DIR");
  if (words[0] || wanted->has_recipe || (wanted->builtin && !wanted->options[0])) return EXIT_SUCCESS;
  return fail_usage("compile needs a file, such as kernels.cu");
}

/* One that fails does not keep the others out of the cache. */
static int compile_for(const char *target, request *wanted) {
  const char *spec = wanted->spec;
  wanted->what = BUILTIN;
  if (wanted->builtin && tenon_precompile_builtin(spec, target, print_entry, wanted) != TENON_OK) {
    return fail_in_library(); /* of the target, the compiler or the cache, so the rest would only repeat it */
  }
  int status = EXIT_SUCCESS;
  for (char **file = wanted->files; *file; file++) {
    const tenon_source source = {.path = *file, .options = wanted->recipe.options};
    wanted->what = *file;
    if (tenon_precompile(spec, target, &source, print_entry, wanted) != TENON_OK) status = fail_in_library();
  }
  if (!wanted->has_recipe) return status;
  wanted->what = RECIPE_KINDS[wanted->kind];
  if (tenon_precompile_recipe(spec, target, wanted->kind, &wanted->recipe, print_entry, wanted) == TENON_OK)
    return status;
  return fail_in_library();
}

static int compile_for_each_target(request *wanted) {
  if (!wanted->targets) return compile_for(NULL, wanted);
  char *targets = strdup(wanted->targets);
  int status = targets ? EXIT_SUCCESS : fail_in_system();
  for (char *rest = targets; rest;) {
    const char *target = strsep(&rest, ", ");
    if (target[0] && compile_for(target, wanted) != EXIT_SUCCESS) status = EXIT_FAILURE;
  }
  free(targets);
  return status;
}

/* Returns only if it fails. */
static int run_program(const request *wanted) {
  if (wanted->backends.failed || setenv("TENON_BACKEND", wanted->backends.data, 1) != 0 ||
      setenv("TENON_PRECOMPILE", wanted->targets, 1) != 0) {
    return fail_in_system();
  }
  if (fflush(stdout) != 0 || ferror(stdout)) return EXIT_FAILURE; /* main says why */
  execvp(wanted->program[0], wanted->program);
  fprintf(stderr, "tenon: cannot run %s: %s\n", wanted->program[0], strerror(errno));
  return EXIT_FAILURE;
}

int command_compile(const char *spec, char **words) {
  request wanted = {.spec = spec};
  tn_text_add(&wanted.backends, "cpu");

  int status = read_request(words, &wanted);
  if (status == EXIT_SUCCESS && !trace_spares_files(spec)) status = EXIT_FAILURE;
  if (status == EXIT_SUCCESS) status = compile_for_each_target(&wanted);
  if (status == EXIT_SUCCESS && wanted.program) status = run_program(&wanted);
  free_compile_options(wanted.options);
  tn_text_free(&wanted.backends);
  return status;
}
