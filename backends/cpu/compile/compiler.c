/* Finds the programs that compile a kernel, and runs them. */
#include "backends/cpu/compile/compiler.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "backends/common/helper.h"
#include "backends/cpu/compile/diagnostics.h"
#include "support/file.h"

#define NO_COMPILER "the CPU backend can run only kernels that are in the cache"
#define CLANG_ADVICE "install clang-%d, or name a Clang with `compiler` in [cpu] or TENON_CPU_COMPILER"

enum { PRODUCT_LIMIT_BYTES = INT_MAX };

static const char *search_path(void) {
  const char *path = getenv("PATH");
  return path ? path : "/usr/bin:/bin";
}

static bool is_program(const char *candidate, char path[PATH_MAX], char identity[TENON_IDENTITY_BYTES]) {
  char real[PATH_MAX];
  char here[PATH_MAX] = "";
  struct stat status;
  if (access(candidate, X_OK) != 0 || !realpath(candidate, real)) return false;
  if (stat(real, &status) != 0 || !S_ISREG(status.st_mode)) return false;
  if (*candidate != '/' && !getcwd(here, sizeof here)) return false;
  if (identity) {
    snprintf(identity, TENON_IDENTITY_BYTES, "%s %lld %lld.%ld", real, (long long)status.st_size,
             (long long)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
  }
  /* A compiler takes its language from the name that it is called by, so links stay as they are. */
  return snprintf(path, PATH_MAX, "%s%s%s", here, *here ? "/" : "", candidate) < PATH_MAX;
}

/* ccache's stand-ins would hide which compiler is behind them. */
static bool is_ccache(const char *path) {
  char real[PATH_MAX];
  return realpath(path, real) && strcmp(tn_base_name(real), "ccache") == 0;
}

static bool find_named(const char *name, char path[PATH_MAX], char identity[TENON_IDENTITY_BYTES]) {
  if (strchr(name, '/')) return is_program(name, path, identity);
  for (const char *folder = search_path(); *folder; folder += *folder == ':') {
    int length = (int)strcspn(folder, ":");
    char candidate[PATH_MAX];
    bool fits = snprintf(candidate, sizeof candidate, "%.*s/%s", length, folder, name) < PATH_MAX;
    if (length && fits && !is_ccache(candidate) && is_program(candidate, path, identity)) return true;
    folder += length;
  }
  return false;
}

typedef enum { NOTHING, HELPER, CLANG, LINKER } missing_program;

static const char *clang_name(const tenon_settings *settings) {
  const char *name = tn_cpu_services->setting_text(settings, "compiler");
  return *name ? name : TN_LLVM_CLANG;
}

static missing_program find_all(const tenon_settings *settings, tn_cpu_programs *programs, char *identity) {
  char *helper = tn_find_helper(tn_cpu_services->setting_text(settings, "helper_dir"), "tenon-llvm");
  const bool has_helper = TN_LLVM_VERSION && helper && is_program(helper, programs->helper, NULL);
  if (!has_helper) snprintf(programs->helper, sizeof programs->helper, "%s", helper ? helper : "tenon-llvm");
  free(helper);
  if (!has_helper) return HELPER;
  if (!find_named("ld", programs->linker, NULL)) return LINKER;
  return find_named(clang_name(settings), programs->clang, identity) ? NOTHING : CLANG;
}

void tn_cpu_programs_identify(const tenon_settings *settings, char identity[TENON_IDENTITY_BYTES]) {
  tn_cpu_programs programs;
  if (find_all(settings, &programs, identity) != NOTHING) *identity = '\0';
}

static tenon_status report_missing_clang(const char *name) {
  if (strchr(name, '/')) {
    return TN_CPU_FAIL(TENON_ERR_COMPILE, NO_COMPILER ": %s is not a program; " CLANG_ADVICE, name, TN_LLVM_VERSION);
  }
  return TN_CPU_FAIL(TENON_ERR_COMPILE, NO_COMPILER ": %s is not in PATH (%s); " CLANG_ADVICE, name, search_path(),
                     TN_LLVM_VERSION);
}

tenon_status tn_cpu_programs_find(const tenon_settings *settings, tn_cpu_programs *programs) {
  if (!TN_LLVM_VERSION) {
    return TN_CPU_FAIL(TENON_ERR_COMPILE, NO_COMPILER
                       ": this Tenon was built without LLVM; install clang-19 and llvm-19-dev (apt) "
                       "or clang and llvm-devel (dnf), and build it again");
  }
  switch (find_all(settings, programs, NULL)) {
    case HELPER:
      return TN_CPU_FAIL(TENON_ERR_COMPILE,
                         NO_COMPILER ": %s is missing; install Tenon again, or see `helper_dir` in [cpu]",
                         programs->helper);
    case LINKER:
      return TN_CPU_FAIL(TENON_ERR_COMPILE, NO_COMPILER ": the linker ld is not in PATH (%s); install binutils",
                         search_path());
    case CLANG: return report_missing_clang(clang_name(settings));
    default: return TENON_OK;
  }
}

void tn_cpu_command_add(tn_text *command, const char *argument) {
  tn_text_add_bytes(command, argument, strlen(argument) + 1);
}

void tn_cpu_command_add_words(tn_text *command, const char *words) {
  while (*(words += strspn(words, " \t"))) {
    size_t length = strcspn(words, " \t");
    tn_text_add_bytes(command, words, length);
    tn_cpu_command_add(command, "");
    words += length;
  }
}

static char **split_arguments(const tn_text *command) {
  size_t count = 0;
  for (size_t i = 0; i < command->bytes; i++) count += command->data[i] == '\0';
  char **arguments = command->failed ? NULL : calloc(count + 1, sizeof *arguments);
  char *next = command->data;
  for (size_t i = 0; arguments && i < count; i++, next += strlen(next) + 1) arguments[i] = next;
  return arguments;
}

/* These would add headers or flags that the cache's key does not cover, or write files of their own. */
static bool is_withheld(const char *variable) {
  static const char *const names[] = {"CPATH=",       "C_INCLUDE_PATH=",       "CPLUS_INCLUDE_PATH=",
                                      "LD_RUN_PATH=", "DEPENDENCIES_OUTPUT=",  "SUNPRO_DEPENDENCIES=",
                                      "LD_PRELOAD=",  "CCC_OVERRIDE_OPTIONS=", "LC_ALL=",
                                      "TMPDIR="};
  for (size_t i = 0; i < TN_COUNT(names); i++) {
    if (tn_starts_with(variable, names[i])) return true;
  }
  return false;
}

static char **child_environment(void) {
  /* Plain quotes in messages; and whatever a killed compiler leaves goes with the workspace. */
  static char plain_locale[] = "LC_ALL=C";
  static char temporaries_here[] = "TMPDIR=.";
  size_t count = 0;
  while (environ && environ[count]) count++;
  char **kept = calloc(count + 3, sizeof *kept);
  if (!kept) return NULL;
  char **next = kept;
  *next++ = plain_locale;
  *next++ = temporaries_here;
  for (size_t i = 0; i < count; i++) {
    if (!is_withheld(environ[i])) *next++ = environ[i];
  }
  return kept;
}

static int run_command(const tn_text *command, const tn_cpu_run *run, tn_outcome *outcome) {
  char **arguments = split_arguments(command);
  char **environment = child_environment();
  const tn_command_line line = {arguments, environment, run->directory, run->deadline_seconds};
  const int error = arguments && arguments[0] && environment ? tn_run_guarded(run->guard, &line, outcome) : ENOMEM;
  if (run->log) tn_text_add(run->log, tn_text_string(&outcome->log));
  free(environment);
  free(arguments);
  return error;
}

/* A compiler that fails leaves no output, which tells even where its exit status is lost. */
static int read_output(const tn_cpu_run *run, const tn_outcome *outcome, tn_text *product) {
  if (outcome->status != 0) return ENOENT;
  char *path = tn_format("%s/%s", run->directory, run->output);
  if (!path) return ENOMEM;
  int error = access(path, R_OK) == 0 ? 0 : ENOENT;
  if (!error && product) error = tn_file_read(path, PRODUCT_LIMIT_BYTES, product);
  free(path);
  return error;
}

void tn_cpu_compiler_ask(const tn_text *command, const tn_cpu_run *run, tn_text *product) {
  tn_outcome outcome = {0};
  if (run_command(command, run, &outcome) == 0) read_output(run, &outcome, product);
  tn_text_free(&outcome.log);
}

static tenon_status read_product(const char *compiler, const tn_cpu_run *run, tn_outcome *outcome, tn_text *product) {
  const int error = read_output(run, outcome, product);
  if (error == ENOMEM) return tn_cpu_out_of_memory();
  if (error) return tn_cpu_report_diagnostics(compiler, run->cccl, outcome);
  if (run->warnings) tn_cpu_tidy_diagnostics(&outcome->log, run->warnings);
  return TENON_OK;
}

tenon_status tn_cpu_compiler_run(const tn_text *command, const tn_cpu_run *run, tn_text *product) {
  tn_outcome outcome = {0};
  const int error = run_command(command, run, &outcome);
  const tenon_status status = error ? TENON_OK : read_product(command->data, run, &outcome, product);
  tn_text_free(&outcome.log);
  if (!error) return status;
  if (error == ENOMEM) return tn_cpu_out_of_memory();
  if (error == ETIMEDOUT) {
    return TN_CPU_FAIL(TENON_ERR_TIMEOUT,
                       "the compiler %s was stopped at its time limit of %g seconds; raise compile_timeout",
                       command->data, run->timeout_seconds);
  }
  return TN_CPU_FAIL(TENON_ERR_COMPILE, "cannot start the compiler %s: %s; see `compiler` in [cpu]", command->data,
                     strerror(error));
}
