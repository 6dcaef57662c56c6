/* What must hold of compiling recipes, under any compiler. Nothing here runs a kernel. */
#ifndef TN_T_CONFORMANCE_ARRAY_COMPILING_H
#define TN_T_CONFORMANCE_ARRAY_COMPILING_H

#include "t/conformance/array_common.h"

/* The names are ones that Tenon's own kernels use. */
static inline tenon_recipe recipe_with_common_names(void) {
  static const char *const options[] = {"-Dcount=2", "-DT=float", "-Dthreads", "-Dvalue(v)=(v)", NULL};
  return (tenon_recipe){.params = "const T *__restrict__ op, T job, short type // a comment",
                        .body = "value(op[i]) * count * threads + job + type + width",
                        .type = "T",
                        .combine = "combine(a, b)",
                        .neutral = "0",
                        .preamble =
                            "#define first 1\n#define width 0\n#define run()\nstruct cell;"
                            "__device__ T combine(T left, T right) { return left + right; }",
                        .options = options};
}

static inline void expect_mistake(tenon_device *device, tenon_recipe recipe, const char *field, int line,
                                  const char *word) {
  tenon_reduction *op = NULL;
  EXPECT_STATUS(tenon_reduction_create(device, &recipe, &op), TENON_ERR_COMPILE);
  EXPECT(!op);
  const char *message = tenon_last_error();
  const char *place = strstr(message, tap_format("%s:%d:", field, line));
  if (!place) place = strstr(message, tap_format("%s(%d)", field, line));
  EXPECT_THAT(place, "line %d of %s is not in: %s", line, field, message);
  const char *ours = strstr(message, "tenon_array/");
  EXPECT_THAT(!ours || ours > place, "Tenon's files come first in: %s", message);
  EXPECT_CONTAINS(message, word);
}

static inline void expect_mistakes_are_placed(tenon_device *device) {
  tenon_recipe recipe = SUM_OF("float");
  recipe.body = "x[i] +\n\nmisspelt";
  expect_mistake(device, recipe, "body", 3, "misspelt");
  recipe.body = "x[i] +\n(1";
  expect_mistake(device, recipe, "body", 2, ")");

  recipe = SUM_OF("float");
  recipe.combine = "a +\nthird";
  expect_mistake(device, recipe, "combine", 2, "third");

  recipe = SUM_OF("float");
  recipe.neutral = "nought";
  expect_mistake(device, recipe, "neutral", 1, "nought");

  recipe = SUM_OF("float");
  recipe.params = "const float *x,\nflaot y";
  expect_mistake(device, recipe, "params", 2, "flaot");
  recipe.params = "const float *x, float &y";
  expect_mistake(device, recipe, "params", 1, "reference");

  recipe = SUM_OF("float");
  recipe.type = "flaot";
  expect_mistake(device, recipe, "type", 1, "flaot");

  recipe = SUM_OF("float");
  recipe.preamble = "\n__device__ int f() { return absent; }";
  expect_mistake(device, recipe, "preamble", 2, "absent");

  recipe = (tenon_recipe){.body = "{}", .type = "big", .combine = "a", .neutral = "{}"};
  recipe.preamble = "struct big { char bytes[513]; };";
  expect_mistake(device, recipe, "type", 1, "512 bytes");
}

#endif
