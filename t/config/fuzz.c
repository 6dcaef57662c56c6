/* Seeded damage to files and specs: each is read into sound values, or refused with its place. */
#include "t/config/sample.h"

enum { ROUNDS = 4000, MOST_EDITS = 4, ROOM_BYTES = 2048, SEED = 20 };

static const char *const PIECES[] = {"\"",   "'",      "=",      ":",      "[",
                                     "]",    "\n",     "\r",     "#",      ";",
                                     " ",    ",",      "$",      "${",     "}",
                                     "?",    "/",      ".",      "-",      "~/",
                                     "\xff", "\u201C", "\uFEFF", "\u00A0", "9999999999999999999"};

typedef struct {
  char data[ROOM_BYTES];
  size_t bytes;
} input;

static void edit(input *text, uint64_t *state) {
  size_t at = tap_random(state) % (text->bytes + 1);
  size_t cut = tap_random(state) % 4;
  if (cut > text->bytes - at || tap_random(state) % 64 == 0) cut = text->bytes - at;
  char byte = (char)tap_random(state);
  const char *piece = tap_random(state) % 4 ? PIECES[tap_random(state) % TN_COUNT(PIECES)] : NULL;
  size_t added = piece ? strlen(piece) : 1;
  memmove(text->data + at + added, text->data + at + cut, text->bytes - at - cut + 1);
  memcpy(text->data + at, piece ? piece : &byte, added);
  text->bytes += added - cut;
}

/* With `unit_bytes` 2, the text is UTF-16 before the damage. */
static input damaged(const char *clean, size_t unit_bytes, uint64_t *state) {
  input text = {.bytes = strlen(clean) * unit_bytes};
  for (size_t i = 0; clean[i]; i++) text.data[i * unit_bytes] = clean[i];
  for (uint64_t edits = 1 + tap_random(state) % MOST_EDITS; edits; edits--) edit(&text, state);
  return text;
}

static bool is_read(const char *spec, const char *place) {
  tenon_status status = sample_read(spec);
  if (status != TENON_OK) {
    EXPECT_EQUAL(status, TENON_ERR_CONFIG);
    EXPECT_CONTAINS(tn_reason(), place);
    return false;
  }
  EXPECT(sample_number("threads") >= 0 && sample_number("threads") <= 4096);
  EXPECT(sample_number("stack") >= 1024);
  EXPECT(sample_text("dump")[0] == '/' || !sample_text("dump")[0]);
  const char *const *names = tn_config_backends(sample_config());
  EXPECT(names[0]);
  for (; *names; names++) EXPECT(**names && !strpbrk(*names, "/. "));
  return true;
}

static void expect_both_outcomes(size_t read_count) {
  EXPECT_THAT(read_count > ROUNDS / 100 && read_count < ROUNDS - ROUNDS / 100, "%zu were read", read_count);
}

static void damaged_files_are_read_or_refused(void) {
  const char *clean =
      "backend = cuda, toy # both\ndevice = 1\n[toy]\nthreads = '8'\ncheck: on\nstack = 1.5 MiB\n"
      "style = on\ndump = \"${HOME}/a b\"\nfolders = ~/x:y\n?later = 1\n";
  sample_enter();
  uint64_t state = SEED;
  size_t read_count = 0;
  for (size_t round = 0; round < ROUNDS; round++) {
    input text = damaged(clean, round % 4 ? 1 : 2, &state);
    sample_write_bytes(text.data, text.bytes);
    read_count += is_read(NULL, "job.conf:");
  }
  expect_both_outcomes(read_count);
}

static void damaged_specs_are_read_or_refused(void) {
  const char *clean = "cuda, toy:1 threads=8 check = on stack='1.5 MiB' toy.dump=\"$HOME/a b\" ?later=1";
  sample_enter();
  uint64_t state = SEED;
  size_t read_count = 0;
  for (size_t round = 0; round < ROUNDS; round++) {
    input text = damaged(clean, 1, &state);
    read_count += is_read(text.data, "spec: ");
  }
  expect_both_outcomes(read_count);
}

TAP_MAIN(TAP_CASE(damaged_files_are_read_or_refused), TAP_CASE(damaged_specs_are_read_or_refused))
