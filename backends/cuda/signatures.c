/* Learns the name and parameters of each kernel in a cubin.
 *
 * A mangled symbol of pointers and numbers tells both. For other kernels NVRTC checks the source once more, with a
 * probe for each. A probe needs the kernel's address, which its name alone does not give if the kernel is overloaded,
 * or is extern "C" inside a namespace; the compiler is then asked about that kernel alone. */
#include <stdlib.h>
#include <string.h>

#include "backends/common/mangled.h"
#include "backends/cuda/compile.h"

enum { DECIMAL = 10, KIND_LIMIT = 16 /* as in signature.cuh */ };

typedef struct {
  const char *symbol;
  char *name, *declaration;
  bool is_mangled, is_plain, is_emitted;
} kernel;

void tn_cuda_add_probe(tn_strings *expressions, const char *address) {
  tn_strings_add(expressions, "&tenon_signature::tenon_probe<decltype(tenon_signature::tenon_spell(%s))>", address);
}

/* Each number of the probe is mangled as Lj<digits>E. */
tenon_status tn_cuda_emit_probed(const tn_cuda_session *session, tenon_kernel_record record, const char *probe_symbol) {
  tenon_parameter *parameters = calloc(strlen(probe_symbol) + 1, sizeof *parameters);
  if (!parameters) return tn_cuda_out_of_memory();
  for (const char *next = probe_symbol; (next = strstr(next, "Lj")); next++) {
    uint32_t number = (uint32_t)strtoul(next + strlen("Lj"), NULL, DECIMAL);
    parameters[record.parameter_count++] = (tenon_parameter){.kind = number % KIND_LIMIT, .bytes = number / KIND_LIMIT};
  }
  record.parameters = parameters;
  tenon_status status = tn_cuda_services->emit_kernel(session->product, &record);
  free(parameters);
  return status;
}

static tenon_kernel_record record_of(const kernel *item) {
  return (tenon_kernel_record){
      .name = item->name, .symbol = item->symbol, .declaration = item->is_mangled ? item->declaration : NULL};
}

/* Adds two expressions: the kernel, whose symbol shows that the address is the right one, and its probe. Without a list
 * of `parameters`, the compiler picks among the overloads. */
static void add_question(tn_strings *expressions, const char *name, const char *parameters) {
  char *address = parameters
                      ? tn_format("static_cast<void (*)%s>(&::%s)", parameters, name)
                      : tn_format("static_cast<decltype(tenon_signature::tenon_pick(&::%s))>(&::%s)", name, name);
  if (address) {
    tn_strings_add(expressions, "%s", address);
    tn_cuda_add_probe(expressions, address);
  } else {
    expressions->failed = true;
  }
  free(address);
}

/* Asks about the kernels that are not emitted yet, and emits those for which the answer is good. */
static tenon_status ask(const tn_cuda_session *session, kernel *kernels, size_t count, const char *parameters,
                        bool *accepted) {
  tn_strings expressions = {0};
  for (size_t i = 0; i < count; i++) {
    if (!kernels[i].is_emitted) add_question(&expressions, kernels[i].name, parameters);
  }
  *accepted = true;
  if (!expressions.bytes && !expressions.failed) return TENON_OK;

  tn_rtc_output output;
  tenon_status status =
      tn_cuda_run_pass(session, (tn_cuda_pass){.check_only = true, .expressions = &expressions}, &output);
  *accepted = output.accepted;
  const char *probe_symbol = output.log;
  for (size_t i = 0; i < count && status == TENON_OK && output.accepted; i++) {
    if (kernels[i].is_emitted) continue;
    const char *symbol = tn_strings_next(&output.reply, probe_symbol);
    probe_symbol = tn_strings_next(&output.reply, symbol);
    kernels[i].is_emitted = strcmp(symbol, kernels[i].symbol) == 0;
    if (kernels[i].is_emitted) status = tn_cuda_emit_probed(session, record_of(&kernels[i]), probe_symbol);
  }
  tn_text_free(&output.reply);
  tn_text_free(&expressions);
  return status;
}

/* One bad question spoils a pass, so halve the list until it stands alone. */
static tenon_status ask_by_name(const tn_cuda_session *session, kernel *kernels, size_t count) {
  bool accepted = false;
  tenon_status status = ask(session, kernels, count, NULL, &accepted);
  if (status != TENON_OK || accepted || count == 1) return status;
  status = ask_by_name(session, kernels, count / 2);
  return status == TENON_OK ? ask_by_name(session, kernels + count / 2, count - count / 2) : status;
}

/* Has the compiler reject a line that is wrong on purpose, for what its message says. Frees the line. */
static tenon_status provoke(const tn_cuda_session *session, char *line, tn_rtc_output *output) {
  *output = (tn_rtc_output){0};
  if (!line) return tn_cuda_out_of_memory();
  tenon_status status = tn_cuda_run_pass(session, (tn_cuda_pass){.check_only = true, .appendix = line}, output);
  free(line);
  return status;
}

/* Finds `before` in the log, and ends the quotation that follows it. Moves *log past it. NULL if there is none. */
static char *cut_quotation(char **log, const char *before) {
  char *start = strstr(*log, before);
  if (!start) return NULL;
  start += strlen(before);
  char *end = strchr(start, '"');
  if (!end) return NULL;
  *end = 0;
  *log = end + 1;
  return start;
}

/* A second extern "C" thing of the same name clashes with the kernel, and the message gives its namespace. */
static tenon_status learn_namespace(const tn_cuda_session *session, kernel *item) {
  tn_rtc_output output;
  tenon_status status =
      provoke(session, tn_format("namespace tenon_clash { extern \"C\" __device__ int %s; }", item->symbol), &output);
  char *log = output.log;
  const char *name = status == TENON_OK ? cut_quotation(&log, "incompatible with previous \"") : NULL;
  char *copy = name ? strdup(name) : NULL;
  if (name && !copy) status = tn_cuda_out_of_memory();
  if (copy) {
    free(item->name);
    item->name = copy;
  }
  tn_text_free(&output.reply);
  return status;
}

/* A call that matches no overload has the compiler list them all; one of them is the kernel. */
static tenon_status ask_each_overload(const tn_cuda_session *session, kernel *item) {
  tn_rtc_output output;
  tenon_status status = provoke(
      session, tn_format("__device__ void tenon_call() { ::%s({{{{{}}}}, &tenon_call, \"\", {{}}}); }", item->name),
      &output);
  char *log = output.log;
  for (const char *overload;
       status == TENON_OK && !item->is_emitted && (overload = cut_quotation(&log, " function \""));) {
    bool accepted = false;
    if (strchr(overload, '(')) status = ask(session, item, 1, strchr(overload, '('), &accepted);
  }
  tn_text_free(&output.reply);
  return status;
}

static tenon_status ask_alone(const tn_cuda_session *session, kernel *item) {
  bool accepted = false;
  tenon_status status = item->is_mangled ? TENON_OK : learn_namespace(session, item);
  const char *parameters = strchr(item->declaration, '(');
  bool knows_more = parameters || strcmp(item->name, item->declaration) != 0;
  if (status == TENON_OK && knows_more) status = ask(session, item, 1, parameters, &accepted);
  if (status == TENON_OK && !item->is_emitted) status = ask_each_overload(session, item);
  if (status != TENON_OK || item->is_emitted) return status;
  return tn_cuda_fail(TENON_ERR_COMPILE,
                      "%s: cannot tell the kernel %s from other functions or macros of that name; rename it",
                      session->rtc.job->name, item->name);
}

static bool has_mangled_namesake(const kernel *kernels, size_t count, const kernel *item) {
  for (size_t i = 0; i < count; i++) {
    if (&kernels[i] != item && kernels[i].is_mangled && strcmp(kernels[i].name, item->name) == 0) return true;
  }
  return false;
}

/* An overloaded kernel cannot be launched, so it needs no parameters. */
static tenon_status emit_if_known(const tn_cuda_session *session, kernel *kernels, size_t count, kernel *item) {
  item->is_emitted = item->is_plain || (item->is_mangled && has_mangled_namesake(kernels, count, item));
  if (!item->is_emitted) return TENON_OK;
  tn_source_name source;
  tn_demangle(item->symbol, &source);
  tenon_kernel_record record = record_of(item);
  record.parameters = source.parameters;
  record.parameter_count = source.parameter_count;
  return tn_cuda_services->emit_kernel(session->product, &record);
}

static tenon_status read_symbol(const char *symbol, kernel *item) {
  tn_source_name source;
  tn_demangle(symbol, &source);
  *item = (kernel){.symbol = symbol,
                   .name = strdup(source.name),
                   .declaration = strdup(source.declaration),
                   .is_mangled = source.is_mangled,
                   .is_plain = source.is_plain};
  return item->name && item->declaration ? TENON_OK : tn_cuda_out_of_memory();
}

tenon_status tn_cuda_emit_kernels(const tn_cuda_session *session, const tn_strings *symbols) {
  size_t count = 0;
  for (const char *symbol = NULL; (symbol = tn_strings_next(symbols, symbol));) count++;
  kernel *kernels = calloc(count + 1, sizeof *kernels);
  if (!kernels) return tn_cuda_out_of_memory();

  tenon_status status = TENON_OK;
  const char *symbol = NULL;
  for (size_t i = 0; i < count && status == TENON_OK; i++) {
    symbol = tn_strings_next(symbols, symbol);
    status = read_symbol(symbol, &kernels[i]);
  }
  for (size_t i = 0; i < count && status == TENON_OK; i++) status = emit_if_known(session, kernels, count, &kernels[i]);
  if (status == TENON_OK) status = ask_by_name(session, kernels, count);
  for (size_t i = 0; i < count && status == TENON_OK; i++) {
    if (!kernels[i].is_emitted) status = ask_alone(session, &kernels[i]);
  }
  for (size_t i = 0; i < count; i++) {
    free(kernels[i].name);
    free(kernels[i].declaration);
  }
  free(kernels);
  return status;
}
