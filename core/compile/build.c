/* From a source to a compiled product, through the disk cache. */
#include "core/compile/build.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/error.h"
#include "core/compile/claim.h"
#include "core/compile/includes.h"
#include "core/compile/own_names.h"
#include "core/compile/store.h"
#include "core/compile/unpack.h"
#include "core/trace/trace.h"
#include "support/file.h"

/* A holder that leaves no entry has most likely met an error that the others will meet too. After this many, they
 * stop taking turns at it. */
enum { HOLDERS_TO_WAIT_FOR = 3 };

typedef struct {
  const tn_choice *backend;
  tn_job job;
  tenon_compiler_traits *compiler; /* too large for a small stack */
  tn_store store;
  bool must_store;
  tn_digest key;
  char *path;
} build;

static void hash_list(tn_hash *hash, const char *const *list) {
  for (; *list; list++) tn_hash_add_string(hash, *list);
  tn_hash_add_string(hash, "");
}

/* The compiler's identity is not in the key but in the entry, where a machine without the compiler can ignore it. */
static tenon_status compute_key(const build *state, tn_digest *key) {
  const tenon_compile_job *job = &state->job.view;
  const char *const parts[] = {PACKAGE_VERSION,
                               tn_supplied_digest(),
                               state->backend->plugin->name,
                               state->backend->plugin->ops.build_id,
                               state->compiler->configuration,
                               job->target,
                               tn_base_name(job->name),
                               job->text,
                               job->fast_math ? "fast-math" : "",
                               job->no_fma ? "no-fma" : "",
                               job->line_info ? "line-info" : "",
                               NULL};
  tn_hash hash;
  tn_hash_start(&hash);
  hash_list(&hash, parts);
  hash_list(&hash, job->defines);
  hash_list(&hash, job->instances);
  for (size_t i = 0; i < state->job.user_header_count; i++) {
    tn_hash_add_string(&hash, job->headers[i].name);
    tn_hash_add_string(&hash, job->headers[i].text);
  }
  tn_hash_add_string(&hash, "");
  if (job->bitcode) {
    tn_hash_add(&hash, &job->group, sizeof job->group);
    tn_hash_add(&hash, job->bitcode, job->bitcode_bytes);
  }
  tenon_status status = tn_hash_includes(&state->job, &hash);
  *key = tn_hash_finish(&hash);
  return status;
}

static bool read_entry(const build *state, tenon_product *product) {
  const char *compiler = state->compiler->identity;
  const tenon_status status = tn_store_read(state->path, state->store.is_default, product);
  if (status == TENON_ERR_UNSUPPORTED) tn_log(state->backend->settings, "%s", tn_reason());
  if (status != TENON_OK || memcmp(&product->origin.key, &state->key, sizeof state->key) != 0 ||
      (compiler[0] && strcmp(product->origin.compiler, compiler) != 0) ||
      (product->bitcode && !state->job.view.may_defer)) {
    tn_product_free(product);
    return false;
  }
  tn_store_note_use(state->path);
  tn_log(state->backend->settings, "%s is in the cache: %s", state->job.view.name, state->path);
  return true;
}

static tenon_status run_compiler(const build *state, tenon_compile_job job, tenon_product *product) {
  const tn_choice *backend = state->backend;
  const tn_origin origin = {state->key, job.name, backend->plugin->name, job.target, state->compiler->identity};
  tn_own_names names = {.defines = job.defines};
  tenon_status status;
  do {
    tn_product_free(product);
    tn_product_start(product, &origin);
    job.defines = names.defines;
    status = backend->plugin->ops.compile(backend->settings, &job, product);
  } while (status == TENON_ERR_COMPILE && tn_own_names_learn(&names, tn_reason()));
  tn_own_names_free(&names);
  return status;
}

static tenon_status compile(const build *state, tenon_product *product) {
  const tn_choice *backend = state->backend;
  const tenon_compile_job *job = &state->job.view;
  tn_log(backend->settings, "compiling %s for %s", job->name, job->target);
  const double start_seconds = tn_now_seconds();
  tn_unpacked unpacked;
  tenon_status status = tn_unpack(job, &unpacked);
  if (status == TENON_OK) status = run_compiler(state, unpacked.view, product);
  tn_unpacked_remove(&unpacked);
  if (tn_trace_is_wanted(backend->config)) {
    tn_trace_note(&(tn_activity){TN_TRACE_COMPILE, .name = tn_base_name(job->name)}, start_seconds);
  }
  return status == TENON_OK ? tn_product_seal(product) : status;
}

/* What a failure of the cache, whose reason has just been drafted, means for this build. */
static tenon_status excuse(const build *state, tenon_status status) {
  if (status == TENON_OK || state->must_store) return status;
  tn_log(state->backend->settings, "%s", tn_reason());
  return TENON_OK;
}

static tenon_status write_entry(const build *state, const tenon_product *product) {
  tn_digest key_now;
  tenon_status status = compute_key(state, &key_now);
  if (status != TENON_OK) return status;
  if (memcmp(&key_now, &state->key, sizeof key_now) != 0) {
    return tn_fail(TENON_ERR_IO, "a header of %s changed while it compiled; compile it again", state->job.view.name);
  }
  return tn_store_write(state->store, state->path, product);
}

static tenon_status read_or_compile(const build *state, tenon_product *product) {
  if (read_entry(state, product)) return TENON_OK;

  tn_claim claim = {0};
  bool found = false;
  bool ours = false;
  for (int turn = 0; turn < HOLDERS_TO_WAIT_FOR && !found && !ours; turn++) {
    ours = tn_claim_take(state->path, state->job.view.timeout_seconds, &claim);
    found = read_entry(state, product);
  }
  tenon_status status = found ? TENON_OK : compile(state, product);
  if (!found && status == TENON_OK) status = excuse(state, write_entry(state, product));
  tn_claim_release(&claim);
  return status;
}

/* TENON_ERR_UNSUPPORTED or TENON_ERR_IO if this build can have no entry. */
static tenon_status name_entry(build *state) {
  if (!state->store.directory[0] || !state->store.limit_bytes) {
    return tn_fail(TENON_ERR_UNSUPPORTED, "the cache is off; set cache_dir and cache_size");
  }
  tenon_status status = compute_key(state, &state->key);
  if (status == TENON_OK) status = tn_store_prepare(state->store);
  if (status != TENON_OK) return status;
  state->path = tn_store_path(state->store, &state->key);
  return state->path ? TENON_OK : tn_out_of_memory();
}

static tenon_status run(build *state, tenon_product *product) {
  const tn_choice *backend = state->backend;
  state->compiler = calloc(1, sizeof *state->compiler);
  if (!state->compiler) return tn_out_of_memory();
  tenon_status status =
      backend->plugin->ops.compiler_describe(backend->settings, state->job.view.target, state->compiler);
  if (status != TENON_OK) return status;

  status = name_entry(state);
  if (status == TENON_OK) return read_or_compile(state, product);
  if (status == TENON_ERR_UNSUPPORTED || status == TENON_ERR_IO) status = excuse(state, status);
  return status == TENON_OK ? compile(state, product) : status;
}

tenon_status tn_build(const tn_choice *backend, const char *target, const tn_build_input *input, tn_build_mode mode,
                      tenon_product *product) {
  build state = {.backend = backend, .store = tn_store_of(backend->config), .must_store = mode == TN_BUILD_FOR_CACHE};
  const tenon_source no_text = {.path = input->name, .text = ""};
  tenon_status status = tn_job_prepare(input->bitcode ? &no_text : input->source, &state.job);
  if (status == TENON_OK) {
    state.job.view.target = target;
    state.job.view.may_defer = mode == TN_BUILD_MAY_DEFER;
    state.job.view.bitcode = input->bitcode;
    state.job.view.bitcode_bytes = input->bitcode_bytes;
    state.job.view.group = input->group;
    state.job.view.timeout_seconds = (double)tn_setting_number(tn_config_core(backend->config), "compile_timeout");
    status = run(&state, product);
  }
  if (status == TENON_OK && *product->warnings) {
    tn_log(backend->settings, "the compiler's warnings about %s:\n%s", state.job.view.name, product->warnings);
  }
  free(state.path);
  free(state.compiler);
  tn_job_free(&state.job);
  return status;
}
