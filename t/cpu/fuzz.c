/* Feeds the CPU backend's token passes mangled kernels: they stay in bounds, and leave every line where it was. */
#include <string.h>

#include "backends/cpu/compile/rewrite.h"
#include "backends/cpu/compile/spans.h"
#include "t/harness/fixture.h"

enum { ROUNDS = 20000, MOST_CHANGES = 6, LONGEST_CUT = 12 };

/* In a static build, libtenon has one too. */
__attribute__((weak)) const tenon_services *tn_cpu_services;

static const char parts[] = "__tenon_part_executor __tenon_part_hooks __tenon_part_source\n";

static const char *const samples[] = {
    "__global__ void __launch_bounds__(a<b, c>::d, 2) k(int n, float *x) {\nint s = blockDim.x * gridDim.x;\n"
    "for (int i = (size_t)blockIdx.x * blockDim.x + threadIdx.x + 1; i < (n); i += s) x[i] = fma(n, i, ++s);\n}",
    "__global__ void k(int n) { int t = threadIdx.x + blockIdx.x * blockDim.x; for (long i = t; i < n; i += blockDim.x "
    "* gridDim.x) {} }",
    "__global__ void k(int n, T *p) { int x = (blockIdx.x * (W)) + threadIdx.x, l = max(x - 1, 0); if (x == 0 || n <= "
    "x) "
    "return; p[(x < n ? x : l) % n] = p.q[static_cast<long>(l) + n / 2]; }",
    "namespace a { extern __shared__ alignas(8) T<x, y> u[], v[2] __attribute__((w));\n__device__ int (*f)(int);\n}",
    "extern \"C\" { __device__ __noinline__ void f() { extern __shared__ int s[], t[][2];\n# 3 \"file\"\n"
    "asm volatile(\"\" ::: \"memory\"); asm(\"x\"); k<<<1, 2>>>(1'0, '\\''); } }",
    "template <class T = int> inline T f(T) { return {}; } struct s { int x; }; template __global__ void g<1>();"};

static size_t count_lines(const tn_text *text) {
  size_t count = 0;
  for (size_t i = 0; i < text->bytes; i++) count += text->data[i] == '\n';
  return count;
}

/* A sample with a few stretches cut out, or taken from another. */
static void add_mangled(tn_text *text, uint64_t *seed) {
  const char *rest = samples[tap_random(seed) % TN_COUNT(samples)];
  for (uint64_t changes = tap_random(seed) % MOST_CHANGES; changes && *rest; changes--) {
    size_t kept = tap_random(seed) % strlen(rest);
    tn_text_add_bytes(text, rest, kept);
    rest += kept;
    rest += strnlen(rest, tap_random(seed) % LONGEST_CUT);
    const char *other = samples[tap_random(seed) % TN_COUNT(samples)];
    other += tap_random(seed) % strlen(other);
    tn_text_add_bytes(text, other, strnlen(other, tap_random(seed) % LONGEST_CUT));
  }
  tn_text_add(text, rest);
}

static void mangled_kernels_keep_their_lines(void) {
  uint64_t seed = 1;
  for (int round = 0; round < ROUNDS; round++) {
    tn_text source = {0};
    tn_text_add(&source, "\n");
    add_mangled(&source, &seed);
    tn_text_printf(&source, " \n%s", parts);
    add_mangled(&source, &seed);
    tn_text_add(&source, " \nend");

    tn_cpu_unit unit = {0};
    tn_text printed = {0};
    tenon_status status = tn_cpu_unit_read(&source, &unit);
    for (tn_token *token = unit.source; status == TENON_OK && token < unit.tokens.end; token++) {
      if (token->in_survey && tn_token_is_mark(token, "{"))
        tn_cpu_add_span(&unit.tokens, unit.source, (size_t)(token - unit.tokens.first));
    }
    if (status == TENON_OK) tn_cpu_unit_print_for_survey(&unit, &(tn_text){0}, &printed);
    bool kept = status == TENON_OK && count_lines(&printed) == count_lines(&source);
    if (!kept) tap_note("%s", source.data);
    tn_text_free(&printed);
    tn_cpu_unit_free(&unit);
    tn_text_free(&source);
    EXPECT_THAT(kept, "round %d lost or gained a line", round);
  }
}

TAP_MAIN(TAP_CASE(mangled_kernels_keep_their_lines))
