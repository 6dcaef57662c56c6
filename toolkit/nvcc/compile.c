/* Compiles one source: by the host compiler, or a .cu file by Clang and tenon-llvm. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "compiler/repairs.h"
#include "support/code.h"
#include "support/file.h"
#include "toolkit/nvcc/clang_flags.h"
#include "toolkit/nvcc/internal.h"
#include "toolkit/nvcc/steps.h"

/* Build files are written for gcc, and pass the same flags to every step. */
#define TOLERANT_FLAGS "-Qunused-arguments -Wno-unknown-warning-option -Wno-ignored-optimization-argument"

/* Only with Microsoft's extensions does Clang expand the macros of `#pragma unroll N` in its output. */
#define REPAIR_PREPROCESSING_FLAGS "-E -w -fms-extensions"

/* Clang keeps some warnings out of macros, which it cannot see in a preprocessed source. */
#define PREPROCESSED_FLAGS                                                                      \
  "-Wno-duplicate-decl-specifier -Wno-parentheses-equality -Wno-self-assign -Wno-unused-value " \
  "-Wno-constant-logical-operand -Wno-tautological-compare -Wno-gnu-line-marker"

/* nvcc checks little of a template that is never used. */
#define LATE_TEMPLATE_FLAGS "-fdelayed-template-parsing -Wno-delayed-template-parsing-in-cxx20"

/* One of the two runs of Clang on a .cu file. */
typedef struct {
  const tn_build *build;
  tn_source *source;
  tn_words flags;
  tn_words preprocessor_flags; /* which a preprocessed source must not get again */
  const char *rule_file;       /* NULL unless dependencies are wanted */
  bool has_raised_standard;
} half;

static bool is_true(const char *value, bool otherwise) { return value ? strcmp(value, "true") == 0 : otherwise; }

static bool has_stream_per_thread(const tn_options *options) {
  return options->default_stream && strcmp(options->default_stream, "per-thread") == 0;
}

/* What nvcc gives the preprocessor for a source in any language. */
static void add_preprocessor_flags(const tn_build *build, tn_words *command) {
  tn_add_toolkit_headers(build, command);
  tn_add_split(command,
               tn_string("-D__NVCC__ -D__CUDACC_VER_MAJOR__=%d -D__CUDACC_VER_MINOR__=%d -D__CUDACC_VER_BUILD__=%d "
                         "-D__CUDA_API_VER_MAJOR__=%d -D__CUDA_API_VER_MINOR__=%d",
                         TN_CUDA_RELEASE_MAJOR, TN_CUDA_RELEASE_MINOR, TN_CUDA_RELEASE_BUILD, TN_CUDA_RELEASE_MAJOR,
                         TN_CUDA_RELEASE_MINOR),
               " ");
  if (has_stream_per_thread(&build->options)) tn_add(command, "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1");
  tn_add_all(command, &build->options.preprocessor_flags);
}

/* Returns the file to which the compiler will write its rule; NULL if none is wanted. */
static const char *add_dependency_flags(const tn_options *options, tn_words *command) {
  if (!options->lists_dependencies) return NULL;
  const char *path = tn_scratch_file("rule.d");
  tn_add(command, tn_string("-M%s%s", options->omits_system_headers ? "M" : "",
                            options->phase == TN_PHASE_DEPENDENCIES ? "" : "D"));
  tn_add_pair(command, "-MT", "target");
  tn_add_pair(command, "-MF", path);
  return path;
}

static void read_rule(tn_source *source, const char *path) {
  if (path && tn_steps_are_run() && tn_exists(path)) tn_dependencies_read(source, path);
}

static void compile_for_host(const tn_build *build, tn_source *source, const char *output) {
  const tn_options *options = &build->options;
  const bool is_cxx = tn_starts_with(source->language, "c++");
  tn_words command = {0};
  tn_add(&command, tn_host_compiler(build, is_cxx ? "g++" : "gcc"));
  tn_add(&command, options->phase <= TN_PHASE_PREPROCESS ? "-E" : "-c");
  if (is_cxx && options->standard) tn_add(&command, tn_string("-std=%s", options->standard));
  if (is_cxx) tn_add_all(&command, &options->language_flags);
  add_preprocessor_flags(build, &command);
  tn_add(&command, tn_string("-D__CUDA_ARCH_LIST__=%d0", options->architecture));
  tn_add_all(&command, &options->host_flags);
  if (options->optimisation) tn_add(&command, tn_string("-O%s", options->optimisation));
  if (options->is_quiet) tn_add(&command, "-w");
  const char *rule_file = add_dependency_flags(options, &command);
  tn_add_pair(&command, "-x", source->language);
  tn_add(&command, source->path);
  if (output) tn_add_pair(&command, "-o", output);
  tn_run(&command);
  read_rule(source, rule_file);
}

/* FNV-1a. */
static uint64_t add_to_hash(uint64_t hash, const char *text) {
  static const uint64_t prime = 0x100000001b3;
  do hash = (hash ^ (unsigned char)*text) * prime;
  while (*text++);
  return hash;
}

/* Clang adds this to the names of static kernels and variables, which the device link must tell apart. It is the same
 * in every build, and differs where one file is compiled twice with different macros. */
static const char *unit_identifier(const tn_options *options, const tn_source *source) {
  static const uint64_t basis = 0xcbf29ce484222325;
  const char *path = tn_real_path(source->path);
  uint64_t hash = add_to_hash(basis, path ? path : source->path);
  for (size_t i = 0; i < options->preprocessor_flags.count; i++) {
    hash = add_to_hash(hash, options->preprocessor_flags.items[i]);
  }
  return tn_string("-cuid=%016" PRIx64, hash);
}

static half start_half(const tn_build *build, tn_source *source, bool is_device) {
  const tn_options *options = &build->options;
  half part = {.build = build, .source = source};
  tn_words fixed = {0};
  tn_add_split(&fixed, TN_BOTH_HALVES " " TOLERANT_FLAGS, " ");
  tn_add_split(&fixed, is_device ? TN_DEVICE_HALF : TN_HOST_HALF, " ");
  for (size_t i = 0; i < fixed.count; i++) {
    const bool is_include = strcmp(fixed.items[i], "-include") == 0;
    if (is_include) tn_add(&part.preprocessor_flags, fixed.items[i++]);
    tn_add(is_include ? &part.preprocessor_flags : &part.flags, fixed.items[i]);
  }
  /* Clang's own driver would give the identifier to the device half alone. */
  tn_add(&part.flags, "-fuse-cuid=none");
  tn_add_pair(&part.flags, "-Xclang", unit_identifier(options, source));
  tn_add_all(&part.flags, &options->cuda_flags);
  if (options->is_quiet) tn_add(&part.flags, "-w");
  if (options->is_relocatable) tn_add_split(&part.flags, "-fgpu-rdc --no-offload-new-driver -D__CUDACC_RDC__", " ");
  if (options->debugs_device) tn_add(&part.flags, "-D__CUDACC_DEBUG__");
  if (has_stream_per_thread(options)) tn_add_pair(&part.flags, "-Xclang", "-fgpu-default-stream=per-thread");
  if (is_device && options->debugs_device) tn_add_pair(&part.flags, "-Xclang", "-debug-info-kind=standalone");
  if (is_device && !is_true(options->fuses, true)) tn_add(&part.flags, "-ffp-contract=off");

  tn_add(&part.preprocessor_flags, tn_string("-D__TENON_CUDA_ARCH=%d0", options->architecture));
  add_preprocessor_flags(build, &part.preprocessor_flags);
  tn_imitate_host_compiler(build, is_device, &part.flags, &part.preprocessor_flags);
  part.rule_file = add_dependency_flags(options, &part.preprocessor_flags);
  return part;
}

/* Of the source itself, unless `preprocessed` names what was made of it. */
static bool run_clang(const half *part, const char *flags, const char *preprocessed, const char *output,
                      const char **log) {
  tn_words command = {0};
  tn_add(&command, TN_LLVM_CLANG);
  tn_add_all(&command, &part->flags);
  if (!preprocessed) tn_add_all(&command, &part->preprocessor_flags);
  tn_add_split(&command, flags, " ");
  tn_add(&command, preprocessed ? preprocessed : part->source->path);
  if (output) tn_add_pair(&command, "-o", output);
  return tn_try(&command, log);
}

static tn_text view_of(const char *log) { return (tn_text){.data = (char *)log, .bytes = strlen(log)}; }

/* Replaces `*log` only if something was repaired. */
static bool compile_repaired(const half *part, const char *output, const char **log) {
  const char *path = tn_scratch_file(tn_base_name(part->source->path));
  const char *messages = "";
  if (!run_clang(part, REPAIR_PREPROCESSING_FLAGS, NULL, path, &messages)) return false;
  int rounds = 0;
  for (; rounds < TN_REPAIR_ROUNDS; rounds++) {
    run_clang(part, TN_REPAIR_FLAGS " -fno-caret-diagnostics", path, NULL, &messages);
    const tn_text places = view_of(messages);
    if (!tn_repair(path, &places)) break;
  }
  if (rounds && run_clang(part, PREPROCESSED_FLAGS, path, output, log)) return true;
  if (!run_clang(part, PREPROCESSED_FLAGS " " LATE_TEMPLATE_FLAGS, path, output, &messages)) return false;
  *log = messages;
  return true;
}

/* Build files name the standard that the Thrust and CUB of their time took, and CCCL 3 takes none before C++17. Other
 * sources keep theirs, since C++17 breaks some. */
static void raise_standard(half *part) {
  const char *standard = part->build->options.standard;
  tn_add(&part->flags, standard && tn_starts_with(standard, "gnu") ? "-std=gnu++17" : "-std=c++17");
  part->has_raised_standard = true;
}

/* Prints the messages of the last attempt that are not in `shown`, and returns them all. */
static const char *compile_half(half *part, const char *flags, const char *output, const char *shown) {
  const char *log = "";
  const bool compiles = part->build->options.phase > TN_PHASE_PREPROCESS;
  bool is_done = run_clang(part, flags, NULL, output, &log);
  if (!is_done && strstr(log, "CCCL_IGNORE_DEPRECATED_CPP_DIALECT")) {
    raise_standard(part);
    is_done = run_clang(part, flags, NULL, output, &log);
  }
  is_done = is_done || (compiles && compile_repaired(part, output, &log));
  tn_diagnostics_print(log, shown);
  if (!is_done) {
    tn_text advice = {0};
    tn_cccl_explain(&part->build->places.cccl_search, log, &advice);
    if (advice.bytes) tn_fatal("%s", tn_string_from(&advice));
    exit(EXIT_FAILURE);
  }
  read_rule(part->source, part->rule_file);
  return log;
}

tn_words tn_packager_command(const tn_build *build, bool is_relocatable) {
  const tn_options *options = &build->options;
  tn_words command = {0};
  tn_add_pair(&command, build->places.packager, "--package");
  tn_add(&command, tn_string("--architecture=%d", options->architecture));
  const char *libdevice = options->omits_ptx ? NULL : tn_find_libdevice(&build->places, options->libdevice_folder);
  if (libdevice) {
    tn_add_pair(&command, tn_string("--ptx-target=%d", options->ptx_target), tn_string("--libdevice=%s", libdevice));
  } else if (options->phase == TN_PHASE_PTX) {
    tn_fatal(
        "-ptx needs NVIDIA's libdevice, and no --no-ptx: set CUDA_PATH to a toolkit, or `pip install nvidia-nvvm`");
  }
  if (is_relocatable) tn_add(&command, "--relocatable");
  if (options->has_lines_in_ptx || options->debugs_device) tn_add(&command, "--line-info");
  const bool flushes = is_true(options->flushes_to_zero, options->has_fast_math);
  const bool approximates_division = !is_true(options->divides_precisely, !options->has_fast_math);
  const bool approximates_roots = !is_true(options->roots_precisely, !options->has_fast_math);
  /* --fast-math implies the other three, so a demand for precision in any of them gets the precise functions too. */
  if (options->has_fast_math && flushes && approximates_division && approximates_roots) tn_add(&command, "--fast-math");
  if (flushes) tn_add(&command, "--ftz");
  if (approximates_division) tn_add(&command, "--approximate-division");
  if (approximates_roots) tn_add(&command, "--approximate-sqrt");
  return command;
}

static void extract_ptx(const char *code_file, const char *output) {
  if (!tn_steps_are_run()) return;
  const tn_code *code = (const void *)tn_contents_of(code_file, NULL);
  tn_write(output, tn_code_ptx(code), code->ptx_bytes);
}

/* Clang exports a symbol that only NVIDIA's device link reads, and names it after the source's path as it was given.
 * Two objects from sources of one name would both define it. */
static void hide_wrapper(const char *object) {
  if (tn_is_same_file(object, "/dev/null")) return;
  tn_words command = {0};
  tn_add_split(&command, "objcopy --wildcard --localize-symbol=__fatbinwrap__nv_*", " ");
  tn_add(&command, object);
  tn_run(&command);
}

static void compile_cuda(const tn_build *build, tn_source *source, const char *output) {
  const tn_phase phase = build->options.phase;
  half device = start_half(build, source, true);
  half host = start_half(build, source, false);
  if (phase <= TN_PHASE_PREPROCESS) {
    const char *shown = compile_half(&device, "-E", output, "");
    if (phase == TN_PHASE_DEPENDENCIES) compile_half(&host, "-E", output, shown);
    return;
  }

  const char *bitcode = tn_intermediate_file(tn_string("%s.bc", tn_base_name(source->path)));
  const char *code = tn_intermediate_file(tn_string("%s.code", tn_base_name(source->path)));
  tn_words packager = tn_packager_command(build, build->options.is_relocatable && phase != TN_PHASE_PTX);
  const char *shown = compile_half(&device, "", bitcode, "");
  tn_add(&packager, bitcode);
  tn_add_pair(&packager, "-o", code);
  tn_run(&packager);
  if (phase == TN_PHASE_PTX) {
    extract_ptx(code, output);
    return;
  }
  if (device.has_raised_standard) raise_standard(&host);
  tn_add(&host.flags, tn_string("-fpass-plugin=%s", build->places.host_plugin));
  tn_add_pair(&host.flags, "-Xclang", "-fcuda-include-gpubinary");
  tn_add_pair(&host.flags, "-Xclang", code);
  compile_half(&host, "", output, shown);
  if (build->options.is_relocatable) hide_wrapper(output);
}

void tn_compile(const tn_build *build, tn_source *source, const char *output) {
  if (strcmp(source->language, "cu") == 0) {
    compile_cuda(build, source, output);
  } else {
    compile_for_host(build, source, output);
  }
}
