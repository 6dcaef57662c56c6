/* The grammar of statements that a thread runs on its own, and the choice among all statements.
 *
 * No pattern runs a body more than nine times, which keeps kernels quick and sums of floats by atomicAdd exact. */
#include <string.h>

#include "t/generator/writer.h"

enum { MAX_NESTING = 3 };

static const pattern assignments[] = {
    {ANYWHERE, "$U $(+|^|-)= $u;"},
    {ANYWHERE, "$U = mix($U, $u);"},
    {ANYWHERE, "$U = $U * 31 + bits($(integer));"},
    {ANYWHERE, "$U = 2 * $U + $(test);"},
    {ANYWHERE, "$(new-index)\n$U += $u;"},
    {ANYWHERE, "if ($c) $U$(++| += $u| = ~$U);"},
    {ANYWHERE, "const unsigned d@ = $u % 4;\nif (d@ != 0) $U += $u $(/|%) d@;"},
    {ANYWHERE, "$I = $($I ^ $i|$I / 2 + $s|max($I, $i) - ($I > 0));"},
    {ANYWHERE, "$S $(+|-|^)= $s;"},
    {ANYWHERE, "$W = $W * $(3|33|6364136223846793005ULL) + $w;"},
    {ANYWHERE, "$L = $($L ^ $l|$L / 2 + $i);"},
    {ANYWHERE, "$F $(+|-)= $f;"},
    {ANYWHERE, "$F = 0.$(1..9)f * $F + $f;"},
    {ANYWHERE, "$D = $D * 0.$(1..9) + $d;"},
    {ANYWHERE, "$C = $C != $c;"},
};

static const pattern accesses[] = {
    {PARAMETERS, "$(own unsigned) $(=|+=|^=) $u;"},
    {PARAMETERS, "$(own float) $(=|+=) $f;"},
    {PARAMETERS, "$(own float) = 0.25f * ($(load float) + $(load float) + $(load float)) - $(load float);"},
    {PARAMETERS, "$(own double) $(=|-=) $d;"},
    {PARAMETERS, "$(own $(uint8_t|int8_t|uint16_t|int16_t)) $(=|+=) $s;"},
    {PARAMETERS, "$(own $(int|i64|u64)) = $(integer);"},
    {PARAMETERS, "if ($(test)) $(own unsigned) = $u;"},
    {PARAMETERS, "if ($(test)) $U += $(load unsigned);"},
    {PARAMETERS, "$U += $(own unsigned);"},
    {PARAMETERS, "$(new-index)\n$U ^= $(load unsigned) + $(load $(uint8_t|int16_t|unsigned));"},
    {PARAMETERS, "$F += $(load float) * $(uniform-load float);"},
    {PARAMETERS, "$(own $(float2|float4|vec3|double2)).$(x|y) = $f;"},
    {PARAMETERS, "$(own record).$(key|tag|high|count) = $u;"},
    {PARAMETERS, "$(own record) = $(load record)$(|.with($u));"},
    {PARAMETERS, "$(own uchar3) = make_uchar3($s, $u, $(0..255));"},
    {PARAMETERS, "$(own int2) = make_int2($i, $i);"},
    {PARAMETERS, "$(own uint4) = $(load uint4);"},
    {PARAMETERS,
     "const uchar4 p@ = $(load uchar4);\n"
     "$(own uchar4) = make_uchar4(p@.z, (p@.x + p@.y) / 2, $s, p@.w);"},
    {PARAMETERS, "float4 q@ = $(load float4);\nq@.$(x|y|z) += q@.w * $f;\n$(own float4) = q@;"},
    {PARAMETERS,
     "const double2 z@ = $(load double2);\n"
     "$(own double2) = make_double2(z@.x * z@.x - z@.y, z@.y * $d);"},
    {PARAMETERS, "$(own vec3) += $f * $(load vec3) + -$(load vec3);"},
    {PARAMETERS,
     "auto *bytes@ = reinterpret_cast<unsigned char *>(&$(own unsigned));\n"
     "bytes@[$($u % 4|$(0..3))] ^= $u;"},
    {PARAMETERS, "unsigned *p@ = $c ? &$(own unsigned) : &$($(own unsigned)|$V);\n*p@ += $u;"},
};

static const pattern branches[] = {
    {ANYWHERE, "if ($c) {\n$(body divergent)\n}"},
    {ANYWHERE,
     "if ($(test)) {\n"
     "  $(body divergent)\n"
     "} else {\n"
     "  $(body divergent)\n"
     "}"},
    {ANYWHERE, "if ($(test) && $(test)) {\n$(body divergent)\n}"},
    {ANYWHERE,
     "if ($(test) || $(test)) {\n"
     "  $U += $u;\n"
     "} else if ($c) {\n"
     "  $(body divergent)\n"
     "}"},
    {ANYWHERE, "if ($(uniform-test)) {\n$(body same)\n}"},
    {ANYWHERE,
     "if ($(uniform-test)) {\n"
     "  $(body same)\n"
     "} else {\n"
     "  $(body same)\n"
     "}"},
    {ANYWHERE,
     "int $(index k@ 0 9) = $(0..9);\n"
     "if ($c) k@ = $(0..9);\n"
     "$(body same)\n"
     "$U += k@;"},
    {LOOP, "if ($c) $(break|continue);"},
    {LOOP,
     "if ($u % $(3..9) == 0) {\n"
     "  $U += $u;\n"
     "  $(break|continue);\n"
     "}"},
    {OUTERMOST | RETURNS,
     "if ($($u % $(5..9) == 1|$(test) && $c)) {\n"
     "  $(results)\n"
     "  return;\n"
     "}"},
};

static const pattern loops[] = {
    {ANYWHERE,
     "$(#pragma unroll|#pragma unroll 1|)\n"
     "for (int $(uniform k@ -1 2) = -1; k@ <= $(1..2); k@++) {\n"
     "  $(body same)\n"
     "}"},
    {ANYWHERE,
     "for (int $(uniform k@ 0 4) = 0; k@ < int(bits($(uniform-integer)) % 5) + 1; ++k@) {\n"
     "  $(body same)\n"
     "}"},
    {ANYWHERE,
     "for (int $(uniform k@ 1 8) = 8; k@ > 0; k@ >>= 1) {\n"
     "  if ($(uniform-test)) $(break|continue);\n"
     "  $(body same)\n"
     "}"},
    {ANYWHERE, "for (int $(index k@ 0 4) = 0, end@ = $u % 6; k@ < end@; k@++) {\n$(body loop)\n}"},
    {ANYWHERE, "for (int $(index k@ 0 15) = bits($(integer)) % 16; k@ >= 0; k@ -= $(2..5)) {\n$(body loop)\n}"},
    {ANYWHERE,
     "int k@ = 0;\n"
     "for (; k@ < $(2..6); k@++) {\n"
     "  if ($c) break;\n"
     "  $(body loop)\n"
     "}\n"
     "$U += k@;"},
    {ANYWHERE,
     "unsigned rest@ = $u;\n"
     "while (rest@ >>= $(5..9)) {\n"
     "  $U += rest@;\n"
     "  $(body loop)\n"
     "}"},
    {ANYWHERE,
     "int left@ = $(2..5);\n"
     "do {\n"
     "  $(body loop)\n"
     "} while (--left@ > 0 && $c);\n"
     "$U ^= left@;"},
    {ANYWHERE,
     "for (int $(index a@ 0 2) = 0, end@ = $u % 4; a@ < end@; a@++) {\n"
     "  for (int $(index b@ 0 2) = a@; b@ < 3; b@++) {\n"
     "    $(body loop)\n"
     "  }\n"
     "}"},
    {PARAMETERS,
     "for (int $(uniform dy@ -1 1) = -1; dy@ <= 1; dy@++) {\n"
     "  for (int $(uniform dx@ -1 1) = -1; dx@ <= 1; dx@++) {\n"
     "    if ($(test)) continue;\n"
     "    $U = 3 * $U + $(load unsigned);\n"
     "  }\n"
     "}"},
    {PARAMETERS,
     "for (int $(index k@ 0 300) = $(load uint8_t), end@ = k@ + $u % 9; k@ < end@; k@++) {\n"
     "  $F += $(load float) * $(load float);\n"
     "}"},
    {ANYWHERE,
     "unsigned low@ = 0, high@ = 8, key@ = $u % 20;\n"
     "while (low@ < high@) {\n"
     "  const unsigned middle@ = (low@ + high@) / 2;\n"
     "  if (primes[middle@] < key@) low@ = middle@ + 1; else high@ = middle@;\n"
     "}\n"
     "$U += low@;"},
};

static const pattern jumps[] = {
    {ANYWHERE,
     "switch ($u % 5) {\n"
     "  case 0: {\n"
     "    $(body divergent)\n"
     "  } $(break;|[[fallthrough]];)\n"
     "  case 1:\n"
     "  case 3: $U += $u; break;\n"
     "  default: {\n"
     "    $(body divergent)\n"
     "  }\n"
     "}"},
    {ANYWHERE,
     "switch ($(integer) % 7) {\n"
     "  case 0: $U += 11; break;\n"
     "  case 1: $U += 5; break;\n"
     "  case 2: $U += 42; break;\n"
     "  case 4: $U += 7; break;\n"
     "  case 5: $U *= 3;\n"
     "}"},
    {ANYWHERE,
     "switch (bits($(uniform-integer)) % 3) {\n"
     "  case 0: {\n"
     "    $(body same)\n"
     "  } break;\n"
     "  case 1: $U++; [[fallthrough]];\n"
     "  default: $U ^= $u;\n"
     "}"},
    {ANYWHERE,
     "if ($c) goto skip@;\n"
     "{\n"
     "  $(body divergent)\n"
     "}\n"
     "skip@:;"},
    {ANYWHERE,
     "int tries@ = 0;\n"
     "again@: {\n"
     "  $(body divergent)\n"
     "}\n"
     "if (++tries@ < 4 && $c) goto again@;"},
    {ANYWHERE,
     "for (int $(index a@ 0 2) = 0; a@ < 3; a@++) {\n"
     "  for (int $(index b@ 0 2) = 0; b@ < 3; b@++) {\n"
     "    if ($u % 5 == 0) goto found@;\n"
     "    $(body loop)\n"
     "  }\n"
     "}\n"
     "$U = ~$U;\n"
     "found@:;"},
    /* A loop with two entries. */
    {ANYWHERE,
     "int turns@ = $u % 4;\n"
     "if ($c) goto middle@;\n"
     "top@: $U = mix($U, $u);\n"
     "middle@: {\n"
     "  $(body divergent)\n"
     "}\n"
     "if (turns@-- > 0) goto top@;"},
};

static const pattern local_arrays[] = {
    {ANYWHERE,
     "unsigned table@[$(2..9)] = {$u, $u};\n"
     "constexpr unsigned size@ = sizeof table@ / sizeof *table@;\n"
     "table@[$u % size@] += $u;\n"
     "$(body same)\n"
     "$U += table@[$u % size@];"},
    {ANYWHERE,
     "float grid@[3][4];\n"
     "for (int k = 0; k < 12; k++) grid@[k / 4][k % 4] = k * $f;\n"
     "$(body same)\n"
     "$U ^= bits(grid@[$u % 3][$u % 4]);"},
    {ANYWHERE,
     "$(uint8_t|int16_t|u64) counts@[8] = {};\n"
     "for (int $(uniform k@ 0 4) = 0; k@ < 5; k@++) {\n"
     "  counts@[$u & 7]++;\n"
     "}\n"
     "for (auto count : counts@) $U = 3 * $U + count;"},
    {ANYWHERE,
     "int sorted@[4] = {$i, $i, $i, $i};\n"
     "for (int a = 1; a < 4; a++) {\n"
     "  for (int b = a; b > 0 && sorted@[b - 1] > sorted@[b]; b--) exchange(sorted@[b - 1], sorted@[b]);\n"
     "}\n"
     "$U += sorted@[$(0..3)];"},
    {ANYWHERE,
     "unsigned stack@[4] = {$u}, *top@ = stack@ + 1;\n"
     "if ($c) *top@++ = $u;\n"
     "$(body same)\n"
     "if ($c) *top@++ = $u;\n"
     "while (top@ != stack@) $U = mix($U, *--top@);"},
    {ANYWHERE,
     "history<unsigned, $(2..5)> past@;\n"
     "for (int $(uniform k@ 0 2) = 0; k@ < 3; k@++) {\n"
     "  if ($c) past@.push($u);\n"
     "  $(body same)\n"
     "}\n"
     "$($U += past@[$u];|for (const unsigned &old : past@) $U = mix($U, old);)"},
    {ANYWHERE, "word w@{$u};\nw@.$(bytes[$u % 4]|halves[$u % 2]) = $u;\n$U += w@.whole;"},
    {ANYWHERE,
     "u64 from@ = $w;\n"
     "uint16_t to@[4];\n"
     "memcpy(to@, &from@, sizeof to@);\n"
     "$U += to@[$u % 4];"},
};

static const pattern objects[] = {
    {ANYWHERE,
     "unsigned other@ = $u;\n"
     "unsigned &$(let u r@) = $c ? $U : other@;\n"
     "$(body same)\n"
     "r@ += $u;\n"
     "$V ^= other@;"},
    {PARAMETERS, "unsigned &$(let u cell@) = $(own unsigned);\n$(body same)\ncell@ += $u;"},
    {ANYWHERE, "const auto &$(const f held@) = $f;\n$(body same)\n$U += bits(held@);"},
    {ANYWHERE, "unsigned other@ = $u;\nif ($c) exchange($U, other@);\n$U += 3 * other@;"},
    {ANYWHERE,
     "vec3 a@{$f, $f, 1}, b@ = 0.5f * a@;\n"
     "if ($c) b@ += vec3{$f, 2, $f};\n"
     "$(body same)\n"
     "$U += bits((a@ + -b@).dot(b@));"},
    {PARAMETERS,
     "record best@ = $(load record);\n"
     "const record next@ = $(load record);\n"
     "if (next@ < best@) best@ = next@.with($u);\n"
     "$(body same)\n"
     "$U ^= best@.hash();"},
    {ANYWHERE,
     "fields f@{};\n"
     "f@.middle = int8_t($s);\n"
     "f@.low = $u;\n"
     "if ($c) f@.high -= $u;\n"
     "$U += mix_all(f@.middle, f@.low, f@.high);"},
    {ANYWHERE, "const auto [whole@, part@] = divide($u, $u % 9 + 1);\n$U += whole@ ^ part@;"},
    {ANYWHERE,
     "couple<uint8_t, double> c@{uint8_t($u), $d}, d@{1, 2};\n"
     "if ($c) exchange(c@, d@);\n"
     "$(body same)\n"
     "$U += mix_all(c@.first, d@.second);"},
    {ANYWHERE,
     "{\n"
     "  const scope_guard last@{$U, $u};\n"
     "  $(body same)\n"
     "}"},
    {ANYWHERE, "$U += mix_all($($s|$c), $($f|$d), $($w|$i));"},
    {ANYWHERE, "$U ^= bits(horner<$(1..5)>($f));"},
    {ANYWHERE,
     "uint4 q@ = make_uint4($u, $u, 1, 2);\n"
     "if ($c) q@.z = q@.x;\n"
     "$(body same)\n"
     "$U += q@.x + q@.y * q@.z + q@.w;"},
};

/* A call that may change a variable has a statement to itself, so that the order of operands does not matter. */
static const pattern functions[] = {
    {ANYWHERE, "$(body helper)"},
    {ANYWHERE, "$(body helper)"},
    {ANYWHERE,
     "auto f@ = [&](unsigned $(const u p@)) {\n"
     "  $U += p@;\n"
     "  $(body lambda)\n"
     "};\n"
     "f@($u);\n"
     "if ($(uniform-test)) f@($u);"},
    {ANYWHERE,
     "auto f@ = [&](float $(const f p@)) -> unsigned {\n"
     "  if ($c) return $u;\n"
     "  $(body divergent-lambda)\n"
     "  return bits(p@);\n"
     "};\n"
     "const unsigned r@ = $c ? f@($f) : $u;\n"
     "$U += r@;"},
    {ANYWHERE,
     "auto f@ = [=](unsigned $(const u p@)) mutable {\n"
     "  $(body lambda)\n"
     "  return $U += p@;\n"
     "};\n"
     "$U ^= $u;\n"
     "const unsigned r@ = f@($u);\n"
     "const unsigned s@ = f@(r@);\n"
     "$V += s@;"},
    {ANYWHERE,
     "const auto f@ = [=](auto p) { return mix(bits(p), $u); };\n"
     "$(body same)\n"
     "$U += f@($f) - f@($($i|$w));"},
    {ANYWHERE, "auto f@ = [&, kept = $u](unsigned &target) { target += kept ^ $u; };\n$(body same)\nf@($U);"},
    {ANYWHERE, "repeat<$(2..3)>([&](int $(uniform k@ 0 2)) {\n$(body lambda)\n});"},
};

static const pattern calls[] = {
    {ANYWHERE, "$U += bits(cross(vec3{$f, 1, $f}, vec3{2, $f, 3}).$(x|y|z));"},
    {ANYWHERE, "unsigned items@[3] = {$u, $u, 7};\nscramble(items@, $u % 4, $u);\n$U += items@[$u % 3];"},
    {PARAMETERS, "scramble(&$(own unsigned), 1, $u);"},
    {ANYWHERE, "$U += branches($u % 4, $u);"},
    {ANYWHERE,
     "unsigned (*const f@)(unsigned, unsigned) = $c ? difference : rotated;\n"
     "$(body same)\n"
     "$U += f@($u, $u);"},
    {ANYWHERE,
     "unsigned (*const table@[])(unsigned, unsigned) = {mix, difference, rotated};\n"
     "$U ^= table@[$u % 3]($u, $u);"},
    {ANYWHERE,
     "const step plain@{};\n"
     "const keyed_step keyed@{$u};\n"
     "const step *chosen@ = $c ? &plain@ : &keyed@;\n"
     "$U = chosen@->apply($U);"},
};

/* A common array sees one commutative operation, so the order of the threads does not matter. */
static const pattern atomics[] = {
    {PARAMETERS, "atomic$(Add|Add|Sub|Xor)($(zeros unsigned 1), $($u|1U));"},
    {PARAMETERS, "atomicAdd(&$(zeros unsigned 256)[$($u % 256|$u % 3|uint8_t($(integer)))], $($u|1U));"},
    {PARAMETERS, "if ($c) atomicAdd($(zeros int 4096) + bits($(integer)) % 4096, $s);"},
    {PARAMETERS, "atomicAdd(&$(zeros u64 5)[bits($(uniform-integer)) % 5], $w);"},
    {PARAMETERS, "atomicAdd(&$(zeros float 16)[$($u % 16|0)], $c ? 1.0f : -1.0f);"},
    {PARAMETERS, "atomicAdd(&$(zeros double 7)[$($u % 7|0)], 0.25 * $s);"},
    {PARAMETERS, "atomic$(Min|Max)(&$(zeros int 64)[$u % 64], $i);"},
    {PARAMETERS, "if ($c) atomicAdd(&$(zeros unsigned 61)[atomicAdd($(zeros unsigned 1), 1U) % 61], 1U);"},
    /* A thread sees its own atomics, whether or not it uses their results. */
    {PARAMETERS,
     "unsigned *mine@ = &$(own unsigned);\n"
     "atomicAdd(mine@, $u);\n"
     "$($U += *mine@;|*mine@ *= 3;|const unsigned old@ = atomicExch(mine@, 5U); $U ^= old@;)"},
    {PARAMETERS, "const unsigned old@ = atomic$(Add|Or|Inc|Max)(&$(own unsigned), $u);\n$U += old@;"},
    {PARAMETERS, "atomicAdd(&$(own unsigned), $u);"},
};

/* C++ gives these no result, and a GPU does. The operands come from memory, so that no compiler can fold them. */
static const pattern gpu_results[] = {
    {PARAMETERS, "$U += $(int|unsigned)($(load $(float|double)) * 3e7f);"},
    {PARAMETERS, "$U += bits($(i64|u64)($(load $(float|double)) * 1e17f));"},
    {PARAMETERS, "$U += $($(load unsigned) <<|$(load unsigned) >>|$(load int) >>) ($(load unsigned) & 63);"},
    {PARAMETERS, "$U += bits($($(load u64) <<|$(load u64) >>|$(load i64) >>) ($(load unsigned) & 127));"},
    {ANYWHERE, "unsigned state@ = $u;\n$U += in_order(advance(state@), advance(state@), advance(state@));"},
};

/* A kernel uses only some of the groups. That gives more kernels that are simple enough for a compiler's fast paths,
 * and more that are dense in one feature (swarm testing). */
#define LIST(array) &(const pattern_list)PATTERNS(array)
static const struct {
  const pattern_list *list;
  unsigned percent_of_kernels, weight;
} groups[] = {{LIST(assignments), 100, 3},   {LIST(accesses), 100, 4},   {LIST(branches), 80, 4},
              {LIST(loops), 45, 3},          {LIST(jumps), 20, 3},       {LIST(local_arrays), 20, 3},
              {LIST(objects), 35, 3},        {LIST(functions), 35, 3},   {LIST(calls), 10, 3},
              {LIST(atomics), 30, 3},        {LIST(gpu_results), 20, 2}, {&barrier_statements, 80, 10},
              {&aliasing_statements, 40, 6}, {&warp_statements, 60, 10}, {&lock_statements, 6, 2},
              {&spin_statements, 20, 8}};

void choose_groups(writer *w) {
  for (unsigned i = 0; i < TN_COUNT(groups); i++)
    if (below(w, 100) < groups[i].percent_of_kernels) w->groups |= 1U << i;
}

static const pattern *any_statement(writer *w) {
  enum { MAX_WEIGHT = 10 };
  const bool may_nest = w->at.nesting < MAX_NESTING && w->statements_left > 0;
  for (;;) {
    const unsigned group = below(w, TN_COUNT(groups));
    if (!(w->groups >> group & 1) || below(w, MAX_WEIGHT) >= groups[group].weight) continue;
    const pattern *drawn = any_pattern(w, *groups[group].list, may_nest);
    if (drawn) return drawn;
  }
}

void write_statements(writer *w, unsigned count) {
  for (unsigned i = 0; i < count && (i == 0 || w->statements_left > 0); i++) {
    const pattern *drawn = any_statement(w);
    w->statements_left -= w->statements_left > 0;
    write_pattern(w, drawn->text);
  }
}

enum { TOGETHER = BLOCK | WARP | EXACT | FULL, JUMPS_OUT = OUTERMOST | LOOP };

static const struct {
  const char *name;
  unsigned lost, gained;
} body_kinds[] = {{"same", 0, 0},
                  {"divergent", TOGETHER, 0},
                  {"loop", TOGETHER, LOOP},
                  {"by-warp", BLOCK, 0},
                  {"masked", TOGETHER | RETURNS, WARP | EXACT},
                  {"lambda", JUMPS_OUT, 0},
                  {"divergent-lambda", JUMPS_OUT | TOGETHER, 0}};

void write_body(writer *w, const char *kind, const char *mask) {
  size_t i = 0;
  while (i < TN_COUNT(body_kinds) && strcmp(body_kinds[i].name, kind) != 0) i++;
  require(i < TN_COUNT(body_kinds), "a known kind of body");

  const place outside = w->at;
  w->at.facts = (w->at.facts & ~body_kinds[i].lost) | body_kinds[i].gained;
  w->at.nesting++;
  if (mask) w->at.mask = mask;
  write_statements(w, 1 + below(w, 2));
  w->at = outside;
}

/* Returns the helper's name. It may have barriers and warp operations if its caller may. */
static const char *write_helper(writer *w, term index) {
  const char *name = new_name(w, format(w, "%s_helper", w->kernel->name));
  const place caller = w->at;
  tn_text *const caller_body = w->body;
  const int caller_depth = w->depth;
  tn_text body = {0};
  w->body = &body;
  w->depth = 0;
  w->at.facts &= ~(unsigned)(PARAMETERS | JUMPS_OUT);
  w->at.first_variable = w->variable_count;
  w->at.mask = "mask";

  index.text = "at";
  declare(w, (variable){.value = index, .kind = 'x'});
  declare(w, (variable){.value = {"N", INT, 1, 9}, .kind = 'x', .uniform = true});
  write_pattern(w, format(w,
                          "template <int N, class T>\n__device__ $(|inline |__forceinline__ |__noinline__ )unsigned %s("
                          "unsigned &$(let u target), float $(let f scale), T value, %s at%s%s) {",
                          name, index_type_names[index.type], holds(w, WARP) ? ", unsigned mask" : "",
                          holds(w, CELLS) ? ", unsigned *cells" : ""));
  if (holds(w, TEAM)) write_team_names(w);
  const bool returns_early = one_in(w, 3);
  if (returns_early) write_pattern(w, "if ($c) return $u;");
  write_body(w, returns_early ? "divergent" : "same", NULL);
  write_pattern(w, "return mix_all(value, scale, $u);\n}");

  tn_text_printf(&w->helpers, "%s\n", (const char *)keep(w, tn_text_take(&body)));
  w->body = caller_body;
  w->depth = caller_depth;
  w->variable_count = w->at.first_variable;
  w->at = caller;
  return name;
}

void write_helper_call(writer *w) {
  const term index = settled(any_index(w, false));
  const char *name = write_helper(w, index);
  write_pattern(w, format(w, "const unsigned r@ = %s<$(1..9)>($U, $f, $($u|$s|$d|$l), %s%s%s);\n$V += r@;", name,
                          bare(w, index.text), holds(w, WARP) ? ", $(mask)" : "", holds(w, CELLS) ? ", cells" : ""));
}
