/* The other process of the tests: peer SPEC ROLE KERNEL_FILE. Shares travel over its standard input and output. */
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "t/transfer/common.h"

enum { NOBODY = 65534 };

static void check(tenon_status status) {
  if (status == TENON_OK) return;
  fprintf(stderr, "peer: %s\n", tenon_last_error());
  exit(EXIT_FAILURE);
}

static void say(const void *data, size_t bytes) {
  if (fwrite(data, 1, bytes, stdout) != bytes || fflush(stdout) != 0) exit(EXIT_FAILURE);
}

static void hear(void *data, size_t bytes) {
  if (fread(data, 1, bytes, stdin) != bytes) exit(EXIT_FAILURE);
}

/* Exports memory, shows it for each 's', and frees it for an 'f'. */
static void lend(tenon_device *device) {
  static unsigned char contents[LENT_BYTES];
  void *memory = NULL;
  tenon_share share;
  check(tenon_alloc(device, TENON_MEM_SHAREABLE, LENT_BYTES, &memory));
  check(tenon_export((char *)memory + LENT_OFFSET_BYTES, &share));
  say(&share, sizeof share);
  for (int order = getchar(); order != EOF; order = getchar()) {
    if (order == 's') {
      check(tenon_copy(tenon_device_stream(device), contents, memory, LENT_BYTES));
      say(contents, LENT_BYTES);
    } else {
      check(tenon_free(memory));
      memory = NULL;
      say("f", 1);
    }
  }
  check(tenon_free(memory));
}

/* Imports a mailbox, and sends messages to it. */
static void send_messages(tenon_device *device, const char *kernel_file) {
  tenon_share share;
  traffic plan;
  hear(&share, sizeof share);
  hear(&plan, sizeof plan);
  mailbox *box = NULL;
  void *draft = NULL;
  tenon_module *module = NULL;
  tenon_kernel *sender = NULL;
  tenon_transfer *transfer = NULL;
  check(tenon_import(device, &share, (void **)&box));
  check(tenon_alloc(device, TENON_MEM_DEVICE, sizeof box->slots, &draft));
  check(tenon_module_load(device, kernel_file, NULL, &module));
  check(tenon_module_kernel(module, "sender", &sender));
  check(tenon_transfer_create(device, &(tenon_segment){box->slots, draft, sizeof box->slots}, 1, box->sent, &transfer));
  check(tenon_launch(tenon_device_stream(device), sender, tenon_blocks(1, mailbox_threads(device)),
                     TENON_ARGS(tenon_transfer_route(transfer), draft, &box->read[0], TENON_BYTES(plan))));
  check(tenon_sync(tenon_device_stream(device)));
  if (getchar() == 'k') raise(SIGKILL);
  tenon_transfer_destroy(transfer);
  tenon_module_destroy(module);
  check(tenon_free(draft));
  check(tenon_free(box));
}

/* Says how an import went as another user or on a host of another name; -1 if it cannot be that. */
static void import_as_stranger(tenon_device *device, bool is_other_user) {
  tenon_share share;
  hear(&share, sizeof share);
  const uid_t user = geteuid();
  const bool is_stranger = is_other_user ? user != NOBODY && seteuid(NOBODY) == 0
                                         : unshare(CLONE_NEWUTS) == 0 && sethostname("other", strlen("other")) == 0;
  void *memory = NULL;
  const int status = is_stranger ? (int)tenon_import(device, &share, &memory) : -1;
  if (seteuid(user) != 0) exit(EXIT_FAILURE);
  say(&status, sizeof status);
}

int main(int argc, char **argv) {
  if (argc != 4) return EXIT_FAILURE;
  const char *role = argv[2];
  tenon_device *device = NULL;
  check(tenon_device_open(argv[1], &device));
  if (strcmp(role, "lend") == 0) {
    lend(device);
  } else if (strcmp(role, "send") == 0) {
    send_messages(device, argv[3]);
  } else {
    import_as_stranger(device, strcmp(role, "other-user") == 0);
  }
  tenon_device_close(device);
  return EXIT_SUCCESS;
}
