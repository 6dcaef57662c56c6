/* What mpi.sh runs on each rank: ranks SCENARIO KERNEL_FILE. A failed expectation aborts the job. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tenon/mpi.h>
#include <unistd.h>

#include "support/ranks.h"
#include "t/transfer/common.h"

#define REQUIRE(condition) require(condition, #condition, __LINE__)
#define OK(call) require((call) == TENON_OK, #call, __LINE__)
#define REFUSED(call, status, part) require((call) == (status) && strstr(tenon_last_error(), part), #call, __LINE__)

enum { MESSAGE_COUNT = 1000, LARGE_BYTES = (4 << 20) + 1001, BYTES = 64, PRIME = 251 };
static const tenon_mpi_side NOBODY = {MPI_PROC_NULL, NULL, 0};

static int rank;
static int rank_count;
static tenon_device *device;
static tenon_stream *stream;
static tenon_module *module;

static void require(bool condition, const char *text, int line) {
  if (condition) return;
  fprintf(stderr, "rank %d, line %d: %s is false; the last error is \"%s\"\n", rank, line, text, tenon_last_error());
  exit(EXIT_FAILURE);
}

static void *new_memory(tenon_memory kind, size_t bytes) {
  void *memory = NULL;
  OK(tenon_alloc(device, kind, bytes, &memory));
  OK(tenon_fill(stream, memory, "", 1, bytes));
  OK(tenon_sync(stream));
  return memory;
}

static tenon_kernel *kernel_named(const char *name) {
  tenon_kernel *kernel = NULL;
  OK(tenon_module_kernel(module, name, &kernel));
  return kernel;
}

static tenon_mpi *open_layer(const char *settings) {
  tenon_mpi *mpi = NULL;
  OK(tenon_mpi_open(device, MPI_COMM_WORLD, settings, &mpi));
  return mpi;
}

static tenon_mpi_transfer *one_way(tenon_mpi *mpi, int writer, void *src, void *dst, size_t bytes, uint64_t *signal) {
  const tenon_mpi_side side = {1 - rank, &(tenon_mpi_buffer){rank == writer ? src : dst, bytes}, 1};
  tenon_mpi_transfer *transfer = NULL;
  OK(tenon_mpi_transfer_create(mpi, rank == writer ? side : NOBODY, rank == writer ? NOBODY : side, signal, &transfer));
  return transfer;
}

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
  int level = 0;
  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &rank_count);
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
