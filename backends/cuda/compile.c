/* Compiles a job to a cubin, and reads its kernels and variables from the cubin's symbols. */
#include "backends/cuda/compile.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "backends/common/elf_reader.h"
#include "backends/common/mangled.h"
#include "backends/common/workspace.h"
#include "support/clock.h"
#include "support/file.h"

enum { SYMBOL_IS_KERNEL = 0x10 /* in st_other */, SYMBOL_TYPE_CUDA_OBJECT = STT_LOPROC };
enum { FIRST_WITH_SYNTAX_ONLY = 1208, FIRST_WITH_CACHE = 1209 }; /* releases of NVRTC */

static void add_options(const tn_cuda_session *session, tn_cuda_pass pass, tn_strings *options) {
  const tenon_compile_job *job = session->job;
  const int release = session->nvrtc.release;
  tn_strings_add(options, "--gpu-architecture=%s", job->target);
  tn_strings_add(options, "--std=c++17");
  tn_strings_add(options, "--device-as-default-execution-space"); /* as on the CPU, __device__ may be left out */
  tn_strings_add(options, "--device-int128");
  tn_strings_add(options, "--disable-warnings");
  tn_strings_add(options, "--define-macro=TENON_BACKEND_CUDA=1");
  if (job->fast_math) tn_strings_add(options, "--use_fast_math");
  if (job->no_fma) tn_strings_add(options, "--fmad=false");
  /* Its own cache would have NVRTC start the driver, and write to the home folder. */
  if (release >= FIRST_WITH_CACHE) tn_strings_add(options, "--no-cache");
  if (pass.check_only && release >= FIRST_WITH_SYNTAX_ONLY) tn_strings_add(options, "--fdevice-syntax-only");
  if (pass.expressions && pass.expressions->bytes)
    tn_strings_add(options, "--pre-include=%s/tenon/signature.cuh", session->workspace);
  for (const char *const *define = job->defines; *define; define++)
    tn_strings_add(options, "--define-macro=%s", *define);

  tn_strings_add(options, "--include-path=%s", session->workspace);
  for (const char *const *folder = job->include_dirs; *folder; folder++)
    tn_strings_add(options, "--include-path=%s", *folder);
  if (!*session->toolkit.headers) return;
  tn_strings_add(options, "--include-path=%s", session->toolkit.headers);
  tn_strings_add(options, "--include-path=%s/cccl", session->toolkit.headers);
}

tenon_status tn_cuda_run_pass(const tn_cuda_session *session, tn_cuda_pass pass, tn_nvrtc_output *output) {
  const tenon_compile_job *job = session->job;
  *output = (tn_nvrtc_output){0};
  tn_text text = {0};
  tn_add_named_source(&text, job->name, job->text);
  if (pass.appendix) tn_text_printf(&text, "\n%s\n", pass.appendix);

  tn_nvrtc_input input = {.name = session->path, .text = text.data};
  add_options(session, pass, &input.options);
  if (pass.expressions) input.expressions = *pass.expressions;
  tenon_status status =
      text.failed ? tn_cuda_out_of_memory() : tn_nvrtc_run(&session->nvrtc, &input, session->deadline_seconds, output);
  tn_text_free(&input.options);
  tn_text_free(&text);
  if (status != TENON_ERR_TIMEOUT) return status;
  return tn_cuda_fail(status, "NVRTC was still compiling %s after %g seconds; simplify it, or raise compile_timeout",
                      job->name, job->timeout_seconds);
}

/* NVRTC's last line counts the errors, and names the source by its made-up path. */
static tenon_status reject(const tn_cuda_session *session, const char *log) {
  const char *end = strstr(log, " detected in the compilation of ");
  while (end && end > log && end[-1] != '\n') end--;
  if (!end || end == log) end = log + strlen(log);
  while (end > log && end[-1] == '\n') end--;
  return tn_cuda_fail(TENON_ERR_COMPILE, "NVRTC could not compile %s for %s:\n%.*s", session->job->name,
                      session->job->target, (int)(end - log), log);
}

static bool is_repeated(const char *const *list, const char *const *item) {
  while (strcmp(*list, *item) != 0) list++;
  return list != item;
}

/* Each instance has two expressions: itself, and its probe. */
static void add_instances(const tenon_compile_job *job, tn_strings *expressions) {
  for (const char *const *instance = job->instances; *instance; instance++) {
    if (is_repeated(job->instances, instance)) continue;
    tn_strings_add(expressions, "%s", *instance);
    tn_cuda_add_probe(expressions, *instance);
  }
}

static tenon_status emit_instances(const tn_cuda_session *session, const tn_strings *symbols) {
  const char *const *instances = session->job->instances;
  const char *probe_symbol = NULL;
  tenon_status status = TENON_OK;
  for (const char *const *instance = instances; *instance && status == TENON_OK; instance++) {
    if (is_repeated(instances, instance)) continue;
    const char *symbol = tn_strings_next(symbols, probe_symbol);
    probe_symbol = tn_strings_next(symbols, symbol);
    status = tn_cuda_emit_probed(session, (tenon_kernel_record){.name = *instance, .symbol = symbol}, probe_symbol);
  }
  return status;
}

/* --kernel may name a kernel that is no template. */
static bool is_listed(const char *const *instances, const char *name) {
  while (*instances && strcmp(*instances, name) != 0) instances++;
  return *instances != NULL;
}

static bool is_users_variable(const tn_elf *cubin, const tn_elf_symbol *symbol, const char *name) {
  static const char *const foreign_prefixes[] = {"__", "cuda::", "cub::", "thrust::", "nv::", "cooperative_groups::"};
  tn_elf_section section;
  if (symbol->type != STT_OBJECT && symbol->type != SYMBOL_TYPE_CUDA_OBJECT) return false;
  if (!tn_elf_section_at(cubin, symbol->section, &section)) return false;
  for (size_t i = 0; i < TN_COUNT(foreign_prefixes); i++) {
    if (tn_starts_with(name, foreign_prefixes[i])) return false;
  }
  return tn_starts_with(section.name, ".nv.global") || strcmp(section.name, ".nv.constant3") == 0;
}

static tenon_status emit_contents(const tn_cuda_session *session, const tn_nvrtc_output *output) {
  tn_elf cubin;
  if (!tn_elf_open(&cubin, output->image, output->image_bytes))
    return tn_cuda_fail(TENON_ERR_BACKEND, "NVRTC's output is not a cubin");

  tn_strings kernels = {0};
  tenon_status status = TENON_OK;
  for (size_t i = 0; i < cubin.symbol_count && status == TENON_OK; i++) {
    tn_elf_symbol symbol;
    tn_source_name source;
    if (!tn_elf_symbol_at(&cubin, i, &symbol) || symbol.section == SHN_UNDEF) continue;
    if (!tn_demangle(symbol.name, &source) || source.is_instance) continue;
    if (symbol.type == STT_FUNC && (symbol.other & SYMBOL_IS_KERNEL)) {
      if (!is_listed(session->job->instances, source.name)) tn_strings_add(&kernels, "%s", symbol.name);
    } else if (is_users_variable(&cubin, &symbol, source.name)) {
      status = tn_cuda_services->emit_variable(session->product, source.name, symbol.name);
    }
  }
  if (status == TENON_OK) status = kernels.failed ? tn_cuda_out_of_memory() : tn_cuda_emit_kernels(session, &kernels);
  tn_text_free(&kernels);
  return status;
}

static tenon_status compile(const tn_cuda_session *session) {
  tn_strings expressions = {0};
  add_instances(session->job, &expressions);
  tn_nvrtc_output output;
  tenon_status status = tn_cuda_run_pass(session, (tn_cuda_pass){.expressions = &expressions}, &output);
  if (status == TENON_OK && !output.accepted) status = reject(session, output.log);
  if (status == TENON_OK) status = emit_contents(session, &output);
  if (status == TENON_OK) status = emit_instances(session, &output.symbols);
  if (status == TENON_OK) status = tn_cuda_services->emit_image(session->product, output.image, output.image_bytes);
  tn_nvrtc_output_free(&output);
  tn_text_free(&expressions);
  return status;
}

/* Headers go to NVRTC as files: it looks for the quoted includes of one in memory in the working directory. */
static tenon_status make_workspace(tn_cuda_session *session) {
  const tenon_compile_job *job = session->job;
  int error = tn_workspace_create(job->headers, job->header_count, &session->workspace);
  if (error == ENOMEM) return tn_cuda_out_of_memory();
  if (error) {
    return tn_cuda_fail(TENON_ERR_IO,
                        "cannot write the kernel's headers to a temporary folder: %s; set TMPDIR to a folder with room",
                        strerror(error));
  }
  session->path = tn_format("%s/tenon_source.cu", job->directory ? job->directory : session->workspace);
  return session->path ? TENON_OK : tn_cuda_out_of_memory();
}

tenon_status tn_cuda_compile(const tenon_settings *settings, const tenon_compile_job *job, tenon_product *product) {
  tn_cuda_session session = {
      .job = job, .product = product, .deadline_seconds = tn_now_seconds() + job->timeout_seconds};
  tenon_status status = tn_cuda_toolkit_require(settings, &session.toolkit);
  if (status == TENON_OK) status = tn_nvrtc_open(session.toolkit.library, &session.nvrtc);
  if (status == TENON_OK) status = make_workspace(&session);
  if (status == TENON_OK) status = compile(&session);
  tn_workspace_remove(session.workspace);
  free(session.path);
  return status;
}
