/* Bodies that loops.cu runs as kernels, and loops.c as plain C. They have `out`, `in`, a side `n` and a number `k`. */
#ifndef TN_T_LANGUAGE_LOOPS_STENCILS_H
#define TN_T_LANGUAGE_LOOPS_STENCILS_H

enum { TILE = 16 };

#define COLUMN (blockIdx.x * blockDim.x + threadIdx.x)
#define ROW (blockIdx.y * blockDim.y + threadIdx.y)
#define CROSS(i, n) (in[(i)-1] + 2 * in[(i) + 1] + 3 * in[(i) - (n)] + 4 * in[(i) + (n)])
#define LESSER(a, b) ((a) < (b) ? (a) : (b))

/* clang-format off */
#define STENCILS(F) \
  F(guards_by_wrapping, \
    unsigned x = COLUMN; unsigned y = ROW; unsigned side = (unsigned)n; \
    if (x >= side || y >= side) return; \
    if (x - 1 < side - 2 && y - 1 < side - 2 && side > 1) out[y * side + x] += CROSS(y * side + x, side); \
    if (x - (unsigned)k >= side) out[y * side + x] += 1;) \
  F(copies_its_edge, \
    int x = (int)COLUMN; int y = (int)ROW; \
    if (n <= x || y > n - 1) return; \
    int i = y * n + x; \
    if (x == 0 || x == n - 1 || y == 0 || y == n - 1 || k == x) out[i] += in[i]; \
    else out[i] += CROSS(i, n);) \
  F(has_wide_indices, \
    size_t x = COLUMN; size_t y = ROW; size_t side = (size_t)n; \
    if (x < (size_t)k || x >= side || y >= side) return; \
    out[y * side + x] += x - 9 <= side ? in[y * side + x - 9] : x != side - 1;) \
  F(names_its_tile, \
    int x = (int)(blockIdx.x * TILE + threadIdx.x); int y = (int)ROW; \
    if (x > 0 && x < n - 1 && y > 0 && y < n - 1) out[y * n + x] += CROSS(y * n + x, n);) \
  F(takes_its_tile, \
    unsigned width = (unsigned)k + TILE; unsigned x = threadIdx.x + width * blockIdx.x; unsigned y = ROW; \
    if (x < (unsigned)n && y < (unsigned)n) out[y * (unsigned)n + x] += in[x + 1];) \
  F(clamps, \
    const int x = (int)COLUMN; const int y = (int)ROW; \
    if (x >= n || y >= n) return; \
    int left = max(x - k, 0); int right = min(n - 1, x + 2); int up = y > 0 ? y - 1 : y; \
    out[y * n + x] += in[y * n + left] + 2 * in[y * n + right] + 3 * in[up * n + LESSER(x + k, n - 1)];) \
  F(is_periodic, \
    int x = (int)COLUMN; int y = (int)ROW; \
    if (x < n && y < n) { \
      int left = (x - 1 + n) % n; int right = x == n - 1 ? 0 : x + 1; \
      out[y * n + x] += in[(y + 1) % n * n + left] + 2 * in[y * n + right] + 3 * in[(x + k) % n]; \
      if (k > 0) out[y * n + x] += in[x + n / k]; \
    }) \
  F(changes_its_variables, \
    int x = (int)COLUMN; int y = (int)ROW; \
    if (x >= n || y >= n) return; \
    int i = y * n + x; int from = i; \
    if (in[i] % 3 == 0) from += k; \
    k /= 2; \
    { int near = x + 1; out[i] += in[near]; } \
    { int near = x + 2; out[i] += in[near] + in[from] + in[i + k]; })
/* clang-format on */

#endif
