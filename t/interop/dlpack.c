/* DLPack tensors on every backend: who owns the memory, and what is refused. */
#include <pthread.h>

#include "core/interop/dlpack_abi.h"
#include "t/interop/sample.h"

enum { BYTES = 6 * sizeof(double) };
static const int64_t SHAPE[] = {2, 3};

static tenon_tensor matrix_at(void *data) {
  return (tenon_tensor){.data = data, .type = {TENON_TYPE_FLOAT, 64, 1}, .dimension_count = 2, .shape = SHAPE};
}

static tn_dl_versioned *exported(tenon_device *device, tenon_tensor tensor) {
  struct DLManagedTensorVersioned *managed = NULL;
  EXPECT_OK(tenon_dlpack_export(device, &tensor, &managed));
  return (void *)managed;
}

static bool is_live(const void *pointer) {
  tenon_pointer_info info;
  EXPECT_OK(tenon_pointer_describe(tap_device(), pointer, &info));
  return info.origin == TENON_POINTER_TENON;
}

static void *release_on_thread(void *imported) {
  tenon_dlpack_release(imported);
  return NULL;
}

static void release_in_order(const char *order) {
  tenon_device *device = NULL;
  void *memory = NULL;
  struct DLManagedTensor *legacy = NULL;
  tenon_tensor *views[2];
  EXPECT_OK(tenon_device_open(tap_spec(), &device));
  EXPECT_OK(tenon_alloc(device, TENON_MEM_DEVICE, BYTES, &memory));
  const tenon_tensor tensor = matrix_at(memory);
  EXPECT_OK(tenon_dlpack_export_legacy(device, &tensor, &legacy));
  EXPECT_OK(tenon_dlpack_import_legacy(device, legacy, &views[0]));
  EXPECT_OK(tenon_dlpack_import(device, (void *)exported(device, tensor), &views[1]));
  EXPECT(views[0]->data == memory && views[1]->data == memory && views[0]->strides[0] == 3 &&
         views[1]->strides[1] == 1);
  tenon_device_close(device);
  for (; *order; order++) {
    EXPECT(is_live(memory));
    if (*order == 'f') {
      EXPECT_OK(tenon_free(memory));
      EXPECT_STATUS(tenon_free(memory), TENON_ERR_INVALID);
      continue;
    }
    pthread_t thread;
    EXPECT_EQUAL(pthread_create(&thread, NULL, release_on_thread, views[*order - '0']), 0);
    pthread_join(thread, NULL);
  }
  EXPECT(!is_live(memory));
}

static void the_memory_goes_with_its_last_owner(void) {
  release_in_order("f01");
  release_in_order("1f0");
  release_in_order("01f");
}

static void a_tensor_keeps_shared_memory_too(void) {
  tap_need("sharing");
  void *memory = NULL;
  tenon_share share;
  EXPECT_OK(tenon_alloc(tap_device(), TENON_MEM_SHAREABLE, BYTES, &memory));
  tn_dl_versioned *before = exported(tap_device(), matrix_at(memory));
  EXPECT_OK(tenon_export(memory, &share));
  tn_dl_versioned *after = exported(tap_device(), matrix_at(memory));
  EXPECT_OK(tenon_free(memory));
  after->deleter(after);
  EXPECT(is_live(memory));
  before->deleter(before);
  EXPECT(!is_live(memory));
}

static void an_import_keeps_memory_that_its_producer_does_not(void) {
  void *memory = NULL;
  tenon_tensor *view = NULL;
  EXPECT_OK(tenon_alloc(tap_device(), TENON_MEM_DEVICE, BYTES, &memory));
  tn_dl_versioned *model = exported(tap_device(), matrix_at(memory));
  tn_dl_legacy unowned = {.dl_tensor = model->dl_tensor};
  EXPECT_OK(tenon_dlpack_import_legacy(tap_device(), (void *)&unowned, &view));
  model->deleter(model);
  EXPECT_OK(tenon_free(memory));
  EXPECT(is_live(memory));
  tenon_dlpack_release(view);
  EXPECT(!is_live(memory));
}

static void an_empty_tensor_has_no_data(void) {
  tenon_tensor tensor = matrix_at(NULL);
  tenon_tensor *view = NULL;
  tensor.shape = (int64_t[]){0, 3};
  EXPECT_OK(tenon_dlpack_import(tap_device(), (void *)exported(tap_device(), tensor), &view));
  EXPECT(!view->data && view->shape[1] == 3);
  tenon_dlpack_release(view);
}

static void an_import_adds_the_byte_offset_and_makes_strides(void) {
  char *memory = tap_memory(TENON_MEM_DEVICE, (size_t)2 * BYTES);
  tn_dl_versioned *managed = exported(tap_device(), matrix_at(memory));
  tenon_tensor *view = NULL;
  managed->dl_tensor.byte_offset = BYTES;
  managed->dl_tensor.strides = NULL;
  managed->flags = TN_DLPACK_READ_ONLY;
  EXPECT_OK(tenon_dlpack_import(tap_device(), (void *)managed, &view));
  EXPECT(view->data == memory + BYTES && view->strides[0] == 3 && view->flags == TENON_READ_ONLY);
  tenon_dlpack_release(view);
}

#define EXPECT_NO_EXPORT(change, status, words)                                         \
  do {                                                                                  \
    tenon_tensor tensor = matrix_at(memory);                                            \
    struct DLManagedTensor *managed = NULL;                                             \
    tensor.change;                                                                      \
    EXPECT_STATUS(tenon_dlpack_export_legacy(tap_device(), &tensor, &managed), status); \
    EXPECT_MESSAGE(words);                                                              \
  } while (0)

static void a_bad_export_is_refused(void) {
  static const int64_t negative[] = {-3, 1};
  static const int64_t huge[] = {INT64_MAX, INT64_MAX};
  char *memory = tap_memory(TENON_MEM_DEVICE, BYTES);
  EXPECT_NO_EXPORT(data = memory + 8, TENON_ERR_INVALID, "runs past its allocation");
  EXPECT_NO_EXPORT(data = NULL, TENON_ERR_INVALID, "NULL");
  EXPECT_NO_EXPORT(data = tap_host_memory(BYTES), TENON_ERR_INVALID, "memory");
  EXPECT_NO_EXPORT(strides = negative, TENON_ERR_INVALID, "tensor");
  EXPECT_NO_EXPORT(strides = huge, TENON_ERR_INVALID, "past the end");
  EXPECT_NO_EXPORT(shape = huge, TENON_ERR_INVALID, "past the end");
  EXPECT_NO_EXPORT(shape = negative, TENON_ERR_INVALID, "shape[0] is -3");
  EXPECT_NO_EXPORT(type.lanes = 0, TENON_ERR_INVALID, "lanes");
  EXPECT_NO_EXPORT(type.bits = 4, TENON_ERR_UNSUPPORTED, "whole bytes");
  EXPECT_NO_EXPORT(dimension_count = 65, TENON_ERR_UNSUPPORTED, "limit is 64");
  EXPECT_NO_EXPORT(flags = TENON_READ_ONLY, TENON_ERR_UNSUPPORTED, "read-only");
  EXPECT_NO_EXPORT(reserved[2] = 1, TENON_ERR_INVALID, "reserved");
}

static void expect_no_import(tn_dl_versioned *managed, tenon_status status, const char *words) {
  tenon_tensor *view = NULL;
  EXPECT_STATUS(tenon_dlpack_import(tap_device(), (void *)managed, &view), status);
  EXPECT_MESSAGE(words);
  managed->deleter(managed);
}

static void a_refused_import_is_still_the_callers(void) {
  tenon_device *other = tap_open("cpu:1 devices=2");
  void *memory = NULL;
  EXPECT_OK(tenon_alloc(other, TENON_MEM_DEVICE, BYTES, &memory));
  tn_dl_versioned *tensors[3];
  for (size_t i = 0; i < TN_COUNT(tensors); i++) tensors[i] = exported(other, matrix_at(memory));
  EXPECT_OK(tenon_free(memory));
  tensors[0]->major = 2;
  expect_no_import(tensors[0], TENON_ERR_UNSUPPORTED, "DLPack 2");
  tensors[1]->dl_tensor.ndim = -1;
  expect_no_import(tensors[1], TENON_ERR_INVALID, "-1 dimensions");
  EXPECT_EQUAL(live_bytes(other, TENON_MEM_DEVICE), BYTES);
  expect_no_import(tensors[2], TENON_ERR_INVALID, "copy it");
  EXPECT_EQUAL(live_bytes(other, TENON_MEM_DEVICE), 0);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(the_memory_goes_with_its_last_owner), TAP_CASE(a_tensor_keeps_shared_memory_too),
                    TAP_CASE(an_import_keeps_memory_that_its_producer_does_not), TAP_CASE(an_empty_tensor_has_no_data),
                    TAP_CASE(an_import_adds_the_byte_offset_and_makes_strides), TAP_CASE(a_bad_export_is_refused),
                    TAP_CASE(a_refused_import_is_still_the_callers))
