/* Turning the headers of an embedded source back into folders. */
#include "core/compile/unpack.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/base/error.h"
#include "support/bundle.h"
#include "support/file.h"

/* What follows the prefix; NULL if the header's name starts otherwise. */
static const char *name_under(const tenon_header *header, const char *prefix) {
  return tn_starts_with(header->name, prefix) ? header->name + strlen(prefix) : NULL;
}

/* Messages and __FILE__ call it by its path below its top folder, which is the same in every run. */
static int write_file(const char *root, const char *path, const char *contents) {
  tn_text text = {0};
  tn_text_add(&text, "#line 1 \"");
  for (const char *byte = strchr(path, '/') ? strchr(path, '/') + 1 : path; *byte; byte++) {
    if (*byte == '"' || *byte == '\\') tn_text_add(&text, "\\");
    tn_text_add_bytes(&text, (unsigned char)*byte < ' ' ? " " : byte, 1);
  }
  tn_text_add(&text, "\"\n");
  tn_text_add(&text, contents);
  const int error = text.failed ? ENOMEM : tn_temporary_write(root, path, text.data, text.bytes);
  tn_text_free(&text);
  return error;
}

static int make_folder(const char *root, const char *path) {
  char *folder = tn_format("%s/%s", root, path);
  const int error = folder ? tn_make_directories(folder) : ENOMEM;
  free(folder);
  return error;
}

static int make_link(const char *root, const char *path, const char *target_path) {
  char *link = tn_format("%s/%s", root, path);
  char *target = tn_format("%s/%s", root, target_path);
  int error = link && target ? 0 : ENOMEM;
  if (!error && symlink(target, link) != 0) error = errno;
  free(target);
  free(link);
  return error;
}

static int add_include_dir(tn_unpacked *unpacked, size_t *count, char *directory) {
  unpacked->include_dirs[(*count)++] = directory;
  return directory ? 0 : ENOMEM;
}

static int unpack_header(tn_unpacked *unpacked, const tenon_header *header, size_t *include_dir_count) {
  const char *root = unpacked->root.path;
  const char *path = NULL;
  if ((path = name_under(header, TN_BUNDLE_FILE))) return write_file(root, path, header->text);
  if ((path = name_under(header, TN_BUNDLE_FOLDER))) return make_folder(root, path);

  /* The text of each of the rest is a path, which may not lead out of the root. */
  if (!tn_is_plain_relative(header->text)) return EINVAL;
  if ((path = name_under(header, TN_BUNDLE_LINK))) return make_link(root, path, header->text);
  if (name_under(header, TN_BUNDLE_SEARCH)) {
    return add_include_dir(unpacked, include_dir_count, tn_format("%s/%s", root, header->text));
  }
  if (strcmp(header->name, TN_BUNDLE_SOURCE) != 0) return EINVAL;
  unpacked->view.directory = unpacked->directory = tn_format("%s/%s", root, header->text);
  return unpacked->directory ? 0 : ENOMEM;
}

static tenon_status unpack_headers(const tenon_compile_job *job, tn_unpacked *unpacked) {
  size_t include_dir_count = 0;
  unpacked->view.header_count = 0;
  for (const tenon_header *header = job->headers; header < job->headers + job->header_count; header++) {
    if (!name_under(header, TN_BUNDLE_PREFIX)) {
      unpacked->headers[unpacked->view.header_count++] = *header;
      continue;
    }
    const int error = unpack_header(unpacked, header, &include_dir_count);
    if (error == ENOMEM) return tn_out_of_memory();
    if (error == EINVAL) {
      return tn_fail(TENON_ERR_INVALID, "the header \"%s\" is not as `tenon embed` writes it; embed %s again",
                     header->name, job->name);
    }
    if (error) {
      return tn_fail(TENON_ERR_IO, "cannot write the headers of %s to %s: %s; TMPDIR names another place to compile in",
                     job->name, unpacked->root.path, strerror(error));
    }
  }
  for (const char *const *directory = job->include_dirs; *directory; directory++) {
    if (add_include_dir(unpacked, &include_dir_count, strdup(*directory)) != 0) return tn_out_of_memory();
  }
  return TENON_OK;
}

tenon_status tn_unpack(const tenon_compile_job *job, tn_unpacked *unpacked) {
  *unpacked = (tn_unpacked){.view = *job};
  size_t bundled_count = 0;
  for (size_t i = 0; i < job->header_count; i++)
    bundled_count += name_under(&job->headers[i], TN_BUNDLE_PREFIX) != NULL;
  if (!bundled_count) return TENON_OK;

  size_t include_dir_count = 0;
  while (job->include_dirs[include_dir_count]) include_dir_count++;
  unpacked->view.headers = unpacked->headers = calloc(job->header_count + 1, sizeof *unpacked->headers);
  unpacked->include_dirs = calloc(bundled_count + include_dir_count + 1, sizeof *unpacked->include_dirs);
  unpacked->view.include_dirs = (const char *const *)unpacked->include_dirs;
  if (!unpacked->headers || !unpacked->include_dirs) return tn_out_of_memory();

  const int error = tn_temporary_create(&unpacked->root);
  if (!error) return unpack_headers(job, unpacked);
  return tn_fail(TENON_ERR_IO, "cannot make a folder for the headers of %s, under " TN_TEMPORARY_PLACES ": %s",
                 job->name, strerror(error));
}

void tn_unpacked_remove(tn_unpacked *unpacked) {
  tn_temporary_remove(&unpacked->root);
  for (char **directory = unpacked->include_dirs; directory && *directory; directory++) free(*directory);
  free(unpacked->include_dirs);
  free(unpacked->headers);
  free(unpacked->directory);
}
