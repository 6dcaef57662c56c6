/* The compile options, which mean the same on every backend. */
#include "core/compile/options.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/error.h"
#include "support/file.h"

static const char KERNEL_OPTION[] = "--kernel=";

static const char *past_spaces(const char *text) { return text + strspn(text, " \t"); }

static const char *past_global_scope(const char *name) {
  name = past_spaces(name);
  return tn_starts_with(name, "::") ? name + 2 : name;
}

bool tn_same_name(const char *first, const char *second) {
  for (first = past_global_scope(first), second = past_global_scope(second);; first++, second++) {
    first = past_spaces(first);
    second = past_spaces(second);
    if (*first != *second) return false;
    if (!*first) return true;
  }
}

/* Takes `item`. The list has room for every option. */
static tenon_status append(char **list, char *item) {
  while (*list) list++;
  *list = item;
  return item ? TENON_OK : tn_out_of_memory();
}

static tenon_status add_define(tn_job *job, const char *definition) {
  const char *end = definition;
  while (tn_is_word_byte(*end)) end++;
  bool named = end > definition && !(definition[0] >= '0' && definition[0] <= '9');
  if (*end == '(' && strchr(end, ')')) end = strchr(end, ')') + 1;
  if (!named || (*end && *end != '=') || strpbrk(definition, "\r\n")) {
    return tn_fail(TENON_ERR_INVALID, "option \"-D%s\" defines no macro; write -DNAME=VALUE, on one line", definition);
  }
  return append(job->defines, tn_format("%s%s", definition, *end ? "" : "=1"));
}

static tenon_status add_include_dir(tn_job *job, const char *directory) {
  if (!*directory) return tn_fail(TENON_ERR_INVALID, "option \"-I\" names no folder; write -IDIR as one option");
  return append(job->include_dirs, tn_absolute_path(directory));
}

static tenon_status add_instance(tn_job *job, const char *name) {
  if (!*past_spaces(name) || strpbrk(name, "\r\n")) {
    return tn_fail(TENON_ERR_INVALID, "option \"%s%s\" names no kernel; write %sscale<float, 256>, on one line",
                   KERNEL_OPTION, name, KERNEL_OPTION);
  }
  for (char **earlier = job->instances; *earlier; earlier++) {
    if (tn_same_name(*earlier, name)) return TENON_OK;
  }
  return append(job->instances, strdup(name));
}

static tenon_status add_option(tn_job *job, const char *option) {
  if (tn_starts_with(option, "-D")) return add_define(job, option + 2);
  if (tn_starts_with(option, "-I")) return add_include_dir(job, option + 2);
  if (tn_starts_with(option, KERNEL_OPTION)) return add_instance(job, option + strlen(KERNEL_OPTION));
  if (strcmp(option, "--fast-math") == 0) {
    job->view.fast_math = true;
  } else if (strcmp(option, "--no-fma") == 0) {
    job->view.no_fma = true;
  } else if (strcmp(option, "-lineinfo") == 0) {
    job->view.line_info = true;
  } else {
    return tn_fail(
        TENON_ERR_INVALID,
        "unknown option \"%s\"; the options are -DNAME=VALUE, -IDIR, --fast-math, --no-fma, -lineinfo and %sNAME",
        option, KERNEL_OPTION);
  }
  return TENON_OK;
}

tenon_status tn_options_parse(const char *const *options, tn_job *job) {
  size_t count = 0;
  while (options && options[count]) count++;
  job->defines = calloc(count + 1, sizeof(char *));
  job->include_dirs = calloc(count + 1, sizeof(char *));
  job->instances = calloc(count + 1, sizeof(char *));
  if (!job->defines || !job->include_dirs || !job->instances) return tn_out_of_memory();
  job->view.defines = (const char *const *)job->defines;
  job->view.include_dirs = (const char *const *)job->include_dirs;
  job->view.instances = (const char *const *)job->instances;

  tenon_status status = TENON_OK;
  for (size_t i = 0; i < count && status == TENON_OK; i++) status = add_option(job, options[i]);
  return status;
}
