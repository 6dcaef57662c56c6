/* A private temporary folder, in which a compiler finds a job's headers as files. */
#include "backends/common/workspace.h"

#include <errno.h>

void tn_add_named_source(tn_text *text, const char *name, const char *source) {
  tn_text_add(text, "#line 1 \"");
  for (; *name; name++) {
    if (*name == '"' || *name == '\\') tn_text_add(text, "\\");
    tn_text_add_bytes(text, (unsigned char)*name < ' ' ? " " : name, 1);
  }
  tn_text_add(text, "\"\n");
  tn_text_add(text, source);
  tn_text_add(text, "\n");
}

static int write_header(const char *folder, const tenon_header *header) {
  tn_text text = {0};
  tn_add_named_source(&text, header->name, header->text);
  int error = text.failed ? ENOMEM : tn_temporary_write(folder, header->name, text.data, text.bytes);
  tn_text_free(&text);
  return error;
}

int tn_workspace_create(const tenon_header *headers, size_t header_count, tn_temporary *folder) {
  int error = tn_temporary_create(folder);
  for (size_t i = 0; i < header_count && !error; i++) error = write_header(folder->path, &headers[i]);
  return error;
}
