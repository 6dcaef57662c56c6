/* The CPU backend's table. */
#include "backends/cpu/compile/compile.h"
#include "backends/cpu/compile/source_files.h"
#include "backends/cpu/copy.h"
#include "backends/cpu/event.h"
#include "backends/cpu/launch.h"
#include "backends/cpu/memory.h"
#include "backends/cpu/module.h"
#include "backends/cpu/routine.h"
#include "backends/cpu/settings.h"
#include "backends/cpu/share.h"
#include "backends/cpu/stream.h"

static tenon_backend backend = {
    .size = sizeof(tenon_backend),
    .abi = TENON_BACKEND_ABI,
    .settings = tn_cpu_settings,
    .device_count = tn_cpu_device_count,
    .device_open = tn_cpu_device_open,
    .device_close = tn_cpu_device_close,
    .device_supports = tn_cpu_device_supports,
    .device_free_bytes = tn_cpu_device_free_bytes,
    .alloc = tn_cpu_alloc,
    .free = tn_cpu_free,
    .copy = tn_cpu_copy,
    .fill = tn_cpu_fill,
    .stream_create = tn_cpu_stream_create,
    .stream_destroy = tn_cpu_stream_destroy,
    .stream_sync = tn_cpu_stream_sync,
    .stream_wait = tn_cpu_stream_wait,
    .event_create = tn_cpu_event_create,
    .event_destroy = tn_cpu_event_destroy,
    .event_record = tn_cpu_event_record,
    .event_sync = tn_cpu_event_sync,
    .event_query = tn_cpu_event_query,
    .event_elapsed = tn_cpu_event_elapsed,
    .compiler_describe = tn_cpu_compiler_describe,
    .compile = tn_cpu_compile,
    .module_load = tn_cpu_module_load,
    .module_unload = tn_cpu_module_unload,
    .module_kernel = tn_cpu_module_kernel,
    .module_variable = tn_cpu_module_variable,
    .launch = tn_cpu_launch,
    .stream_query = tn_cpu_stream_query,
    .stream_call = tn_cpu_stream_call,
    .attach = tn_cpu_attach,
    .hint = tn_cpu_hint,
    .memory_export = tn_cpu_memory_export,
    .memory_import = tn_cpu_memory_import,
    .memory_unmap = tn_cpu_memory_unmap,
    .pin = tn_cpu_pin,
    .unpin = tn_cpu_unpin,
    .copy_strided = tn_cpu_copy_strided,
    .kernel_resident_blocks = tn_cpu_kernel_resident_blocks,
    .kernel_good_block = tn_cpu_kernel_good_block,
    .device_limit = tn_cpu_device_limit,
    .device_fault = tn_cpu_device_fault_kind,
    .routine_threads = tn_cpu_routine_threads,
    .stream_run = tn_cpu_stream_run,
    .peer_enable = tn_cpu_peer_enable,
    .peer_possible = tn_cpu_peer_possible,
};

const tenon_backend *tenon_backend_entry(const tenon_services *services) {
  tn_cpu_services = services;
  backend.build_id = tn_cpu_dialect.digest;
  return &backend;
}
