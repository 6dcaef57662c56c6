/* Compiles a job to a code object, and reads its kernels and variables from the object's symbols. */
#include "backends/hip/session.h"

#include <stdlib.h>
#include <string.h>

#include "backends/common/elf_reader.h"
#include "backends/gpu/diagnostics.h"
#include "backends/gpu/instances.h"
#include "backends/hip/rocm.h"
#include "support/clock.h"

#define DESCRIPTOR_SUFFIX ".kd" /* each kernel has one */

/* Sorted by name, with which a symbol starts. */
typedef struct {
  tn_elf_symbol *items;
  size_t count;
} symbol_list;
_Static_assert(offsetof(tn_elf_symbol, name) == 0, "tn_compare_names orders symbols");

static tenon_status reject(const tn_rtc_session *session, const char *log) {
  if (strstr(log, "--hiprtc-no-builtin-header")) {
    return tn_hip_fail(TENON_ERR_COMPILE, "%s is too old to leave out its own header; install ROCm 6.3 or 7",
                       session->library);
  }
  tn_text errors = {0};
  tn_diagnostics_add_errors(&errors, log);
  tenon_status status = tn_hip_fail(TENON_ERR_COMPILE, "hipRTC could not compile %s for %s:\n%s", session->job->name,
                                    session->job->target, tn_text_string(&errors));
  tn_text_free(&errors);
  return status;
}

static tenon_status list_symbols(const tn_elf *elf, symbol_list *symbols) {
  symbols->items = calloc(elf->symbol_count + 1, sizeof *symbols->items);
  if (!symbols->items) return tn_hip_out_of_memory();
  for (size_t i = 0; i < elf->symbol_count; i++) {
    tn_elf_symbol *symbol = &symbols->items[symbols->count];
    symbols->count += tn_elf_symbol_at(elf, i, symbol) && symbol->section != SHN_UNDEF;
  }
  qsort(symbols->items, symbols->count, sizeof *symbols->items, tn_compare_names);
  return TENON_OK;
}

static const tn_elf_symbol *find_symbol(const symbol_list *symbols, const char *name) {
  return bsearch(&(tn_elf_symbol){.name = name}, symbols->items, symbols->count, sizeof *symbols->items,
                 tn_compare_names);
}

/* `code` is NULL if `name` is not a kernel's. */
static tenon_status find_kernel(const symbol_list *symbols, const char *name, const tn_elf_symbol **code) {
  char *descriptor = tn_format("%s" DESCRIPTOR_SUFFIX, name);
  if (!descriptor) return tn_hip_out_of_memory();
  *code = find_symbol(symbols, descriptor) ? find_symbol(symbols, name) : NULL;
  free(descriptor);
  return TENON_OK;
}

/* Under its own name, unless it has none or the job lists that. */
static tenon_status emit_if_kernel(tn_hip_object *object, const symbol_list *symbols, const tn_instances *instances,
                                   const char *name) {
  const tn_elf_symbol *code = NULL;
  tenon_status status = find_kernel(symbols, name, &code);
  if (!code || !tn_demangle(name, &object->source) || object->source.is_instance) return status;
  return tn_instances_hold(instances, object->source.name) ? TENON_OK : tn_hip_emit_kernel(object, code, NULL);
}

/* The runtime finds only what is exported. A name with a dot is the compiler's own. */
static tenon_status emit_if_variable(tn_hip_object *object, const tn_elf_symbol *symbol) {
  tn_source_name *source = &object->source;
  if (symbol->binding == STB_LOCAL || strchr(symbol->name, '.') || !tn_demangle(symbol->name, source)) return TENON_OK;
  if (source->is_instance || tn_starts_with(source->name, "__")) return TENON_OK;
  return tn_hip_services->emit_variable(object->product, source->name, symbol->name);
}

static tenon_status emit_symbols(tn_hip_object *object, const symbol_list *symbols, const tn_instances *instances,
                                 const tn_rtc_output *output) {
  tenon_status status = TENON_OK;
  for (size_t i = 0; i < symbols->count && status == TENON_OK; i++) {
    const tn_elf_symbol *symbol = &symbols->items[i];
    if (symbol->type == STT_OBJECT) status = emit_if_variable(object, symbol);
    if (symbol->type == STT_FUNC) status = emit_if_kernel(object, symbols, instances, symbol->name);
  }
  const char *name = output->log;
  for (size_t i = 0; i < instances->count && status == TENON_OK; i++) {
    const tn_elf_symbol *code = NULL;
    name = tn_strings_next(&output->reply, name);
    status = find_kernel(symbols, name, &code);
    if (code) status = tn_hip_emit_kernel(object, code, instances->names[i]);
  }
  return status;
}

static tenon_status emit_contents(const tn_instances *instances, const tn_rtc_output *output, tenon_product *product) {
  tn_hip_object *object = calloc(1, sizeof *object);
  if (!object) return tn_hip_out_of_memory();
  object->product = product;
  symbol_list symbols = {0};
  tenon_status status = tn_elf_open(&object->elf, output->image, output->image_bytes)
                            ? tn_hip_list_functions(object)
                            : tn_hip_fail(TENON_ERR_BACKEND, "hipRTC's output is not a code object");
  if (status == TENON_OK) status = list_symbols(&object->elf, &symbols);
  if (status == TENON_OK) status = emit_symbols(object, &symbols, instances, output);
  free(symbols.items);
  free(object->functions);
  free(object);
  return status;
}

static tenon_status compile(const tn_rtc_session *session, tenon_product *product) {
  tn_instances instances;
  if (!tn_instances_gather(session->job, &instances)) return tn_hip_out_of_memory();
  tn_strings expressions = {0};
  for (size_t i = 0; i < instances.count; i++) tn_strings_add(&expressions, "%s", instances.names[i]);
  tn_rtc_output output;
  tenon_status status = tn_hip_run_pass(session, &expressions, &output);
  if (status == TENON_OK && !output.accepted) status = reject(session, output.log);
  if (status == TENON_OK) status = emit_contents(&instances, &output, product);
  if (status == TENON_OK) status = tn_hip_services->emit_image(product, output.image, output.image_bytes);
  if (status == TENON_OK) status = tn_diagnostics_emit_warnings(session, product, output.log, NULL);
  tn_text_free(&output.reply);
  tn_text_free(&expressions);
  free((void *)instances.names);
  return status;
}

static tenon_status compile_with(const char *library, const tenon_settings *settings, const tenon_compile_job *job,
                                 tenon_product *product) {
  static const tn_rtc_compiler hiprtc = {.name = "hipRTC", .program = "tenon-hiprtc", .package = "ROCm"};
  tn_rtc_session session = {.compiler = &hiprtc,
                            .services = tn_hip_services,
                            .settings = settings,
                            .job = job,
                            .library = library,
                            .deadline_seconds = tn_now_seconds() + job->timeout_seconds};
  tenon_status status = tn_hip_make_workspace(&session);
  if (status == TENON_OK) status = compile(&session, product);
  tn_temporary_remove(&session.workspace);
  return status;
}

tenon_status tn_hip_compile(const tenon_settings *settings, const tenon_compile_job *job, tenon_product *product) {
  tn_search *found = NULL;
  tenon_status status = tn_hip_require_compiler(settings, &found);
  if (status == TENON_OK) status = compile_with(found->library, settings, job, product);
  free(found);
  return status;
}
