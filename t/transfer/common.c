/* What the tests of transfers share. */
#include "t/transfer/common.h"

#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

int finish_peer(peer *other) {
  int status = 0;
  close(other->socket);
  waitpid(other->process, &status, 0);
  other->process = 0;
  return status;
}

static void end_peer(void *other) {
  if (((peer *)other)->process) finish_peer(other);
}

static char *writable(const char *text) {
  const size_t bytes = strlen(text) + 1;
  return memcpy(tap_host_memory(bytes), text, bytes);
}

peer *start_peer(const char *role) {
  char *words[] = {writable(tap_build_path("t/transfer/peer")), writable(*tap_spec() ? tap_spec() : "cuda"),
                   writable(role), writable(tap_source_path("t/transfer/mailbox.cu")), NULL};
  peer *other = tap_host_memory(sizeof *other);
  int ends[2];
  EXPECT_EQUAL(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), 0);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  const int error = posix_spawn(&other->process, words[0], &actions, NULL, words, environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  other->socket = ends[0];
  EXPECT_THAT(!error, "%s: %s", words[0], strerror(error));
  tap_defer(end_peer, other);
  return other;
}

void tell(const peer *other, const void *data, size_t bytes) {
  EXPECT_EQUAL(send(other->socket, data, bytes, MSG_NOSIGNAL), bytes);
}

void listen_to(const peer *other, void *data, size_t bytes) {
  EXPECT_EQUAL(recv(other->socket, data, bytes, MSG_WAITALL), bytes);
}

void *import_share(const tenon_share *share) {
  void *memory = NULL;
  EXPECT_OK(tenon_import(tap_device(), share, &memory));
  tap_defer(tap_free_memory, memory);
  return memory;
}

void *memory_of(tenon_device *device, tenon_memory kind, size_t bytes) {
  void *memory = NULL;
  EXPECT_OK(tenon_alloc(device, kind, bytes, &memory));
  tap_defer(tap_free_memory, memory);
  return memory;
}

void *zeroed(tenon_memory kind, size_t bytes) {
  void *memory = tap_memory(kind, bytes);
  EXPECT_OK(tenon_fill(tap_stream(), memory, "", 1, bytes));
  EXPECT_OK(tenon_sync(tap_stream()));
  return memory;
}

static void destroy_transfer(void *transfer) { tenon_transfer_destroy(transfer); }

void *keep_transfer(tenon_transfer *transfer) {
  tap_defer(destroy_transfer, transfer);
  return tenon_transfer_route(transfer);
}

void *new_route(const tenon_segment *segments, size_t count, uint64_t *signal) {
  tenon_transfer *transfer = NULL;
  EXPECT_OK(tenon_transfer_create(tap_device(), segments, count, signal, &transfer));
  return keep_transfer(transfer);
}

uint64_t signal_value(const uint64_t *signal) {
  uint64_t value = 0;
  EXPECT_OK(tenon_signal_read(tap_device(), signal, &value));
  return value;
}
