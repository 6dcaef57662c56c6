/* The forms of a spec, and where its settings go. */
#include "t/config/sample.h"

static void each_part_is_optional(void) {
  static const char *const specs[][2] = {{NULL, "hip|2|3"},
                                         {"", "hip|2|3"},
                                         {" \t", "hip|2|3"},
                                         {"toy", "toy|2|3"},
                                         {"toy:", "toy|2|3"},
                                         {"TOY:1", "toy|1|3"},
                                         {":1", "hip|1|3"},
                                         {":local-rank", "hip|local-rank|3"},
                                         {"threads=4", "hip|2|4"},
                                         {"  toy:0  Threads = 4 ", "toy|0|4"},
                                         {"cuda, toy:1 toy.threads=4", "cuda, toy|1|4"},
                                         {"backend=toy device=1 threads='4' ?later=1", "toy|1|4"},
                                         {"other.threads=9 other.treads=9", "hip|2|3"}};
  sample_enter();
  sample_write("backend = hip\ndevice = 2\n[toy]\nthreads = 3");
  for (size_t i = 0; i < TN_COUNT(specs); i++) {
    EXPECT_READ(specs[i][0]);
    const char *got = tap_format("%s|%s|%s", sample_text("backend"), sample_text("device"), sample_text("threads"));
    EXPECT_TEXT(got, specs[i][1]);
  }
}

static void values_may_be_quoted_or_empty(void) {
  sample_enter();
  EXPECT_READ("toy cache_dir= flags=\"-DA='1 2'\" stack='2 GiB' dump=/a:b=c#d");
  EXPECT_TEXT(sample_text("cache_dir"), "");
  EXPECT_TEXT(sample_text("flags"), "-DA='1 2'");
  EXPECT_EQUAL(sample_number("stack"), 2147483648);
  EXPECT_TEXT(sample_text("dump"), "/a:b=c#d");
}

static void a_mistake_is_refused(void) {
  sample_enter();
  EXPECT_REFUSED("toy treads=4", "spec: unknown key \"treads\" in [toy]; did you mean \"threads\"?");
  EXPECT_REFUSED("toy cach_dir=/x", "did you mean \"cache_dir\"?");
  EXPECT_REFUSED("toy check", "expected key=value at \"check\"");
  EXPECT_REFUSED("=4", "expected key=value");
  EXPECT_REFUSED("toy flags='-O2", "lacks its closing quote");
  EXPECT_REFUSED("toy:0 device=1", "device is given twice");
  EXPECT_REFUSED("toy:0:1", "device must be a number");
}

static void settings_pass_a_backend_that_is_not_chosen(void) {
  sample_enter();
  EXPECT_READ("threads=4");
  const tenon_settings *settings = NULL;
  EXPECT_EQUAL(tn_config_section(sample_config(), "bare", NULL, false, &settings), TENON_OK);
  EXPECT_EQUAL(tn_config_section(sample_config(), "bare", NULL, true, &settings), TENON_ERR_CONFIG);
  EXPECT_CONTAINS(tn_reason(), "unknown key \"threads\" in [bare]");
}

TAP_MAIN(TAP_CASE(each_part_is_optional), TAP_CASE(values_may_be_quoted_or_empty), TAP_CASE(a_mistake_is_refused),
         TAP_CASE(settings_pass_a_backend_that_is_not_chosen))
