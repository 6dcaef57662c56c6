/* The disk cache: what is a hit, what is a miss, and many processes at once. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/file.h"
#include "t/harness/fixture.h"

enum { RANKS = 64, POLL_MICROSECONDS = 10000 };

static const char SOURCE[] = "#include \"value.h\"\n__global__ void get(int *out) { *out = VALUE; }\n";

static struct { const char *directory, *cache, *compiler, *source, *spec; } here;

/* The compiler is a script that notes each run, and waits while the file `hold` is there. */
static void write_compiler(const char *remark) {
  here.compiler = tap_write_file(here.directory, "compiler",
                                 tap_format("#!/bin/sh\n# %s\nprintf x >>'%s/runs'\n"
                                            "while [ -e '%s/hold' ]; do sleep 0.1; done\nexec '%s' \"$@\"\n",
                                            remark, here.directory, here.directory, TN_LLVM_CLANG));
  EXPECT_EQUAL(chmod(here.compiler, S_IRWXU), 0);
}

static void set_up(void) {
  here.directory = tap_directory();
  here.cache = tap_format("%s/deep/cache", here.directory);
  write_compiler("");
  here.spec = tap_format("cpu threads=1 cache_dir='%s' compiler='%s'", here.cache, here.compiler);
  here.source = tap_write_file(here.directory, "src/get.cu", SOURCE);
  tap_write_file(here.directory, "src/value.h", "#define VALUE 1\n");
}

/* How often the compiler has run since this was last asked. */
static long compiler_runs(void) {
  const char *path = tap_format("%s/runs", here.directory);
  struct stat status;
  return stat(path, &status) == 0 && unlink(path) == 0 ? status.st_size : 0;
}

/* What the kernel gives, or minus the status. */
static int value_of(const char *spec, tenon_source source) {
  tenon_device *device = NULL;
  tenon_module *module = NULL;
  tenon_kernel *kernel = NULL;
  int *out = NULL;
  tenon_status status = tenon_device_open(spec, &device);
  if (!status) status = tenon_module_build(device, &source, &module);
  if (!status) status = tenon_module_kernel(module, "get", &kernel);
  if (!status) status = tenon_alloc(device, TENON_MEM_PINNED, sizeof *out, (void **)&out);
  if (!status) status = tenon_launch(tenon_device_stream(device), kernel, tenon_blocks(1, 1), TENON_ARGS(out));
  if (!status) status = tenon_sync(tenon_device_stream(device));
  int value = status ? -(int)status : *out;
  tenon_free(out);
  tenon_module_destroy(module);
  tenon_device_close(device);
  return value;
}

static int value(void) { return value_of(here.spec, (tenon_source){.path = here.source}); }

#define EXPECT_MISS(got, wanted) (EXPECT_EQUAL(got, wanted), EXPECT(compiler_runs() > 0))
#define EXPECT_HIT(got, wanted) (EXPECT_EQUAL(got, wanted), EXPECT_EQUAL(compiler_runs(), 0))

typedef struct {
  size_t count, bytes;
  const char *newest_path, *sources;
} summary;

static void summarise(const tenon_cache_entry *entry, void *context) {
  summary *all = context;
  if (!all->count++) all->newest_path = tap_format("%s", entry->path);
  all->bytes += entry->bytes;
  all->sources = tap_format("%s[%s]", all->sources, tn_base_name(entry->source));
}

static summary entries(void) {
  summary all = {.sources = ""};
  EXPECT_OK(tenon_cache_list(here.spec, summarise, &all));
  return all;
}

static void a_hit_needs_no_compiler_and_survives_a_move(void) {
  set_up();
  EXPECT_MISS(value(), 1);
  EXPECT_HIT(value(), 1);
  EXPECT_EQUAL(rename(tap_format("%s/src", here.directory), tap_format("%s/moved", here.directory)), 0);
  here.source = tap_format("%s/moved/get.cu", here.directory);
  EXPECT_HIT(value(), 1);
  write_compiler("another version");
  EXPECT_MISS(value(), 1);
  EXPECT_EQUAL(unlink(here.compiler), 0);
  EXPECT_HIT(value(), 1);
}

static void every_header_and_option_is_in_the_key(void) {
  set_up();
  const char *first = tap_format("-I%s/first", here.directory);
  const char *second = tap_format("-I%s/second", here.directory);
  tenon_source source = {.path = here.source, .options = OPTIONS(first, second, "-DCHOSEN=<inner.h>")};
  tap_write_file(here.directory, "src/value.h", "#define NAME CHOSEN\n# /**/ inc\\\nlude NAME\n");
  tap_write_file(here.directory, "second/inner.h", "#define VALUE 2\n");
  EXPECT_MISS(value_of(here.spec, source), 2);
  EXPECT_HIT(value_of(here.spec, source), 2);
  tap_write_file(here.directory, "second/inner.h", "#define VALUE 3\n");
  EXPECT_MISS(value_of(here.spec, source), 3);
  tap_write_file(here.directory, "first/inner.h",
                 "#if __has_include(\"flag.h\")\n#define VALUE 8\n#else\n#define VALUE 4\n#endif\n");
  EXPECT_MISS(value_of(here.spec, source), 4);
  tap_write_file(here.directory, "first/flag.h", "");
  EXPECT_MISS(value_of(here.spec, source), 8);
  source.options = OPTIONS(second, first, "-DCHOSEN=<inner.h>");
  EXPECT_MISS(value_of(here.spec, source), 3);
  source.options = OPTIONS(second, first, "-DCHOSEN=<inner.h>", "--no-fma");
  EXPECT_MISS(value_of(here.spec, source), 3);

  for (int i = 1; i <= 2; i++) {
    const tenon_header header = {"value.h", tap_format("#define VALUE %d\n", i)};
    EXPECT_MISS(value_of(here.spec, (tenon_source){.text = SOURCE, .headers = &header, .header_count = 1}), i);
  }
}

static void a_header_that_now_hides_another_or_answers_a_query_is_a_miss(void) {
  set_up();
  const tenon_source source = {
      .path = here.source,
      .options = OPTIONS(tap_format("-I%s/first", here.directory), tap_format("-I%s/later", here.directory))};
  tap_write_file(here.directory, "src/value.h",
                 "#include <base.h>\n#define HAVE(name) __has_include(name)\n#if HAVE(\"flag.h\")\n"
                 "#define VALUE (BASE + 10)\n#else\n#define VALUE BASE\n#endif\n");
  tap_write_file(here.directory, "later/base.h", "#define BASE 1\n");
  tap_write_file(here.directory, "first/other.h", "");
  const char *unseen = tap_write_file(here.directory, "src/base.h", "#define BASE 2\n");
  EXPECT_MISS(value_of(here.spec, source), 1);
  EXPECT_HIT(value_of(here.spec, source), 1);
  EXPECT_EQUAL(rename(unseen, tap_format("%s/first/base.h", here.directory)), 0);
  EXPECT_MISS(value_of(here.spec, source), 2);
  tap_write_file(here.directory, "src/flag.h", "");
  EXPECT_MISS(value_of(here.spec, source), 2 + 10);
}

static void an_include_that_cannot_be_followed_is_never_cached(void) {
  set_up();
  tap_write_file(here.directory, "src/value.h", "#define QUOTE(name) #name\n#include QUOTE(inner.h)\n");
  for (int i = 1; i <= 2; i++) {
    tap_write_file(here.directory, "src/inner.h", tap_format("#define VALUE %d\n", i));
    EXPECT_MISS(value(), i);
  }
  EXPECT_STATUS(tenon_precompile(here.spec, NULL, &(tenon_source){.path = here.source}, NULL, NULL),
                TENON_ERR_UNSUPPORTED);
  EXPECT_MESSAGE("QUOTE");
}

static void a_damaged_or_foreign_entry_is_a_miss(void) {
  set_up();
  EXPECT_MISS(value(), 1);
  const summary whole = entries();
  EXPECT_EQUAL(truncate(whole.newest_path, (off_t)whole.bytes - 1), 0);
  EXPECT_CONTAINS(entries().sources, "[]");
  EXPECT_MISS(value(), 1);

  int file = open(whole.newest_path, O_WRONLY);
  EXPECT(pwrite(file, "damage", 4, (off_t)whole.bytes / 2) == 4 && close(file) == 0);
  EXPECT_MISS(value(), 1);

  tap_write_file(here.directory, "src/value.h", "#define VALUE 2\n");
  EXPECT_MISS(value(), 2);
  EXPECT_EQUAL(rename(whole.newest_path, entries().newest_path), 0);
  EXPECT_MISS(value(), 2);
}

static void a_cache_that_cannot_be_written_costs_only_time(void) {
  set_up();
  tap_write_file(here.directory, "deep", "a file where the folder should be");
  EXPECT_MISS(value(), 1);
  EXPECT_STATUS(tenon_precompile(here.spec, NULL, &(tenon_source){.path = here.source}, NULL, NULL), TENON_ERR_IO);
  EXPECT_MESSAGE(here.cache);
}

static void the_least_recently_used_leave_and_other_files_stay(void) {
  set_up();
  const char *bystander = tap_write_file(here.cache, "notes.kernel", "not an entry");
  const char *text = "__global__ void get(int *out) { *out = 1; }";
  EXPECT_MISS(value_of(here.spec, (tenon_source){.path = "a.cu", .text = text}), 1);
  const size_t entry_bytes = entries().bytes;
  const char *spec = tap_format("%s cache_size=%zu", here.spec, 2 * entry_bytes + entry_bytes / 2);
  EXPECT_MISS(value_of(spec, (tenon_source){.path = "b.cu", .text = text}), 1);
  EXPECT_HIT(value_of(spec, (tenon_source){.path = "a.cu", .text = text}), 1);
  EXPECT_MISS(value_of(spec, (tenon_source){.path = "c.cu", .text = text}), 1);
  EXPECT(strcmp(entries().sources, "[c.cu][a.cu]") == 0);

  size_t removed_count = 0;
  EXPECT_OK(tenon_cache_clear(spec, &removed_count));
  EXPECT(removed_count == 2 && entries().count == 0 && access(bystander, F_OK) == 0);
}

/* The cache is then home/.cache/tenon, which nobody has named. */
static void set_up_default_cache(void) {
  set_up();
  const char *home = tap_format("%s/home", here.directory);
  umask(S_IWOTH);
  EXPECT(mkdir(home, ACCESSPERMS) == 0 && setenv("HOME", home, 1) == 0);
  EXPECT(unsetenv("XDG_CACHE_HOME") == 0 && unsetenv("TENON_CACHE_DIR") == 0);
  here.cache = tap_format("%s/.cache/tenon", home);
  here.spec = tap_format("cpu threads=1 compiler='%s'", here.compiler);
  EXPECT_MISS(value(), 1);
  EXPECT_HIT(value(), 1);
}

static bool others_may_write(const char *path) {
  struct stat status;
  EXPECT_EQUAL(stat(path, &status), 0);
  return status.st_mode & (S_IWGRP | S_IWOTH);
}

static void expect_used_only_if_named(const char *exposed) {
  EXPECT_MISS(value(), 1);
  EXPECT_STATUS(tenon_precompile(here.spec, NULL, &(tenon_source){.path = here.source}, NULL, NULL), TENON_ERR_IO);
  EXPECT_MESSAGE(tap_format("%s; stop them", exposed));
  EXPECT_HIT(value_of(tap_format("%s cache_dir='%s'", here.spec, here.cache), (tenon_source){.path = here.source}), 1);
}

static void a_default_cache_that_others_can_write_to_gives_no_code(void) {
  set_up_default_cache();
  const char *entry = entries().newest_path;
  EXPECT(!others_may_write(here.cache) && !others_may_write(entry));

  EXPECT(chmod(entry, DEFFILEMODE) == 0 && chmod(here.cache, ACCESSPERMS) == 0);
  EXPECT_MISS(value(), 1);
  EXPECT(!others_may_write(here.cache) && !others_may_write(entry));

  const char *parent = tap_format("%s/home/.cache", here.directory);
  EXPECT_EQUAL(chmod(parent, ACCESSPERMS), 0);
  expect_used_only_if_named("home/.cache");
  EXPECT_EQUAL(chmod(parent, ACCESSPERMS | S_ISVTX), 0);
  EXPECT_HIT(value(), 1);

  const char *shared = tap_format("%s/shared", here.directory);
  EXPECT(rename(here.cache, shared) == 0 && symlink(shared, here.cache) == 0 && chmod(shared, S_IRWXU | S_IRWXG) == 0);
  expect_used_only_if_named(".cache/tenon");
  EXPECT(others_may_write(shared));
}

static void nor_does_one_that_belongs_to_another_user(void) {
  enum { STRANGER = 4242 };
  set_up_default_cache();
  if (chown(entries().newest_path, STRANGER, STRANGER) != 0) SKIP("only root can give a file to another user");
  EXPECT_MISS(value(), 1);
  EXPECT_EQUAL(chown(here.cache, STRANGER, STRANGER), 0);
  expect_used_only_if_named(".cache/tenon");

  const char *home = tap_format("%s/home", here.directory);
  EXPECT(chown(here.cache, geteuid(), getegid()) == 0 && chown(home, geteuid(), STRANGER) == 0);
  expect_used_only_if_named("/home");
}

static void a_bundle_cannot_lead_out_of_its_folder(void) {
  set_up();
  const tenon_header link = {"tenon-bundle/link/0", "../outside"};
  EXPECT_EQUAL(value_of(here.spec, (tenon_source){.text = "", .headers = &link, .header_count = 1}),
               -TENON_ERR_INVALID);
  EXPECT_MESSAGE(link.name);
}

static pid_t start_rank(void) {
  pid_t rank = fork();
  if (rank == 0) _exit(value() != 1);
  return rank;
}

static void one_of_many_ranks_compiles(void) {
  set_up();
  EXPECT_EQUAL(value(), 1);
  const long runs_of_one_build = compiler_runs();
  EXPECT_OK(tenon_cache_clear(here.spec, NULL));
  for (int i = 0; i < RANKS; i++) EXPECT(start_rank() > 0);
  for (int i = 0, status = 0; i < RANKS; i++) EXPECT(wait(&status) > 0 && status == 0);
  EXPECT(compiler_runs() <= 2 * runs_of_one_build);
}

static void a_killed_rank_blocks_nobody(void) {
  set_up();
  const char *hold = tap_write_file(here.directory, "hold", "");
  pid_t rank = start_rank();
  EXPECT(rank > 0);
  while (!compiler_runs()) usleep(POLL_MICROSECONDS);
  EXPECT(kill(rank, SIGKILL) == 0 && waitpid(rank, NULL, 0) == rank && unlink(hold) == 0);
  EXPECT_MISS(value(), 1);
  EXPECT_HIT(value(), 1);
}

TAP_MAIN(TAP_CASE(a_hit_needs_no_compiler_and_survives_a_move), TAP_CASE(every_header_and_option_is_in_the_key),
         TAP_CASE(a_header_that_now_hides_another_or_answers_a_query_is_a_miss),
         TAP_CASE(an_include_that_cannot_be_followed_is_never_cached), TAP_CASE(a_damaged_or_foreign_entry_is_a_miss),
         TAP_CASE(a_cache_that_cannot_be_written_costs_only_time),
         TAP_CASE(the_least_recently_used_leave_and_other_files_stay),
         TAP_ISOLATED(a_default_cache_that_others_can_write_to_gives_no_code),
         TAP_ISOLATED(nor_does_one_that_belongs_to_another_user), TAP_CASE(a_bundle_cannot_lead_out_of_its_folder),
         TAP_ISOLATED(one_of_many_ranks_compiles), TAP_ISOLATED(a_killed_rank_blocks_nobody))
