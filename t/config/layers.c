/* Which layer wins, and what each may set. */
#include <stdio.h>
#include <unistd.h>

#include "t/config/sample.h"

static void defaults_need_no_file(void) {
  const char *here = sample_enter();
  EXPECT_READ(NULL);
  EXPECT_TEXT(sample_text("backend"), "cuda, hip, cpu");
  EXPECT_TEXT(sample_origin("backend"), "default");
  EXPECT_TEXT(sample_text("cache_dir"), tap_format("%s/home/.cache/tenon", here));
  EXPECT_EQUAL(sample_number("cache_size"), 1073741824);
  EXPECT_EQUAL(sample_number("compile_timeout"), 300);
  EXPECT_EQUAL(sample_number("stack"), 65536);
  EXPECT_TEXT(sample_text("flags"), "");
}

static void the_cache_follows_xdg_and_may_be_absent(void) {
  sample_enter();
  setenv("XDG_CACHE_HOME", "/fast/$1", 1);
  EXPECT_READ(NULL);
  EXPECT_TEXT(sample_text("cache_dir"), "/fast/$1/tenon");
  setenv("TENON_CACHE_DIR", "", 1);
  EXPECT_READ(NULL);
  EXPECT_TEXT(sample_text("cache_dir"), "");
  unsetenv("TENON_CACHE_DIR");
  unsetenv("HOME");
  setenv("XDG_CACHE_HOME", "relative", 1);
  EXPECT_READ(NULL);
  EXPECT_TEXT(sample_text("cache_dir"), "");
}

static void expect_threads(const char *spec, int64_t wanted, const char *origin) {
  EXPECT_READ(spec);
  EXPECT_EQUAL(sample_number("threads"), wanted);
  EXPECT_CONTAINS(sample_origin("threads"), origin);
  EXPECT_TEXT(sample_text("check"), "on");
}

static void the_strongest_wins_key_by_key(void) {
  const char *here = sample_enter();
  tap_write_file(here, "etc/tenon.conf", "[toy]\ncheck = on\nthreads = 1");
  expect_threads(NULL, 1, "/etc/tenon.conf:3");
  tap_write_file(here, "home/.config/tenon/tenon.conf", "[toy]\nthreads = 2");
  expect_threads(NULL, 2, "/home/.config/tenon/tenon.conf:2");
  tap_write_file(here, "xdg/tenon/tenon.conf", "[toy]\nthreads = 3");
  setenv("XDG_CONFIG_HOME", tap_format("%s/xdg", here), 1);
  expect_threads(NULL, 3, "/xdg/tenon/tenon.conf:2");
  const char *found = tap_write_file(here, "tenon.conf", "[toy]\nthreads = 4");
  expect_threads(NULL, 4, found);
  sample_write("[toy]\nthreads = 5");
  expect_threads(NULL, 5, "/job.conf:2");
  setenv("TENON_TOY_THREADS", "6", 1);
  expect_threads(NULL, 6, "TENON_TOY_THREADS");
  expect_threads("threads=7", 7, "spec");
}

static void a_named_file_stands_in_for_the_found_one(void) {
  tap_write_file(sample_enter(), "tenon.conf", "not a configuration");
  sample_write("");
  EXPECT_READ(NULL);
  setenv("TENON_CONFIG", "", 1);
  EXPECT_REFUSED(NULL, "/tenon.conf:1: ");
}

static void a_named_file_must_be_readable(void) {
  const char *here = sample_enter();
  setenv("TENON_CONFIG", "missing.conf", 1);
  EXPECT_REFUSED(NULL, "missing.conf: No such file");
  setenv("TENON_CONFIG", here, 1);
  EXPECT_REFUSED(NULL, "Is a directory");
}

static void a_found_file_may_not_name_code_or_a_place_to_write(void) {
  static const char *const settings[] = {"plugin_path=x", "cache_dir=x",    "?cache_dir=x",
                                         "toy.flags=x",   "toy.compiler=x", "trace="};
  const char *here = sample_enter();
  for (size_t i = 0; i < TN_COUNT(settings); i++) {
    const char *path = tap_write_file(here, "tenon.conf", settings[i]);
    unsetenv("TENON_CONFIG");
    EXPECT_REFUSED(NULL, tap_format("TENON_CONFIG=%s", path));
    EXPECT_REFUSED(settings[i], "tenon.conf:1: ");
    setenv("TENON_CONFIG", path, 1);
    EXPECT_READ(NULL);
  }
}

static void a_found_file_cannot_shrink_the_cache(void) {
  static const struct {
    const char *users, *found, *wanted;
  } sizes[] = {{"", "1K", "1 GiB"},
               {"", "2G", "2 GiB"},
               {"", "0", "0"},
               {"cache_size = 8G", "2G", "8 GiB"},
               {"cache_size = 1K", "2K", "2 KiB"},
               {"cache_size = 0", "2K", "0"}};
  const char *here = sample_enter();
  for (size_t i = 0; i < TN_COUNT(sizes); i++) {
    tap_write_file(here, "home/.config/tenon/tenon.conf", sizes[i].users);
    tap_write_file(here, "tenon.conf", tap_format("cache_size = %s", sizes[i].found));
    EXPECT_READ(NULL);
    EXPECT_TEXT(sample_text("cache_size"), sizes[i].wanted);
    EXPECT_READ("cache_size=1");
    EXPECT_EQUAL(sample_number("cache_size"), 1);
  }
  setenv("TENON_CONFIG", "tenon.conf", 1);
  EXPECT_READ(NULL);
  EXPECT_TEXT(sample_text("cache_size"), "2 KiB");
}

static void the_users_file_is_trusted_in_its_own_folder(void) {
  tap_write_file(sample_enter(), "home/.config/tenon/tenon.conf", "cache_dir = /mine");
  EXPECT_EQUAL(chdir("home/.config/tenon"), 0);
  EXPECT_READ(NULL);
  EXPECT_TEXT(sample_text("cache_dir"), "/mine");
}

static void an_overridden_value_is_checked_but_not_expanded(void) {
  sample_enter();
  unsetenv("NOWHERE");
  sample_write("cache_dir = $NOWHERE/cache");
  EXPECT_READ("cache_dir=/here");
  sample_write("log = loud");
  EXPECT_REFUSED("log=off", "job.conf:1: log must be on or off");
}

static void variables_are_checked_too(void) {
  sample_enter();
  setenv("TENON_TOY_THREADS", "many", 1);
  EXPECT_REFUSED(NULL, "TENON_TOY_THREADS: threads must be a whole number");
  unsetenv("TENON_TOY_THREADS");
  setenv("TENON_TOY_TREADS", "4", 1);
  EXPECT_REFUSED(NULL, "TENON_TOY_TREADS: unknown key \"treads\" in [toy]; did you mean \"threads\"?");
  setenv("TENON_BACKENDS", "toy", 1);
  EXPECT_REFUSED(NULL, "TENON_BACKENDS: unknown key \"backends\" in [tenon]; did you mean \"backend\"?");
}

static void empty_and_foreign_variables_are_ignored(void) {
  sample_enter();
  sample_write("backend = toy\n[toy]\nthreads = 3");
  setenv("TENON_BACKEND", "", 1);
  setenv("TENON_TOY_THREADS", "", 1);
  setenv("TENON_ROOT", "/opt/tenon", 1);
  setenv("TENON_TOYS_THREADS", "9", 1);
  EXPECT_READ(NULL);
  EXPECT_TEXT(sample_text("backend"), "toy");
  EXPECT_EQUAL(sample_number("threads"), 3);
}

static void an_absolute_path_in_a_variable_is_taken_as_it_is(void) {
  const char *here = sample_enter();
  setenv("TENON_CACHE_DIR", "/a $HOME #b 'c'", 1);
  setenv("TENON_TOY_DUMP", "~/dump", 1);
  EXPECT_READ(NULL);
  EXPECT_TEXT(sample_text("cache_dir"), "/a $HOME #b 'c'");
  EXPECT_TEXT(sample_text("dump"), tap_format("%s/home/dump", here));
}

static void the_log_is_silent_until_asked(void) {
  sample_enter();
  EXPECT(freopen("stderr", "w+", stderr));
  EXPECT_READ(NULL);
  tn_log(tn_config_core(sample_config()), "line %d", 1);
  EXPECT_READ("log=on");
  tn_log(tn_config_core(sample_config()), "line %d", 2);
  char written[64] = "";
  rewind(stderr);
  EXPECT(fread(written, 1, sizeof written - 1, stderr));
  EXPECT_TEXT(written, "tenon: line 2\n");
}

TAP_MAIN(TAP_CASE(defaults_need_no_file), TAP_CASE(the_cache_follows_xdg_and_may_be_absent),
         TAP_CASE(the_strongest_wins_key_by_key), TAP_CASE(a_named_file_stands_in_for_the_found_one),
         TAP_CASE(a_named_file_must_be_readable), TAP_CASE(a_found_file_may_not_name_code_or_a_place_to_write),
         TAP_CASE(a_found_file_cannot_shrink_the_cache), TAP_CASE(the_users_file_is_trusted_in_its_own_folder),
         TAP_CASE(an_overridden_value_is_checked_but_not_expanded), TAP_CASE(variables_are_checked_too),
         TAP_CASE(empty_and_foreign_variables_are_ignored), TAP_CASE(an_absolute_path_in_a_variable_is_taken_as_it_is),
         TAP_ISOLATED(the_log_is_silent_until_asked))
