/* Reading Fortran's array descriptors, and refusing those that could be misread. */
#include "bindings/fortran/glue/descriptor.h"

tenon_status tn_fortran_refuse(const char *call, const char *format, ...) {
  tn_text message = {0};
  tn_text_printf(&message, "%s: ", call);
  va_list values;
  va_start(values, format);
  tn_text_vprintf(&message, format, values);
  va_end(values);
  tenon_set_last_error(tn_text_string(&message));
  tn_text_free(&message);
  return TENON_ERR_INVALID;
}

tenon_status tn_fortran_count(const char *call, const char *role, const CFI_cdesc_t *array, size_t *count) {
  *count = 0;
  if (array->type == CFI_type_cptr && array->rank == 0) {
    return tn_fortran_refuse(call, "%s is a type(c_ptr); give it a type and a shape with c_f_pointer", role);
  }
  if (!array->base_addr) return tn_fortran_refuse(call, "%s is not allocated or associated", role);
  size_t product = 1;
  for (int i = 0; i < array->rank; i++) {
    if (array->dim[i].extent < 0) {
      return tn_fortran_refuse(call, "%s has an assumed size; pass a section with its bounds, as in x(1:n)", role);
    }
    product *= (size_t)array->dim[i].extent;
  }
  *count = product;
  return TENON_OK;
}

tenon_status tn_fortran_span(const char *call, const char *role, const CFI_cdesc_t *array, void **start,
                             size_t *bytes) {
  *start = NULL;
  *bytes = 0;
  size_t count = 0;
  tenon_status status = tn_fortran_count(call, role, array, &count);
  if (status != TENON_OK || count == 0) return status;
  if (tn_fortran_layout_of(array) == TN_SCATTERED) {
    return tn_fortran_refuse(call, "%s is not contiguous; tenon_copy it to or from an array that is", role);
  }
  *start = array->base_addr;
  *bytes = count * array->elem_len;
  return TENON_OK;
}
