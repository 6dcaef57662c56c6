/* Picks the kind of a seed's kernel, and puts its helpers, signature and body together. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "t/generator/writer.h"

/* A GPU has registers for this many threads of any kernel. A larger block needs __launch_bounds__. */
enum { ALWAYS_FITTING_THREADS = 256 };

/* Seeds take these in turn, so that any ten have every kind. */
static void (*const kinds[])(writer *) = {write_nest_kernel,   write_map_kernel,   write_team_kernel, write_map_kernel,
                                          write_stride_kernel, write_team_kernel,  write_map_kernel,  write_team_kernel,
                                          write_map_kernel,    write_stride_kernel};

static bool has_alias(const generated_kernel *kernel) {
  for (size_t i = 0; i < kernel->parameter_count; i++)
    if (kernel->parameters[i].kind == ALIAS) return true;
  return false;
}

static const char *declaration(writer *w, const parameter *p, bool restricted) {
  if (p->kind == NUMBER) return format(w, "%s %s /* %" PRId64 " */", p->type->name, p->name, p->value);
  if (p->kind == STRUCT) return format(w, "%s %s", p->type->name, p->name);
  if (p->kind == ALIAS)
    return format(w, "%s *%s /* %s */", p->type->name, p->name, w->kernel->parameters[p->value].name);
  return format(w, "%s%s *%s%s", p->kind == INPUT ? "const " : "", p->type->name,
                restricted && p->kind != COMMON ? "__restrict__ " : "", p->name);
}

static void write_signature(writer *w, tn_text *source) {
  const generated_kernel *kernel = w->kernel;
  const tenon_dim grid = kernel->shape.grid;
  const tenon_dim block = kernel->shape.block;
  tn_text_printf(source, "// <<<dim3(%zu, %zu, %zu), dim3(%zu, %zu, %zu), %zu>>>\n__global__ void ", grid.x, grid.y,
                 grid.z, block.x, block.y, block.z, kernel->shape.shared_bytes);
  if (volume(block) > ALWAYS_FITTING_THREADS) tn_text_printf(source, "__launch_bounds__(%zu) ", volume(block));
  tn_text_printf(source, "%s(", kernel->name);
  const bool restricted = !has_alias(kernel) && one_in(w, 2);
  for (size_t i = 0; i < kernel->parameter_count; i++) {
    tn_text_printf(source, "%s%s", i ? "," : "", i % 4 ? " " : "\n    ");
    tn_text_add(source, declaration(w, &kernel->parameters[i], restricted));
  }
  tn_text_add(source, ") {\n");
}

generated_kernel *generate_kernel(unsigned seed) {
  static const index_type usual_types[] = {INT, INT, INT, INT, UNSIGNED, UNSIGNED, UNSIGNED, LONG, SIZE};
  tn_text body = {0};
  writer w = {.random = seed, .kernel = calloc(1, sizeof *w.kernel), .body = &body, .depth = 1};
  require(w.kernel, "more memory");
  w.kernel->name = format(&w, "kernel_%u", seed);
  w.usual_type = ANY_OF(&w, usual_types);
  kinds[seed % TN_COUNT(kinds)](&w);

  tn_text source = {0};
  tn_text_printf(&source, "\n%s", tn_text_string(&w.helpers));
  write_signature(&w, &source);
  tn_text_printf(&source, "%s}\n", tn_text_string(&body));
  require(!body.failed && !w.helpers.failed, "more memory");
  w.kernel->source = keep(&w, tn_text_take(&source));
  tn_text_free(&body);
  tn_text_free(&w.helpers);
  return w.kernel;
}

void generated_kernel_free(generated_kernel *kernel) {
  void **blocks = (void **)kernel->blocks.data;
  for (size_t i = 0; i < kernel->blocks.bytes / sizeof *blocks; i++) free(blocks[i]);
  tn_text_free(&kernel->blocks);
  free(kernel);
}
