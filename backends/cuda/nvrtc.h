/* Opens NVRTC, and runs it once on a program, within a time limit. */
#ifndef TN_BACKENDS_CUDA_NVRTC_H
#define TN_BACKENDS_CUDA_NVRTC_H

#include <nvrtc.h>

#include "backends/cuda/plugin.h"
#include "support/text.h"

typedef struct {
  nvrtcResult (*version)(int *major, int *minor);
  const char *(*error_text)(nvrtcResult error);
  nvrtcResult (*create)(nvrtcProgram *program, const char *text, const char *name, int header_count,
                        const char *const *headers, const char *const *header_names);
  nvrtcResult (*destroy)(nvrtcProgram *program);
  nvrtcResult (*add_expression)(nvrtcProgram program, const char *expression);
  nvrtcResult (*compile)(nvrtcProgram program, int option_count, const char *const *options);
  nvrtcResult (*lowered_name)(nvrtcProgram program, const char *expression, const char **symbol);
  nvrtcResult (*log_bytes)(nvrtcProgram program, size_t *bytes);
  nvrtcResult (*log)(nvrtcProgram program, char *log);
  nvrtcResult (*image_bytes)(nvrtcProgram program, size_t *bytes);
  nvrtcResult (*image)(nvrtcProgram program, char *image);
  nvrtcResult (*set_stop_check)(nvrtcProgram program, int (*check)(void *, void *), void *context); /* may be NULL */
  int release;                                                                                      /* 1209 for 12.9 */
} tn_nvrtc;

/* Strings, one after another, each with its NUL. */
typedef tn_text tn_strings;

void tn_strings_add(tn_strings *strings, const char *format, ...) TN_PRINTF(2);

/* The first string if `previous` is NULL, else the one after it; NULL at the end. */
const char *tn_strings_next(const tn_strings *strings, const char *previous);

typedef struct {
  const char *name, *text;
  tn_strings options;
  tn_strings expressions; /* of kernels or variables, whose symbols are wanted */
} tn_nvrtc_input;

typedef struct {
  bool accepted; /* if not, the log says why */
  char *log;
  char *image;
  size_t image_bytes;
  tn_strings symbols; /* one for each expression */
} tn_nvrtc_output;

/* The library stays open. */
tenon_status tn_nvrtc_open(const char *path, tn_nvrtc *nvrtc);

/* A program that NVRTC rejects is not a failure. The deadline is on tn_now_seconds' clock; TENON_ERR_TIMEOUT comes
 * with no message. The caller frees the output in any case. */
tenon_status tn_nvrtc_run(const tn_nvrtc *nvrtc, const tn_nvrtc_input *input, double deadline_seconds,
                          tn_nvrtc_output *output);

void tn_nvrtc_output_free(tn_nvrtc_output *output);

#endif
