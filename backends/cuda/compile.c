/* Compiles a job to a cubin, and reads its kernels and variables from the cubin's symbols. */
#include "backends/cuda/session.h"

#include <stdlib.h>
#include <string.h>

#include "backends/common/elf_reader.h"
#include "backends/common/mangled.h"
#include "backends/gpu/diagnostics.h"
#include "backends/gpu/instances.h"
#include "support/clock.h"

enum { SYMBOL_IS_KERNEL = 0x10 /* in st_other */, SYMBOL_TYPE_CUDA_OBJECT = STT_LOPROC };

/* What to do about a mistake that is the toolkit's and not the source's, or "". */
static const char *advice_on(const tn_cuda_toolkit *toolkit, const char *errors) {
  if (strstr(errors, "invalid value for --gpu-architecture")) {
    return "\nthis NVRTC does not know the target: one after sm_90 needs a newer toolkit, and one before sm_50 is not "
           "supported";
  }
  if (tn_cuda_uses_own_cub(toolkit) && strstr(errors, "cub/") && strstr(errors, "open source file")) {
    return "\nCUB beyond BlockReduce, BlockScan, WarpReduce and WarpScan needs the headers of CUDA 12.5 or later";
  }
  return "";
}

static tenon_status reject(const tn_cuda_session *session, const char *log) {
  tn_text errors = {0};
  tn_diagnostics_add_errors(&errors, log);
  const char *text = tn_text_string(&errors);
  tenon_status status =
      tn_cuda_fail(TENON_ERR_COMPILE, "NVRTC could not compile %s for %s:\n%s%s", session->rtc.job->name,
                   session->rtc.job->target, text, advice_on(session->toolkit, text));
  tn_text_free(&errors);
  return status;
}

/* Each instance has two expressions: itself, and its probe. */
static void add_instances(const tn_instances *instances, tn_strings *expressions) {
  for (size_t i = 0; i < instances->count; i++) {
    tn_strings_add(expressions, "%s", instances->names[i]);
    tn_cuda_add_probe(expressions, instances->names[i]);
  }
}

static tenon_status emit_instances(const tn_cuda_session *session, const tn_instances *instances,
                                   const tn_rtc_output *output) {
  const char *probe_symbol = output->log;
  tenon_status status = TENON_OK;
  for (size_t i = 0; i < instances->count && status == TENON_OK; i++) {
    const char *symbol = tn_strings_next(&output->reply, probe_symbol);
    probe_symbol = tn_strings_next(&output->reply, symbol);
    status = tn_cuda_emit_probed(session, (tenon_kernel_record){.name = instances->names[i], .symbol = symbol},
                                 probe_symbol);
  }
  return status;
}

static bool is_users_variable(const tn_elf *cubin, const tn_elf_symbol *symbol, const char *name) {
  static const char *const foreign_prefixes[] = {
      "__", "std::", "cuda::", "cub::", "thrust::", "nv::", "cooperative_groups::"};
  tn_elf_section section;
  if (symbol->type != STT_OBJECT && symbol->type != SYMBOL_TYPE_CUDA_OBJECT) return false;
  if (!tn_elf_section_at(cubin, symbol->section, &section)) return false;
  for (size_t i = 0; i < TN_COUNT(foreign_prefixes); i++) {
    if (tn_starts_with(name, foreign_prefixes[i])) return false;
  }
  return tn_starts_with(section.name, ".nv.global") || strcmp(section.name, ".nv.constant3") == 0;
}

static tenon_status emit_contents(const tn_cuda_session *session, const tn_instances *instances,
                                  const tn_rtc_output *output) {
  tn_elf cubin;
  if (!tn_elf_open(&cubin, output->image, output->image_bytes))
    return tn_cuda_fail(TENON_ERR_BACKEND, "NVRTC's output is not a cubin");
  tn_source_name *source = malloc(sizeof *source);
  if (!source) return tn_cuda_out_of_memory();

  tn_strings kernels = {0};
  tenon_status status = TENON_OK;
  for (size_t i = 0; i < cubin.symbol_count && status == TENON_OK; i++) {
    tn_elf_symbol symbol;
    if (!tn_elf_symbol_at(&cubin, i, &symbol) || symbol.section == SHN_UNDEF) continue;
    if (!tn_demangle(symbol.name, source) || source->is_instance) continue;
    if (symbol.type == STT_FUNC && (symbol.other & SYMBOL_IS_KERNEL)) {
      if (!tn_instances_hold(instances, source->name)) tn_strings_add(&kernels, "%s", symbol.name);
    } else if (is_users_variable(&cubin, &symbol, source->name)) {
      status = tn_cuda_services->emit_variable(session->product, source->name, symbol.name);
    }
  }
  free(source);
  if (status == TENON_OK) status = kernels.failed ? tn_cuda_out_of_memory() : tn_cuda_emit_kernels(session, &kernels);
  tn_text_free(&kernels);
  return status;
}

static tenon_status compile(const tn_cuda_session *session) {
  tn_instances instances;
  if (!tn_instances_gather(session->rtc.job, &instances)) return tn_cuda_out_of_memory();
  tn_strings expressions = {0};
  add_instances(&instances, &expressions);
  tn_rtc_output output;
  tenon_status status = tn_cuda_run_pass(session, (tn_cuda_pass){.expressions = &expressions}, &output);
  if (status == TENON_OK && !output.accepted) status = reject(session, output.log);
  if (status == TENON_OK) status = emit_contents(session, &instances, &output);
  if (status == TENON_OK) status = emit_instances(session, &instances, &output);
  if (status == TENON_OK) status = tn_cuda_services->emit_image(session->product, output.image, output.image_bytes);
  if (status == TENON_OK) {
    status =
        tn_diagnostics_emit_warnings(&session->rtc, session->product, output.log, &session->toolkit->header_folders);
  }
  tn_text_free(&output.reply);
  tn_text_free(&expressions);
  free((void *)instances.names);
  return status;
}

static tenon_status compile_with(const tn_cuda_toolkit *toolkit, const tenon_settings *settings,
                                 const tenon_compile_job *job, tenon_product *product) {
  static const tn_rtc_compiler nvrtc = {.name = "NVRTC", .program = "tenon-nvrtc", .package = "the CUDA toolkit"};
  tn_cuda_session session = {.rtc = {.compiler = &nvrtc,
                                     .services = tn_cuda_services,
                                     .settings = settings,
                                     .job = job,
                                     .library = toolkit->nvrtc.library,
                                     .deadline_seconds = tn_now_seconds() + job->timeout_seconds},
                             .product = product,
                             .toolkit = toolkit};
  tn_cuda_services->log(settings, "the NVRTC for %s is %s", job->target, toolkit->nvrtc.library);
  tenon_status status = tn_cuda_make_workspace(&session);
  if (status == TENON_OK) status = compile(&session);
  tn_temporary_remove(&session.rtc.workspace);
  return status;
}

tenon_status tn_cuda_compile(const tenon_settings *settings, const tenon_compile_job *job, tenon_product *product) {
  tn_cuda_toolkit *toolkit = NULL;
  tenon_status status = tn_cuda_toolkit_require(settings, job->target, &toolkit);
  if (status == TENON_OK) status = compile_with(toolkit, settings, job, product);
  tn_cuda_toolkit_free(toolkit);
  return status;
}
