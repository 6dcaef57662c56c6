/* A user's source and headers, checked and put in the form that a backend compiles. */
#include "core/compile/job.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/error.h"
#include "core/compile/options.h"
#include "support/embedded.h"
#include "support/file.h"

extern const tn_embedded tn_supplied_headers;

static const char UNNAMED_SOURCE[] = "source.cu";
static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

const char *tn_supplied_digest(void) { return tn_supplied_headers.digest; }

static const char *past_byte_order_mark(const char *text) {
  return tn_starts_with(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text;
}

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

static bool has_header(const tn_job *job, const char *name) {
  for (size_t i = 0; i < job->view.header_count; i++) {
    if (strcmp(job->headers[i].name, name) == 0) return true;
  }
  return false;
}

static bool is_plain_relative(const char *name) {
  for (;;) {
    size_t bytes = strcspn(name, "/");
    if (bytes <= 2 && strspn(name, ".") == bytes) return false;
    if (!name[bytes]) return true;
    name += bytes + 1;
  }
}

static tenon_status check_header(const tn_job *job, tenon_header header) {
  if (!header.name || !header.text) {
    return tn_fail(TENON_ERR_INVALID, "headers[%zu] has a NULL name or text", job->view.header_count);
  }
  if (!is_plain_relative(header.name)) {
    return tn_fail(TENON_ERR_INVALID, "the header name \"%s\" must be a relative path, without . or ..", header.name);
  }
  if (has_header(job, header.name)) return tn_fail(TENON_ERR_INVALID, "two headers are named \"%s\"", header.name);
  return check_size(header.name, header.text);
}

static tenon_status gather_headers(const tenon_source *source, tn_job *job) {
  if (source->header_count) TN_REQUIRE(source->headers);
  if (source->header_count > TN_SOURCE_LIMIT_BYTES) {
    return tn_fail(TENON_ERR_INVALID, "header_count is %zu; set it to the length of headers", source->header_count);
  }
  job->view.headers = job->headers = calloc(source->header_count + tn_supplied_headers.count + 1, sizeof *job->headers);
  if (!job->headers) return tn_out_of_memory();

  job->view.header_count = 0;
  for (size_t i = 0; i < source->header_count; i++) {
    tenon_header header = source->headers[i];
    tenon_status status = check_header(job, header);
    if (status != TENON_OK) return status;
    job->headers[job->view.header_count++] = (tenon_header){header.name, past_byte_order_mark(header.text)};
  }
  job->user_header_count = source->header_count;
  for (size_t i = 0; i < tn_supplied_headers.count; i++) {
    tenon_header header = tn_supplied_headers.files[i];
    if (!has_header(job, header.name)) job->headers[job->view.header_count++] = header;
  }
  return TENON_OK;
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

  tenon_status status = tn_options_parse(source->options, job);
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
  free_list(job->defines);
  free_list(job->include_dirs);
  free_list(job->instances);
  free(job->headers);
}
