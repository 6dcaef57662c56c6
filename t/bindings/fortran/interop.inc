! DLPack and Arrow.

subroutine a_tensor_goes_out_and_comes_back()
  real(c_double), pointer :: x(:, :)
  integer(c_int64_t), target :: extents(2), strides(2)
  integer(c_int64_t), pointer :: found(:)
  type(tenon_tensor) :: tensor
  type(tenon_tensor), pointer :: imported
  type(c_ptr) :: managed
  call tenon_alloc(device, TENON_MEM_DEVICE, x, [2, 3])
  extents = shape(x)
  strides = [1, 2]
  tensor = tenon_tensor(c_loc(x), tenon_element_type(TENON_TYPE_FLOAT, 64_c_int8_t), 2, c_loc(extents), c_loc(strides))
  call tenon_dlpack_export(device, tensor, managed)
  call tenon_dlpack_import(device, managed, imported)
  call c_f_pointer(imported%strides, found, [2])
  call expect(c_associated(imported%data, c_loc(x)) .and. all(found == strides), 'the versioned tensor')
  call tenon_dlpack_release(imported)
  call tenon_dlpack_export_legacy(device, tensor, managed)
  call tenon_dlpack_import_legacy(device, managed, imported)
  call expect(imported%type%bits == 64 .and. imported%dimension_count == 2, 'the legacy tensor')
  call tenon_dlpack_release(imported)
  call tenon_free(x)
end subroutine

subroutine keep(unused) bind(c, name='')
  type(c_ptr), value :: unused
  if (.not. c_associated(unused)) error stop 'a release of nothing'
end subroutine

subroutine an_arrow_column_reaches_the_device()
  type, bind(c) :: arrow_schema
    type(c_ptr) :: format, name = c_null_ptr, metadata = c_null_ptr
    integer(c_int64_t) :: flags = 0, child_count = 0
    type(c_ptr) :: children = c_null_ptr, dictionary = c_null_ptr
    type(c_funptr) :: release
    type(c_ptr) :: private_data = c_null_ptr
  end type
  type, bind(c) :: arrow_array
    integer(c_int64_t) :: length, null_count = 0, offset = 0, buffer_count = 2, child_count = 0
    type(c_ptr) :: buffers, children = c_null_ptr, dictionary = c_null_ptr
    type(c_funptr) :: release
    type(c_ptr) :: private_data = c_null_ptr
  end type
  character(len=2), target :: format
  integer(c_int32_t), target :: values(3), found(3)
  integer(c_int32_t), pointer :: remote(:)
  integer(c_int64_t), target :: device_array(16)
  type(c_ptr), target :: buffers(2)
  type(arrow_schema), target :: schema
  type(arrow_array), target :: array
  type(tenon_column), pointer :: column, child
  format = 'i' // c_null_char
  values = [7, 8, 9]
  buffers = [c_null_ptr, c_loc(values)]
  schema = arrow_schema(format=c_loc(format), release=c_funloc(keep))
  array = arrow_array(length=3, buffers=c_loc(buffers), release=c_funloc(keep))
  call tenon_arrow_to_device(stream, c_loc(schema), c_loc(array), c_loc(device_array))
  call tenon_arrow_import(stream, c_loc(schema), c_loc(device_array), column)
  call tenon_arrow_measure(stream, column)
  call c_f_pointer(column%values, remote, [column%length])
  call tenon_copy(stream, found, remote)
  call expect(all(found == values) .and. column%buffer_count == 2 .and. column%child_count == 0, 'the column')
  call tenon_column_child(column, 'absent', child, stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_NOT_FOUND, '"absent"')
  call expect(.not. associated(child), 'no child')
  call tenon_arrow_release(column)
end subroutine
