/* Queueing a copy whose operands the stream's backend can reach: by a kernel, by the backend, or a row at a time. */
#include "core/copy/direct.h"

#include "core/kernel/launch.h"
#include "core/runtime/cache.h"
#include "core/runtime/recording.h"
#include "support/embedded.h"

extern const tn_embedded tn_copy_kernels;

/* A copy engine pays for each row, so it is the slower below this width. */
enum { NARROW_ROW_BYTES = 4096, WIDEST_WORD_BYTES = 16, BLOCK_THREADS = 256, MOST_BLOCKS = 1 << 20 };

static void release_nothing(void *device) { (void)device; }

static tenon_source kernel_source(void) {
  return (tenon_source){.path = tn_copy_kernels.files[0].name, .text = tn_copy_kernels.files[0].text};
}

tenon_status tenon_precompile_builtin(const char *spec, const char *target, tenon_cache_visitor *visit, void *context) {
  const tenon_source source = kernel_source();
  return TN_PUBLIC(tn_precompile(spec, target, &source, visit, context));
}

/* NULL where it cannot be built, as on a node with no compiler and no entry in the cache; that is found out once. */
static tenon_kernel *copy_kernel(tenon_device *device) {
  pthread_mutex_lock(&device->compile_lock);
  tn_part *part = &device->copy_kernels;
  if (!part->object) {
    const tenon_source source = kernel_source();
    tenon_module *module = NULL;
    if (tn_module_build(device, &source, &module) == TENON_OK) {
      tn_module_give_to_device(module);
      *part = tn_module_part(module);
    } else {
      tn_log(device->backend.settings, "strided copies go without Tenon's kernel: %s", tn_reason());
      *part = (tn_part){device, release_nothing};
    }
  }
  tenon_module *module = part->object == device ? NULL : part->object;
  pthread_mutex_unlock(&device->compile_lock);
  return module ? &module->kernels[0] : NULL;
}

static tenon_status queue_kernel(tenon_stream *stream, tn_box box) {
  tenon_kernel *kernel = copy_kernel(stream->device);
  if (!kernel) return TENON_ERR_UNSUPPORTED;
  size_t bits = (uintptr_t)box.dst | (uintptr_t)box.src | box.row_bytes | box.dst_row_stride | box.dst_plane_stride |
                box.src_row_stride | box.src_plane_stride | WIDEST_WORD_BYTES;
  size_t word_bytes = bits & -bits;
  tenon_shape shape = tenon_cover(box.row_bytes / word_bytes * box.rows * box.planes, BLOCK_THREADS);
  if (shape.grid.x > MOST_BLOCKS) shape.grid.x = MOST_BLOCKS;
  return tn_launch_values(stream, kernel, &shape, (void *[]){&box, &word_bytes});
}

static tenon_status queue_rows(tenon_stream *stream, const tn_box *box) {
  tenon_status status = TENON_OK;
  for (size_t row = 0; row < box->rows * box->planes && status == TENON_OK; row++) {
    status = tn_submit(stream, &(tn_command){TN_COPY, .copy = tn_box_piece(box, box->row_bytes, row)});
  }
  return status;
}

static tenon_status queue_strided(tenon_stream *stream, const tn_box *box) {
  if (!stream->device->ops->copy_strided) return TENON_ERR_UNSUPPORTED;
  return tn_submit(stream, &(tn_command){TN_COPY_STRIDED, .copy = *box});
}

tenon_status tn_queue_box(tenon_stream *stream, const tn_box *box, bool kernel_can_reach) {
  if (tn_box_is_one_row(box)) return tn_submit(stream, &(tn_command){TN_COPY, .copy = *box});
  const bool may_launch = kernel_can_reach && !stream->device->traits.host_addressable;

  tenon_status status = TENON_ERR_UNSUPPORTED;
  if (may_launch && box->row_bytes < NARROW_ROW_BYTES) status = queue_kernel(stream, *box);
  if (status == TENON_ERR_UNSUPPORTED) status = queue_strided(stream, box);
  if (status == TENON_ERR_UNSUPPORTED && may_launch) status = queue_kernel(stream, *box);
  return status == TENON_ERR_UNSUPPORTED ? queue_rows(stream, box) : status;
}
