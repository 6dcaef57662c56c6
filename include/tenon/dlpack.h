/* DLPack tensors, versioned and legacy, with no copy. Take the structures from dlpack.h, if you look inside them.
 *
 * DLPack carries no event: as with a plain pointer, sync or order the two sides' streams before handing a tensor over.
 * A release or deleter works in any order and from any thread, after the device is closed too. */
#ifndef TENON_DLPACK_H
#define TENON_DLPACK_H

#include <tenon/memory.h>

#ifdef __cplusplus
extern "C" {
#endif

struct DLManagedTensorVersioned;
struct DLManagedTensor;

enum { /* DLPack's codes; its others pass through too */
       TENON_TYPE_INT = 0,
       TENON_TYPE_UINT = 1,
       TENON_TYPE_FLOAT = 2,
       TENON_TYPE_BFLOAT = 4,
       TENON_TYPE_COMPLEX = 5,
       TENON_TYPE_BOOL = 6
};

typedef struct { /* double is {TENON_TYPE_FLOAT, 64, 1} */
  uint8_t code, bits;
  uint16_t lanes;
} tenon_element_type;

enum { TENON_READ_ONLY = 1 };
enum { TENON_MAX_DIMENSIONS = 64 };

typedef struct {
  void *data; /* the element whose indices are all 0; NULL if there is none */
  tenon_element_type type;
  size_t dimension_count;
  const int64_t *shape;
  const int64_t *strides; /* in elements, and may be negative. NULL, which an import never gives, is row-major */
  uint64_t flags, reserved[3];
} tenon_tensor;

/* The elements lie in one allocation of the device, from an allocator or tenon_import. The tensor shares it: the
 * caller still frees it, and it goes once the deleter of every tensor has been called too. */
tenon_status tenon_dlpack_export(tenon_device *device, const tenon_tensor *tensor,
                                 struct DLManagedTensorVersioned **exported);

/* The legacy structure cannot say TENON_READ_ONLY: that is TENON_ERR_UNSUPPORTED. */
tenon_status tenon_dlpack_export_legacy(tenon_device *device, const tenon_tensor *tensor,
                                        struct DLManagedTensor **exported);

/* Takes over a tensor that the device's kernels can use. On failure it is still the caller's. An allocation of Tenon's
 * that it lies in stays until the release, even if it is freed. */
tenon_status tenon_dlpack_import(tenon_device *device, struct DLManagedTensorVersioned *managed,
                                 tenon_tensor **imported);
tenon_status tenon_dlpack_import_legacy(tenon_device *device, struct DLManagedTensor *managed, tenon_tensor **imported);

/* Takes what an import gave. Waits for the device's queued work, then calls the producer's deleter. If another device
 * still has work from before, a later call does that once it is done. */
void tenon_dlpack_release(tenon_tensor *imported);

#ifdef __cplusplus
}
#endif

#endif
