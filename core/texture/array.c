/* Texture arrays, and copies to and from them. */
#include <stdlib.h>

#include "core/copy/copy.h"
#include "core/memory/alloc.h"
#include "core/memory/loan.h"
#include "core/memory/operand.h"
#include "core/runtime/deferred.h"
#include "core/runtime/stream.h"
#include "core/runtime/traced.h"
#include "core/texture/limits.h"

static tenon_pitch packed_pitch(const tenon_texture_layout *layout) {
  const size_t row_bytes = layout->size.x * tn_texel_bytes(layout);
  return (tenon_pitch){row_bytes, row_bytes * layout->size.y};
}

static tenon_status create(tenon_device *device, const tenon_texture_layout *layout, tenon_texture_array **array_out) {
  TN_REQUIRE_OUT(array_out);
  TN_REQUIRE_DEVICE(device);
  tenon_status status = tn_check_array_layout(layout);
  if (status != TENON_OK) return status;
  tenon_texture_array *array = malloc(sizeof *array);
  if (!array) return tn_out_of_memory();

  *array = (tenon_texture_array){.device = device, .references = 1, .layout = *layout};
  if (tn_has_texture_units(device)) {
    status = device->ops->texture_array_create(device->native, layout, &array->native);
    if (status == TENON_ERR_NO_MEMORY && tenon_pool_trim(device, 0) == TENON_OK)
      status = device->ops->texture_array_create(device->native, layout, &array->native);
  } else {
    status = tn_alloc(device, TENON_MEM_DEVICE, packed_pitch(layout).plane_bytes * layout->size.z, &array->native);
  }
  if (status != TENON_OK) {
    free(array);
    return status;
  }
  tn_device_retain(device);
  *array_out = array;
  return TENON_OK;
}

static void destroy(void *object) {
  tenon_texture_array *array = object;
  tenon_device *device = array->device;
  if (tn_has_texture_units(device)) {
    device->ops->texture_array_destroy(device->native, array->native);
  } else {
    tn_free(array->native);
  }
  free(array);
  tn_device_release(device);
}

static void release(void *object) {
  tenon_texture_array *array = object;
  if (--array->references) return;
  if (tn_has_texture_units(array->device)) {
    tn_release_later(array->device, (tn_part){array, destroy});
  } else {
    destroy(array);
  }
}

tn_part tn_texture_array_part(tenon_texture_array *array) {
  array->references++;
  return (tn_part){array, release};
}

tenon_texel_operand tn_texture_array_operand(const tenon_texture_array *array, tenon_dim origin) {
  origin.x *= tn_texel_bytes(&array->layout);
  if (tn_has_texture_units(array->device)) return (tenon_texel_operand){.array = array->native, .origin = origin};
  const tenon_pitch pitch = packed_pitch(&array->layout);
  const size_t offset = origin.x + origin.y * pitch.row_bytes + origin.z * pitch.plane_bytes;
  return (tenon_texel_operand){.memory = (char *)array->native + offset, .pitch = pitch};
}

/* ---- Copies ---- */

static bool fits(size_t origin, size_t count, size_t whole) { return origin <= whole && count <= whole - origin; }

/* Checks the box, and has a graph that is being recorded keep the array. */
static tenon_status locate(tenon_stream *stream, tenon_texture_array *array, const char *role, tenon_dim origin,
                           tenon_dim size, tenon_texel_operand *operand) {
  TN_REQUIRE_OBJECT(stream);
  if (!array) return tn_fail(TENON_ERR_INVALID, "%s is NULL", role);
  if (!tn_device_is_usable(array->device)) return tn_fail_as_unusable("texture array");
  const tenon_dim whole = array->layout.size;
  if (array->device->ops != stream->device->ops)
    return tn_require_same_device(stream->device, array->device, "texture array");
  if (!fits(origin.x, size.x, whole.x) || !fits(origin.y, size.y, whole.y) || !fits(origin.z, size.z, whole.z)) {
    return tn_fail(TENON_ERR_INVALID, "%zu x %zu x %zu texels at (%zu, %zu, %zu) run past %s, which is %zu x %zu x %zu",
                   size.x, size.y, size.z, origin.x, origin.y, origin.z, role, whole.x, whole.y, whole.z);
  }
  *operand = tn_texture_array_operand(array, origin);
  return tn_is_recording(stream) ? tn_recording_keep(stream, tn_texture_array_part(array)) : TENON_OK;
}

/* Sets `*is_ordinary` for host memory that the backend does not know. A lone row or plane gets a pitch that fits. */
static tenon_status examine(tenon_stream *stream, const char *role, tenon_texel_operand *operand, tenon_dim size,
                            bool *is_ordinary) {
  if (operand->array) return TENON_OK;
  tenon_pitch *pitch = &operand->pitch;
  if (size.y == 1) pitch->row_bytes = size.x;
  size_t rows_bytes = 0;
  size_t bytes = 0;
  if (__builtin_mul_overflow(size.y - 1, pitch->row_bytes, &rows_bytes) || rows_bytes > SIZE_MAX / 4 ||
      __builtin_mul_overflow(size.z - 1, pitch->plane_bytes, &bytes) || bytes > SIZE_MAX / 4)
    return tn_fail(TENON_ERR_INVALID, "the pitch of %s runs past the end of memory", role);
  tn_region memory;
  tenon_status status = tn_examine(stream->device, role, operand->memory, bytes + rows_bytes + size.x, &memory);
  if (status != TENON_OK) return status;
  if (memory.ops == stream->device->ops)
    return tn_is_recording(stream) ? tn_recording_borrow(stream, operand->memory) : TENON_OK;
  if (!memory.on_host)
    return tn_fail(TENON_ERR_UNSUPPORTED, "%s is the memory of another backend's GPU; copy it to the host first", role);
  *is_ordinary = true;
  return tn_require_not_recording(stream, "ordinary host memory, or another backend's,");
}

static bool has_whole_planes(const tenon_texel_operand *operand, size_t rows) {
  const tenon_pitch pitch = operand->pitch;
  return operand->array || (pitch.plane_bytes % pitch.row_bytes == 0 && pitch.plane_bytes / pitch.row_bytes >= rows);
}

static tenon_texel_operand plane_of(tenon_texel_operand operand, size_t plane, size_t rows) {
  if (operand.array) {
    operand.origin.z += plane;
  } else {
    operand.memory = (char *)operand.memory + plane * operand.pitch.plane_bytes;
    operand.pitch.plane_bytes = rows * operand.pitch.row_bytes;
  }
  return operand;
}

static tenon_status queue(tenon_stream *stream, tenon_texel_operand dst, tenon_texel_operand src, tenon_dim size) {
  const tenon_backend *ops = stream->device->ops;
  if (has_whole_planes(&dst, size.y) && has_whole_planes(&src, size.y))
    return ops->texture_array_copy(stream->native, &dst, &src, size);
  tenon_status status = TENON_OK;
  for (size_t plane = 0; plane < size.z && status == TENON_OK; plane++) {
    const tenon_texel_operand to = plane_of(dst, plane, size.y);
    const tenon_texel_operand from = plane_of(src, plane, size.y);
    status = ops->texture_array_copy(stream->native, &to, &from, (tenon_dim){size.x, size.y, 1});
  }
  return status;
}

/* size.x counts bytes. */
static tenon_status copy(tenon_stream *stream, tenon_texel_operand dst, tenon_texel_operand src, tenon_dim size) {
  if (!size.x || !size.y || !size.z) return TENON_OK;
  if (size.y > 1 && ((!dst.array && dst.pitch.row_bytes < size.x) || (!src.array && src.pitch.row_bytes < size.x)))
    return tn_fail(TENON_ERR_INVALID, "the pitch is less than a row of the box, which has %zu bytes", size.x);
  if (!tn_has_texture_units(stream->device))
    return tn_copy3d(stream, dst.memory, dst.pitch, src.memory, src.pitch, size);

  bool is_ordinary = false;
  tenon_status status = examine(stream, "dst", &dst, size, &is_ordinary);
  if (status == TENON_OK) status = examine(stream, "src", &src, size, &is_ordinary);
  if (status == TENON_OK && !tn_has_native_graphs(stream->device))
    status = tn_require_not_recording(stream, "a copy of a texture array");
  if (status != TENON_OK) return status;
  tn_span *span = TN_WORK_BEGIN(stream, TN_TRACE_COPY, "copy texels", .bytes = size.x * size.y * size.z);
  status = queue(stream, dst, src, size);
  if (!tn_is_recording(stream)) status = tn_queued(stream, status);
  const tenon_status waited = is_ordinary ? tn_stream_sync_for_caller(stream) : TENON_OK;
  return tn_work_end(span, status == TENON_OK ? waited : status);
}

static tenon_dim in_bytes(const tenon_texture_array *array, tenon_dim size) {
  return (tenon_dim){size.x * tn_texel_bytes(&array->layout), size.y, size.z};
}

static tenon_status copy_with_memory(tenon_stream *stream, tenon_texture_array *array, tenon_dim origin,
                                     tenon_texel_operand memory, tenon_dim size, bool to_array) {
  tenon_texel_operand box = {0};
  const tenon_status status = locate(stream, array, to_array ? "dst" : "src", origin, size, &box);
  if (status != TENON_OK) return status;
  return copy(stream, to_array ? box : memory, to_array ? memory : box, in_bytes(array, size));
}

static bool meets(size_t first, size_t second, size_t count) {
  return first < second + count && second < first + count;
}

static tenon_status copy_between(tenon_stream *stream, tenon_texture_array *dst, tenon_dim dst_origin,
                                 tenon_texture_array *src, tenon_dim src_origin, tenon_dim size) {
  tenon_texel_operand to = {0};
  tenon_texel_operand from = {0};
  tenon_status status = locate(stream, dst, "dst", dst_origin, size, &to);
  if (status == TENON_OK) status = locate(stream, src, "src", src_origin, size, &from);
  if (status != TENON_OK) return status;
  if (tn_texel_bytes(&dst->layout) != tn_texel_bytes(&src->layout)) {
    return tn_fail(TENON_ERR_INVALID, "dst has texels of %zu bytes, and src of %zu; copy through memory",
                   tn_texel_bytes(&dst->layout), tn_texel_bytes(&src->layout));
  }
  if (dst == src && meets(dst_origin.x, src_origin.x, size.x) && meets(dst_origin.y, src_origin.y, size.y) &&
      meets(dst_origin.z, src_origin.z, size.z))
    return tn_fail(TENON_ERR_INVALID, "the two boxes overlap; copy through memory");
  return copy(stream, to, from, in_bytes(dst, size));
}

tenon_status tenon_texture_array_create(tenon_device *device, const tenon_texture_layout *layout,
                                        tenon_texture_array **array) {
  return TN_PUBLIC(create(device, layout, array));
}

void tenon_texture_array_destroy(tenon_texture_array *array) {
  if (array && tn_device_is_usable(array->device)) release(array);
}

tenon_status tenon_texture_array_write(tenon_stream *stream, tenon_texture_array *dst, tenon_dim dst_origin,
                                       const void *src, tenon_pitch src_pitch, tenon_dim size) {
  const tenon_texel_operand memory = {.memory = (void *)src, .pitch = src_pitch};
  return TN_PUBLIC(copy_with_memory(stream, dst, dst_origin, memory, size, true));
}

tenon_status tenon_texture_array_read(tenon_stream *stream, void *dst, tenon_pitch dst_pitch, tenon_texture_array *src,
                                      tenon_dim src_origin, tenon_dim size) {
  const tenon_texel_operand memory = {.memory = dst, .pitch = dst_pitch};
  return TN_PUBLIC(copy_with_memory(stream, src, src_origin, memory, size, false));
}

tenon_status tenon_texture_array_copy(tenon_stream *stream, tenon_texture_array *dst, tenon_dim dst_origin,
                                      tenon_texture_array *src, tenon_dim src_origin, tenon_dim size) {
  return TN_PUBLIC(copy_between(stream, dst, dst_origin, src, src_origin, size));
}
