/* Reads what the compiler says an image holds, and tells core. */
#include "backends/cpu/compile/manifest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backends/common/mangled.h"
#include "backends/cpu/abi.h"

enum { SYMBOL_BYTES = 64 };

typedef struct {
  const tenon_compile_job *job;
  tenon_product *product;
  tn_source_name source;
  char *rest;     /* of the line */
  uint32_t group; /* of the kernels that follow */
} reader;

static const char *next_word(reader *in) {
  const char *word = strtok_r(NULL, " ", &in->rest);
  return word ? word : "";
}

static size_t next_number(reader *in) { return strtoull(next_word(in), NULL, 10); }

/* The record's symbol, as module.h describes it. */
static void read_place(reader *in, char symbol[SYMBOL_BYTES]) {
  const size_t number = next_number(in);
  snprintf(symbol, SYMBOL_BYTES, "%zu %zu", number, next_number(in));
}

static tenon_status emit_with_parameters(reader *in, tenon_kernel_record *record) {
  record->parameter_count = next_number(in);
  tenon_parameter *parameters = calloc(record->parameter_count + 1, sizeof *parameters);
  if (!parameters) return tn_cpu_out_of_memory();
  for (size_t i = 0; i < record->parameter_count; i++) {
    parameters[i].kind = (uint32_t)next_number(in);
    parameters[i].bytes = (uint32_t)next_number(in);
  }
  record->parameters = parameters;
  const tenon_status status = in->group ? tn_cpu_services->emit_deferred(in->product, record, in->group)
                                        : tn_cpu_services->emit_kernel(in->product, record);
  free(parameters);
  return status;
}

/* False for what the program cannot ask for. */
static bool read_name(reader *in, const char *symbol) {
  return tn_demangle(symbol, &in->source) && !in->source.is_instance;
}

static tenon_status emit_kernel(reader *in, bool is_instance) {
  tenon_kernel_record record = {in->source.name, .declaration = in->source.declaration};
  const size_t place = is_instance ? next_number(in) : 0;
  record.symbol = next_word(in);
  if (in->job->bitcode) {
    record.name = record.declaration = record.symbol;
  } else if (is_instance) {
    record.name = record.declaration = in->job->instances[place];
  } else if (!read_name(in, record.symbol)) {
    return TENON_OK;
  }
  if (in->group) return emit_with_parameters(in, &record);

  char symbol[SYMBOL_BYTES];
  read_place(in, symbol);
  record.symbol = symbol;
  const size_t shared_bytes = next_number(in);
  if (shared_bytes <= TN_CPU_MAX_STATIC_SHARED_BYTES) return emit_with_parameters(in, &record);
  if (in->job->bitcode && tn_demangle(record.name, &in->source)) record.name = in->source.name;
  return TN_CPU_FAIL(TENON_ERR_COMPILE,
                     "%s: kernel %s uses too much static shared memory: %zu bytes, where a GPU allows %d; more must be "
                     "`extern __shared__`",
                     in->job->name, record.name, shared_bytes, TN_CPU_MAX_STATIC_SHARED_BYTES);
}

static tenon_status emit_variable(reader *in) {
  const char *mangled = next_word(in);
  if (!in->job->bitcode && !read_name(in, mangled)) return TENON_OK;
  char symbol[SYMBOL_BYTES];
  read_place(in, symbol);
  return tn_cpu_services->emit_variable(in->product, in->job->bitcode ? mangled : in->source.name, symbol);
}

static tenon_status emit_line(reader *in, char *line) {
  const char *kind = strtok_r(line, " ", &in->rest);
  if (strcmp(kind, "variable") == 0) return emit_variable(in);
  if (strcmp(kind, "group") != 0) return emit_kernel(in, strcmp(kind, "instance") == 0);
  in->group = (uint32_t)next_number(in);
  return TENON_OK;
}

bool tn_cpu_manifest_defers(const tn_text *manifest) {
  const char *text = tn_text_string(manifest);
  return tn_starts_with(text, "group ") || strstr(text, "\ngroup ");
}

tenon_status tn_cpu_manifest_emit(char *manifest, const tenon_compile_job *job, tenon_product *product) {
  reader *in = calloc(1, sizeof *in);
  if (!in) return tn_cpu_out_of_memory();
  in->job = job;
  in->product = product;
  tenon_status status = TENON_OK;
  for (char *line = NULL; status == TENON_OK && (line = strsep(&manifest, "\n")) && *line;)
    status = emit_line(in, line);
  free(in);
  return status;
}
