// Minus the five-point Laplacian, on Fortran arrays u(0:n, 0:n) whose edges are the boundary.

__global__ void minus_laplacian(int n, const double *u, double *out) {
  const size_t i = 1 + (size_t)blockIdx.x * blockDim.x + threadIdx.x;
  const size_t j = 1 + (size_t)blockIdx.y * blockDim.y + threadIdx.y;
  if (i >= (size_t)n || j >= (size_t)n) return;
  const size_t column = (size_t)n + 1; // the first index runs fastest
  const size_t at = i + j * column;
  out[at] = (4 * u[at] - u[at - 1] - u[at + 1] - u[at - column] - u[at + column]) * n * n;
}
