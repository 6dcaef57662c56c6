/* Chooses the toolkit that compiles for a target, by looking at files alone.
 *
 * A release of NVRTC knows a fixed set of GPUs, and a driver loads no code from a later major release than its own. The
 * first toolkit on the search path that meets both conditions is taken. */
#include "backends/cuda/toolkit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/file.h"

#define BUILT_INS "libnvrtc-builtins.so"

enum { DECIMAL = 10, MINORS_TRIED = 16, UNKNOWN_MINOR = 99, ARCHITECTURE_LIMIT = 256, NO_LIMIT = INT_MAX };
enum { OLDEST = TN_CUDA_RELEASE(12, 0), LAST_OF_12 = TN_CUDA_RELEASE(12, UNKNOWN_MINOR) };
enum { FIRST_WITH_FAMILIES = TN_CUDA_RELEASE(12, 9) /* targets such as sm_100f */ };

/* The releases that compile for the architectures from `first` to `last`, as nvrtcGetSupportedArchs gives them. */
static const struct {
  long first, last;
  int least, most;
} served[] = {
    {50, 72, OLDEST, LAST_OF_12},
    {75, 87, OLDEST, NO_LIMIT},
    {88, 88, TN_CUDA_RELEASE(13, 0), NO_LIMIT},
    {89, 90, OLDEST, NO_LIMIT},
    {100, 100, TN_CUDA_RELEASE(12, 8), NO_LIMIT},
    {101, 101, TN_CUDA_RELEASE(12, 8), LAST_OF_12},
    {103, 103, TN_CUDA_RELEASE(12, 9), NO_LIMIT},
    {110, 110, TN_CUDA_RELEASE(13, 0), NO_LIMIT},
    {120, 120, TN_CUDA_RELEASE(12, 8), NO_LIMIT},
    {121, 121, TN_CUDA_RELEASE(12, 9), NO_LIMIT},
};

static const char *const library_names[] = {"libnvrtc.so.13", "libnvrtc.so.12", NULL};
/* The last two are under the folder `nvidia` of NVIDIA's Python packages. */
static const char *const library_folders[] = {"lib64", "lib",      (TN_CUDA_HOST "/lib"), ("lib/" TN_MULTIARCH),
                                              ".",     "cu13/lib", "cuda_nvrtc/lib",      NULL};

static atomic_int driver_of_architecture[ARCHITECTURE_LIMIT];

typedef struct {
  tn_cuda_toolkit *toolkit;
  const char *target;
  bool is_known;   /* the target is in the table */
  int least, most; /* the releases that compile for it */
  int driver;      /* 0 if the code is for another machine */
  int newest;      /* of the releases found that the driver takes */
  tn_text unfit;   /* lists those that were refused */
  tn_text tried;
} choice;

static long architecture_of(const char *target) { return strtol(target + strlen("sm_"), NULL, DECIMAL); }

void tn_cuda_note_device(const char *target, int driver_release) {
  const long architecture = architecture_of(target);
  if (architecture < ARCHITECTURE_LIMIT) driver_of_architecture[architecture] = driver_release;
}

static choice start_choice(const char *target, tn_cuda_toolkit *toolkit) {
  const long architecture = architecture_of(target);
  choice wanted = {.toolkit = toolkit, .target = target, .least = NO_LIMIT, .most = NO_LIMIT};
  if (architecture < ARCHITECTURE_LIMIT) wanted.driver = driver_of_architecture[architecture];
  for (size_t i = 0; i < TN_COUNT(served); i++) {
    if (architecture < served[i].first || architecture > served[i].last) continue;
    wanted.is_known = true;
    wanted.least = served[i].least;
    wanted.most = served[i].most;
  }
  if (tn_ends_with(target, "f") && wanted.least < FIRST_WITH_FAMILIES) wanted.least = FIRST_WITH_FAMILIES;
  return wanted;
}

/* An installed library is a link to libnvrtc.so.12.8.93. That of a Python package is not, but like any other it lies
 * beside libnvrtc-builtins.so.12.8. One that tells neither way counts as the last of its major release. */
static int release_of(const char *library, char scratch[PATH_MAX]) {
  const char *name = tn_base_name(library);
  const int major = (int)strtol(strrchr(name, '.') + 1, NULL, DECIMAL);
  const char *full_name = realpath(library, scratch) ? tn_base_name(scratch) : "";
  if (tn_starts_with(full_name, name) && full_name[strlen(name)] == '.') {
    return TN_CUDA_RELEASE(major, (int)strtol(full_name + strlen(name) + 1, NULL, DECIMAL) % (UNKNOWN_MINOR + 1));
  }
  for (int minor = 0; minor < MINORS_TRIED; minor++) {
    int bytes = snprintf(scratch, PATH_MAX, "%.*s" BUILT_INS ".%d.%d", (int)(name - library), library, major, minor);
    if (bytes < PATH_MAX && access(scratch, F_OK) == 0) return TN_CUDA_RELEASE(major, minor);
  }
  return TN_CUDA_RELEASE(major, UNKNOWN_MINOR);
}

static void print_release(tn_text *text, int release) {
  tn_text_printf(text, "CUDA %d", TN_CUDA_MAJOR(release));
  if (TN_CUDA_MINOR(release) != UNKNOWN_MINOR) tn_text_printf(text, ".%d", TN_CUDA_MINOR(release));
}

/* One toolkit may be met several times, in several of its folders. */
static void note_unfit(choice *wanted, int release, const char *root) {
  tn_text item = {0};
  print_release(&item, release);
  tn_text_printf(&item, " in %s, ", root);
  if (!strstr(tn_text_string(&wanted->unfit), tn_text_string(&item))) tn_text_add(&wanted->unfit, item.data);
  tn_text_free(&item);
}

static bool driver_takes(const choice *wanted, int release) {
  return !wanted->driver || TN_CUDA_MAJOR(release) <= TN_CUDA_MAJOR(wanted->driver);
}

static bool is_fit(const tn_search *found, void *context) {
  choice *wanted = context;
  const int release = wanted->toolkit->release = release_of(found->library, wanted->toolkit->scratch);
  if (driver_takes(wanted, release)) {
    if (release >= wanted->least && release <= wanted->most) return true;
    if (release > wanted->newest) wanted->newest = release;
  }
  note_unfit(wanted, release, found->root);
  return false;
}

/* A root is a toolkit, or its folder of libraries. One that was asked for by name is the only one tried. */
static bool find_library(const tenon_settings *settings, tn_search *nvrtc) {
  const char *configured = tn_cuda_services->setting_text(settings, "toolkit");
  if (*configured) return tn_search_root(nvrtc, configured);
  return tn_search_root(nvrtc, getenv("CUDA_HOME")) || tn_search_root(nvrtc, getenv("CUDA_PATH")) ||
         tn_search_root(nvrtc, TN_CUDA_ROOT) || tn_search_list(nvrtc, getenv("LD_LIBRARY_PATH")) ||
         tn_search_versions(nvrtc, getenv("NVHPC_ROOT"), "cuda/[0-9]*") ||
         tn_search_list(nvrtc, "/usr/local/cuda:/opt/cuda:/usr") ||
         tn_search_versions(nvrtc, "/usr/local", "cuda-[0-9]*") || tn_search_versions(nvrtc, "/opt", "cuda-[0-9]*") ||
         tn_search_versions(nvrtc, "/opt/nvidia/hpc_sdk", "Linux_*/[0-9]*/cuda/[0-9]*");
}

/* For a GPU that is newer than the table, the newest toolkit has the best chance. */
static bool choose(const tenon_settings *settings, choice *wanted) {
  tn_search *nvrtc = &wanted->toolkit->nvrtc;
  nvrtc->names = library_names;
  nvrtc->folders = library_folders;
  nvrtc->accept = is_fit;
  nvrtc->context = wanted;
  nvrtc->tried = &wanted->tried;
  bool found = find_library(settings, nvrtc);
  if (!found && !wanted->is_known && wanted->newest) {
    wanted->least = wanted->newest;
    found = find_library(settings, nvrtc);
  }
  nvrtc->context = NULL;
  nvrtc->tried = NULL;
  if (found) tn_cuda_find_headers(wanted->toolkit);
  return found;
}

static void end_choice(choice *wanted) {
  tn_text_free(&wanted->unfit);
  tn_text_free(&wanted->tried);
}

static void print_needs(tn_text *text, const choice *wanted) {
  if (wanted->is_known) {
    tn_text_printf(text, "; %s needs ", wanted->target);
    print_release(text, wanted->least);
    tn_text_add(text, wanted->most == NO_LIMIT ? " or later" : " to 12.9");
  }
  if (!wanted->driver) return;
  tn_text_add(text, "; the driver is for ");
  print_release(text, wanted->driver);
  tn_text_printf(text, ", and needs updating for a toolkit later than %d.x", TN_CUDA_MAJOR(wanted->driver));
}

static tenon_status explain(const tenon_settings *settings, const choice *wanted) {
  tn_text why = {0};
  if (wanted->unfit.bytes) {
    tn_text_printf(&why, "no toolkit serves %s: there is %.*s", wanted->target,
                   (int)(wanted->unfit.bytes - strlen(", ")), wanted->unfit.data);
  } else {
    tn_text_printf(&why, "NVRTC (%s or %s) is not under %s", library_names[0], library_names[1],
                   tn_text_string(&wanted->tried));
  }
  print_needs(&why, wanted);
  const bool is_set = *tn_cuda_services->setting_text(settings, "toolkit");
  tenon_status status = tn_cuda_fail(
      TENON_ERR_COMPILE, "the kernel is not in the cache, and %s; install such a CUDA toolkit, and name its folder %s",
      tn_text_string(&why),
      is_set ? "as `toolkit` in [cuda], or unset that and use CUDA_HOME" : "in CUDA_HOME or as `toolkit` in [cuda]");
  tn_text_free(&why);
  return status;
}

tenon_status tn_cuda_toolkit_require(const tenon_settings *settings, const char *target,
                                     tn_cuda_toolkit **toolkit_out) {
  tn_cuda_toolkit *toolkit = *toolkit_out = calloc(1, sizeof *toolkit);
  if (!toolkit) return tn_cuda_out_of_memory();
  choice wanted = start_choice(target, toolkit);
  tenon_status status = choose(settings, &wanted) ? TENON_OK : explain(settings, &wanted);
  end_choice(&wanted);
  return toolkit->header_folders.failed ? tn_cuda_out_of_memory() : status;
}

void tn_cuda_toolkit_free(tn_cuda_toolkit *toolkit) {
  if (toolkit) tn_text_free(&toolkit->header_folders);
  free(toolkit);
}

static bool is_target(const char *target) {
  if (!tn_starts_with(target, "sm_")) return false;
  const char *number = target + strlen("sm_");
  const char *suffix = number + strspn(number, "0123456789");
  return suffix > number && (!*suffix || strcmp(suffix, "a") == 0 || strcmp(suffix, "f") == 0);
}

static void identify(tn_cuda_toolkit *toolkit, tenon_compiler_traits *traits) {
  const char *headers = tn_strings_next(&toolkit->header_folders, NULL);
  const struct stat library = tn_search_status(toolkit->nvrtc.library);
  const struct stat header = tn_search_status(
      headers && tn_search_file(toolkit->scratch, headers, ".", "cuda_fp16.h") ? toolkit->scratch : "");
  snprintf(traits->identity, sizeof traits->identity, "nvrtc %lld %lld, headers %lld %lld%s",
           (long long)library.st_size, (long long)library.st_mtime, (long long)header.st_size,
           (long long)header.st_mtime, toolkit->has_cub ? "" : ", no CUB");
}

/* A toolkit that does not serve the target counts as none, so that entries from another machine are taken. */
tenon_status tn_cuda_compiler_describe(const tenon_settings *settings, const char *target,
                                       tenon_compiler_traits *traits) {
  if (!is_target(target)) {
    return tn_cuda_fail(TENON_ERR_INVALID, "\"%s\" is not a CUDA target, which is written like sm_90", target);
  }
  snprintf(traits->configuration, sizeof traits->configuration, "nvrtc");
  tn_cuda_toolkit *toolkit = calloc(1, sizeof *toolkit);
  if (!toolkit) return tn_cuda_out_of_memory();
  choice wanted = start_choice(target, toolkit);
  if (choose(settings, &wanted)) identify(toolkit, traits);
  tenon_status status = toolkit->header_folders.failed ? tn_cuda_out_of_memory() : TENON_OK;
  end_choice(&wanted);
  tn_cuda_toolkit_free(toolkit);
  return status;
}
