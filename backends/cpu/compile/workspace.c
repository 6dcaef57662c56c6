/* The temporary folder in which one source is compiled. */
#include "backends/cpu/compile/workspace.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "support/file.h"

/* A compiler looks for a quoted include beside the source first. From this deep, "../../x.h" stays in the workspace. */
#define SOURCE_PATH "s/s/s/s/s/s/s/s/<source>"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { LISTING_BYTES = 4096 };

static tenon_status make_folder(tn_cpu_workspace *workspace) {
  const char *places[] = {getenv("TMPDIR"), "/tmp", "/dev/shm", "/var/tmp"};
  for (size_t i = 0; i < TN_COUNT(places); i++) {
    if (!places[i] || *places[i] != '/') continue;
    int length = snprintf(workspace->path, sizeof workspace->path, "%s/tenon-XXXXXX", places[i]);
    if (length < (int)sizeof workspace->path && mkdtemp(workspace->path)) return TENON_OK;
  }
  *workspace->path = '\0';
  return TN_CPU_FAIL(TENON_ERR_IO, "cannot make a folder to compile in, under TMPDIR, /tmp, /dev/shm or /var/tmp: %s",
                     strerror(errno));
}

static int create_file(char *path, size_t workspace_bytes) {
  const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
  int descriptor = open(path, flags, S_IRUSR | S_IWUSR);
  if (descriptor >= 0 || errno != ENOENT) return descriptor;
  for (char *slash = path + workspace_bytes; (slash = strchr(slash + 1, '/'));) {
    *slash = '\0';
    mkdir(path, S_IRWXU);
    *slash = '/';
  }
  return open(path, flags, S_IRUSR | S_IWUSR);
}

/* Of two files with one name, the first stays. */
static tenon_status write_file(const tn_cpu_workspace *workspace, const char *folder, const char *name,
                               const char *text, size_t bytes) {
  char path[PATH_MAX];
  int error = ENAMETOOLONG;
  if (snprintf(path, sizeof path, "%s/%s%s", workspace->path, folder, name) < PATH_MAX) {
    int descriptor = create_file(path, strlen(workspace->path));
    error = descriptor < 0 ? errno : tn_file_write_all(descriptor, text, bytes);
    if (descriptor >= 0 && close(descriptor) != 0) error = errno;
  }
  if (error == 0 || error == EEXIST) return TENON_OK;
  return TN_CPU_FAIL(TENON_ERR_IO, "cannot write %s: %s; TMPDIR names another place to compile in", path,
                     strerror(error));
}

tenon_status tn_cpu_workspace_write(const tn_cpu_workspace *workspace, const char *name, tn_text *text) {
  tenon_status status =
      text->failed ? tn_cpu_out_of_memory() : write_file(workspace, "", name, tn_text_string(text), text->bytes);
  tn_text_free(text);
  return status;
}

/* Most of the files are for sources that include something. */
static tenon_status write_headers(const tn_cpu_workspace *workspace, const tenon_compile_job *job) {
  bool may_include = strstr(job->text, "include") || strstr(job->text, "\\\n") || strstr(job->text, "\\\r");
  tenon_status status = TENON_OK;
  for (size_t i = 0; status == TENON_OK && i < tn_cpu_dialect.count; i++) {
    const tenon_header *file = &tn_cpu_dialect.files[i];
    if (!may_include && tn_starts_with(file->name, "include/")) continue;
    status = write_file(workspace, TN_CPU_DIALECT_FOLDER, file->name, file->text, strlen(file->text));
  }
  for (size_t i = 0; status == TENON_OK && i < job->header_count; i++) {
    const tenon_header *file = &job->headers[i];
    if (!may_include && strcmp(file->name, "tenon/signature.cuh") != 0) continue;
    status = write_file(workspace, TN_CPU_HEADER_FOLDER, file->name, file->text, strlen(file->text));
  }
  return status;
}

static void add_line_directive(tn_text *text, const char *prefix, const char *name) {
  tn_text_printf(text, "#line 1 \"%s", prefix);
  for (const unsigned char *byte = (const unsigned char *)name; *byte; byte++) {
    bool is_plain = *byte >= ' ' && !strchr("\"\\?", *byte);
    tn_text_printf(text, is_plain ? "%c" : "\\%03o", *byte);
  }
  tn_text_add(text, "\"\n");
}

static tenon_status write_source(const tn_cpu_workspace *workspace, const tenon_compile_job *job) {
  tn_text text = {0};
  add_line_directive(&text, "", job->name);
  tn_text_add(&text, job->text + (tn_starts_with(job->text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0));
  tenon_status status = tn_cpu_workspace_write(workspace, SOURCE_PATH, &text);
  if (status != TENON_OK) return status;
  tn_text_add(&text, "#include \"../" SOURCE_PATH "\"\n");
  return tn_cpu_workspace_write(workspace, TN_CPU_GLUE_FOLDER "tenon-source", &text);
}

/* As with a compiler's -D, a value ends at a line's end. */
static tenon_status write_defines(const tn_cpu_workspace *workspace, const tenon_compile_job *job) {
  tn_text text = {0};
  for (const char *const *define = job->defines; *define; define++) {
    int name_length = (int)strcspn(*define, "=\r\n");
    const char *value = (*define)[name_length] == '=' ? *define + name_length + 1 : "1";
    add_line_directive(&text, "-D", *define);
    tn_text_printf(&text, "#define %.*s %.*s\n\n", name_length, *define, (int)strcspn(value, "\r\n"), value);
  }
  return tn_cpu_workspace_write(workspace, TN_CPU_GLUE_FOLDER "tenon-defines", &text);
}

static tenon_status write_instances(const tn_cpu_workspace *workspace, const tenon_compile_job *job) {
  tn_text text = {0};
  for (size_t i = 0; job->instances[i]; i++) {
    add_line_directive(&text, "--kernel=", job->instances[i]);
    tn_text_printf(&text, "constexpr auto __tenon_instance_%zu = &%s;\n", i, job->instances[i]);
  }
  return tn_cpu_workspace_write(workspace, TN_CPU_GLUE_FOLDER "tenon-instances", &text);
}

tenon_status tn_cpu_workspace_create(tn_cpu_workspace *workspace, const tenon_compile_job *job) {
  tenon_status status = make_folder(workspace);
  if (status == TENON_OK) status = write_headers(workspace, job);
  if (status == TENON_OK) status = write_source(workspace, job);
  if (status == TENON_OK) status = write_defines(workspace, job);
  if (status == TENON_OK) status = write_instances(workspace, job);
  return status;
}

/* It lists folders by system call, so that it still cleans up when the heap has run out. */
static void remove_tree(int parent, const char *name) {
  if (unlinkat(parent, name, 0) == 0) return;
  int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (folder < 0) return;
  _Alignas(struct dirent64) char listing[LISTING_BYTES] = {0};
  for (long bytes; (bytes = syscall(SYS_getdents64, folder, listing, sizeof listing - sizeof(struct dirent64))) > 0;) {
    for (long at = 0; at < bytes;) {
      const struct dirent64 *entry = (const void *)(listing + at);
      if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) remove_tree(folder, entry->d_name);
      at += entry->d_reclen;
    }
  }
  close(folder);
  unlinkat(parent, name, AT_REMOVEDIR);
}

void tn_cpu_workspace_remove(tn_cpu_workspace *workspace) {
  if (*workspace->path) remove_tree(AT_FDCWD, workspace->path);
}
