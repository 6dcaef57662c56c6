/* Has the host compiler link objects with Tenon's runtime, or the archiver collect them. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "support/file.h"
#include "toolkit/nvcc/internal.h"
#include "toolkit/nvcc/steps.h"

/* By their names after -l. The toolkit's lib64 has a file for each of the first kind. */
#define RUNTIME_LIBRARIES "cudart cudart_static cudadevrt culibos cuda nvidia-ml nvToolsExt nvtx3interop"
#define NVIDIA_LIBRARIES                                                                                       \
  "cublas* cufft* curand* cusparse* cusolver* cudnn* cudss* cutensor* cufile* cupti* cuinj* npp[cis]* nvblas " \
  "nvrtc* nvJitLink* nvfatbin* nvjpeg* nvgraph* nvvm nvptxcompiler* nvcuvid nccl nccl_static nvshmem*"

/* "cudart" for /x/libcudart.so.13, -lcudart and -l:libcudart.so; "" for what names no library. */
static const char *library_name(const char *word) {
  if (tn_matches(word, "-l[!:]*")) return word + 2;
  const char *file = tn_starts_with(word, "-l:") ? word + strlen("-l:") : tn_base_name(word);
  if (!tn_matches(file, "lib*.a lib*.so lib*.so.[0-9]*")) return "";
  const char *name = file + strlen("lib");
  return tn_string("%.*s", (int)strcspn(name, "."), name);
}

bool tn_is_runtime_library(const char *word) { return tn_matches(library_name(word), RUNTIME_LIBRARIES); }

bool tn_is_nvidia_library(const char *word) { return tn_matches(library_name(word), NVIDIA_LIBRARIES); }

/* Tenon's math library that takes the place of the one which the word names, or NULL. */
static const char *math_library(const tn_build *build, const char *word) {
  static const char *const provided[][2] = {{"cublas", "cublas cublas_static cublasLt cublasLt_static"},
                                            {"cufft", "cufft cufft_static cufft_static_nocallback"},
                                            {"curand", "curand curand_static"},
                                            {"cusolver", "cusolver cusolver_static"},
                                            {"cusparse", "cusparse cusparse_static"}};
  for (size_t i = 0; i < TN_COUNT(provided); i++) {
    if (!tn_matches(library_name(word), provided[i][1])) continue;
    return tn_exists(tn_string("%s/lib64/lib%s.so", build->places.home, provided[i][0])) ? provided[i][0] : NULL;
  }
  return NULL;
}

static tn_words library_flags(const tn_options *options) {
  tn_words flags = {0};
  for (size_t i = 0; i < options->libraries.count; i++) tn_add(&flags, tn_string("-l%s", options->libraries.items[i]));
  return flags;
}

/* Every word that may name a library. */
static tn_words link_words(const tn_options *options) {
  tn_words words = library_flags(options);
  tn_add_all(&words, &options->inputs);
  tn_add_all(&words, &options->linker_flags);
  tn_add_all(&words, &options->host_flags);
  return words;
}

void tn_check_libraries(const tn_build *build) {
  const tn_words words = link_words(&build->options);
  for (size_t i = 0; i < words.count; i++) {
    if (!tn_is_nvidia_library(words.items[i]) || math_library(build, words.items[i])) continue;
    tn_fatal(
        "%s is not supported: Tenon does not provide this library, and NVIDIA's needs NVIDIA's runtime; leave it "
        "out if the program does not call it",
        words.items[i]);
  }
}

static bool wants_runtime(const tn_options *options) {
  if (options->links_partly) return false;
  if (!options->runtime || strcmp(options->runtime, "none") != 0) return true;
  const tn_words words = link_words(options);
  for (size_t i = 0; i < words.count; i++) {
    if (tn_is_runtime_library(words.items[i]) || tn_is_nvidia_library(words.items[i])) return true;
  }
  return false;
}

static void add_linker_flag(tn_words *command, const char *flag, const char *value) {
  tn_add_pair(command, "-Xlinker", tn_string("%s=%s", flag, value));
}

static void add_math_libraries(const tn_build *build, tn_words *command) {
  const tn_words words = link_words(&build->options);
  for (size_t i = 0; i < words.count; i++) {
    const char *name = math_library(build, words.items[i]);
    if (!name) continue;
    const bool is_shared = tn_exists(tn_string("%s/libtenon-%s.so", build->places.libraries, name));
    tn_add(command, is_shared ? tn_string("-Wl,--library=tenon-%s", name) : tn_string("-l%s", name));
  }
}

/* The libraries themselves come first, so that the program names them by their sonames, and has their folder only as
 * a place to look. CMake copies the -l and -L flags of this command into links of its own, which have no such place:
 * it must see only lib64, whose files need none. */
static void add_runtime(const tn_build *build, tn_words *command) {
  const tn_places *places = &build->places;
  tn_add(command, "-Wl,--push-state,--as-needed");
  add_linker_flag(command, "--library-path", places->libraries);
  if (tn_exists(tn_string("%s/libtenon-cudart.so", places->libraries))) {
    add_linker_flag(command, "-rpath", places->libraries);
    tn_add(command, "-Wl,--library=tenon-cudart,--library=tenon");
  }
  add_math_libraries(build, command);
  const char *openmp = tn_real_path(tn_string("%s/openmp/libomp.so", places->home));
  if (openmp && !tn_matches(openmp, "/usr/lib*")) {
    add_linker_flag(command, "-rpath", tn_string("%.*s", (int)(tn_base_name(openmp) - openmp), openmp));
  }
  const bool is_shared = build->options.runtime && strcmp(build->options.runtime, "shared") == 0;
  tn_add_pair(command, "-lcudadevrt", is_shared ? "-lcudart" : "-lcudart_static");
  tn_add(command, "-Wl,--pop-state");
}

void tn_link(const tn_build *build, const tn_words *files, const char *output) {
  const tn_options *options = &build->options;
  tn_words command = {0};
  tn_add(&command, tn_host_compiler(build, "g++"));
  tn_add(&command, tn_string("-L%s/lib64", build->places.home));
  tn_add_all(&command, &options->host_flags);
  if (options->optimisation) tn_add(&command, tn_string("-O%s", options->optimisation));
  if (options->is_shared) tn_add(&command, "-shared");
  if (options->links_partly) tn_add_pair(&command, "-r", "-nostdlib");

  /* As under nvcc, the order of libraries does not matter. */
  tn_add(&command, "-Wl,--start-group");
  tn_add_all(&command, files);
  tn_add_all(&command, &options->linker_flags);
  for (size_t i = 0; i < options->library_folders.count; i++) {
    tn_add(&command, tn_string("-L%s", options->library_folders.items[i]));
  }
  /* Before -lgomp, so that one OpenMP library serves all the objects. */
  if (wants_runtime(options)) add_runtime(build, &command);
  const tn_words libraries = library_flags(options);
  for (size_t i = 0; i < libraries.count; i++) {
    const char *library = libraries.items[i];
    if (!tn_is_runtime_library(library) && !math_library(build, library)) tn_add(&command, library);
  }
  if (!options->links_partly) {
    tn_add_split(&command, "-lrt -lpthread -ldl", " ");
    /* -ccbin may name a C compiler. */
    if (!strstr(tn_base_name(command.items[0]), "++")) tn_add_pair(&command, "-lstdc++", "-lm");
  }
  tn_add(&command, "-Wl,--end-group");
  tn_add_pair(&command, "-o", output);
  tn_run(&command);
}

void tn_archive(const tn_build *build, const tn_words *files, const char *output) {
  /* The archiver would add to an old library. */
  if (tn_steps_are_run() && unlink(output) != 0 && errno != ENOENT) {
    tn_fatal("cannot replace %s: %s", output, strerror(errno));
  }
  tn_words command = {0};
  tn_add_pair(&command, build->options.archiver ? build->options.archiver : "ar", "qcs");
  tn_add_all(&command, &build->options.archiver_flags);
  tn_add(&command, output);
  tn_add_all(&command, files);
  tn_run(&command);
}
