/* Reads what the compiler says an image holds, and tells core. */
#include "backends/cpu/compile/manifest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backends/common/mangled.h"
#include "backends/cpu/abi.h"
#include "support/text.h"

enum { SYMBOL_BYTES = 64 };

typedef struct {
  const tenon_compile_job *job;
  tenon_product *product;
  tn_source_name source;
  char *rest; /* of the line */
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
  const tenon_status status = tn_cpu_services->emit_kernel(in->product, record);
  free(parameters);
  return status;
}

static tenon_status emit_kernel(reader *in, bool is_instance) {
  tenon_kernel_record record = {in->source.name, .declaration = in->source.declaration};
  if (is_instance) {
    record.name = record.declaration = in->job->instances[next_number(in)];
  } else if (!tn_demangle(next_word(in), &in->source) || in->source.is_instance) {
    return TENON_OK;
  }
  char symbol[SYMBOL_BYTES];
  read_place(in, symbol);
  record.symbol = symbol;
  const size_t shared_bytes = next_number(in);
  if (shared_bytes <= TN_CPU_MAX_STATIC_SHARED_BYTES) return emit_with_parameters(in, &record);
  return TN_CPU_FAIL(TENON_ERR_COMPILE,
                     "%s: kernel %s uses too much static shared memory: %zu bytes, where a GPU allows %d; more must be "
                     "`extern __shared__`",
                     in->job->name, record.name, shared_bytes, TN_CPU_MAX_STATIC_SHARED_BYTES);
}

static tenon_status emit_variable(reader *in) {
  if (!tn_demangle(next_word(in), &in->source) || in->source.is_instance) return TENON_OK;
  char symbol[SYMBOL_BYTES];
  read_place(in, symbol);
  return tn_cpu_services->emit_variable(in->product, in->source.name, symbol);
}

tenon_status tn_cpu_manifest_emit(char *manifest, const tenon_compile_job *job, tenon_product *product) {
  reader *in = malloc(sizeof *in);
  if (!in) return tn_cpu_out_of_memory();
  in->job = job;
  in->product = product;
  tenon_status status = TENON_OK;
  for (char *line = NULL; status == TENON_OK && (line = strsep(&manifest, "\n")) && *line;) {
    const char *kind = strtok_r(line, " ", &in->rest);
    status = strcmp(kind, "variable") == 0 ? emit_variable(in) : emit_kernel(in, strcmp(kind, "instance") == 0);
  }
  free(in);
  return status;
}
