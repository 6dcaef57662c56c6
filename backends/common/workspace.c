/* A private temporary folder, in which a compiler finds a job's headers as files. */
#include "backends/common/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/file.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { OPEN_FOLDER_LIMIT = 16 };

void tn_add_named_source(tn_text *text, const char *name, const char *source) {
  tn_text_add(text, "#line 1 \"");
  for (; *name; name++) {
    if (*name == '"' || *name == '\\') tn_text_add(text, "\\");
    tn_text_add_bytes(text, (unsigned char)*name < ' ' ? " " : name, 1);
  }
  tn_text_add(text, "\"\n");
  tn_text_add(text, tn_starts_with(source, BYTE_ORDER_MARK) ? source + strlen(BYTE_ORDER_MARK) : source);
  tn_text_add(text, "\n");
}

static int make_folder(char **path) {
  const char *parents[] = {getenv("TMPDIR"), "/tmp", "/dev/shm"};
  int error = 0;
  for (size_t i = 0; i < TN_COUNT(parents); i++) {
    if (!parents[i] || parents[i][0] != '/') continue;
    *path = tn_format("%s/tenon-XXXXXX", parents[i]);
    if (!*path) return ENOMEM;
    if (mkdtemp(*path)) return 0;
    error = errno;
    free(*path);
    *path = NULL;
  }
  return error;
}

static int write_new_file(const char *path, const tn_text *text) {
  int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) return errno == EEXIST ? 0 : errno;
  int error = tn_file_write_all(descriptor, text->data, text->bytes);
  return close(descriptor) != 0 && !error ? errno : error;
}

static int write_header(const char *folder, const tenon_header *header) {
  tn_text text = {0};
  tn_add_named_source(&text, header->name, header->text);
  char *path = tn_format("%s/%s", folder, header->name);
  char *parent = path ? tn_directory_of(path) : NULL;

  int error = parent && !text.failed ? 0 : ENOMEM;
  if (!error && strchr(header->name, '/')) error = tn_make_directories(parent);
  if (!error) error = write_new_file(path, &text);
  free(parent);
  free(path);
  tn_text_free(&text);
  return error;
}

int tn_workspace_create(const tenon_header *headers, size_t header_count, char **path) {
  *path = NULL;
  int error = make_folder(path);
  for (size_t i = 0; i < header_count && !error; i++) error = write_header(*path, &headers[i]);
  if (error) {
    tn_workspace_remove(*path);
    *path = NULL;
  }
  return error;
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *position) {
  (void)status, (void)type, (void)position;
  remove(path);
  return 0;
}

void tn_workspace_remove(char *path) {
  if (path) nftw(path, remove_one, OPEN_FOLDER_LIMIT, FTW_DEPTH | FTW_PHYS);
  free(path);
}
