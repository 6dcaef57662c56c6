/* The numbers that the dialect passes to the compiler's primitives. The dialect, the compiler and the plugin all read
 * this file, so it includes nothing. compiler/primitives.h describes the primitives. */
#ifndef TN_CPU_DIALECT_PRIMITIVES_H
#define TN_CPU_DIALECT_PRIMITIVES_H

/* What __tenon_index returns. */
enum __tenon_which {
  __TENON_THREAD_X,
  __TENON_THREAD_Y,
  __TENON_THREAD_Z,
  __TENON_RANK, /* of the thread in its block, with x running fastest */
  __TENON_BLOCK_X,
  __TENON_BLOCK_Y,
  __TENON_BLOCK_Z,
  __TENON_BLOCK_SIZE_X,
  __TENON_BLOCK_SIZE_Y,
  __TENON_BLOCK_SIZE_Z,
  __TENON_GRID_SIZE_X,
  __TENON_GRID_SIZE_Y,
  __TENON_GRID_SIZE_Z,
  __TENON_DYNAMIC_SHARED_BYTES,
  __TENON_IS_COOPERATIVE,
  __TENON_VECTOR_LANE /* only the compiler asks for it */
};

/* What a thread does in __tenon_wait(operation, mask, value, operand, width). */
enum __tenon_operation {
  __TENON_JOIN, /* nothing: paths meet here, or a loop's iteration starts */
  __TENON_STEP, /* lets the other lanes of its warp come as far, before a volatile access */
  __TENON_SPIN, /* lets other threads run, as it may be waiting for one */
  __TENON_EXIT, /* ends */

  __TENON_BARRIER,
  __TENON_COUNTING_BARRIER, /* returns how many threads came with a value of 1 */
  __TENON_GRID_BARRIER,

  __TENON_ACTIVE_MASK, /* `value` is the line of the call */

  /* The rest wait for the lanes of `mask`. */
  __TENON_SYNC_WARP,
  __TENON_SHUFFLE, /* these four take `operand` and `width` as __shfl_sync and its kin do */
  __TENON_SHUFFLE_UP,
  __TENON_SHUFFLE_DOWN,
  __TENON_SHUFFLE_XOR,
  __TENON_BALLOT,
  __TENON_MATCH_ANY,
  __TENON_MATCH_ALL, /* returns the lanes, or 0 */
  __TENON_REDUCE_ADD,
  __TENON_REDUCE_MIN,
  __TENON_REDUCE_MAX,
  __TENON_REDUCE_UNSIGNED_MIN,
  __TENON_REDUCE_UNSIGNED_MAX,
  __TENON_REDUCE_AND,
  __TENON_REDUCE_OR,
  __TENON_REDUCE_XOR
};

#endif
