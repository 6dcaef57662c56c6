/* tenon embed: writes a kernel file and its headers as C or Fortran, so that a program needs no source beside it. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "support/file.h"
#include "tools/command.h"
#include "tools/embed/bundle.h"
#include "tools/output.h"

enum { FORTRAN_NAME_LIMIT_BYTES = 63 - (sizeof "_embedded" - 1) };

typedef struct {
  const char *output, *depfile, *name;
  char **files, **options;
  bool is_fortran;
} request;

static bool is_known(const char *option) {
  if (strcmp(option, "--fast-math") == 0 || strcmp(option, "--no-fma") == 0 || strcmp(option, "-lineinfo") == 0)
    return true;
  return tn_starts_with(option, "-D") || tn_starts_with(option, "-I") || tn_starts_with(option, "--kernel=");
}

static int read_request(char **words, request *wanted) {
  if (!take_option(words, "-o", &wanted->output)) return fail_usage("-o needs a file, such as kernels_cu.h");
  if (!take_option(words, "--depfile", &wanted->depfile)) return fail_usage("--depfile needs a file");
  if (!take_option(words, "--name", &wanted->name)) return fail_usage("--name needs a name, such as kernels_cu");
  int status = take_compile_options(words, &wanted->options);
  if (status != EXIT_SUCCESS) return status;
  for (char **option = wanted->options; *option; option++) {
    if (!is_known(*option)) return fail_usage("there is no option %s", *option);
  }
  if (!words[0] || words[1] || !wanted->output)
    return fail_usage("write embed FILE.cu -o FILE_cu.h, or -o FILE_cu.f90");
  wanted->files = words;
  wanted->is_fortran = tn_ends_with(wanted->output, ".f90");
  if (wanted->is_fortran || tn_ends_with(wanted->output, ".h") || tn_ends_with(wanted->output, ".hpp")) return status;
  return fail_usage("the output's name ends in .h, .hpp or .f90, and \"%s\" does not", wanted->output);
}

static bool may_write(const request *wanted, const bundle *all) {
  if (!output_spares_inputs("-o", wanted->output, all->inputs, all->input_count)) return false;
  if (!wanted->depfile) return true;
  return output_spares_inputs("--depfile", wanted->depfile, all->inputs, all->input_count) &&
         outputs_differ(wanted->output, wanted->depfile);
}

static int embed(const request *wanted, const char *name) {
  bundle all;
  tn_text text = {0};
  bool works = bundle_gather(&all, wanted->files[0], wanted->options) && may_write(wanted, &all);
  if (works && wanted->depfile) {
    bundle_as_rule(&all, wanted->output, &text);
    works = output_write(wanted->depfile, &text);
  }
  if (works) {
    (wanted->is_fortran ? bundle_as_fortran : bundle_as_c)(&all, name, &text);
    works = output_write(wanted->output, &text);
  }
  bundle_free(&all);
  return works ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* saxpy.cu becomes saxpy_cu. */
static int embed_under_name(const request *wanted) {
  char *name = strdup(wanted->name ? wanted->name : tn_base_name(wanted->files[0]));
  if (!name) return fail_in_system();
  bool is_name = isalpha((unsigned char)name[0]) && (!wanted->is_fortran || strlen(name) <= FORTRAN_NAME_LIMIT_BYTES);
  for (char *byte = name; *byte; byte++) {
    if (isalnum((unsigned char)*byte) || *byte == '_') continue;
    if (wanted->name) {
      is_name = false;
    } else {
      *byte = '_';
    }
  }
  int status =
      is_name ? embed(wanted, name) : fail_usage("\"%s\" cannot name a variable; give another with --name", name);
  free(name);
  return status;
}

int command_embed(const char *spec, char **words) {
  (void)spec;
  request wanted = {0};
  int status = read_request(words, &wanted);
  if (wanted.files && status == EXIT_SUCCESS) status = embed_under_name(&wanted);
  free_compile_options(wanted.options);
  return status;
}
