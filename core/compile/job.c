/* A user's source and headers, checked and put in the form that a backend compiles. */
#include "core/compile/job.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/error.h"
#include "core/compile/options.h"
#include "support/embedded.h"
#include "support/encoding.h"
#include "support/file.h"

extern const tn_embedded tn_supplied_headers;

static const char UNNAMED_SOURCE[] = "source.cu";

const char *tn_supplied_digest(void) { return tn_supplied_headers.digest; }

static const char *past_byte_order_mark(const char *text) { return text + tn_byte_order_mark_bytes(text); }

static tenon_status fail_as_too_large(const char *name) {
  return tn_fail(TENON_ERR_INVALID, "%s is over the limit of 64 MiB for a kernel source; split it", name);
}

static tenon_status check_size(const char *name, const char *text) {
  return strnlen(text, TN_SOURCE_LIMIT_BYTES + 1) > TN_SOURCE_LIMIT_BYTES ? fail_as_too_large(name) : TENON_OK;
}

static tenon_status read_source(const char *path, tn_job *job) {
  int error = tn_file_read(path, TN_SOURCE_LIMIT_BYTES, &job->file);
  if (error == ENOMEM) return tn_out_of_memory();
  if (error == EFBIG) return fail_as_too_large(path);
  if (error) {
    return tn_fail(TENON_ERR_IO, "cannot read \"%s\": %s%s", path, strerror(error),
                   path[0] == '/' ? "" : "; a relative path starts at the working directory");
  }
  job->view.text = tn_text_string(&job->file);
  if (strlen(job->view.text) != job->file.bytes) {
    return tn_fail(TENON_ERR_COMPILE, "%s holds a NUL byte, so it is not source text; save it as UTF-8", path);
  }

  char *relative = tn_directory_of(path);
  job->directory = relative ? tn_absolute_path(relative) : NULL;
  free(relative);
  job->view.directory = job->directory;
  return job->directory ? TENON_OK : tn_out_of_memory();
}

bool tn_is_plain_relative(const char *path) {
  for (;;) {
    size_t bytes = strcspn(path, "/");
    if (bytes <= 2 && strspn(path, ".") == bytes) return false;
    if (!path[bytes]) return true;
    path += bytes + 1;
  }
}

static int compare_names(const void *first, const void *second) {
  return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static tenon_status check_header(const tenon_header *headers, size_t index) {
  const tenon_header header = headers[index];
  if (!header.name || !header.text) return tn_fail(TENON_ERR_INVALID, "headers[%zu] has a NULL name or text", index);
  if (!tn_is_plain_relative(header.name)) {
    return tn_fail(TENON_ERR_INVALID, "the header name \"%s\" must be a relative path, without . or ..", header.name);
  }
  return check_size(header.name, header.text);
}

/* `names` has room for those of the user's headers. */
static tenon_status add_headers(const tenon_source *source, const char **names, tn_job *job) {
  const size_t count = source->header_count;
  for (size_t i = 0; i < count; i++) {
    tenon_status status = check_header(source->headers, i);
    if (status != TENON_OK) return status;
    names[i] = source->headers[i].name;
    job->headers[i] = (tenon_header){names[i], past_byte_order_mark(source->headers[i].text)};
  }
  qsort(names, count, sizeof *names, compare_names);
  for (size_t i = 1; i < count; i++) {
    if (strcmp(names[i - 1], names[i]) == 0)
      return tn_fail(TENON_ERR_INVALID, "two headers are named \"%s\"", names[i]);
  }
  job->view.header_count = job->user_header_count = count;
  for (size_t i = 0; i < tn_supplied_headers.count; i++) {
    tenon_header header = tn_supplied_headers.files[i];
    if (!bsearch(&header.name, names, count, sizeof *names, compare_names)) {
      job->headers[job->view.header_count++] = header;
    }
  }
  return TENON_OK;
}

static tenon_status gather_headers(const tenon_source *source, tn_job *job) {
  if (source->header_count) TN_REQUIRE(source->headers);
  if (source->header_count > TN_SOURCE_LIMIT_BYTES) {
    return tn_fail(TENON_ERR_INVALID, "header_count is %zu; set it to the length of headers", source->header_count);
  }
  job->view.headers = job->headers = calloc(source->header_count + tn_supplied_headers.count + 1, sizeof *job->headers);
  const char **names = calloc(source->header_count + 1, sizeof *names);
  const tenon_status status = job->headers && names ? add_headers(source, names, job) : tn_out_of_memory();
  free(names);
  return status;
}

tenon_status tn_job_prepare(const tenon_source *source, tn_job *job) {
  *job = (tn_job){0};
  TN_REQUIRE(source);
  if (!source->text && !source->path) return tn_fail(TENON_ERR_INVALID, "the source's text and path are both NULL");
  for (size_t i = 0; i < TN_COUNT(source->reserved); i++) {
    if (source->reserved[i]) return tn_fail(TENON_ERR_INVALID, "the source's reserved fields must be zero");
  }
  job->view.name = source->path && source->path[0] ? source->path : UNNAMED_SOURCE;
  job->view.text = source->text;

  tenon_status status = tn_options_parse(source->options, &job->view, &job->lists);
  if (status != TENON_OK) return status;
  status = source->text ? check_size(job->view.name, source->text) : read_source(source->path, job);
  if (status != TENON_OK) return status;
  job->view.text = past_byte_order_mark(job->view.text);
  return gather_headers(source, job);
}

static void free_list(char **list) {
  for (char **item = list; item && *item; item++) free(*item);
  free(list);
}

void tn_job_free(tn_job *job) {
  tn_text_free(&job->file);
  free(job->directory);
  free_list(job->lists.defines);
  free_list(job->lists.include_dirs);
  free_list(job->lists.instances);
  free(job->headers);
}
