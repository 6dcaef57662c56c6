/* nvcc's command line. */
#ifndef TN_NVCC_OPTIONS_H
#define TN_NVCC_OPTIONS_H

#include "toolkit/nvcc/words.h"

/* The release of CUDA that the driver stands in for. */
enum { TN_CUDA_RELEASE_MAJOR = 13, TN_CUDA_RELEASE_MINOR = 0, TN_CUDA_RELEASE_BUILD = 0 };

/* The compute capabilities, times ten, that __CUDA_ARCH__ may stand for. */
enum { TN_OLDEST_ARCHITECTURE = 75, TN_NEWEST_ARCHITECTURE = 89 };

/* Where the work stops. If several are asked for, the first in this order holds. */
typedef enum {
  TN_PHASE_DEPENDENCIES,
  TN_PHASE_PREPROCESS,
  TN_PHASE_PTX,
  TN_PHASE_COMPILE,
  TN_PHASE_DEVICE_LINK,
  TN_PHASE_ARCHIVE,
  TN_PHASE_RUN,
  TN_PHASE_LINK
} tn_phase;

/* A string is NULL if its option was not given. */
typedef struct {
  tn_phase phase;
  tn_words inputs;
  const char *language, *output, *output_folder;

  bool lists_dependencies, omits_system_headers, adds_empty_rules;
  const char *dependency_file, *dependency_target;

  tn_words preprocessor_flags; /* -D, -U, -I, -isystem and -include, each followed by its value */
  tn_words language_flags;     /* for C++ and CUDA, under any compiler */
  tn_words cuda_flags;         /* for both halves of a .cu file */
  tn_words host_flags;         /* for the host compiler, as it spells them */
  const char *standard, *optimisation, *default_stream, *host_compiler;
  bool is_quiet, debugs_device;

  int architecture, ptx_target;
  bool is_relocatable, omits_ptx, has_lines_in_ptx, has_fast_math;
  const char *flushes_to_zero, *divides_precisely, *roots_precisely, *fuses; /* "true" or "false" */
  const char *libdevice_folder;

  tn_words libraries, library_folders, linker_flags, archiver_flags, run_arguments;
  const char *runtime, *archiver;
  bool is_shared, links_partly, skips_device_link;

  bool is_dry_run, is_verbose, keeps, cleans;
  const char *keep_folder;
  bool prints_help, prints_version, prints_home, lists_real, lists_virtual;
} tn_options;

/* Reads NVCC_PREPEND_FLAGS, the arguments, which end with NULL, and NVCC_APPEND_FLAGS. */
void tn_options_read(tn_options *options, char *const *arguments);

void tn_options_print_help(void);

#endif
