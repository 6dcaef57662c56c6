/* Jobs that end in every order, which mpi.sh runs on each rank: endings SCENARIO KERNEL_FILE. MPI itself aborts a job
 * that calls it after MPI_Finalize. */
#include <math.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/text.h"
#include "t/mpi/ranks.h"

enum { MAPPED, RELAYED, PATH_COUNT };
enum { RING_COUNT = 2 * PATH_COUNT, FIRST_VALUE = 1000, MOST_RANKS = 8 };
enum { PAST_TIMEOUT_MICROSECONDS = 1600000, LINGERING_MICROSECONDS = 50000 };

/* Each rank writes a word to the next. Ring i is of layer i % PATH_COUNT. */
typedef struct {
  struct {
    uint64_t source, target, signal;
  } * words;
  tenon_mpi_transfer *transfer;
} ring;

static tenon_mpi *layers[PATH_COUNT];
static ring rings[RING_COUNT];
static bool *is_done;
static uint64_t *gate;

static int previous_rank(void) { return (rank + rank_count - 1) % rank_count; }

static void make_rings(const char *settings) {
  for (int path = 0; path < PATH_COUNT; path++) layers[path] = open_layer(settings);
  for (int i = 0; i < RING_COUNT; i++) {
    ring *made = &rings[i];
    made->words = new_memory(i % PATH_COUNT == MAPPED ? TENON_MEM_SHAREABLE : TENON_MEM_DEVICE, sizeof *made->words);
    OK(tenon_signal_write(device, &made->words->source, (uint64_t)FIRST_VALUE + (uint64_t)(rank * RING_COUNT + i)));
    const tenon_mpi_side to = {(rank + 1) % rank_count, &(tenon_mpi_buffer){&made->words->source, sizeof(uint64_t)}, 1};
    const tenon_mpi_side from = {previous_rank(), &(tenon_mpi_buffer){&made->words->target, sizeof(uint64_t)}, 1};
    OK(tenon_mpi_transfer_create(layers[i % PATH_COUNT], to, from, &made->words->signal, &made->transfer));
    REQUIRE(tenon_mpi_transfer_is_relayed(made->transfer) == (i % PATH_COUNT == RELAYED));
  }
}

/* The first kernel waits a little for nothing, so that the writes are still to come when the caller goes on. */
static void write_round(void) {
  const double delay_seconds = 0.05;
  OK(tenon_launch(stream, kernel_named("wait_for"), tenon_blocks(1, 1), TENON_ARGS(gate, 1, delay_seconds)));
  for (int i = 0; i < RING_COUNT; i++) put_everything(rings[i].transfer, is_done);
}

static void require_written(void) {
  for (int i = 0; i < RING_COUNT; i++) {
    REQUIRE(value_of(&rings[i].words->target) == (uint64_t)FIRST_VALUE + (uint64_t)(previous_rank() * RING_COUNT + i));
    REQUIRE(value_of(&rings[i].words->signal) == 1);
  }
}

static bool put_is_done(int index) {
  put_everything(rings[index].transfer, is_done);
  OK(tenon_sync(stream));
  return *is_done;
}

static void hold_stream_at_gate(void) {
  OK(tenon_launch(stream, kernel_named("wait_for"), tenon_blocks(1, 1), TENON_ARGS(gate, 1, HUGE_VAL)));
}

static void close_layers(void) {
  for (int path = 0; path < PATH_COUNT; path++) tenon_mpi_close(layers[path]);
}

static void refuse_creation(tenon_status status, const char *why) {
  tenon_mpi_transfer *transfer = NULL;
  REFUSED(tenon_mpi_transfer_create(layers[MAPPED], NOBODY, NOBODY, NULL, &transfer), status, why);
}

static void finalize(void) {
  MPI_Finalize();
  usleep(LINGERING_MICROSECONDS); /* for a thread that is still running to show itself */
}

static void never_release(void) {
  make_rings(NULL);
  write_round();
  finalize();
  require_written();
  refuse_creation(TENON_ERR_INVALID, "before MPI_Finalize");
  REQUIRE(!put_is_done(RELAYED));
}

static void release_everything(void) {
  tenon_module_destroy(module);
  tenon_device_close(device);
  for (int i = 0; i < RING_COUNT; i++) OK(tenon_free(rings[i].words));
  close_layers();
  for (int i = 0; i < RING_COUNT; i++) OK(tenon_mpi_transfer_destroy(rings[i].transfer));
}

static void release_at_exit(void) {
  make_rings(NULL);
  write_round();
  REQUIRE(atexit(release_everything) == 0 && atexit(require_written) == 0 && atexit(finalize) == 0);
}

static void release_on_one_rank(void) {
  make_rings(NULL);
  write_round();
  if (rank == 1) {
    for (int i = RING_COUNT; i--;) OK(tenon_mpi_transfer_destroy(rings[i].transfer));
    require_written();
    close_layers();
  }
  finalize();
  require_written();
}

/* Rank 1 begins with the relayed layer's second ring, and so ends it for rank 0, which had more to write. */
static void release_in_two_orders(void) {
  make_rings(NULL);
  write_round();
  OK(tenon_sync(stream));
  const pid_t child = fork();
  if (child == 0) {
    refuse_creation(TENON_ERR_UNSUPPORTED, "fork");
    OK(tenon_mpi_transfer_destroy(rings[0].transfer));
    close_layers();
    _exit(EXIT_SUCCESS);
  }
  int child_status = -1;
  REQUIRE(waitpid(child, &child_status, 0) == child && child_status == 0);

  for (int path = 0; path < PATH_COUNT; path++) {
    OK(tenon_mpi_transfer_destroy(rings[path + rank * PATH_COUNT].transfer));
    tenon_mpi_transfer *other = rings[path + (1 - rank) * PATH_COUNT].transfer;
    if (rank == 0 && path == RELAYED) {
      REQUIRE(!put_is_done(RELAYED + PATH_COUNT));
      REFUSED(tenon_mpi_transfer_destroy(other), TENON_ERR_INVALID, "in the same order");
    } else {
      OK(tenon_mpi_transfer_destroy(other));
    }
  }
  require_written();
  if (rank == 0) close_layers();
  MPI_Barrier(MPI_COMM_WORLD);
  if (rank == 1) refuse_creation(TENON_ERR_INVALID, "on rank 0: it has closed the layer");
  finalize();
  if (rank == 1) close_layers();
}

/* Rank 0 is busy for longer than the timeout, which is not to have gone. */
static void finalize_early(void) {
  make_rings("mpi_timeout=1");
  if (rank == 0) {
    usleep(PAST_TIMEOUT_MICROSECONDS);
    refuse_creation(TENON_ERR_INVALID, "on rank 1: it has closed the layer or called MPI_Finalize");
    for (int i = 0; i < RING_COUNT; i++) REQUIRE(put_is_done(i));
  }
  finalize();
  if (rank == 1) require_written();
  for (int i = 0; i < RING_COUNT; i++) OK(tenon_mpi_transfer_destroy(rings[i].transfer));
}

/* The others give up waiting for rank 0 to close, and leave it to MPI. */
static void close_late(void) {
  make_rings("mpi_timeout=1");
  for (int i = 0; i < RING_COUNT; i++) OK(tenon_mpi_transfer_destroy(rings[i].transfer));
  if (rank == 0) usleep(PAST_TIMEOUT_MICROSECONDS);
  close_layers();
  finalize();
}

static void finalize_under_a_waiting_kernel(void) {
  make_rings("mpi_timeout=1");
  if (rank == 0) hold_stream_at_gate();
  finalize();
  for (int i = 0; i < RING_COUNT; i++) {
    REFUSED(tenon_mpi_transfer_destroy(rings[i].transfer), TENON_ERR_TIMEOUT, "still running at MPI_Finalize");
  }
  OK(tenon_signal_write(device, gate, 1));
  OK(tenon_sync(stream));
}

/* Rank 0's kernel waits for ever, as for a write that the faulted one was to make. */
static void fault_on_one_rank(void) {
  make_rings(NULL);
  if (rank == 0) {
    hold_stream_at_gate();
  } else {
    OK(tenon_launch(stream, kernel_named("trap"), tenon_blocks(1, 1), TENON_NO_ARGS));
  }
  for (int i = 0; i < RING_COUNT; i++) {
    REFUSED(tenon_mpi_transfer_destroy(rings[i].transfer), TENON_ERR_FAULT, rank == 0 ? "on rank 1" : "trap");
  }
  close_layers();
  if (rank == 0) OK(tenon_signal_write(device, gate, 1));
  finalize();
}

/* A launcher ends the job of a rank that dies, so rank 1 is only stopped, until the others have given it up. Rank 0
 * finds that out, with a write on its way there. Rank 2 is told. */
static void lose_a_rank(void) {
  make_rings("mpi_timeout=1");
  int processes[MOST_RANKS];
  const int own = getpid();
  MPI_Comm others = MPI_COMM_NULL;
  MPI_Comm_split(MPI_COMM_WORLD, rank == 1, 0, &others);
  MPI_Allgather(&own, 1, MPI_INT, processes, 1, MPI_INT, MPI_COMM_WORLD);
  if (rank == 1) {
    MPI_Barrier(MPI_COMM_WORLD);
  } else {
    usleep(LINGERING_MICROSECONDS); /* for rank 1 to leave that call */
    if (rank == 0) REQUIRE(kill(processes[1], SIGSTOP) == 0);
    write_round();
  }
  refuse_creation(TENON_ERR_TIMEOUT, "rank 1 did not answer");
  for (int i = 0; i < RING_COUNT; i++) {
    REFUSED(tenon_mpi_transfer_destroy(rings[i].transfer), TENON_ERR_TIMEOUT, "rank 1 did not");
  }
  MPI_Barrier(others);
  if (rank == 0) REQUIRE(kill(processes[1], SIGCONT) == 0);
  if (rank != 1) MPI_Barrier(MPI_COMM_WORLD);
  MPI_Comm_free(&others);
  close_layers();
  finalize();
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*run)(void);
  } scenarios[] = {{"never", never_release},
                   {"at-exit", release_at_exit},
                   {"one-releases", release_on_one_rank},
                   {"orders", release_in_two_orders},
                   {"early", finalize_early},
                   {"late", close_late},
                   {"waiting", finalize_under_a_waiting_kernel},
                   {"fault", fault_on_one_rank},
                   {"gone", lose_a_rank}};
  if (argc != 3) return EXIT_FAILURE;
  start_mpi();
  REQUIRE(rank_count <= MOST_RANKS);
  OK(tenon_device_open(NULL, &device));
  stream = tenon_device_stream(device);
  OK(tenon_module_load(device, argv[2], NULL, &module));
  is_done = new_memory(TENON_MEM_PINNED, sizeof *is_done);
  gate = new_memory(TENON_MEM_PINNED, sizeof *gate);
  for (size_t i = 0; i < TN_COUNT(scenarios); i++) {
    if (strcmp(argv[1], scenarios[i].name) != 0) continue;
    scenarios[i].run();
    return EXIT_SUCCESS;
  }
  return EXIT_FAILURE;
}
