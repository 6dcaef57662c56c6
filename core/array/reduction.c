/* Reductions. Each is one launch. */
#include <string.h>

#include "core/array/operands.h"
#include "core/array/packing.h"
#include "core/array/scratch.h"
#include "support/clock.h"

enum {
  MOST_BLOCKS_PER_UNIT = 128, /* few enough for the last block to fold at once */
  AMPLE_BLOCKS_PER_UNIT = 8,  /* enough to even out the load */
  WORTHWHILE_TILES = 16       /* enough to hide the time that a block takes to hand in its value */
};

/* A result that takes longer than this gains little from being polled, and its kernel may have met a fault. */
static const double POLLING_SECONDS = 100e-6;

static void plan(tn_array_call *call) {
  tenon_array_job *job = &call->job;
  uint64_t units = call->stream->device->traits.compute_units;
  uint64_t tile = call->operation->facts.tile;
  tn_array_call_spread(call);
  if (job->span == tile) tn_choose_packing(call);
  if (job->packing == TENON_ARRAY_SHIFTED) tn_choose_streamed(call);
  while (job->span < tile * WORTHWHILE_TILES && tn_array_call_blocks(call) > units * AMPLE_BLOCKS_PER_UNIT)
    job->span *= 2;
  while (tn_array_call_blocks(call) > units * MOST_BLOCKS_PER_UNIT) job->span *= 2;
}

static tenon_status launch(tn_array_call *call) {
  uint64_t blocks = tn_array_call_blocks(call);
  tenon_status status = blocks > 1 ? tn_scratch_provide(call, blocks * call->operation->facts.type_bytes) : TENON_OK;
  return status == TENON_OK ? tn_array_call_launch(call) : status;
}

static bool poll_for_post(_Atomic uint64_t *words, size_t word_count) {
  double deadline_seconds = tn_now_seconds() + POLLING_SECONDS;
  for (size_t i = 0; i < word_count; i++) {
    while (!atomic_load_explicit(&words[i], memory_order_acquire)) {
      if (tn_now_seconds() > deadline_seconds) return false;
    }
  }
  return true;
}

/* The kernel posts its result to pinned memory, where it shows sooner than the driver reports the kernel's end. */
static tenon_status launch_and_fetch(tn_array_call *call, void *result) {
  _Atomic uint64_t *words = NULL;
  tenon_status status = tn_scratch_mailbox(call->stream, &words);
  if (status != TENON_OK) return status;
  size_t bytes = call->operation->facts.type_bytes;
  size_t word_count = tn_post_words(bytes);
  for (size_t i = 0; i < word_count; i++) atomic_store_explicit(&words[i], 0, memory_order_relaxed);

  call->job.out = (void *)words;
  call->job.posts = true;
  status = launch(call);
  if (status != TENON_OK) return status;
  if (!call->operation->may_outlast_result || !poll_for_post(words, word_count)) status = tn_stream_sync(call->stream);
  if (status != TENON_OK) return status;

  uint32_t parts[TENON_ARRAY_TYPE_LIMIT_BYTES / sizeof(uint32_t)];
  for (size_t i = 0; i < word_count; i++) parts[i] = (uint32_t)atomic_load_explicit(&words[i], memory_order_acquire);
  memcpy(result, parts, bytes);
  return TENON_OK;
}

static tenon_status run(tenon_stream *stream, const tn_operation *op, tenon_range range, void *result,
                        size_t result_bytes, tenon_args args) {
  tn_array_call call;
  tn_output output;
  tenon_status status = tn_array_call_prepare(stream, op, range, args, &call);
  if (status == TENON_OK) status = tn_require_type_bytes(op, "result_bytes", result_bytes);
  if (status == TENON_OK) status = tn_output_examine(stream, "result", result, result_bytes, &output);
  if (status != TENON_OK) return status;

  plan(&call);
  call.job.out = result;
  pthread_mutex_lock(&stream->lock);
  status = output.is_direct ? launch(&call) : launch_and_fetch(&call, result);
  pthread_mutex_unlock(&stream->lock);
  return status == TENON_OK && output.is_direct && output.is_awaited ? tn_stream_sync(stream) : status;
}

tenon_status tenon_reduction_create(tenon_device *device, const tenon_recipe *recipe, tenon_reduction **op) {
  return TN_PUBLIC(tn_operation_create(device, recipe, NULL, TN_REDUCTION, op));
}

tenon_status tenon_reduction_run(tenon_stream *stream, tenon_reduction *op, tenon_range range, void *result,
                                 size_t result_bytes, tenon_args args) {
  return TN_PUBLIC(run(stream, (const tn_operation *)op, range, result, result_bytes, args));
}

void tenon_reduction_destroy(tenon_reduction *op) { tn_operation_destroy((tn_operation *)op); }
