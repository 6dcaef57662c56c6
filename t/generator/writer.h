/* What the parts of the generator share.
 *
 * layouts.c picks a launch shape and writes the code that gives each thread its work. What goes inside comes from a
 * grammar: tables of patterns for expressions (values.c), for statements of one thread (statements.c) and for those of
 * warps and blocks (cooperation.c). A pattern is correct wherever the facts that it needs hold, whatever fills its
 * placeholders; patterns.c lists those. Subscripts come from indices.c, which knows the range of each, and arrays.c
 * makes every array large enough for them. nests.c writes kernels of another kind, without the grammar.
 *
 * C leaves the order of a call's arguments, and of most operands, open. So that a seed means the same under every
 * compiler, at most one of them may draw a random number. */
#ifndef TN_T_GENERATOR_WRITER_H
#define TN_T_GENERATOR_WRITER_H

#include "t/generator/generate.h"

enum { WARP_LANES = 32, MAX_AXES = 3, MAX_VARIABLES = 128 };

/* What holds at a place in a kernel. */
enum {
  ANYWHERE = 0,
  PARAMETERS = 1 << 0, /* the kernel's parameters are in scope */
  OUTERMOST = 1 << 1,  /* this is not a lambda or a helper, so `return` ends the thread */
  RETURNS = 1 << 2,    /* a thread may end before the rest of its block */
  LOOP = 1 << 3,       /* a thread may `break` and `continue` */
  TEAM = 1 << 4,       /* `tid`, `lane`, `threads` and `block` are in scope */
  CELLS = 1 << 5,      /* so is the shared `cells[threads]`; between statements a thread uses only its own */
  BLOCK = 1 << 6,      /* every thread of the block that has not ended gets here */
  NO_EXITS = 1 << 7,   /* no thread ends before the rest of its block */
  WARP = 1 << 8,       /* every lane of the mask that has not ended gets here, and no other */
  EXACT = 1 << 9,      /* and every lane of the mask exists and has not ended */
  FULL = 1 << 10,      /* and the mask has all 32 */
  SMALL = 1 << 11,     /* the block is so small that each statement may have a shared array of its own */
};

/* An integer expression whose range is known. An unsigned one is only congruent to a number in the range, modulo the
 * size of its type: so `i - 1` starts at -1, and `i - 1 + 1` at 0 again. */
typedef enum { INT, UNSIGNED, LONG, SIZE } index_type; /* in the order of C++'s usual conversions */
typedef struct {
  const char *text;
  index_type type;
  double low, high;
} term;

typedef struct {
  term value;   /* the name; for an index, the type and range too */
  char kind;    /* a letter of values.c, or 'x' for an index */
  bool mutable; /* a pattern may assign to it */
  bool uniform; /* an index that is the same for the whole block */
  int depth;
} variable;

/* A piece of work. No two threads have the same positions, and each is at least 0 and less than its extent. */
typedef struct work_item {
  term positions[MAX_AXES], extents[MAX_AXES];
  unsigned axes, number;
  const struct work_item *outer; /* what the thread has outside the loop over these */
} work_item;

/* What a nested body changes, and gives back at its end. */
typedef struct {
  unsigned facts, nesting;
  const char *mask; /* for warp operations */
  const work_item *item;
  size_t first_variable; /* those before it belong to a caller */
} place;

typedef struct {
  uint64_t random;
  generated_kernel *kernel;
  tn_text helpers, *body;
  int depth; /* of braces */
  place at;
  variable variables[MAX_VARIABLES];
  size_t variable_count;
  struct {
    const char *subscript;
    unsigned item;
  } owners[MAX_PARAMETERS]; /* for each OUTPUT, the element of a work item */
  index_type usual_type;
  bool plain; /* indices take one step at most, and most stores are in the order of the threads */
  unsigned names, operand_depth, statements_left;
  unsigned groups; /* a bit for each group of statements that this kernel uses */
} writer;

typedef struct {
  unsigned needs;
  const char *text;
} pattern;

typedef struct {
  const pattern *patterns;
  size_t count;
} pattern_list;
#define PATTERNS(array) \
  { array, TN_COUNT(array) }

/* writer.c */
unsigned below(writer *w, size_t limit);
int64_t between(writer *w, int64_t low, int64_t high);
bool one_in(writer *w, unsigned odds);
#define ANY_OF(w, array) ((array)[below(w, TN_COUNT(array))])
bool holds(const writer *w, unsigned facts);
void require(bool condition, const char *what); /* ends the process if the generator is at fault */
void *keep(writer *w, void *block);             /* frees the block with the kernel */
const char *format(writer *w, const char *text, ...) TN_PRINTF(2);
const char *bare(writer *w, const char *expression); /* without the parentheses around it all */
const char *new_name(writer *w, const char *stem);
/* A line that ends in `{` opens a scope, and one that starts with `}` closes it. */
void write_line(writer *w, const char *text, ...) TN_PRINTF(2);
void forget_innermost(writer *w); /* the variables of the scope that is about to close */
/* The variable is in scope once the line that declares it has been written; a parameter or built-in is at once. */
void declare(writer *w, variable declared);
void introduce(writer *w, variable existing);
const variable *any_variable(writer *w, bool (*suits)(const variable *, char), char kind); /* or NULL */
size_t volume(tenon_dim sides);

/* patterns.c */
const pattern *any_pattern(writer *w, pattern_list list, bool may_nest); /* NULL if none can stand here */
const char *expand(writer *w, const char *text);
void write_pattern(writer *w, const char *text);

/* indices.c */
extern const char *const index_type_names[];
term literal(writer *w, int64_t value);
term number(writer *w, int64_t value); /* a literal or a parameter */
term settled(term a);                  /* with the range of its real values */
term cast(writer *w, term a, index_type type);
term arithmetic(writer *w, term a, char operation, term b); /* + - * / %, with a positive divisor */
term extreme(writer *w, const char *min_or_max, term a, term b);
term flattened(writer *w, const term *positions, const term *extents, unsigned axes);
term any_index(writer *w, bool uniform);
term neighbour(writer *w); /* of the work item, as in a stencil */
const char *comparison(writer *w, bool uniform);
term write_index(writer *w, const char *name, term value, bool uniform); /* as a constant in scope */

/* arrays.c */
const element_type *type_named(const char *name);
parameter *add_parameter(writer *w, parameter_kind kind, const element_type *type, const char *name);
const char *input_element(writer *w, const char *type, bool uniform);
const char *new_own_element(writer *w, const char *type);
const char *own_element(writer *w, const char *type); /* perhaps one that the thread has used before */
const char *common_array(writer *w, const char *type, size_t count);

/* values.c */
const char *any_value(writer *w, char kind);
void write_variables(writer *w);
void write_results(writer *w); /* stores every mutable variable in scope */

/* statements.c */
void choose_groups(writer *w);
void write_statements(writer *w, unsigned count);
void write_body(writer *w, const char *kind, const char *mask);
void write_helper_call(writer *w);

/* cooperation.c */
extern const pattern_list barrier_statements, aliasing_statements, warp_statements, lock_statements, spin_statements;
work_item write_team_names(writer *w); /* returns (tid, block) */
void write_last_block_sum(writer *w);

/* layouts.c, nests.c: each picks the shape, and writes the body. */
void write_map_kernel(writer *w);
void write_stride_kernel(writer *w);
void write_team_kernel(writer *w);
void write_nest_kernel(writer *w);
tenon_dim any_block(writer *w, unsigned axes);
void write_team_stride_loop(writer *w);

#endif
