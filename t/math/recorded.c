/* Every math function and intrinsic gives what a real GPU gave: the same bits, or a value within CUDA's stated error.
 *
 * gpu/NAME.txt has a line for each expression of a probing kernel: its text, a tab, and in hexadecimal either a digest
 * of all its results or the results themselves. With TAP_RECORD=FOLDER, a run on CUDA writes these files there. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/file.h"
#include "t/harness/fixture.h"
#include "t/math/check.h"

enum { BLOCK_THREADS = 64, MAX_RECORDING_BYTES = 1 << 20, HEXADECIMAL = 16 };

/* CUDA's bound is from the correctly rounded value, which the device under test may miss as well. */
enum { OWN_ERROR_ULPS = 1 };

typedef unsigned long long word;

static const math_check *run_probe(const char *kernel_file, const char *const *options) {
  tenon_kernel *kernel = tap_kernel(tap_module(tap_format("t/math/%s", kernel_file), options), "probe");
  math_check *checks = tap_memory(TENON_MEM_DEVICE, MAX_CHECKS * sizeof *checks);
  const char zero = 0;
  EXPECT_OK(tenon_fill(tap_stream(), checks, &zero, sizeof zero, MAX_CHECKS * sizeof *checks));
  EXPECT_OK(tenon_launch(tap_stream(), kernel, tenon_cover(EXACT_ROWS, BLOCK_THREADS), TENON_ARGS(checks)));
  return tap_download(checks, MAX_CHECKS * sizeof *checks);
}

static word digest_of(const math_check *check) {
  uint64_t digest = 0;
  for (int row = 0; row < EXACT_ROWS; row++) {
    uint64_t state = digest ^ check->values[row];
    digest = tap_random(&state);
  }
  return digest;
}

static void record(const math_check *checks, const char *folder, const char *name) {
  tn_text text = {0};
  for (const math_check *check = checks; check->text[0]; check++) {
    tn_text_printf(&text, "%s\t%llx", check->text, check->approximate ? check->values[0] : digest_of(check));
    for (int row = 1; check->approximate && row < APPROXIMATE_ROWS; row++)
      tn_text_printf(&text, " %llx", check->values[row]);
    tn_text_add(&text, "\n");
  }
  tap_defer(free, text.data);
  EXPECT(!text.failed);
  tap_write_file(folder, tap_format("%s.txt", name), tn_text_string(&text));
}

static double value_of(const math_check *check, word bits) {
  const int top_exponent = (1 << check->exponent_bits) - 1;
  const int bias = top_exponent / 2;
  const int exponent = (int)(bits >> check->fraction_bits) & top_exponent;
  const word unit = 1ULL << check->fraction_bits;
  const word fraction = bits % unit;
  const double sign = bits >> check->fraction_bits >> check->exponent_bits ? -1 : 1;
  if (exponent == top_exponent) return fraction ? (double)NAN : sign * HUGE_VAL;
  if (exponent == 0) return sign * ldexp((double)fraction, 1 - bias - check->fraction_bits);
  return sign * ldexp((double)(unit + fraction), exponent - bias - check->fraction_bits);
}

static bool is_close(const math_check *check, word bits, word recorded_bits) {
  const double value = value_of(check, bits);
  const double recorded = value_of(check, recorded_bits);
  if (isnan(value) || isnan(recorded)) return bits == recorded_bits;
  /* Values of one sign are in the order of their bits, infinity last; opposite signs, of zero too, are far apart. */
  const word ulps = bits > recorded_bits ? bits - recorded_bits : recorded_bits - bits;
  return ulps <= (word)check->ulps + OWN_ERROR_ULPS ||
         (check->absolute > 0 && fabs(value - recorded) <= check->absolute);
}

static bool matches(const math_check *check, char *numbers) {
  if (!check->approximate) {
    const bool same = digest_of(check) == strtoull(numbers, NULL, HEXADECIMAL);
    if (!same) tap_note("%s has other bits than the GPU's", check->text);
    return same;
  }
  bool close = true;
  for (int row = 0; row < APPROXIMATE_ROWS; row++) {
    const word recorded = strtoull(numbers, &numbers, HEXADECIMAL);
    if (is_close(check, check->values[row], recorded)) continue;
    tap_note("%s is %.17g in row %d, and the GPU's is %.17g", check->text, value_of(check, check->values[row]), row,
             value_of(check, recorded));
    close = false;
  }
  return close;
}

static void compare(const math_check *checks, const char *path) {
  tn_text text = {0};
  const int error = tn_file_read(path, MAX_RECORDING_BYTES, &text);
  tap_defer(free, text.data);
  EXPECT_THAT(error == 0 && text.bytes > 0, "cannot read %s", path);

  int differences = 0;
  char *rest = NULL;
  char *line = strtok_r(text.data, "\n", &rest);
  for (const math_check *check = checks; check->text[0]; check++, line = strtok_r(NULL, "\n", &rest)) {
    const char *label = tap_format("%s\t", check->text);
    EXPECT_THAT(line && tn_starts_with(line, label), "%s does not have %s next: record it again", path, check->text);
    differences += !matches(check, line + strlen(label));
  }
  EXPECT_THAT(!line, "the kernel did not evaluate %s", line);
  EXPECT_EQUAL(differences, 0);
}

static void expect_as_recorded(const char *name, const char *kernel_file, const char *const *options) {
  const math_check *checks = run_probe(kernel_file, options);
  const char *folder = getenv("TAP_RECORD");
  if (folder && strcmp(tenon_device_describe(tap_device())->backend, "cuda") == 0) record(checks, folder, name);
  compare(checks, tap_format("%s/%s.txt", folder ? folder : tap_source_path("t/math/gpu"), name));
}

static void float_library_matches_the_gpu(void) { expect_as_recorded("float", "library.cu", OPTIONS("--no-fma")); }

static void double_library_matches_the_gpu(void) {
  expect_as_recorded("double", "library.cu", OPTIONS("--no-fma", "-DDOUBLE=1"));
}

static void floating_point_intrinsics_match_the_gpu(void) {
  expect_as_recorded("intrinsics", "intrinsics.cu", OPTIONS("--no-fma"));
}

static void named_roundings_are_never_fused(void) { expect_as_recorded("fused", "fused.cu", NULL); }

static void integer_intrinsics_match_the_gpu(void) { expect_as_recorded("integer", "integer.cu", NULL); }

static void half_matches_the_gpu(void) { expect_as_recorded("half", "narrow.cu", OPTIONS("--no-fma")); }

static void bfloat16_matches_the_gpu(void) {
  expect_as_recorded("bfloat16", "narrow.cu", OPTIONS("--no-fma", "-DBFLOAT=1"));
}

static void philox_gives_the_gpus_sequence(void) { expect_as_recorded("random", "random.cu", OPTIONS("--no-fma")); }

static void types_and_constants_match_the_gpu(void) { expect_as_recorded("types", "types.cu", OPTIONS("--no-fma")); }

TAP_MAIN_ON_DEVICES(TAP_CASE(float_library_matches_the_gpu), TAP_CASE(double_library_matches_the_gpu),
                    TAP_CASE(floating_point_intrinsics_match_the_gpu), TAP_CASE(named_roundings_are_never_fused),
                    TAP_CASE(integer_intrinsics_match_the_gpu), TAP_CASE(half_matches_the_gpu),
                    TAP_CASE(bfloat16_matches_the_gpu), TAP_CASE(philox_gives_the_gpus_sequence),
                    TAP_CASE(types_and_constants_match_the_gpu))
