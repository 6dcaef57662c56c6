/* The code that makes each kernel launchable, and the records that tell core what an image holds. */
#include "backends/cpu/compile/entries.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backends/common/elf_reader.h"
#include "backends/common/mangled.h"
#include "backends/cpu/device.h"

#define SIGNATURE_PREFIX "__tenon_signature_"

enum { SYMBOL_BYTES = 64 };

static bool is_listed(const tn_cpu_entries *entries, const char *name, const char *symbol) {
  for (size_t i = 0; i < entries->count; i++) {
    const tn_cpu_entry *entry = &entries->items[i];
    if (strcmp(entry->name, name) == 0 && strcmp(entry->found->symbol, symbol) == 0) return true;
  }
  return false;
}

static tenon_status add_entry(tn_cpu_entries *entries, const tn_cpu_found_kernel *found, const tenon_compile_job *job) {
  tn_source_name source;
  bool is_asked_for = found->instance != TN_CPU_NOT_ASKED_FOR;
  if (!is_asked_for && (!tn_demangle(found->symbol, &source) || source.is_instance)) return TENON_OK;
  const char *name = is_asked_for ? job->instances[found->instance] : source.name;
  if (is_listed(entries, name, found->symbol)) return TENON_OK;
  if (found->static_shared_bytes > TN_CPU_MAX_STATIC_SHARED_BYTES) {
    return TN_CPU_FAIL(TENON_ERR_COMPILE,
                       "%s: kernel %s uses too much static shared memory: %zu bytes, where a GPU allows %d; more must "
                       "be `extern __shared__`",
                       job->name, name, found->static_shared_bytes, TN_CPU_MAX_STATIC_SHARED_BYTES);
  }

  tn_cpu_entry made = {found, strdup(name), strdup(is_asked_for ? name : source.declaration), false};
  if (!made.name || !made.declaration) {
    free(made.name);
    free(made.declaration);
    return tn_cpu_out_of_memory();
  }
  tn_cpu_entry *entry = &entries->items[entries->count++];
  *entry = made;
  for (tn_cpu_entry *other = entries->items; other < entry; other++) {
    if (strcmp(other->name, name) == 0) other->is_overloaded = entry->is_overloaded = true;
  }
  return TENON_OK;
}

tenon_status tn_cpu_entries_list(const tn_cpu_survey *survey, const tenon_compile_job *job, tn_cpu_entries *entries) {
  entries->count = 0;
  entries->items = calloc(survey->kernel_count + 1, sizeof *entries->items);
  tenon_status status = entries->items ? TENON_OK : tn_cpu_out_of_memory();
  for (size_t i = 0; status == TENON_OK && i < survey->kernel_count; i++) {
    status = add_entry(entries, &survey->kernels[i], job);
  }
  return status;
}

void tn_cpu_entries_free(tn_cpu_entries *entries) {
  for (size_t i = 0; i < entries->count; i++) {
    free(entries->items[i].name);
    free(entries->items[i].declaration);
  }
  free(entries->items);
}

static void print_address(const tn_cpu_entry *entry, bool by_parameters, tn_text *out) {
  const char *parameters = strchr(entry->declaration, '(');
  if (entry->found->instance != TN_CPU_NOT_ASKED_FOR) {
    tn_text_printf(out, "__tenon_instance_%zu", entry->found->instance);
  } else if (by_parameters && parameters) {
    tn_text_printf(out, "static_cast<void (*)%s>(&::%s)", parameters, entry->name);
  } else {
    tn_text_printf(out, "__tenon_pick(&::%s)", entry->name);
  }
}

/* The fastest of the ways in dialect/executor/ways.cuh that is right for the kernel. */
static const char *way_of(const tn_cpu_found_kernel *kernel) {
  if (kernel->has_volatile) return "__tenon_with_hooks";
  if (kernel->suspends) return "__tenon_on_stacks";
  if (kernel->sees_blocks) return "__tenon_by_blocks";
  if (kernel->span_place) return "__tenon_by_spans";
  if (kernel->counts_from_one) return "__tenon_by_rows_from_one";
  return kernel->starts_strides && !kernel->sees_global ? "__tenon_by_rounds" : "__tenon_by_rows";
}

static void print_way(const tn_cpu_entries *entries, size_t number, tn_text *out) {
  const tn_cpu_found_kernel *kernel = entries->items[number].found;
  if (entries->is_checked) {
    tn_text_printf(out, "__tenon_checked_%s<__tenon_function_%zu>", kernel->suspends ? "on_stacks" : "in_turn", number);
    return;
  }
  if (kernel->tile_width)
    tn_text_printf(out, "__tenon_if_tiled<__tenon_function_%zu, %zu, ", number, kernel->tile_width);
  tn_text_printf(out, "%s<__tenon_function_%zu>%s", way_of(kernel), number, kernel->tile_width ? ">" : "");
}

/* The text is compiled as it is, with no preprocessing, so the user's macros do not touch it. */
void tn_cpu_entries_print(const tn_cpu_entries *entries, size_t frame_bytes, bool by_parameters, tn_text *out) {
  tn_text_add(out, "\n# 1 \"<tenon>/entries\"\n");
  for (size_t i = 0; i < entries->count; i++) {
    const tn_cpu_found_kernel *found = entries->items[i].found;
    if (entries->items[i].is_overloaded) continue;
    tn_text_printf(out, "constexpr auto __tenon_function_%zu = ", i);
    print_address(&entries->items[i], by_parameters, out);
    tn_text_printf(out,
                   ";\nextern \"C\" { __attribute__((used)) auto " SIGNATURE_PREFIX
                   "%zu = tenon_signature::tenon_of(__tenon_function_%zu); }\n",
                   i, i);
    tn_text_printf(out,
                   "extern \"C\" __attribute__((visibility(\"default\"))) const __tenon_kernel __tenon_kernel_%zu = "
                   "{__tenon_entry<",
                   i);
    print_way(entries, i, out);
    tn_text_printf(out, ">(__tenon_function_%zu), %d, %zu, %zu, %zu};\n", i, found->suspends,
                   found->static_shared_bytes, found->most_threads, frame_bytes);
  }
}

/* The table is a 32-bit count, and then a tenon_parameter for each, with one to spare. */
static tenon_status emit_kernel(const tn_elf *elf, const tn_elf_symbol *table, const tn_cpu_entries *entries,
                                tenon_product *product) {
  size_t index = strtoul(table->name + strlen(SIGNATURE_PREFIX), NULL, 10);
  if (index >= entries->count || table->bytes < sizeof(uint32_t) + sizeof(tenon_parameter)) return TENON_OK;
  size_t count = (table->bytes - sizeof(uint32_t)) / sizeof(tenon_parameter) - 1;
  tenon_parameter *parameters = calloc(count + 1, sizeof *parameters);
  if (!parameters) return tn_cpu_out_of_memory();
  /* A table of zeros, for no parameters, takes no room in the file. */
  const unsigned char *data = tn_elf_symbol_data(elf, table);
  if (data) memcpy(parameters, data + sizeof(uint32_t), count * sizeof *parameters);

  char symbol[SYMBOL_BYTES];
  snprintf(symbol, sizeof symbol, "__tenon_kernel_%zu", index);
  const tn_cpu_entry *entry = &entries->items[index];
  tenon_status status = tn_cpu_services->emit_kernel(
      product, &(tenon_kernel_record){entry->name, symbol, entry->declaration, parameters, count});
  free(parameters);
  return status;
}

static tenon_status emit_variable(const tn_elf_symbol *symbol, tenon_product *product) {
  tn_source_name source;
  if (symbol->section == SHN_UNDEF || symbol->bytes == 0 || strchr(symbol->name, '.')) return TENON_OK;
  if (!tn_demangle(symbol->name, &source) || source.is_instance) return TENON_OK;
  if (tn_starts_with(source.name, "__tenon") || tn_starts_with(source.name, "tenon_math::")) return TENON_OK;
  static const char *const built_in[] = {"__dso_handle", "threadIdx", "blockIdx", "blockDim", "gridDim"};
  for (size_t i = 0; i < TN_COUNT(built_in); i++) {
    if (strcmp(source.name, built_in[i]) == 0) return TENON_OK;
  }
  char place[SYMBOL_BYTES];
  snprintf(place, sizeof place, "%zu %zu", symbol->value, symbol->bytes);
  return tn_cpu_services->emit_variable(product, source.name, place);
}

tenon_status tn_cpu_entries_emit(const tn_cpu_entries *entries, const tn_text *image, tenon_product *product) {
  tn_elf elf;
  if (!tn_elf_open(&elf, image->data, image->bytes)) {
    return TN_CPU_FAIL(TENON_ERR_COMPILE, "the compiler made no 64-bit ELF library; see `compiler_flags` in [cpu]");
  }
  tenon_status status = tn_cpu_services->emit_image(product, image->data, image->bytes);
  tn_elf_symbol symbol;
  for (size_t i = 0; status == TENON_OK && tn_elf_symbol_at(&elf, i, &symbol); i++) {
    if (symbol.type != STT_OBJECT) continue;
    status = tn_starts_with(symbol.name, SIGNATURE_PREFIX) ? emit_kernel(&elf, &symbol, entries, product)
                                                           : emit_variable(&symbol, product);
  }
  for (const tn_cpu_entry *entry = entries->items; entry < entries->items + entries->count; entry++) {
    if (status != TENON_OK || !entry->is_overloaded) continue;
    status =
        tn_cpu_services->emit_kernel(product, &(tenon_kernel_record){entry->name, "", entry->declaration, NULL, 0});
  }
  return status;
}
