/* Compiles a job to a cubin, and reads its kernels and variables from the cubin's symbols. */
#include "backends/cuda/compile.h"

#include <string.h>

#include "backends/common/elf_reader.h"
#include "backends/common/mangled.h"
#include "backends/common/workspace.h"
#include "support/clock.h"

enum { SYMBOL_IS_KERNEL = 0x10 /* in st_other */, SYMBOL_TYPE_CUDA_OBJECT = STT_LOPROC };

/* NVRTC's last line counts the errors, and names the source by its made-up path. */
static tenon_status reject(const tn_cuda_session *session, const char *log) {
  const char *end = strstr(log, " detected in the compilation of ");
  while (end && end > log && end[-1] != '\n') end--;
  if (!end || end == log) end = log + strlen(log);
  while (end > log && end[-1] == '\n') end--;
  return tn_cuda_fail(TENON_ERR_COMPILE, "NVRTC could not compile %s for %s:\n%.*s", session->rtc.job->name,
                      session->rtc.job->target, (int)(end - log), log);
}

/* Each instance has two expressions: itself, and its probe. */
static void add_instances(const tenon_compile_job *job, tn_strings *expressions) {
  for (const char *const *instance = job->instances; *instance; instance++) {
    if (tn_rtc_is_repeated(job->instances, instance)) continue;
    tn_strings_add(expressions, "%s", *instance);
    tn_cuda_add_probe(expressions, *instance);
  }
}

static tenon_status emit_instances(const tn_cuda_session *session, const tn_rtc_output *output) {
  const char *const *instances = session->rtc.job->instances;
  const char *probe_symbol = output->log;
  tenon_status status = TENON_OK;
  for (const char *const *instance = instances; *instance && status == TENON_OK; instance++) {
    if (tn_rtc_is_repeated(instances, instance)) continue;
    const char *symbol = tn_strings_next(&output->reply, probe_symbol);
    probe_symbol = tn_strings_next(&output->reply, symbol);
    status = tn_cuda_emit_probed(session, (tenon_kernel_record){.name = *instance, .symbol = symbol}, probe_symbol);
  }
  return status;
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

static tenon_status emit_contents(const tn_cuda_session *session, const tn_rtc_output *output) {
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
      if (!tn_rtc_is_listed(session->rtc.job->instances, source.name)) tn_strings_add(&kernels, "%s", symbol.name);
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
  add_instances(session->rtc.job, &expressions);
  tn_rtc_output output;
  tenon_status status = tn_cuda_run_pass(session, (tn_cuda_pass){.expressions = &expressions}, &output);
  if (status == TENON_OK && !output.accepted) status = reject(session, output.log);
  if (status == TENON_OK) status = emit_contents(session, &output);
  if (status == TENON_OK) status = emit_instances(session, &output);
  if (status == TENON_OK) status = tn_cuda_services->emit_image(session->product, output.image, output.image_bytes);
  tn_text_free(&output.reply);
  tn_text_free(&expressions);
  return status;
}

tenon_status tn_cuda_compile(const tenon_settings *settings, const tenon_compile_job *job, tenon_product *product) {
  static const tn_rtc_compiler nvrtc = {.name = "NVRTC", .program = "tenon-nvrtc", .package = "the CUDA toolkit"};
  tn_cuda_session session = {.rtc = {.compiler = &nvrtc,
                                     .services = tn_cuda_services,
                                     .settings = settings,
                                     .job = job,
                                     .library = session.toolkit.library,
                                     .deadline_seconds = tn_now_seconds() + job->timeout_seconds},
                             .product = product};
  tenon_status status = tn_cuda_toolkit_require(settings, &session.toolkit);
  if (status != TENON_OK) return status;

  /* Headers go to NVRTC as files: it looks for the quoted includes of one in memory in the working directory. */
  int error = tn_workspace_create(job->headers, job->header_count, &session.rtc.workspace);
  if (error) return tn_rtc_fail_to_write(&session.rtc, error);
  status = compile(&session);
  tn_workspace_remove(session.rtc.workspace);
  return status;
}
