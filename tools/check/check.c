/* tenon check: runs a program with the CPU backend's checker on, and reports what all its processes have found. */
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/descriptor.h"
#include "support/file.h"
#include "tools/check/parts.h"
#include "tools/command.h"
#include "tools/output.h"

enum { EXIT_NOT_RUN = 127, DECIMAL = 10 };
enum { SARIF = 1, SUPPRESSIONS, KERNEL, LAUNCHES, ONLY, LEAKS };

typedef struct {
  char **program;
  const char *sarif;
  const check_suppression *suppressions;
  tn_text inputs;  /* pointers to paths */
  tn_text kernels; /* as in tn_findings */
  uint64_t most_launches;
  unsigned kinds;
  bool lists_leaks;
} request;

/* The arguments of a template have commas too. */
static int add_kernels(request *wanted, const char *list) {
  int depth = 0;
  for (const char *start = list, *at = list; start; at++) {
    depth += (*at == '<') - (*at == '>');
    if (*at && (*at != ',' || depth)) continue;
    start += strspn(start, " ");
    if (at == start) return fail_usage("--kernel needs names, such as step,sum_*");
    tn_text_printf(&wanted->kernels, "%.*s%c", (int)(at - start), start, '\0');
    start = *at ? at + 1 : NULL;
  }
  if (wanted->kernels.bytes < TN_FINDINGS_PATTERN_BYTES) return EXIT_SUCCESS;
  return fail_usage("the names of --kernel have more than %d bytes; use *", TN_FINDINGS_PATTERN_BYTES - 1);
}

static int add_kinds(request *wanted, char *list) {
  while (list) {
    char *name = strsep(&list, ",");
    if (!check_add_kind("--only", name + strspn(name, " "), &wanted->kinds)) return EXIT_USAGE;
  }
  return EXIT_SUCCESS;
}

static int set_launches(request *wanted, const char *count) {
  wanted->most_launches = count[strspn(count, "0123456789")] ? 0 : strtoull(count, NULL, DECIMAL);
  return wanted->most_launches ? EXIT_SUCCESS : fail_usage("--launches needs a count from 1 up, not \"%s\"", count);
}

static const char *with_process_number(const char *name) {
  const char *mark = strstr(name, "%p");
  return mark ? check_format("%.*s%ld%s", (int)(mark - name), name, (long)getpid(), mark + 2) : name;
}

static int take_one(request *wanted, int option, const char *word, char *value) {
  switch (option) {
    case SARIF: wanted->sarif = with_process_number(value); return EXIT_SUCCESS;
    case SUPPRESSIONS:
      tn_text_add_bytes(&wanted->inputs, (const void *)&value, sizeof value);
      return check_read_suppressions(value, &wanted->suppressions) ? EXIT_SUCCESS : EXIT_USAGE;
    case KERNEL: return add_kernels(wanted, value);
    case LAUNCHES: return set_launches(wanted, value);
    case ONLY: return add_kinds(wanted, value);
    case LEAKS: wanted->lists_leaks = true; return EXIT_SUCCESS;
    case ':': return fail_usage("%s needs a value", word);
    default: return fail_usage("check has no option %s", word);
  }
}

static int read_request(char **words, request *wanted) {
  static const struct option options[] = {{"sarif", required_argument, NULL, SARIF},
                                          {"suppressions", required_argument, NULL, SUPPRESSIONS},
                                          {"kernel", required_argument, NULL, KERNEL},
                                          {"launches", required_argument, NULL, LAUNCHES},
                                          {"only", required_argument, NULL, ONLY},
                                          {"leaks", no_argument, NULL, LEAKS},
                                          {0}};
  char **arguments = words - 1; /* the command's name stands where getopt expects the program's */
  int count = 0;
  while (arguments[count]) count++;
  for (int option = 0; option != -1;) {
    const char *word = arguments[optind];
    option = getopt_long(count, arguments, "+:", options, NULL);
    char *value = check_format("%s", optarg ? optarg : "");
    if (option >= SARIF && option < LEAKS && (!*value || strcmp(value, "--") == 0)) option = ':';
    const int status = option == -1 ? EXIT_SUCCESS : take_one(wanted, option, word, value);
    if (status != EXIT_SUCCESS) return status;
  }
  wanted->program = arguments + optind;
  if (!wanted->program[0]) return fail_usage("write tenon check [options] -- PROGRAM [ARGUMENT...]");
  if (!wanted->kinds) wanted->kinds = (1U << TN_CHECK_LEAKS) - 1;
  wanted->kinds |= 1U << TN_CHECK_FAULTS | (unsigned)wanted->lists_leaks << TN_CHECK_LEAKS;
  return EXIT_SUCCESS;
}

/* Before a run that may be long. Which files the program reads is not known, but none of them is a log of findings. */
static bool can_write_sarif(request *wanted) {
  const char *path = wanted->sarif;
  for (char **word = wanted->program; *word; word++)
    tn_text_add_bytes(&wanted->inputs, (const void *)word, sizeof *word);
  if (!output_spares_inputs("--sarif", path, (void *)wanted->inputs.data, wanted->inputs.bytes / sizeof path))
    return false;
  struct stat file;
  const bool exists = stat(path, &file) == 0;
  char start[BUFSIZ];
  if (exists && S_ISREG(file.st_mode) && tn_file_read_start(path, start, sizeof start) &&
      !tn_ends_with(path, ".sarif") && !strstr(start, "sarif")) {
    fprintf(stderr, "tenon: --sarif would write over %s, which is no SARIF; name another file, or remove it\n", path);
    return false;
  }
  char *folder = tn_directory_of(path);
  int error = folder && access(exists ? path : folder, W_OK) == 0 ? 0 : errno;
  free(folder);
  if (exists && S_ISDIR(file.st_mode)) error = EISDIR;
  if (error) fprintf(stderr, "tenon: cannot write %s: %s\n", path, strerror(error));
  return !error;
}

/* NULL, with errno set, if that fails. The descriptor stays open, for the program's processes to find. */
static tn_findings *make_file(const request *wanted) {
  const int descriptor = tn_descriptor_in_memory("tenon-check", TN_FINDINGS_BYTES);
  if (descriptor < 0) return NULL;
  tn_findings *file = mmap(NULL, TN_FINDINGS_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
  if (file == MAP_FAILED) return NULL;
  file->version = TN_FINDINGS_VERSION;
  file->kinds = wanted->kinds;
  file->most_launches = wanted->most_launches;
  memcpy(file->kernels, tn_text_string(&wanted->kernels), wanted->kernels.bytes);
  char path[TN_DESCRIPTOR_PATH_BYTES];
  tn_descriptor_path(getpid(), descriptor, path);
  /* Open MPI would have the kernel copy between ranks, which fails on pages that are closed to the host. */
  const bool is_set = setenv(TN_FINDINGS_VARIABLE, path, 1) == 0 && setenv("TENON_BACKEND", "cpu", 1) == 0 &&
                      setenv("TENON_CPU_CHECK", "on", 1) == 0 &&
                      setenv("OMPI_MCA_btl_vader_single_copy_mechanism", "none", 0) == 0;
  return is_set ? file : NULL;
}

static int run(const request *wanted) {
  const tn_findings *file = make_file(wanted);
  if (!file) return fail_in_system();
  int status = check_run_program(wanted->program);
  if (status < 0) return EXIT_NOT_RUN;

  check_findings all = check_read_entries(file);
  check_name_host_frames(&all);
  check_suppress(&all, wanted->suppressions);
  check_merge_places(&all);
  if (check_print_report(&all) || all.is_incomplete) status = EXIT_FAILURE;
  if (!wanted->sarif) return status;
  tn_text sarif = {0};
  check_add_sarif(&all, status, &sarif);
  return output_write(wanted->sarif, &sarif) ? status : EXIT_FAILURE;
}

int command_check(const char *spec, char **words) {
  if (spec) return fail_usage("a program does not see --spec; set variables such as TENON_CPU_THREADS");
  request wanted = {0};
  int status = read_request(words, &wanted);
  if (status == EXIT_SUCCESS && wanted.sarif && !can_write_sarif(&wanted)) status = EXIT_USAGE;
  if (status == EXIT_SUCCESS) status = run(&wanted);
  tn_text_free(&wanted.inputs);
  tn_text_free(&wanted.kernels);
  return status;
}
