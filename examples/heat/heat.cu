// The 2-D heat equation on a square plate whose edges are held at zero, by explicit finite differences.

#define TILE 16 // blocks are TILE x TILE threads

// Advances the n x n inner points by one step. `rate` is diffusivity * dt / dx^2, and is stable up to 1/4.
__global__ void heat_step(int n, double rate, const double *__restrict__ now, double *__restrict__ next) {
  __shared__ double tile[TILE + 2][TILE + 2]; // the block's points, with a border of their neighbours

  const int x = blockIdx.x * TILE + threadIdx.x;
  const int y = blockIdx.y * TILE + threadIdx.y;
  const int i = threadIdx.x + 1;
  const int j = threadIdx.y + 1;
  const auto at = [=](int column, int row) {
    const bool on_plate = column >= 0 && column < n && row >= 0 && row < n;
    return on_plate ? now[(size_t)row * n + column] : 0.0;
  };

  tile[j][i] = at(x, y);
  if (i == 1) tile[j][0] = at(x - 1, y);
  if (i == TILE) tile[j][TILE + 1] = at(x + 1, y);
  if (j == 1) tile[0][i] = at(x, y - 1);
  if (j == TILE) tile[TILE + 1][i] = at(x, y + 1);
  __syncthreads();

  if (x >= n || y >= n) return;
  const double here = tile[j][i];
  const double neighbours = (tile[j][i - 1] + tile[j][i + 1]) + (tile[j - 1][i] + tile[j + 1][i]);
  // fma spells out the one rounding that a compiler could choose, so every device gets the same bits.
  next[(size_t)y * n + x] = fma(rate, neighbours - 4 * here, here);
}
