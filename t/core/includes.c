/* The part of the cache's key that covers headers: what changes it, and which sources can have none. */
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/compile/includes.h"
#include "t/harness/fixture.h"

#define HAVE "#define HAVE(name) __has_include(name)\n"

static const char *top;

static const char *at(const char *path) { return tap_format("%s/%s", top, path); }

/* src/k.cu, with the -I folders first and later. */
static void set_up(const char *text) {
  top = tap_directory();
  tap_write_file(top, "src/k.cu", text);
  EXPECT(mkdir(at("first"), S_IRWXU) == 0 && mkdir(at("later"), S_IRWXU) == 0);
}

static tenon_status hash_tree(tn_digest *digest) {
  const tenon_source source = {.path = at("src/k.cu"),
                               .options = OPTIONS(tap_format("-I%s", at("first")), tap_format("-I%s", at("later")),
                                                  "-DGIVEN=\"x.h\"", "-DASK(name)=__has_include(name)")};
  tn_job job;
  tn_hash hash;
  tn_hash_start(&hash);
  tenon_status status = tn_job_prepare(&source, &job);
  if (status == TENON_OK) status = tn_hash_includes(&job, &hash);
  tn_job_free(&job);
  *digest = tn_hash_finish(&hash);
  return status;
}

/* Since this was last asked. */
static bool has_changed(void) {
  static tn_digest before;
  tn_digest now;
  EXPECT_THAT(hash_tree(&now) == TENON_OK, "%s", tn_reason());
  const bool differs = memcmp(&before, &now, sizeof now) != 0;
  before = now;
  return differs;
}

static void expect_noticed(const char *text, const char *path) {
  set_up(text);
  has_changed();
  tap_write_file(top, "src/unrelated.h", "");
  EXPECT_THAT(!has_changed(), "an unrelated file counts for: %s", text);
  tap_write_file(top, path, "");
  EXPECT_THAT(has_changed(), "a new %s is missed by: %s", path, text);
  tap_write_file(top, path, "int edited;");
  EXPECT_THAT(has_changed(), "an edit of %s is missed by: %s", path, text);
}

static void a_header_is_noticed_however_it_is_included(void) {
  static const char *const texts[] = {
      "#include <x.h>",
      "\xef\xbb\xbf#include \"x.h\"",
      "int a;\r#include <x.h>\rint b;",
      "/* a\n b */ %: /* c\n */ inc\\\r\nlude /**/ <x.h> // d",
      "#inc\\ \nlude <x.h>",
      "// NVRTC ends this line here \\ \n#include <x.h>",
      "#import <x.h>",
      "#include_next <x.h>",
      "#include GIVEN",
      "/*\n#include it where a < b\n#include's 100% optional\n*/\n#define NOTHING\n#include NOTHING <x.h>",
      "#define $A <x.h>\n#define B $A\n#include B",
      "#define A A\n#include A\n#undef A\n#define A \"x.h\"\n#include A",
      "#define SAME(a) a\n#include SAME(\"x.h\")",
      "#define SECOND(a, ...) __VA_ARGS__\n#include SECOND(1, <x.h>)"};
  for (size_t i = 0; i < TN_COUNT(texts); i++) expect_noticed(texts[i], "later/x.h");
  expect_noticed("#define SYSTEM a/b\n#define NAME <SYSTEM/x.h>\n#include NAME", "later/a/b/x.h");
  expect_noticed("#include <cub/cub.cuh>", "first/cub/block/block_scan.cuh");
  expect_noticed("#include \"it's /* x.h\"", "src/it's /* x.h");
}

static void a_header_is_noticed_however_it_is_asked_for(void) {
  static const char *const texts[] = {
      "#if /* see https://example.org */ __has_include /**/ (\"x.h\")",
      "#if 0\n#elif 1'0 > '\"' && __has_include_next(<x.h>) && 2'0",
      "#if defined(__has_include) && defined __has_include && __has_include(GIVEN)",
      "#if ASK(<x.h>) && A < 3 && B > 2",
      HAVE "#if HAVE(\"x.h\")",
      HAVE "#define NAME <x.h>\n#define BOTH(a, b) (HAVE(a) && HAVE(b))\n#if BOTH(<math.h>, NAME)",
      "#define ANY(...) __has_include(__VA_ARGS__)\n#if ANY(GIVEN)",
      "#define ALIAS __has_include\n#define OTHER ALIAS\n#if OTHER(GIVEN)",
      "#define FOUND __has_include(\"x.h\")\n#if FOUND",
      HAVE "#define HAVE_X HAVE(GIVEN)\n#define JOIN(a, b) a##b\n#if JOIN(HAVE_, X)",
      HAVE "#define JOIN(a, b) a##b\n#if JOIN(HA, VE)(GIVEN)",
      HAVE "#define QUOTE(a) #a\n#define IS(a) IS_##a\n#if IS(GPU) && HAVE(\"x.h\")",
      "#define TRY(a) __has_##include(a)\n#define TRAIT(a) struct __has_##a {};\n#if TRY(GIVEN)",
      HAVE "#if HAVE(<STEM.END>)\n#define END h\n#define h h\n#define STEM OTHER\n#define OTHER x",
      "#define JOIN(a, b) a##b\n#define FOUND JOIN(_, _has_include)(GIVEN)\n#if FOUND",
      "#if A_MACRO_OF_THE_TOOLKIT(<x.h>)"};
  for (size_t i = 0; i < TN_COUNT(texts); i++) expect_noticed(texts[i], "later/x.h");
}

static void a_macro_looks_beside_the_file_that_uses_it(void) {
  static const char *const uses[] = {"#include NAME", "#if FOUND", "#if HAVE(NAME)"};
  for (size_t i = 0; i < TN_COUNT(uses); i++) {
    set_up("#include <deep/user.h>\n#include <macros.h>\n#include <deep/user.h>");
    tap_write_file(top, "first/deep/user.h", uses[i]);
    tap_write_file(top, "later/macros.h", HAVE "#define NAME \"x.h\"\n#define FOUND HAVE(NAME)");
    has_changed();
    tap_write_file(top, "first/deep/x.h", "");
    EXPECT_THAT(has_changed(), "missed by: %s", uses[i]);
  }
}

static void the_folder_that_holds_a_header_counts(void) {
  static const char *const places[] = {"src/x.h", "first/x.h", "later/x.h", "later/deep/x.h"};
  set_up("#include <deep/user.h>");
  tap_write_file(top, "later/deep/user.h", "#include \"x.h\"");
  tap_write_file(top, places[0], "");
  has_changed();
  for (size_t i = 1; i < TN_COUNT(places); i++) {
    EXPECT_EQUAL(rename(at(places[i - 1]), at(places[i])), 0);
    EXPECT_THAT(has_changed(), "a move to %s is missed", places[i]);
  }
  const char *moved = tap_format("%s/moved", tap_directory());
  EXPECT_EQUAL(rename(top, moved), 0);
  top = moved;
  EXPECT(!has_changed());
}

/* #pragma once tells them apart. */
static void a_link_is_not_a_copy(void) {
  set_up("#include <a.h>\n#include <b.h>");
  tap_write_file(top, "first/a.h", "#pragma once");
  tap_write_file(top, "later/b.h", "#pragma once");
  has_changed();
  EXPECT(unlink(at("later/b.h")) == 0 && symlink("../first/a.h", at("later/b.h")) == 0);
  EXPECT(has_changed());
}

static void a_name_that_is_built_from_pieces_has_no_key(void) {
  static const struct {
    const char *text, *culprit;
  } sources[] = {{"#define QUOTE(a) #a\n#include QUOTE(x.h)", "QUOTE"},
                 {"#define QUOTE(a) %:a\n#if __has_include(QUOTE(x.h))", "QUOTE"},
                 {"#define JOIN(a, b) a##b\n#include JOIN(GIV, EN)", "JOIN"},
                 {"#define TRY(a) __has_include(<a>)\n#if TRY(x.h)", "TRY"},
                 {"#define TRY(a) __has_include(#a)\n#if TRY(x.h)", "TRY"},
                 {"#define OPEN __has_include(\n#if OPEN GIVEN)", "OPEN"},
                 {"#define LEFT <\n#include LEFT x.h>", "LEFT"},
                 {"#define NAME <PLACE/x.h>\n#include <late.h>\n#include NAME", "PLACE"},
                 {HAVE "#define deeper deeper/a\n#if HAVE(<deeper/x.h>)", "deeper"},
                 {HAVE "#define CALL(f, a) f(a)\n#if CALL(HAVE, GIVEN)", "HAVE"},
                 {"#define NAME <tuned/__CUDA_ARCH__.h>\n#include NAME", "__CUDA_ARCH__"},
                 {"#include __FILE__", "__FILE__"}};
  for (size_t i = 0; i < TN_COUNT(sources); i++) {
    set_up(sources[i].text);
    tap_write_file(top, "first/late.h", "#include <later.h>");
    tap_write_file(top, "first/later.h", "#define PLACE SAME(a)");
    tn_digest digest;
    EXPECT_THAT(hash_tree(&digest) == TENON_ERR_UNSUPPORTED, "there is a key for: %s", sources[i].text);
    EXPECT_CONTAINS(tn_reason(), tap_format("the macro %s computes", sources[i].culprit));
  }
}

static void a_header_that_is_a_pipe_has_no_key(void) {
  set_up("#include <x.h>");
  EXPECT_EQUAL(mkfifo(at("first/x.h"), S_IRWXU), 0);
  tn_digest digest;
  EXPECT_EQUAL(hash_tree(&digest), TENON_ERR_UNSUPPORTED);
  EXPECT_CONTAINS(tn_reason(), "not a regular file");
}

TAP_MAIN(TAP_CASE(a_header_is_noticed_however_it_is_included), TAP_CASE(a_header_is_noticed_however_it_is_asked_for),
         TAP_CASE(a_macro_looks_beside_the_file_that_uses_it), TAP_CASE(the_folder_that_holds_a_header_counts),
         TAP_CASE(a_link_is_not_a_copy), TAP_CASE(a_name_that_is_built_from_pieces_has_no_key),
         TAP_CASE(a_header_that_is_a_pipe_has_no_key))
