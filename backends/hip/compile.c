/* Compiles a job to a code object, and reads its kernels and variables from the object's symbols. */
#include "backends/hip/compile.h"

#include <string.h>

#include "backends/common/elf_reader.h"
#include "backends/common/mangled.h"
#include "backends/common/workspace.h"
#include "backends/hip/rocm.h"
#include "support/clock.h"

#define DESCRIPTOR_SUFFIX ".kd" /* each kernel has one */

/* Lines about how the source was reached, and hipRTC's count of the errors. */
static bool is_noise(const char *line, size_t bytes) {
  static const char *const marks[] = {"tenon_source.cu:", " generated when compiling for ", "Error: Failed to "};
  for (size_t i = 0; i < TN_COUNT(marks); i++) {
    if (memmem(line, bytes, marks[i], strlen(marks[i])) && !memmem(line, bytes, " error: ", strlen(" error: ")))
      return true;
  }
  return bytes == 0;
}

static tenon_status reject(const tn_rtc_session *session, const char *log) {
  if (strstr(log, "--hiprtc-no-builtin-header")) {
    return tn_hip_fail(TENON_ERR_COMPILE, "%s is too old to leave out its own header; install ROCm 6.3 or 7",
                       session->library);
  }
  tn_text text = {0};
  for (size_t bytes = 0; *log; log += bytes + (log[bytes] == '\n')) {
    bytes = strcspn(log, "\n");
    if (!is_noise(log, bytes)) tn_text_printf(&text, "\n%.*s", (int)bytes, log);
  }
  tenon_status status = tn_hip_fail(TENON_ERR_COMPILE, "hipRTC could not compile %s for %s:%s", session->job->name,
                                    session->job->target, tn_text_string(&text));
  tn_text_free(&text);
  return status;
}

/* Under its own name, unless it has none or that is listed; and under each name that the job lists for it. */
static tenon_status emit_names(const tenon_compile_job *job, const tn_rtc_output *output, const tn_hip_object *object,
                               const tn_elf_symbol *code) {
  tenon_status status = TENON_OK;
  const char *symbol = output->log;
  for (const char *const *instance = job->instances; *instance && status == TENON_OK; instance++) {
    if (tn_rtc_is_repeated(job->instances, instance)) continue;
    symbol = tn_strings_next(&output->reply, symbol);
    if (strcmp(symbol, code->name) == 0) status = tn_hip_emit_kernel(object, code, *instance);
  }
  tn_source_name source;
  if (status != TENON_OK || !tn_demangle(code->name, &source) || source.is_instance) return status;
  return tn_rtc_is_listed(job->instances, source.name) ? TENON_OK : tn_hip_emit_kernel(object, code, NULL);
}

static bool is_kernel(const tn_elf *elf, const tn_elf_symbol *code) {
  tn_elf_symbol symbol;
  for (size_t i = 0; i < elf->symbol_count; i++) {
    if (!tn_elf_symbol_at(elf, i, &symbol) || !tn_starts_with(symbol.name, code->name)) continue;
    if (strcmp(symbol.name + strlen(code->name), DESCRIPTOR_SUFFIX) == 0) return true;
  }
  return false;
}

/* The runtime finds only what is exported. A name with a dot is the compiler's own. */
static tenon_status emit_if_variable(const tn_elf_symbol *symbol, tenon_product *product) {
  tn_source_name source;
  if (symbol->binding == STB_LOCAL || strchr(symbol->name, '.') || !tn_demangle(symbol->name, &source)) return TENON_OK;
  if (source.is_instance || tn_starts_with(source.name, "__")) return TENON_OK;
  return tn_hip_services->emit_variable(product, source.name, symbol->name);
}

static tenon_status emit_contents(const tn_rtc_session *session, const tn_rtc_output *output, tenon_product *product) {
  tn_hip_object object = {.product = product};
  if (!tn_elf_open(&object.elf, output->image, output->image_bytes)) {
    return tn_hip_fail(TENON_ERR_BACKEND, "hipRTC's output is not a code object");
  }
  tn_dwarf_open(&object.dwarf, &object.elf); /* a source without kernels may have none */
  tenon_status status = TENON_OK;
  for (size_t i = 0; i < object.elf.symbol_count && status == TENON_OK; i++) {
    tn_elf_symbol symbol;
    if (!tn_elf_symbol_at(&object.elf, i, &symbol) || symbol.section == SHN_UNDEF) continue;
    if (symbol.type == STT_OBJECT) status = emit_if_variable(&symbol, product);
    if (symbol.type == STT_FUNC && is_kernel(&object.elf, &symbol))
      status = emit_names(session->job, output, &object, &symbol);
  }
  return status;
}

static tenon_status compile(const tn_rtc_session *session, tenon_product *product) {
  const char *const *instances = session->job->instances;
  tn_strings expressions = {0};
  for (const char *const *instance = instances; *instance; instance++) {
    if (!tn_rtc_is_repeated(instances, instance)) tn_strings_add(&expressions, "%s", *instance);
  }
  tn_rtc_output output;
  tenon_status status = tn_hip_run_pass(session, &expressions, &output);
  if (status == TENON_OK && !output.accepted) status = reject(session, output.log);
  if (status == TENON_OK) status = emit_contents(session, &output, product);
  if (status == TENON_OK) status = tn_hip_services->emit_image(product, output.image, output.image_bytes);
  tn_text_free(&output.reply);
  tn_text_free(&expressions);
  return status;
}

tenon_status tn_hip_compile(const tenon_settings *settings, const tenon_compile_job *job, tenon_product *product) {
  static const tn_rtc_compiler hiprtc = {.name = "hipRTC", .program = "tenon-hiprtc", .package = "ROCm"};
  tn_search found;
  tenon_status status = tn_hip_require_compiler(settings, &found);
  if (status != TENON_OK) return status;

  tn_rtc_session session = {.compiler = &hiprtc,
                            .services = tn_hip_services,
                            .settings = settings,
                            .job = job,
                            .library = found.library,
                            .deadline_seconds = tn_now_seconds() + job->timeout_seconds};
  status = tn_hip_make_workspace(&session);
  if (status == TENON_OK) status = compile(&session, product);
  tn_workspace_remove(session.workspace);
  return status;
}
