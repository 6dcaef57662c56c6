// Keeps the front end of the compiler busy: it makes 2^DEPTH classes.
template <int depth, long path>
struct tree {
  static constexpr long leaves = tree<depth - 1, 2 * path>::leaves + tree<depth - 1, 2 * path + 1>::leaves;
};
template <long path>
struct tree<0, path> {
  static constexpr long leaves = 1;
};

__global__ void count(long *out) { *out = tree<DEPTH, 1>::leaves; }
