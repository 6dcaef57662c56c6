/* The instruction sets that kernels are compiled for. */
#include "backends/cpu/compile/target.h"

#include <string.h>

#include "support/text.h"

#if defined(__x86_64__)

/* Spelled out, because compilers before 2021 do not know the levels by name. */
#define LEVEL_1 "-march=x86-64 -mtune=generic -fcf-protection=none"
#define LEVEL_2 LEVEL_1 " -msse4.2 -mpopcnt"
#define LEVEL_3 LEVEL_2 " -mavx2 -mfma -mbmi -mbmi2"
#define LEVEL_4 LEVEL_3 " -mavx512f -mavx512bw -mavx512cd -mavx512dq -mavx512vl"

static const tn_cpu_target targets[] = {
    {"x86-64", LEVEL_1}, {"x86-64-v2", LEVEL_2}, {"x86-64-v3", LEVEL_3}, {"x86-64-v4", LEVEL_4}};

#define HAS(feature) __builtin_cpu_supports(feature)

const tn_cpu_target *tn_cpu_target_of_host(void) {
  bool level_2 = HAS("sse4.2") && HAS("popcnt");
  bool level_3 = level_2 && HAS("avx2") && HAS("fma") && HAS("bmi") && HAS("bmi2");
  bool level_4 = level_3 && HAS("avx512f") && HAS("avx512bw") && HAS("avx512cd") && HAS("avx512dq") && HAS("avx512vl");
  return &targets[level_2 + level_3 + level_4];
}

#else

static const tn_cpu_target targets[] = {
#if defined(__aarch64__)
    {"armv8-a", "-march=armv8-a -mbranch-protection=none"}
#elif defined(__powerpc64__)
    {"power8", "-mcpu=power8"}
#else
    {"generic", ""}
#endif
};

const tn_cpu_target *tn_cpu_target_of_host(void) { return &targets[0]; }

#endif

tenon_status tn_cpu_target_find(const char *name, const tn_cpu_target **target) {
  for (size_t i = 0; i < TN_COUNT(targets); i++) {
    *target = &targets[i];
    if (strcmp(targets[i].name, name) == 0) return TENON_OK;
  }
  tn_text known = {0};
  for (size_t i = 0; i < TN_COUNT(targets); i++) tn_text_add_item(&known, ", ", targets[i].name);
  tn_cpu_services->fail(TENON_ERR_INVALID, "\"%s\" is not a target of the CPU backend on this machine, which has %s",
                        name, tn_text_string(&known));
  tn_text_free(&known);
  return TENON_ERR_INVALID;
}
