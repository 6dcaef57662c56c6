/* The host compiler, and what Clang must be told to stand in for it in a .cu file. */
#include <stdlib.h>
#include <string.h>

#include "toolkit/nvcc/internal.h"
#include "toolkit/nvcc/steps.h"

/* gcc's value, which both halves are given. With Clang's own, omp.h would need pragmas that the device half skips. */
#define OPENMP_MACRO "-D_OPENMP=201511"

/* gcc's flags whose value may be the next word. */
#define TAKES_VALUE                                                                                          \
  "-[DUILluxzT] -isystem -iquote -idirafter -include -imacros -isysroot --sysroot --param -M[FTQ] -Xlinker " \
  "-Xassembler -Xpreprocessor -Xclang -mllvm"

typedef enum { NEITHER_HALF, HOST_HALF, BOTH_HALVES, PREPROCESSOR, REFUSED } destination;

/* The first row that fits holds; -fno-X fits where -fX does. Any other flag goes to the host half. The device half
 * reads host code too, so it needs what changes macros, types or the language, but nothing that changes arithmetic. */
static const struct {
  destination where;
  const char *patterns;
} destinations[] = {
    {PREPROCESSOR, "-[DUI]* -isystem* -iquote* -idirafter* -include* -imacros* -Wp,-[DUI]* -nostdinc*"},
    /* The link's. */
    {NEITHER_HALF, "-[Ll]* -[uzTs] -Wl,* -Xlinker -shared* -static* -rdynamic -pie -no-pie -fuse-* -specs=*"},
    /* C's. */
    {NEITHER_HALF, "-std=c[0-9]* -std=gnu[0-9]* -ansi -x* -fgnu89-inline"},
    /* Code that is free of gcc's warnings need not be free of Clang's. */
    {NEITHER_HALF, "-Werror -pedantic-errors"},
    /* The form of messages, and gcc's reports. */
    {NEITHER_HALF,
     "-fdiagnostics-* -fcolor-diagnostics -fmax-errors=* -fmessage-length=* -fopt-info* -fdump-* -fanalyzer* "
     "-fconcepts* -ftrack-macro-expansion* -fcompare-debug* -fcallgraph-info* -fmem-report -fpretty-templates "
     "-fvar-tracking* -fcanonical-system-headers -fworking-directory -save-temps* -gstabs* -fext-numeric-literals"},
    /* gcc's optimisations. Its linker cannot read what Clang's -flto makes. */
    {NEITHER_HALF,
     "--param* -flto* -ffat-lto-objects -fwhole-program -fprofile-use* -fprofile-correction -fauto-profile* "
     "-ftree-* -fipa-* -floop-* -fgraphite* -fgcse* -fsched* -fsel-sched* -fselective-* -fmodulo-sched* -fira-* "
     "-f*-cost-model* -fpeel-loops -fpeephole* -fprefetch-loop-arrays -fpredictive-commoning -fsplit-loops "
     "-fsplit-paths -fsplit-ivs-* -fsplit-wide-types* -funswitch-loops -funroll-all-loops -funsafe-loop-* "
     "-faggressive-loop-* -fvariable-expansion-* -fexpensive-optimizations -fivopts -ftracer -fweb -frename-registers "
     "-freorder-* -frerun-* -fcse-* -fcrossjumping -fcaller-saves -fdevirtualize* -fif-conversion* -fthread-jumps "
     "-fguess-branch-probability -fbranch-* -fmove-loop-* -fstrength-reduce -fforce-* -fdefer-pop -fconserve-stack "
     "-finline-limit* -finline-small-functions -finline-functions-called-once -fearly-inlining -fpartial-inlining "
     "-findirect-inlining -falign-jumps* -falign-labels* -ftoplevel-reorder -fstore-merging -fcode-hoisting "
     "-fshrink-wrap* -fssa-* -flifetime-dse* -fisolate-* -fdce -fdse -fmerge-constants -fgnu-unique -fabi-* "
     "-fkeep-inline-functions -fimplicit-inline-templates -fenforce-eh-specs -fstack-reuse=* -fexcess-precision=* "
     "-fcx-* -fsignaling-nans -ffloat-store -mfpmath=* -mavx256-split-* -m*accumulate-outgoing-args "
     "-minline-* -malign-data=* -mstringop-* -mtune-ctrl=* -mbranch-cost=* -mieee-fp"},
    /* These need a library of gcc's that Clang's code cannot call. */
    {REFUSED, "--coverage -coverage -fprofile-arcs -fprofile-generate* -ftest-coverage -fopenacc -m32"},
    {HOST_HALF, "-mcmodel=* -mllvm -m*omit-leaf-frame-pointer -m*red-zone -mtls-* -mrecip* -mlarge-data-*"},
    {BOTH_HALVES,
     "-m* -std=* -stdlib=* --sysroot* -isysroot* --gcc-* -pthread -w -Wno-* -fpermissive -fexceptions -frtti "
     "-f*signed-char -fshort-* -fpack-struct* -fms-extensions -fchar8_t -fcoroutines -faligned-new* "
     "-fsized-deallocation -foperator-names -faccess-control -fgnu-keywords -fdollars-in-identifiers -fwrapv "
     "-ftemplate-* -fconstexpr-* -fbracket-depth=* -f*-prefix-map=* -f*-charset=* -fdelayed-template-parsing "
     "-flax-vector-conversions* -trigraphs"},
};

/* Flags that Clang spells otherwise, and standards that are too old for the headers of device code. */
static const struct {
  const char *patterns, *flags;
} spellings[] = {{"-Ofast", "-O3 -ffast-math"},
                 {"-O[4-9]", "-O3"},
                 {"-std=c++98 -std=c++0[3x] -std=c++11", "-std=c++14"},
                 {"-std=gnu++98 -std=gnu++0[3x] -std=gnu++11", "-std=gnu++14"},
                 {"-fconstexpr-ops-limit=* -fconstexpr-loop-limit=*", "-fconstexpr-steps=2147483647"}};

const char *tn_host_compiler(const tn_build *build, const char *usual) {
  const char *chosen = build->options.host_compiler;
  if (!chosen || !*chosen) return usual;
  return tn_is_folder(chosen) ? tn_string("%s/%s", chosen, usual) : chosen;
}

static bool has_nvidia_headers(const char *folder) {
  return tn_exists(tn_string("%s/cuda_runtime.h", folder)) && tn_exists(tn_string("%s/crt/host_config.h", folder));
}

/* These are searched last, whatever -I says. Named by -isystem, they would come before the C++ library's. */
static bool is_standard_folder(const char *folder) {
  return tn_is_same_file(folder, "/usr/include") || tn_is_same_file(folder, "/usr/local/include");
}

static void add_include_folders(tn_words *folders, const tn_words *flags) {
  for (size_t i = 0; i < flags->count; i++) {
    if (tn_matches(flags->items[i], "-I?*")) tn_add(folders, flags->items[i] + strlen("-I"));
    if (i > 0 && strcmp(flags->items[i - 1], "-I") == 0) tn_add(folders, flags->items[i]);
  }
}

/* A compiler ignores -I for a folder that -isystem names too. So NVIDIA's folders are moved behind the toolkit's. */
void tn_add_toolkit_headers(const tn_build *build, tn_words *command) {
  tn_add_pair(command, "-isystem", tn_string("%s/include", build->places.home));
  if (build->places.cccl) tn_add_pair(command, "-isystem", build->places.cccl);
  tn_words folders = {0};
  add_include_folders(&folders, &build->options.preprocessor_flags);
  add_include_folders(&folders, &build->options.host_flags);
  tn_add_split(&folders, getenv("CPATH"), ":");
  for (size_t i = 0; i < folders.count; i++) {
    const char *folder = folders.items[i];
    if (has_nvidia_headers(folder) && !is_standard_folder(folder)) tn_add_pair(command, "-isystem", folder);
  }
}

/* The host compiler lists where it looks for headers. Those before its C++ library are a wrapper's, such as mpicxx.
 * Its own show which gcc's C++ library it links, where Clang would take the newest. */
static tn_words ask_for_folders(const tn_build *build) {
  tn_words command = {0};
  tn_add(&command, tn_host_compiler(build, "g++"));
  tn_add_split(&command, "-E -v -x c++ /dev/null -o /dev/null", " ");
  tn_words lines = {0};
  tn_add_split(&lines, tn_ask(&command), "\n");
  tn_words flags = {0};
  bool is_past_wrapper = false;
  for (size_t i = 0; i < lines.count; i++) {
    const char *folder = lines.items[i] + 1;
    if (!tn_starts_with(lines.items[i], " /") || !tn_is_folder(folder)) continue;
    const char *installation = tn_real_path(tn_string("%s/..", folder));
    const bool is_own = installation && tn_exists(tn_string("%s/crtbegin.o", installation));
    is_past_wrapper = is_past_wrapper || is_own || strstr(folder, "/c++/") || is_standard_folder(folder);
    if (!is_past_wrapper) tn_add_pair(&flags, "-isystem", folder);
    if (is_own && tn_matches(folder, "*/gcc/*/include"))
      tn_add(&flags, tn_string("--gcc-install-dir=%s", installation));
  }
  return flags;
}

static destination destination_of(const char *flag) {
  const bool is_negative = tn_starts_with(flag, "-fno-");
  const char *positive = is_negative ? tn_string("-f%s", flag + strlen("-fno-")) : flag;
  for (size_t i = 0; i < TN_COUNT(destinations); i++) {
    if (!tn_matches(positive, destinations[i].patterns)) continue;
    return destinations[i].where == REFUSED && is_negative ? NEITHER_HALF : destinations[i].where;
  }
  return *flag == '-' ? HOST_HALF : NEITHER_HALF;
}

static void add_respelt(tn_words *flags, const char *flag) {
  for (size_t i = 0; i < TN_COUNT(spellings); i++) {
    if (!tn_matches(flag, spellings[i].patterns)) continue;
    tn_add_split(flags, spellings[i].flags, " ");
    return;
  }
  tn_add(flags, flag);
}

static void add_openmp(const tn_build *build, bool is_device, tn_words *flags, tn_words *preprocessor_flags) {
  if (!tn_exists(tn_string("%s/openmp/libomp.so", build->places.home))) {
    tn_fatal(
        "-fopenmp in a .cu file needs LLVM's libomp: install libomp-%d-dev (apt) or libomp-devel (dnf), and then "
        "install Tenon again",
        TN_LLVM_VERSION);
  }
  if (!is_device) tn_add(flags, "-fopenmp=libomp");
  tn_add_pair(preprocessor_flags, "-U_OPENMP", OPENMP_MACRO);
}

void tn_imitate_host_compiler(const tn_build *build, bool is_device, tn_words *flags, tn_words *preprocessor_flags) {
  const tn_words *given = &build->options.host_flags;
  if (build->options.standard) add_respelt(flags, tn_string("-std=%s", build->options.standard));
  tn_add_all(flags, &build->options.language_flags);
  bool has_openmp = false;
  for (size_t i = 0; i < given->count; i++) {
    const char *flag = given->items[i];
    const char *value = tn_matches(flag, TAKES_VALUE) && i + 1 < given->count ? given->items[++i] : NULL;
    if (tn_matches(flag, "-fopenmp -fopenmp=* -fno-openmp")) {
      has_openmp = !tn_starts_with(flag, "-fno-");
      continue;
    }
    const destination where = destination_of(flag);
    if (where == REFUSED) tn_fatal("the host compiler's %s is not supported in a .cu file, which Clang compiles", flag);
    if (where == NEITHER_HALF || (where == HOST_HALF && is_device)) continue;
    tn_words *list = where == PREPROCESSOR ? preprocessor_flags : flags;
    add_respelt(list, flag);
    if (value) tn_add(list, value);
  }
  if (build->options.optimisation && !is_device) add_respelt(flags, tn_string("-O%s", build->options.optimisation));
  if (has_openmp) add_openmp(build, is_device, flags, preprocessor_flags);
  tn_add_pair(preprocessor_flags, "-isystem", tn_string("%s/openmp", build->places.home));

  static tn_words folders;
  if (!folders.count) folders = ask_for_folders(build);
  tn_add_all(preprocessor_flags, &folders);
}
