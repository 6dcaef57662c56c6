/* Filling with a pattern of any size, from a backend's fills of a few bytes and its copies. */
#include <string.h>

#include "core/copy/copy.h"
#include "core/memory/loan.h"
#include "core/memory/operand.h"
#include "core/runtime/stream.h"
#include "core/runtime/traced.h"
#include "support/sizes.h"

/* A longer pattern is copied to the device, which waits; a shorter one is written a piece at a time, which does not. */
enum { PIECEWISE_LIMIT_BYTES = 256 };

/* Zeros of any size repeat every byte, which every backend fills at full speed. */
static size_t shortest_period(const char *pattern, size_t bytes) {
  for (size_t period = 1; period < bytes && bytes % period == 0; period *= 2) {
    if (memcmp(pattern, pattern + period, bytes - period) == 0) return period;
  }
  return bytes;
}

/* The widest unit that the backend can fill with, at `dst`, that divides `bytes`. */
static size_t widest_unit(const tenon_device *device, const void *dst, size_t bytes) {
  size_t bits = (uintptr_t)dst | bytes | (device->traits.max_fill_bytes ? device->traits.max_fill_bytes : 1);
  return bits & -bits;
}

static tenon_status queue_fill(tenon_stream *stream, void *dst, const void *pattern, size_t unit, size_t count) {
  return tn_submit(stream, &(tn_command){TN_FILL, .fill = {dst, pattern, unit, count}});
}

static tenon_status write_once(tenon_stream *stream, char *dst, const char *pattern, size_t bytes) {
  if (bytes > PIECEWISE_LIMIT_BYTES && !tn_is_recording(stream)) {
    tenon_status status = tn_copy(stream, dst, pattern, bytes);
    return status == TENON_OK ? tn_stream_sync(stream) : status; /* even a pinned pattern may be reused on return */
  }
  size_t unit = widest_unit(stream->device, dst, bytes);
  tenon_status status = TENON_OK;
  for (size_t at = 0; at < bytes && status == TENON_OK; at += unit) {
    status = queue_fill(stream, dst + at, pattern + at, unit, 1);
  }
  return status;
}

static size_t next_doubling(size_t done_bytes, size_t bytes) { return tn_smaller(done_bytes, bytes - done_bytes); }

static tenon_status fill_on_device(tenon_stream *stream, char *dst, const char *pattern, size_t period, size_t bytes) {
  if (widest_unit(stream->device, dst, period) == period)
    return queue_fill(stream, dst, pattern, period, bytes / period);
  tenon_status status = write_once(stream, dst, pattern, period);
  for (size_t done = period; done < bytes && status == TENON_OK; done *= 2) {
    status = tn_copy(stream, dst + done, dst, next_doubling(done, bytes));
  }
  return status;
}

static tenon_status fill_on_host(tenon_stream *stream, char *dst, const char *pattern, size_t period, size_t bytes) {
  tenon_status status = tn_require_not_recording(stream, "ordinary host memory");
  if (status == TENON_OK) status = tn_stream_sync(stream);
  if (status != TENON_OK) return status;
  memmove(dst, pattern, period);
  for (size_t done = period; done < bytes; done *= 2) memcpy(dst + done, dst, next_doubling(done, bytes));
  return TENON_OK;
}

static tenon_status check_pattern(const tenon_device *device, const void *pattern, size_t pattern_bytes) {
  tn_region memory;
  tenon_status status = tn_examine(device, "pattern", pattern, pattern_bytes, &memory);
  if (status != TENON_OK || !memory.ops || memory.place.kind != TENON_MEM_DEVICE) return status;
  return tn_fail(TENON_ERR_INVALID, "the pattern at %p is device memory; keep it on the host", pattern);
}

static tenon_status fill(tenon_stream *stream, void *dst, const void *pattern, size_t pattern_bytes, size_t count) {
  TN_REQUIRE_OBJECT(stream);
  size_t bytes = 0;
  if (__builtin_mul_overflow(pattern_bytes, count, &bytes)) {
    return tn_fail(TENON_ERR_INVALID, "%zu patterns of %zu bytes overflow a size", count, pattern_bytes);
  }
  if (bytes == 0) return TENON_OK;
  tn_region memory;
  tenon_status status = tn_examine(stream->device, "dst", dst, bytes, &memory);
  if (status == TENON_OK) status = check_pattern(stream->device, pattern, pattern_bytes);
  if (status != TENON_OK) return status;

  size_t period = shortest_period(pattern, pattern_bytes);
  const bool is_reachable = tn_is_reachable(stream->device, &memory);
  if (!is_reachable && !memory.on_host) {
    return tn_fail(TENON_ERR_INVALID, "dst is device memory of another backend; fill it on a stream of that one");
  }
  if (is_reachable && tn_is_recording(stream)) status = tn_recording_borrow(stream, dst);
  if (status != TENON_OK) return status;
  tn_span *span = TN_WORK_BEGIN(stream, TN_TRACE_FILL, "fill", .bytes = bytes);
  return tn_work_end(span, (is_reachable ? fill_on_device : fill_on_host)(stream, dst, pattern, period, bytes));
}

tenon_status tenon_fill(tenon_stream *stream, void *dst, const void *pattern, size_t pattern_bytes, size_t count) {
  return TN_PUBLIC(fill(stream, dst, pattern, pattern_bytes, count));
}
