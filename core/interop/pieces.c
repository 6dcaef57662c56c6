/* Moving many ranges into one allocation. */
#include "core/interop/pieces.h"

#include <limits.h>
#include <string.h>

#include "core/copy/copy.h"
#include "core/copy/staged.h"
#include "core/interop/fetch.h"
#include "core/memory/alloc.h"
#include "core/runtime/stream.h"
#include "support/sizes.h"

enum {
  PACKED_ALIGNMENT_BYTES = 64,
  LARGE_ALIGNMENT_BYTES = 256,
  LARGE_BYTES = 256 << 10, /* from here on a copy of its own costs less than packing */
  BATCH_BYTES = 32 << 20
};

static bool is_large(const tn_piece *piece) {
  return piece->bytes >= LARGE_BYTES && !piece->skipped_bits && !piece->base && !piece->view_data;
}
static bool is_packed(const tn_piece *piece) { return piece->bytes && !is_large(piece); }

static bool place_all(tn_piece *pieces, size_t count, bool (*is_wanted)(const tn_piece *), size_t alignment_bytes,
                      size_t *total_bytes) {
  *total_bytes = tn_round_up(*total_bytes, alignment_bytes);
  for (tn_piece *piece = pieces; piece < pieces + count; piece++) {
    if (!is_wanted(piece)) continue;
    if (piece->bytes > SIZE_MAX / 4 || *total_bytes > SIZE_MAX / 4) return false;
    piece->offset_bytes = *total_bytes;
    *total_bytes += tn_round_up(piece->bytes, alignment_bytes);
  }
  return true;
}

tenon_status tn_pieces_place(tn_piece *pieces, size_t count, size_t *total_bytes) {
  *total_bytes = 0;
  if (place_all(pieces, count, is_packed, PACKED_ALIGNMENT_BYTES, total_bytes) &&
      place_all(pieces, count, is_large, LARGE_ALIGNMENT_BYTES, total_bytes)) {
    return TENON_OK;
  }
  return tn_fail(TENON_ERR_INVALID, "the array's buffers add up to more than any memory holds");
}

/* ---- Packed pieces ---- */

static void shift_bits(unsigned char *to, const unsigned char *from, const tn_piece *piece) {
  for (size_t i = 0; i < piece->bytes; i++) {
    const unsigned next = i + 1 < piece->source_bytes ? from[i + 1] : 0;
    to[i] = (unsigned char)((from[i] | next << (unsigned)CHAR_BIT) >> piece->skipped_bits);
  }
}

/* Unsigned, since only the first and last offset have been checked. */
#define REBASE(type, to, from, piece)                            \
  for (size_t at = 0; at < (piece)->bytes; at += sizeof(type)) { \
    type value;                                                  \
    memcpy(&value, (from) + at, sizeof value);                   \
    value -= (type)(piece)->base;                                \
    memcpy((to) + at, &value, sizeof value);                     \
  }

/* The view of a null may hold anything. */
static void rebase_views(char *to, const char *from, const tn_piece *piece) {
  for (size_t at = 0; at < piece->bytes; at += sizeof(tn_view)) {
    tn_view view;
    memcpy(&view, from + at, sizeof view);
    if (view.bytes > TN_MOST_INLINE_BYTES && (uint32_t)view.buffer < piece->view_data_count &&
        view.offset >= piece->view_data[view.buffer].first) {
      view.offset -= (int32_t)piece->view_data[view.buffer].first;
    }
    memcpy(to + at, &view, sizeof view);
  }
}

static void pack(char *to, const char *from, tn_piece piece) {
  if (!from) {
    memset(to, 0, piece.bytes);
  } else if (piece.skipped_bits) {
    shift_bits((unsigned char *)to, (const unsigned char *)from, &piece);
  } else if (piece.view_data) {
    rebase_views(to, from, &piece);
  } else if (!piece.base) {
    memcpy(to, from, piece.bytes);
  } else if (piece.width_bytes == sizeof(uint32_t)) {
    REBASE(uint32_t, to, from, &piece)
  } else {
    REBASE(uint64_t, to, from, &piece)
  }
  memset(to + piece.bytes, 0, tn_round_up(piece.bytes, PACKED_ALIGNMENT_BYTES) - piece.bytes);
}

/* A packed piece that is longer than a batch goes in parts. This is the one that starts `done_bytes` into it. */
static tn_piece part_of(tn_piece piece, size_t done_bytes) {
  if (piece.source) piece.source += done_bytes;
  piece.offset_bytes += done_bytes;
  piece.bytes -= done_bytes;
  piece.source_bytes -= done_bytes;
  if (piece.bytes > BATCH_BYTES) {
    piece.bytes = BATCH_BYTES;
    piece.source_bytes = BATCH_BYTES + (piece.skipped_bits != 0);
  }
  return piece;
}

typedef struct {
  tenon_stream *stream;
  char *target;
  bool writable;
} destination;

/* The packed pieces among these fill the target from `start_bytes` to `end_bytes`. */
static tenon_status move_batch(const destination *to, const tn_piece *pieces, size_t count, size_t start_bytes,
                               size_t end_bytes) {
  tn_fetch fetch = {.stream = to->stream};
  for (const tn_piece *piece = pieces; piece < pieces + count; piece++) {
    if (is_packed(piece) && piece->source)
      (void)tn_fetch_add(&fetch, piece->source, piece->source_bytes, &piece->memory);
  }
  char *packed = to->target + start_bytes;
  const size_t bytes = end_bytes - start_bytes;
  tenon_status status = tn_fetch_run(&fetch);
  if (status == TENON_OK && !to->writable) {
    status = tn_alloc(to->stream->device, TENON_MEM_PINNED, bytes, (void **)&packed);
  }
  if (status == TENON_OK) {
    size_t number = 0;
    for (const tn_piece *piece = pieces; piece < pieces + count; piece++) {
      if (!is_packed(piece)) continue;
      pack(packed + (piece->offset_bytes - start_bytes), piece->source ? tn_fetch_result(&fetch, number++) : NULL,
           *piece);
    }
  }
  tn_fetch_reset(&fetch);
  if (status != TENON_OK || to->writable) return status;
  status = tn_copy(to->stream, to->target + start_bytes, packed, bytes);
  tn_free(packed);
  return status;
}

static size_t end_of(const tn_piece *piece) {
  return piece->offset_bytes + tn_round_up(piece->bytes, PACKED_ALIGNMENT_BYTES);
}

static tenon_status move_in_parts(const destination *to, const tn_piece *piece) {
  tenon_status status = TENON_OK;
  for (size_t done_bytes = 0; done_bytes < piece->bytes && status == TENON_OK; done_bytes += BATCH_BYTES) {
    const tn_piece part = part_of(*piece, done_bytes);
    status = move_batch(to, &part, 1, part.offset_bytes, end_of(&part));
  }
  return status;
}

static tenon_status move_packed(const destination *to, const tn_piece *pieces, size_t count) {
  tenon_status status = TENON_OK;
  for (size_t first = 0, next = 1; first < count && status == TENON_OK; first = next++) {
    if (!is_packed(&pieces[first])) continue;
    const size_t start_bytes = pieces[first].offset_bytes;
    size_t end_bytes = end_of(&pieces[first]);
    if (pieces[first].bytes > BATCH_BYTES) {
      status = move_in_parts(to, &pieces[first]);
      continue;
    }
    for (; next < count && (!is_packed(&pieces[next]) || end_of(&pieces[next]) - start_bytes <= BATCH_BYTES); next++) {
      if (is_packed(&pieces[next])) end_bytes = end_of(&pieces[next]);
    }
    status = move_batch(to, pieces + first, next - first, start_bytes, end_bytes);
  }
  return status;
}

/* ---- Large pieces ---- */

/* Those between ordinary memory and the stream's device go together, so that its staging threads never run dry. */
static bool is_staged(const tenon_device *device, const tn_region *target, const tn_region *source) {
  if (device->traits.host_addressable || !target->ops == !source->ops) return false;
  const tn_region *known = target->ops ? target : source;
  return known->ops == device->ops && !known->on_host;
}

static tenon_status move_large(const destination *to, const tn_piece *pieces, size_t count) {
  const tenon_device *device = to->stream->device;
  tn_region target;
  tn_text staged = {0};
  tenon_status status = tn_examine(device, "the copy", to->target, 1, &target);
  for (const tn_piece *piece = pieces; piece < pieces + count && status == TENON_OK; piece++) {
    if (!is_large(piece)) continue;
    const tn_box box = tn_box_of_bytes(to->target + piece->offset_bytes, piece->source, piece->bytes);
    if (is_staged(device, &target, &piece->memory)) {
      tn_text_add_bytes(&staged, &box, sizeof box);
    } else {
      status = tn_copy(to->stream, box.dst, box.src, box.row_bytes);
    }
  }
  if (status == TENON_OK && staged.failed) status = tn_out_of_memory();
  if (status == TENON_OK && staged.bytes) {
    status =
        tn_copy_rows_staged(to->stream, (const void *)staged.data, staged.bytes / sizeof(tn_box), target.ops != NULL);
  }
  tn_text_free(&staged);
  return status;
}

tenon_status tn_pieces_move(tenon_stream *stream, const tn_piece *pieces, size_t count, char *target, bool writable) {
  if (!target) return TENON_OK;
  destination to = {.stream = stream, .writable = writable};
  to.target = target;
  tenon_status status = move_packed(&to, pieces, count);
  return status == TENON_OK ? move_large(&to, pieces, count) : status;
}
