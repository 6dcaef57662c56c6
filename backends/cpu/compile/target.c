/* The instruction sets that kernels are compiled for. */
#include "backends/cpu/compile/target.h"

#include <string.h>

#include "support/text.h"

#if defined(__x86_64__)

static const char *const targets[] = {"x86-64", "x86-64-v2", "x86-64-v3", "x86-64-v4"};

#define HAS(feature) __builtin_cpu_supports(feature)

const char *tn_cpu_target_of_host(void) {
  bool level_2 = HAS("sse4.2") && HAS("popcnt");
  bool level_3 = level_2 && HAS("avx2") && HAS("fma") && HAS("bmi") && HAS("bmi2");
  bool level_4 = level_3 && HAS("avx512f") && HAS("avx512bw") && HAS("avx512cd") && HAS("avx512dq") && HAS("avx512vl");
  return targets[level_2 + level_3 + level_4];
}

#else

static const char *const targets[] = {
#if defined(__aarch64__)
    "armv8-a"
#elif defined(__powerpc64__)
    "power8"
#else
    "generic"
#endif
};

const char *tn_cpu_target_of_host(void) { return targets[0]; }

#endif

tenon_status tn_cpu_target_check(const char *name) {
  for (size_t i = 0; i < TN_COUNT(targets); i++) {
    if (strcmp(targets[i], name) == 0) return TENON_OK;
  }
  tn_text known = {0};
  for (size_t i = 0; i < TN_COUNT(targets); i++) tn_text_add_item(&known, ", ", targets[i]);
  tn_cpu_services->fail(TENON_ERR_INVALID, "\"%s\" is not a target of the CPU backend on this machine, which has %s",
                        name, tn_text_string(&known));
  tn_text_free(&known);
  return TENON_ERR_INVALID;
}
