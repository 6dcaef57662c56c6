/* Loads a code object, or a bundle of them, that Tenon did not compile. */
#include <stdlib.h>
#include <string.h>

#include "backends/common/mangled.h"
#include "backends/gpu/entries.h"
#include "backends/hip/cursor.h"
#include "backends/hip/metadata.h"

#define BUNDLE_MAGIC "__CLANG_OFFLOAD_BUNDLE__"
#define COMPRESSED_MAGIC "CCOB"

static bool has_magic(const void *image, size_t bytes, const char *magic) {
  return bytes >= strlen(magic) && memcmp(image, magic, strlen(magic)) == 0;
}

/* The runtime takes no size, so it would read past the end of a file that was cut short. */
static bool open_whole(tn_elf *object, const void *image, size_t bytes) {
  if (!tn_elf_open(object, image, bytes) || object->header.e_machine != EM_AMDGPU) return false;
  tn_elf_section section;
  for (size_t i = 0; i < object->section_count; i++) {
    if (!tn_elf_section_at(object, i, &section)) return false;
  }
  return true;
}

/* The runtime picks the device's own. Every target has the same kernels, so any describes them. */
static bool open_bundled(tn_elf *object, const unsigned char *image, size_t bytes) {
  tn_cursor bundle = {.data = image, .bytes = bytes, .at = strlen(BUNDLE_MAGIC)};
  bool found = false;
  for (uint64_t left = tn_cursor_little(&bundle, sizeof left); left && !bundle.failed; left--) {
    tn_cursor part = {.data = image, .bytes = bytes, .at = tn_cursor_little(&bundle, sizeof(uint64_t))};
    const uint64_t part_bytes = tn_cursor_little(&bundle, sizeof part_bytes);
    tn_cursor_take(&bundle, tn_cursor_little(&bundle, sizeof(uint64_t)));
    const unsigned char *data = tn_cursor_take(&part, part_bytes);
    if (!data) return false;
    found = found || open_whole(object, data, part_bytes);
  }
  return found && !bundle.failed;
}

static tenon_status emit_kernel(tenon_kernel_record record, void *product) {
  tn_source_name *source = malloc(sizeof *source);
  if (!source) return tn_hip_out_of_memory();
  const bool has_name = tn_demangle(record.symbol, source) && !source->is_instance;
  record.name = has_name ? source->name : record.symbol;
  record.declaration = has_name ? source->declaration : NULL;
  if (has_name && source->is_plain) {
    record.parameters = source->parameters;
    record.parameter_count = source->parameter_count;
  }
  tenon_status status = tn_hip_services->emit_kernel(product, &record);
  free(source);
  return status;
}

tenon_status tn_hip_image_load(void *device, const void *image, size_t bytes, tenon_product *product, void **module) {
  if (has_magic(image, bytes, COMPRESSED_MAGIC)) {
    return tn_hip_fail(TENON_ERR_UNSUPPORTED, "it is a compressed bundle; compile it with --no-offload-compress");
  }
  tn_elf object;
  if (!(has_magic(image, bytes, BUNDLE_MAGIC) ? open_bundled(&object, image, bytes)
                                              : open_whole(&object, image, bytes))) {
    return tn_hip_fail(TENON_ERR_INVALID,
                       "it is not a whole AMD code object or bundle; source goes to tenon_module_load");
  }
  tenon_status status = tn_hip_each_kernel(&object, emit_kernel, product);
  return status == TENON_OK ? tn_gpu_module_load(device, image, bytes, module) : status;
}
