/* Math functions are within CUDA's stated error of the true value, over their whole range and at special values.
 *
 * As in the CUDA programming guide, the error is the distance from the correctly rounded result. */
#include "t/math/accuracy.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "t/harness/fixture.h"
#include "t/math/reference.h"

enum { SAMPLES = 8192, BYTES = SAMPLES * sizeof(double), BLOCK_THREADS = 256, SEED = 1 };
enum { FLOAT, DOUBLE, TYPE_COUNT };

typedef struct {
  const char *name;
  int ulps[TYPE_COUNT];
  double size[TYPE_COUNT];
} function;

#define AS_FUNCTION(name, arguments, float_ulps, double_ulps, float_size, double_size) \
  {#name, {float_ulps, double_ulps}, {float_size, double_size}},
static const function functions[] = {MEASURED_FUNCTIONS(AS_FUNCTION)};

/* Floats travel as doubles. */
typedef struct {
  double x[SAMPLES], y[SAMPLES];
} arguments;

static double rounded(int type, long double value) { return type == FLOAT ? (double)(float)value : (double)value; }

static double uniform(uint64_t *state) { return (double)tap_random(state) / (double)UINT64_MAX; }

static double any_bits(int type, uint64_t *state) {
  const union {
    uint64_t bits;
    double as_double;
    float as_float;
  } any = {tap_random(state)};
  return type == FLOAT ? (double)any.as_float : any.as_double;
}

static double random_size(int type, double size, uint64_t *state) {
  enum { ANY, EVEN, SMALLER, NEAR_ONE, NEAR_RIGHT_ANGLES, MODERATE, KIND_COUNT };
  enum { OCTAVES = 50, MODERATE_OCTAVES = 5, MODERATE_LARGEST = 4 };
  const double share = uniform(state);
  switch (tap_random(state) % KIND_COUNT) {
    case ANY: return any_bits(type, state);
    case EVEN: return size * share;
    case SMALLER: return size * exp2(-OCTAVES * share);
    case NEAR_ONE: return 1 + (2 * share - 1) * exp2(-OCTAVES * uniform(state));
    case NEAR_RIGHT_ANGLES: return (double)(floor(size * share * share) * acosl(0));
    default: return MODERATE_LARGEST * exp2(-MODERATE_OCTAVES * share);
  }
}

static double random_argument(int type, double size, uint64_t *state) {
  const double value = rounded(type, random_size(type, size, state));
  return tap_random(state) % 2 ? value : -value;
}

/* Each pair of special values comes first. Half of pow's arguments then spread its result over the type's range. */
static const arguments *seeded_arguments(int index, int type) {
  static const double limits[TYPE_COUNT][3] = {{FLT_TRUE_MIN, FLT_MIN, FLT_MAX}, {DBL_TRUE_MIN, DBL_MIN, DBL_MAX}};
  const double *limit = limits[type];
  const double specials[] = {0, 0.5, 1, 1.5, 2, 3, 0x1p30, limit[0], limit[1], limit[2], HUGE_VAL, (double)NAN};
  const size_t signed_count = 2 * TN_COUNT(specials);

  arguments *all = tap_host_memory(sizeof *all);
  uint64_t state = SEED;
  for (size_t i = 0; i < SAMPLES; i++) {
    const size_t row = i / signed_count;
    double x = random_argument(type, functions[index].size[type], &state);
    double y = random_argument(type, functions[index].size[type], &state);
    if (row < signed_count) {
      x = specials[i % signed_count / 2] * (i % 2 ? -1 : 1);
      y = specials[row / 2] * (row % 2 ? -1 : 1);
    } else if (index == FUNCTION_pow && i % 2) {
      x = fabs(x);
      y = rounded(type, (2 * uniform(&state) - 1) * log(limit[0]) / log(x));
    }
    all->x[i] = x;
    all->y[i] = y;
  }
  return all;
}

static const double *evaluate(tenon_module *module, int index, int type, const arguments *all, unsigned block_threads) {
  const double *x = tap_upload(all->x, BYTES);
  const double *y = tap_upload(all->y, BYTES);
  double *results = tap_memory(TENON_MEM_DEVICE, BYTES);
  tenon_shape shape = tenon_blocks(1, block_threads);
  shape.grid.y = SAMPLES / block_threads;
  tenon_kernel *kernel = tap_kernel(module, tap_format("run_%s%s", functions[index].name, type == FLOAT ? "f" : ""));
  EXPECT_OK(tenon_launch(tap_stream(), kernel, shape, TENON_ARGS(x, y, results)));
  return tap_download(results, BYTES);
}

/* A zero must have the right sign. */
static bool is_within(int type, int ulps, double value, double wanted) {
  if (isnan(value) || isnan(wanted)) return isnan(value) && isnan(wanted);
  if (!signbit(value) != !signbit(wanted)) return false;
  for (int i = 0; i < ulps; i++)
    value = type == FLOAT ? (double)nextafterf((float)value, (float)wanted) : nextafter(value, wanted);
  return value == wanted;
}

/* Notes the first wrong result, and counts them all. */
static int count_wrong(int index, int type, int ulps, const arguments *all, const double *got, const double *wanted) {
  int count = 0;
  for (int i = 0; i < SAMPLES; i++) {
    if (is_within(type, ulps, got[i], wanted[i]) || count++) continue;
    tap_note("%s%s at (%a, %a) is %a, and not within %d ulps of %a", functions[index].name, type == FLOAT ? "f" : "",
             all->x[i], all->y[i], got[i], ulps, wanted[i]);
  }
  return count;
}

static const double *true_values(int index, int type, const arguments *all) {
  if (LDBL_MANT_DIG <= DBL_MANT_DIG) SKIP("the host's long double is no wider than a double");
  double *values = tap_host_memory(BYTES);
  for (int i = 0; i < SAMPLES; i++) values[i] = rounded(type, reference(index, all->x[i], all->y[i]));
  return values;
}

static tenon_module *load(bool is_fused) {
  return tap_module("t/math/accuracy.cu", is_fused ? NULL : OPTIONS("--no-fma"));
}

static void errors_are_within_bounds_fused_or_not(void) {
  tenon_module *modules[] = {load(true), load(false)};
  int wrong = 0;
  for (int index = 0; index < FUNCTION_COUNT; index++) {
    for (int type = 0; type < TYPE_COUNT; type++) {
      const arguments *all = seeded_arguments(index, type);
      const double *wanted = true_values(index, type, all);
      for (size_t i = 0; i < TN_COUNT(modules); i++) {
        const double *got = evaluate(modules[i], index, type, all, BLOCK_THREADS);
        wrong += count_wrong(index, type, functions[index].ulps[type], all, got, wanted);
      }
    }
  }
  EXPECT_EQUAL(wrong, 0);
}

static void a_lone_thread_gets_the_bits_of_a_full_block(void) {
  tenon_module *module = load(true);
  int wrong = 0;
  for (int index = 0; index < FUNCTION_COUNT; index++) {
    for (int type = 0; type < TYPE_COUNT; type++) {
      const arguments *all = seeded_arguments(index, type);
      const double *alone = evaluate(module, index, type, all, 1);
      wrong += count_wrong(index, type, 0, all, alone, evaluate(module, index, type, all, BLOCK_THREADS));
    }
  }
  EXPECT_EQUAL(wrong, 0);
}

/* Arguments whose result the type holds exactly. */
static const arguments *exact_arguments(int index, int type) {
  enum { POWERS = 8, DECIMAL = 10 };
  const int digits = type == FLOAT ? FLT_MANT_DIG : DBL_MANT_DIG;
  const int exact_tens = (int)(digits / log2(DECIMAL / 2.0)) + 1;
  arguments *all = tap_host_memory(sizeof *all);
  uint64_t state = SEED;
  for (int i = 0; i < SAMPLES; i++) {
    const int power = index == FUNCTION_pow ? 1 + i % POWERS : 3;
    const int shift = (int)(tap_random(&state) % POWERS);
    const double base = ldexp(trunc(ldexp(2 * uniform(&state) - 1, digits / power)), -shift);
    all->y[i] = power;
    switch (index) {
      case FUNCTION_pow: all->x[i] = base; break;
      case FUNCTION_cbrt: all->x[i] = base * base * base; break;
      case FUNCTION_exp2: all->x[i] = i % FLT_MAX_EXP; break;
      case FUNCTION_log2: all->x[i] = ldexp(1, -(i % FLT_MAX_EXP)); break;
      case FUNCTION_exp10: all->x[i] = i % exact_tens; break;
      default: all->x[i] = (double)powl(DECIMAL, i % exact_tens); break;
    }
  }
  return all;
}

static void representable_powers_are_exact(void) {
  if (strcmp(tenon_device_describe(tap_device())->backend, "cpu") != 0) SKIP("CUDA promises only its error bounds");
  static const int exact[] = {FUNCTION_pow,  FUNCTION_cbrt,  FUNCTION_exp2,
                              FUNCTION_log2, FUNCTION_exp10, FUNCTION_log10};
  tenon_module *modules[] = {load(true), load(false)};
  int wrong = 0;
  for (size_t k = 0; k < TN_COUNT(exact); k++) {
    for (int type = 0; type < TYPE_COUNT; type++) {
      const arguments *all = exact_arguments(exact[k], type);
      const double *wanted = true_values(exact[k], type, all);
      for (size_t i = 0; i < TN_COUNT(modules); i++)
        wrong += count_wrong(exact[k], type, 0, all, evaluate(modules[i], exact[k], type, all, BLOCK_THREADS), wanted);
    }
  }
  EXPECT_EQUAL(wrong, 0);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(errors_are_within_bounds_fused_or_not),
                    TAP_CASE(a_lone_thread_gets_the_bits_of_a_full_block), TAP_CASE(representable_powers_are_exact))
