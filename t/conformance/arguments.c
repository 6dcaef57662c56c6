/* Arguments convert as in a C call, and what would lose its meaning is refused. */
#include "t/conformance/common.h"

static struct {
  tenon_module *module;
  void *out;
} fixture;

static void set_up(void) {
  fixture.module = tap_module(
      "t/conformance/arguments.cu",
      OPTIONS("--kernel=echo<int8_t>", "--kernel=echo<uint8_t>", "--kernel=echo<short>", "--kernel=echo<int>",
              "--kernel=echo<unsigned>", "--kernel=echo<int64_t>", "--kernel=echo<size_t>", "--kernel=echo<float>",
              "--kernel=echo<Real>", "--kernel=echo<bool>", "--kernel=echo<Colour>", "--kernel=echo<Sign>",
              "--kernel=echo<const char *>", "--kernel=echo<Mixed>"));
  fixture.out = tap_memory(TENON_MEM_PINNED, KIB);
}

static tenon_status run(const char *name, tenon_args args) {
  tenon_status status = tenon_launch(tap_stream(), tap_kernel(fixture.module, name), tenon_blocks(1, 1), args);
  return status == TENON_OK ? tenon_sync(tap_stream()) : status;
}

#undef bool /* its name, not its expansion, goes into the kernel's */
typedef _Bool bool;
typedef double Real;
typedef unsigned char Colour;
typedef int Sign;
typedef struct {
  char tag;
  double weight;
  short counts[3];
} Mixed;

#define ECHO(type, value) run("echo<" #type ">", TENON_ARGS(value, fixture.out))
#define EXPECT_ECHO(type, value) (EXPECT_OK(ECHO(type, value)), EXPECT(*(type *)fixture.out == (type)(value)))
#define EXPECT_REFUSED(type, value) \
  (EXPECT_STATUS(ECHO(type, value), TENON_ERR_INVALID), EXPECT_MESSAGE("argument 1 of echo<" #type ">"))

static void integers_pass_up_to_their_types_limits(void) {
  set_up();
  EXPECT_ECHO(int8_t, INT8_MIN);
  EXPECT_ECHO(int8_t, INT8_MAX);
  EXPECT_ECHO(uint8_t, UINT8_MAX);
  EXPECT_ECHO(short, INT16_MIN);
  EXPECT_ECHO(int, (int64_t)INT32_MIN);
  EXPECT_ECHO(int, (size_t)INT32_MAX);
  EXPECT_ECHO(unsigned, (int64_t)UINT32_MAX);
  EXPECT_ECHO(int64_t, INT64_MIN);
  EXPECT_ECHO(size_t, SIZE_MAX);
  EXPECT_ECHO(size_t, 'x');
  EXPECT_ECHO(Colour, 2);
  EXPECT_ECHO(Sign, -1);
}

static void an_integer_that_does_not_fit_is_invalid(void) {
  set_up();
  EXPECT_REFUSED(int8_t, INT8_MIN - 1);
  EXPECT_REFUSED(int8_t, INT8_MAX + 1);
  EXPECT_REFUSED(uint8_t, UINT8_MAX + 1);
  EXPECT_REFUSED(short, INT16_MAX + 1);
  EXPECT_REFUSED(int, (size_t)INT32_MAX + 1);
  EXPECT_MESSAGE("the integer 2147483648, but the kernel takes a signed integer of 32 bits");
  EXPECT_REFUSED(unsigned, -1);
  EXPECT_REFUSED(size_t, -1);
  EXPECT_REFUSED(int64_t, (uint64_t)INT64_MAX + 1);
  EXPECT_REFUSED(Colour, UINT8_MAX + 1);
}

static void numbers_convert_to_floats_and_bools(void) {
  const uint64_t rounds_twice_through_double = 0x1000001000000001;
  const struct { unsigned bits : 3; } field = {3};
  set_up();
  EXPECT_ECHO(float, 1.0 / 3);
  EXPECT_ECHO(float, -3);
  EXPECT_ECHO(float, rounds_twice_through_double);
  EXPECT_ECHO(Real, 1.0F / 3);
  EXPECT_ECHO(Real, 1.0L / 3);
  EXPECT_ECHO(Real, UINT64_MAX);
  EXPECT_ECHO(bool, (bool)true);
  EXPECT_ECHO(bool, 0);
  EXPECT_ECHO(bool, UINT8_MAX + 1);
  EXPECT_ECHO(int, field.bits);
}

static void kinds_do_not_mix(void) {
  set_up();
  static const char text[] = "text";
  EXPECT_ECHO(const char *, text);
  EXPECT_ECHO(const char *, 0);
  EXPECT_ECHO(const char *, NULL);
  EXPECT_REFUSED(const char *, 1);
  EXPECT_REFUSED(const char *, 0.0);
  EXPECT_MESSAGE("is a float, but the kernel takes a pointer");
  EXPECT_REFUSED(size_t, fixture.out);
  EXPECT_REFUSED(Real, fixture.out);
  EXPECT_REFUSED(bool, fixture.out);
  EXPECT_REFUSED(int, 1.0);
  EXPECT_REFUSED(bool, 1.0);
  EXPECT_REFUSED(Sign, 1.0);
  EXPECT_REFUSED(Mixed, fixture.out);
  EXPECT_REFUSED(Mixed, TENON_BYTES(fixture));
  EXPECT_MESSAGE("a struct of 16 bytes, but the kernel takes a struct of 24 bytes");
  EXPECT_REFUSED(Mixed, tenon_arg_bytes(NULL, sizeof(Mixed)));
  EXPECT_REFUSED(int, (tenon_arg){0});
}

static void a_wrong_count_is_invalid(void) {
  set_up();
  EXPECT_STATUS(run("echo<int>", TENON_NO_ARGS), TENON_ERR_INVALID);
  EXPECT_STATUS(run("echo<int>", TENON_ARGS(1, fixture.out, 2)), TENON_ERR_INVALID);
  EXPECT_MESSAGE("echo<int> takes 2 arguments, but was given 3");
  EXPECT_STATUS(run("echo<int>", (tenon_args){NULL, 2}), TENON_ERR_INVALID);
}

static void structs_and_scalars_of_every_alignment_arrive(void) {
  const Mixed whole = {2, 4, {0, 0, 8}};
  const float vector[4] = {0, 0, 0, 128};
  set_up();
  EXPECT_OK(run("mixed", TENON_ARGS(1, TENON_BYTES(whole), 16, 32, 1, TENON_BYTES(vector), fixture.out)));
  EXPECT(*(double *)fixture.out == 1 + 2 + 4 + 8 + 16 + 32 + 1 + 128);
}

static void sixty_four_arguments_arrive_each_evaluated_once(void) {
#define NINE(n) (n), (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7, (n) + 8
  enum { ROW = 9, COUNT = 63 };
  int evaluations = 0;
  set_up();
  EXPECT_OK(run("many", TENON_ARGS(NINE(0), NINE(ROW), NINE(2 * ROW), NINE(3 * ROW), NINE(4 * ROW),
                                   NINE(COUNT - 2 * ROW), NINE(COUNT - ROW), (char *)fixture.out + evaluations++)));
  for (int i = 0; i < COUNT; i++) EXPECT_EQUAL(((int *)fixture.out)[i], i);
  EXPECT_EQUAL(evaluations, 1);
}

#define TAKES(type, argument_type)                                                       \
  tenon_launch(tap_stream(), tap_kernel(module, "takes<" #type ">"), tenon_blocks(1, 1), \
               TENON_ARGS((argument_type)array))

static void an_array_of_another_number_type_is_invalid(void) {
  tenon_module *module =
      tap_module("t/conformance/arguments.cu",
                 OPTIONS("--kernel=takes<double *>", "--kernel=takes<const float *>", "--kernel=takes<volatile int *>",
                         "--kernel=takes<unsigned long long *>", "--kernel=takes<short *>", "--kernel=takes<Sign *>",
                         "--kernel=takes<const void *>", "--kernel=takes<char *>", "--kernel=takes<float4 *>",
                         "--kernel=takes<Opaque *>", "--kernel=takes<float **>"));
  void *array = tap_memory(TENON_MEM_DEVICE, KIB);
  EXPECT_STATUS(TAKES(double *, float *), TENON_ERR_INVALID);
  EXPECT_MESSAGE("is a pointer to floats of 32 bits, but the kernel takes a pointer to floats of 64 bits");
  EXPECT_STATUS(TAKES(double *, const long *), TENON_ERR_INVALID);
  EXPECT_STATUS(TAKES(double *, long double *), TENON_ERR_INVALID);
  EXPECT_STATUS(TAKES(const float *, volatile unsigned *), TENON_ERR_INVALID);
  EXPECT_STATUS(TAKES(volatile int *, size_t *), TENON_ERR_INVALID);
  EXPECT_STATUS(TAKES(unsigned long long *, const volatile int *), TENON_ERR_INVALID);
  EXPECT_STATUS(TAKES(short *, int *), TENON_ERR_INVALID);
  EXPECT_STATUS(TAKES(Sign *, unsigned short *), TENON_ERR_INVALID);

  EXPECT_OK(TAKES(double *, const double *));
  EXPECT_OK(TAKES(double *, void *));
  EXPECT_OK(TAKES(double *, unsigned char *));
  EXPECT_OK(TAKES(double *, double _Complex *));
  EXPECT_OK(TAKES(double *, Mixed *));
  EXPECT_OK(TAKES(volatile int *, unsigned *));
  EXPECT_OK(TAKES(unsigned long long *, long *));
  EXPECT_OK(TAKES(Sign *, int *));
  EXPECT_OK(TAKES(const void *, float *));
  EXPECT_OK(TAKES(char *, float *));
  EXPECT_OK(TAKES(float4 *, double *));
  EXPECT_OK(TAKES(Opaque *, int *));
  EXPECT_OK(TAKES(float **, uint64_t *));
  array = NULL;
  EXPECT_OK(TAKES(double *, float *));
}

static void a_recipe_refuses_an_array_of_another_number_type(void) {
  tenon_elementwise *clear = NULL;
  EXPECT_OK(
      tenon_elementwise_create(tap_device(), &(tenon_recipe){.params = "double *x", .body = "x[i] = 0;"}, &clear));
  float *x = tap_memory(TENON_MEM_DEVICE, KIB);
  const tenon_status status = tenon_elementwise_run(tap_stream(), clear, tenon_upto(1), TENON_ARGS(x));
  tenon_elementwise_destroy(clear);
  EXPECT_STATUS(status, TENON_ERR_INVALID);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(integers_pass_up_to_their_types_limits), TAP_CASE(an_integer_that_does_not_fit_is_invalid),
                    TAP_CASE(numbers_convert_to_floats_and_bools), TAP_CASE(kinds_do_not_mix),
                    TAP_CASE(an_array_of_another_number_type_is_invalid),
                    TAP_CASE(a_recipe_refuses_an_array_of_another_number_type), TAP_CASE(a_wrong_count_is_invalid),
                    TAP_CASE(structs_and_scalars_of_every_alignment_arrive),
                    TAP_CASE(sixty_four_arguments_arrive_each_evaluated_once))
