/* Hashing every header of the user's that a source may include.
 *
 * A name is looked for in every folder that any compiler might search, and each file found counts. So the order of
 * the search does not matter, and a new file that hides another changes the hash. */
#include "core/compile/includes.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "core/base/error.h"
#include "support/directives.h"
#include "support/file.h"

enum { MACRO_DEPTH_LIMIT = 8 };

/* One file reached through two folders has two sets of neighbours, so both count. */
typedef struct {
  dev_t device;
  ino_t file, directory;
} file_identity;

typedef struct unit {
  char *text, *directory; /* no directory for text that is in memory */
  file_identity identity;
  struct unit *next;
} unit;

typedef struct {
  const tn_job *job;
  tn_hash *hash;
  unit *first, *last;
  size_t count;
  bool saw_macro;
} scan;

/* Takes `text` and `directory`. */
static tenon_status add_unit(scan *state, char *text, char *directory, file_identity identity) {
  unit *added = text ? malloc(sizeof *added) : NULL;
  if (!added) {
    free(text);
    free(directory);
    return tn_out_of_memory();
  }
  tn_splice_lines(text);
  *added = (unit){text, directory, identity, NULL};
  *(state->last ? &state->last->next : &state->first) = added;
  state->last = added;
  state->count++;
  return TENON_OK;
}

/* Takes `directory`. A file that cannot be read is the compiler's to report. */
static tenon_status add_file(scan *state, const char *path, char *directory, file_identity identity) {
  tn_text text = {0};
  int error = tn_file_read(path, TN_SOURCE_LIMIT_BYTES, &text);
  if (error == ENOMEM || error == EFBIG) {
    tn_text_free(&text);
    free(directory);
    if (error == ENOMEM) return tn_out_of_memory();
    return tn_fail(TENON_ERR_INVALID, "the header %s is over the limit of 64 MiB; split it", path);
  }
  tn_digest digest = tn_digest_of(text.data, text.bytes);
  tn_hash_add(state->hash, &digest, sizeof digest);
  for (size_t i = 0; i < text.bytes; i++) {
    if (!text.data[i]) text.data[i] = ' ';
  }
  return add_unit(state, tn_text_take(&text), directory, identity);
}

static tenon_status consider_path(scan *state, const char *path, tn_operand header) {
  struct stat file;
  if (stat(path, &file) != 0 || !S_ISREG(file.st_mode)) return TENON_OK;
  char *directory = tn_directory_of(path);
  if (!directory) return tn_out_of_memory();
  struct stat folder;
  file_identity identity = {file.st_dev, file.st_ino, stat(directory, &folder) == 0 ? folder.st_ino : 0};

  size_t position = 0;
  const unit *known = state->first;
  for (; known && memcmp(&known->identity, &identity, sizeof identity) != 0; known = known->next) position++;
  tn_hash_add(state->hash, &header.bytes, sizeof header.bytes);
  tn_hash_add(state->hash, header.name, header.bytes);
  tn_hash_add(state->hash, &position, sizeof position);
  if (!known) return add_file(state, path, directory, identity);
  free(directory);
  return TENON_OK;
}

static tenon_status look_in(scan *state, const char *directory, tn_operand header) {
  if (!directory) return TENON_OK;
  char *path = tn_format("%s/%.*s", directory, (int)header.bytes, header.name);
  tenon_status status = path ? consider_path(state, path, header) : tn_out_of_memory();
  free(path);
  return status;
}

static tenon_status follow_file(scan *state, const unit *includer, tn_operand header) {
  if (header.name[0] == '/') return look_in(state, "", header);
  tenon_status status = look_in(state, includer->directory, header);
  if (status == TENON_OK) status = look_in(state, state->job->view.directory, header);
  for (const char *const *directory = state->job->view.include_dirs; *directory && status == TENON_OK; directory++) {
    status = look_in(state, *directory, header);
  }
  return status;
}

/* A macro stands for each of its definitions. */
static tenon_status follow(scan *state, const unit *includer, tn_operand operand, int depth) {
  if (operand.kind == TN_NAMES_FILE) return follow_file(state, includer, operand);
  state->saw_macro = true;
  for (const unit *definer = state->first; definer; definer = definer->next) {
    tn_operand value;
    for (const char *cursor = definer->text; tn_next_definition(definer->text, &cursor, operand, &value);) {
      if (value.kind == TN_NAMES_UNKNOWN || depth == MACRO_DEPTH_LIMIT) {
        return tn_fail(TENON_ERR_UNSUPPORTED,
                       "%s cannot be cached: the macro %.*s computes the name of an #include; define it as \"name\"",
                       state->job->view.name, (int)operand.bytes, operand.name);
      }
      tenon_status status = follow(state, includer, value, depth + 1);
      if (status != TENON_OK) return status;
    }
  }
  return TENON_OK;
}

static tenon_status follow_all(scan *state) {
  for (const unit *includer = state->first; includer; includer = includer->next) {
    tn_operand operand;
    for (const char *cursor = includer->text; tn_next_include(includer->text, &cursor, &operand);) {
      tenon_status status = follow(state, includer, operand, 0);
      if (status != TENON_OK) return status; /* NOLINT(clang-analyzer-unix.Malloc): the list keeps every unit */
    }
  }
  return TENON_OK;
}

static char *defines_as_text(const char *const *defines) {
  tn_text text = {0};
  for (; *defines; defines++) {
    size_t name_bytes = strcspn(*defines, "=");
    tn_text_printf(&text, "#define %.*s %s\n", (int)name_bytes, *defines, *defines + name_bytes + 1);
  }
  return tn_text_take(&text);
}

static tenon_status add_text_in_memory(scan *state) {
  const tenon_compile_job *job = &state->job->view;
  const file_identity none = {0};
  tenon_status status = add_unit(state, strdup(job->text), NULL, none);
  if (status == TENON_OK) status = add_unit(state, defines_as_text(job->defines), NULL, none);
  for (size_t i = 0; i < state->job->user_header_count && status == TENON_OK; i++) {
    status = add_unit(state, strdup(job->headers[i].text), NULL, none);
  }
  return status;
}

tenon_status tn_hash_includes(const tn_job *job, tn_hash *hash) {
  scan state = {.job = job, .hash = hash};
  tenon_status status = add_text_in_memory(&state);

  /* A header found late may define a macro that an earlier one includes. */
  for (size_t scanned_count = 0; status == TENON_OK && scanned_count < state.count;) {
    scanned_count = state.count;
    status = follow_all(&state);
    if (!state.saw_macro) break;
  }

  while (state.first) {
    unit done = *state.first;
    free(state.first);
    free(done.text);
    free(done.directory);
    state.first = done.next;
  }
  return status;
}
