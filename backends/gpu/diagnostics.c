/* Splits the log of NVRTC or hipRTC into its errors and its warnings.
 *
 * A diagnostic starts at a line that is not indented and names a severity, "k.cu(3): warning #549-D: ..." or
 * "k.cu:3:7: warning: ...". It takes in the lines up to the next: the source, a caret, notes. Clang puts the chain of
 * includes before it. */
#include "backends/gpu/diagnostics.h"

#include <string.h>

/* A summary counts the diagnostics, or says how to turn them off. */
typedef enum { CONTINUATION, INCLUSION, ERROR, WARNING, SUMMARY } line_kind;

static const struct {
  const char *text;
  line_kind kind;
} marks[] = {{": error", ERROR},
             {": catastrophic error", ERROR},
             {": fatal error", ERROR},
             {": internal error", ERROR},
             {"ptxas error", ERROR},
             {"ptxas fatal", ERROR},
             {": warning", WARNING},
             {": remark", WARNING},
             {"ptxas warning", WARNING},
             {": note", CONTINUATION},
             {"In file included from ", INCLUSION},
             {"Remark: The warnings can be suppressed", SUMMARY},
             {" detected in the compilation of ", SUMMARY},
             {" generated when compiling for ", SUMMARY},
             {"Error: Failed to ", SUMMARY}};

/* Tenon's headers, the code that either compiler writes for a name expression, and NVRTC's built-in header. */
static const char *const own_files[] = {"tenon/", "tenon_array/", "tenon-dialect/", "--kernel:", "__nv_"};

static size_t line_bytes(const char *line) {
  const size_t bytes = strcspn(line, "\n");
  return bytes + (line[bytes] == '\n');
}

/* The first mark decides, since the message may quote another. */
static line_kind kind_of(const char *line) {
  line_kind kind = CONTINUATION;
  if (*line == ' ' || *line == '\t') return kind;
  const size_t bytes = line_bytes(line);
  const char *first = line + bytes;
  for (size_t i = 0; i < TN_COUNT(marks); i++) {
    const char *mark = memmem(line, bytes, marks[i].text, strlen(marks[i].text));
    if (!mark || mark >= first) continue;
    first = mark;
    kind = marks[i].kind;
  }
  return kind;
}

static bool is_foreign(const char *line, const char *source_name, const tn_strings *foreign) {
  if (tn_starts_with(line, source_name) && strchr("(:", line[strlen(source_name)])) return false;
  for (size_t i = 0; i < TN_COUNT(own_files); i++) {
    if (tn_starts_with(line, own_files[i])) return true;
  }
  for (const char *path = NULL; foreign && (path = tn_strings_next(foreign, path));) {
    if (tn_starts_with(line, path)) return true;
  }
  return false;
}

static void add_line(tn_text *text, const char *line) {
  if (*line == '\n') return;
  if (text->bytes) tn_text_add(text, "\n");
  tn_text_add_bytes(text, line, strcspn(line, "\n"));
}

/* The way from the compiler's main file to the source is Tenon's own. */
static bool is_own_inclusion(const char *line) {
  return memmem(line, line_bytes(line), "tenon_source.cu:", strlen("tenon_source.cu:")) != NULL;
}

void tn_diagnostics_add_errors(tn_text *text, const char *log) {
  const size_t bytes_before = text->bytes;
  const char *chain = NULL;
  bool is_kept = true;
  for (const char *line = log; *line; line += line_bytes(line)) {
    const line_kind kind = kind_of(line);
    if (kind == INCLUSION) {
      if (!chain) chain = line;
      continue;
    }
    if (kind != CONTINUATION) is_kept = kind == ERROR;
    for (; is_kept && chain && chain < line; chain += line_bytes(chain)) {
      if (!is_own_inclusion(chain)) add_line(text, chain);
    }
    chain = NULL;
    if (is_kept) add_line(text, line);
  }
  if (text->bytes == bytes_before) tn_text_add_item(text, "\n", log);
}

tenon_status tn_diagnostics_emit_warnings(const tn_rtc_session *session, tenon_product *product, const char *log,
                                          const tn_strings *foreign) {
  const tenon_services *services = session->services;
  if (services->size <= offsetof(tenon_services, emit_warnings)) return TENON_OK;
  tn_text warnings = {0};
  bool is_kept = false;
  for (const char *line = log; *line; line += line_bytes(line)) {
    const line_kind kind = kind_of(line);
    if (kind == INCLUSION) continue;
    if (kind != CONTINUATION) is_kept = kind == WARNING && !is_foreign(line, session->job->name, foreign);
    if (is_kept) add_line(&warnings, line);
  }
  tenon_status status = TENON_OK;
  if (warnings.bytes) status = services->emit_warnings(product, warnings.data);
  if (warnings.failed) status = services->fail(TENON_ERR_NO_MEMORY, "the host is out of memory");
  tn_text_free(&warnings);
  return status;
}
