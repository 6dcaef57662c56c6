/* Picks a launch shape, and writes the code that gives each thread its work: guards, stride loops, or a block's names.
 */
#include <stdlib.h>
#include <string.h>

#include "t/generator/writer.h"

enum { MAX_GRID_THREADS = 8192, MAX_STRIDE_ITEMS = 16384, SMALL_BLOCK_THREADS = 256, DYNAMIC_BYTES_PER_THREAD = 16 };

/* As in helpers.cuh. */
typedef struct {
  int32_t sizes[MAX_AXES];
  uint32_t bias;
} problem;

static const char axis_names[] = "xyz";

static size_t side(tenon_dim sides, unsigned axis) { return axis == 0 ? sides.x : axis == 1 ? sides.y : sides.z; }

tenon_dim any_block(writer *w, unsigned axes) {
  static const tenon_dim blocks[] = {{1, 1, 1},   {3, 1, 1},  {7, 1, 1},   {32, 1, 1},  {33, 1, 1},   {64, 1, 1},
                                     {95, 1, 1},  {96, 1, 1}, {128, 1, 1}, {256, 1, 1}, {1024, 1, 1}, {8, 8, 1},
                                     {17, 5, 1},  {5, 9, 1},  {16, 16, 1}, {32, 4, 1},  {1, 40, 1},   {48, 3, 1},
                                     {32, 32, 1}, {4, 4, 4},  {3, 5, 7},   {2, 1, 33},  {32, 2, 2},   {16, 8, 8}};
  for (;;) {
    const tenon_dim block = ANY_OF(w, blocks);
    if ((axes > 1 || block.y == 1) && (axes > 2 || block.z == 1)) return block;
  }
}

static void choose_grid(writer *w, unsigned axes) {
  tenon_shape *shape = &w->kernel->shape;
  do {
    shape->grid.x = 1 + below(w, one_in(w, 3) ? 40 : 6);
    shape->grid.y = axes > 1 ? 1 + below(w, 4) : 1;
    shape->grid.z = axes > 2 ? 1 + below(w, 3) : 1;
  } while (volume(shape->grid) * volume(shape->block) > MAX_GRID_THREADS);
}

static void begin(writer *w, unsigned facts, unsigned least_statements, unsigned most_statements) {
  w->at.facts = PARAMETERS | OUTERMOST | facts;
  w->statements_left = (unsigned)between(w, least_statements, most_statements);
  w->plain = one_in(w, 3);
  choose_groups(w);
}

static void write_remaining_statements(writer *w) {
  do write_statements(w, 1);
  while (w->statements_left > 0);
}

/* The sizes of the problem: parameters, members of one, or constants. */
static void add_extents(writer *w, const int64_t *sizes, unsigned axes, term *extents) {
  static const element_type problem_type = {"problem", sizeof(problem), MADE_OF_INTEGERS};
  const unsigned way = below(w, 6);
  problem *members = keep(w, calloc(1, sizeof *members));
  if (way == 0) {
    add_parameter(w, STRUCT, &problem_type, "box")->initial = members;
    introduce(w, (variable){.value.text = "box.bias", .kind = 'u', .mutable = true});
  }
  for (unsigned axis = 0; axis < axes; axis++) {
    term extent = literal(w, sizes[axis]);
    const char *name = format(w, "n%c", axis_names[axis]);
    if (way == 0) {
      members->sizes[axis] = (int32_t)sizes[axis];
      write_line(w, "// box.%s is %s", name, extent.text);
      name = format(w, "box.%s", name);
    } else if (way == 1) {
      write_line(w, "constexpr int %s = %s;", name, extent.text);
    } else {
      extent.type = one_in(w, 4) ? INT : w->usual_type;
      add_parameter(w, NUMBER, type_named(index_type_names[extent.type]), name)->value = sizes[axis];
    }
    extent.text = name;
    extents[axis] = extent;
    introduce(w, (variable){.value = extent, .kind = 'x', .uniform = true});
  }
}

/* The text with each `?` as the name of the axis. */
static const char *along(writer *w, const char *text, unsigned axis) {
  char *result = keep(w, strdup(text));
  for (char *mark = result; (mark = strchr(mark, '?'));) *mark = axis_names[axis];
  return result;
}

/* A different number for each thread along an axis of the grid, below `*count`; with `gaps`, not every number. */
static const char *global_position(writer *w, unsigned axis, bool gaps, int64_t *count) {
  const size_t blocks = side(w->kernel->shape.grid, axis);
  const size_t width = side(w->kernel->shape.block, axis);
  const size_t tile = width + (gaps && one_in(w, 4) ? 1 + below(w, 3) : 0);
  *count = (int64_t)(blocks * width);
  switch (below(w, 16)) {
    case 0:
    case 1:
    case 2: *count = (int64_t)(blocks * tile); return along(w, format(w, "blockIdx.? * %zu + threadIdx.?", tile), axis);
    case 3: return along(w, "threadIdx.? + blockDim.? * blockIdx.?", axis);
    case 4: return along(w, "size_t(blockIdx.?) * blockDim.? + threadIdx.?", axis);
    case 5: return along(w, "int(blockIdx.?) * int(blockDim.?) + int(threadIdx.?)", axis);
    case 6:
      return along(w,
                   expand(w, "$(threadIdx.? * gridDim.? + blockIdx.?|(blockIdx.? + 1) * blockDim.? - 1 - threadIdx.?)"),
                   axis);
    case 7:
      return axis == 0 ? format(w, "global_x<%s>()", index_type_names[w->usual_type])
                       : global_position(w, axis, gaps, count);
    default: return along(w, "blockIdx.? * blockDim.? + threadIdx.?", axis);
  }
}

static void introduce_index(writer *w, term value) { introduce(w, (variable){.value = value, .kind = 'x'}); }

/* What a thread must pass to have work, and its opposite. */
typedef struct {
  tn_text inside, outside;
} guard;

static void add_condition(writer *w, guard *g, term position, const char *inside, const char *outside, term bound) {
  tn_text_add_item(&g->inside, " && ", format(w, "%s %s %s", position.text, inside, bare(w, bound.text)));
  tn_text_add_item(&g->outside, " || ", format(w, "%s %s %s", position.text, outside, bare(w, bound.text)));
}

/* Declares the position along one axis, which may start before 0 or after it, and gives its range past the guard. */
static term write_position(writer *w, guard *g, const char *name, const char *text, int64_t count, term extent) {
  const int64_t shift = count > 4 && one_in(w, 5) ? between(w, -2, 1) : 0;
  const int64_t margin = extent.low >= 3 && one_in(w, 5);
  const term position = {name, w->usual_type, (double)margin, extent.high - 1 - (double)margin};
  write_line(w, "const %s %s = %s%s;", index_type_names[position.type], name, text,
             shift ? format(w, " %c %d", shift < 0 ? '-' : '+', abs((int)shift)) : "");
  if (margin || (shift < 0 && (position.type == INT || position.type == LONG)))
    add_condition(w, g, position, ">=", "<", literal(w, margin));
  if (margin) {
    add_condition(w, g, position, "<", ">=", arithmetic(w, extent, '-', literal(w, 1)));
  } else if (shift || (double)count > extent.low || one_in(w, 2)) {
    add_condition(w, g, position, "<", ">=", extent);
  }
  return position;
}

static int64_t ragged(writer *w, int64_t count) {
  if (one_in(w, 5)) return count;
  return count - between(w, 0, one_in(w, 2) ? count / 8 : count / 2);
}

/* The rows and columns of a problem whose threads are numbered along one axis. */
static void write_quotients(writer *w, work_item *item) {
  const term i = item->positions[0];
  const term width = number(w, between(w, 1, 70));
  item->positions[1] = write_index(w, "row", arithmetic(w, i, '/', width), false);
  term column = arithmetic(w, i, '%', width);
  if (one_in(w, 3)) column.text = format(w, "%s - row * %s", i.text, width.text);
  item->positions[0] = write_index(w, "column", column, false);
  item->extents[0] = width;
  item->extents[1] = literal(w, (int64_t)item->positions[1].high + 1);
  item->axes = 2;
}

/* A thread for each point of a box. Most of these kernels use the built-in indices for nothing else. */
void write_map_kernel(writer *w) {
  static const unsigned usual_axes[] = {1, 1, 1, 2, 2, 3};
  work_item item = {.axes = ANY_OF(w, usual_axes), .number = ++w->names};
  w->kernel->shape.block = any_block(w, item.axes);
  if (side(w->kernel->shape.block, item.axes - 1) == 1) w->kernel->shape.block = any_block(w, item.axes);
  choose_grid(w, item.axes);
  begin(w, RETURNS, 2, 7);

  const bool transposed = item.axes > 1 && one_in(w, 8);
  const char *texts[MAX_AXES] = {0};
  int64_t counts[MAX_AXES] = {0};
  int64_t sizes[MAX_AXES] = {0};
  for (unsigned axis = 0; axis < item.axes; axis++) {
    texts[axis] = global_position(w, transposed ? item.axes - 1 - axis : axis, true, &counts[axis]);
    sizes[axis] = ragged(w, counts[axis]);
  }
  add_extents(w, sizes, item.axes, item.extents);
  guard g = {0};
  for (unsigned axis = 0; axis < item.axes; axis++)
    item.positions[axis] = write_position(w, &g, along(w, "?", axis), texts[axis], counts[axis], item.extents[axis]);

  const bool encloses = g.inside.bytes && one_in(w, 2);
  if (encloses) write_line(w, "if (%s) {", tn_text_string(&g.inside));
  if (!encloses && g.outside.bytes) write_line(w, "if (%s) return;", tn_text_string(&g.outside));
  tn_text_free(&g.inside);
  tn_text_free(&g.outside);
  for (unsigned axis = 0; axis < item.axes; axis++) introduce_index(w, item.positions[axis]);
  if (one_in(w, 8)) introduce_index(w, (term){"threadIdx.x", UNSIGNED, 0, (double)w->kernel->shape.block.x - 1});
  if (item.axes == 1 && one_in(w, 4)) write_quotients(w, &item);

  w->at.item = &item;
  write_variables(w);
  write_remaining_statements(w);
  write_results(w);
  if (encloses) write_line(w, "}");
  w->at.item = NULL;
}

/* Opens a loop in which the threads 0 to `step` - 1 share the numbers below `extent`, and returns the pattern that
 * closes it. `first` is this thread. */
static const char *open_stride_loop(writer *w, term first, term step, term extent, term *position) {
  const char *type = index_type_names[w->usual_type];
  const char *i = new_name(w, "i");
  const char *from = bare(w, first.text);
  const char *n = extent.text;
  const char *by = bare(w, step.text);
  const char *closer = "}";
  *position = (term){i, w->usual_type, 0, extent.high - 1};
  switch (below(w, 12)) {
    case 0:
      write_line(w, "%s %s = %s;", type, i, from);
      write_line(w, "for (; %s < %s; %s += %s) {", i, n, i, by);
      closer = format(w, "}\n$U += %s;", i);
      break;
    case 1:
      position->type = INT;
      write_line(w, "for (int %s = %s - 1 - %s; %s >= 0; %s -= %s) {", i, n, first.text, i, i, by);
      break;
    case 2:
      write_line(w, "for (%s %s_base = 0; %s_base < %s; %s_base += %s) {", type, i, i, n, i, by);
      write_line(w, "const %s %s = %s_base + %s;", type, i, i, first.text);
      write_line(w, "if (%s >= %s) %s;", i, n, expand(w, "$(break|continue)"));
      break;
    case 3:
      write_line(w, "const %s %s_share = (%s + %s - 1) / %s;", type, i, n, step.text, step.text);
      write_line(w, "for (%s %s = %s * %s_share; %s < (%s + 1) * %s_share && %s < %s; %s++) {", type, i, first.text, i,
                 i, first.text, i, i, n, i);
      break;
    case 4:
      write_line(w, "for (const auto %s : strided_range<%s>{%s(%s), %s(%s), %s(%s)}) {", i, type, type, from, type, n,
                 type, by);
      break;
    case 5:
      write_line(w, "for (%s %s = %s; %s <= %s - 1; %s = %s + %s) {", type, i, from, i, n, i, i, step.text);
      break;
    default: write_line(w, "for (%s %s = %s; %s < %s; %s += %s) {", type, i, from, i, n, i, by);
  }
  introduce_index(w, *position);
  return closer;
}

/* Nested stride loops along the first `axes` of `item`, with a body. */
static void write_stride_loops(writer *w, work_item item, const term *firsts, const term *steps, unsigned axes) {
  const place outside = w->at;
  const char *closers[MAX_AXES];
  for (unsigned axis = axes; axis-- > 0;)
    closers[axis] = open_stride_loop(w, firsts[axis], steps[axis], item.extents[axis], &item.positions[axis]);
  item.number = ++w->names;
  item.outer = outside.item;
  w->at.item = &item;
  write_pattern(w, "$($U += $u;|$U = mix($U, $(load unsigned));|$(own unsigned) = $U++;|$(own float) = $f;)");
  write_body(w, "loop", NULL);
  w->at = outside;
  for (unsigned axis = 0; axis < axes; axis++) {
    forget_innermost(w);
    write_pattern(w, closers[axis]);
  }
}

/* Each step reads what the thread's previous one wrote. Given a plain choice between a restricted input and that, NVRTC
 * 13.0 makes one load through the read-only cache, which misses the write. */
static void write_recurrence(writer *w, term first, term step, term extent) {
  const char *array = common_array(w, "unsigned", (size_t)extent.high);
  write_pattern(w, format(w, "for (int k = %s; k < %s; k += %s) %s[k] = k < %s ? mix($u, 1) : mix(%s[k - %s], k) + 1;",
                          bare(w, first.text), extent.text, bare(w, step.text), array, step.text, array, step.text));
}

/* Grid-stride loops, with variables that carry values from step to step. */
void write_stride_kernel(writer *w) {
  work_item thread = {.axes = one_in(w, 4) ? 2 : 1, .number = ++w->names};
  w->kernel->shape.block = any_block(w, thread.axes);
  choose_grid(w, thread.axes);
  begin(w, RETURNS, 2, 6);

  int64_t sizes[MAX_AXES] = {0};
  int64_t room = MAX_STRIDE_ITEMS;
  for (unsigned axis = 0; axis < thread.axes; axis++) {
    int64_t count = 0;
    const char *text = global_position(w, axis, false, &count);
    const index_type type = w->usual_type;
    term first = {format(w, "%s(%s)", index_type_names[type], text), type, 0, (double)count - 1};
    if (tn_starts_with(text, "blockIdx")) first = (term){format(w, "(%s)", text), UNSIGNED, first.low, first.high};
    term step = {along(w, "(gridDim.? * blockDim.?)", axis), UNSIGNED, (double)count, (double)count};
    if (one_in(w, 2)) {
      first = write_index(w, along(w, "first_?", axis), (term){text, type, first.low, first.high}, false);
      step = write_index(w, along(w, "step_?", axis), (term){step.text, type, step.low, step.high}, true);
    }
    thread.positions[axis] = first;
    thread.extents[axis] = step;
    const int64_t most = one_in(w, 4) ? count : 6 * count + 20;
    sizes[axis] = between(w, 1, most < room ? most : room);
    room /= sizes[axis];
  }
  work_item item = {.axes = thread.axes};
  add_extents(w, sizes, item.axes, item.extents);

  w->at.item = &thread;
  write_variables(w);
  if (thread.axes == 1 && one_in(w, 8)) write_recurrence(w, thread.positions[0], thread.extents[0], item.extents[0]);
  for (unsigned loops = one_in(w, 4) ? 2 : 1; loops > 0; loops--)
    write_stride_loops(w, item, thread.positions, thread.extents, item.axes);
  if (one_in(w, 3)) write_statements(w, 1);
  write_results(w);
  w->at.item = NULL;
}

/* A team kernel's outermost work item is (tid, block). */
void write_team_stride_loop(writer *w) {
  const work_item *thread = w->at.item;
  while (thread->outer) thread = thread->outer;
  work_item item = *thread;
  term first = thread->positions[0];
  term step = thread->extents[0];
  if (one_in(w, 2)) {
    first = flattened(w, thread->positions, thread->extents, 2);
    step = arithmetic(w, step, '*', thread->extents[1]);
    item.axes = 1;
  }
  item.extents[0] = number(w, between(w, 1, 3 * (int64_t)step.high + 2));
  write_stride_loops(w, item, &first, &step, 1);
}

/* Threads that work with their warps and blocks. */
void write_team_kernel(writer *w) {
  tenon_shape *shape = &w->kernel->shape;
  const bool wants_full_warps = one_in(w, 3);
  do shape->block = any_block(w, MAX_AXES);
  while (wants_full_warps && volume(shape->block) % WARP_LANES);
  choose_grid(w, 1 + below(w, MAX_AXES));
  const size_t threads = volume(shape->block);
  const bool has_full_warps = threads % WARP_LANES == 0;
  shape->shared_bytes = threads * DYNAMIC_BYTES_PER_THREAD;

  unsigned facts = TEAM | BLOCK | WARP | (threads <= SMALL_BLOCK_THREADS ? SMALL : 0);
  facts |= one_in(w, 4) ? RETURNS : NO_EXITS | EXACT | (has_full_warps ? FULL : 0);
  facts |= one_in(w, 4) ? 0 : CELLS;
  begin(w, facts, 5, 11);
  const work_item thread = write_team_names(w);
  w->at.item = &thread;
  w->at.mask = has_full_warps ? "0xffffffffU" : "lanes";
  if (!has_full_warps)
    write_line(w, "const unsigned lanes = tid / 32 < threads / 32 ? ~0U : (1U << threads %% 32) - 1;");

  write_variables(w);
  if (holds(w, CELLS)) write_pattern(w, "__shared__ unsigned cells[$(block threads)];\ncells[tid] = $u;");
  if (holds(w, RETURNS) && one_in(w, 2)) {
    const term count = number(w, ragged(w, (int64_t)(volume(shape->grid) * threads)));
    write_line(w, "if (block * threads + tid >= %s) return;", count.text);
  }
  write_remaining_statements(w);
  if (holds(w, CELLS)) write_pattern(w, "$U += cells[tid];");
  write_results(w);
  if (holds(w, NO_EXITS) && one_in(w, 10)) write_last_block_sum(w);
  w->at.item = NULL;
}
