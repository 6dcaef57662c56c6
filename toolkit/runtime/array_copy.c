/* Copies that have a CUDA array on one side or both. Each is described as a 3-D one, which counts texels. */
#include "support/sizes.h"
#include "toolkit/runtime/internal.h"

typedef struct cudaMemcpy3DParms copy_3d;

/* One side of a copy that counts bytes: a place in an array, or else memory. */
typedef struct {
  bool is_array;
  cudaArray_const_t array;
  size_t x_bytes, y;
  const void *memory;
  size_t pitch_bytes;
} side;

static side in_array(cudaArray_const_t array, size_t x_bytes, size_t y) { return (side){true, array, x_bytes, .y = y}; }
static side in_memory(const void *memory, size_t pitch_bytes) {
  return (side){.memory = memory, .pitch_bytes = pitch_bytes};
}

/* `*array` stays NULL for memory. `host_kind` is the kind of copy that has the host on this side alone. */
static cudaError_t find_side(side given, enum cudaMemcpyKind kind, enum cudaMemcpyKind host_kind,
                             const tn_array **array) {
  if (!given.is_array) return cudaSuccess;
  TN_TRY(tn_array_find(given.array, array));
  if (kind == host_kind || kind == cudaMemcpyHostToHost) return cudaErrorInvalidMemcpyDirection;
  TN_VALID(given.x_bytes % (*array)->texel_bytes == 0);
  return cudaSuccess;
}

static cudaError_t copy_rows(side dst, side src, size_t row_bytes, size_t rows, enum cudaMemcpyKind kind,
                             cudaStream_t stream, tn_copy_mode how) {
  const tn_array *to = NULL;
  const tn_array *from = NULL;
  TN_TRY(find_side(dst, kind, cudaMemcpyDeviceToHost, &to));
  TN_TRY(find_side(src, kind, cudaMemcpyHostToDevice, &from));
  TN_VALID(to || from);
  const size_t texel_bytes = (to ? to : from)->texel_bytes;
  if (!(to && from) && row_bytes > (to ? src : dst).pitch_bytes)
    return rows > 1 ? cudaErrorInvalidPitchValue : cudaErrorInvalidValue;
  TN_VALID(row_bytes % texel_bytes == 0);
  const copy_3d copy = {.srcArray = (cudaArray_t)src.array,
                        .srcPos = {src.x_bytes / texel_bytes, src.y, 0},
                        .srcPtr = {(void *)src.memory, src.pitch_bytes, row_bytes, rows},
                        .dstArray = (cudaArray_t)dst.array,
                        .dstPos = {dst.x_bytes / texel_bytes, dst.y, 0},
                        .dstPtr = {(void *)dst.memory, dst.pitch_bytes, row_bytes, rows},
                        .extent = {row_bytes / texel_bytes, rows, 1},
                        .kind = kind};
  return tn_copy_planes(&copy, stream, how);
}

/* The bytes of a row of the side's array; SIZE_MAX for memory. It checks that `bytes` more are there. */
static cudaError_t measure(side given, size_t bytes, size_t *row_bytes) {
  const tn_array *array = NULL;
  *row_bytes = SIZE_MAX;
  if (!given.is_array) return cudaSuccess;
  TN_TRY(tn_array_find(given.array, &array));
  *row_bytes = array->size.x * array->texel_bytes;
  TN_VALID(given.x_bytes < *row_bytes && given.y < array->size.y);
  TN_VALID(tn_fits(given.y * *row_bytes + given.x_bytes, bytes, *row_bytes * array->size.y));
  return cudaSuccess;
}

static side advance(side given, size_t bytes, size_t row_bytes) {
  if (!given.is_array) return in_memory((const char *)given.memory + bytes, 0);
  return in_array(given.array, (given.x_bytes + bytes) % row_bytes, given.y + (given.x_bytes + bytes) / row_bytes);
}

/* A run of bytes that goes on from row to row: whole rows at once where it can, and else up to a row's end. */
static cudaError_t copy_run(side dst, side src, size_t bytes, enum cudaMemcpyKind kind, cudaStream_t stream,
                            tn_copy_mode how) {
  size_t dst_row_bytes = 0;
  size_t src_row_bytes = 0;
  TN_TRY(measure(dst, bytes, &dst_row_bytes));
  TN_TRY(measure(src, bytes, &src_row_bytes));
  while (bytes) {
    const size_t width = tn_smaller(bytes, tn_smaller(dst_row_bytes - dst.x_bytes, src_row_bytes - src.x_bytes));
    const bool is_whole = (!dst.is_array || width == dst_row_bytes) && (!src.is_array || width == src_row_bytes);
    const size_t rows = is_whole ? bytes / width : 1;
    dst.pitch_bytes = src.pitch_bytes = width;
    TN_TRY(copy_rows(dst, src, width, rows, kind, stream, how));
    dst = advance(dst, width * rows, dst_row_bytes);
    src = advance(src, width * rows, src_row_bytes);
    bytes -= width * rows;
  }
  return cudaSuccess;
}

/* clang-format off */
#define TO_ARRAY cudaArray_t dst, size_t dstX, size_t dstY
#define FROM_ARRAY cudaArray_const_t src, size_t srcX, size_t srcY
#define ROWS size_t width, size_t height, enum cudaMemcpyKind kind
#define RUN size_t bytes, enum cudaMemcpyKind kind
#define DST in_array(dst, dstX, dstY)
#define SRC in_array(src, srcX, srcY)
TN_DEFINE_BY_STREAM(cudaMemcpy2DToArray, (TO_ARRAY, const void *src, size_t srcPitch, ROWS),
                    copy_rows(DST, in_memory(src, srcPitch), width, height, kind, TN_DEFAULT, TN_BLOCKING))
TN_DEFINE_BY_STREAM(cudaMemcpy2DToArrayAsync, (TO_ARRAY, const void *src, size_t srcPitch, ROWS, cudaStream_t stream),
                    copy_rows(DST, in_memory(src, srcPitch), width, height, kind, TN_STREAM(stream), TN_ASYNCHRONOUS))
TN_DEFINE_BY_STREAM(cudaMemcpy2DFromArray, (void *dst, size_t dstPitch, FROM_ARRAY, ROWS),
                    copy_rows(in_memory(dst, dstPitch), SRC, width, height, kind, TN_DEFAULT, TN_BLOCKING))
TN_DEFINE_BY_STREAM(cudaMemcpy2DFromArrayAsync, (void *dst, size_t dstPitch, FROM_ARRAY, ROWS, cudaStream_t stream),
                    copy_rows(in_memory(dst, dstPitch), SRC, width, height, kind, TN_STREAM(stream), TN_ASYNCHRONOUS))
TN_DEFINE_BY_STREAM(cudaMemcpy2DArrayToArray, (TO_ARRAY, FROM_ARRAY, ROWS),
                    copy_rows(DST, SRC, width, height, kind, TN_DEFAULT, TN_BLOCKING))
TN_DEFINE_BY_STREAM(cudaMemcpyToArray, (TO_ARRAY, const void *src, RUN),
                    copy_run(DST, in_memory(src, 0), bytes, kind, TN_DEFAULT, TN_BLOCKING))
TN_DEFINE_BY_STREAM(cudaMemcpyToArrayAsync, (TO_ARRAY, const void *src, RUN, cudaStream_t stream),
                    copy_run(DST, in_memory(src, 0), bytes, kind, TN_STREAM(stream), TN_ASYNCHRONOUS))
TN_DEFINE_BY_STREAM(cudaMemcpyFromArray, (void *dst, FROM_ARRAY, RUN),
                    copy_run(in_memory(dst, 0), SRC, bytes, kind, TN_DEFAULT, TN_BLOCKING))
TN_DEFINE_BY_STREAM(cudaMemcpyFromArrayAsync, (void *dst, FROM_ARRAY, RUN, cudaStream_t stream),
                    copy_run(in_memory(dst, 0), SRC, bytes, kind, TN_STREAM(stream), TN_ASYNCHRONOUS))
TN_DEFINE_BY_STREAM(cudaMemcpyArrayToArray, (TO_ARRAY, FROM_ARRAY, RUN),
                    copy_run(DST, SRC, bytes, kind, TN_DEFAULT, TN_BLOCKING))
