/* cuSPARSE's handle, and its statuses. */
#include "toolkit/sparse/internal.h"

TN_DEFINE_HANDLE(cusparseHandle_t, cusparseCreate, cusparseDestroy)
TN_DEFINE_STREAM(cusparseHandle_t, cusparseSetStream)

tn_library tn_sparse = {.title = "cuSPARSE",
                        .files = {"libcusparse.so.12"},
                        .version = {CUSPARSE_VER_MAJOR, CUSPARSE_VER_MINOR, CUSPARSE_VER_PATCH},
                        TN_SETS_STREAM_BY(cusparseSetStream),
                        .not_initialised = CUSPARSE_STATUS_NOT_INITIALIZED,
                        .invalid_handle = CUSPARSE_STATUS_INVALID_VALUE,
                        .invalid_value = CUSPARSE_STATUS_INVALID_VALUE,
                        .no_memory = CUSPARSE_STATUS_ALLOC_FAILED,
                        .not_supported = CUSPARSE_STATUS_NOT_SUPPORTED,
                        .failed = CUSPARSE_STATUS_EXECUTION_FAILED};

static const tn_status_text *describe(cusparseStatus_t status) {
  static const tn_status_text texts[] = {
      TN_STATUS(CUSPARSE_STATUS_SUCCESS, "success"),
      TN_STATUS(CUSPARSE_STATUS_NOT_INITIALIZED, "the library could not start"),
      TN_STATUS(CUSPARSE_STATUS_ALLOC_FAILED, "memory ran out"),
      TN_STATUS(CUSPARSE_STATUS_INVALID_VALUE, "an argument is not valid"),
      TN_STATUS(CUSPARSE_STATUS_ARCH_MISMATCH, "the device lacks a feature that the call needs"),
      TN_STATUS(CUSPARSE_STATUS_MAPPING_ERROR, "the device's memory could not be reached"),
      TN_STATUS(CUSPARSE_STATUS_EXECUTION_FAILED, "the work could not be run"),
      TN_STATUS(CUSPARSE_STATUS_INTERNAL_ERROR, "something failed inside the library"),
      TN_STATUS(CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED, "the call takes only a general matrix"),
      TN_STATUS(CUSPARSE_STATUS_ZERO_PIVOT, "a pivot is zero, or missing"),
      TN_STATUS(CUSPARSE_STATUS_NOT_SUPPORTED, "this combination of arguments is not supported"),
      TN_STATUS(CUSPARSE_STATUS_INSUFFICIENT_RESOURCES, "the result is too large"),
      TN_OTHER_STATUS};
  return tn_status_find(texts, (int)status);
}

#include "generated/sparse/handle.inc"
