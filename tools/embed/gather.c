/* Copying the folders, links and files that a compiler could reach from a source.
 *
 * Invariant: each name that the source may ask for leads to the same text from a folder of the copy as from the
 * original, or to nothing from both. No order of search is assumed, so the copy serves every backend. */
#include <errno.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/bundle.h"
#include "support/directives.h"
#include "support/file.h"
#include "tools/embed/bundle.h"

enum { FILE_LIMIT_BYTES = 64 << 20 };

/* A link to "/" in a last -I folder, through which an absolute #include is led into the copy. */
#define ROOT_LINK "tenon-root"

/* A folder, a file or a link. */
typedef struct node {
  const char *path;      /* with no link before its last part; first, so that a pointer to a path is a key */
  const char *copy_path; /* once it is known */
  struct node *target;   /* of a link */
  const char *text;      /* of a file */
  bool *is_absolute_at;  /* for each byte of a file, whether an absolute name starts there; NULL if none does */
  dev_t device;
  ino_t inode;
  struct node *next;
} node;

typedef struct {
  bundle *all;
  tn_scan *scan;
  void *nodes, *files; /* for tsearch: by path, and by inode */
  node *first, *last;  /* in the order of discovery */
  node *source, *source_folder, *root;
  node **include_dirs; /* NULL-terminated */
  size_t top_count;
  bool has_failed;
} gathering;

/* The command ends soon, and has nothing to save. */
static void *needed(void *memory) {
  if (memory) return memory;
  perror("tenon");
  exit(EXIT_FAILURE);
}

static void *kept(gathering *state, void *memory) {
  tn_text_add_bytes(&state->all->memory, &memory, sizeof memory);
  return needed(state->all->memory.failed ? NULL : memory);
}

/* The scan has no place for a -D option. */
TN_PRINTF(2) static void complain(const tn_lookup *header, const char *format, ...) {
  const node *file = header->file;
  size_t line = 1;
  for (size_t i = 0; file && i < header->offset; i++) line += file->text[i] == '\n';
  if (file) fprintf(stderr, "%s:%zu: ", file->path, line);
  if (!file) fputs("-D: ", stderr);
  va_list values;
  va_start(values, format);
  vfprintf(stderr, format, values);
  fputs("\n", stderr);
  va_end(values);
}

static void refuse_file(gathering *state, const char *path, const char *reason) {
  fprintf(stderr, "tenon: cannot embed %s: %s\n", path, reason);
  state->has_failed = true;
}

/* ---- The copy ---- */

static int compare_paths(const void *first, const void *second) {
  return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static int compare_inodes(const void *first, const void *second) {
  const node *a = first;
  const node *b = second;
  if (a->device != b->device) return a->device < b->device ? -1 : 1;
  return (a->inode > b->inode) - (a->inode < b->inode);
}

static node *find_node(const gathering *state, const char *path) {
  node **found = tfind(&path, &state->nodes, compare_paths);
  return found ? *found : NULL;
}

static node *node_at(gathering *state, const char *path) {
  node *added = find_node(state, path);
  if (added) return added;
  added = kept(state, calloc(1, sizeof *added));
  added->path = kept(state, strdup(path));
  needed(tsearch(added, &state->nodes, compare_paths));
  *(state->last ? &state->last->next : &state->first) = added;
  state->last = added;
  return added;
}

/* NULL if there is no such folder. */
static node *folder_at(gathering *state, const char *path) {
  struct stat status;
  if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode)) return NULL;
  char *real_path = needed(realpath(path, NULL));
  node *folder = node_at(state, real_path);
  free(real_path);
  return folder;
}

static char *path_in(const node *folder, const char *name, size_t name_bytes) {
  return needed(tn_format("%s/%.*s", folder->path[1] ? folder->path : "", (int)name_bytes, name));
}

static void read_file(gathering *state, node *file) {
  tn_text text = {0};
  const int error = tn_file_read(file->path, FILE_LIMIT_BYTES, &text);
  if (error) {
    refuse_file(state, file->path, strerror(error));
  } else if (strlen(tn_text_string(&text)) != text.bytes) {
    refuse_file(state, file->path, "it holds a NUL byte, so it is not text");
  }
  file->text = kept(state, tn_text_take(&text));
}

/* A file's second name becomes a link to its first, so that #pragma once still knows it. Each name has neighbours of
 * its own, so the text is scanned for each. */
static void add_file(gathering *state, node *folder, const char *path, const struct stat *status) {
  if (find_node(state, path)) return;
  node *added = node_at(state, path);
  added->device = status->st_dev;
  added->inode = status->st_ino;
  node *file = *(node **)needed(tsearch(added, &state->files, compare_inodes));
  if (file == added) read_file(state, file);
  if (file != added) added->target = file;
  tn_scan_add(state->scan, file->text, strlen(file->text), file, folder);
}

/* Enters a folder of `folder` by one part of a name, and keeps what leads there. NULL if there is none. */
static node *enter(gathering *state, const node *folder, const char *part, size_t part_bytes) {
  char *path = path_in(folder, part, part_bytes);
  node *inner = folder_at(state, path);
  struct stat status;
  if (inner && lstat(path, &status) == 0 && S_ISLNK(status.st_mode)) node_at(state, path)->target = inner;
  free(path);
  return inner;
}

/* Whether the name leads to a file. The folders on its way are kept if it does, or if it may climb out of the copy. */
static bool look_in(gathering *state, node *folder, const tn_lookup *header) {
  char *whole = path_in(folder, header->name, (size_t)header->name_bytes);
  struct stat status;
  const bool is_found = stat(whole, &status) == 0 && !S_ISDIR(status.st_mode);
  if (is_found && !S_ISREG(status.st_mode)) refuse_file(state, whole, "it is not a regular file");

  const char *part = whole + strlen(whole) - header->name_bytes;
  if (!is_found && !strstr(part, "../")) folder = NULL;
  for (const char *slash = NULL; folder && (slash = strchr(part, '/')); part = slash + 1) {
    if (is_found && !folder->path[1] && tn_starts_with(part, "../")) refuse_file(state, whole, "it climbs above /");
    folder = enter(state, folder, part, (size_t)(slash - part));
  }
  if (is_found && folder && !state->has_failed) {
    char *path = path_in(folder, part, strlen(part));
    add_file(state, folder, path, &status);
    free(path);
  }
  free(whole);
  return is_found;
}

/* No folder of the copy can stand for "/", so here alone the text has to change. That is safe where the name stands in
 * an #include that no raw string can hold. */
static void redirect_absolute(gathering *state, const tn_lookup *header) {
  node *file = header->file;
  const char *quote = header->is_included && file ? file->text + header->offset : NULL;
  if (!quote || !strspn(quote, "\"<") || strncmp(quote + 1, header->name, (size_t)header->name_bytes) != 0 ||
      memmem(file->text, header->offset, "R\"", 2)) {
    complain(header, "error: the absolute name %.*s cannot be embedded here; name its folder with -I",
             header->name_bytes, header->name);
    state->has_failed = true;
    return;
  }
  if (!file->is_absolute_at) file->is_absolute_at = kept(state, calloc(strlen(file->text), sizeof(bool)));
  file->is_absolute_at[header->offset + 1] = true;
}

static bool look_from_root(gathering *state, const tn_lookup *header) {
  char *path = needed(strndup(header->name, (size_t)header->name_bytes));
  struct stat status;
  const bool is_found = stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
  free(path);
  if (!is_found) return false;
  redirect_absolute(state, header);
  state->root = node_at(state, "/");
  return look_in(state, state->root, header);
}

static bool look_everywhere(gathering *state, const tn_lookup *header) {
  if (header->name[0] == '/') return look_from_root(state, header);
  bool is_found = header->is_local && header->folder && look_in(state, header->folder, header);
  if (header->is_repeated) return is_found;
  if (header->is_local) is_found |= look_in(state, state->source_folder, header);
  for (node **folder = state->include_dirs; *folder; folder++) is_found |= look_in(state, *folder, header);
  return is_found;
}

static void follow(gathering *state, const tn_lookup *header) {
  const int bytes = header->name_bytes;
  if (header->is_computed) {
    complain(header, "error: the macro %.*s computes the name of a header; write the name whole, as \"name\" or <name>",
             bytes, header->name);
    state->has_failed = true;
  } else if (!look_everywhere(state, header) && header->is_included && !header->is_repeated &&
             header->name[-1] == '"') {
    complain(header,
             "warning: \"%.*s\" was not found, so it is not embedded; add a -I, or write <%.*s> if Tenon supplies it",
             bytes, header->name, bytes, header->name);
  }
}

/* ---- The copy as headers ---- */

/* A folder whose parent is not in the copy gets a number, so the output does not depend on where the tree is. */
static const char *copy_path_of(gathering *state, node *item) {
  if (item->copy_path) return item->copy_path;
  char *directory = needed(tn_directory_of(item->path));
  node *parent = item->path[1] ? find_node(state, directory) : NULL;
  free(directory);
  item->copy_path = kept(state, parent ? tn_format("%s/%s", copy_path_of(state, parent), tn_base_name(item->path))
                                       : tn_format("%zu", state->top_count++));
  return item->copy_path;
}

static const char *text_of(gathering *state, const node *file) {
  if (!file->is_absolute_at) return file->text;
  tn_text text = {0};
  for (size_t i = 0; file->text[i]; i++) {
    if (file->is_absolute_at[i]) tn_text_add(&text, ROOT_LINK);
    tn_text_add_bytes(&text, file->text + i, 1);
  }
  return kept(state, tn_text_take(&text));
}

static void add_header(gathering *state, const char *prefix, const char *rest, const char *text) {
  bundle *all = state->all;
  all->headers[all->header_count++] = (tenon_header){kept(state, tn_format("%s%s", prefix, rest)), text};
}

static void add_search_folder(gathering *state, const char *copy_path) {
  add_header(state, TN_BUNDLE_SEARCH, kept(state, tn_format("%zu", state->all->header_count)), copy_path);
}

/* The folders come first, since the rest are made in them. */
static void list_headers(gathering *state) {
  for (node *item = state->first; item; item = item->next) {
    if (!item->text && !item->target) add_header(state, TN_BUNDLE_FOLDER, copy_path_of(state, item), "");
  }
  for (node *item = state->first; item; item = item->next) {
    if (item->text) add_header(state, TN_BUNDLE_FILE, copy_path_of(state, item), text_of(state, item));
    if (item->target) add_header(state, TN_BUNDLE_LINK, copy_path_of(state, item), copy_path_of(state, item->target));
  }
  add_header(state, TN_BUNDLE_SOURCE, "", copy_path_of(state, state->source_folder));
  for (node **folder = state->include_dirs; *folder; folder++) add_search_folder(state, copy_path_of(state, *folder));
  if (!state->root) return;
  add_header(state, TN_BUNDLE_FOLDER, "absolute", "");
  add_header(state, TN_BUNDLE_LINK, "absolute/" ROOT_LINK, copy_path_of(state, state->root));
  add_search_folder(state, "absolute");
}

static void fill_bundle(gathering *state) {
  enum { HEADERS_BESIDES = 4 }; /* the source's folder, and three for absolute names */
  bundle *all = state->all;
  size_t most_count = HEADERS_BESIDES;
  for (const node *item = state->first; item; item = item->next) most_count++;
  for (node **folder = state->include_dirs; *folder; folder++) most_count++;
  all->headers = kept(state, calloc(most_count, sizeof *all->headers));
  all->inputs = kept(state, calloc(most_count, sizeof *all->inputs));

  all->text = text_of(state, state->source);
  char *real_path = realpath(state->source->path, NULL); /* a pipe has none */
  all->inputs[all->input_count++] = real_path ? kept(state, real_path) : state->source->path;
  for (const node *item = state->first; item; item = item->next) {
    if (item->text || (item->target && item->target->text)) all->inputs[all->input_count++] = item->path;
  }
  if (all->input_count > 1) list_headers(state);
}

/* ---- The whole ---- */

static void add_options(gathering *state, char *const *options) {
  size_t count = 0;
  while (options[count]) count++;
  node **next = state->include_dirs = kept(state, calloc(count + 1, sizeof *next));
  for (; *options; options++) {
    if (tn_starts_with(*options, "-D")) tn_scan_add_define(state->scan, *options + 2);
    if (tn_starts_with(*options, "-I") && (*next = folder_at(state, *options + 2))) next++;
  }
}

static void leave(void *item) { (void)item; }

bool bundle_gather(bundle *all, const char *path, char *const *options) {
  *all = (bundle){.name = tn_base_name(path), .options = options};
  node source = {.path = path};
  gathering state = {.all = all, .source = &source};
  read_file(&state, &source);
  if (state.has_failed) return false;

  state.scan = needed(tn_scan_create());
  state.source_folder = needed(folder_at(&state, kept(&state, tn_directory_of(path))));
  add_options(&state, options);
  tn_scan_add(state.scan, source.text, strlen(source.text), &source, state.source_folder);
  for (tn_lookup header; !state.has_failed && tn_scan_next(state.scan, &header);) follow(&state, &header);
  if (!tn_scan_finish(state.scan)) needed(NULL);

  if (!state.has_failed) fill_bundle(&state);
  tdestroy(state.nodes, leave);
  tdestroy(state.files, leave);
  return !state.has_failed;
}

void bundle_free(bundle *all) {
  void **owned = (void *)all->memory.data;
  for (size_t i = 0; i < all->memory.bytes / sizeof *owned; i++) free(owned[i]);
  tn_text_free(&all->memory);
}
