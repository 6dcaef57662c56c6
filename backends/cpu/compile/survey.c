/* Reads, from an unoptimised object with a section for each function, which kernels exist and what each can reach. */
#include "backends/cpu/compile/survey.h"

#include <stdlib.h>
#include <string.h>

#include "backends/common/elf_reader.h"
#include "backends/cpu/compile/indices.h"
#include "backends/cpu/compile/rewrite.h"
#include "backends/cpu/compile/spans.h"
#include "backends/cpu/device.h"

#define THREAD_INDEX "_ZL9threadIdx"
#define BLOCK_INDEX "_ZL8blockIdx"
#define TILED_PREFIX "_Z19" TN_CPU_INDEX_TILED "ILm"
#define SPAN_PREFIX "_Z17" TN_CPU_SPAN_MARK "ILm"
#define BOUND_PREFIX "_Z13__tenon_boundILm"

/* A section. It refers to others through its relocations. */
typedef struct {
  tn_elf_section section, relocations;
  const char *function, *variable;
  size_t shared_bytes;
  bool address_is_taken;
  size_t visit, next_to_visit;
} node;

typedef struct {
  tn_elf elf;
  node *nodes;
  size_t visits;
} graph;

static bool is_kernel(const node *item) {
  return item->function && item->section.header.sh_addralign == TN_CPU_KERNEL_MARK;
}

static bool is_volatile_hook(const char *name) { return tn_starts_with(name, "__tsan_") && strstr(name, "volatile"); }

/* The built-in indices are thread-local too, and so are the flags that say that a constructor has run. */
static bool is_shared_variable(const tn_elf_symbol *symbol) {
  static const char *const others[] = {THREAD_INDEX, BLOCK_INDEX, "_ZL8blockDim", "_ZL7gridDim", "_ZGV", "__tls_"};
  for (size_t i = 0; i < TN_COUNT(others); i++) {
    if (tn_starts_with(symbol->name, others[i])) return false;
  }
  return symbol->type == STT_TLS && !strstr(symbol->name, "__tenon_");
}

/* Whether the symbol is certainly resolved without the C library. */
static bool is_supplied(const char *name) {
  return !*name || tn_starts_with(name, "__tenon_") || tn_starts_with(name, "__tsan_") ||
         strcmp(name, "_GLOBAL_OFFSET_TABLE_") == 0 || strcmp(name, "__tls_get_addr") == 0;
}

static bool relocation_at(const graph *all, const node *from, size_t index, Elf64_Rela *relocation,
                          tn_elf_symbol *target) {
  if (!from->relocations.data || index >= from->relocations.bytes / sizeof *relocation) return false;
  memcpy(relocation, from->relocations.data + index * sizeof *relocation, sizeof *relocation);
  return tn_elf_symbol_at(&all->elf, ELF64_R_SYM(relocation->r_info), target);
}

static node *node_of(const graph *all, const tn_elf_symbol *symbol) {
  return symbol->section != SHN_UNDEF && symbol->section < all->elf.section_count ? &all->nodes[symbol->section] : NULL;
}

/* In doubt it is not, and the function counts as one that anything may call through a pointer. */
static bool is_call(const graph *all, const node *from, const Elf64_Rela *relocation) {
  enum { X86_CALL = 0xe8, X86_JUMP = 0xe9 };
  size_t type = ELF64_R_TYPE(relocation->r_info);
  if (all->elf.header.e_machine == EM_AARCH64) return type == R_AARCH64_CALL26 || type == R_AARCH64_JUMP26;
  if (all->elf.header.e_machine == EM_PPC64) return type == R_PPC64_REL24;
  if (all->elf.header.e_machine != EM_X86_64 || !from->function || !from->section.data) return false;
  if (relocation->r_offset - 1 >= from->section.bytes) return false;
  unsigned char opcode = from->section.data[relocation->r_offset - 1];
  return opcode == X86_CALL || opcode == X86_JUMP;
}

static void read_sections(graph *all) {
  for (size_t i = 0; i < all->elf.section_count; i++) {
    tn_elf_section *section = &all->nodes[i].section;
    if (!tn_elf_section_at(&all->elf, i, section) || section->header.sh_type != SHT_RELA) continue;
    if (section->header.sh_info < all->elf.section_count) all->nodes[section->header.sh_info].relocations = *section;
  }
}

static void read_symbols(graph *all, tn_cpu_survey *survey) {
  tn_elf_symbol symbol;
  for (size_t i = 0; tn_elf_symbol_at(&all->elf, i, &symbol); i++) {
    node *item = node_of(all, &symbol);
    if (item && symbol.type == STT_FUNC) item->function = symbol.name;
    if (item && symbol.type == STT_TLS) item->variable = symbol.name;
    if (item && is_shared_variable(&symbol)) item->shared_bytes += symbol.bytes;
    if (symbol.section != SHN_UNDEF) continue;
    survey->needs_frames |= strcmp(symbol.name, "__tenon_wait_for_active") == 0;
    survey->needs_libraries |= !is_supplied(symbol.name);
  }
}

static void find_taken_addresses(graph *all) {
  for (const node *from = all->nodes; from < all->nodes + all->elf.section_count; from++) {
    if (!(from->section.header.sh_flags & SHF_ALLOC) || strcmp(from->section.name, ".eh_frame") == 0) continue;
    Elf64_Rela relocation;
    tn_elf_symbol target;
    for (size_t i = 0; relocation_at(all, from, i, &relocation, &target); i++) {
      node *item = node_of(all, &target);
      if (item && item != from && item->function && !is_call(all, from, &relocation)) item->address_is_taken = true;
    }
  }
}

/* The argument of an instance of the template that `prefix` names, or 0. */
static size_t argument_of(const char *name, const char *prefix) {
  return tn_starts_with(name, prefix) ? strtoul(name + strlen(prefix), NULL, 10) : 0;
}

static void note_tile(size_t width, tn_cpu_found_kernel *found) {
  found->sees_global = true;
  found->sees_blocks |= width == 0 || (found->tile_width && found->tile_width != width);
  found->tile_width = width;
}

static void note_use(const char *name, tn_cpu_found_kernel *found) {
  if (tn_starts_with(name, TILED_PREFIX)) note_tile(argument_of(name, TILED_PREFIX), found);
  found->has_volatile |= is_volatile_hook(name);
  found->suspends |= tn_starts_with(name, "__tenon_wait") || is_volatile_hook(name);
  found->sees_blocks |= strcmp(name, THREAD_INDEX) == 0 || strcmp(name, BLOCK_INDEX) == 0;
  found->sees_blocks |=
      strcmp(name, "__tenon_dynamic_shared_start") == 0 || strcmp(name, "__tenon_dynamic_shared_bytes") == 0;
  found->counts_from_one |= strcmp(name, TN_CPU_INDEX_FROM_ONE) == 0;
  found->sees_global |= strcmp(name, TN_CPU_INDEX_GLOBAL) == 0 || found->counts_from_one;
  found->starts_strides |= strcmp(name, TN_CPU_INDEX_STRIDED) == 0;
  size_t bound = argument_of(name, BOUND_PREFIX);
  if (bound > 0 && bound < found->most_threads) found->most_threads = bound;
}

/* Walks all that `start` can reach. Section 0 is never a real one, so it ends the list of those to visit. */
static tn_cpu_found_kernel explore(graph *all, node *start) {
  tn_cpu_found_kernel found = {
      .symbol = start->function, .instance = TN_CPU_NOT_ASKED_FOR, .most_threads = TN_CPU_MAX_BLOCK_THREADS};
  start->visit = ++all->visits;
  start->next_to_visit = 0;
  for (size_t pending = (size_t)(start - all->nodes); pending;) {
    const node *from = &all->nodes[pending];
    pending = from->next_to_visit;
    found.static_shared_bytes += from->shared_bytes;
    found.sees_blocks |= from->shared_bytes > 0;
    Elf64_Rela relocation;
    tn_elf_symbol target;
    for (size_t i = 0; relocation_at(all, from, i, &relocation, &target); i++) {
      node *item = node_of(all, &target);
      note_use(item && item->variable ? item->variable : target.name, &found);
      if (from == start && !found.span_place) found.span_place = argument_of(target.name, SPAN_PREFIX);
      if (!item || item->visit == all->visits) continue;
      item->visit = all->visits;
      item->next_to_visit = pending;
      pending = target.section;
    }
  }
  return found;
}

/* A kernel may be handed a pointer that another kernel took. */
static void add_what_pointers_reach(graph *all, tn_cpu_survey *survey) {
  for (node *item = all->nodes; item < all->nodes + all->elf.section_count; item++) {
    if (!item->address_is_taken || is_kernel(item)) continue;
    tn_cpu_found_kernel reached = explore(all, item);
    for (tn_cpu_found_kernel *kernel = survey->kernels; kernel < survey->kernels + survey->kernel_count; kernel++) {
      kernel->has_volatile |= reached.has_volatile;
      kernel->suspends |= reached.suspends;
      kernel->sees_blocks |= reached.sees_blocks || reached.tile_width;
      kernel->sees_global |= reached.sees_global;
    }
  }
}

static tenon_status add_instances(graph *all, const tenon_compile_job *job, size_t count, tn_cpu_survey *survey) {
  tn_elf_symbol symbol;
  for (size_t i = 0; tn_elf_symbol_at(&all->elf, i, &symbol); i++) {
    const node *pointer = node_of(all, &symbol);
    if (!pointer || !tn_starts_with(symbol.name, TN_CPU_SURVEYED_INSTANCE)) continue;
    size_t instance = strtoul(symbol.name + strlen(TN_CPU_SURVEYED_INSTANCE), NULL, 10);
    if (instance >= count) continue;

    Elf64_Rela relocation;
    tn_elf_symbol target;
    node *item = relocation_at(all, pointer, 0, &relocation, &target) ? node_of(all, &target) : NULL;
    if (!item || !is_kernel(item)) {
      return TN_CPU_FAIL(TENON_ERR_COMPILE, "--kernel=%s does not name a __global__ function that %s defines",
                         job->instances[instance], job->name);
    }
    survey->kernels[survey->kernel_count] = explore(all, item);
    survey->kernels[survey->kernel_count++].instance = instance;
  }
  return TENON_OK;
}

static tenon_status find_kernels(graph *all, const tenon_compile_job *job, tn_cpu_survey *survey) {
  size_t instance_count = 0;
  while (job->instances[instance_count]) instance_count++;
  /* Each kernel, and each pointer to an instance, has a symbol. */
  survey->kernels = calloc(all->elf.symbol_count + 1, sizeof *survey->kernels);
  if (!survey->kernels) return tn_cpu_out_of_memory();

  for (node *item = all->nodes; item < all->nodes + all->elf.section_count; item++) {
    if (is_kernel(item)) survey->kernels[survey->kernel_count++] = explore(all, item);
  }
  tenon_status status = add_instances(all, job, instance_count, survey);
  add_what_pointers_reach(all, survey);
  for (tn_cpu_found_kernel *kernel = survey->kernels; kernel < survey->kernels + survey->kernel_count; kernel++) {
    survey->has_volatile |= kernel->has_volatile;
    if (kernel->suspends || kernel->sees_blocks) kernel->tile_width = kernel->span_place = 0;
  }
  return status;
}

tenon_status tn_cpu_survey_read(const tn_text *object, const tenon_compile_job *job, tn_cpu_survey *survey) {
  graph all = {0};
  if (!tn_elf_open(&all.elf, object->data, object->bytes) || all.elf.section_count == 0) {
    return TN_CPU_FAIL(TENON_ERR_COMPILE, "the compiler made no 64-bit ELF object; see `compiler_flags` in [cpu]");
  }
  all.nodes = calloc(all.elf.section_count, sizeof *all.nodes);
  if (!all.nodes) return tn_cpu_out_of_memory();
  read_sections(&all);
  read_symbols(&all, survey);
  find_taken_addresses(&all);
  tenon_status status = find_kernels(&all, job, survey);
  free(all.nodes);
  return status;
}

size_t tn_cpu_survey_frame_bytes(const char *usage) {
  /* The sum is safe; the cap keeps a module of many kernels, each with large arrays, from reserving all of them. */
  enum { LARGEST_FRAMES_IN_A_CHAIN = 8 };
  size_t sum = 0;
  size_t largest = 0;
  for (const char *tab = strchr(usage, '\t'); tab; tab = strchr(tab + 1, '\t')) {
    size_t bytes = strtoul(tab + 1, NULL, 10);
    sum += bytes;
    if (bytes > largest) largest = bytes;
  }
  return sum < largest * LARGEST_FRAMES_IN_A_CHAIN ? sum : largest * LARGEST_FRAMES_IN_A_CHAIN;
}
