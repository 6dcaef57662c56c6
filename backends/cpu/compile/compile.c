/* Compiles CUDA source into a shared library, in three runs of the system's compiler: preprocess, survey, build. */
#include "backends/cpu/compile/compile.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backends/cpu/compile/assembly.h"
#include "backends/cpu/compile/checked.h"
#include "backends/cpu/compile/compiler.h"
#include "backends/cpu/compile/entries.h"
#include "backends/cpu/compile/rewrite.h"
#include "backends/cpu/compile/spans.h"
#include "backends/cpu/compile/target.h"
#include "backends/cpu/compile/workspace.h"
#include "backends/cpu/settings.h"
#include "support/clock.h"
#include "support/file.h"

#define LANGUAGE_FLAGS                                                                                      \
  "-std=c++17 -nostdinc -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-sized-deallocation "         \
  "-fno-strict-aliasing -fno-math-errno -fno-trapping-math -fno-stack-protector -fPIC -fvisibility=hidden " \
  "-ftls-model=local-dynamic -fno-asynchronous-unwind-tables -pipe"

#define LINKING_FLAGS "-shared -nostdlib -Wl,-z,noexecstack"

/* gcc's vectoriser fuses a complex product whatever -ffp-contract says, if the target has the instruction. */
#if defined(__x86_64__)
#define NEVER_FUSING "-ffp-contract=off -mno-fma -mno-avx512f"
#else
#define NEVER_FUSING "-ffp-contract=off"
#endif

/* What differs between the two compilers. */
typedef struct {
  const char *always, *optimising, *instrumenting;
} dialect_flags;

static const dialect_flags gcc_flags = {
    .always = "-fno-diagnostics-show-caret -fmax-errors=10",
    /* gcc vectorises a loop over threads only if the kernel's own loops are unrolled; and a guarded stencil only if it
     * can take the guard apart, and split the loop at each comparison. */
    .optimising =
        "-O3 --param=logical-op-non-short-circuit=0 --param=max-unswitch-insns=200 "
        "--param=max-completely-peel-times=64 --param=max-completely-peeled-insns=400 "
        "--param=vect-max-version-for-alias-checks=40",
    .instrumenting = "-fsanitize=thread --param=tsan-distinguish-volatile=1 --param=tsan-instrument-func-entry-exit=0"};

static const dialect_flags clang_flags = {
    .always = "-fno-caret-diagnostics -ferror-limit=10 -Wno-c++11-narrowing",
    /* Interleaved vectors would leave up to 63 threads of each row to a scalar loop. */
    .optimising =
        "-O3 -mllvm -inline-threshold=2000 -mllvm -force-vector-interleave=1 "
        "-mllvm -runtime-memory-check-threshold=40",
    .instrumenting =
        "-fsanitize=thread -mllvm -tsan-distinguish-volatile=1 -fno-sanitize-thread-func-entry-exit "
        "-fno-sanitize-thread-atomics -mllvm -tsan-instrument-memintrinsics=0"};

typedef struct {
  const tenon_settings *settings;
  const tenon_compile_job *job;
  const tn_cpu_target *target;
  const dialect_flags *flags; /* known once the source is preprocessed */
  char compiler[PATH_MAX];
  double deadline_seconds;
  tn_cpu_workspace workspace;
  tn_text preprocessed, object, image, warnings;
  tn_cpu_unit unit;
  tn_cpu_survey survey;
  tn_cpu_entries entries;
  size_t frame_bytes;
} build;

static long long setting_number(const tenon_settings *settings, const char *name) {
  return tn_cpu_services->setting_number(settings, name);
}

tenon_status tn_cpu_compiler_describe(const tenon_settings *settings, const char *target_name,
                                      tenon_compiler_traits *traits) {
  const tn_cpu_target *target = NULL;
  tenon_status status = tn_cpu_target_find(target_name, &target);
  if (status != TENON_OK) return status;
  int bytes = snprintf(traits->configuration, sizeof traits->configuration,
                       "arch %lld, switch %lld, check %lld, compiler %s\n%s", setting_number(settings, "cuda_arch"),
                       setting_number(settings, "context_switch"), setting_number(settings, "check"),
                       tn_cpu_services->setting_text(settings, "compiler"),
                       tn_cpu_services->setting_text(settings, "compiler_flags"));
  if (bytes >= (int)sizeof traits->configuration) {
    return TN_CPU_FAIL(TENON_ERR_CONFIG, "`compiler` and `compiler_flags` in [cpu] may have %zu bytes together",
                       sizeof traits->configuration);
  }
  char path[PATH_MAX];
  if (!tn_cpu_compiler_find(settings, path, traits->identity)) *traits->identity = '\0';
  return TENON_OK;
}

static tn_text start_command(const build *work, const char *words) {
  tn_text command = {0};
  tn_cpu_command_add(&command, work->compiler);
  tn_cpu_command_add_words(&command, LANGUAGE_FLAGS);
  tn_cpu_command_add_words(&command, work->target->flags);
  tn_cpu_command_add_words(&command, work->job->no_fma ? NEVER_FUSING : "-ffp-contract=fast");
  if (work->job->fast_math) tn_cpu_command_add(&command, "-freciprocal-math");
  if (work->flags) tn_cpu_command_add_words(&command, work->flags->always);
  if (work->flags) tn_cpu_command_add(&command, "-w"); /* past the preprocessor, the text is no longer the user's */
  tn_cpu_command_add_words(&command, words);
  return command;
}

static void add_users_flags(const build *work, tn_text *command) {
  tn_cpu_command_add_words(command, tn_cpu_services->setting_text(work->settings, "compiler_flags"));
}

/* Runs the command and frees it. */
static tenon_status run(build *work, tn_text *command, const char *output, tn_text *product) {
  tn_cpu_command_add(command, "-o");
  tn_cpu_command_add(command, output);
  tn_cpu_run how = {work->workspace.path,   output,         work->deadline_seconds, work->job->timeout_seconds,
                    &work->workspace.guard, &work->warnings};
  tenon_status status = tn_cpu_compiler_run(command, &how, product);
  tn_text_free(command);
  return status;
}

static void add_folder(tn_text *command, const char *option, const char *folder) {
  tn_cpu_command_add(command, option);
  tn_cpu_command_add(command, folder);
}

static tenon_status preprocess(build *work) {
  const tenon_compile_job *job = work->job;
  tn_text command =
      start_command(work, "-E -I" TN_CPU_GLUE_FOLDER " -I" TN_CPU_HEADER_FOLDER " -I" TN_CPU_DIALECT_FOLDER "include");
  tn_text_printf(&command, "-D__CUDA_ARCH__=%lld%c", setting_number(work->settings, "cuda_arch"), '\0');
  const bool is_checked = setting_number(work->settings, "check");
  /* A debugger finds shared memory only where the C library keeps it, as on the portable path. */
  if (setting_number(work->settings, "context_switch") == TN_CPU_SWITCH_UCONTEXT ||
      (is_checked && tn_cpu_is_debugged(work->settings))) {
    tn_cpu_command_add(&command, "-D__TENON_PORTABLE");
  }
  if (is_checked) tn_cpu_command_add(&command, "-D__TENON_CHECK");
  if (tn_cpu_compiler_is_surely_gcc(work->compiler)) tn_cpu_command_add(&command, "-ftrack-macro-expansion=0");
  if (job->directory) add_folder(&command, "-iquote", job->directory);
  for (const char *const *folder = job->include_dirs; *folder; folder++) add_folder(&command, "-I", *folder);
  add_users_flags(work, &command);
  tn_cpu_command_add_words(&command, "-x c++ " TN_CPU_DIALECT_FOLDER "main.cuh");

  tenon_status status = run(work, &command, "main.ii", &work->preprocessed);
  if (status == TENON_OK) status = tn_cpu_unit_read(&work->preprocessed, &work->unit);
  work->entries.is_checked = work->unit.is_checked;
  work->flags = work->unit.compiler_is_clang ? &clang_flags : &gcc_flags;
  return status;
}

static tenon_status read_frame_bytes(build *work) {
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/survey.su", work->workspace.path);
  tn_text usage = {0};
  /* clang writes no file for a source without functions. */
  int error = tn_file_read(path, SIZE_MAX, &usage);
  work->frame_bytes = tn_cpu_survey_frame_bytes(tn_text_string(&usage));
  tn_text_free(&usage);
  return error == ENOMEM ? tn_cpu_out_of_memory() : TENON_OK;
}

static tenon_status survey(build *work) {
  tn_text instances = {0};
  for (size_t i = 0; work->job->instances[i]; i++) {
    tn_text_printf(&instances, "\nvoid *" TN_CPU_SURVEYED_INSTANCE "%zu = (void *)__tenon_instance_%zu;", i, i);
  }
  tn_text text = {0};
  tn_cpu_unit_print_for_survey(&work->unit, &instances, &text);
  tn_text_free(&instances);
  bool mentions_volatile = strstr(tn_text_string(&text), "volatile");
  tenon_status status = tn_cpu_workspace_write(&work->workspace, "survey.ii", &text);
  if (status != TENON_OK) return status;

  tn_text command = start_command(work, "");
  add_users_flags(work, &command);
  tn_cpu_command_add_words(&command, "-c -O0 -g0 -fno-lto -ffunction-sections -fdata-sections -fstack-usage survey.ii");
  if (mentions_volatile) tn_cpu_command_add_words(&command, work->flags->instrumenting);
  status = run(work, &command, "survey.o", &work->object);
  if (status == TENON_OK) status = tn_cpu_survey_read(&work->object, work->job, &work->survey);
  /* A checked module has the calls even in functions that no kernel reaches. */
  work->survey.has_volatile |= work->unit.is_checked && mentions_volatile;
  if (status == TENON_OK) status = tn_cpu_entries_list(&work->survey, work->job, &work->entries);
  return status == TENON_OK ? read_frame_bytes(work) : status;
}

static tenon_status add_spans(build *work) {
  for (size_t i = 0; i < work->survey.kernel_count; i++) {
    size_t place = work->survey.kernels[i].span_place;
    if (place) tn_cpu_add_span(&work->unit.tokens, work->unit.source, place);
  }
  return work->unit.tokens.owned.failed ? tn_cpu_out_of_memory() : TENON_OK;
}

/* True if there were any. */
static bool remove_spans(build *work) {
  bool had_any = false;
  for (size_t i = 0; i < work->survey.kernel_count; i++) {
    size_t *place = &work->survey.kernels[i].span_place;
    if (*place) tn_cpu_remove_span(&work->unit.tokens, *place);
    had_any |= *place != 0;
    *place = 0;
  }
  return had_any;
}

/* Turns the file `source` into the file `edited`, of assembly. */
static tenon_status instrument(build *work, const char *flags, const char *source, const char *edited) {
  tn_text command = start_command(work, flags);
  add_users_flags(work, &command);
  tn_cpu_command_add(&command, source);
  tn_text assembly = {0};
  tn_text text = {0};
  tenon_status status = run(work, &command, "plain.ll", &assembly);
  if (status == TENON_OK && assembly.data) tn_cpu_edit_assembly(assembly.data, &text);
  tn_text_free(&assembly);
  return status == TENON_OK ? tn_cpu_workspace_write(&work->workspace, edited, &text) : status;
}

/* To compile and link in one run, clang starts itself twice, which is a fifth of a small kernel's build. */
static tenon_status compile_and_then_link(build *work, tn_text *compiling) {
  tn_text object = {0};
  tn_cpu_command_add(compiling, "-c");
  tenon_status status = run(work, compiling, "image.o", &object);
  tn_text_free(&object);
  if (status != TENON_OK) return status;

  char linker[PATH_MAX];
  tn_text command = {0};
  if (tn_cpu_linker_find(linker)) {
    tn_cpu_command_add(&command, linker);
    tn_cpu_command_add_words(&command, "-shared -z noexecstack -z defs image.o");
    status = run(work, &command, "image.so", &work->image);
    if (status != TENON_ERR_COMPILE) return status;
  }
  /* Only the compiler knows where its own library is. */
  command = start_command(work, LINKING_FLAGS " image.o -lgcc");
  return run(work, &command, "image.so", &work->image);
}

static tenon_status build_image(build *work, const char *source, bool by_parameters) {
  tn_text entries = {0};
  tn_cpu_entries_print(&work->entries, work->frame_bytes, by_parameters, &entries);
  tn_text text = {0};
  tn_cpu_unit_print_for_image(&work->unit, work->survey.has_volatile, &entries, &text);
  tn_text_free(&entries);
  tenon_status status = tn_cpu_workspace_write(&work->workspace, source, &text);
  const tn_cpu_checked_flags *checked = work->unit.compiler_is_clang ? &tn_cpu_checked_clang : &tn_cpu_checked_gcc;
  const bool is_checked = work->unit.is_checked;
  if (status == TENON_OK && is_checked && checked->instrumenting) {
    const char *edited = by_parameters ? "retry.ll" : "image.ll";
    status = instrument(work, checked->instrumenting, source, edited);
    source = edited;
  }
  if (status != TENON_OK) return status;

  tn_text command = start_command(work, is_checked ? checked->linking : work->flags->optimising);
  if (work->survey.has_volatile && !is_checked) tn_cpu_command_add_words(&command, work->flags->instrumenting);
  tn_cpu_command_add(&command, source);
  add_users_flags(work, &command);
  /* __activemask tells branches apart by the calls that led to it. */
  if (work->survey.needs_frames)
    tn_cpu_command_add_words(&command, "-fno-omit-frame-pointer -fno-optimize-sibling-calls");
  /* Reading the libraries takes the linker a good part of a small kernel's whole build. */
  const bool needs_libraries = work->survey.needs_libraries || is_checked;
  const bool has_users_flags = *tn_cpu_services->setting_text(work->settings, "compiler_flags");
  if (work->unit.compiler_is_clang && !needs_libraries && !has_users_flags)
    return compile_and_then_link(work, &command);
  tn_cpu_command_add_words(&command, LINKING_FLAGS);
  tn_cpu_command_add_words(&command, needs_libraries ? "-Wl,-z,defs -lm -lgcc -lc -lgcc" : "-lgcc");
  return run(work, &command, "image.so", &work->image);
}

static tenon_status compile(build *work, tenon_product *product) {
  tenon_status status = tn_cpu_workspace_create(&work->workspace, work->job);
  if (status == TENON_OK) status = preprocess(work);
  if (status == TENON_OK) status = survey(work);
  if (status == TENON_OK) status = add_spans(work);
  if (status != TENON_OK) return status;
  status = build_image(work, "image.ii", false);
  /* A probe is made from tokens alone, which can mislead. */
  if (status == TENON_ERR_COMPILE && remove_spans(work)) status = build_image(work, "plain.ii", false);
  /* A name alone does not pick a kernel that shares it with a template, or with another function that returns void. */
  if (status == TENON_ERR_COMPILE) status = build_image(work, "retry.ii", true);
  if (status == TENON_OK) status = tn_cpu_services->emit_warnings(product, tn_text_string(&work->warnings));
  return status == TENON_OK ? tn_cpu_entries_emit(&work->entries, &work->image, product) : status;
}

tenon_status tn_cpu_compile(const tenon_settings *settings, const tenon_compile_job *job, tenon_product *product) {
  build work = {.settings = settings, .job = job, .deadline_seconds = tn_now_seconds() + job->timeout_seconds};
  tenon_status status = tn_cpu_target_find(job->target, &work.target);
  if (status != TENON_OK) return status;
  if (!tn_cpu_compiler_find(settings, work.compiler, NULL)) return tn_cpu_compiler_missing(settings);

  status = compile(&work, product);
  tn_temporary_remove(&work.workspace);
  tn_cpu_entries_free(&work.entries);
  free(work.survey.kernels);
  tn_cpu_unit_free(&work.unit);
  tn_text_free(&work.warnings);
  tn_text_free(&work.image);
  tn_text_free(&work.object);
  tn_text_free(&work.preprocessed);
  return status;
}
