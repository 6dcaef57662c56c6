/* Each type of value: its spellings, its range, and what is refused. */
#include <limits.h>
#include <pwd.h>
#include <unistd.h>

#include "t/config/sample.h"

static void write_toy(const char *key, const char *value) { sample_write(tap_format("[toy]\n%s = %s\n", key, value)); }

static void expect_number(const char *key, const char *written, int64_t wanted) {
  write_toy(key, written);
  EXPECT_READ(NULL);
  EXPECT_THAT(sample_number(key) == wanted, "%s = %s gives %s", key, written, sample_text(key));
}

static void expect_text(const char *key, const char *written, const char *wanted) {
  write_toy(key, written);
  EXPECT_READ(NULL);
  EXPECT_TEXT(sample_text(key), wanted);
}

static void expect_refused(const char *key, const char *const *values, const char *part) {
  for (; *values; values++) {
    write_toy(key, *values);
    EXPECT_THAT(sample_read(NULL) == TENON_ERR_CONFIG, "%s = %s is taken", key, *values);
    EXPECT_CONTAINS(tn_reason(), "job.conf:2: ");
    EXPECT_CONTAINS(tn_reason(), part);
  }
}

static void switches_have_several_words(void) {
  static const char *const words[][2] = {{"off", "on"}, {"No", "YES"}, {"FALSE", "True"}, {"0", "1"}};
  sample_enter();
  for (size_t i = 0; i < TN_COUNT(words); i++) {
    expect_number("check", words[i][0], 0);
    expect_number("check", words[i][1], 1);
  }
  expect_refused("check", OPTIONS("maybe", "2", "", "on off"), "check must be on or off");
}

static void integers_stay_in_their_range(void) {
  sample_enter();
  expect_number("threads", "010", 10);
  expect_number("threads", "4096", 4096);
  expect_refused("threads", OPTIONS("4097", "-1"), "threads must be from 0 to 4096");
  expect_refused("threads", OPTIONS("", "four", "4.5", "1,024", "4 4", "4K", "0x10", "-", "18446744073709551620"),
                 "threads must be a whole number");
}

static void sizes_take_units(void) {
  sample_enter();
  expect_number("stack", "512M", 536870912);
  expect_number("stack", "2 GiB", 2147483648);
  expect_number("stack", "2\u00A0gib", 2147483648);
  expect_number("stack", "1.5g", 1610612736);
  expect_number("stack", "2 MB", 2000000);
  expect_number("stack", "3Ti", 3298534883328);
  expect_number("stack", "4097 bytes", 4097);
  expect_text("stack", "524288k", "512 MiB");
  expect_refused("stack", OPTIONS("1023"), "stack must be from 1 KiB");
  expect_refused("stack",
                 OPTIONS("", "M", "-1M", "1,5G", "2048.5", "2 X", "2 GiBs", "16777216T", "99999999999999999999"),
                 "a size such as 512M or 2 GiB");
}

static void a_choice_is_one_of_its_list(void) {
  sample_enter();
  expect_number("style", "Very_Fast", 2);
  expect_text("style", "yes", "on");
  expect_refused("style", OPTIONS("slow", ""), "style must be one of off, on, very-fast");
}

static void paths_expand_home_and_variables(void) {
  const char *here = sample_enter();
  setenv("SCRATCH", "/scratch/$me", 1);
  expect_text("dump", "~", tap_format("%s/home", here));
  expect_text("dump", "\"~/my caf\u00E9\"", tap_format("%s/home/my caf\u00E9", here));
  expect_text("dump", "$SCRATCH/Two Words", "/scratch/$me/Two Words");
  expect_text("dump", "${SCRATCH}_2/~/$$5/$", "/scratch/$me_2/~/$5/$");
  expect_text("dump", "", "");
  const struct passwd *root = getpwuid(0);
  if (root) expect_text("dump", tap_format("~%s/x", root->pw_name), tap_format("%s/x", root->pw_dir));
}

static void a_path_that_cannot_be_expanded_is_refused(void) {
  sample_enter();
  setenv("EMPTY", "", 1);
  unsetenv("NOWHERE");
  unsetenv("HOME");
  expect_refused("dump", OPTIONS("$NOWHERE/x", "/x/${NOWHERE}", "$EMPTY/x", "~/x"), "which is not set");
  expect_refused("dump", OPTIONS("${EMPTY", "${}", "${EMPTY:-x}"), "$NAME or ${NAME}");
  expect_refused("dump", OPTIONS("~no such user/x"), "there is no user");
  expect_refused("dump", OPTIONS("\"/a b\"/c"), "quotes around the whole value");
  expect_refused("dump", OPTIONS(tap_format("/%0*d", PATH_MAX, 0)), "a path may have at most");
}

static void a_relative_path_starts_at_its_file(void) {
  const char *here = sample_enter();
  tap_write_file(here, "a b/job.conf", "[toy]\ndump = ./out\ncompiler = bin/cxx\nfolders = x::/y:~/z\n");
  setenv("TENON_CONFIG", "a b/job.conf", 1);
  EXPECT_READ("cache_dir=cache");
  EXPECT_TEXT(sample_text("dump"), tap_format("%s/a b/out", here));
  EXPECT_TEXT(sample_text("compiler"), tap_format("%s/a b/bin/cxx", here));
  EXPECT_TEXT(sample_text("folders"), tap_format("%s/a b/x:/y:%s/home/z", here, here));
  EXPECT_TEXT(sample_text("cache_dir"), tap_format("%s/cache", here));
  expect_text("compiler", "clang++", "clang++");
}

static void backends_are_plain_names(void) {
  sample_enter();
  sample_write("backend = My-GPU_2 ,cpu");
  EXPECT_READ(NULL);
  const char *const *names = tn_config_backends(sample_config());
  EXPECT_TEXT(names[0], "my-gpu_2");
  EXPECT_TEXT(names[1], "cpu");
  EXPECT(!names[2]);
  sample_write("backend = ../cpu");
  EXPECT_REFUSED(NULL, "\"../cpu\" is not a backend's name");
  sample_write("backend = cuda:1");
  EXPECT_REFUSED(NULL, "the device goes in a key of its own");
  sample_write("backend = ,");
  EXPECT_REFUSED(NULL, "backend must list");
}

static int device_index(const char *spec, int device_count) {
  int index = -1;
  EXPECT_READ(spec);
  EXPECT_THAT(tn_config_device_index(sample_config(), device_count, &index) == TENON_OK, "%s", tn_reason());
  return index;
}

static void a_device_number_is_not_wrapped(void) {
  sample_enter();
  setenv("SLURM_LOCALID", "1", 1);
  EXPECT_EQUAL(device_index(NULL, 4), 0);
  EXPECT_EQUAL(device_index(":7", 4), 7);
  EXPECT_EQUAL(device_index(":4294967296", 4), INT_MAX);
  EXPECT_REFUSED(":-1", "device must be a number from 0, or local-rank");
  EXPECT_REFUSED(":1x", "device must be a number from 0, or local-rank");
}

static void local_rank_is_the_launchers_modulo_the_devices(void) {
  sample_enter();
  sample_write("device = local-rank");
  EXPECT_EQUAL(device_index(NULL, 4), 0);
  setenv("SLURM_LOCALID", "5", 1);
  EXPECT_EQUAL(device_index(NULL, 4), 1);
  setenv("MPI_LOCALRANKID", "6", 1);
  EXPECT_EQUAL(device_index(NULL, 4), 2);
  setenv("OMPI_COMM_WORLD_LOCAL_RANK", "3", 1);
  EXPECT_EQUAL(device_index(NULL, 4), 3);
  setenv("OMPI_COMM_WORLD_LOCAL_RANK", "three", 1);
  int index = 0;
  EXPECT_EQUAL(tn_config_device_index(sample_config(), 4, &index), TENON_ERR_CONFIG);
  EXPECT_CONTAINS(tn_reason(), "OMPI_COMM_WORLD_LOCAL_RANK is \"three\"");
}

static void expect_trace(const char *spec, const char *wanted) {
  tn_config *config = NULL;
  EXPECT_OK(tn_config_read(spec, &config));
  const bool is_wanted = strcmp(tn_setting_text(tn_config_core(config), "trace"), wanted) == 0;
  tn_config_free(config);
  EXPECT_THAT(is_wanted, "%s does not give \"%s\"", spec, wanted);
}

static void a_trace_is_a_file_or_the_summary(void) {
  sample_enter();
  expect_trace("trace=Summary", "summary");
  expect_trace("trace=/runs/summary", "/runs/summary");
  expect_trace("trace=off", "");
  setenv("TENON_TRACE", "1", 1);
  EXPECT_EQUAL(sample_read(NULL), TENON_ERR_CONFIG);
  EXPECT_CONTAINS(tn_reason(), "TENON_TRACE");
}

TAP_MAIN(TAP_CASE(switches_have_several_words), TAP_CASE(integers_stay_in_their_range), TAP_CASE(sizes_take_units),
         TAP_CASE(a_choice_is_one_of_its_list), TAP_CASE(paths_expand_home_and_variables),
         TAP_CASE(a_path_that_cannot_be_expanded_is_refused), TAP_CASE(a_relative_path_starts_at_its_file),
         TAP_CASE(backends_are_plain_names), TAP_CASE(a_device_number_is_not_wrapped),
         TAP_CASE(local_rank_is_the_launchers_modulo_the_devices), TAP_CASE(a_trace_is_a_file_or_the_summary))
