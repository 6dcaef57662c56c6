/* No signal arrives before its data, and a peer that stops gives a timeout. */
#include <stdlib.h>
#include <sys/wait.h>

#include "t/transfer/common.h"

enum { MILLION = 1000000, THOUSAND = 1000, WORDS_PER_THREAD = 4 };

static traffic plan_for(uint64_t count) {
  return (traffic){count, WORDS_PER_THREAD * mailbox_threads(tap_device()), PATIENCE_SECONDS};
}

static tenon_kernel *mailbox_kernel(const char *name) {
  return tap_kernel(tap_module("t/transfer/mailbox.cu", NULL), name);
}

static void *route_to(mailbox *box, const void *draft) {
  return new_route(&(tenon_segment){box->slots, draft, sizeof box->slots}, 1, box->sent);
}

static void expect_receipt(const receipt *on_device, uint64_t count) {
  const receipt *got = tap_download(on_device, sizeof *got);
  EXPECT_EQUAL(got->message_count, count);
  EXPECT_EQUAL(got->wrong_count, 0);
}

static void a_million_messages_between_two_blocks_are_whole(void) {
  tap_need("cooperative");
  traffic plan = plan_for(getenv("TAP_SMALL") ? THOUSAND : MILLION);
  mailbox *box = zeroed(TENON_MEM_DEVICE, sizeof *box);
  void *draft = tap_memory(TENON_MEM_DEVICE, sizeof box->slots);
  receipt *got = zeroed(TENON_MEM_DEVICE, sizeof *got);
  tenon_shape shape = tenon_blocks(2, mailbox_threads(tap_device()));
  shape.flags = TENON_COOPERATIVE;
  void *forth = route_to(box, draft);
  void *back = new_route(NULL, 0, box->read);
  EXPECT_OK(tenon_launch(tap_stream(), mailbox_kernel("both"), shape,
                         TENON_ARGS(forth, back, draft, box, TENON_BYTES(plan), got)));
  expect_receipt(got, plan.count);
}

static void read_on_host(tenon_memory kind, uint64_t count) {
  traffic plan = plan_for(count);
  mailbox *box = zeroed(kind, sizeof *box);
  void *draft = tap_memory(TENON_MEM_DEVICE, sizeof box->slots);
  uint64_t *copied = tap_memory(TENON_MEM_PINNED, sizeof box->slots[0]);
  tenon_stream *beside = tap_new_stream();
  void *route = route_to(box, draft);
  EXPECT_OK(tenon_launch(tap_stream(), mailbox_kernel("sender"), tenon_blocks(1, mailbox_threads(tap_device())),
                         TENON_ARGS(route, draft, &box->read[0], TENON_BYTES(plan))));
  uint64_t wrong_count = 0;
  for (uint64_t message = 0; message < count; message++) {
    EXPECT_OK(tenon_signal_wait(tap_device(), box->sent, message + 1, PATIENCE_SECONDS));
    const uint64_t *words = box->slots[message % MAILBOX_SLOTS];
    if (kind == TENON_MEM_DEVICE && tenon_stream_native(beside)) {
      EXPECT_OK(tenon_copy(beside, copied, words, plan.words * sizeof *words));
      EXPECT_OK(tenon_sync(beside));
      words = copied;
    }
    for (size_t i = plan.words; i--;) wrong_count += words[i] != MAILBOX_WORD(message, i);
    EXPECT_OK(tenon_signal_add(tap_device(), box->read, 1));
  }
  EXPECT_EQUAL(wrong_count, 0);
}

static void messages_to_the_host_are_whole(void) {
  read_on_host(TENON_MEM_PINNED, 32ULL * THOUSAND);
  read_on_host(TENON_MEM_DEVICE, 2ULL * THOUSAND);
}

static peer *start_sender(mailbox *box, traffic plan) {
  tenon_share share;
  EXPECT_OK(tenon_export(box, &share));
  peer *sender = start_peer("send");
  tell(sender, &share, sizeof share);
  tell(sender, &plan, sizeof plan);
  return sender;
}

static void receive(tenon_kernel *receiver, mailbox *box, traffic plan, uint64_t wanted_count) {
  receipt *got = zeroed(TENON_MEM_DEVICE, sizeof *got);
  void *back = new_route(NULL, 0, box->read);
  EXPECT_OK(tenon_launch(tap_stream(), receiver, tenon_blocks(1, mailbox_threads(tap_device())),
                         TENON_ARGS(back, box, TENON_BYTES(plan), got)));
  expect_receipt(got, wanted_count);
}

static void a_thousand_messages_between_processes_are_whole(void) {
  tap_need("sharing");
  tenon_kernel *receiver = mailbox_kernel("receiver");
  mailbox *box = zeroed(TENON_MEM_SHAREABLE, sizeof *box);
  peer *sender = start_sender(box, plan_for(THOUSAND));
  receive(receiver, box, plan_for(THOUSAND), THOUSAND);
  EXPECT_EQUAL(finish_peer(sender), 0);
}

static void a_peer_that_dies_gives_a_timeout(void) {
  tap_need("sharing");
  const double timeout_seconds = 0.05;
  mailbox *box = zeroed(TENON_MEM_SHAREABLE, sizeof *box);
  peer *sender = start_sender(box, plan_for(10));
  tell(sender, "k", 1);
  const int status = finish_peer(sender);
  EXPECT(WIFSIGNALED(status));

  traffic plan = plan_for(THOUSAND);
  plan.timeout_seconds = timeout_seconds;
  receive(mailbox_kernel("receiver"), box, plan, 10);
  EXPECT_STATUS(tenon_signal_wait(tap_device(), box->sent, THOUSAND, timeout_seconds), TENON_ERR_TIMEOUT);
  EXPECT_MESSAGE("is 10 after 0.05 seconds");
}

TAP_MAIN_ON_DEVICES(TAP_CASE(a_million_messages_between_two_blocks_are_whole), TAP_CASE(messages_to_the_host_are_whole),
                    TAP_CASE(a_thousand_messages_between_processes_are_whole),
                    TAP_CASE(a_peer_that_dies_gives_a_timeout))
