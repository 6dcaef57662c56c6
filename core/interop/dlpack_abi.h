/* The layouts of DLPack 1. They are private because dlpack.h has no guards that two copies could share. */
#ifndef TN_INTEROP_DLPACK_ABI_H
#define TN_INTEROP_DLPACK_ABI_H

#include <tenon/dlpack.h>

enum { TN_DLPACK_MAJOR = 1, TN_DLPACK_MINOR = 0, TN_DLPACK_READ_ONLY = 1 };

typedef struct {
  void *data;
  int32_t device_type, device_id, ndim;
  tenon_element_type dtype;
  int64_t *shape, *strides;
  uint64_t byte_offset;
} tn_dl_tensor;

typedef struct tn_dl_legacy {
  tn_dl_tensor dl_tensor;
  void *manager_ctx;
  void (*deleter)(struct tn_dl_legacy *self);
} tn_dl_legacy;

typedef struct tn_dl_versioned {
  uint32_t major, minor;
  void *manager_ctx;
  void (*deleter)(struct tn_dl_versioned *self);
  uint64_t flags;
  tn_dl_tensor dl_tensor;
} tn_dl_versioned;

#endif
