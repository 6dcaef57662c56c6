/* Adds parameters to a kernel as its body asks for them, and writes subscripts that are in bounds and do not race. */
#include <math.h>
#include <string.h>

#include "t/generator/writer.h"

/* An array has up to this many elements more than the kernel uses at each end. They show a store that is too wide, and
 * vary the alignment. */
enum { MAX_MARGIN = 40 };
enum { MAX_INPUT_SUBSCRIPT = 50000 };

/* helpers.cuh defines those that CUDA does not. */
static const element_type types[] = {
    {"uint8_t", 1, MADE_OF_INTEGERS}, {"int8_t", 1, MADE_OF_INTEGERS},   {"uint16_t", 2, MADE_OF_INTEGERS},
    {"int16_t", 2, MADE_OF_INTEGERS}, {"unsigned", 4, MADE_OF_INTEGERS}, {"int", 4, MADE_OF_INTEGERS},
    {"u64", 8, MADE_OF_INTEGERS},     {"i64", 8, MADE_OF_INTEGERS},      {"size_t", 8, MADE_OF_INTEGERS},
    {"long", 8, MADE_OF_INTEGERS},    {"uchar3", 3, MADE_OF_INTEGERS},   {"uchar4", 4, MADE_OF_INTEGERS},
    {"short2", 4, MADE_OF_INTEGERS},  {"int2", 8, MADE_OF_INTEGERS},     {"uint4", 16, MADE_OF_INTEGERS},
    {"record", 12, MADE_OF_INTEGERS}, {"float", 4, MADE_OF_FLOATS},      {"float2", 8, MADE_OF_FLOATS},
    {"float4", 16, MADE_OF_FLOATS},   {"vec3", 12, MADE_OF_FLOATS},      {"double", 8, MADE_OF_DOUBLES},
    {"double2", 16, MADE_OF_DOUBLES}};

const element_type *type_named(const char *name) {
  size_t i = 0;
  while (i < TN_COUNT(types) && strcmp(types[i].name, name) != 0) i++;
  require(i < TN_COUNT(types), "a known type");
  return &types[i];
}

parameter *add_parameter(writer *w, parameter_kind kind, const element_type *type, const char *name) {
  require(w->kernel->parameter_count < MAX_PARAMETERS, "a larger MAX_PARAMETERS");
  parameter *added = &w->kernel->parameters[w->kernel->parameter_count++];
  *added = (parameter){.kind = kind, .name = name, .type = type};
  return added;
}

static void cover(writer *w, parameter *array, term subscript) {
  require(subscript.high - subscript.low < 1e7, "a smaller array");
  const int64_t margin = between(w, 0, MAX_MARGIN);
  if (subscript.low <= (double)array->first) array->first = (int64_t)subscript.low - margin;
  if (subscript.high >= (double)array->last) array->last = (int64_t)subscript.high + MAX_MARGIN;
}

static const char *element(writer *w, const char *array, const char *subscript) {
  switch (below(w, 10)) {
    case 0: return format(w, "(*(%s + %s))", array, subscript);
    case 1: return format(w, "view_of(%s)(%s)", array, bare(w, subscript));
    default: return format(w, "%s[%s]", array, bare(w, subscript));
  }
}

static parameter *input_array(writer *w, const element_type *type) {
  for (parameter *p = w->kernel->parameters; p < w->kernel->parameters + w->kernel->parameter_count; p++)
    if (p->kind == INPUT && p->type == type) return p;
  return add_parameter(w, INPUT, type, new_name(w, "in"));
}

/* The threads that the guard turns away may have subscripts far outside the array. */
static const char *guarded_element(writer *w, parameter *array, term subscript, term count) {
  cover(w, array, (term){.high = count.high - 1});
  const char *at = subscript.text;
  const char *guard =
      subscript.low >= 0 ? format(w, "%s < %s", at, count.text) : format(w, "%s >= 0 && %s < %s", at, at, count.text);
  if (subscript.type == INT && one_in(w, 2)) guard = format(w, "unsigned(%s) < %s", bare(w, at), count.text);
  return format(w, "(%s ? %s[%s] : %s{})", guard, array->name, bare(w, at), array->type->name);
}

const char *input_element(writer *w, const char *type, bool uniform) {
  parameter *array = input_array(w, type_named(type));
  const term wanted = !uniform && one_in(w, 2) ? neighbour(w) : any_index(w, uniform);
  term subscript = settled(wanted);
  if (fmax(-subscript.low, subscript.high) > (double)MAX_INPUT_SUBSCRIPT || one_in(w, 8)) {
    const int64_t most = (int64_t)fmin(fmax(wanted.high, 2), MAX_INPUT_SUBSCRIPT);
    const term count = number(w, between(w, most / 2, most));
    const unsigned way = below(w, 4);
    if (way >= 2) return guarded_element(w, array, subscript, count);
    if (way == 0) {
      subscript = arithmetic(w, subscript, '%', count);
    } else {
      subscript = extreme(w, "min", subscript.low < 0 ? extreme(w, "max", subscript, literal(w, 0)) : subscript, count);
    }
  }
  cover(w, array, subscript);
  if (array->type->bytes == 4 && one_in(w, 10))
    return format(w, "__ldg(&%s[%s])", array->name, bare(w, subscript.text));
  return element(w, array->name, subscript.text);
}

/* Each step maps different work items to different numbers. */
static term own_subscript(writer *w) {
  work_item item = *w->at.item;
  if (w->plain && !one_in(w, 8)) return settled(flattened(w, item.positions, item.extents, item.axes));
  for (unsigned axis = 0; axis < item.axes; axis++) {
    term *x = &item.positions[axis];
    term *extent = &item.extents[axis];
    switch (below(w, 12)) {
      case 0: *x = arithmetic(w, arithmetic(w, *extent, '-', literal(w, 1)), '-', *x); break;
      case 1: *x = arithmetic(w, arithmetic(w, *x, '+', number(w, between(w, 1, 40))), '%', *extent); break;
      case 2: *extent = number(w, (int64_t)extent->high + between(w, 1, 3)); break;
      default: break;
    }
  }
  if (item.axes > 1 && one_in(w, 6)) {
    const work_item straight = item;
    for (unsigned axis = 0; axis < item.axes; axis++) {
      item.positions[axis] = straight.positions[item.axes - 1 - axis];
      item.extents[axis] = straight.extents[item.axes - 1 - axis];
    }
  }
  term at = flattened(w, item.positions, item.extents, item.axes);
  switch (below(w, 12)) {
    case 0: at = arithmetic(w, at, '*', number(w, between(w, 2, 4))); break;
    case 1: at = arithmetic(w, arithmetic(w, at, '*', literal(w, between(w, 2, 5))), '+', literal(w, 1)); break;
    case 2: at = arithmetic(w, cast(w, at, INT), '*', literal(w, between(w, -3, -1))); break;
    case 3:
      at = arithmetic(w, arithmetic(w, at, '-', literal(w, 1)), '+', cast(w, number(w, between(w, 1, 9)), at.type));
      break;
    case 4: at = (term){format(w, "(%s ^ %d)", at.text, (int)between(w, 1, 7)), at.type, 0, at.high + 7}; break;
    default: break;
  }
  return settled(at);
}

static bool has_item(const writer *w, unsigned number) {
  for (const work_item *item = w->at.item; item; item = item->outer)
    if (item->number == number) return true;
  return false;
}

const char *new_own_element(writer *w, const char *type) {
  const term subscript = own_subscript(w);
  w->owners[w->kernel->parameter_count].subscript = subscript.text;
  w->owners[w->kernel->parameter_count].item = w->at.item->number;
  parameter *array = add_parameter(w, OUTPUT, type_named(type), new_name(w, "out"));
  cover(w, array, subscript);
  return element(w, array->name, subscript.text);
}

const char *own_element(writer *w, const char *type) {
  for (size_t i = 0; i < w->kernel->parameter_count; i++) {
    const parameter *used = &w->kernel->parameters[i];
    if (used->kind != OUTPUT || used->type != type_named(type) || !has_item(w, w->owners[i].item) || !one_in(w, 3))
      continue;
    if (one_in(w, 3)) {
      parameter *alias = add_parameter(w, ALIAS, used->type, new_name(w, "same"));
      alias->value = (int64_t)i;
      used = alias;
    }
    return element(w, used->name, w->owners[i].subscript);
  }
  return new_own_element(w, type);
}

const char *common_array(writer *w, const char *type, size_t count) {
  parameter *array = add_parameter(w, COMMON, type_named(type), new_name(w, "common"));
  array->last = (int64_t)count - 1;
  return array->name;
}
