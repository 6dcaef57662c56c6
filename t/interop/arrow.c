/* Arrow arrays on every backend: what the device holds, who owns it, and what is refused. */
#include <pthread.h>
#include <string.h>

#include "t/conformance/common.h"
#include "t/interop/sample.h"

static void release_import(void *imported) { tenon_arrow_release(imported); }

static tenon_column *imported_copy(const sample *given) {
  tenon_column *column = NULL;
  EXPECT_OK(tenon_arrow_import(tap_stream(), &given->schema, on_device(tap_stream(), given), &column));
  tap_defer(release_import, column);
  return column;
}

static void expect_buffer(tenon_buffer buffer, const void *wanted, size_t bytes) {
  EXPECT_EQUAL(buffer.bytes, bytes);
  EXPECT(bytes ? memcmp(tap_download(buffer.data, bytes), wanted, bytes) == 0 : !buffer.data);
}

/* On the device, and on the host again. */
static void expect_strings(const sample *given, const char *validity, const int32_t *offsets, const char *data) {
  const size_t rows = (size_t)given->array.length;
  tenon_column *column = imported_copy(given);
  EXPECT_OK(tenon_arrow_measure(tap_stream(), column));
  EXPECT_EQUAL(column->null_count, given->array.null_count);
  expect_buffer(column->buffers[0], validity, validity != NULL);
  expect_buffer(column->buffers[1], offsets, rows ? (rows + 1) * sizeof *offsets : 0);
  expect_buffer(column->buffers[2], data, strlen(data));

  struct ArrowArray *back = &new_device_array()->array;
  EXPECT_OK(tenon_arrow_to_host(tap_stream(), &given->schema, on_device(tap_stream(), given), back));
  EXPECT_EQUAL(back->length, rows);
  EXPECT(validity ? memcmp(back->buffers[0], validity, 1) == 0 : !back->buffers[0]);
  EXPECT(memcmp(back->buffers[1], offsets, (rows + 1) * sizeof *offsets) == 0);
  EXPECT(*data ? memcmp(back->buffers[2], data, strlen(data)) == 0 : !back->buffers[2]);
}

static void two_strings_have_no_bitmap(void) {
  expect_strings(sample_strings(2), NULL, (int32_t[]){0, 3, 7}, "abcdefg");
}

static void two_strings_and_a_null_have_one(void) {
  expect_strings(sample_strings(3), "\3", (int32_t[]){0, 3, 7, 7}, "abcdefg");
}

static void an_empty_array_needs_no_buffer(void) {
  expect_strings(new_sample("", "u", 0, 3), NULL, (int32_t[]){0}, "");
}

static void nulls_and_empty_strings_have_no_data(void) {
  static const int32_t zeros[4];
  sample *given = new_sample("", "u", 3, 3);
  given->buffers[1] = zeros;
  expect_strings(given, NULL, zeros, "");
  given->buffers[0] = zeros;
  given->array.null_count = 3;
  expect_strings(given, "", zeros, "");
}

static void a_slice_starts_from_zero(void) {
  sample *given = sample_strings(3);
  given->array.offset = 1;
  given->array.length = 2;
  expect_strings(given, "\1", (int32_t[]){0, 4, 4}, "defg");
}

static void a_null_column_may_have_an_unused_buffer(void) {
  for (int64_t buffer_count = 0; buffer_count < 2; buffer_count++) {
    const sample *batch = batch_of(new_sample("none", "n", 3, buffer_count), sample_doubles());
    const tenon_column *nulls = imported_copy(batch)->children[0];
    EXPECT(nulls->length == 3 && nulls->null_count == 3 && nulls->buffer_count == 0);
    struct ArrowArray *back = &new_device_array()->array;
    EXPECT_OK(tenon_arrow_to_host(tap_stream(), &batch->schema, on_device(tap_stream(), batch), back));
    EXPECT(back->children[0]->null_count == 3 && back->children[0]->n_buffers == 0);
    EXPECT(((const double *)back->children[1]->buffers[1])[2] == 4);
  }
}

typedef struct {
  int32_t bytes, prefix, buffer, offset;
} view;

static sample *sample_views(const view *views, int64_t rows, const char *data, const int64_t *size) {
  sample *made = new_sample("name", "vz", rows, 4);
  made->buffers[1] = views;
  made->buffers[2] = data;
  made->buffers[3] = size;
  return made;
}

/* As Arrow C++ reads it: on the host, and without waiting for the array's event. */
static int64_t size_of_view_data(const struct ArrowArray *array) {
  tenon_pointer_info info;
  EXPECT_OK(tenon_pointer_describe(tap_device(), array->buffers[3], &info));
  EXPECT(info.origin == TENON_POINTER_ORDINARY || info.kind == TENON_MEM_PINNED);
  return *(const int64_t *)array->buffers[3];
}

static void a_views_sizes_are_on_the_host(void) {
  static const char data[] = "more than twelve bytes";
  static const view views[3] = {{sizeof data, 0, 0, 0}};
  static const int64_t size = sizeof data;
  const sample *batch = batch_of(sample_doubles(), sample_views(views, 3, data, &size));
  const struct ArrowDeviceArray *first = on_device(tap_stream(), batch);
  EXPECT_EQUAL(size_of_view_data(first->array.children[1]), size);
  for (tenon_memory kind = TENON_MEM_DEVICE; kind <= TENON_MEM_MANAGED; kind++) {
    struct ArrowDeviceArray *second = new_device_array();
    EXPECT_OK(tenon_arrow_copy(tap_stream(), &batch->schema, first, kind, second));
    EXPECT_EQUAL(size_of_view_data(second->array.children[1]), size);
  }

  const int64_t *size_on_device = tap_upload(&size, sizeof size);
  sample *made = sample_views(tap_upload(views, sizeof views), 3, tap_upload(data, sizeof data), size_on_device);
  sample *parent = with_children(new_sample("", "+s", 3, 1), &made, 1);
  struct ArrowDeviceArray *exported = new_device_array();
  EXPECT_OK(tenon_arrow_export(tap_stream(), &parent->schema, &parent->array, exported));
  struct ArrowArray *child = exported->array.children[0];
  if (exported->device_type != ARROW_DEVICE_CPU) EXPECT_EQUAL(size_of_view_data(child), size);

  child->buffers[3] = size_on_device; /* where another producer may have it */
  tenon_column *column = NULL;
  EXPECT_OK(tenon_arrow_import(tap_stream(), &parent->schema, exported, &column));
  tap_defer(release_import, column);
  EXPECT_OK(tenon_arrow_measure(tap_stream(), column));
  expect_buffer(column->children[0]->buffers[2], data, sizeof data);
}

static void a_slice_of_views_takes_only_its_data(void) {
  static const int64_t size = 4000;
  static const view views[] = {{20, 0, 0, 0},         {20, 0, 0, 1030}, {12, 1, 0, 2000}, {13, 0, 0, 1000},
                               {INT32_MAX, 0, 0, 10}, {20, 0, 7, 0},    {20, 0, 0, -5}};
  static const uint8_t validity = 0x0f;
  char *data = tap_host_memory((size_t)size);
  for (int64_t i = 0; i < size; i++) data[i] = (char)(i % 127);
  sample *given = sample_views(views, 6, data, &size);
  given->array.offset = 1;
  given->array.null_count = 3;
  given->buffers[0] = &validity;
  struct ArrowArray *back = &new_device_array()->array;
  EXPECT_OK(tenon_arrow_to_host(tap_stream(), &given->schema, on_device(tap_stream(), given), back));
  EXPECT_EQUAL(size_of_view_data(back), 50);
  EXPECT(memcmp(back->buffers[2], data + 1000, 50) == 0);
  EXPECT(memcmp(back->buffers[1], (view[]){{20, 0, 0, 30}, {12, 1, 0, 2000}, {13, 0, 0, 0}}, 3 * sizeof(view)) == 0);
}

static void a_name_finds_the_first_of_its_columns(void) {
  enum { COUNT = 100, NAME_COUNT = 37 };
  sample *columns[COUNT];
  for (size_t i = 0; i < COUNT; i++) columns[i] = new_sample(tap_format("%zu", i * 10 % NAME_COUNT), "n", 3, 0);
  const tenon_column *root = imported_copy(with_children(new_sample("", "+s", 3, 1), columns, COUNT));
  const tenon_column *found = NULL;
  for (size_t i = 0; i < COUNT; i++) {
    EXPECT_OK(tenon_column_child(root, columns[i]->schema.name, &found));
    EXPECT(found == root->children[i % NAME_COUNT]);
  }
  EXPECT_STATUS(tenon_column_child(root, "", &found), TENON_ERR_NOT_FOUND);
  EXPECT_STATUS(tenon_column_child(root, "z", &found), TENON_ERR_NOT_FOUND);
  EXPECT_STATUS(tenon_column_child(root->children[0], "0", &found), TENON_ERR_NOT_FOUND);
}

static void an_export_and_an_import_keep_freed_memory(void) {
  const size_t bytes = 3 * sizeof(double);
  for (int imports = 0; imports < 2; imports++) {
    sample *given = sample_doubles();
    void *values = NULL;
    EXPECT_OK(tenon_alloc(tap_device(), TENON_MEM_DEVICE, bytes, &values));
    given->buffers[1] = values;
    struct ArrowDeviceArray array;
    tenon_column *column = NULL;
    EXPECT_OK(tenon_arrow_export(tap_stream(), &given->schema, &given->array, &array));
    if (imports) { /* of an array with this label that is no export */
      array.array.release(&array.array);
      array.sync_event = NULL;
      array.array = given->array;
      array.array.release = release_sample;
      EXPECT_OK(tenon_arrow_import(tap_stream(), &given->schema, &array, &column));
    }
    EXPECT_OK(tenon_free(values));
    EXPECT_EQUAL(live_bytes(tap_device(), TENON_MEM_DEVICE), bytes);
    release_if_live(&array);
    tenon_arrow_release(column);
    EXPECT_EQUAL(live_bytes(tap_device(), TENON_MEM_DEVICE), 0);
  }
}

static struct ArrowArray *large_on_host(const double *values, int64_t rows) {
  sample *given = new_sample("", "g", rows, 2);
  given->buffers[1] = values;
  struct ArrowArray *back = &new_device_array()->array;
  EXPECT_OK(tenon_arrow_to_host(tap_stream(), &given->schema, on_device(tap_stream(), given), back));
  return back;
}

static void only_a_released_host_copy_lends_its_memory(void) {
  enum { ROWS = 1 << 20 };
  double *values = tap_host_memory((size_t)2 * ROWS * sizeof *values);
  for (size_t i = 0; i < (size_t)2 * ROWS; i++) values[i] = (double)i;
  struct ArrowArray *released = large_on_host(values, ROWS);
  const uintptr_t address = (uintptr_t)released->buffers[1];
  released->release(released);

  const struct ArrowArray *smaller = large_on_host(values + 1, ROWS - 1);
  EXPECT_EQUAL((uintptr_t)smaller->buffers[1], address);
  released = large_on_host(values + 2, ROWS);
  released->release(released);
  const struct ArrowArray *larger = large_on_host(values, (int64_t)2 * ROWS);
  for (size_t i = 0; i < ROWS - 1; i++) EXPECT(((const double *)smaller->buffers[1])[i] == values[i + 1]);
  for (size_t i = 0; i < (size_t)2 * ROWS; i++) EXPECT(((const double *)larger->buffers[1])[i] == values[i]);
}

static void a_column_goes_to_an_array_operation(void) {
  const sample *batch = batch_of(sample_strings(3), sample_doubles());
  struct ArrowDeviceArray *array = on_device(tap_stream(), batch);
  const double *whole = array->array.children[1]->buffers[1];
  array->array.offset = 1;
  array->array.length = 2;
  tenon_column *root = NULL;
  const tenon_column *mass = NULL;
  EXPECT_OK(tenon_arrow_import(tap_stream(), &batch->schema, array, &root));
  tap_defer(release_import, root);
  EXPECT(!array->array.release);
  EXPECT_EQUAL(root->children[0]->buffers[2].bytes, TENON_UNMEASURED);
  EXPECT_STATUS(tenon_column_child(root, "weight", &mass), TENON_ERR_NOT_FOUND);
  EXPECT_MESSAGE("name, mass");
  EXPECT_OK(tenon_column_child(root, "mass", &mass));
  EXPECT(mass->values == whole + 1);

  const tenon_recipe recipe = {
      .params = "const double *x", .body = "x[i]", .type = "double", .combine = "a + b", .neutral = "0"};
  tenon_reduction *sum = NULL;
  double total = 0;
  EXPECT_OK(tenon_reduction_create(tap_device(), &recipe, &sum));
  EXPECT_OK(tenon_reduction_run(tap_stream(), sum, tenon_upto((size_t)mass->length), &total, sizeof total,
                                TENON_ARGS(mass->values)));
  tenon_reduction_destroy(sum);
  EXPECT(total == 6.5);
}

static void the_consumer_waits_for_the_producers_event(void) {
  sample *given = sample_doubles();
  double *values = tap_upload((double[3]){0}, sizeof(double[3]));
  double *seen = tap_memory(TENON_MEM_PINNED, sizeof *seen);
  given->buffers[1] = values;
  tenon_stream *producer = tap_new_stream();
  const bool has_events = tenon_event_native(tap_new_event()) != NULL;
  gate *closed = has_events ? close_gate(common_module(), producer) : NULL;
  EXPECT_OK(tenon_fill(producer, values, &(int32_t){-1}, sizeof(int32_t), 6));

  struct ArrowDeviceArray *exported = new_device_array();
  tenon_column *column = NULL;
  EXPECT_OK(tenon_arrow_export(producer, &given->schema, &given->array, exported));
  EXPECT(!given->array.release && has_events == (exported->sync_event != NULL));
  EXPECT_OK(tenon_arrow_import(tap_stream(), &given->schema, exported, &column));
  EXPECT(column->values == values);
  EXPECT_OK(tenon_copy(tap_stream(), seen, column->values, sizeof *seen));
  if (closed) {
    bool done = true;
    EXPECT_OK(tenon_stream_done(tap_stream(), &done));
    EXPECT(!done && !closed->timed_out);
    open_gate(closed);
  }
  EXPECT_EQUAL(given->release_count, 0);
  tenon_arrow_release(column); /* which waits for the copy */
  EXPECT_EQUAL(given->release_count, 1);
  EXPECT_EQUAL(*(int64_t *)seen, -1);
}

static void *release_on_thread(void *array) {
  release_if_live(array);
  return NULL;
}

static void a_moved_child_outlives_its_parent_and_the_device(void) {
  tenon_device *device = NULL;
  EXPECT_OK(tenon_device_open(tap_spec(), &device));
  struct ArrowArray *parent =
      &on_device(tenon_device_stream(device), batch_of(sample_strings(3), sample_doubles()))->array;
  EXPECT_OK(tenon_sync(tenon_device_stream(device)));
  tenon_device_close(device);
  struct ArrowArray child = *parent->children[1];
  const double *values = child.buffers[1];
  parent->children[1]->release = NULL;
  parent->release(parent);
  EXPECT(((double *)tap_download(values, 3 * sizeof *values))[2] == 4);

  pthread_t thread;
  tenon_pointer_info info;
  EXPECT_EQUAL(pthread_create(&thread, NULL, release_on_thread, &child), 0);
  pthread_join(thread, NULL);
  EXPECT_OK(tenon_pointer_describe(tap_device(), values, &info));
  EXPECT(!child.release && info.origin != TENON_POINTER_TENON);
}

static void expect_refused(sample *column, tenon_status status, const char *words) {
  sample *batch = batch_of(sample_doubles(), column);
  struct ArrowDeviceArray copy = {.array.release = release_sample};
  EXPECT_STATUS(tenon_arrow_to_device(tap_stream(), &batch->schema, &batch->array, &copy), status);
  EXPECT_MESSAGE("column \"name");
  EXPECT_MESSAGE(words);
  EXPECT(!copy.array.release && batch->array.release && !batch->release_count && !column->release_count);
  EXPECT_EQUAL(live_bytes(tap_device(), TENON_MEM_DEVICE) + live_bytes(tap_device(), TENON_MEM_PINNED), 0);
}

#define EXPECT_REFUSED(change, status, words) \
  do {                                        \
    sample *column = sample_strings(3);       \
    column->change;                           \
    expect_refused(column, status, words);    \
  } while (0)

static void a_bad_column_is_refused_by_name(void) {
  static const int32_t descending[] = {5, 4, 3, 2};
  static const int32_t negative[] = {-1, 0, 0, 0};
  EXPECT_REFUSED(array.release = NULL, TENON_ERR_INVALID, "released");
  EXPECT_REFUSED(array.n_buffers = 2, TENON_ERR_INVALID, "2 buffers");
  EXPECT_REFUSED(array.length = -1, TENON_ERR_INVALID, "negative");
  EXPECT_REFUSED(array.offset = -1, TENON_ERR_INVALID, "negative");
  EXPECT_REFUSED(array.offset = INT64_MAX, TENON_ERR_INVALID, "no memory holds");
  EXPECT_REFUSED(array.length = 2, TENON_ERR_INVALID, "its parent uses 3");
  EXPECT_REFUSED(array.null_count = 4, TENON_ERR_INVALID, "null count");
  EXPECT_REFUSED(array.n_children = 1, TENON_ERR_INVALID, "its schema has 0");
  EXPECT_REFUSED(array.dictionary = &column->array, TENON_ERR_INVALID, "dictionary");
  EXPECT_REFUSED(array.buffers = NULL, TENON_ERR_INVALID, "NULL");
  EXPECT_REFUSED(buffers[0] = NULL, TENON_ERR_INVALID, "no validity bitmap");
  EXPECT_REFUSED(buffers[1] = NULL, TENON_ERR_INVALID, "buffer 1");
  EXPECT_REFUSED(buffers[2] = NULL, TENON_ERR_INVALID, "buffer 2");
  EXPECT_REFUSED(buffers[1] = descending, TENON_ERR_INVALID, "5 to 2");
  EXPECT_REFUSED(buffers[1] = negative, TENON_ERR_INVALID, "-1 to 0");
  EXPECT_REFUSED(schema.format = "g", TENON_ERR_INVALID, "3 buffers");
  EXPECT_REFUSED(schema.format = "+l", TENON_ERR_INVALID, "0 children");
  EXPECT_REFUSED(schema.format = "uu", TENON_ERR_UNSUPPORTED, "\"uu\"");
}

static void rows_past_a_childs_end_are_refused(void) {
  static const int32_t offsets[] = {0, 1, 2, 4};
  sample *list = with_children(new_sample("name", "+l", 3, 2), (sample *[]){sample_doubles()}, 1);
  list->buffers[1] = offsets;
  expect_refused(list, TENON_ERR_INVALID, "name.mass\": it has 3 rows, but its parent uses 4");
  sample *ends = new_sample("ends", "i", 2, 2);
  ends->buffers[1] = offsets + 1;
  expect_refused(with_children(new_sample("name", "+r", 3, 0), (sample *[]){ends, sample_doubles()}, 2),
                 TENON_ERR_INVALID, "do not cover");
}

static void nesting_ends_at_64_levels(void) {
  sample *nested = sample_doubles();
  for (int level = 1; level < 64; level++) nested = with_children(new_sample("name", "+s", 3, 1), &nested, 1);
  EXPECT_EQUAL(on_device(tenon_device_stream(tap_open(tap_spec())), nested)->array.length, 3);
  expect_refused(nested, TENON_ERR_UNSUPPORTED, "past 64 levels");
  sample *own_child = new_sample("name", "+s", 3, 1);
  expect_refused(with_children(own_child, (sample *[]){own_child, own_child}, 2), TENON_ERR_UNSUPPORTED,
                 "past 64 levels");
}

typedef struct {
  tenon_stream *stream;
  sample *nested, *too_deep;
  bool has_passed;
} deep_job;

static void *pass_deep_array(void *context) {
  deep_job *job = context;
  const struct ArrowSchema *schema = &job->nested->schema;
  struct ArrowDeviceArray copy;
  struct ArrowArray back = {0};
  tenon_column *column = NULL;
  job->has_passed = tenon_arrow_to_device(job->stream, &job->too_deep->schema, &job->too_deep->array, &copy) ==
                        TENON_ERR_UNSUPPORTED &&
                    tenon_arrow_to_device(job->stream, schema, &job->nested->array, &copy) == TENON_OK &&
                    tenon_arrow_to_host(job->stream, schema, &copy, &back) == TENON_OK &&
                    tenon_arrow_export(job->stream, schema, &copy.array, &copy) == TENON_OK &&
                    tenon_arrow_import(job->stream, schema, &copy, &column) == TENON_OK &&
                    tenon_arrow_measure(job->stream, column) == TENON_OK;
  tenon_arrow_release(column);
  release_if_live(&back);
  return NULL;
}

static void the_deepest_array_fits_a_small_stack(void) {
  static const int32_t offsets[] = {0, 1, 2, 3};
  deep_job job = {.stream = tap_stream(), .nested = sample_strings(3)};
  for (int level = 1; level < 64; level++) {
    job.nested = with_children(new_sample("name", "+l", 3, 2), &job.nested, 1);
    job.nested->buffers[1] = offsets;
  }
  job.too_deep = batch_of(job.nested, job.nested);
  pthread_attr_t small;
  pthread_t thread;
  pthread_attr_init(&small);
  if (pthread_attr_setstacksize(&small, 64 << 10) != 0) SKIP("this system has no stack as small as 64 KiB");
  EXPECT_EQUAL(pthread_create(&thread, &small, pass_deep_array, &job), 0);
  pthread_join(thread, NULL);
  pthread_attr_destroy(&small);
  EXPECT(job.has_passed);
}

static void an_import_that_fails_leaves_the_array(void) {
  const sample *given = sample_doubles();
  struct ArrowDeviceArray *array = on_device(tap_stream(), given);
  tenon_column *column = NULL;
  array->array.length = 1000;
  EXPECT_STATUS(tenon_arrow_import(tap_stream(), &given->schema, array, &column), TENON_ERR_INVALID);
  EXPECT_MESSAGE("column \"mass\": buffer 1: it runs past its allocation");
  array->array.length = 3;
  array->device_type = ARROW_DEVICE_METAL;
  EXPECT_STATUS(tenon_arrow_import(tap_stream(), &given->schema, array, &column), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_arrow_copy(tap_stream(), &given->schema, array, TENON_MEM_DEVICE, new_device_array()),
                TENON_ERR_UNSUPPORTED);
  EXPECT_STATUS(tenon_arrow_copy(tap_stream(), &given->schema, array, TENON_MEM_DEVICE, array), TENON_ERR_INVALID);
  EXPECT(array->array.release && !column);
}

static void another_devices_memory_is_copied_but_not_imported(void) {
  const sample *given = sample_doubles();
  struct ArrowDeviceArray *array = on_device(tenon_device_stream(tap_open("cpu:1 devices=2")), given);
  struct ArrowDeviceArray *copy = new_device_array();
  tenon_column *column = NULL;
  EXPECT_STATUS(tenon_arrow_import(tap_stream(), &given->schema, array, &column), TENON_ERR_INVALID);
  EXPECT_MESSAGE("column \"mass\"");
  EXPECT_STATUS(tenon_arrow_export(tap_stream(), &given->schema, &array->array, copy), TENON_ERR_INVALID);
  EXPECT_MESSAGE("memory of cpu:1");
  EXPECT_OK(tenon_arrow_copy(tap_stream(), &given->schema, array, TENON_MEM_DEVICE, copy));
  EXPECT(((double *)tap_download(copy->array.buffers[1], sizeof(double)))[0] == 1.5);
}

static void a_graph_takes_no_array(void) {
  const sample *given = sample_doubles();
  tenon_stream *stream = tap_new_stream();
  EXPECT_OK(tenon_graph_begin(stream));
  EXPECT_STATUS(tenon_arrow_to_device(stream, &given->schema, &given->array, new_device_array()), TENON_ERR_INVALID);
  EXPECT_MESSAGE("graph");
}

TAP_MAIN_ON_DEVICES(TAP_CASE(two_strings_have_no_bitmap), TAP_CASE(two_strings_and_a_null_have_one),
                    TAP_CASE(an_empty_array_needs_no_buffer), TAP_CASE(nulls_and_empty_strings_have_no_data),
                    TAP_CASE(a_slice_starts_from_zero), TAP_CASE(a_null_column_may_have_an_unused_buffer),
                    TAP_CASE(a_views_sizes_are_on_the_host), TAP_CASE(a_slice_of_views_takes_only_its_data),
                    TAP_CASE(a_name_finds_the_first_of_its_columns),
                    TAP_CASE(an_export_and_an_import_keep_freed_memory), TAP_CASE(the_deepest_array_fits_a_small_stack),
                    TAP_CASE(only_a_released_host_copy_lends_its_memory), TAP_CASE(a_column_goes_to_an_array_operation),
                    TAP_CASE(the_consumer_waits_for_the_producers_event),
                    TAP_CASE(a_moved_child_outlives_its_parent_and_the_device),
                    TAP_CASE(a_bad_column_is_refused_by_name), TAP_CASE(rows_past_a_childs_end_are_refused),
                    TAP_CASE(nesting_ends_at_64_levels), TAP_CASE(an_import_that_fails_leaves_the_array),
                    TAP_CASE(another_devices_memory_is_copied_but_not_imported), TAP_CASE(a_graph_takes_no_array))
