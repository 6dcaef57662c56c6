/* Inline PTX that only the CPU backend has to deal with: mistakes, what it lacks, and spellings that Clang refuses. */
#include <stdlib.h>
#include <string.h>

#include "t/harness/fixture.h"

enum { THREADS = 40, LANES = 32 };

static tenon_status compile(tenon_device *device, const char *text, tenon_module **module) {
  const tenon_status status = tenon_module_load(device, tap_write_file(tap_directory(), "user.cu", text), NULL, module);
  tap_defer(tap_destroy_module, *module);
  return status;
}

static const unsigned *run(const char *spec, const char *text) {
  tenon_device *device = tap_open(spec);
  tenon_module *module = NULL;
  unsigned *out = NULL;
  EXPECT_OK(compile(device, text, &module));
  EXPECT_OK(tenon_alloc(device, TENON_MEM_PINNED, THREADS * sizeof *out, (void **)&out));
  tap_defer(tap_free_memory, out);
  EXPECT_OK(
      tenon_launch(tenon_device_stream(device), tap_kernel(module, "k"), tenon_blocks(1, THREADS), TENON_ARGS(out)));
  EXPECT_OK(tenon_sync(tenon_device_stream(device)));
  return out;
}

static void a_register_may_have_one_percent_sign(void) {
  const unsigned *out = run("cpu",
                            "#define READ(name, into) asm(\"mov.u32 %0, %\" #name \";\" : \"=r\"(into))\n"
                            "__global__ void k(unsigned *out) {\n"
                            "  unsigned lane, size, sum;\n"
                            "  asm(\"mov.u32 %0, %laneid;\" : \"=r\"(lane)); READ(ntid.x, size);\n"
                            "  asm(\"{ .reg .u32 %r1, %r7, %t; mov.u32 %r1, %%warpid;\"\n\n\n\n\n\n\n\n\n\n"
                            "      \"mul.lo.u32 %r7, %r1, 1000; add.u32 %t, %r7, %1; mov.u32 %0, %t; }\"\n"
                            "      : \"=r\"(sum) : \"r\"(lane));\n"
                            "  out[threadIdx.x] = sum + 100 * (size % 7) + (\"%d\"[1] != 'd');\n"
                            "}");
  for (unsigned i = 0; i < THREADS; i++) EXPECT_EQUAL(out[i], i / LANES * 1000 + i % LANES + 100 * (THREADS % 7));

  tenon_module *module = NULL;
  EXPECT_STATUS(compile(tap_open("cpu"),
                        "__global__ void k(int *x) {\nasm(\"mov.u32 %0, %laneid;\" : \"=r\"(*x));\n"
                        "asm(\"mov.u32 %0, %1;\" : \"=r\"(*x));\n}",
                        &module),
                TENON_ERR_COMPILE);
  EXPECT_MESSAGE("user.cu:3");
  EXPECT(!strstr(tenon_last_error(), "user.cu:2"));
}

static void shuffles_and_votes_need_no_sync(void) {
  const unsigned *out =
      run("cpu",
          "__global__ void k(unsigned *out) {\n"
          "  asm(\"{ .reg .pred p; .reg .b32 t; shfl.bfly.b32 %0, %1, 1, 31; setp.lt.u32 p, %1, 3;\"\n"
          "      \"vote.ballot.b32 t, p; add.u32 %0, %0, t; }\" : \"=r\"(out[threadIdx.x]) : \"r\"(threadIdx.x));\n"
          "}");
  for (unsigned i = 0; i < THREADS; i++) EXPECT_EQUAL(out[i], (i ^ 1) + (i < LANES ? 7 : 0));
}

static void ptx_runs_unoptimised(void) {
  const unsigned *out =
      run("cpu compiler_flags=-g",
          "void set(unsigned x) { asm volatile(\"add.cc.u32 %0, %0, -8;\" : \"+r\"(x)); }\n"
          "unsigned get() { unsigned x; asm volatile(\"addc.u32 %0, 0, 0;\" : \"=r\"(x)); return x; }\n"
          "unsigned is_local(void *pointer) { return __isLocal(pointer); }\n"
          "__global__ void k(unsigned *out) {\n"
          "  set(threadIdx.x);\n"
          "  unsigned x = get();\n"
          "  asm(\"shfl.sync.bfly.b32 %0, %0, 4, 31, -1; bfi.b32 %0, 1, %0, 4, 1;\" : \"+r\"(x));\n"
          "  out[threadIdx.x] = x + 2 * is_local(&x) + 4 * is_local(out);\n"
          "}");
  for (unsigned i = 0; i < THREADS; i++) EXPECT_EQUAL(out[i], 18 + (i >= 8));
}

static void each_mistake_is_named_with_its_line(void) {
  static const struct {
    const char *text, *message;
  } mistakes[] = {{"tex.1d.v4.s32.s32 {%0, _, _, _}, [%1, {%0}];", "tex.1d.v4.s32.s32 cannot run on the CPU backend"},
                  {"ldmatrix.sync.aligned.m8n8.x1.b16 {%0}, [%1];",
                   "ldmatrix.sync.aligned.m8n8.x1.b16 cannot run on the CPU backend"},
                  {"add.fast.s32 %0, %0, 1;", "add.fast.s32 cannot run on the CPU backend"},
                  {".shared .b32 x[4];", ".shared.b32 cannot run on the CPU backend"},
                  {"bar.sync 1, 64;", "bar.sync with 2 operands cannot run on the CPU backend"},
                  {"mul.s32 %0, %0, 3;", "mul.s32 without one of .lo .hi .wide cannot run on the CPU backend"},
                  {"mov.u32 %0, %%pm0;", "mov.u32: %pm0 is neither a register"},
                  {"add.s32 %0, %0;", "add.s32: too few operands"},
                  {"neg.s32 %0, %0, %0;", "neg.s32: too many operands"},
                  {"add.s64 %1, %0, 1;", "add.s64: %0 is not a register of 64 bits"},
                  {"@%0 exit;", "exit: %0 is not a predicate"},
                  {"add.s32 %0, %0 1;", "add.s32: expected ';' at \"1;\""},
                  {"add.s32 %0, %0, 1 / 0;", "add.s32: expected a divisor other than 0"},
                  {"ld.v2.u32 {%0}, [%1];", "ld.v2.u32: expected a vector of 2"},
                  {"bra away;", "bra: this asm has no label away"},
                  {"}", "a } has no { before it"},
                  {"{", "a { has no } after it"}};
  tn_text source = {0};
  for (size_t i = 0; i < TN_COUNT(mistakes); i++) {
    tn_text_printf(&source, "__global__ void k%zu(int *x) { asm(\"%s\" : \"+r\"(*x) : \"l\"(x)); }\n", i,
                   mistakes[i].text);
  }
  tap_defer(free, source.data);
  tenon_module *module = NULL;
  EXPECT_STATUS(compile(tap_open("cpu"), tn_text_string(&source), &module), TENON_ERR_COMPILE);
  for (size_t i = 0; i < TN_COUNT(mistakes); i++) {
    EXPECT_MESSAGE(tap_format("user.cu:%zu: error: inline PTX: %s", i + 1, mistakes[i].message));
  }
}

/* A few changes of valid PTX, by tokens and by characters. */
static void add_mutant(tn_text *source, uint64_t *seed) {
  static const char *const samples[] = {
      "{ .reg .pred p ; L : setp .lt .and .s32 p | q , a , ( 1 << 4 ) / 2 , ! q ; @ ! p bra L ; }",
      ".reg .v2 .b32 v , r < 3 > ; ld .relaxed .gpu .v2 .u32 { a , _ } , [ x + 8 ] ; st .shared .v2 .b32 [ a ] , v ;",
      "cvt .rn .sat .f16 .f32 h , a ; fma .rn .ftz .f16x2 a , a , a , a ; set .lt .u32 .f64 a , x , 0d4000000000000000 "
      ";",
      "shfl .sync .up .b32 a | q , a , 1 , 0 , -1 ; mov .b64 x , { a , a } ; atom .cas .b128 w , [ x ] , w , w ;",
      "madc .hi .cc .u64 x , x , x , WARP_SZ ; cvt .rzi .s8 .f64 a , x ; cp .async .ca .shared .global [ a ] , [ x ] , "
      "8 , q ;",
      "lop3 .b32 a , a , a , a , 0x96 ; vote .any .pred q , q ; red .add .v2 .f32 [ x ] , { a , 1.5 } ; slct .b16 .s32 "
      "h , h , h , a ;"};
  static const char letters[] = "{}[]<>();:,.|!@_-+/*$%01fx \t";
  const char *sample = samples[tap_random(seed) % TN_COUNT(samples)];
  for (const char *token = sample; *token; token += strspn(token, " ")) {
    const size_t bytes = strcspn(token, " ");
    const uint64_t change = tap_random(seed) % 40;
    const char *other = samples[tap_random(seed) % TN_COUNT(samples)];
    other = strchr(other + tap_random(seed) % (strlen(other) - 2), ' ');
    if (change < 2) tn_text_add_bytes(source, other, 1 + strcspn(other + 1, " "));
    if (change == 2) tn_text_add_bytes(source, &letters[tap_random(seed) % strlen(letters)], 1);
    if (change != 0 && change != 3) tn_text_printf(source, " %.*s", (int)bytes, token);
    token += bytes;
  }
}

static void mutated_ptx_never_crashes_the_compiler(void) {
  enum { MUTANTS = 1500 };
  uint64_t seed = 1;
  tn_text source = {0};
  for (size_t i = 0; i < MUTANTS; i++) {
    tn_text_printf(&source, "__global__ void k%zu() { asm volatile(\".reg .b128 w; .reg .b64 x; .reg .b32 a;", i);
    tn_text_add(&source, ".reg .b16 h; .reg .pred q;");
    add_mutant(&source, &seed);
    tn_text_add(&source, "\"); }\n");
  }
  tap_defer(free, source.data);
  EXPECT_STATUS(tenon_precompile("cpu", NULL, &(tenon_source){.text = tn_text_string(&source)}, NULL, NULL),
                TENON_ERR_COMPILE);
  EXPECT_MESSAGE("error: inline PTX: ");
  EXPECT(!strstr(tenon_last_error(), "signal"));
}

TAP_MAIN(TAP_CASE(a_register_may_have_one_percent_sign), TAP_CASE(shuffles_and_votes_need_no_sync),
         TAP_CASE(ptx_runs_unoptimised), TAP_CASE(each_mistake_is_named_with_its_line),
         TAP_CASE(mutated_ptx_never_crashes_the_compiler))
