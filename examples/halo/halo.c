/* Solves the 2-D heat equation in strips, one for each MPI rank. The kernels exchange their halos themselves.
 *
 *   mpicc halo.c $(pkg-config --cflags --libs tenon-mpi) -lm -o halo && mpirun -n 4 ./halo [POINTS [STEPS]] */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <tenon/mpi.h>

#ifndef KERNEL_FILE
#define KERNEL_FILE "halo.cu"
#endif

enum { DEFAULT_POINTS = 512, DEFAULT_STEPS = 300, MOST_POINTS = 65536, MOST_STEPS = 1000000000, BLOCK_THREADS = 128 };
enum { WAVES_ACROSS = 3, WAVES_DOWN = 1 };

static const double RATE = 0.2; /* diffusivity * dt / dx^2 */
static const double PI = 3.14159265358979323846;

/* This rank's rows of the n x n plate. */
typedef struct {
  size_t n, first_row, rows;
  int above, below; /* ranks, or MPI_PROC_NULL */
} strip;

static void die(const char *why) {
  fprintf(stderr, "halo: %s\n", why);
  MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
  exit(EXIT_FAILURE);
}

static void check(tenon_status status) {
  if (status != TENON_OK) die(tenon_last_error());
}

/* The plate starts as one sine wave, which each step of the scheme scales by the same factor. Row 0 is its edge. */
static double exact(size_t n, size_t x, size_t row, size_t steps) {
  const double kx = WAVES_ACROSS * PI / (double)(n + 1);
  const double ky = WAVES_DOWN * PI / (double)(n + 1);
  const double factor = 1 + RATE * (2 * cos(kx) + 2 * cos(ky) - 4);
  return row > n ? 0 : pow(factor, (double)steps) * sin(kx * (double)(x + 1)) * sin(ky * (double)row);
}

/* Sends row `edge` of each grid to one rank, and takes another rank's into row `halo`. */
static tenon_mpi_transfer *connect_rows(tenon_mpi *mpi, double *grids[2], size_t n, int to, size_t edge, int from,
                                        size_t halo, uint64_t *signal) {
  const size_t bytes = n * sizeof(double);
  const tenon_mpi_buffer edges[] = {{grids[0] + edge * n, bytes}, {grids[1] + edge * n, bytes}};
  const tenon_mpi_buffer halos[] = {{grids[0] + halo * n, bytes}, {grids[1] + halo * n, bytes}};
  tenon_mpi_transfer *transfer = NULL;
  check(tenon_mpi_transfer_create(mpi, (tenon_mpi_side){to, edges, 2}, (tenon_mpi_side){from, halos, 2}, signal,
                                  &transfer));
  return transfer;
}

/* Advances the strip, which has its two halo rows. Returns how many of this rank's two routes go over MPI. */
static int solve(tenon_device *device, strip own, double *values, size_t steps) {
  tenon_module *module = NULL;
  tenon_kernel *halo_step = NULL;
  check(tenon_module_load(device, KERNEL_FILE, NULL, &module));
  check(tenon_module_kernel(module, "halo_step", &halo_step));

  struct {
    uint64_t from_above, from_below;
    int failed;
  } *state = NULL;
  double *grids[2];
  const size_t bytes = (own.rows + 2) * own.n * sizeof *values;
  tenon_stream *stream = tenon_device_stream(device);
  check(tenon_alloc(device, TENON_MEM_SHAREABLE, sizeof *state, (void **)&state));
  check(tenon_fill(stream, state, "", 1, sizeof *state));
  for (int i = 0; i < 2; i++) {
    check(tenon_alloc(device, TENON_MEM_SHAREABLE, bytes, (void **)&grids[i]));
    check(tenon_copy(stream, grids[i], values, bytes));
  }
  check(tenon_sync(stream)); /* a neighbour may write as soon as its transfer exists */

  tenon_mpi *mpi = NULL;
  check(tenon_mpi_open(device, MPI_COMM_WORLD, NULL, &mpi));
  tenon_mpi_transfer *up = connect_rows(mpi, grids, own.n, own.above, 1, own.below, own.rows + 1, &state->from_below);
  tenon_mpi_transfer *down = connect_rows(mpi, grids, own.n, own.below, own.rows, own.above, 0, &state->from_above);
  const int relayed_count = tenon_mpi_transfer_is_relayed(up) + tenon_mpi_transfer_is_relayed(down);

  for (size_t step = 1; step <= steps; step++) {
    check(tenon_launch(
        stream, halo_step, tenon_blocks(own.rows, BLOCK_THREADS),
        TENON_ARGS(own.n, RATE, grids[(step - 1) % 2], grids[step % 2], step, tenon_mpi_transfer_route(up),
                   tenon_mpi_transfer_route(down), &state->from_above, &state->from_below, &state->failed)));
  }
  check(tenon_sync(stream));
  int failed = 0;
  check(tenon_copy(stream, &failed, &state->failed, sizeof failed));
  if (failed) die("a neighbour did not answer");
  check(tenon_mpi_transfer_destroy(up));
  check(tenon_mpi_transfer_destroy(down));
  tenon_mpi_close(mpi);

  check(tenon_copy(stream, values, grids[steps % 2], bytes));
  for (int i = 0; i < 2; i++) check(tenon_free(grids[i]));
  check(tenon_free(state));
  tenon_module_destroy(module);
  return relayed_count;
}

/* The checksum weighs each point's bits by its place, so it does not depend on how the plate was split. */
static void report(strip own, const double *values, size_t steps, int relayed_count, bool prints) {
  double error = 0;
  uint64_t checksum = 0;
  for (size_t i = own.n; i < (own.rows + 1) * own.n; i++) {
    const union {
      double value;
      uint64_t bits;
    } point = {values[i]};
    const double difference = fabs(point.value - exact(own.n, i % own.n, own.first_row + i / own.n, steps));
    error = isnan(difference) ? HUGE_VAL : fmax(error, difference);
    checksum += point.bits * (2 * (own.first_row * own.n + i) + 1);
  }
  MPI_Allreduce(MPI_IN_PLACE, &error, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
  MPI_Allreduce(MPI_IN_PLACE, &checksum, 1, MPI_UINT64_T, MPI_SUM, MPI_COMM_WORLD);
  MPI_Allreduce(MPI_IN_PLACE, &relayed_count, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
  if (!prints) return;
  printf("relayed:  %d routes; the others are mapped\n", relayed_count);
  printf("error:    %.3e at most, against the scheme's exact solution\n", error);
  printf("checksum: %016" PRIx64 "\n", checksum);
}

static size_t count_or_die(const char *word, size_t least, size_t most) {
  char *rest = NULL;
  const size_t count = strtoul(word, &rest, 10);
  if (*rest || count < least || count > most) die("usage: halo [POINTS [STEPS]], with a row or more for each rank");
  return count;
}

int main(int argc, char **argv) {
  int level = 0;
  int rank = 0;
  int ranks = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  const size_t n = argc > 1 ? count_or_die(argv[1], (size_t)ranks, MOST_POINTS) : DEFAULT_POINTS;
  const size_t steps = argc > 2 ? count_or_die(argv[2], 1, MOST_STEPS) : DEFAULT_STEPS;
  if (n < (size_t)ranks) die("there are more ranks than rows; give more POINTS");

  const size_t first_row = n * (size_t)rank / (size_t)ranks;
  const strip own = {n, first_row, n * (size_t)(rank + 1) / (size_t)ranks - first_row,
                     rank > 0 ? rank - 1 : MPI_PROC_NULL, rank < ranks - 1 ? rank + 1 : MPI_PROC_NULL};
  double *values = calloc((own.rows + 2) * n, sizeof *values);
  if (!values) die("out of memory");
  for (size_t i = 0; i < (own.rows + 2) * n; i++) values[i] = exact(n, i % n, first_row + i / n, 0);

  tenon_device *device = NULL;
  check(tenon_device_open(NULL, &device));
  const char *backend = tenon_device_describe(device)->backend;
  if (rank == 0) printf("problem:  %zu x %zu points, %zu steps, %d ranks on %s\n", n, n, steps, ranks, backend);
  report(own, values, steps, solve(device, own, values, steps), rank == 0);
  tenon_device_close(device);
  free(values);
  MPI_Finalize();
  return EXIT_SUCCESS;
}
