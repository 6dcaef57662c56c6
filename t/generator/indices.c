/* Writes index arithmetic, and follows its range by interval arithmetic, so that no signed operation overflows and
 * every subscript can be kept inside its array. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "t/generator/writer.h"

enum { MAX_INDEX_DEPTH = 3, PARAMETERS_OF_A_LONG_LIST = 24 };

const char *const index_type_names[] = {"int", "unsigned", "long", "size_t"};

static const struct {
  double low, high;
} limits[] = {{INT32_MIN, INT32_MAX}, {0, UINT32_MAX}, {-0x1p63, 0x1p63}, {0, 0x1p64}};

/* Beyond this a double may be rounded, so a range counts as that of the whole type. */
static const double exact_limit = 0x1p52;

static bool is_signed(index_type type) { return type == INT || type == LONG; }
static bool is_wide(index_type type) { return type >= LONG; }
static index_type common_type(term a, term b) { return a.type > b.type ? a.type : b.type; }

static bool fits(term a) {
  return a.low >= fmax(limits[a.type].low, -exact_limit) && a.high <= fmin(limits[a.type].high, exact_limit);
}

term settled(term a) { return fits(a) ? a : (term){a.text, a.type, limits[a.type].low, limits[a.type].high}; }

/* What an implicit conversion makes of it. */
static term converted(term a, index_type type) {
  if (is_wide(type) && !is_wide(a.type)) a = settled(a);
  a.type = type;
  return is_signed(type) ? settled(a) : a;
}

term cast(writer *w, term a, index_type type) {
  if (a.type != type) a.text = format(w, "%s(%s)", index_type_names[type], bare(w, a.text));
  return converted(a, type);
}

term literal(writer *w, int64_t value) {
  static const char *const suffixes[] = {"", "U", "L"};
  index_type type = LONG;
  if (value > INT32_MIN && value <= UINT32_MAX) type = value <= INT32_MAX ? INT : UNSIGNED;
  const char *text = format(w, "%" PRId64 "%s", value, suffixes[type]);
  return (term){value < 0 ? format(w, "(%s)", text) : text, type, (double)value, (double)value};
}

term number(writer *w, int64_t value) {
  term result = literal(w, value);
  if (!holds(w, PARAMETERS) || w->kernel->parameter_count >= PARAMETERS_OF_A_LONG_LIST || one_in(w, 3)) return result;
  if (result.type == INT && value >= 0 && !one_in(w, 4)) result.type = w->usual_type;
  parameter *added = add_parameter(w, NUMBER, type_named(index_type_names[result.type]), new_name(w, "n"));
  added->value = value;
  result.text = added->name;
  return result;
}

static term spanning(const char *text, index_type type, double a, double b, double c, double d) {
  return (term){text, type, fmin(fmin(a, b), fmin(c, d)), fmax(fmax(a, b), fmax(c, d))};
}

static term divided(const char *text, term a, char operation, term b) {
  if (operation == '/') {
    return spanning(text, a.type, trunc(a.low / b.low), trunc(a.low / b.high), trunc(a.high / b.low),
                    trunc(a.high / b.high));
  }
  return (term){text, a.type, fmax(fmin(a.low, 0), 1 - b.high), fmin(fmax(a.high, 0), b.high - 1)};
}

term arithmetic(writer *w, term a, char operation, term b) {
  const index_type type = common_type(a, b);
  const term x = converted(a, type);
  const term y = converted(b, type);
  term result = {format(w, "(%s %c %s)", a.text, operation, b.text), type, x.low + y.low, x.high + y.high};
  if (operation == '/' || operation == '%') return divided(result.text, settled(x), operation, y);
  if (operation == '-') result = (term){result.text, type, x.low - y.high, x.high - y.low};
  if (operation == '*')
    result = spanning(result.text, type, x.low * y.low, x.low * y.high, x.high * y.low, x.high * y.high);
  if (is_signed(type) && !fits(result)) return arithmetic(w, cast(w, a, type == INT ? UNSIGNED : SIZE), operation, b);
  return result;
}

term extreme(writer *w, const char *min_or_max, term a, term b) {
  const index_type type = common_type(a, b);
  a = settled(cast(w, a, type));
  b = settled(cast(w, b, type));
  double (*const pick)(double, double) = strcmp(min_or_max, "min") == 0 ? fmin : fmax;
  const char *text = format(w, "%s(%s, %s)", min_or_max, bare(w, a.text), bare(w, b.text));
  return (term){text, type, pick(a.low, b.low), pick(a.high, b.high)};
}

static term selected(writer *w, const char *condition, term a, term b) {
  const index_type type = common_type(a, b);
  const char *text = format(w, "(%s ? %s : %s)", bare(w, condition), a.text, b.text);
  a = converted(a, type);
  b = converted(b, type);
  return spanning(text, type, a.low, a.high, b.low, b.high);
}

term flattened(writer *w, const term *positions, const term *extents, unsigned axes) {
  term result = positions[axes - 1];
  for (unsigned axis = axes - 1; axis-- > 0;) {
    const term row = result;
    result = arithmetic(w, arithmetic(w, row, '*', extents[axis]), '+', positions[axis]);
    if (fits(result) && row.type == result.type && one_in(w, 4)) {
      result.text =
          format(w, "flat(%s, %s, %s)", bare(w, positions[axis].text), bare(w, row.text), bare(w, extents[axis].text));
    }
  }
  return result;
}

static bool is_index(const variable *v, char uniform) { return v->kind == 'x' && v->uniform == (bool)uniform; }

static term leaf(writer *w, bool uniform) {
  if (!uniform && holds(w, PARAMETERS) && w->at.item && one_in(w, 3)) return w->at.item->positions[0];
  const variable *found = any_variable(w, is_index, (char)uniform);
  return found ? found->value : number(w, between(w, 0, 40));
}

static term positive_uniform(writer *w) {
  static const int64_t usual[] = {1, 2, 3, 4, 5, 7, 8, 10, 16, 17, 32, 33, 64, 100};
  const term found = settled(leaf(w, true));
  return found.low >= 1 && one_in(w, 2) ? found : number(w, ANY_OF(w, usual));
}

/* A number that `a` is likely to cross. */
static term bound_for(writer *w, term a) {
  static const double widest = 0x1p40;
  if (a.high - a.low > INT32_MAX) return number(w, between(w, 0, 100));
  const int64_t value =
      between(w, (int64_t)fmin(fmax(a.low, -widest), widest), (int64_t)fmax(fmin(a.high, widest), -widest));
  return number(w, a.type == UNSIGNED ? (uint32_t)value : value);
}

/* Each of these makes a larger index of `a`, which stays uniform if it is. */

static term offset(writer *w, term a, bool uniform) {
  (void)uniform;
  const term step = one_in(w, 3) ? positive_uniform(w) : literal(w, between(w, 1, 4));
  return arithmetic(w, a, one_in(w, 2) ? '+' : '-', step);
}

static term reversed(writer *w, term a, bool uniform) {
  (void)uniform;
  return arithmetic(w, bound_for(w, a), '-', a);
}

static term scaled(writer *w, term a, bool uniform) {
  static const int64_t factors[] = {2, 2, 3, 4, 5, 8, -1, -2, -3, 1000, 0x1000001, 0x40000000};
  (void)uniform;
  return arithmetic(w, a, '*', one_in(w, 4) ? positive_uniform(w) : literal(w, ANY_OF(w, factors)));
}

static term combined(writer *w, term a, bool uniform) {
  const term b = any_index(w, uniform || one_in(w, 2));
  return arithmetic(w, a, "++-*"[below(w, 4)], b);
}

static term quotient(writer *w, term a, bool uniform) {
  (void)uniform;
  const term divisor = positive_uniform(w);
  return arithmetic(w, a, one_in(w, 2) ? '/' : '%', divisor);
}

static term shifted(writer *w, term a, bool uniform) {
  (void)uniform;
  const int places = (int)between(w, 1, 6);
  const char *amount = number(w, places).text;
  const term left = {format(w, "(%s << %s)", a.text, amount), a.type, ldexp(a.low, places), ldexp(a.high, places)};
  if (one_in(w, 3) && (!is_signed(a.type) || (a.low >= 0 && fits(left)))) return left;
  a = settled(a);
  return (term){format(w, "(%s >> %s)", a.text, amount), a.type, floor(ldexp(a.low, -places)),
                floor(ldexp(a.high, -places))};
}

static term masked(writer *w, term a, bool uniform) {
  static const int masks[] = {1, 3, 4, 7, 15, 16, 21, 31, 63, 255};
  static const char *const near_operations[] = {"& ~", "| ", "^ "};
  (void)uniform;
  const int bits = ANY_OF(w, masks);
  if (one_in(w, 2)) return (term){format(w, "(%s & %d)", a.text, bits), a.type, 0, bits};
  a = settled(a);
  const char *text = format(w, "(%s %s%d)", a.text, ANY_OF(w, near_operations), bits);
  return settled((term){text, a.type, a.low >= 0 ? 0 : a.low - bits, a.high + bits});
}

static term clamped(writer *w, term a, bool uniform) {
  const term bound = one_in(w, 4) ? any_index(w, uniform) : bound_for(w, a);
  return extreme(w, one_in(w, 2) ? "min" : "max", a, bound);
}

static term chosen(writer *w, term a, bool uniform) {
  const char *condition = comparison(w, uniform || one_in(w, 4));
  return selected(w, condition, a, one_in(w, 2) ? offset(w, a, uniform) : any_index(w, uniform));
}

static term retyped(writer *w, term a, bool uniform) {
  static const term narrow_types[] = {{"uint8_t", INT, 0, UINT8_MAX},
                                      {"int8_t", INT, INT8_MIN, INT8_MAX},
                                      {"uint16_t", INT, 0, UINT16_MAX},
                                      {"int16_t", INT, INT16_MIN, INT16_MAX}};
  (void)uniform;
  if (!one_in(w, 3)) return cast(w, a, (index_type)below(w, SIZE + 1));
  term result = ANY_OF(w, narrow_types);
  result.text = format(w, "int(%s(%s))", result.text, bare(w, a.text));
  return result;
}

/* Passes 2^31 or 2^32 somewhere in its range. */
static term wrapping(writer *w, term a, bool uniform) {
  (void)uniform;
  const int64_t edge = one_in(w, 2) ? 1LL << 31 : 1LL << 32;
  const int64_t crossing = between(w, 1, (int64_t)fmin(fmax(a.high, 1), INT16_MAX));
  const term sum = arithmetic(w, cast(w, a, UNSIGNED), '+', cast(w, number(w, edge - crossing), UNSIGNED));
  return cast(w, sum, (index_type)below(w, SIZE + 1));
}

static term from_data(writer *w, term a, bool uniform) {
  if (!holds(w, PARAMETERS)) return a;
  const term loaded = {format(w, "int(%s)", bare(w, input_element(w, "int8_t", uniform || one_in(w, 2)))), INT,
                       INT8_MIN, INT8_MAX};
  return arithmetic(w, a, '+', loaded);
}

term any_index(writer *w, bool uniform) {
  static term (*const steps[])(writer *, term, bool) = {offset,   offset,   offset,   reversed, scaled,   scaled,
                                                        combined, quotient, quotient, shifted,  masked,   clamped,
                                                        clamped,  chosen,   retyped,  wrapping, from_data};
  term result = leaf(w, uniform);
  const unsigned depth = w->operand_depth;
  while (w->operand_depth < (w->plain ? 1 : MAX_INDEX_DEPTH) && !one_in(w, 3)) {
    const unsigned step = below(w, TN_COUNT(steps));
    w->operand_depth++;
    result = steps[step](w, result, uniform);
  }
  w->operand_depth = depth;
  return result;
}

/* A position near `x`, with one of the usual treatments of the edge, or none. */
static term beside(writer *w, term x, term extent) {
  const term one = literal(w, 1);
  const term last = arithmetic(w, extent, '-', one);
  const term distance = literal(w, between(w, 1, 2));
  const term before = arithmetic(w, x, '-', distance);
  const term after = arithmetic(w, x, '+', distance);
  const term inside = {NULL, INT, 0, last.high};
  term result = inside;
  switch (below(w, 10)) {
    case 0: return before;
    case 1: return after;
    case 2: return extreme(w, "max", cast(w, before, INT), literal(w, 0));
    case 3: return extreme(w, "min", after, last);
    case 4: return arithmetic(w, after, '%', extent);
    case 5: return arithmetic(w, arithmetic(w, arithmetic(w, x, '+', extent), '-', one), '%', extent);
    case 6: return selected(w, format(w, "%s < %s", x.text, last.text), after, x);
    case 7:
      result = selected(w, format(w, "%s == 0", x.text), last, arithmetic(w, x, '-', one));
      result.low = 0;
      return result;
    case 8: result.text = format(w, "clamp_index(%s, %s)", bare(w, before.text), extent.text); return result;
    default: result.text = format(w, "wrap_index(%s, %s)", bare(w, before.text), extent.text); return result;
  }
}

term neighbour(writer *w) {
  const work_item *item = w->at.item;
  term positions[MAX_AXES];
  memcpy(positions, item->positions, sizeof positions);
  for (unsigned axis = 0; axis < item->axes; axis++)
    if (one_in(w, 2)) positions[axis] = beside(w, positions[axis], item->extents[axis]);
  return flattened(w, positions, item->extents, item->axes);
}

const char *comparison(writer *w, bool uniform) {
  static const char *const relations[] = {"<", "<", "<=", ">", ">=", "==", "!="};
  const char *relation = ANY_OF(w, relations);
  if (!uniform && holds(w, PARAMETERS) && one_in(w, 4)) {
    const unsigned axis = below(w, w->at.item->axes);
    const term margin = literal(w, between(w, 1, 2));
    const term edge = one_in(w, 2) ? margin : arithmetic(w, w->at.item->extents[axis], '-', margin);
    return format(w, "(%s %s %s)", w->at.item->positions[axis].text, relation, edge.text);
  }
  const term a = any_index(w, uniform);
  const term b = one_in(w, 5) ? any_index(w, uniform) : bound_for(w, a);
  const bool swapped = one_in(w, 4);
  return format(w, "(%s %s %s)", (swapped ? b : a).text, relation, (swapped ? a : b).text);
}

term write_index(writer *w, const char *name, term value, bool uniform) {
  const term named = {name, value.type, value.low, value.high};
  declare(w, (variable){.value = named, .kind = 'x', .uniform = uniform});
  write_line(w, "const %s %s = %s;", index_type_names[value.type], name, bare(w, value.text));
  return named;
}
