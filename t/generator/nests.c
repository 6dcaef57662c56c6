/* Writes the operations of thread.cuh in a random nest of branches and loops. Unlike the grammar's, these kernels have
 * warp operations at every depth, since each thread follows which lanes have come its way. */
#include "t/generator/writer.h"

enum { MAX_DEPTH = 3, TOP_STATEMENTS = 10, INNER_STATEMENTS = 3, MAX_ROUNDS = 4, SWITCH_CASES = 3 };
enum { MAX_GRID_SIDE = 3, LONE_KERNEL_ODDS = 10, RETURN_ODDS = 6 };

/* As in thread.cuh. */
enum { VALUES_PER_THREAD = 4 };
typedef struct {
  uint64_t wide_sum, wide_max;
  double double_sum;
  float float_sum;
  int32_t least, greatest;
  uint32_t sum, any, all, parity, wheel, swapped, tickets, ticket_sum, padding;
} counters;

static const char *const lone_operations[] = {"mix",         "divide",         "shift",        "bits",
                                              "product",     "place",          "floats",       "doubles",
                                              "local_array", "integer_atomic", "float_atomic", "swap_loop"};
static const char *const warp_operations[] = {"shuffle",       "shuffle_up",    "shuffle_down", "shuffle_xor",
                                              "shuffle_apart", "vote",          "match",        "reduce",
                                              "warp_exchange", "shared_atomic", "locked"};
static const char *const block_operations[] = {"block_exchange", "block_vote", "read_counters", "tree"};

static void write_operation(writer *w) {
  const unsigned kind = holds(w, TEAM) ? below(w, holds(w, BLOCK) ? 4 : 3) : 0;
  const char *name = kind == 0   ? ANY_OF(w, lone_operations)
                     : kind == 3 ? ANY_OF(w, block_operations)
                                 : ANY_OF(w, warp_operations);
  const unsigned changed = below(w, VALUES_PER_THREAD);
  const unsigned used = (changed + 1 + below(w, VALUES_PER_THREAD - 1)) % VALUES_PER_THREAD;
  write_line(w, "t.%s(t.v[%u], t.v[%u], %uU);", name, changed, used, below(w, UINT32_MAX));
}

/* Opens a scope that holds the lanes that entered it, and a `choice` below `limit` that differs between threads: by
 * their data, lane by lane, in runs of lanes, or by warp. */
static void open_choice(writer *w, unsigned limit) {
  write_line(w, "{");
  write_line(w, "const unsigned before = t.lanes(), choice = %s %% %u;",
             expand(w, "$(t.v[$(0..3)]|(t.rank / $(1|5|16|32) + t.block))"), limit);
}

static void close_choice(writer *w) { write_pattern(w, "}\nt.join(before);\n}"); }

static void write_nest(writer *w, unsigned count);

static void write_inner(writer *w, unsigned most, bool whole_block) {
  const place outside = w->at;
  w->at.nesting++;
  if (!whole_block) w->at.facts &= ~(unsigned)BLOCK;
  write_nest(w, 1 + below(w, most));
  w->at = outside;
}

static void write_branch(writer *w) {
  open_choice(w, 2 + below(w, 2));
  write_line(w, "if (t.split(choice == 0)) {");
  write_inner(w, INNER_STATEMENTS, false);
  if (one_in(w, 2)) {
    write_line(w, "} else {");
    write_inner(w, INNER_STATEMENTS, false);
  }
  close_choice(w);
}

static void write_switch(writer *w) {
  open_choice(w, SWITCH_CASES + 1);
  write_line(w, "switch (t.choose(choice)) {");
  for (unsigned label = 0; label < SWITCH_CASES; label++) {
    write_line(w, "case %u:", label);
    write_inner(w, 1, false);
    write_line(w, "break;");
  }
  close_choice(w);
}

static void write_divergent_loop(writer *w) {
  open_choice(w, MAX_ROUNDS);
  write_line(w, "for (unsigned round = 0; t.split(round < choice); round++) {");
  write_inner(w, INNER_STATEMENTS, false);
  close_choice(w);
}

static void write_block_loop(writer *w) {
  write_line(w, "for (unsigned round = 0; round < (t.block + %u) %% %d; round++) {", below(w, MAX_ROUNDS), MAX_ROUNDS);
  write_inner(w, INNER_STATEMENTS, true);
  write_line(w, "}");
}

static void write_return(writer *w) {
  open_choice(w, RETURN_ODDS);
  write_pattern(w, "if (choice == 0) {\nt.finish();\nreturn;");
  close_choice(w);
}

static void write_nest(writer *w, unsigned count) {
  static void (*const structures[])(writer *) = {write_branch,     write_branch,     write_switch, write_divergent_loop,
                                                 write_block_loop, write_block_loop, write_return};
  for (unsigned i = 0; i < count; i++) {
    if (w->at.nesting < MAX_DEPTH && one_in(w, 3)) {
      ANY_OF(w, structures)(w);
    } else {
      write_operation(w);
    }
  }
}

void write_nest_kernel(writer *w) {
  static const element_type counters_type = {"counters", sizeof(counters), MADE_OF_INTEGERS};
  static const counters initial_counters = {.all = UINT32_MAX};
  const bool team = !one_in(w, LONE_KERNEL_ODDS);
  tenon_shape *shape = &w->kernel->shape;
  shape->block = any_block(w, MAX_AXES);
  shape->grid.x = 2 + below(w, MAX_GRID_SIDE);
  shape->grid.y = 1 + below(w, 2);
  shape->grid.z = 1 + below(w, 2);
  shape->shared_bytes = team ? volume(shape->block) * sizeof(unsigned) : 0;
  const char *values = common_array(w, "unsigned", volume(shape->grid) * volume(shape->block) * VALUES_PER_THREAD);
  add_parameter(w, COMMON, &counters_type, "totals")->initial = &initial_counters;

  w->at.facts = team ? TEAM | BLOCK : ANYWHERE;
  if (team) write_line(w, "__shared__ block_memory shared;");
  write_line(w, "%s_thread t(%s, totals, %uU%s);", team ? "team" : "lone", values, below(w, UINT32_MAX),
             team ? ", shared" : "");
  write_nest(w, TOP_STATEMENTS);
  if (team) write_line(w, "t.read_counters(t.v[0], t.v[1], 0);");
  write_line(w, "t.finish();");
}
