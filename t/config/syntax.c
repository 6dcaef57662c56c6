/* tenon.conf as people type it gives the same result as a clean one; what cannot be read is refused with its line. */
#include <iconv.h>

#include "t/config/sample.h"

enum { LIMIT_BYTES = 1 << 20 };

static void expect_clean_result(const char *how) {
  EXPECT_THAT(sample_read(NULL) == TENON_OK, "%s: %s", how, tn_reason());
  const char *got = tap_format("%s|%s|%s|%s", sample_text("backend"), sample_text("device"), sample_text("threads"),
                               sample_text("check"));
  EXPECT_THAT(strcmp(got, "cuda, toy|local-rank|8|on") == 0, "%s gives %s", how, got);
}

static void every_way_of_typing_gives_one_result(void) {
  static const char *const files[] = {
      "[tenon]\nbackend = cuda, toy\ndevice = local-rank\n\n[toy]\nthreads = 8\ncheck = on\n",
      "[tenon]\r\nbackend = cuda, toy\r\ndevice = local-rank\r\n\r\n[toy]\r\nthreads = 8\r\ncheck = on\r\n",
      "[tenon]\rbackend = cuda, toy\rdevice = local-rank\r[toy]\rthreads = 8\rcheck = on\r\x1a",
      "\uFEFF[tenon]\nbackend=cuda,toy\ndevice=local-rank\n\uFEFF[toy]\nthreads=8\ncheck=on",
      "[TENON]\nBackend = CUDA, Toy\nDEVICE = Local-Rank\n[Toy]\nTHREADS = 8\nCheck = ON\n",
      "\t[ tenon ]\t\n\tbackend\t=\tcuda\ttoy\t\n  device = local_rank  \n[toy]\n\tthreads\t=\t+08\ncheck\t= yes \n",
      "[tenon]\nbackend: cuda, toy,\ndevice:local-rank\n[toy]\nthreads : 8\ncheck: true\n",
      "backend = \"cuda, toy\"\ndevice = 'local-rank'\n[toy]\nthreads = \"8\" # eight\ncheck = '1';one\n",
      "backend = \"cuda\", \"toy\"\ndevice = \u201Clocal-rank\u201D\n[toy]\nthreads = \u20188\u2019\ncheck = Yes\n",
      "backend = [\"cuda\", \"toy\"]\n\"device\" = \"local-rank\"\n[\"toy\"]\n'threads' = 8\ncheck = true\n",
      "# one\n; two = 2\nbackend = cuda, toy # hip\ndevice = local-rank; 0\n[toy] # it\nthreads = 8#9\ncheck = on;\n",
      "backend\u00A0=\u00A0cuda,\u00A0toy\u00A0\ndevice = local-rank\u200B\n[toy]\n\u00A0threads = 8\ncheck = on\n",
      "[toy]\nthreads = 8\n[tenon]\nbackend = cuda toy\n[toy]\ncheck = on\ncheck = yes\n[tenon]\ndevice = local-rank",
      "backend = cuda, toy\ndevice = local-rank\ntoy.threads = 8\ntoy.check = on\n# caf\xe9 in Latin-1\n",
      "backend = cuda, toy\n?device = local-rank\n?later = 1\n[toy]\n? threads = 8\ncheck = on\n?later = 2\n",
      "backend = cuda, toy\ndevice = local-rank\n[other]\nx=1\nx=2\nthreads=many\n[toy]\nthreads=8\ncheck=on"};
  sample_enter();
  for (size_t i = 0; i < TN_COUNT(files); i++) {
    sample_write(files[i]);
    expect_clean_result(files[i]);
  }
}

/* The C library's iconv is the independent encoder. */
static void write_encoded(const char *text, const char *encoding) {
  iconv_t converter = iconv_open(encoding, "UTF-8");
  if ((intptr_t)converter == -1) SKIP("the C library has no converter to %s", encoding);
  size_t text_bytes = strlen(text);
  size_t room_bytes = 4 * text_bytes;
  char *start = tap_host_memory(room_bytes);
  char *end = start;
  char *input = (char *)text;
  EXPECT_EQUAL(iconv(converter, &input, &text_bytes, &end, &room_bytes), 0);
  iconv_close(converter);
  sample_write_bytes(start, (size_t)(end - start));
}

static void utf16_and_utf32_are_read_with_or_without_a_mark(void) {
  static const char *const encodings[] = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};
  const char *path = "/donn\u00E9es \u010D\u010A/\u6570/\U0001F680";
  const char *text =
      tap_format("backend=cuda,toy\r\ndevice=local-rank\r\n[toy]\r\nthreads=8\r\ncheck=1\r\ndump=%s", path);
  sample_enter();
  for (size_t i = 0; i < 2 * TN_COUNT(encodings); i++) {
    write_encoded(tap_format("%s%s", i % 2 ? "\uFEFF" : "", text), encodings[i / 2]);
    expect_clean_result(encodings[i / 2]);
    EXPECT_TEXT(sample_text("dump"), path);
    EXPECT_CONTAINS(sample_origin("dump"), "job.conf:6");
  }
}

static void what_is_not_text_is_refused(void) {
  static const char with_zero[] = "log = on\nback\0end = toy\n";
  static const char half_pair[] = "\xff\xfe#\0\x3d\xd8\n\0";
  static const char cut_short[] = "\xff\xfe#\0\n\0#";
  sample_enter();
  sample_write_bytes(with_zero, sizeof with_zero - 1);
  EXPECT_REFUSED(NULL, "job.conf:2: this is not text");
  sample_write_bytes(half_pair, sizeof half_pair - 1);
  EXPECT_REFUSED(NULL, "job.conf:1: this is not text");
  sample_write_bytes(cut_short, sizeof cut_short - 1);
  EXPECT_REFUSED(NULL, "job.conf:2: this is not text");
}

static void a_mistake_names_its_line_and_the_way_out(void) {
  static const char *const mistakes[][2] = {
      {"\n\n[toy]\ntreads = 4", "job.conf:4: unknown key \"treads\" in [toy]; did you mean \"threads\"?"},
      {"\r\n\r\nbakcend = toy", "job.conf:3: unknown key \"bakcend\" in [tenon]; did you mean \"backend\"?"},
      {"cachedir = /x", "did you mean \"cache_dir\"?"},
      {"[toy]\ncc_compiler_path = x", "the nearest is \"compiler\""},
      {"threads = 4", "goes under its own heading"},
      {"[toy]\nbackend = toy", "job.conf:2: unknown key \"backend\" in [toy]; it belongs in [tenon]"},
      {"[tennon]\nbackend = toy", "job.conf:2: backend is under [tennon]; did you mean [tenon]?"},
      {"backend toy", "job.conf:1: expected \"key = value\""},
      {"log # = on", "job.conf:1: expected \"key = value\""},
      {"= toy", "job.conf:1: expected \"key = value\""},
      {"\n[toy", "job.conf:2: a section starts with"},
      {"[]", "job.conf:1: a section starts with"},
      {"[toy] threads = 4", "job.conf:1: a section starts with"},
      {"backend = \"toy", "job.conf:1: the value of \"backend\" lacks its closing quote"},
      {"[toy]\n?threads = many", "job.conf:2: threads must be a whole number"}};
  sample_enter();
  for (size_t i = 0; i < TN_COUNT(mistakes); i++) {
    sample_write(mistakes[i][0]);
    EXPECT_REFUSED(NULL, mistakes[i][1]);
  }
}

static void a_key_given_twice_names_both_lines(void) {
  const char *here = sample_enter();
  sample_write("[toy]\nthreads = 4\n[tenon]\n[toy]\nThreads = 8\n");
  const char *message = tap_format("%s/job.conf:5: threads is \"8\" here, but \"4\" at %s/job.conf:2", here, here);
  EXPECT_REFUSED(NULL, message);
  EXPECT_REFUSED("threads=2", message);
}

static void comment_marks_inside_a_value_are_kept(void) {
  sample_enter();
  sample_write("[toy]\ndump = /a#b;c=d:e # note\nflags = \"-DA # B\" ; note\ncompiler = /it's/c++\n");
  EXPECT_READ(NULL);
  EXPECT_TEXT(sample_text("dump"), "/a#b;c=d:e");
  EXPECT_TEXT(sample_text("flags"), "-DA # B");
  EXPECT_TEXT(sample_text("compiler"), "/it's/c++");
}

static void a_file_may_have_one_mebibyte_and_no_more(void) {
  sample_enter();
  char *text = tap_host_memory(LIMIT_BYTES + 1);
  memset(text, '#', LIMIT_BYTES + 1);
  sample_write_bytes(text, LIMIT_BYTES);
  EXPECT_READ(NULL);
  sample_write_bytes(text, LIMIT_BYTES + 1);
  EXPECT_REFUSED(NULL, "job.conf is over 1 MiB");
  setenv("TENON_CONFIG", "/dev/zero", 1);
  EXPECT_REFUSED(NULL, "/dev/zero is over 1 MiB");
}

static void a_huge_line_gives_a_short_message(void) {
  sample_enter();
  char *text = tap_host_memory(LIMIT_BYTES);
  memset(text, 'x', LIMIT_BYTES);
  text[LIMIT_BYTES - 2] = '=';
  sample_write_bytes(text, LIMIT_BYTES);
  EXPECT_REFUSED(NULL, "unknown key");
  EXPECT(strlen(tn_reason()) < 1000);
}

TAP_MAIN(TAP_CASE(every_way_of_typing_gives_one_result), TAP_CASE(utf16_and_utf32_are_read_with_or_without_a_mark),
         TAP_CASE(what_is_not_text_is_refused), TAP_CASE(a_mistake_names_its_line_and_the_way_out),
         TAP_CASE(a_key_given_twice_names_both_lines), TAP_CASE(comment_marks_inside_a_value_are_kept),
         TAP_CASE(a_file_may_have_one_mebibyte_and_no_more), TAP_CASE(a_huge_line_gives_a_short_message))
