/* Writes a kernel from a seed: the operations of thread.cuh, in a random nest of branches and loops. */
#include "t/generator/generate.h"

#include "t/harness/fixture.h"

enum { MAX_DEPTH = 3, TOP_STATEMENTS = 10, INNER_STATEMENTS = 3, MAX_ROUNDS = 4, SWITCH_CASES = 3 };
enum { MAX_GRID_SIDE = 3, LONE_KERNEL_ODDS = 5, RETURN_ODDS = 6, WARP_LANES = 32 };

typedef struct {
  uint64_t random;
  tn_text *source;
  bool team; /* the threads may work together */
} writer;

typedef struct {
  int depth;
  bool whole_block; /* every thread that has not returned gets here, so a barrier may stand here */
} place;

static const char *const lone_operations[] = {"mix",         "divide",         "shift",        "bits",
                                              "product",     "place",          "floats",       "doubles",
                                              "local_array", "integer_atomic", "float_atomic", "swap_loop"};
static const char *const warp_operations[] = {"shuffle",       "shuffle_up",    "shuffle_down", "shuffle_xor",
                                              "shuffle_apart", "vote",          "match",        "reduce",
                                              "warp_exchange", "shared_atomic", "locked"};
static const char *const block_operations[] = {"block_exchange", "block_vote", "read_counters", "tree"};

static const tenon_dim block_shapes[] = {{1, 1, 1},   {7, 1, 1},    {32, 1, 1}, {33, 1, 1}, {64, 1, 1},  {95, 1, 1},
                                         {256, 1, 1}, {1024, 1, 1}, {8, 8, 1},  {5, 9, 1},  {16, 17, 1}, {1, 40, 1},
                                         {48, 3, 1},  {4, 4, 4},    {3, 5, 7},  {2, 1, 33}, {16, 8, 8}};

static unsigned below(writer *w, size_t limit) { return (unsigned)(tap_random(&w->random) % limit); }
static unsigned any_value(writer *w) { return below(w, VALUES_PER_THREAD); }

static void indent(writer *w, place at) { tn_text_printf(w->source, "%*s", 2 * (at.depth + 1), ""); }
#define LINE(w, at, ...) (indent(w, at), tn_text_printf((w)->source, __VA_ARGS__), tn_text_add((w)->source, "\n"))

static place inside(place at, bool whole_block) { return (place){at.depth + 1, at.whole_block && whole_block}; }

/* Every draw below is a statement of its own: C leaves the order of a call's arguments open. */
static void write_operation(writer *w, place at) {
  const unsigned kind = w->team ? below(w, at.whole_block ? 4 : 3) : 0;
  const char *name = kind == 0   ? lone_operations[below(w, TN_COUNT(lone_operations))]
                     : kind == 3 ? block_operations[below(w, TN_COUNT(block_operations))]
                                 : warp_operations[below(w, TN_COUNT(warp_operations))];
  const unsigned changed = any_value(w);
  const unsigned used = (changed + 1 + below(w, VALUES_PER_THREAD - 1)) % VALUES_PER_THREAD;
  LINE(w, at, "t.%s(t.v[%u], t.v[%u], %uU);", name, changed, used, below(w, UINT32_MAX));
}

/* A number below `limit` that differs between threads: by their data, lane by lane, in runs of lanes, or by warp. */
static void write_divergent(writer *w, unsigned limit) {
  static const unsigned run_lanes[] = {1, 5, WARP_LANES / 2, WARP_LANES};
  if (below(w, 2)) {
    tn_text_printf(w->source, "t.v[%u] %% %u", any_value(w), limit);
  } else {
    tn_text_printf(w->source, "(t.rank / %u + t.block) %% %u", run_lanes[below(w, TN_COUNT(run_lanes))], limit);
  }
}

/* Opens a scope that holds the lanes that entered it, and a divergent `choice`. */
static void open_choice(writer *w, place at, unsigned limit) {
  indent(w, at);
  tn_text_add(w->source, "{ const unsigned before = t.lanes(), choice = ");
  write_divergent(w, limit);
  tn_text_add(w->source, ";\n");
}

static void close_choice(writer *w, place at) { LINE(w, at, "} t.join(before); }"); }

static void write_statements(writer *w, place at, unsigned count);

static void write_body(writer *w, place at, bool whole_block) {
  write_statements(w, inside(at, whole_block), 1 + below(w, INNER_STATEMENTS));
}

static void write_branch(writer *w, place at) {
  open_choice(w, at, 2 + below(w, 2));
  LINE(w, at, "if (t.split(choice == 0)) {");
  write_body(w, at, false);
  if (below(w, 2)) {
    LINE(w, at, "} else {");
    write_body(w, at, false);
  }
  close_choice(w, at);
}

static void write_switch(writer *w, place at) {
  open_choice(w, at, SWITCH_CASES + 1);
  LINE(w, at, "switch (t.choose(choice)) {");
  for (unsigned label = 0; label < SWITCH_CASES; label++) {
    LINE(w, at, "case %u:", label);
    write_statements(w, inside(at, false), 1);
    LINE(w, at, "break;");
  }
  close_choice(w, at);
}

static void write_divergent_loop(writer *w, place at) {
  open_choice(w, at, MAX_ROUNDS);
  LINE(w, at, "for (unsigned round = 0; t.split(round < choice); round++) {");
  write_body(w, at, false);
  close_choice(w, at);
}

static void write_block_loop(writer *w, place at) {
  LINE(w, at, "for (unsigned round = 0; round < (t.block + %u) %% %d; round++) {", below(w, MAX_ROUNDS), MAX_ROUNDS);
  write_body(w, at, true);
  LINE(w, at, "}");
}

static void write_return(writer *w, place at) {
  open_choice(w, at, RETURN_ODDS);
  LINE(w, at, "if (choice == 0) { return t.finish();");
  close_choice(w, at);
}

static void write_statements(writer *w, place at, unsigned count) {
  static void (*const structures[])(writer *, place) = {
      write_branch, write_branch, write_switch, write_divergent_loop, write_block_loop, write_block_loop, write_return};
  for (unsigned i = 0; i < count; i++) {
    if (at.depth < MAX_DEPTH && below(w, 3) == 0) {
      structures[below(w, TN_COUNT(structures))](w, at);
    } else {
      write_operation(w, at);
    }
  }
}

tenon_shape generate_kernel(unsigned seed, tn_text *source) {
  writer w = {seed, source, seed % LONE_KERNEL_ODDS != 0};
  const place top = {0, true};
  tn_text_printf(source, "\n__global__ void kernel_%u(unsigned *values, counters *totals) {\n", seed);
  if (w.team) LINE(&w, top, "__shared__ block_memory shared;");
  LINE(&w, top, w.team ? "team_thread t(values, totals, %u, shared);" : "lone_thread t(values, totals, %u);", seed);
  write_statements(&w, top, TOP_STATEMENTS);
  if (w.team) LINE(&w, top, "t.read_counters(t.v[0], t.v[1], 0);");
  LINE(&w, top, "t.finish();\n}");

  tenon_shape shape = {.block = block_shapes[below(&w, TN_COUNT(block_shapes))]};
  shape.grid.x = 2 + below(&w, MAX_GRID_SIDE);
  shape.grid.y = 1 + below(&w, 2);
  shape.grid.z = 1 + below(&w, 2);
  shape.shared_bytes = w.team ? shape.block.x * shape.block.y * shape.block.z * sizeof(unsigned) : 0;
  return shape;
}
