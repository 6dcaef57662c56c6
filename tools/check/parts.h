/* The parts of `tenon check`.
 *
 * check.c makes the file of support/findings.h, and child.c runs the program, whose processes fill it. Then reader.c
 * reads the findings, host_frames.c gives the host's addresses their lines, suppressions.c marks what the user has
 * ruled out, and merge.c merges those of one place. report.c and sarif.c write them, with lines from source.c. */
#ifndef TN_TOOLS_CHECK_PARTS_H
#define TN_TOOLS_CHECK_PARTS_H

#include "support/findings.h"
#include "support/text.h"

typedef struct {
  const char *function;
  const char *file; /* absolute, unless the source is no file; without a line, the program or library */
  const char *text; /* of the line, if the source is no file */
  unsigned line, column;
  uint64_t offset; /* without a line: in the function, or if that has no name in the file */
  bool is_users, is_hosts;
} check_frame;

typedef struct {
  tn_section_tag tag;
  const char *heading;
  check_frame *frames; /* the innermost first */
  size_t frame_count;
  const char *entry; /* the function of Tenon's that the host's frames have called, or "" */
  bool is_in_mpi;
} check_section;

enum { CHECK_MOST_SECTIONS = 8 };

typedef struct {
  tn_check_kind kind;
  const char *title, *message, *kernel;
  uint64_t count;
  check_section sections[CHECK_MOST_SECTIONS]; /* the first says where it is */
  size_t section_count;
  bool is_suppressed;
} check_finding;

typedef struct {
  check_finding *items;
  size_t count;
  bool is_incomplete;
  uint64_t launch_count, checked_count;
} check_findings;

typedef struct check_suppression {
  unsigned kinds;
  const char *pattern;
  const struct check_suppression *next;
} check_suppression;

/* arena.c: what these give lasts as long as the process, which ends if there is no more. */
void *check_keep(const void *data, size_t bytes); /* with a NUL after it */
char *check_keep_text(tn_text *text);             /* frees `text` */
char *check_format(const char *format, ...) TN_PRINTF(1);

/* child.c: returns the program's status as a shell would, or -1 after a message if it could not start. */
int check_run_program(char **arguments);

/* reader.c */
check_findings check_read_entries(const tn_findings *file);

/* host_frames.c: also takes out Tenon's own frames. */
void check_name_host_frames(check_findings *all);

/* suppressions.c: the first two print what is wrong, if they return false. */
bool check_add_kind(const char *where, const char *name, unsigned *kinds);
bool check_read_suppressions(const char *path, const check_suppression **list);
void check_suppress(check_findings *all, const check_suppression *list);

/* source.c */
const char *check_real_path(const char *directory, const char *file); /* `file` itself if there is no such file */
const char *check_source_line(const check_frame *frame);              /* "" if it cannot be read */
size_t check_count_characters(const char *line, size_t bytes);

/* merge.c: the first two are NULL if the finding has none. */
const check_frame *check_place_of(const check_finding *finding);
const check_section *check_section_of(const check_finding *finding, tn_section_tag tag);
/* Leaves one finding for each place, in the order in which they were found, and none that is no mistake. */
void check_merge_places(check_findings *all);

/* report.c: returns how many are not suppressed. */
size_t check_print_report(const check_findings *all);

/* sarif.c */
void check_add_sarif(const check_findings *all, int status, tn_text *out);

#endif
