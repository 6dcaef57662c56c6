/* Hashing every header of the user's that a source may include.
 *
 * A name is looked for in every folder that any compiler might search, and each file found counts, with the place of
 * its folder in the search. So two trees with one hash give the same answer to any order of search. */
#include "core/compile/includes.h"

#include <errno.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "core/base/error.h"
#include "support/directives.h"
#include "support/file.h"

typedef enum { BESIDE_INCLUDER, BESIDE_SOURCE, ABSOLUTE, FIRST_INCLUDE_DIR } search_place;

/* A file, a folder, or a file as seen from a folder: one that is reached through two has two sets of neighbours. */
typedef struct {
  struct {
    uint64_t device, inode, folder_number;
  } identity;
  uint64_t number; /* from 1, in the order of discovery: what stands for it in the hash */
  char path[];     /* of a folder */
} node;

typedef struct {
  const tn_job *job;
  tn_hash *hash;
  tn_scan *scan;
  void *nodes; /* for tsearch */
  uint64_t node_count;
  const tn_lookup *lookup; /* the one at hand */
} search;

static int compare_nodes(const void *first, const void *second) {
  const node *a = first;
  const node *b = second;
  return memcmp(&a->identity, &b->identity, sizeof a->identity);
}

/* NULL if memory ran out. */
static node *find_or_add(search *state, const struct stat *status, uint64_t folder_number, const char *path) {
  node *added = malloc(sizeof *added + strlen(path) + 1);
  if (!added) return NULL;
  *added = (node){{status->st_dev, status->st_ino, folder_number}, state->node_count + 1};
  memcpy(added->path, path, strlen(path) + 1);
  node **found = tsearch(added, &state->nodes, compare_nodes);
  if (found && *found == added) {
    state->node_count++;
    return added;
  }
  free(added);
  return found ? *found : NULL;
}

/* The compiler may fare better, or never ask for it. */
static tenon_status fail_to_read(const search *state, const char *path, int error) {
  if (error == ENOMEM) return tn_out_of_memory();
  if (error == EFBIG) return tn_fail(TENON_ERR_INVALID, "the header %s is over the limit of 64 MiB; split it", path);
  return tn_fail(TENON_ERR_UNSUPPORTED, "%s cannot be cached: cannot read the header %s: %s", state->job->view.name,
                 path, error == ESPIPE ? "it is not a regular file" : strerror(error));
}

static tenon_status read_header(search *state, const char *path, node *folder) {
  tn_text text = {0};
  const int error = tn_file_read(path, TN_SOURCE_LIMIT_BYTES, &text);
  if (!error) {
    const tn_digest digest = tn_digest_of(text.data, text.bytes);
    tn_hash_add(state->hash, &digest, sizeof digest);
    tn_scan_add(state->scan, tn_text_string(&text), text.bytes, NULL, folder);
  }
  tn_text_free(&text);
  return error ? fail_to_read(state, path, error) : TENON_OK;
}

static tenon_status add_header(search *state, const char *path, const struct stat *status, size_t place) {
  char *directory = tn_directory_of(path);
  struct stat directory_status;
  const int error = directory && stat(directory, &directory_status) == 0 ? 0 : errno;
  node *folder = directory && !error ? find_or_add(state, &directory_status, 0, directory) : NULL;
  free(directory);
  if (!folder) return fail_to_read(state, path, error ? error : ENOMEM);

  const node *file = find_or_add(state, status, 0, "");
  const uint64_t count_before = state->node_count;
  if (!file || !find_or_add(state, status, folder->number, "")) return tn_out_of_memory();
  const tn_lookup *header = state->lookup;
  const node *asker = place == BESIDE_INCLUDER ? header->folder : NULL;
  const uint64_t found[] = {place, asker ? asker->number : 0, folder->number, file->number,
                            (uint64_t)header->name_bytes};
  tn_hash_add(state->hash, found, sizeof found);
  tn_hash_add(state->hash, header->name, (size_t)header->name_bytes);
  return state->node_count == count_before ? TENON_OK : read_header(state, path, folder);
}

static tenon_status look_at(search *state, const char *path, size_t place) {
  struct stat status;
  if (stat(path, &status) != 0) {
    const bool is_absent =
        errno == ENOENT || errno == ENOTDIR || errno == ENAMETOOLONG || errno == EACCES || errno == ELOOP;
    return is_absent ? TENON_OK : fail_to_read(state, path, errno);
  }
  if (S_ISDIR(status.st_mode)) return TENON_OK;
  return S_ISREG(status.st_mode) ? add_header(state, path, &status, place) : fail_to_read(state, path, ESPIPE);
}

static tenon_status look_in(search *state, const char *directory, size_t place) {
  if (!directory) return TENON_OK;
  char *path = tn_format("%s/%.*s", directory, state->lookup->name_bytes, state->lookup->name);
  const tenon_status status = path ? look_at(state, path, place) : tn_out_of_memory();
  free(path);
  return status;
}

static void add_text(search *state, const char *text) { tn_scan_add(state->scan, text, strlen(text), NULL, NULL); }

/* Tenon's own headers include others, which a -I folder may hold. */
static void follow_supplied(search *state, const tn_lookup *header) {
  const tenon_compile_job *job = &state->job->view;
  for (size_t i = state->job->user_header_count; i < job->header_count && job->include_dirs[0]; i++) {
    const char *name = job->headers[i].name;
    if (strncmp(name, header->name, (size_t)header->name_bytes) == 0 && !name[header->name_bytes]) {
      add_text(state, job->headers[i].text);
    }
  }
}

static tenon_status follow(search *state, const tn_lookup *header) {
  const tenon_compile_job *job = &state->job->view;
  state->lookup = header;
  if (header->is_computed) {
    return tn_fail(TENON_ERR_UNSUPPORTED,
                   "%s cannot be cached: the macro %.*s computes the name of a header; write the name whole, as "
                   "\"name\" or <name>",
                   job->name, header->name_bytes, header->name);
  }
  if (header->name[0] == '/') return look_in(state, "", ABSOLUTE);

  const node *folder = header->folder;
  tenon_status status = header->is_local && folder ? look_in(state, folder->path, BESIDE_INCLUDER) : TENON_OK;
  if (status != TENON_OK || header->is_repeated) return status;
  if (header->is_local) status = look_in(state, job->directory, BESIDE_SOURCE);
  for (size_t i = 0; job->include_dirs[i] && status == TENON_OK; i++) {
    status = look_in(state, job->include_dirs[i], FIRST_INCLUDE_DIR + i);
  }
  follow_supplied(state, header);
  return status;
}

tenon_status tn_hash_includes(const tn_job *job, tn_hash *hash) {
  search state = {.job = job, .hash = hash, .scan = tn_scan_create()};
  if (!state.scan) return tn_out_of_memory();
  for (const char *const *define = job->view.defines; *define; define++) tn_scan_add_define(state.scan, *define);
  add_text(&state, job->view.text);
  for (size_t i = 0; i < job->user_header_count; i++) add_text(&state, job->headers[i].text);

  tenon_status status = TENON_OK;
  for (tn_lookup header; status == TENON_OK && tn_scan_next(state.scan, &header);) status = follow(&state, &header);
  tdestroy(state.nodes, free);
  return tn_scan_finish(state.scan) ? status : tn_out_of_memory();
}
