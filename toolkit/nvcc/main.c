/* tenon-nvcc: takes each input as far as the phase that the options ask for. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/file.h"
#include "toolkit/nvcc/internal.h"
#include "toolkit/nvcc/steps.h"

#define LINKER_INPUTS "*.o *.obj *.a *.lib *.so *.so.[0-9]*"

/* Build systems know nvcc by the last two lines. */
static void print_version(void) {
  printf("tenon-nvcc " PACKAGE_VERSION
         ", on LLVM %d, which stands in for\n"
         "nvcc: NVIDIA (R) Cuda compiler driver\n"
         "Cuda compilation tools, release %d.%d, V%d.%d.%d\n",
         TN_LLVM_VERSION, TN_CUDA_RELEASE_MAJOR, TN_CUDA_RELEASE_MINOR, TN_CUDA_RELEASE_MAJOR, TN_CUDA_RELEASE_MINOR,
         TN_CUDA_RELEASE_BUILD);
}

static void list_architectures(const tn_options *options) {
  static const int numbers[] = {75, 80, 86, 87, 88, 89, 90, 100, 103, 110, 120, 121};
  for (size_t i = 0; i < TN_COUNT(numbers); i++) {
    if (options->lists_real && options->lists_virtual) {
      printf("arch=compute_%d,code=sm_%d\n", numbers[i], numbers[i]);
    } else {
      printf("%s_%d\n", options->lists_real ? "sm" : "compute", numbers[i]);
    }
  }
}

/* False if the options ask for a build. */
static bool answer_question(const tn_options *options) {
  if (options->prints_help) {
    tn_options_print_help();
  } else if (options->prints_version) {
    print_version();
  } else if (options->prints_home) {
    puts(tn_places_find().home);
  } else if (options->lists_real || options->lists_virtual) {
    list_architectures(options);
  } else {
    return false;
  }
  if (fflush(stdout) != 0) tn_fatal("cannot write the output: %s", strerror(errno));
  return true;
}

/* CMake reads these lines, even from a command that then fails. */
static void announce_toolkit(const tn_build *build) {
  const char *home = build->places.home;
  tn_announce(tn_string("TOP=%s", home));
  tn_announce(tn_string("NVVMIR_LIBRARY_DIR=%s/nvvm/libdevice", home));
  tn_announce(tn_string("PATH=%s", getenv("PATH") ? getenv("PATH") : ""));
  tn_announce(tn_string("INCLUDES=%s", tn_quoted(tn_string("-I%s/include", home))));
  if (build->places.cccl) tn_announce(tn_string("SYSTEM_INCLUDES=-isystem %s", tn_quoted(build->places.cccl)));
  tn_announce(tn_string("LIBRARIES=%s", tn_quoted(tn_string("-L%s/lib64", home))));
  tn_announce(tn_string("ARCHITECTURE=-arch compute_%d", build->options.architecture));
}

/* NULL for an object or a library. */
static const char *language_of(const tn_options *options, const char *path) {
  static const struct {
    const char *names, *language;
  } languages[] = {{"*.cu", "cu"},
                   {"*.c", "c"},
                   {"*.i", "cpp-output"},
                   {"*.cc *.cpp *.cxx *.c++ *.C", "c++"},
                   {"*.ii", "c++-cpp-output"}};
  if (tn_matches(tn_base_name(path), LINKER_INPUTS)) return NULL;
  if (options->language) return options->language;
  for (size_t i = 0; i < TN_COUNT(languages); i++) {
    if (tn_matches(path, languages[i].names)) return languages[i].language;
  }
  if (tn_matches(path, "*.ptx *.cubin *.fatbin *.gpu *.ltoir")) {
    tn_fatal("%s is not supported as an input: device code comes from .cu files alone", path);
  }
  tn_fatal("%s is not a source, an object or a library, by its name; -x gives a source's language", path);
}

static const char *with_suffix(const char *path, const char *suffix) {
  const char *dot = strrchr(tn_base_name(path), '.');
  return tn_string("%.*s%s", (int)(dot ? (size_t)(dot - path) : strlen(path)), path, suffix);
}

static const char *in_output_folder(const tn_options *options, const char *name) {
  return options->output_folder ? tn_string("%s/%s", options->output_folder, name) : name;
}

static const char *named_after(const tn_options *options, const char *source, const char *suffix) {
  return in_output_folder(options, with_suffix(tn_base_name(source), suffix));
}

static const char *final_output(const tn_options *options, const char *usual) {
  return tn_output_file(options->output ? options->output : in_output_folder(options, usual));
}

/* NULL for standard output, and where only dependencies are wanted. */
static const char *output_of(const tn_options *options, const char *source) {
  if (options->phase > TN_PHASE_COMPILE) return tn_intermediate_file(tn_string("%s.o", tn_base_name(source)));
  if (options->phase == TN_PHASE_DEPENDENCIES) return NULL;
  if (options->output) return tn_output_file(options->output);
  if (options->phase == TN_PHASE_PREPROCESS) return NULL;
  return tn_output_file(named_after(options, source, options->phase == TN_PHASE_PTX ? ".ptx" : ".o"));
}

/* The file for all the sources' rules; NULL if they go to standard output, or to a file each. */
static const char *file_of_rules(const tn_options *options) {
  if (options->dependency_file) return options->dependency_file;
  if (options->phase == TN_PHASE_DEPENDENCIES || !options->output) return options->output;
  return with_suffix(options->output, ".d");
}

static void write_rules(const char *path, tn_text *rules) {
  const char *text = tn_string_from(rules);
  tn_write(path ? tn_output_file(path) : NULL, text, strlen(text));
}

/* Tenon's runtime takes the place of such a library, or the link refuses it. */
static bool is_replaced(const char *path) { return tn_is_runtime_library(path) || tn_is_nvidia_library(path); }

static void check_inputs(const tn_options *options) {
  if (!options->inputs.count) tn_fatal("no input files; --help lists the options");
  size_t source_count = 0;
  for (size_t i = 0; i < options->inputs.count; i++) {
    const char *path = options->inputs.items[i];
    const char *language = language_of(options, path);
    const bool is_read = tn_steps_are_run() && (language || (options->phase > TN_PHASE_COMPILE && !is_replaced(path)));
    if (is_read && access(path, R_OK) != 0) tn_fatal("cannot read %s: %s", path, strerror(errno));
    if (!language) continue;
    source_count++;
    if (options->phase == TN_PHASE_PTX && strcmp(language, "cu") != 0) tn_fatal("-ptx: %s is not a .cu file", path);
  }
  if (options->phase > TN_PHASE_COMPILE) return;
  if (!source_count) tn_fatal("nothing to compile: %s is not a source", options->inputs.items[0]);
  if (source_count > 1 && options->output && options->phase != TN_PHASE_DEPENDENCIES) {
    tn_fatal("-o names one file, but %zu sources are compiled without a link; use -odir", source_count);
  }
}

/* Returns the inputs, with each source's object in its place. */
static tn_words compile_sources(const tn_build *build) {
  const tn_options *options = &build->options;
  const bool only_lists = options->phase == TN_PHASE_DEPENDENCIES;
  const bool joins_rules = only_lists || file_of_rules(options);
  tn_words files = {0};
  tn_text rules = {0};
  for (size_t i = 0; i < options->inputs.count; i++) {
    tn_source source = {.path = options->inputs.items[i], .language = language_of(options, options->inputs.items[i])};
    if (!source.language) {
      if (!is_replaced(source.path)) tn_add(&files, source.path);
      continue;
    }
    const char *output = output_of(options, source.path);
    tn_compile(build, &source, output);
    tn_add(&files, output);
    if (!options->lists_dependencies) continue;
    const char *target = options->output && !only_lists ? options->output : named_after(options, source.path, ".o");
    tn_dependencies_print(build, &source, target, &rules);
    if (!joins_rules) write_rules(named_after(options, source.path, ".d"), &rules);
  }
  if (rules.bytes) write_rules(file_of_rules(options), &rules);
  return files;
}

static void run_program(const tn_options *options, const char *path) {
  tn_words command = {0};
  tn_add(&command, strchr(path, '/') ? path : tn_string("./%s", path));
  tn_add_all(&command, &options->run_arguments);
  tn_run(&command);
}

static bool runs_existing_program(const tn_options *options) {
  if (options->phase != TN_PHASE_RUN || options->inputs.count != 1 || options->language) return false;
  const char *name = tn_base_name(options->inputs.items[0]);
  return !strchr(name, '.') || tn_matches(name, "*.out *.exe");
}

static void make_outputs(const tn_build *build) {
  const tn_options *options = &build->options;
  check_inputs(options);
  if (options->phase <= TN_PHASE_COMPILE) {
    compile_sources(build);
  } else if (options->phase == TN_PHASE_DEVICE_LINK) {
    const char *output = final_output(options, "a_dlink.o");
    const tn_words files = compile_sources(build);
    tn_device_link(build, &files, output);
  } else if (options->phase == TN_PHASE_ARCHIVE) {
    const char *output = final_output(options, "a.a");
    const tn_words files = compile_sources(build);
    tn_archive(build, &files, output);
  } else {
    const char *output = final_output(options, "a.out");
    tn_check_libraries(build);
    tn_words files = compile_sources(build);
    const char *linked = options->skips_device_link ? NULL : tn_device_link(build, &files, NULL);
    if (linked) tn_add(&files, linked);
    tn_link(build, &files, output);
    if (options->phase == TN_PHASE_RUN) run_program(options, output);
  }
}

int main(int count, char **arguments) {
  static tn_build build;
  tn_options_read(&build.options, arguments + (count > 0));
  if (answer_question(&build.options)) return EXIT_SUCCESS;
  build.places = tn_places_find();
  tn_steps_start(&build.options);
  announce_toolkit(&build);
  if (runs_existing_program(&build.options)) {
    run_program(&build.options, build.options.inputs.items[0]);
  } else {
    make_outputs(&build);
  }
  return EXIT_SUCCESS;
}
