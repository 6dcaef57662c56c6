/* Turns the host's addresses into functions and lines, with LLVM's symbolizer, and keeps the frames that are the
 * user's. */
#include <fcntl.h>
#include <inttypes.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/descriptor.h"
#include "support/file.h"
#include "tenon_build.h"
#include "tools/check/parts.h"

static const char *const TENONS_FILES[] = {"libtenon", "tenon-cpu.", NULL};
static const char *const SYSTEM_FILES[] = {"libc.so", "libc-",   "ld-linux", "libstdc++",  "libgfortran", "libgomp",
                                           "libomp",  "libasan", "libtsan",  "libpthread", NULL};
static const char *const MPI_FILES[] = {"libmpi", "libopen-pal", "libucp", NULL};
static const char *const LIBRARY_FOLDERS[] = {"/include/c++/",
                                              "/include/cccl/",
                                              "/cuda/include/",
                                              "/toolkit/include/",
                                              "/include/tenon",
                                              "/bindings/fortran/",
                                              NULL};

static const char *const LIBRARY_FUNCTIONS[] = {"__device_stub__", "cudaError cuda", NULL};

static bool starts_with_any(const char *string, const char *const *prefixes) {
  while (*prefixes && !tn_starts_with(string, *prefixes)) prefixes++;
  return *prefixes;
}

static bool contains_any(const char *string, const char *const *parts) {
  while (*parts && !strstr(string, *parts)) parts++;
  return *parts;
}

static bool is_systems(const char *object) {
  return starts_with_any(object, SYSTEM_FILES) || starts_with_any(object, MPI_FILES);
}

/* Its answers, with an empty line after each; or none if it cannot run. */
static char *ask_symbolizer(const tn_text *questions) {
  const char *clang = TN_LLVM_CLANG;
  char *arguments[] = {check_format("%.*sllvm-symbolizer", (int)(tn_base_name(clang) - clang), clang),
                       check_format("--verbose"), check_format("--no-debuginfod"), NULL};
  const int input = tn_descriptor_in_memory("addresses", 0);
  const int output = tn_descriptor_in_memory("lines", 0);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t process = 0;
  tn_text answers = {0};
  if (output >= 0 && tn_file_write_all(input, questions->data, questions->bytes) == 0 &&
      lseek(input, 0, SEEK_SET) == 0 && posix_spawn(&process, arguments[0], &actions, NULL, arguments, environ) == 0) {
    waitpid(process, NULL, 0);
    tn_file_read(check_format("/proc/self/fd/%d", output), SIZE_MAX / 2, &answers);
  } else {
    fprintf(stderr, "tenon check: the host's frames have no names, as %s cannot run\n", arguments[0]);
  }
  posix_spawn_file_actions_destroy(&actions);
  close(input);
  close(output);
  return check_keep_text(&answers);
}

static char *take_line(char **answers) {
  char *line = *answers;
  *answers += strcspn(line, "\n");
  if (**answers) *(*answers)++ = '\0';
  return line;
}

static const char *value_of(const char *line, const char *key) {
  return tn_starts_with(line, key) ? line + strlen(key) : NULL;
}

/* The next of the functions that are inlined at an address. */
static check_frame take_frame(char **answers, const check_frame *address) {
  check_frame frame = *address;
  const char *function = take_line(answers);
  const char *file = "";
  uint64_t start = 0;
  while (**answers == ' ') {
    const char *line = take_line(answers);
    const char *value = NULL;
    if ((value = value_of(line, "  Filename: "))) file = value;
    if ((value = value_of(line, "  Function start address: "))) start = strtoull(value, NULL, 0);
    if ((value = value_of(line, "  Line: "))) frame.line = (unsigned)strtoul(value, NULL, 0);
    if ((value = value_of(line, "  Column: "))) frame.column = (unsigned)strtoul(value, NULL, 0);
  }
  const char *object = tn_base_name(address->file);
  if (strcmp(function, "??") != 0) frame.function = function;
  if (is_systems(object)) frame.line = 0;
  frame.is_users =
      !is_systems(object) && !contains_any(file, LIBRARY_FOLDERS) && !contains_any(function, LIBRARY_FUNCTIONS);
  if (*frame.function) frame.offset -= start;
  if (frame.line) frame.file = check_real_path("", file);
  return frame;
}

static void name_section(check_section *section, char **answers) {
  tn_text frames = {0};
  size_t count = 0;
  size_t kept_count = 0;
  bool is_past_main = false;
  for (size_t i = 0; i < section->frame_count; i++) {
    const char *object = tn_base_name(section->frames[i].file);
    section->is_in_mpi |= starts_with_any(object, MPI_FILES);
    do {
      const check_frame frame = take_frame(answers, &section->frames[i]);
      /* Linked statically, Tenon shows by the names of its functions alone. */
      if (!*section->entry && tn_starts_with(frame.function, "tenon_")) frames.bytes = count = kept_count = 0;
      if (starts_with_any(object, TENONS_FILES) || tn_starts_with(frame.function, "tenon_")) {
        if (!kept_count) section->entry = frame.function;
      } else if (!is_past_main && (frame.is_users || is_systems(object))) {
        tn_text_add_bytes(&frames, &frame, sizeof frame);
        count++;
        if (frame.is_users) kept_count = count;
        is_past_main = strcmp(frame.function, "main") == 0;
      }
    } while (**answers && **answers != '\n');
    take_line(answers);
  }
  section->frames = (void *)check_keep_text(&frames);
  section->frame_count = kept_count ? kept_count : count;
}

static bool is_hosts(const check_section *section) { return section->frame_count && section->frames[0].is_hosts; }

void check_name_host_frames(check_findings *all) {
  tn_text questions = {0};
  for (check_finding *finding = all->items; finding < all->items + all->count; finding++) {
    for (const check_section *section = finding->sections; section < finding->sections + finding->section_count;
         section++) {
      for (size_t i = 0; is_hosts(section) && i < section->frame_count; i++) {
        const char *path = section->frames[i].file;
        tn_text_printf(&questions, "\"%s\" %#" PRIx64 "\n", strpbrk(path, "\"\r\n") ? "/dev/null" : path,
                       section->frames[i].offset);
      }
    }
  }
  if (!questions.bytes) return;
  char *answers = ask_symbolizer(&questions);
  tn_text_free(&questions);
  for (check_finding *finding = all->items; finding < all->items + all->count; finding++) {
    for (size_t i = 0; i < finding->section_count; i++) {
      if (is_hosts(&finding->sections[i])) name_section(&finding->sections[i], &answers);
    }
  }
}
