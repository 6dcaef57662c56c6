/* Launching a kernel. */
#ifndef TENON_KERNEL_H
#define TENON_KERNEL_H

#include <stdint.h>
#include <tenon/args.h>
#include <tenon/module.h>
#include <tenon/stream.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  size_t x, y, z;
} tenon_dim;

/* grid.x == 0 is an empty launch. Any other zero in `grid` or `block` is TENON_ERR_LAUNCH. `reserved` is zero. */
typedef struct {
  tenon_dim grid, block;
  size_t shared_bytes;
  uint64_t flags, reserved[3];
} tenon_shape;

enum { TENON_COOPERATIVE = 1 }; /* all blocks are resident at once, so that the grid can sync */

tenon_shape tenon_blocks(size_t blocks, size_t block_threads); /* <<<blocks, block_threads>>> */
tenon_shape tenon_cover(size_t n, size_t block_threads);       /* enough blocks for n threads */
tenon_shape tenon_cover3(tenon_dim n, tenon_dim block);        /* the same in three dimensions; empty if any n is 0 */

/* Arguments convert as in a C call. A wrong count, an integer that does not fit, a float for an integer, a number
 * other than 0 for a pointer or the reverse, or a struct of the wrong size is TENON_ERR_INVALID. So is an array of one
 * number type for a pointer to another, as tenon_arg_array says; cast it to void * to pass it anyway. */
tenon_status tenon_launch(tenon_stream *stream, tenon_kernel *kernel, tenon_shape shape, tenon_args args);

/* The same, unchecked and unconverted: values[i] points to the bytes of parameter i, as for cudaLaunchKernel. */
tenon_status tenon_launch_values(tenon_stream *stream, tenon_kernel *kernel, const tenon_shape *shape, void **values);

typedef struct {
  size_t parameter_count, max_block_threads, static_shared_bytes, max_dynamic_shared_bytes;
  size_t constant_bytes, local_bytes, register_count; /* 0 if the backend does not say; the last two are a thread's */
  size_t reserved[4];
} tenon_kernel_info;

tenon_status tenon_kernel_describe(tenon_kernel *kernel, tenon_kernel_info *info);

/* The size of a parameter, counting from 0; 0 if there is no such parameter. */
size_t tenon_kernel_parameter_bytes(const tenon_kernel *kernel, size_t index);

/* The most blocks of this size that a TENON_COOPERATIVE launch of the kernel may have. */
tenon_status tenon_kernel_max_cooperative_blocks(tenon_kernel *kernel, size_t block_threads, size_t shared_bytes,
                                                 size_t *blocks);

/* A block size that keeps the device busy with this kernel, given its bytes of dynamic shared memory. */
tenon_status tenon_kernel_good_block_threads(tenon_kernel *kernel, size_t shared_bytes, size_t *block_threads);

#ifdef __cplusplus
}
#endif

#endif
