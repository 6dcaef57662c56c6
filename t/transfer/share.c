/* Exporting and importing memory. */
#include <dirent.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "t/transfer/common.h"

enum { BYTES = 4096, INNER_BYTES = 1001 };

static char *export_new(tenon_share *share, size_t offset) {
  tap_need("sharing");
  char *memory = NULL;
  EXPECT_OK(tenon_alloc(tap_device(), TENON_MEM_SHAREABLE, BYTES, (void **)&memory));
  EXPECT_OK(tenon_export(memory + offset, share));
  return memory;
}

static void expect_import_fails(const tenon_share *share, tenon_status status, const char *why) {
  void *memory = &status;
  EXPECT_STATUS(tenon_import(tap_device(), share, &memory), status);
  EXPECT(!memory);
  EXPECT_MESSAGE(why);
}

static void write_word(char *memory, const char *word) {
  EXPECT_OK(tenon_copy(tap_stream(), memory, word, strlen(word) + 1));
  EXPECT_OK(tenon_sync(tap_stream()));
}

static size_t held_bytes(void) {
  tenon_memory_statistics statistics;
  EXPECT_OK(tenon_pool_trim(tap_device(), 0));
  EXPECT_OK(tenon_memory_stats(tap_device(), TENON_MEM_SHAREABLE, &statistics));
  return statistics.held_bytes;
}

static void an_inner_pointer_keeps_its_offset_in_this_process(void) {
  tenon_share share;
  char *memory = export_new(&share, INNER_BYTES);
  char *inner = NULL;
  write_word(memory + INNER_BYTES, "inner");
  EXPECT_OK(tenon_import(tap_device(), &share, (void **)&inner));
  EXPECT_STATUS(tenon_free(inner + 1), TENON_ERR_INVALID);
  EXPECT_OK(tenon_free(memory));
  EXPECT_STATUS(tenon_free(memory), TENON_ERR_INVALID);
  expect_import_fails(&share, TENON_ERR_INVALID, "stale");

  EXPECT_CONTAINS(tap_download(inner, sizeof "inner"), "inner");
  EXPECT_STATUS(tenon_fill(tap_stream(), inner, "", 1, BYTES - INNER_BYTES + 1), TENON_ERR_INVALID);
  EXPECT_OK(tenon_free(inner));
  EXPECT_STATUS(tenon_free(inner), TENON_ERR_INVALID);
  EXPECT_EQUAL(held_bytes(), 0);
}

static void each_import_is_freed_once(void) {
  tenon_share share;
  char *memory = export_new(&share, 0);
  for (int round = 0; round < 2; round++) {
    void *imports[2];
    for (int i = 0; i < 2; i++) EXPECT_OK(tenon_import(tap_device(), &share, &imports[i]));
    for (int i = 0; i < 2; i++) EXPECT_OK(tenon_free(imports[i]));
  }
  EXPECT_OK(tenon_free(memory));
  EXPECT_STATUS(tenon_free(memory), TENON_ERR_INVALID);
}

static void only_shareable_memory_is_exported(void) {
  tenon_share share;
  char *memory = export_new(&share, 0);
  EXPECT_STATUS(tenon_export(memory + BYTES, &share), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_export(tap_memory(TENON_MEM_DEVICE, BYTES), &share), TENON_ERR_INVALID);
  EXPECT_MESSAGE("TENON_MEM_SHAREABLE");
  EXPECT_STATUS(tenon_export(&share, &share), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_export(NULL, &share), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_export(memory, NULL), TENON_ERR_INVALID);
  EXPECT_OK(tenon_free(memory));
  EXPECT_STATUS(tenon_export(memory, &share), TENON_ERR_INVALID);
  expect_import_fails(&share, TENON_ERR_INVALID, "damaged");
  expect_import_fails(NULL, TENON_ERR_INVALID, "NULL");
}

static void any_damaged_bit_is_an_error(void) {
  tenon_share share;
  char *memory = export_new(&share, 0);
  for (size_t bit = 0; bit < CHAR_BIT * sizeof share; bit++) {
    tenon_share damaged = share;
    damaged.bytes[bit / CHAR_BIT] ^= (unsigned char)(1U << bit % CHAR_BIT);
    expect_import_fails(&damaged, TENON_ERR_INVALID, "damaged");
  }
  EXPECT_OK(tenon_free(memory));
}

/* The new allocation is likely to get the old one's address and descriptor. */
static void a_share_does_not_pass_to_later_memory(void) {
  tenon_share old_share;
  tenon_share new_share;
  EXPECT_OK(tenon_free(export_new(&old_share, 0)));
  char *memory = export_new(&new_share, 0);
  expect_import_fails(&old_share, TENON_ERR_INVALID, "stale");
  EXPECT_OK(tenon_free(memory));
}

static void memory_stays_until_its_importer_lets_go(void) {
  tap_need("sharing");
  peer *owner = start_peer("lend");
  tenon_share share;
  listen_to(owner, &share, sizeof share);
  char *memory = import_share(&share);
  EXPECT(import_share(&share) == memory);
  EXPECT_STATUS(tenon_export(memory, &(tenon_share){0}), TENON_ERR_INVALID);
  write_word(memory, "before");
  char answer = 0;
  tell(owner, "f", 1);
  listen_to(owner, &answer, 1);
  expect_import_fails(&share, TENON_ERR_INVALID, "stale");
  EXPECT_CONTAINS(tap_download(memory, sizeof "before"), "before");
  write_word(memory, "after");
  EXPECT_CONTAINS(tap_download(memory, sizeof "after"), "after");
}

static void freed_memory_goes_once_its_importer_is_killed(void) {
  tap_need("sharing");
  mailbox *box = NULL;
  tenon_share share;
  const traffic plan = {1, 1, PATIENCE_SECONDS};
  EXPECT_OK(tenon_alloc(tap_device(), TENON_MEM_SHAREABLE, sizeof *box, (void **)&box));
  EXPECT_OK(tenon_signal_write(tap_device(), box->sent, 0));
  EXPECT_OK(tenon_signal_write(tap_device(), box->read, 0));
  EXPECT_OK(tenon_export(box, &share));
  peer *importer = start_peer("send");
  tell(importer, &share, sizeof share);
  tell(importer, &plan, sizeof plan);
  EXPECT_OK(tenon_signal_wait(tap_device(), box->sent, 1, PATIENCE_SECONDS));
  EXPECT_OK(tenon_free(box));
  if (tenon_stream_native(tap_stream())) EXPECT_EQUAL(held_bytes(), sizeof *box);
  tell(importer, "k", 1);
  finish_peer(importer);
  EXPECT_EQUAL(held_bytes(), 0);
}

/* The files for sharing that the process has open, and of those the ones that have a name. */
static size_t count_files(pid_t process, size_t *named_count) {
  DIR *folder = opendir(tap_format("/proc/%d/fd", (int)process));
  EXPECT(folder);
  size_t count = 0;
  *named_count = 0;
  for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
    char target[PATH_MAX] = "";
    if (readlinkat(dirfd(folder), entry->d_name, target, sizeof target - 1) < 0) continue;
    if (!strstr(target, "tenon-ticket") && !strstr(target, "tenon-shareable")) continue;
    count++;
    *named_count += !strstr(target, "memfd:");
  }
  closedir(folder);
  return count;
}

static void a_killed_exporter_leaves_nothing(void) {
  tap_need("sharing");
  peer *owner = start_peer("lend");
  tenon_share share;
  listen_to(owner, &share, sizeof share);
  size_t named_count = 0;
  EXPECT(count_files(owner->process, &named_count) > 0);
  EXPECT_EQUAL(named_count, 0);
  const size_t own_count = count_files(getpid(), &named_count);
  void *memory = NULL;
  EXPECT_OK(tenon_import(tap_device(), &share, &memory));
  EXPECT_OK(tenon_free(memory));

  EXPECT_EQUAL(kill(owner->process, SIGKILL), 0);
  finish_peer(owner);
  expect_import_fails(&share, TENON_ERR_INVALID, "stale");
  EXPECT_EQUAL(count_files(getpid(), &named_count), own_count);
}

static void expect_stranger_is_refused(const char *role) {
  tenon_share share;
  char *memory = export_new(&share, 0);
  peer *stranger = start_peer(role);
  int status = 0;
  tell(stranger, &share, sizeof share);
  listen_to(stranger, &status, sizeof status);
  EXPECT_OK(tenon_free(memory));
  if (status < 0) SKIP("this process may not start an %s", role);
  EXPECT_EQUAL(status, TENON_ERR_UNSUPPORTED);
}

static void another_user_cannot_import(void) { expect_stranger_is_refused("other-user"); }
static void another_host_cannot_import(void) { expect_stranger_is_refused("other-host"); }

static void a_wait_for_a_signal_ends_when_its_peer_is_killed(void) {
  tap_need("sharing");
  peer *lender = start_peer("lend");
  tenon_share share;
  listen_to(lender, &share, sizeof share);
  uint64_t *signal = import_share(&share);
  EXPECT_OK(tenon_signal_write(tap_device(), signal, 0));
  EXPECT_STATUS(tenon_signal_wait(tap_device(), signal, 1, 0.1), TENON_ERR_TIMEOUT);
  EXPECT_EQUAL(kill(lender->process, SIGKILL), 0);
  EXPECT_STATUS(tenon_signal_wait(tap_device(), signal, 1, PATIENCE_SECONDS), TENON_ERR_FAULT);
}

TAP_MAIN_ON_DEVICES(TAP_ISOLATED(a_wait_for_a_signal_ends_when_its_peer_is_killed),
                    TAP_CASE(an_inner_pointer_keeps_its_offset_in_this_process), TAP_CASE(each_import_is_freed_once),
                    TAP_CASE(only_shareable_memory_is_exported), TAP_CASE(any_damaged_bit_is_an_error),
                    TAP_CASE(a_share_does_not_pass_to_later_memory), TAP_CASE(memory_stays_until_its_importer_lets_go),
                    TAP_CASE(freed_memory_goes_once_its_importer_is_killed), TAP_CASE(a_killed_exporter_leaves_nothing),
                    TAP_CASE(another_user_cannot_import), TAP_CASE(another_host_cannot_import))
