/* How the parts of tenon-nvcc work together.
 *
 * main.c takes each input as far as the phase that the options ask for. compile.c makes an object of a source: by the
 * host compiler, or for a .cu file by Clang, once for the device and once for the host, as clang_flags.h describes.
 * host_compiler.c says what Clang must be told to stand in for the host compiler there. device_link.c joins the
 * relocatable device code of objects, and link.c has the host compiler link them with Tenon's runtime. */
#ifndef TN_NVCC_INTERNAL_H
#define TN_NVCC_INTERNAL_H

#include "toolkit/nvcc/installation.h"
#include "toolkit/nvcc/options.h"

typedef struct {
  tn_options options;
  tn_places places;
} tn_build;

typedef struct {
  const char *path;
  const char *language;  /* as gcc's -x takes it, or "cu" */
  tn_words dependencies; /* filled in, if the options ask for them, as words of a makefile */
} tn_source;

/* compile.c */

/* Takes the source to the phase's end, or to an object if the phase is later. `output` is NULL for standard output. */
void tn_compile(const tn_build *build, tn_source *source, const char *output);

/* tenon-llvm's command, but for its files. */
tn_words tn_packager_command(const tn_build *build, bool is_relocatable);

/* dependencies.c */

/* Adds the prerequisites of the rule that a compiler has written to `path`. */
void tn_dependencies_read(tn_source *source, const char *path);

void tn_dependencies_print(const tn_build *build, const tn_source *source, const char *object, tn_text *rules);

/* diagnostics.c */

/* Prints those of Clang's messages in `log` that are not in `shown` too. */
void tn_diagnostics_print(const char *log, const char *shown);

/* host_compiler.c */

/* The program that -ccbin chooses, where it would else be `usual`: gcc or g++. */
const char *tn_host_compiler(const tn_build *build, const char *usual);

/* The folders of system headers, for any compiler: the toolkit's, which must hide NVIDIA's. */
void tn_add_toolkit_headers(const tn_build *build, tn_words *command);

/* What makes Clang read a half as the host compiler would. Flags that only the preprocessor takes are set apart. */
void tn_imitate_host_compiler(const tn_build *build, bool is_device, tn_words *flags, tn_words *preprocessor_flags);

/* device_link.c */

/* Makes the object that holds and registers the relocatable device code in `files` and in the options' libraries. If
 * there is no such code, it makes an empty object if `output` is given, and else returns NULL. */
const char *tn_device_link(const tn_build *build, const tn_words *files, const char *output);

/* link.c */

/* Refuses NVIDIA's libraries that Tenon has no counterpart of. */
void tn_check_libraries(const tn_build *build);

/* Whether the path or -l flag names a library that Tenon's runtime takes the place of; or one that is refused. */
bool tn_is_runtime_library(const char *word);
bool tn_is_nvidia_library(const char *word);

void tn_link(const tn_build *build, const tn_words *files, const char *output);
void tn_archive(const tn_build *build, const tn_words *files, const char *output);

#endif
