/* Reads the entries that checked processes have left. A program with a wild pointer may have damaged them. */
#include <stdlib.h>
#include <string.h>

#include "tools/check/parts.h"

enum { DECIMAL = 10, HEXADECIMAL = 16 };

typedef struct {
  const char *at, *end; /* there is a NUL at the end */
} reader;

static const char *take_text(reader *input) {
  const char *text = input->at;
  input->at += strlen(text);
  input->at += input->at < input->end;
  return text;
}

static check_frame take_kernels_frame(reader *input, bool is_users) {
  check_frame frame = {.is_users = is_users, .function = take_text(input)};
  frame.file = take_text(input);
  const char *directory = take_text(input);
  frame.line = (unsigned)strtoul(take_text(input), NULL, DECIMAL);
  frame.column = (unsigned)strtoul(take_text(input), NULL, DECIMAL);
  frame.text = take_text(input);
  frame.file = check_real_path(directory, frame.file);
  return frame;
}

static check_frame take_hosts_frame(reader *input) {
  check_frame frame = {.is_hosts = true, .function = "", .text = "", .file = take_text(input)};
  frame.offset = strtoull(take_text(input), NULL, HEXADECIMAL);
  return frame;
}

static check_section take_section(reader *input) {
  check_section section = {.tag = (tn_section_tag)*take_text(input), .entry = ""};
  section.heading = take_text(input);
  tn_text frames = {0};
  while (*input->at && *input->at != TN_FINDING_SECTION) {
    const char letter = *input->at++;
    const check_frame frame =
        letter == TN_FINDING_HOST ? take_hosts_frame(input) : take_kernels_frame(input, letter == TN_FINDING_USERS);
    tn_text_add_bytes(&frames, &frame, sizeof frame);
    section.frame_count++;
  }
  section.frames = (void *)check_keep_text(&frames);
  return section;
}

static check_finding read_entry(const tn_finding_entry *entry, size_t text_bytes) {
  const char *texts = check_keep(entry->texts, text_bytes);
  reader input = {texts, texts + text_bytes};
  check_finding finding = {.kind = (tn_check_kind)(entry->kind % TN_CHECK_KIND_COUNT), .count = entry->count};
  finding.title = take_text(&input);
  finding.message = take_text(&input);
  finding.kernel = take_text(&input);
  while (*input.at == TN_FINDING_SECTION && finding.section_count < CHECK_MOST_SECTIONS) {
    input.at++;
    finding.sections[finding.section_count++] = take_section(&input);
  }
  return finding;
}

check_findings check_read_entries(const tn_findings *file) {
  const size_t room = TN_FINDINGS_BYTES - sizeof *file;
  const uint64_t written = file->entry_bytes;
  const size_t end = written < room ? written : room;
  check_findings all = {
      .is_incomplete = written > room, .launch_count = file->launch_count, .checked_count = file->checked_count};
  tn_text items = {0};
  for (size_t at = 0; at + sizeof(tn_finding_entry) <= end;) {
    const tn_finding_entry *entry = (const void *)((const char *)(file + 1) + at);
    const size_t bytes = entry->bytes;
    /* A process may have been killed between taking its room and filling it. */
    const bool has_size = bytes > sizeof *entry && bytes <= end - at && bytes % _Alignof(tn_finding_entry) == 0;
    all.is_incomplete |= !has_size || !entry->is_whole;
    if (has_size && entry->is_whole) {
      const check_finding finding = read_entry(entry, bytes - offsetof(tn_finding_entry, texts));
      tn_text_add_bytes(&items, &finding, sizeof finding);
      all.count++;
    }
    at += has_size ? bytes : _Alignof(tn_finding_entry);
  }
  all.items = (void *)check_keep_text(&items);
  return all;
}
