/* What mpi.sh runs on each rank: ranks SCENARIO KERNEL_FILE. */
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/ranks.h"
#include "t/mpi/ranks.h"

enum { MESSAGE_COUNT = 1000, LARGE_BYTES = (4 << 20) + 1001, BYTES = 64, PRIME = 251 };

/* Rank 0 sends and rank 1 checks. The layer is closed first, and its transfers keep it. */
static void stream_messages(const char *settings, bool is_relayed) {
  const size_t threads = mailbox_threads(device);
  const traffic plan = {MESSAGE_COUNT, 4 * threads, PATIENCE_SECONDS};
  mailbox *box = new_memory(TENON_MEM_SHAREABLE, sizeof *box);
  receipt *got = new_memory(TENON_MEM_PINNED, sizeof *got);
  tenon_mpi *mpi = open_layer(settings);
  tenon_mpi_transfer *forth = one_way(mpi, 0, box->slots, box->slots, sizeof box->slots, box->sent);
  tenon_mpi_transfer *back = one_way(mpi, 1, NULL, NULL, 0, box->read);
  tenon_mpi_close(mpi);
  tenon_mpi_transfer *own = rank == 0 ? forth : back;
  void *route = tenon_mpi_transfer_route(own);
  REQUIRE(tenon_mpi_transfer_is_relayed(own) == is_relayed);
  REQUIRE(!tenon_mpi_transfer_route(rank == 0 ? back : forth));

  OK(rank == 0 ? tenon_launch(stream, kernel_named("sender"), tenon_blocks(1, threads),
                              TENON_ARGS(route, &box->slots[0][0], &box->read[0], TENON_BYTES(plan)))
               : tenon_launch(stream, kernel_named("receiver"), tenon_blocks(1, threads),
                              TENON_ARGS(route, box, TENON_BYTES(plan), got)));
  OK(tenon_sync(stream));
  REQUIRE(rank == 0 || (got->message_count == MESSAGE_COUNT && got->wrong_count == 0));
  OK(tenon_mpi_transfer_destroy(forth));
  OK(tenon_mpi_transfer_destroy(back));
  OK(tenon_free(box));
  OK(tenon_free(got));
}

static unsigned char byte_of(int writer, size_t index) { return (unsigned char)((index + (size_t)writer) % PRIME + 1); }

/* Round a ring, in several chunks, through a short queue, with the destroy as the only wait. */
static void send_round(tenon_memory kind, bool is_relayed) {
  const size_t bytes = 2 * (size_t)LARGE_BYTES + 3;
  unsigned char *host = malloc(bytes);
  REQUIRE(host != NULL);
  unsigned char *src = new_memory(kind, bytes);
  unsigned char *dst = new_memory(kind, bytes);
  uint64_t *signal = new_memory(kind, sizeof *signal);
  for (size_t i = 0; i < bytes; i++) host[i] = byte_of(rank, i);
  OK(tenon_copy(stream, src, host, bytes));

  const int writer = (rank + rank_count - 1) % rank_count;
  const tenon_mpi_buffer sources[] = {{src + 1, LARGE_BYTES}, {NULL, 0}, {src + LARGE_BYTES + 2, LARGE_BYTES}};
  const tenon_mpi_buffer targets[] = {{dst + 1, LARGE_BYTES}, {NULL, 0}, {dst + LARGE_BYTES + 2, LARGE_BYTES}};
  tenon_mpi *mpi = open_layer("mpi_queue=3");
  tenon_mpi_transfer *transfer = NULL;
  OK(tenon_mpi_transfer_create(mpi, (tenon_mpi_side){(rank + 1) % rank_count, sources, 3},
                               (tenon_mpi_side){writer, targets, 3}, signal, &transfer));
  REQUIRE(tenon_mpi_transfer_is_relayed(transfer) == is_relayed);
  OK(tenon_launch(stream, kernel_named("put_and_leave"), tenon_blocks(1, 10),
                  TENON_ARGS(tenon_mpi_transfer_route(transfer), LARGE_BYTES)));
  OK(tenon_mpi_transfer_destroy(transfer));
  tenon_mpi_close(mpi);

  OK(tenon_signal_wait(device, signal, 1, 0));
  REQUIRE(tenon_signal_wait(device, signal, 2, 0) == TENON_ERR_TIMEOUT);
  OK(tenon_copy(stream, host, dst, bytes));
  size_t wrong_count = 0;
  for (size_t i = 0; i < bytes; i++) wrong_count += host[i] != (i % (LARGE_BYTES + 1) ? byte_of(writer, i) : 0);
  REQUIRE(wrong_count == 0);
  free(host);
  OK(tenon_free(src));
  OK(tenon_free(dst));
  OK(tenon_free(signal));
}

/* A receive that would take any message is open throughout. */
static void move_data(void) {
  int stray = 0;
  MPI_Request wildcard;
  MPI_Irecv(&stray, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &wildcard);
  stream_messages(NULL, false);
  stream_messages("mpi_relay=on", true);
  send_round(TENON_MEM_SHAREABLE, false);
  send_round(TENON_MEM_DEVICE, true);
  send_round(TENON_MEM_PINNED, true);
  if (tenon_device_supports(device, "concurrent-managed", NULL)) send_round(TENON_MEM_MANAGED, true);
  MPI_Send(&rank_count, 1, MPI_INT, rank, 0, MPI_COMM_WORLD);
  MPI_Wait(&wildcard, MPI_STATUS_IGNORE);
  REQUIRE(stray == rank_count);
}

/* Sharing needs a descriptor on each side. Its lack is TENON_ERR_IO, which says nothing of being out of reach. */
static void relay_without_descriptors(int starved_rank) {
  enum { MOST_DESCRIPTORS = 256 };
  uint64_t *words = new_memory(TENON_MEM_SHAREABLE, 3 * sizeof *words);
  bool *is_done = new_memory(TENON_MEM_PINNED, sizeof *is_done);
  OK(tenon_signal_write(device, &words[0], PRIME));
  tenon_mpi *mpi = open_layer(NULL);
  struct rlimit limit;
  REQUIRE(getrlimit(RLIMIT_NOFILE, &limit) == 0);
  REQUIRE(setrlimit(RLIMIT_NOFILE, &(struct rlimit){MOST_DESCRIPTORS, limit.rlim_max}) == 0);
  int taken[MOST_DESCRIPTORS];
  int taken_count = 0;
  while (rank == starved_rank && (taken[taken_count] = dup(STDERR_FILENO)) >= 0) taken_count++;

  tenon_set_last_error("an earlier failure");
  tenon_mpi_transfer *transfer = one_way(mpi, 0, &words[0], &words[1], sizeof *words, &words[2]);
  while (taken_count) close(taken[--taken_count]);
  REQUIRE(setrlimit(RLIMIT_NOFILE, &limit) == 0);
  REQUIRE(strcmp(tenon_last_error(), "an earlier failure") == 0);
  REQUIRE(tenon_mpi_transfer_is_relayed(transfer) == (rank == 0));
  if (rank == 0) put_everything(transfer, is_done);
  OK(tenon_mpi_transfer_destroy(transfer));
  REQUIRE(rank == 0 || (value_of(&words[1]) == PRIME && value_of(&words[2]) == 1));
  tenon_mpi_close(mpi);
  OK(tenon_free(words));
  OK(tenon_free(is_done));
}

/* Whatever is allocated after the free, in any rank, keeps its zeros. */
static void free_before_the_write(tenon_memory kind, const char *settings) {
  enum { HEIR_COUNT = 8 };
  uint64_t *source = new_memory(kind, sizeof *source);
  uint64_t *target = new_memory(kind, sizeof *target);
  uint64_t *signal = new_memory(kind, sizeof *signal);
  bool *is_done = new_memory(TENON_MEM_PINNED, sizeof *is_done);
  OK(tenon_signal_write(device, source, PRIME));
  tenon_mpi *mpi = open_layer(settings);
  tenon_mpi_transfer *transfer = one_way(mpi, 0, source, target, sizeof *source, signal);
  OK(tenon_free(target));
  OK(tenon_free(signal));
  uint64_t *heirs[HEIR_COUNT];
  for (size_t i = 0; i < HEIR_COUNT; i++) heirs[i] = new_memory(kind, sizeof *heirs[i]);
  MPI_Barrier(MPI_COMM_WORLD);

  if (rank == 0) put_everything(transfer, is_done);
  OK(tenon_mpi_transfer_destroy(transfer));
  tenon_mpi_close(mpi);
  for (size_t i = 0; i < HEIR_COUNT; i++) {
    REQUIRE(value_of(heirs[i]) == 0);
    OK(tenon_free(heirs[i]));
  }
  OK(tenon_free(source));
  OK(tenon_free(is_done));
  size_t live_count = 0;
  OK(tenon_memory_list(device, NULL, 0, &live_count));
  REQUIRE(live_count == 0);
}

/* The program's own memory is either kept pinned, or written no more. */
static void unpin_before_the_write(void) {
  static uint64_t words[3] = {PRIME};
  bool *is_done = new_memory(TENON_MEM_PINNED, sizeof *is_done);
  OK(tenon_pin(device, words, sizeof words));
  tenon_mpi *mpi = open_layer(NULL);
  tenon_mpi_transfer *transfer = one_way(mpi, 0, &words[0], &words[1], sizeof *words, &words[2]);
  int is_unpinned = rank == 1 && tenon_unpin(words) == TENON_OK;
  MPI_Bcast(&is_unpinned, 1, MPI_INT, 1, MPI_COMM_WORLD);
  if (rank == 0) put_everything(transfer, is_done);
  if (is_unpinned) {
    REFUSED(tenon_mpi_transfer_destroy(transfer), TENON_ERR_INVALID, "after tenon_unpin");
    REQUIRE(!*is_done && !words[1] && !words[2]);
  } else {
    OK(tenon_mpi_transfer_destroy(transfer));
  }
  tenon_mpi_close(mpi);
  if (rank == 0 || !is_unpinned) OK(tenon_unpin(words));
  OK(tenon_free(is_done));
}

/* More than MPICH has communicators. Each carries its own number to its own word. */
static void make_many(void) {
  enum { COUNT = 2100 };
  static tenon_mpi_transfer *transfers[COUNT];
  uint64_t(*words)[3] = new_memory(TENON_MEM_PINNED, COUNT * sizeof *words);
  bool *is_done = new_memory(TENON_MEM_PINNED, sizeof *is_done);
  tenon_mpi *mpi = open_layer("mpi_queue=1");
  for (size_t i = 0; i < COUNT; i++) {
    words[i][0] = i + 1;
    transfers[i] = one_way(mpi, 0, &words[i][0], &words[i][1], sizeof words[i][0], &words[i][2]);
  }
  for (size_t i = 0; rank == 0 && i < COUNT; i++) put_everything(transfers[i], is_done);
  for (size_t i = 0; i < COUNT; i++) OK(tenon_mpi_transfer_destroy(transfers[i]));
  for (size_t i = 0; rank == 1 && i < COUNT; i++) REQUIRE(words[i][1] == i + 1 && words[i][2] == 1);
  tenon_mpi_close(mpi);
  OK(tenon_free(words));
  OK(tenon_free(is_done));
}

/* Only rank 1 makes the mistake. */
static void refuse(tenon_mpi *mpi, tenon_mpi_side good, tenon_mpi_side bad, uint64_t *signal, const char *why) {
  tenon_mpi_transfer *transfer = NULL;
  REFUSED(tenon_mpi_transfer_create(mpi, good, rank ? bad : good, signal, &transfer), TENON_ERR_INVALID, why);
  REQUIRE(!transfer);
}

static void make_mistakes(void) {
  tenon_mpi *mpi = NULL;
  REFUSED(tenon_mpi_open(device, MPI_COMM_NULL, NULL, &mpi), TENON_ERR_INVALID, "MPI_COMM_NULL");
  REFUSED(tenon_mpi_open(rank ? NULL : device, MPI_COMM_WORLD, NULL, &mpi), TENON_ERR_INVALID, "device is NULL");
  REFUSED(tenon_mpi_open(device, MPI_COMM_WORLD, rank ? "mpi_queue=0" : "", &mpi), TENON_ERR_CONFIG, "mpi_queue");
  mpi = open_layer(NULL);
  char *memory = new_memory(TENON_MEM_SHAREABLE, BYTES);
  uint64_t *signal = new_memory(TENON_MEM_SHAREABLE, sizeof *signal);
  const int other = 1 - rank;
  const tenon_mpi_side good = {other, &(tenon_mpi_buffer){memory, BYTES}, 1};
  refuse(mpi, good, NOBODY, NULL, "`to` is rank 1, whose `from` is not rank 0");
  refuse(mpi, good, (tenon_mpi_side){2, NULL, 0}, NULL, "`from` is rank 2");
  refuse(mpi, good, (tenon_mpi_side){other, NULL, 0}, NULL, "has 1 buffers");
  refuse(mpi, good, (tenon_mpi_side){other, NULL, 1}, NULL, "are NULL");
  refuse(mpi, good, (tenon_mpi_side){other, &(tenon_mpi_buffer){memory, 1}, 1}, NULL, "64 bytes at its writer");
  refuse(mpi, good, (tenon_mpi_side){other, &(tenon_mpi_buffer){memory + 1, BYTES}, 1}, NULL, "runs past");
  refuse(mpi, good, (tenon_mpi_side){other, &(tenon_mpi_buffer){&rank, 1}, 1}, NULL, "ordinary host memory");
  tenon_mpi_transfer *first = one_way(mpi, 0, memory, memory, BYTES, signal);
  refuse(mpi, good, good, signal, "give each its own");
  OK(tenon_mpi_transfer_destroy(first));
  tenon_mpi_close(mpi);
  OK(tenon_free(memory));
  OK(tenon_free(signal));
}

/* Rank 1 stops dead, with its thread, until rank 0 has seen its kernel give up. */
static void outlast_a_stopped_peer(void) {
  mailbox *box = new_memory(TENON_MEM_DEVICE, sizeof *box);
  tenon_mpi *mpi = open_layer("mpi_timeout=1");
  tenon_mpi_transfer *forth = one_way(mpi, 0, box->slots, box->slots, sizeof box->slots, box->sent);
  int process = getpid();
  MPI_Bcast(&process, 1, MPI_INT, 1, MPI_COMM_WORLD);
  if (rank == 0) {
    const traffic plan = {MAILBOX_SLOTS, 1, 0};
    REQUIRE(kill(process, SIGSTOP) == 0);
    tenon_status status =
        tenon_launch(stream, kernel_named("sender"), tenon_blocks(1, 1),
                     TENON_ARGS(tenon_mpi_transfer_route(forth), &box->slots[0][0], &box->read[0], TENON_BYTES(plan)));
    if (status == TENON_OK) status = tenon_sync(stream);
    REQUIRE(kill(process, SIGCONT) == 0);
    OK(status);
  }
  REFUSED(tenon_mpi_transfer_destroy(forth), TENON_ERR_TIMEOUT, "a write to rank 1 did not land");
  tenon_mpi_close(mpi);
  OK(tenon_free(box));
}

static void lack_threads(void) {
  tenon_mpi *mpi = NULL;
  REFUSED(tenon_mpi_open(device, MPI_COMM_WORLD, NULL, &mpi), TENON_ERR_INVALID, "MPI is not running");
  MPI_Init(NULL, NULL);
  REFUSED(tenon_mpi_open(device, MPI_COMM_WORLD, NULL, &mpi), TENON_ERR_UNSUPPORTED, "MPI_THREAD_MULTIPLE");
}

static void run_with_threads(const char *scenario, const char *kernel_file) {
  start_mpi();
  const tenon_device_info *info = tenon_device_describe(device);
  if (strcmp(scenario, "place") == 0) {
    printf("rank %d device %d threads %u sharing %zu\n", rank, info->index, info->compute_units,
           tn_ranks_sharing_mask());
    return;
  }
  REQUIRE(rank_count == 2);
  OK(tenon_module_load(device, kernel_file, NULL, &module));
  if (strcmp(scenario, "data") == 0) {
    move_data();
  } else if (strcmp(scenario, "unshared") == 0) {
    relay_without_descriptors(0);
    relay_without_descriptors(1);
  } else if (strcmp(scenario, "freed") == 0) {
    free_before_the_write(TENON_MEM_SHAREABLE, NULL);
    free_before_the_write(TENON_MEM_SHAREABLE, "mpi_relay=on");
    free_before_the_write(TENON_MEM_DEVICE, NULL);
    free_before_the_write(TENON_MEM_PINNED, NULL);
    unpin_before_the_write();
  } else if (strcmp(scenario, "many") == 0) {
    make_many();
  } else if (strcmp(scenario, "mistakes") == 0) {
    make_mistakes();
  } else {
    outlast_a_stopped_peer();
  }
  tenon_module_destroy(module);
}

int main(int argc, char **argv) {
  if (argc != 3) return EXIT_FAILURE;
  OK(tenon_device_open(NULL, &device));
  stream = tenon_device_stream(device);
  if (strcmp(argv[1], "no-threads") == 0) {
    lack_threads();
  } else {
    run_with_threads(argv[1], argv[2]);
  }
  tenon_device_close(device);
  MPI_Finalize();
  return EXIT_SUCCESS;
}
