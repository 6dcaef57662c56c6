/* Reads, from an unoptimised object with a section for each function, which kernels exist and what each can reach. */
#ifndef TN_CPU_COMPILE_SURVEY_H
#define TN_CPU_COMPILE_SURVEY_H

#include "backends/cpu/services.h"
#include "support/text.h"

/* The object holds a pointer to each instance that the job asks for, under this name and its number. */
#define TN_CPU_SURVEYED_INSTANCE "__tenon_surveyed_"

#define TN_CPU_NOT_ASKED_FOR SIZE_MAX

typedef struct {
  const char *symbol; /* in the object */
  size_t instance;    /* its place in the job's list, or TN_CPU_NOT_ASKED_FOR */
  /* What it can reach. */
  bool has_volatile;    /* a volatile access */
  bool suspends;        /* a barrier, a warp operation, or something that it may spin on */
  bool sees_blocks;     /* shared memory, or threadIdx.x or blockIdx.x other than in the global index */
  bool sees_global;     /* the global index */
  bool counts_from_one; /* the global index plus 1 */
  bool starts_strides;  /* the global index, as the start of a loop that can run in rounds */
  size_t tile_width;    /* the width of block in which its indices are global ones; 0 for any */
  size_t span_place;    /* for tn_cpu_add_span; 0 for none */
  size_t static_shared_bytes, most_threads;
} tn_cpu_found_kernel;

typedef struct {
  tn_cpu_found_kernel *kernels; /* the caller frees it, even after a failure */
  size_t kernel_count;
  bool has_volatile, needs_libraries, needs_frames;
} tn_cpu_survey;

/* `survey` starts zeroed. */
tenon_status tn_cpu_survey_read(const tn_text *object, const tenon_compile_job *job, tn_cpu_survey *survey);

/* Room for the local variables of any chain of calls without recursion, from what -fstack-usage wrote. */
size_t tn_cpu_survey_frame_bytes(const char *usage);

#endif
