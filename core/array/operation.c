/* Making and destroying an operation. */
#include "core/array/operation.h"

#include <stdlib.h>
#include <string.h>

#include "core/copy/copy.h"
#include "core/runtime/stream.h"

/* On a stream of its own, since any other may be busy or recording. */
static tenon_status read_facts(tn_operation *operation) {
  void *facts = NULL;
  tenon_status status = tenon_module_symbol(operation->module, "tenon_facts", &facts, NULL);
  if (status != TENON_OK) return status;
  if (operation->device->traits.host_addressable) {
    memcpy(&operation->facts, facts, sizeof operation->facts);
    return TENON_OK;
  }
  tenon_stream *stream = NULL;
  status = tn_stream_open(operation->device, &stream);
  if (status != TENON_OK) return status;
  status = tn_copy(stream, &operation->facts, facts, sizeof operation->facts);
  tn_stream_close(stream);
  return status;
}

/* Without concurrent managed access, the host may not touch managed memory until the kernel has ended. */
static void study_parameters(tn_operation *operation) {
  bool may_write = operation->facts.indirect;
  for (size_t i = 0; i < operation->facts.parameter_count; i++) {
    const tenon_array_parameter *parameter = &operation->facts.parameters[i];
    operation->parameters[i] = (tenon_parameter){parameter->kind, parameter->bytes};
    may_write |= parameter->writable || parameter->kind == TENON_PARAMETER_BYTES;
  }
  operation->may_outlast_result = !may_write && tn_has_concurrent_managed(operation->device);
}

/* Its kind, and the start of its body on one line. */
static void give_name(tn_operation *operation, tn_operation_kind kind, const char *body) {
  char *name = operation->name;
  char *end = stpcpy(stpcpy(name, tn_recipe_kernel_name(kind) + strlen("tenon_")), ": ");
  for (; *body && end < name + sizeof operation->name - 1; body++) {
    if (!strchr(" \t\r\n", *body)) {
      *end++ = *body;
    } else if (end[-1] != ' ') {
      *end++ = ' ';
    }
  }
}

static tenon_status create(tenon_device *device, const tenon_recipe *recipe, tn_operation_kind kind,
                           tn_operation **op) {
  TN_REQUIRE_DEVICE(device);
  TN_REQUIRE(recipe);
  tn_operation *operation = calloc(1, sizeof *operation);
  if (!operation) return tn_out_of_memory();
  operation->device = device;

  tenon_status status = tn_recipe_build(device, recipe, kind, &operation->module);
  if (status != TENON_OK) goto free_operation;
  status = tn_module_kernel(operation->module, tn_recipe_kernel_name(kind), &operation->kernel);
  if (status == TENON_OK) status = read_facts(operation);
  if (status != TENON_OK) goto release_module;

  study_parameters(operation);
  give_name(operation, kind, recipe->body);
  *op = operation;
  return TENON_OK;

release_module:
  tn_module_release(operation->module);
free_operation:
  free(operation);
  return status;
}

tenon_status tn_operation_create(tenon_device *device, const tenon_recipe *recipe, tn_operation_kind kind,
                                 void *handle) {
  if (!handle) return tn_fail(TENON_ERR_INVALID, "op is NULL; pass a variable's address");
  tn_operation *operation = NULL;
  tenon_status status = create(device, recipe, kind, &operation);
  memcpy(handle, &operation, sizeof operation);
  return status;
}

void tn_operation_destroy(tn_operation *operation) {
  if (!operation || !tn_device_is_usable(operation->device)) return;
  tn_module_release(operation->module);
  free(operation);
}

tenon_status tn_require_type_bytes(const tn_operation *operation, const char *role, size_t bytes) {
  if (bytes == operation->facts.type_bytes) return TENON_OK;
  return tn_fail(TENON_ERR_INVALID, "%s is %zu, but the recipe's type has %u bytes", role, bytes,
                 operation->facts.type_bytes);
}
