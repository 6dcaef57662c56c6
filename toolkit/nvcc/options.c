/* Reads nvcc's command line, by a table of its options. */
#include "toolkit/nvcc/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_AMPERE = 80, NEWEST_PTX_TARGET = 90, OPTION_FILE_DEPTH = 16, DECIMAL = 10 };

typedef struct {
  tn_options *options;
  tn_words unknown;
  bool forwards_to_compiler, forwards_to_linker;
  int lowest_architecture, highest_architecture, file_depth;
} reader;

typedef enum {
  NO_VALUE,
  ONE_VALUE,
  LIST,      /* separated by commas; double quotes protect a comma, and are dropped */
  TEXT_LIST, /* the same, but the quotes stay */
  WORD_LIST  /* and each item is then split as a shell would */
} value_form;

typedef struct option option;
struct option {
  const char *name, *short_name; /* after two dashes, and after one */
  value_form form;
  void (*apply)(reader *state, const option *row, const char *value); /* NULL if the option changes no result */
  size_t operand;                                                     /* a field's offset, or a phase */
  const char *text;                                                   /* a flag to pass on, or why it is refused */
  const char *allowed;                                                /* patterns for the value; NULL for any */
  const char *help;
};

static void read_arguments(reader *state, const tn_words *arguments);

static void *field(const reader *state, const option *row) { return (char *)state->options + row->operand; }

static void set_flag(reader *state, const option *row, const char *value) {
  *(bool *)field(state, row) = !value || strcmp(value, "true") == 0;
}

static void set_string(reader *state, const option *row, const char *value) {
  *(const char **)field(state, row) = value;
}

/* Adds the row's flag, or the value, or both: as one word if the flag ends with "=". */
static void add_words(reader *state, const option *row, const char *value) {
  tn_words *words = field(state, row);
  if (row->text && tn_ends_with(row->text, "=")) {
    tn_add(words, tn_string("%s%s", row->text, value));
    return;
  }
  if (row->text) tn_add(words, row->text);
  if (value) tn_add(words, value);
}

static void set_phase(reader *state, const option *row, const char *value) {
  (void)value;
  if (row->operand < state->options->phase) state->options->phase = (tn_phase)row->operand;
}

static void compile_device_code(reader *state, const option *row, const char *value) {
  set_phase(state, row, value);
  state->options->is_relocatable = strcmp(row->short_name, "dc") == 0;
}

static void list_dependencies(reader *state, const option *row, const char *value) {
  set_phase(state, row, value);
  state->options->lists_dependencies = true;
  state->options->omits_system_headers = tn_starts_with(row->short_name, "MM");
}

static void forward_unknown(reader *state, const option *row, const char *value) {
  (void)value;
  if (!tn_ends_with(row->name, "linker")) state->forwards_to_compiler = true;
  if (!tn_ends_with(row->name, "compiler")) state->forwards_to_linker = true;
}

static void refuse(reader *state, const option *row, const char *value) {
  (void)state;
  (void)value;
  tn_fatal("-%s (--%s) is not supported: %s", row->short_name, row->name, row->text);
}

/* Clang has no warning for the other kinds. */
static void make_errors(reader *state, const option *row, const char *value) {
  (void)row;
  if (strcmp(value, "all-warnings") == 0) tn_add(&state->options->cuda_flags, "-Werror");
  if (tn_matches(value, "reorder deprecated-declarations"))
    tn_add(&state->options->cuda_flags, tn_string("-Werror=%s", value));
}

#define NUMBERED(prefix) prefix "_[1-9][0-9] " prefix "_[1-9][0-9][0-9af] " prefix "_[1-9][0-9][0-9][af] "
#define ARCHITECTURES NUMBERED("sm") NUMBERED("compute") NUMBERED("lto")

static void add_architecture(reader *state, const option *row, const char *value) {
  const bool is_numbered = tn_matches(value, ARCHITECTURES);
  if (!is_numbered && !tn_matches(value, "native all all-major"))
    tn_fatal("-%s: \"%s\" is not an architecture, such as sm_80 or compute_80", row->short_name, value);
  const int number = is_numbered ? (int)strtol(strchr(value, '_') + 1, NULL, DECIMAL) : TN_OLDEST_ARCHITECTURE;
  if (!state->lowest_architecture || number < state->lowest_architecture) state->lowest_architecture = number;
  if (number > state->highest_architecture) state->highest_architecture = number;
}

/* Only the virtual architecture counts: the GPU's driver makes the machine code. */
static void generate_code(reader *state, const option *row, const char *value) {
  tn_words parts = {0};
  tn_add_split(&parts, value, ",=[]\"'\\ ");
  if (!tn_has(&parts, "arch") || !tn_has(&parts, "code"))
    tn_fatal("-gencode: \"%s\" is not of the form arch=compute_80,code=sm_80", value);
  for (size_t i = 0; i < parts.count; i++) {
    if (strcmp(parts.items[i], "arch") == 0)
      add_architecture(state, row, i + 1 < parts.count ? parts.items[i + 1] : "");
  }
}

static void read_file(reader *state, const option *row, const char *path) {
  (void)row;
  if (++state->file_depth > OPTION_FILE_DEPTH) tn_fatal("the option file %s includes itself", path);
  tn_words arguments = {0};
  tn_add_unquoted(&arguments, tn_contents_of(path, NULL));
  read_arguments(state, &arguments);
  state->file_depth--;
}

#define AT(member) .operand = offsetof(tn_options, member)
#define FLAG(member) NO_VALUE, set_flag, AT(member)
#define STRING(member) ONE_VALUE, set_string, AT(member)
#define TRUTH(member) STRING(member), .allowed = "true false"
#define ADD(value_form, member, flag) value_form, add_words, AT(member), .text = (flag)
#define PHASE(function, phase) NO_VALUE, function, .operand = (phase)
#define IGNORED(value_form) value_form, .apply = NULL
#define REFUSED(value_form, reason) value_form, refuse, .text = (reason)
#define NO_MACHINE_CODE "programs carry bitcode and PTX, and no code of NVIDIA's compilers"

static const option table[] = {
    {"compile", "c", PHASE(set_phase, TN_PHASE_COMPILE), .help = "compile each source to an object"},
    {"device-c", "dc", PHASE(compile_device_code, TN_PHASE_COMPILE), .help = "-c -rdc=true"},
    {"device-w", "dw", PHASE(compile_device_code, TN_PHASE_COMPILE), .help = "-c -rdc=false"},
    {"device-link", "dlink", PHASE(set_phase, TN_PHASE_DEVICE_LINK), .help = "link relocatable device code"},
    {"link", "link", PHASE(set_phase, TN_PHASE_LINK), .help = "compile and link: the default"},
    {"lib", "lib", PHASE(set_phase, TN_PHASE_ARCHIVE), .help = "make a static library"},
    {"run", "run", PHASE(set_phase, TN_PHASE_RUN), .help = "link the program and run it"},
    {"ptx", "ptx", PHASE(set_phase, TN_PHASE_PTX), .help = "write each .cu file's PTX"},
    {"preprocess", "E", PHASE(set_phase, TN_PHASE_PREPROCESS), .help = "preprocess only"},
    {"generate-dependencies", "M", PHASE(list_dependencies, TN_PHASE_DEPENDENCIES), .help = "print a rule for make"},
    {"generate-nonsystem-dependencies", "MM", PHASE(list_dependencies, TN_PHASE_DEPENDENCIES),
     .help = "-M without system headers"},
    {"generate-dependencies-with-compile", "MD", PHASE(list_dependencies, TN_PHASE_LINK),
     .help = "write that rule while compiling"},
    {"generate-nonsystem-dependencies-with-compile", "MMD", PHASE(list_dependencies, TN_PHASE_LINK),
     .help = "-MD without system headers"},
    {"dependency-output", "MF", STRING(dependency_file), .help = "the rule's file"},
    {"dependency-target-name", "MT", STRING(dependency_target), .help = "the rule's target"},
    {"generate-dependency-targets", "MP", FLAG(adds_empty_rules), .help = "add an empty rule for each header"},

    {"output-file", "o", STRING(output), .help = "the output"},
    {"output-directory", "odir", STRING(output_folder), .help = "the folder for outputs that -o does not name"},
    {"x", "x", STRING(language), .allowed = "c c++ cu", .help = "the sources' language"},
    {"define-macro", "D", ADD(TEXT_LIST, preprocessor_flags, "-D"), .help = "define macros"},
    {"undefine-macro", "U", ADD(LIST, preprocessor_flags, "-U"), .help = "undefine macros"},
    {"include-path", "I", ADD(LIST, preprocessor_flags, "-I"), .help = "folders of headers"},
    {"system-include", "isystem", ADD(LIST, preprocessor_flags, "-isystem"), .help = "folders of system headers"},
    {"pre-include", "include", ADD(LIST, preprocessor_flags, "-include"), .help = "headers to include first"},
    {"std", "std", STRING(standard), .allowed = "c++[0-9][0-9a-z] gnu++[0-9][0-9a-z]", .help = "the C++ standard"},
    {"ftemplate-depth", "ftemplate-depth", ADD(ONE_VALUE, language_flags, "-ftemplate-depth="), .help = "as in gcc"},
    {"ftemplate-backtrace-limit", "ftemplate-backtrace-limit",
     ADD(ONE_VALUE, language_flags, "-ftemplate-backtrace-limit="), .help = "as in gcc"},
    {"no-exceptions", "noeh", ADD(NO_VALUE, language_flags, "-fno-exceptions"), .help = "disable exceptions"},
    {"extended-lambda", "extended-lambda", ADD(NO_VALUE, cuda_flags, "-D__CUDACC_EXTENDED_LAMBDA__"),
     .help = "define __CUDACC_EXTENDED_LAMBDA__"},
    {"expt-extended-lambda", "expt-extended-lambda", ADD(NO_VALUE, cuda_flags, "-D__CUDACC_EXTENDED_LAMBDA__")},
    {"expt-relaxed-constexpr", "expt-relaxed-constexpr", ADD(NO_VALUE, cuda_flags, "-D__CUDACC_RELAXED_CONSTEXPR__"),
     .help = "define __CUDACC_RELAXED_CONSTEXPR__"},
    {"relaxed-constexpr", "relaxed-constexpr", ADD(NO_VALUE, cuda_flags, "-D__CUDACC_RELAXED_CONSTEXPR__")},
    {"extensible-whole-program", "ewp", ADD(NO_VALUE, cuda_flags, "-D__CUDACC_EWP__")},
    {"default-stream", "default-stream", STRING(default_stream), .allowed = "legacy null per-thread",
     .help = "what stream 0 means"},

    {"optimize", "O", STRING(optimisation), .allowed = "[0-9] s g z fast", .help = "optimise host code"},
    {"debug", "g", ADD(NO_VALUE, host_flags, "-g"), .help = "full debugging information for host code"},
    {"device-debug", "G", FLAG(debugs_device), .help = "the same for device code"},
    {"generate-line-info", "lineinfo", FLAG(has_lines_in_ptx), .help = "keep line numbers in the PTX"},
    {"profile", "pg", ADD(NO_VALUE, host_flags, "-pg"), .help = "instrument host code for gprof"},
    {"compiler-bindir", "ccbin", STRING(host_compiler), .help = "the host compiler, or its folder"},
    {"compiler-options", "Xcompiler", ADD(WORD_LIST, host_flags, NULL), .help = "flags for the host compiler"},
    {"forward-unknown-to-host-compiler", "forward-unknown-to-host-compiler", NO_VALUE, .apply = forward_unknown,
     .help = "give it unknown options too"},
    {"forward-unknown-to-host-linker", "forward-unknown-to-host-linker", NO_VALUE, .apply = forward_unknown,
     .help = "give them to the link"},
    {"forward-unknown-opts", "forward-unknown-opts", NO_VALUE, .apply = forward_unknown, .help = "both"},

    {"disable-warnings", "w", FLAG(is_quiet), .help = "print no warnings"},
    {"Werror", "Werror", LIST, make_errors,
     .allowed = "all-warnings cross-execution-space-call default-stream-launch deprecated-declarations "
                "ext-lambda-captures-this missing-launch-bounds reorder",
     .help = "make errors of these warnings"},
    {"Wreorder", "Wreorder", ADD(NO_VALUE, cuda_flags, "-Wreorder"), .help = "as in gcc"},
    {"Wno-deprecated-declarations", "Wno-deprecated-declarations",
     ADD(NO_VALUE, host_flags, "-Wno-deprecated-declarations"), .help = "as in gcc"},

    {"gpu-architecture", "arch", ONE_VALUE, add_architecture, .help = "the architecture, such as sm_80"},
    {"generate-code", "gencode", ONE_VALUE, generate_code, .help = "the same, as arch=compute_80,code=sm_80"},
    {"relocatable-device-code", "rdc", ONE_VALUE, set_flag, AT(is_relocatable), .allowed = "true false",
     .help = "let device code span files"},
    {"use_fast_math", "use_fast_math", FLAG(has_fast_math), .help = "fast functions, and the next three's fast forms"},
    {"ftz", "ftz", TRUTH(flushes_to_zero), .help = "flush subnormal floats to zero"},
    {"prec-div", "prec-div", TRUTH(divides_precisely), .help = "round float division correctly"},
    {"prec-sqrt", "prec-sqrt", TRUTH(roots_precisely), .help = "round float square roots correctly"},
    {"fmad", "fmad", TRUTH(fuses), .help = "fuse products and sums"},
    {"libdevice-directory", "ldir", STRING(libdevice_folder), .help = "the folder of libdevice.10.bc"},
    {"no-ptx", "no-ptx", FLAG(omits_ptx), .help = "make no PTX: the program is for the CPU alone"},

    {"library", "l", ADD(LIST, libraries, NULL), .help = "libraries to link"},
    {"library-path", "L", ADD(LIST, library_folders, NULL), .help = "folders of libraries"},
    {"linker-options", "Xlinker", ADD(WORD_LIST, linker_flags, "-Xlinker"), .help = "flags for the linker"},
    {"shared", "shared", FLAG(is_shared), .help = "link a shared library"},
    {"relocatable-link", "r", FLAG(links_partly), .help = "link objects into one"},
    {"no-device-link", "nodlink", FLAG(skips_device_link), .help = "leave relocatable device code unlinked"},
    {"cudart", "cudart", STRING(runtime), .allowed = "none shared static hybrid",
     .help = "none leaves out the runtime"},
    {"archiver-binary", "arbin", STRING(archiver), .help = "the archiver for -lib"},
    {"archive-options", "Xarchive", ADD(WORD_LIST, archiver_flags, NULL), .help = "flags for it"},
    {"run-args", "run-args", ADD(WORD_LIST, run_arguments, NULL), .help = "arguments for -run"},

    {"options-file", "optf", LIST, read_file, .help = "read options from files"},
    {"dryrun", "dryrun", FLAG(is_dry_run), .help = "print the commands, and run none"},
    {"verbose", "v", FLAG(is_verbose), .help = "print the commands"},
    {"keep", "keep", FLAG(keeps), .help = "keep intermediate files"},
    {"save-temps", "save-temps", FLAG(keeps)},
    {"keep-dir", "keep-dir", STRING(keep_folder), .help = "the folder for them"},
    {"clean-targets", "clean", FLAG(cleans), .help = "remove what the command would make"},
    {"list-gpu-code", "code-ls", FLAG(lists_real), .help = "list the architectures, as sm_N"},
    {"list-gpu-arch", "arch-ls", FLAG(lists_virtual), .help = "and as compute_N"},
    {"print-home", "print-home", FLAG(prints_home), .help = "print the folder to use as CUDA_HOME"},
    {"version", "V", FLAG(prints_version), .help = "print the version"},
    {"help", "h", FLAG(prints_help), .help = "print this"},

    {"cuda", "cuda", REFUSED(NO_VALUE, "Clang compiles the host code, and makes no C++ of it; use -c")},
    {"cubin", "cubin", REFUSED(NO_VALUE, NO_MACHINE_CODE)},
    {"fatbin", "fatbin", REFUSED(NO_VALUE, NO_MACHINE_CODE)},
    {"optix-ir", "optix-ir", REFUSED(NO_VALUE, NO_MACHINE_CODE)},
    {"ltoir", "ltoir", REFUSED(NO_VALUE, NO_MACHINE_CODE)},
    {"compile-as-tools-patch", "astoolspatch", REFUSED(NO_VALUE, NO_MACHINE_CODE)},
    {"device-emulation", "deviceemu", REFUSED(NO_VALUE, "leave it out, and run with TENON_BACKEND=cpu")},
    {"sanitize", "sanitize", REFUSED(ONE_VALUE, "leave it out, and run the program under `tenon check`")},
    {"time", "time", REFUSED(ONE_VALUE, "the steps are not timed; -v lists them")},
    {"fdevice-time-trace", "fdevice-time-trace", REFUSED(ONE_VALUE, "the steps are not timed; -v lists them")},
    {"qpp-config", "qpp-config", REFUSED(ONE_VALUE, "programs are built for this machine")},

    /* These tune NVIDIA's own tools, or ask for what is always done, or are for Windows. */
    {"machine", "m", IGNORED(ONE_VALUE), .allowed = "64"},
    {"m64", "m64", IGNORED(NO_VALUE)},
    {"gpu-code", "code", IGNORED(LIST)},
    {"cudadevrt", "cudadevrt", IGNORED(ONE_VALUE), .allowed = "none static"},
    {"host-linker-script", "hls", IGNORED(ONE_VALUE), .allowed = "use-lcs"},
    {"augment-host-linker-script", "aug-hls", IGNORED(NO_VALUE)},
    {"source-in-ptx", "src-in-ptx", IGNORED(NO_VALUE)},
    {"ptxas-options", "Xptxas", IGNORED(LIST)},
    {"nvlink-options", "Xnvlink", IGNORED(LIST)},
    {"cudafe-options", "Xcudafe", IGNORED(LIST)},
    {"cicc-options", "Xcicc", IGNORED(LIST)},
    {"fatbin-options", "Xfatbin", IGNORED(LIST)},
    {"opencc-options", "Xopencc", IGNORED(LIST)},
    {"maxrregcount", "maxrregcount", IGNORED(ONE_VALUE)},
    {"entries", "e", IGNORED(LIST)},
    {"restrict", "restrict", IGNORED(NO_VALUE)},
    {"dopt", "dopt", IGNORED(ONE_VALUE)},
    {"Ofast-compile", "Ofc", IGNORED(ONE_VALUE)},
    {"optimization-info", "opt-info", IGNORED(LIST)},
    {"resource-usage", "res-usage", IGNORED(NO_VALUE)},
    {"dlink-time-opt", "dlto", IGNORED(NO_VALUE)},
    {"lto", "lto", IGNORED(NO_VALUE)},
    {"gen-opt-lto", "gen-opt-lto", IGNORED(NO_VALUE)},
    {"extra-device-vectorization", "extra-device-vectorization", IGNORED(NO_VALUE)},
    {"jump-table-density", "jtd", IGNORED(ONE_VALUE)},
    {"keep-device-functions", "keep-device-functions", IGNORED(NO_VALUE)},
    {"relocatable-ptx", "reloc-ptx", IGNORED(NO_VALUE)},
    {"device-stack-protector", "device-stack-protector", IGNORED(ONE_VALUE)},
    {"static-global-template-stub", "static-global-template-stub", IGNORED(ONE_VALUE)},
    {"device-entity-has-hidden-visibility", "device-entity-has-hidden-visibility", IGNORED(ONE_VALUE)},
    {"no-host-device-initializer-list", "nohdinitlist", IGNORED(NO_VALUE)},
    {"no-host-device-move-forward", "nohdmoveforward", IGNORED(NO_VALUE)},
    {"fdevice-syntax-only", "fdevice-syntax-only", IGNORED(NO_VALUE)},
    {"frandom-seed", "frandom-seed", IGNORED(ONE_VALUE)},
    {"no-compress", "no-compress", IGNORED(NO_VALUE)},
    {"compress-mode", "compress-mode", IGNORED(ONE_VALUE)},
    {"threads", "t", IGNORED(ONE_VALUE)},
    {"split-compile", "split-compile", IGNORED(ONE_VALUE)},
    {"split-compile-extended", "split-compile-extended", IGNORED(ONE_VALUE)},
    {"jobserver", "jobserver", IGNORED(NO_VALUE)},
    {"objdir-as-tempdir", "objtemp", IGNORED(NO_VALUE)},
    {"allow-unsupported-compiler", "allow-unsupported-compiler", IGNORED(NO_VALUE)},
    {"dont-use-profile", "noprof", IGNORED(NO_VALUE)},
    {"target-directory", "target-dir", IGNORED(ONE_VALUE)},
    {"no-align-double", "no-align-double", IGNORED(NO_VALUE)},
    {"Wno-deprecated-gpu-targets", "Wno-deprecated-gpu-targets", IGNORED(NO_VALUE)},
    {"Wdefault-stream-launch", "Wdefault-stream-launch", IGNORED(NO_VALUE)},
    {"Wmissing-launch-bounds", "Wmissing-launch-bounds", IGNORED(NO_VALUE)},
    {"Wext-lambda-captures-this", "Wext-lambda-captures-this", IGNORED(NO_VALUE)},
    {"display-error-number", "err-no", IGNORED(NO_VALUE)},
    {"no-display-error-number", "no-err-no", IGNORED(NO_VALUE)},
    {"diag-error", "diag-error", IGNORED(LIST)},
    {"diag-suppress", "diag-suppress", IGNORED(LIST)},
    {"diag-warn", "diag-warn", IGNORED(LIST)},
    {"brief-diagnostics", "brief-diag", IGNORED(ONE_VALUE)},
    {"use-local-env", "use-local-env", IGNORED(NO_VALUE)},
    {"force-cl-env-setup", "force-cl-env-setup", IGNORED(NO_VALUE)},
    {"input-drive-prefix", "idp", IGNORED(ONE_VALUE)},
    {"dependency-drive-prefix", "ddp", IGNORED(ONE_VALUE)},
    {"drive-prefix", "dp", IGNORED(ONE_VALUE)},
    {"cl-version", "cl-version", IGNORED(ONE_VALUE)},
    {"host-compilation", "host-compilation", IGNORED(ONE_VALUE)},
    {"target-cpu-architecture", "target-cpu-arch", IGNORED(ONE_VALUE)},
    {"target-os-variant", "target-os", IGNORED(ONE_VALUE)},
};

/* Options of one letter whose value may follow at once. -march and -traditional are the host compiler's. */
#define JOINED "-[DUILlO]?* -[mt][0-9]* -xc -xc++ -xcu"

static bool is_named(const char *name, const char *start, size_t bytes) {
  return strlen(name) == bytes && memcmp(name, start, bytes) == 0;
}

/* A long name is also taken after one dash, and a short one after two, where that is no other option. */
static const option *find_option(const char *argument, const char **value) {
  const bool is_long = argument[1] == '-';
  const char *name = argument + (is_long ? 2 : 1);
  const size_t bytes = strcspn(name, "=");
  const bool is_joined = tn_matches(argument, JOINED);
  const option *joined = NULL;
  for (const option *row = table; row < table + TN_COUNT(table); row++) {
    if (is_named(row->short_name, name, bytes) || (!is_joined && is_named(row->name, name, bytes))) {
      *value = name[bytes] ? name + bytes + 1 : NULL;
      return row;
    }
    if (is_joined && is_named(row->short_name, name, 1)) joined = row;
  }
  *value = name + 1;
  return joined;
}

/* Adds the list's first item, and returns the rest. A backslash protects the next character. */
static const char *take_item(const char *next, value_form form, tn_words *items) {
  tn_text text = {0};
  for (bool is_quoted = false; *next && (is_quoted || *next != ','); next++) {
    const bool is_quote = *next == '"';
    if (is_quote) is_quoted = !is_quoted;
    if (*next == '\\' && next[1]) next++;
    if (!is_quote || form != LIST) tn_text_add_bytes(&text, next, 1);
  }
  const char *item = tn_string_from(&text);
  if (form == WORD_LIST) {
    tn_add_unquoted(items, item);
  } else if (*item) {
    tn_add(items, item);
  }
  return *next ? next + 1 : next;
}

static void apply(reader *state, const option *row, const char *argument, const char *value) {
  tn_words items = {0};
  if (row->form == NO_VALUE || row->form == ONE_VALUE) {
    tn_add(&items, value);
  } else {
    while (*value) value = take_item(value, row->form, &items);
  }
  for (size_t i = 0; i < items.count; i++) {
    if (row->allowed && !tn_matches(items.items[i], row->allowed)) {
      tn_fatal("%s: the value \"%s\" is not supported; it may be: %s", argument, items.items[i], row->allowed);
    }
    if (row->apply) row->apply(state, row, items.items[i]);
  }
}

static void read_arguments(reader *state, const tn_words *arguments) {
  for (size_t i = 0; i < arguments->count; i++) {
    const char *argument = arguments->items[i];
    if (*argument != '-') {
      if (*argument) tn_add(&state->options->inputs, argument);
      continue;
    }
    const char *value = NULL;
    const option *row = find_option(argument, &value);
    if (!row || (row->form == NO_VALUE && value)) {
      tn_add(&state->unknown, argument);
      continue;
    }
    if (row->form != NO_VALUE && !value) {
      if (++i == arguments->count) tn_fatal("%s needs a value", argument);
      value = arguments->items[i];
    }
    apply(state, row, argument, value);
  }
}

static int clamp(int value, int least, int most) {
  if (value < least) return least;
  return value > most ? most : value;
}

void tn_options_read(tn_options *options, char *const *arguments) {
  *options = (tn_options){.phase = TN_PHASE_LINK, .host_compiler = getenv("NVCC_CCBIN")};
  reader state = {.options = options};
  tn_words all = {0};
  tn_add_unquoted(&all, getenv("NVCC_PREPEND_FLAGS"));
  while (*arguments) tn_add(&all, *arguments++);
  tn_add_unquoted(&all, getenv("NVCC_APPEND_FLAGS"));
  read_arguments(&state, &all);

  if (state.unknown.count && !state.forwards_to_compiler && !state.forwards_to_linker) {
    tn_fatal("unknown option %s; if it is the host compiler's, put -Xcompiler before it", state.unknown.items[0]);
  }
  tn_add_all(state.forwards_to_compiler ? &options->host_flags : &options->linker_flags, &state.unknown);

  /* Code for 8.0 may use instructions that PTX for an older GPU lacks. */
  options->architecture = clamp(state.highest_architecture, TN_OLDEST_ARCHITECTURE, TN_NEWEST_ARCHITECTURE);
  const int oldest_target = options->architecture >= FIRST_AMPERE ? FIRST_AMPERE : TN_OLDEST_ARCHITECTURE;
  options->ptx_target = clamp(state.lowest_architecture, oldest_target, NEWEST_PTX_TARGET);
}

void tn_options_print_help(void) {
  static const char *const values[] = {"", " VALUE", " VALUE,...", " VALUE,...", " VALUE,..."};
  puts(
      "usage: tenon-nvcc [OPTION]... FILE...\n\n"
      "Builds a CUDA program, from nvcc's command line, to run on an NVIDIA GPU or on the CPU.\n");
  for (const option *row = table; row < table + TN_COUNT(table); row++) {
    if (row->help) printf("  --%s%s (-%s)\n      %s\n", row->name, values[row->form], row->short_name, row->help);
  }
  puts("\nOptions of nvcc that change no result are accepted too. See `man tenon-nvcc`.");
}
