/* Learns the name and parameters of each kernel in a cubin.
 *
 * A mangled symbol of pointers and numbers tells both. For other kernels NVRTC checks the source once more, with a
 * probe for each. A probe needs the kernel's address, which its name alone does not give if the kernel is overloaded,
 * or is extern "C" inside a namespace. The compiler's messages about lines that are wrong on purpose then give the
 * namespace or the parameters. An answer counts only if its address has the kernel's symbol. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backends/common/mangled.h"
#include "backends/cuda/session.h"
#include "backends/gpu/instances.h"

enum { DECIMAL = 10, KIND_LIMIT = 16 /* as in signature.cuh */ };

/* NVRTC stops after 100 errors. A clash gives one; the calls give one each, and one for each parameter. */
enum { CLASHES_PER_PASS = 96, MOST_ARGUMENTS = 48, MARK_BYTES = 64 };

typedef struct {
  char *name; /* first, for tn_compare_names */
  char *declaration;
  const char *symbol;
  const char *parameters; /* "(int, float *)" if that is the next thing to try, or NULL */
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
static tenon_status ask(const tn_cuda_session *session, kernel *kernels, size_t count, bool *accepted) {
  tn_strings expressions = {0};
  for (size_t i = 0; i < count; i++) {
    if (!kernels[i].is_emitted) add_question(&expressions, kernels[i].name, kernels[i].parameters);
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
static tenon_status ask_by_halves(const tn_cuda_session *session, kernel *kernels, size_t count) {
  bool accepted = false;
  tenon_status status = ask(session, kernels, count, &accepted);
  if (status != TENON_OK || accepted || count == 1) return status;
  status = ask_by_halves(session, kernels, count / 2);
  return status == TENON_OK ? ask_by_halves(session, kernels + count / 2, count - count / 2) : status;
}

static tenon_status ask_alone(const tn_cuda_session *session, kernel *item, const char *parameters) {
  bool accepted = false;
  item->parameters = parameters;
  tenon_status status = ask(session, item, 1, &accepted);
  item->parameters = NULL;
  return status;
}

/* Has the compiler reject lines that are wrong on purpose, for what its messages say. Frees the lines. */
static tenon_status provoke(const tn_cuda_session *session, char *lines, tn_rtc_output *output) {
  *output = (tn_rtc_output){0};
  if (!lines) return tn_cuda_out_of_memory();
  tenon_status status = tn_cuda_run_pass(session, (tn_cuda_pass){.check_only = true, .appendix = lines}, output);
  free(lines);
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

static bool may_be_in_namespace(const kernel *item) { return !item->is_emitted && !item->is_mangled; }

static tenon_status take_namespace(kernel *kernels, size_t count, const char *name) {
  const char *colon = strrchr(name, ':');
  for (size_t i = 0; colon && i < count; i++) {
    if (!may_be_in_namespace(&kernels[i]) || strcmp(kernels[i].symbol, colon + 1) != 0) continue;
    char *copy = strdup(name);
    if (!copy) return tn_cuda_out_of_memory();
    free(kernels[i].name);
    kernels[i].name = copy;
  }
  return TENON_OK;
}

/* A second extern "C" thing of the same name clashes with a kernel, and the message gives its namespace. Takes as many
 * of the kernels as one pass can, and says how many in *count. */
static tenon_status learn_namespaces(const tn_cuda_session *session, kernel *kernels, size_t *count) {
  tn_text lines = {0};
  size_t taken = 0;
  for (size_t clash_count = 0; taken < *count && clash_count < CLASHES_PER_PASS; taken++) {
    if (!may_be_in_namespace(&kernels[taken])) continue;
    tn_text_printf(&lines, "namespace tenon_clash { extern \"C\" __device__ int %s; }\n", kernels[taken].symbol);
    clash_count++;
  }
  *count = taken;
  if (!lines.bytes && !lines.failed) return TENON_OK;

  tn_rtc_output output;
  tenon_status status = provoke(session, tn_text_take(&lines), &output);
  char *log = output.log;
  for (const char *name; status == TENON_OK && (name = cut_quotation(&log, "incompatible with previous \""));) {
    status = take_namespace(kernels, taken, name);
  }
  tn_text_free(&output.reply);
  return status;
}

/* Tries each overload that the log lists; one of them is the kernel. */
static tenon_status ask_each_listed(const tn_cuda_session *session, kernel *item, char *log) {
  tenon_status status = TENON_OK;
  for (const char *overload;
       status == TENON_OK && !item->is_emitted && (overload = cut_quotation(&log, " function \""));) {
    if (strchr(overload, '(')) status = ask_alone(session, item, strchr(overload, '('));
  }
  return status;
}

/* From release 12.4, a call that matches no overload has the compiler list them all. */
static tenon_status ask_each_overload(const tn_cuda_session *session, kernel *item) {
  tn_rtc_output output;
  tenon_status status = provoke(
      session, tn_format("__device__ void tenon_call() { ::%s({{{{{}}}}, &tenon_call, \"\", {{}}}); }", item->name),
      &output);
  if (status == TENON_OK) status = ask_each_listed(session, item, output.log);
  tn_text_free(&output.reply);
  return status;
}

/* Calls the name with each number of arguments. An argument converts to any type in two ways, so where the number is
 * right, the compiler names each parameter's type as the end of an ambiguous conversion. The argument is abstract, so
 * that no template takes it by value; in braces, no template deduces from it at all, but a struct loses its type. */
static char *ambiguous_calls(const kernel *item, const char *argument) {
  tn_text lines = {0};
  tn_text_add(&lines,
              "template <int> struct tenon_any { virtual void tenon_abstract() = 0;\n"
              "  template <class tenon_type> operator tenon_type() const;\n"
              "  template <class tenon_type, int = 0> operator tenon_type() const; };\n");
  for (int count = 1; count <= MOST_ARGUMENTS; count++) {
    tn_text_printf(&lines, "__device__ void tenon_call(tenon_any<%d> &tenon_a) { ::%s(", count, item->name);
    for (int i = 0; i < count; i++) tn_text_printf(&lines, "%s%s", i ? ", " : "", argument);
    tn_text_add(&lines, "); }\n");
  }
  return tn_text_take(&lines);
}

/* For compilers that list no overloads, unless a call is ambiguous among them. */
static tenon_status ask_by_conversions(const tn_cuda_session *session, kernel *item, const char *argument) {
  tn_rtc_output output;
  tenon_status status = provoke(session, ambiguous_calls(item, argument), &output);
  char *log = output.log;
  char *copy = status == TENON_OK ? strdup(log) : NULL;
  if (status == TENON_OK && !copy) status = tn_cuda_out_of_memory();
  for (int count = 1; count <= MOST_ARGUMENTS && status == TENON_OK && !item->is_emitted; count++) {
    char mark[MARK_BYTES];
    (void)snprintf(mark, sizeof mark, " from \"tenon_any<%d>\" to \"", count);
    tn_text list = {0};
    for (const char *type; (type = cut_quotation(&log, mark));)
      tn_text_printf(&list, "%s%s", list.bytes ? ", " : "(", type);
    if (list.bytes) tn_text_add(&list, ")");
    if (list.failed) status = tn_cuda_out_of_memory();
    if (status == TENON_OK && list.bytes) status = ask_alone(session, item, list.data);
    tn_text_free(&list);
  }
  if (status == TENON_OK) status = ask_each_listed(session, item, copy);
  free(copy);
  tn_text_free(&output.reply);
  return status;
}

static tenon_status ask_in_every_way(const tn_cuda_session *session, kernel *item) {
  tenon_status status = item->parameters ? ask_alone(session, item, NULL) : TENON_OK;
  if (status == TENON_OK && !item->is_emitted) status = ask_each_overload(session, item);
  if (status == TENON_OK && !item->is_emitted) status = ask_by_conversions(session, item, "tenon_a");
  if (status == TENON_OK && !item->is_emitted) status = ask_by_conversions(session, item, "{tenon_a}");
  if (status == TENON_OK && !item->is_emitted) status = ask_alone(session, item, "()");
  if (status != TENON_OK || item->is_emitted) return status;
  return tn_cuda_fail(TENON_ERR_COMPILE,
                      "%s: cannot tell the kernel %s from other functions or macros of that name; rename it",
                      session->rtc.job->name, item->name);
}

/* Most sources need only the first pass. Each step after it takes all the kernels that are left together, but the last.
 */
static tenon_status ask_about_all(const tn_cuda_session *session, kernel *kernels, size_t count) {
  bool accepted = false;
  tenon_status status = ask(session, kernels, count, &accepted);
  for (size_t first = 0, taken = 0; first < count && status == TENON_OK; first += taken) {
    taken = count - first;
    status = learn_namespaces(session, kernels + first, &taken);
  }
  for (size_t i = 0; i < count; i++) kernels[i].parameters = strchr(kernels[i].declaration, '(');
  if (status == TENON_OK) status = ask_by_halves(session, kernels, count);
  for (size_t i = 0; i < count && status == TENON_OK; i++) {
    if (!kernels[i].is_emitted) status = ask_in_every_way(session, &kernels[i]);
  }
  return status;
}

/* The kernels are sorted by name. At most one of a name is extern "C". */
static bool has_mangled_namesake(const kernel *kernels, size_t count, size_t position) {
  for (size_t i = position < 2 ? 0 : position - 2; i < count && i <= position + 2; i++) {
    if (i != position && kernels[i].is_mangled && strcmp(kernels[i].name, kernels[position].name) == 0) return true;
  }
  return false;
}

/* An overloaded kernel cannot be launched, so it needs no parameters. */
static tenon_status emit_if_known(const tn_cuda_session *session, kernel *kernels, size_t count, size_t position,
                                  tn_source_name *source) {
  kernel *item = &kernels[position];
  item->is_emitted = item->is_plain || (item->is_mangled && has_mangled_namesake(kernels, count, position));
  if (!item->is_emitted) return TENON_OK;
  tn_demangle(item->symbol, source);
  tenon_kernel_record record = record_of(item);
  record.parameters = source->parameters;
  record.parameter_count = source->parameter_count;
  return tn_cuda_services->emit_kernel(session->product, &record);
}

static tenon_status read_symbol(const char *symbol, tn_source_name *source, kernel *item) {
  tn_demangle(symbol, source);
  *item = (kernel){.symbol = symbol,
                   .name = strdup(source->name),
                   .declaration = strdup(source->declaration),
                   .is_mangled = source->is_mangled,
                   .is_plain = source->is_plain};
  return item->name && item->declaration ? TENON_OK : tn_cuda_out_of_memory();
}

static tenon_status emit_all(const tn_cuda_session *session, const tn_strings *symbols, kernel *kernels, size_t count) {
  tn_source_name *source = malloc(sizeof *source);
  tenon_status status = source ? TENON_OK : tn_cuda_out_of_memory();
  const char *symbol = NULL;
  for (size_t i = 0; i < count && status == TENON_OK; i++) {
    symbol = tn_strings_next(symbols, symbol);
    status = read_symbol(symbol, source, &kernels[i]);
  }
  if (status == TENON_OK) qsort(kernels, count, sizeof *kernels, tn_compare_names);
  for (size_t i = 0; i < count && status == TENON_OK; i++) status = emit_if_known(session, kernels, count, i, source);
  free(source);
  return status == TENON_OK ? ask_about_all(session, kernels, count) : status;
}

tenon_status tn_cuda_emit_kernels(const tn_cuda_session *session, const tn_strings *symbols) {
  size_t count = 0;
  for (const char *symbol = NULL; (symbol = tn_strings_next(symbols, symbol));) count++;
  kernel *kernels = calloc(count + 1, sizeof *kernels);
  if (!kernels) return tn_cuda_out_of_memory();
  tenon_status status = emit_all(session, symbols, kernels, count);
  for (size_t i = 0; i < count; i++) {
    free(kernels[i].name);
    free(kernels[i].declaration);
  }
  free(kernels);
  return status;
}
