/* Finding a module's kernels and variables by name. */
#include <stdlib.h>
#include <string.h>

#include "core/kernel/deferred_kernels.h"
#include "core/kernel/module.h"

/* Frees `names`. */
static tenon_status fail_as_missing(const char *kind, const char *name, tn_text *names, const char *hint) {
  tn_draft("the module has no %s \"%s\"; it has: %s%s", kind, name, names->bytes ? names->data : "none", hint);
  tn_text_free(names);
  return TENON_ERR_NOT_FOUND;
}

static tenon_status fail_as_overloaded(const tenon_product *product, const char *name) {
  tn_text overloads = {0};
  for (size_t i = 0; i < product->kernel_count; i++) {
    const tenon_kernel_record *kernel = &product->kernels[i];
    if (strcmp(kernel->name, name) != 0) continue;
    tn_text_add_item(&overloads, "; ", kernel->declaration[0] ? kernel->declaration : kernel->symbol);
  }
  tn_draft("the kernel \"%s\" has several overloads (%s); give each a name of its own", name,
           tn_text_string(&overloads));
  tn_text_free(&overloads);
  return TENON_ERR_INVALID;
}

tenon_status tn_module_kernel(tenon_module *module, const char *name, tenon_kernel **kernel_out) {
  TN_REQUIRE_OUT(kernel_out);
  TN_REQUIRE_OBJECT(module);
  TN_REQUIRE(name);
  const tn_named *found = tn_names_find(module->kernel_names, module->product.kernel_count, name);
  if (found) {
    tenon_kernel *kernel = &module->kernels[found->index];
    if (kernel->overloaded) return fail_as_overloaded(&module->product, kernel->record->name);
    const tenon_status status = kernel->is_deferred ? tn_kernel_group_load(kernel) : TENON_OK;
    if (status == TENON_OK) *kernel_out = kernel;
    return status;
  }
  tn_text names = {0};
  tn_product_list_kernels(&module->product, &names);
  const char *hint = " (a template's instance needs the option --kernel=NAME<ARGUMENTS>)";
  return fail_as_missing("kernel", name, &names, module->is_ready_image ? "" : hint);
}

tenon_status tenon_module_kernel(tenon_module *module, const char *name, tenon_kernel **kernel) {
  return TN_PUBLIC(tn_module_kernel(module, name, kernel));
}

/* Enters a variable among Tenon's memory, so that a copy past its end is refused. Under TN_LOCK_MEMORY. */
static tenon_status enter_variable(tenon_module *module, void *base, size_t bytes) {
  return tn_extents_add(
      &(tn_extent){base, bytes, module->device, TENON_MEM_DEVICE, TN_OWNED_BY_MODULE, .lender = &module->lender});
}

static tenon_status resolve_variable(tenon_module *module, size_t index, void **pointer, size_t *bytes) {
  tenon_status status =
      module->device->ops->module_variable(module->native, module->product.variables[index].symbol, pointer, bytes);
  if (status != TENON_OK) return status;

  tn_lock(TN_LOCK_MEMORY);
  if (!module->variables[index]) status = enter_variable(module, *pointer, *bytes);
  if (status == TENON_OK) module->variables[index] = *pointer;
  tn_unlock(TN_LOCK_MEMORY);
  return status;
}

/* Under TN_LOCK_MEMORY. */
static tenon_status enter_image_variable(tenon_module *module, void *pointer, size_t bytes) {
  const tn_extent *known = tn_extents_at_or_before(pointer);
  if (known && known->base == pointer) return TENON_OK;
  tn_image_variable *variable = malloc(sizeof *variable);
  if (!variable) return tn_out_of_memory();
  *variable = (tn_image_variable){pointer, module->image_variables};
  tenon_status status = enter_variable(module, pointer, bytes);
  if (status != TENON_OK) {
    free(variable);
    return status;
  }
  module->image_variables = variable;
  return TENON_OK;
}

static tenon_status find_image_variable(tenon_module *module, const char *symbol, void **pointer, size_t *bytes) {
  tenon_status status = module->device->ops->module_variable(module->native, symbol, pointer, bytes);
  if (status == TENON_ERR_NOT_FOUND) {
    return tn_fail(status, "the image has no variable with the symbol \"%s\"; one in a namespace has a mangled symbol",
                   symbol);
  }
  if (status != TENON_OK) return status;
  tn_lock(TN_LOCK_MEMORY);
  status = enter_image_variable(module, *pointer, *bytes);
  tn_unlock(TN_LOCK_MEMORY);
  return status;
}

static tenon_status find_variable(tenon_module *module, const char *name, void **pointer, size_t *bytes) {
  TN_REQUIRE_OBJECT(module);
  TN_REQUIRE(name);
  if (module->is_ready_image) return find_image_variable(module, name, pointer, bytes);
  const tenon_product *product = &module->product;
  const tn_named *found = tn_names_find(module->variable_names, product->variable_count, name);
  if (found) return resolve_variable(module, found->index, pointer, bytes);
  tn_text names = {0};
  for (size_t i = 0; i < product->variable_count; i++) tn_text_add_item(&names, ", ", product->variables[i].name);
  return fail_as_missing("variable", name, &names, "");
}

tenon_status tenon_module_symbol(tenon_module *module, const char *name, void **pointer, size_t *bytes) {
  void *found = NULL;
  size_t found_bytes = 0;
  tenon_status status = find_variable(module, name, &found, &found_bytes);
  if (pointer) *pointer = status == TENON_OK ? found : NULL;
  if (bytes) *bytes = status == TENON_OK ? found_bytes : 0;
  return TN_PUBLIC(status);
}
