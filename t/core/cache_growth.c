/* The work on the way to the cache grows in step with each count that a user controls. */
#include <float.h>
#include <stdlib.h>
#include <time.h>

#include "core/base/error.h"
#include "core/compile/includes.h"
#include "core/compile/store.h"
#include "t/harness/fixture.h"

/* At ten times the size, linear work takes 10 times as long and quadratic work 100. The rest is room for noise. */
enum { GROWTH = 10, MOST_SLOWDOWN = 35, ROUNDS = 3, FILES = 100, ITEMS = 1000 };

static tenon_source source;
static const char *spec;

static double processor_seconds(void) {
  const double nanosecond = 1e-9;
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec + nanosecond * (double)now.tv_nsec;
}

static void expect_linear(void (*make)(size_t count), void (*run)(void), size_t count) {
  double best_seconds[2] = {DBL_MAX, DBL_MAX};
  for (size_t size = 0; size < 2; size++) {
    source = (tenon_source){.text = "#include <x.h>"};
    make(size ? GROWTH * count : count);
    for (int round = 0; round < ROUNDS; round++) {
      const double start_seconds = processor_seconds();
      run();
      const double seconds = processor_seconds() - start_seconds;
      if (seconds < best_seconds[size]) best_seconds[size] = seconds;
    }
  }
  tap_note("%.1f times as long", best_seconds[1] / best_seconds[0]);
  EXPECT(best_seconds[1] < MOST_SLOWDOWN * best_seconds[0]);
}

static void hash_source(void) {
  tn_job job;
  tn_hash hash;
  tn_hash_start(&hash);
  tenon_status status = tn_job_prepare(&source, &job);
  if (status == TENON_OK) status = tn_hash_includes(&job, &hash);
  tn_job_free(&job);
  EXPECT_THAT(status == TENON_OK, "%s", tn_reason());
}

static const char *kept(tn_text *text) {
  const char *copy = tap_format("%s", tn_text_string(text));
  tn_text_free(text);
  return copy;
}

static void make_headers_in_folders(size_t count) {
  const char *top = tap_directory();
  tn_text text = {0};
  for (size_t i = 0; i < count; i++) {
    tap_write_file(top, tap_format("m%zu/config.h", i),
                   "#define HAVE(name) __has_include(name)\n#if HAVE(\"local.h\")\n#endif\n");
    tn_text_printf(&text, "#include \"m%zu/config.h\"\n", i);
  }
  source = (tenon_source){.path = tap_write_file(top, "k.cu", kept(&text))};
}

static void make_chain_through_a_macro(size_t count) {
  const char *top = tap_directory();
  for (size_t i = 0; i < count; i++) {
    tap_write_file(top, tap_format("%zu.h", i),
                   tap_format("#undef NEXT\n#define NEXT \"%zu.h\"\n#include NEXT\n", i + 1));
  }
  source = (tenon_source){.path = tap_format("%s/0.h", top)};
}

static void make_headers_in_memory(size_t count) {
  tenon_header *headers = tap_host_memory(count * sizeof *headers);
  for (size_t i = 0; i < count; i++) {
    headers[i] = (tenon_header){tap_format("%zu.h", i), tap_format("#include <%zu.h>\n", i + 1)};
  }
  source.headers = headers;
  source.header_count = count;
}

static void make_options(const char *start, size_t count) {
  const char **options = tap_host_memory((count + 1) * sizeof *options);
  for (size_t i = 0; i < count; i++) options[i] = tap_format("%s%zu", start, i);
  source.options = options;
}

static void make_defines(size_t count) { make_options("-DNAME", count); }
static void make_instances(size_t count) { make_options("--kernel=scale", count); }
static void make_include_dirs(size_t count) { make_options(tap_format("-I%s/", tap_directory()), count); }

static void many_includes(void) {
  expect_linear(make_headers_in_folders, hash_source, FILES);
  expect_linear(make_chain_through_a_macro, hash_source, FILES);
}

static void many_headers_in_memory(void) { expect_linear(make_headers_in_memory, hash_source, ITEMS); }

static void many_options(void) {
  expect_linear(make_defines, hash_source, ITEMS);
  expect_linear(make_instances, hash_source, ITEMS);
  expect_linear(make_include_dirs, hash_source, ITEMS);
}

static void read_and_list(void) {
  tn_config *config = NULL;
  tn_listing listing = {0};
  tenon_status status = tn_config_read(spec, &config);
  if (status == TENON_OK) status = tn_store_list(tn_store_of(config), true, &listing);
  tn_listing_free(&listing);
  tn_config_free(config);
  EXPECT_THAT(status == TENON_OK, "%s", tn_reason());
}

static void make_entries(size_t count) {
  const char *folder = tap_directory();
  for (size_t i = 0; i < count; i++) tap_write_file(folder, tap_format("%064zx.kernel", i), "");
  spec = tap_format("cache_dir='%s'", folder);
}

static void make_configuration(size_t count) {
  tn_text text = {0};
  for (size_t i = 0; i < count; i++) tn_text_add(&text, "pool = on\n");
  tn_text_printf(&text, "[%0*d]\n", (int)(GROWTH * count), 0);
  for (size_t i = 0; i < count; i++) tn_text_printf(&text, "key%zu = 1\n", i);
  EXPECT_EQUAL(setenv("TENON_CONFIG", tap_write_file(tap_directory(), "long.conf", kept(&text)), 1), 0);
  spec = "cache_dir=";
}

static void many_entries(void) { expect_linear(make_entries, read_and_list, FILES); }
static void a_long_configuration_file(void) { expect_linear(make_configuration, read_and_list, ITEMS); }

TAP_MAIN(TAP_CASE(many_includes), TAP_CASE(many_headers_in_memory), TAP_CASE(many_options), TAP_CASE(many_entries),
         TAP_ISOLATED(a_long_configuration_file))
