/* Code objects of the real hipRTC, loaded and launched on the fake runtime. */
#include <elf.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/file.h"
#include "t/cuda/compiling.h"
#include "t/hip/runtime.h"

enum { DAMAGE_ROUNDS = 400, NOTE_SEARCH_BYTES = 4096, MOST_THREADS = 1024 };

typedef struct {
  int first;
  double second;
} pair;

static tenon_device *device;

static void start(void) {
  need_compiler();
  device = open_fake("hip:1");
}

static tenon_module *names_module(void) {
  return load_module(device, "t/cuda/kernels/names.cu",
                     OPTIONS("--kernel=scale<short, 2>", "--kernel=scale<pair,1>", "--kernel=mixed"));
}

static tenon_status launch_as(tenon_module *module, const char *name, tenon_shape shape, tenon_args args) {
  return tenon_launch(tenon_device_stream(device), tap_kernel(module, name), shape, args);
}

static tenon_status launch(tenon_module *module, const char *name, tenon_args args) {
  return launch_as(module, name, tenon_blocks(1, 1), args);
}

static void the_compiler_gives_each_parameters_kind_and_size(void) {
  start();
  tenon_module *module = names_module();
  const pair both = {0};
  const double half = 0.5;
  for (const char *const *name = OPTIONS("mixed", "unmangled"); *name; name++) {
    EXPECT_OK(launch(module, *name, TENON_ARGS(INT16_MIN, UINT8_MAX, 1, half, TENON_BYTES(both), NULL)));
    EXPECT_STATUS(launch(module, *name, TENON_ARGS(INT16_MAX + 1, 0, 1, 0, TENON_BYTES(both), NULL)),
                  TENON_ERR_INVALID);
    EXPECT_STATUS(launch(module, *name, TENON_ARGS(0, -1, 1, 0, TENON_BYTES(both), NULL)), TENON_ERR_INVALID);
    EXPECT_STATUS(launch(module, *name, TENON_ARGS(0, 0, half, 0, TENON_BYTES(both), NULL)), TENON_ERR_INVALID);
    EXPECT_STATUS(launch(module, *name, TENON_ARGS(0, 0, 1, 0, TENON_BYTES(half), NULL)), TENON_ERR_INVALID);
    EXPECT_STATUS(launch(module, *name, TENON_ARGS(0, 0, 1, 0, TENON_BYTES(both), half)), TENON_ERR_INVALID);
  }
  EXPECT_OK(launch(module, "reduce", TENON_ARGS(half, NULL)));
  EXPECT_OK(launch(module, "scale<short, 2>", TENON_ARGS(1)));
  for (const char *const *name =
           OPTIONS("physics::inner::step", "file_local", "unnamed", "norm", "shift", "scale<pair,1>");
       *name; name++) {
    EXPECT_OK(launch(module, *name, TENON_ARGS(TENON_BYTES(both))));
  }
  tenon_kernel *kernel = NULL;
  EXPECT_STATUS(tenon_module_kernel(module, "twice", &kernel), TENON_ERR_INVALID);
  size_t bytes = 0;
  EXPECT_OK(tenon_module_symbol(module, "physics::table", NULL, &bytes));
  EXPECT_EQUAL(bytes, 3 * sizeof(double));
  EXPECT_OK(tenon_module_symbol(module, "limit", NULL, NULL));
  expect_no_breach();
}

static void a_managed_variable_is_found_and_a_static_one_is_not(void) {
  start();
  tenon_module *module = NULL;
  EXPECT_OK(
      tenon_module_compile(device,
                           "__managed__ int everywhere; static __device__ int own[2]; static __constant__ int "
                           "fixed[3];\n__global__ void k() { everywhere = own[threadIdx.x]++ + fixed[threadIdx.x]; }",
                           NULL, &module));
  EXPECT_OK(tenon_module_symbol(module, "everywhere", NULL, NULL));
  EXPECT_STATUS(tenon_module_symbol(module, "own", NULL, NULL), TENON_ERR_NOT_FOUND);
  tenon_module_destroy(module);
}

static void a_launch_gives_the_runtime_its_shape_unless_that_is_too_wide(void) {
  start();
  tenon_module *module = load_module(device, "t/conformance/kernels.cu", NULL);
  tenon_shape shape = {.grid = {2, 3, 1},
                       .block = {4, 3, 2},
                       .shared_bytes = FAKE_HIP_SHARED_BYTES - FAKE_STATIC_SHARED_BYTES,
                       .flags = TENON_COOPERATIVE};
  for (int round = 0; round < 2; round++, shape.flags = 0) {
    EXPECT_OK(launch_as(module, "nothing", shape, TENON_NO_ARGS));
    const fake_launch *seen = &fake->launch;
    EXPECT(seen->device == 1 && seen->cooperative == !round && seen->shared_bytes == shape.shared_bytes);
    EXPECT(seen->grid[0] == 2 && seen->grid[1] == 3 && seen->block[0] == 4 && seen->block[2] == 2);
  }
  EXPECT_STATUS(
      launch_as(module, "nothing", (tenon_shape){.grid = {1, UINT16_MAX + 1, 1}, .block = {1, 1, 1}}, TENON_NO_ARGS),
      TENON_ERR_LAUNCH);
  EXPECT_STATUS(
      launch_as(module, "nothing", (tenon_shape){.grid = {1, 1, 1}, .block = {1, 1, MOST_THREADS}}, TENON_NO_ARGS),
      TENON_ERR_LAUNCH);
  const size_t most_blocks = UINT32_MAX / MOST_THREADS;
  EXPECT_OK(launch_as(module, "nothing", tenon_blocks(most_blocks, MOST_THREADS), TENON_NO_ARGS));
  EXPECT_STATUS(launch_as(module, "nothing", tenon_blocks(most_blocks + 1, MOST_THREADS), TENON_NO_ARGS),
                TENON_ERR_LAUNCH);
  EXPECT_MESSAGE("2^32 threads");
  expect_no_breach();
}

static void a_cooperative_launch_in_a_graph_runs_at_each_replay_and_not_before(void) {
  start();
  tenon_module *module = load_module(device, "t/cuda/kernels/plain.cu", NULL);
  tenon_stream *stream = tenon_device_stream(device);
  tenon_shape shape = tenon_blocks(2, 1);
  shape.flags = TENON_COOPERATIVE;
  tenon_graph *graph = NULL;
  EXPECT_OK(tenon_graph_begin(stream));
  EXPECT_OK(launch_as(module, "add", shape, TENON_ARGS(0, 0, NULL)));
  EXPECT_OK(tenon_graph_end(stream, &graph));
  tap_defer(tap_destroy_graph, graph);
  for (size_t count = 0; count < 2; count++) {
    EXPECT_EQUAL(fake->launch_count, count);
    EXPECT_OK(tenon_graph_launch(stream, graph));
  }
  EXPECT(fake->launch_count == 2 && fake->launch.cooperative);
  expect_no_breach();
}

static void a_small_stack_is_enough(void) {
  need_compiler();
  expect_a_small_stack_is_enough(open_fake("hip cache_size=0"));
}

static void an_elementwise_operation_splits_what_one_grid_cannot_hold(void) {
  start();
  tenon_elementwise *op = NULL;
  const size_t count = (size_t)1 << 40U;
  EXPECT_OK(tenon_elementwise_create(device, &(tenon_recipe){.params = "", .body = ""}, &op));
  EXPECT_OK(tenon_elementwise_run(tenon_device_stream(device), op, tenon_upto(count), TENON_NO_ARGS));
  tenon_elementwise_destroy(op);
  EXPECT(fake->launch_count > 1);
  expect_no_breach();
}

static void a_mistake_in_a_recipe_names_its_field_and_line(void) {
  start();
  expect_mistakes_are_placed(device);
}

/* An entry of the cache holds the object whole. */
static tn_text code_object(const char *relative) {
  const char *path = NULL;
  tn_text entry = {0};
  EXPECT_OK(
      tenon_precompile("hip", "gfx90a", &(tenon_source){.path = tap_source_path(relative)}, note_entry, (void *)&path));
  EXPECT_EQUAL(tn_file_read(path, SIZE_MAX, &entry), 0);
  tap_defer(free, entry.data);
  char *object = memmem(entry.data, entry.bytes, ELFMAG, SELFMAG);
  EXPECT(object);
  Elf64_Ehdr header;
  memcpy(&header, object, sizeof header);
  return (tn_text){.data = object, .bytes = header.e_shoff + (size_t)header.e_shnum * header.e_shentsize};
}

static tenon_status load_image(const char *folder, tn_text image, tenon_module **module) {
  const char *path = tap_format("%s/image", folder);
  FILE *file = fopen(path, "w");
  EXPECT(file && fwrite(image.data, 1, image.bytes, file) == image.bytes && fclose(file) == 0);
  return tenon_module_load_image(device, path, module);
}

static void a_module_is_told_the_rate_of_the_clock(void) {
  start();
  load_module(device, "t/conformance/kernels.cu", NULL);
  EXPECT_EQUAL(fake_runtime->module_kilohertz, FAKE_CLOCK_KILOHERTZ);
}

static tn_text bundled(tn_text object) {
  static const char magic[] = "__CLANG_OFFLOAD_BUNDLE__";
  static const char target[] = "hipv4-amdgcn-amd-amdhsa--gfx90a";
  const uint64_t header[] = {1, sizeof magic - 1 + 4 * sizeof(uint64_t) + sizeof target - 1, object.bytes,
                             sizeof target - 1};
  tn_text bundle = {0};
  tn_text_add(&bundle, magic);
  tn_text_add_bytes(&bundle, header, sizeof header);
  tn_text_add(&bundle, target);
  tn_text_add_bytes(&bundle, object.data, object.bytes);
  tap_defer(free, bundle.data);
  return bundle;
}

static void a_ready_object_or_bundle_loads_with_its_parameters(void) {
  start();
  const tn_text object = code_object("t/conformance/kernels.cu");
  const tn_text images[] = {object, bundled(object)};
  for (size_t i = 0; i < TN_COUNT(images); i++) {
    tenon_module *module = NULL;
    EXPECT_STATUS(load_image(tap_directory(), (tn_text){.data = images[i].data, .bytes = images[i].bytes - 1}, &module),
                  TENON_ERR_INVALID);
    EXPECT_OK(load_image(tap_directory(), images[i], &module));
    EXPECT_OK(launch(module, "add", TENON_ARGS(1, 2, NULL)));
    EXPECT_OK(launch(module, "saxpy", TENON_ARGS((size_t)1, 1.0F, NULL, NULL)));
    EXPECT_STATUS(launch(module, "saxpy", TENON_ARGS((size_t)1, 1.0F, NULL)), TENON_ERR_INVALID);
    EXPECT_STATUS(launch(module, "saxpy", TENON_ARGS((size_t)1, 1.0F, NULL, 1.0)), TENON_ERR_INVALID);
    tenon_module_destroy(module);
  }
  expect_no_breach();
}

static void damage_to_the_list_of_kernels_is_an_error_and_no_crash(void) {
  start();
  const tn_text object = code_object("t/conformance/kernels.cu");
  const char *folder = tap_directory();
  char *list = memmem(object.data, object.bytes, "amdhsa.kernels", strlen("amdhsa.kernels"));
  EXPECT(list);
  uint64_t seed = 1;
  size_t refused_count = 0;
  for (int round = 0; round < DAMAGE_ROUNDS; round++) {
    char *byte = list + tap_random(&seed) % NOTE_SEARCH_BYTES;
    const char before = *byte;
    *byte = (char)tap_random(&seed);
    tenon_module *module = NULL;
    refused_count += load_image(folder, object, &module) != TENON_OK;
    tenon_module_destroy(module);
    *byte = before;
  }
  EXPECT(refused_count > 0);
}

TAP_MAIN(TAP_CASE(a_managed_variable_is_found_and_a_static_one_is_not),
         TAP_CASE(the_compiler_gives_each_parameters_kind_and_size),
         TAP_CASE(a_launch_gives_the_runtime_its_shape_unless_that_is_too_wide),
         TAP_CASE(a_cooperative_launch_in_a_graph_runs_at_each_replay_and_not_before),
         TAP_ISOLATED(a_small_stack_is_enough), TAP_CASE(an_elementwise_operation_splits_what_one_grid_cannot_hold),
         TAP_CASE(a_mistake_in_a_recipe_names_its_field_and_line), TAP_CASE(a_module_is_told_the_rate_of_the_clock),
         TAP_CASE(a_ready_object_or_bundle_loads_with_its_parameters),
         TAP_CASE(damage_to_the_list_of_kernels_is_an_error_and_no_crash))
