/* Finds the user's line behind a call of the checker. A site is a small number for a file and a line; 0 is unknown. */
#ifndef TN_CPU_CHECK_SITES_H
#define TN_CPU_CHECK_SITES_H

#include "backends/cpu/check/image.h"

typedef struct {
  unsigned site;
  bool is_steady;   /* the same call always has the same site */
  bool is_dialects; /* it stands in the dialect */
  bool is_arrays;   /* an array operation made it, and not its recipe */
} tn_check_caller;

tn_check_caller tn_check_caller_of(tn_check_image *image, __tenon_place place);

/* A digest of the lines and columns of all the calls that led here. It also gives the caller's site. */
uint64_t tn_check_path_of(tn_check_image *image, __tenon_place place, unsigned *site);

unsigned tn_check_site_at(const char *file, unsigned line);
bool tn_check_is_users_file(const char *file);

/* "step.cu:12" */
void tn_check_site_print(unsigned site, tn_text *out);

#endif
