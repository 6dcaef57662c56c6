/* The grammar of expressions. Each is defined for all values of its operands, and has no side effect.
 *
 *   u  unsigned     w  u64     f  float      s  an integer within 16 bits, of a type that promotes to int
 *   i  int          l  i64     d  double     c  bool
 *
 * A float may be a NaN. Nothing looks at the sign or payload of one: `bits` and the digest make them all alike. */
#include <string.h>

#include "t/generator/writer.h"

enum { MAX_VALUE_DEPTH = 2 };

static const pattern unsigned_leaves[] = {{ANYWHERE, "$(0..99)U"},
                                          {ANYWHERE, "unsigned($(integer))"},
                                          {ANYWHERE, "bits($(integer))"},
                                          {ANYWHERE, "unsigned($(uniform-integer))"},
                                          {PARAMETERS, "$(load unsigned)"},
                                          {PARAMETERS, "$(load unsigned)"},
                                          {PARAMETERS, "$(uniform-load unsigned)"},
                                          {PARAMETERS, "$(load record).count"},
                                          {PARAMETERS, "$(load uint4).$(x|y|w)"}};
static const pattern unsigned_operations[] = {{ANYWHERE, "($u $(+|-|*|^) $u)"},
                                              {ANYWHERE, "($u * $(3..99)U + $u)"},
                                              {ANYWHERE, "mix($u, $u)"},
                                              {ANYWHERE, "(($u & $u) | ~$u)"},
                                              {ANYWHERE, "($u $(<<|>>) $($u % 32|$(1..31)))"},
                                              {ANYWHERE, "($u $(/|%) $(($u | 1)|($u % 97 + 1)|$(2..40)U))"},
                                              {ANYWHERE, "$(min|max|__umulhi|__umul24)($u, $u)"},
                                              {ANYWHERE, "unsigned($(__popc|__clz|__ffs|__brev)($u))"},
                                              {ANYWHERE, "($c ? $u : $u)"},
                                              {ANYWHERE, "primes[$u % 8]"},
                                              {ANYWHERE, "unsigned($($s|$i|$c))"},
                                              {ANYWHERE, "bits($($w|$l|$f|$d))"}};

static const pattern int_leaves[] = {{ANYWHERE, "$(0..99)"},
                                     {ANYWHERE, "int($(integer))"},
                                     {PARAMETERS, "$(load int)"},
                                     {PARAMETERS, "$(load record).key"},
                                     {PARAMETERS, "$(load int2).$(x|y)"}};
static const pattern int_operations[] = {{ANYWHERE, "int($($u|$l))"},
                                         {ANYWHERE, "($s * int8_t($s) $(+|-) $s)"},
                                         {ANYWHERE, "($i $(/|%) $(int($u % 89 + 1)|$(2..40)|-$(2..9)))"},
                                         {ANYWHERE, "($i >> $($u % 32|$(1..31)))"},
                                         {ANYWHERE, "($i / 2 - $i / 4)"},
                                         {ANYWHERE, "abs($i / 2)"},
                                         {ANYWHERE, "$(min|max|__mulhi)($i, $i)"},
                                         {ANYWHERE, "($c ? $i : $i)"},
                                         {ANYWHERE, "$(int|__float2int_rn|__float2int_rd)(limited($f))"},
                                         {ANYWHERE, "int(limited($d))"}};

static const pattern short_leaves[] = {{ANYWHERE, "$(uint8_t|int8_t|uint16_t|int16_t)($(integer))"},
                                       {PARAMETERS, "$(load $(uint8_t|int8_t|uint16_t|int16_t))"},
                                       {PARAMETERS, "$(load $(uint8_t|int8_t|uint16_t|int16_t))"},
                                       {PARAMETERS, "$(load $(uchar3|uchar4|short2)).$(x|y)"},
                                       {PARAMETERS, "$(load record).$(tag|low|high)"}};
static const pattern short_operations[] = {{ANYWHERE, "$(uint8_t|int8_t|uint16_t|int16_t)($($u|$i|$s + $s|$s - $s))"},
                                           {ANYWHERE, "(($s + $s + 1) >> 1)"},
                                           {ANYWHERE, "min(max($s + $s, 0), 255)"},
                                           {ANYWHERE, "($s $(/|%|>>) $(1..7))"},
                                           {ANYWHERE, "($c ? $s : $s)"}};

static const pattern wide_leaves[] = {
    {ANYWHERE, "$(1..999999999999)ULL"}, {ANYWHERE, "u64($(integer))"}, {PARAMETERS, "$(load u64)"}};
static const pattern wide_operations[] = {{ANYWHERE, "($w $(+|-|*|^) $($w|$u))"},
                                          {ANYWHERE, "(u64($u) $(* $u|<< 32 ^ $u))"},
                                          {ANYWHERE, "($w $(<<|>>) $($u % 64|$(1..63)))"},
                                          {ANYWHERE, "($w $(/|%) $(($u | 1)|$(3..1000)))"},
                                          {ANYWHERE, "$(min|max|__umul64hi)($w, $w)"},
                                          {ANYWHERE, "u64($($i|$l))"},
                                          {ANYWHERE, "($c ? $w : $w)"}};

static const pattern long_leaves[] = {{ANYWHERE, "i64($(integer))"}, {PARAMETERS, "$(load i64)"}};
static const pattern long_operations[] = {{ANYWHERE, "(i64($i) * $i + $($s|$u))"},
                                          {ANYWHERE, "($l $(/|%) $(i64($u | 1)|$(2..1000)))"},
                                          {ANYWHERE, "($l >> $($u % 64|$(1..63)))"},
                                          {ANYWHERE, "$(min|max)($l, $l)"},
                                          {ANYWHERE, "i64($($w|limited($d) * 1e9))"}};

static const pattern float_leaves[] = {{ANYWHERE, "$(0..9).$(1..99)f"},
                                       {ANYWHERE, "float($(integer) % 1000)"},
                                       {PARAMETERS, "$(load float)"},
                                       {PARAMETERS, "$(load float)"},
                                       {PARAMETERS, "$(load float)"},
                                       {PARAMETERS, "$(uniform-load float)"},
                                       {PARAMETERS, "$(load $(float2|float4|vec3)).$(x|y)"}};
/* Adding zero hides which of two zeros fminf picks. */
static const pattern float_operations[] = {
    {ANYWHERE, "($f $(+|-) $f)"},
    {ANYWHERE, "($f + $f - 2 * $f)"},
    {ANYWHERE, "($f * $(0.$(1..99)f|weights[$u % 4]) + $f)"},
    {ANYWHERE, "($f * $f * 0.01f)"},
    {ANYWHERE, "($f / $((fabsf($f) + 1)|$(3..9).0f))"},
    {ANYWHERE, "fmaf($f, 0.$(1..99)f, $f)"},
    {ANYWHERE, "sqrtf(fabsf($f))"},
    {ANYWHERE, "$(floorf|ceilf|truncf|rintf|roundf|-fabsf)($f)"},
    {ANYWHERE, "($(fminf|fmaxf)($f, $f) + 0.0f)"},
    {ANYWHERE, "($c ? $f : $f)"},
    {ANYWHERE, "float($($s|$d))"},
    {ANYWHERE, "$((float($u) * 0x1p-24f)|(float($i) * 0x1p-24f)|(float($w) * 0x1p-56f))"}};

static const pattern double_leaves[] = {{ANYWHERE, "$(0..9).$(1..99)"},
                                        {ANYWHERE, "double($(integer))"},
                                        {PARAMETERS, "$(load double)"},
                                        {PARAMETERS, "$(load double)"},
                                        {PARAMETERS, "$(load double2).$(x|y)"}};
static const pattern double_operations[] = {{ANYWHERE, "($d $(+|-) $($d|$f))"},
                                            {ANYWHERE, "($d * $(0.$(1..99)|$f * 0.01) + $d)"},
                                            {ANYWHERE, "($d / (fabs($d) + 0.5))"},
                                            {ANYWHERE, "fma($d, 0.$(1..99), $d)"},
                                            {ANYWHERE, "$(sqrt|floor|rint)(fabs($d))"},
                                            {ANYWHERE, "($c ? $d : -$d)"},
                                            {ANYWHERE, "$(double($f)|($u * 0x1p-20)|(double($($l|$w)) * 0x1p-50))"}};

static const pattern bool_leaves[] = {
    {ANYWHERE, "$(test)"}, {ANYWHERE, "$(test)"}, {ANYWHERE, "$(test)"}, {ANYWHERE, "$(uniform-test)"}};
static const pattern bool_operations[] = {{ANYWHERE, "$(test)"},
                                          {ANYWHERE, "($c && $c)"},
                                          {ANYWHERE, "($c || $c)"},
                                          {ANYWHERE, "($(!$c|$c != $c))"},
                                          {ANYWHERE, "($u % $(2..5) $(==|!=) 0)"},
                                          {ANYWHERE, "($($u < $u|$i <= $i|$s > $s|$l < $l|$w >= $w))"},
                                          {ANYWHERE, "($($f < $f|$f >= 0|$d > $d|!($f <= $f)))"}};

static const struct {
  char kind;
  const char *types; /* of its variables, as a pattern */
  pattern_list leaves, operations;
} kinds[] = {{'u', "unsigned", PATTERNS(unsigned_leaves), PATTERNS(unsigned_operations)},
             {'i', "int", PATTERNS(int_leaves), PATTERNS(int_operations)},
             {'s', "$(uint8_t|int8_t|uint16_t|int16_t)", PATTERNS(short_leaves), PATTERNS(short_operations)},
             {'w', "u64", PATTERNS(wide_leaves), PATTERNS(wide_operations)},
             {'l', "i64", PATTERNS(long_leaves), PATTERNS(long_operations)},
             {'f', "float", PATTERNS(float_leaves), PATTERNS(float_operations)},
             {'d', "double", PATTERNS(double_leaves), PATTERNS(double_operations)},
             {'c', "bool", PATTERNS(bool_leaves), PATTERNS(bool_operations)}};

static size_t position_of(char kind) {
  size_t i = 0;
  while (i < TN_COUNT(kinds) && kinds[i].kind != kind) i++;
  require(i < TN_COUNT(kinds), "a known kind of value");
  return i;
}

static bool is_of_kind(const variable *v, char kind) { return v->kind == kind; }

const char *any_value(writer *w, char kind) {
  const unsigned depth = w->operand_depth;
  const bool is_leaf = depth >= MAX_VALUE_DEPTH || below(w, 4) < 2 + depth;
  const variable *found = any_variable(w, is_of_kind, kind);
  if (is_leaf && found && one_in(w, 2)) return found->value.text;

  const pattern_list list = is_leaf ? kinds[position_of(kind)].leaves : kinds[position_of(kind)].operations;
  const pattern *drawn = NULL;
  while (!drawn) drawn = any_pattern(w, list, false);
  w->operand_depth += !is_leaf;
  const char *text = expand(w, drawn->text);
  w->operand_depth = depth;
  return text;
}

/* Many start the same in all threads, so that only the control flow makes them differ. */
static void write_variable(writer *w, char kind) {
  const char *type = expand(w, kinds[position_of(kind)].types);
  const char *value = one_in(w, 3) ? expand(w, "$(0..9)") : bare(w, any_value(w, kind));
  const char *name = new_name(w, "v");
  declare(w, (variable){.value.text = name, .kind = kind, .mutable = true});
  write_line(w, "%s %s = %s;", type, name, value);
}

void write_variables(writer *w) {
  static const char others[] = {'u', 'u', 'f', 'f', 'f', 'i', 's', 'w', 'l', 'd', 'c'};
  write_variable(w, 'u');
  for (unsigned count = below(w, 4); count > 0; count--) write_variable(w, ANY_OF(w, others));
}

void write_results(writer *w) {
  for (size_t i = w->at.first_variable; i < w->variable_count; i++) {
    const variable v = w->variables[i];
    if (!v.mutable) continue;
    const char *type = v.kind == 'c' ? "uint8_t" : v.kind == 's' ? "$(int16_t|int)" : kinds[position_of(v.kind)].types;
    write_line(w, "%s = %s;", bare(w, new_own_element(w, expand(w, type))), v.value.text);
  }
}
