/* A kernel's write carried over MPI, beside MPI_Send of the same memory. Started alone, it runs itself under mpirun. */
#include <stdlib.h>
#include <string.h>
#include <tenon/mpi.h>
#include <unistd.h>

#include "bench/common/bench.h"

enum { BYTES = 64 << 20, ROUNDS = 21, PATIENCE_SECONDS = 60 };

typedef struct {
  int rank;
  tenon_device *device;
  tenon_kernel *kernel;
  tenon_mpi_transfer *transfer;
  char *memory;
  uint64_t *signal, put_count;
} bench;

/* Both are timed at the writer, until it knows that the bytes have landed. */
static double put(void *context) {
  bench *run = context;
  tenon_stream *stream = tenon_device_stream(run->device);
  MPI_Barrier(MPI_COMM_WORLD);
  const double start = tn_now_seconds();
  if (run->rank == 0) {
    bench_check(
        tenon_launch(stream, run->kernel, tenon_blocks(1, 1), TENON_ARGS(tenon_mpi_transfer_route(run->transfer))));
    bench_check(tenon_sync(stream));
  } else {
    bench_check(tenon_signal_wait(run->device, run->signal, ++run->put_count, PATIENCE_SECONDS));
  }
  return tn_now_seconds() - start;
}

static double send_plainly(void *context) {
  const bench *run = context;
  MPI_Barrier(MPI_COMM_WORLD);
  const double start = tn_now_seconds();
  if (run->rank == 0) {
    MPI_Send(run->memory, BYTES, MPI_BYTE, 1, 0, MPI_COMM_WORLD);
  } else {
    MPI_Recv(run->memory, BYTES, MPI_BYTE, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  }
  MPI_Barrier(MPI_COMM_WORLD);
  return tn_now_seconds() - start;
}

static void compare(bench *run) {
  const bench_target target = {0.5, 0.9};
  const tenon_mpi_side nobody = {MPI_PROC_NULL, NULL, 0};
  const tenon_mpi_side other = {1 - run->rank, &(tenon_mpi_buffer){run->memory, BYTES}, 1};
  tenon_mpi *mpi = NULL;
  bench_check(tenon_mpi_open(run->device, MPI_COMM_WORLD, "mpi_relay=on", &mpi));
  bench_check(tenon_mpi_transfer_create(mpi, run->rank ? nobody : other, run->rank ? other : nobody, run->signal,
                                        &run->transfer));
  put(run);
  if (run->memory[BYTES - 1] != 1) bench_die("the write did not land");
  const bench_times times = bench_compare(put, send_plainly, run, ROUNDS);
  if (run->rank == 0) bench_print_speed("64 MiB over MPI / MPI_Send", times, BYTES, target);
  bench_check(tenon_mpi_transfer_destroy(run->transfer));
  tenon_mpi_close(mpi);
}

int main(int argc, char **argv) {
  if (argc == 1) {
    setenv("OMPI_ALLOW_RUN_AS_ROOT", "1", 0);
    setenv("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1", 0);
    setenv("OMPI_MCA_rmaps_base_oversubscribe", "1", 0);
    setenv("OMPI_MCA_hwloc_base_binding_policy", "none", 0);
    execlp("mpirun", "mpirun", "-n", "2", argv[0], "--as-rank", (char *)NULL);
    bench_die("cannot start mpirun");
  }
  int level = 0;
  bench run = {0};
  MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &run.rank);
  if (run.rank == 0) {
    run.device = bench_open("cpu", "A kernel's writes over MPI");
  } else {
    bench_check(tenon_device_open("cpu", &run.device));
  }
  tenon_module *module = bench_module(run.device, "bench/transfer/kernels.cu", NULL);
  run.kernel = bench_kernel(module, "put_everything");
  run.memory = memset(bench_alloc(run.device, TENON_MEM_DEVICE, BYTES), run.rank + 1, BYTES);
  run.signal = bench_alloc(run.device, TENON_MEM_DEVICE, sizeof *run.signal);
  *run.signal = 0;
  compare(&run);
  bench_check(tenon_free(run.memory));
  bench_check(tenon_free(run.signal));
  tenon_module_destroy(module);
  tenon_device_close(run.device);
  MPI_Finalize();
  return EXIT_SUCCESS;
}
