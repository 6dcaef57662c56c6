! DLPack tensors: tenon/dlpack.h. DLPack's own structures stay opaque, as a type(c_ptr).
module tn_dlpack
  use tn_calls
  use tn_handles
  use tn_status
  implicit none
  private
  public :: tenon_dlpack_export, tenon_dlpack_export_legacy, tenon_dlpack_import, tenon_dlpack_import_legacy, &
      tenon_dlpack_release

  integer(c_int8_t), parameter, public :: TENON_TYPE_INT = 0, TENON_TYPE_UINT = 1, TENON_TYPE_FLOAT = 2, &
      TENON_TYPE_BFLOAT = 4, TENON_TYPE_COMPLEX = 5, TENON_TYPE_BOOL = 6
  integer(c_int64_t), parameter, public :: TENON_READ_ONLY = 1
  integer, parameter, public :: TENON_MAX_DIMENSIONS = 64

  type, bind(c), public :: tenon_element_type
    integer(c_int8_t) :: code, bits ! unsigned in C, so 128 bits are -128
    integer(c_int16_t) :: lanes = 1
  end type

  type, bind(c), public :: tenon_tensor
    type(c_ptr) :: data
    type(tenon_element_type) :: type
    integer(c_size_t) :: dimension_count
    type(c_ptr) :: shape, strides = c_null_ptr ! to integer(c_int64_t); without strides, the last index runs fastest
    integer(c_int64_t) :: flags = 0, reserved(3) = 0
  end type

  abstract interface
    integer(c_int) function exports(device, tensor, exported) bind(c)
      import
      type(c_ptr), value :: device
      type(tenon_tensor), intent(in) :: tensor
      type(c_ptr), intent(out) :: exported
    end function
  end interface

contains

  subroutine tenon_dlpack_export(device, tensor, exported, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(tenon_tensor), intent(in) :: tensor
    type(c_ptr), intent(out) :: exported
#include "stat.inc"
    procedure(exports), bind(c, name='tenon_dlpack_export') :: c_dlpack_export
    call finish(c_dlpack_export(device%handle, tensor, exported), stat, errmsg)
  end subroutine

  subroutine tenon_dlpack_export_legacy(device, tensor, exported, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(tenon_tensor), intent(in) :: tensor
    type(c_ptr), intent(out) :: exported
#include "stat.inc"
    procedure(exports), bind(c, name='tenon_dlpack_export_legacy') :: c_dlpack_export_legacy
    call finish(c_dlpack_export_legacy(device%handle, tensor, exported), stat, errmsg)
  end subroutine

  subroutine tenon_dlpack_import(device, managed, imported, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(c_ptr), intent(in) :: managed
    type(tenon_tensor), pointer, intent(out) :: imported
#include "stat.inc"
    procedure(on_two_with_out), bind(c, name='tenon_dlpack_import') :: c_dlpack_import
    type(tenon_arg_pointer) :: found
    found%address = c_null_ptr
    call finish(c_dlpack_import(device%handle, managed, found), stat, errmsg)
    imported => null()
    if (c_associated(found%address)) call c_f_pointer(found%address, imported)
  end subroutine

  subroutine tenon_dlpack_import_legacy(device, managed, imported, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(c_ptr), intent(in) :: managed
    type(tenon_tensor), pointer, intent(out) :: imported
#include "stat.inc"
    procedure(on_two_with_out), bind(c, name='tenon_dlpack_import_legacy') :: c_dlpack_import_legacy
    type(tenon_arg_pointer) :: found
    found%address = c_null_ptr
    call finish(c_dlpack_import_legacy(device%handle, managed, found), stat, errmsg)
    imported => null()
    if (c_associated(found%address)) call c_f_pointer(found%address, imported)
  end subroutine

  subroutine tenon_dlpack_release(imported)
    type(tenon_tensor), pointer, intent(inout) :: imported
    procedure(takes_handle), bind(c, name='tenon_dlpack_release') :: c_dlpack_release
    if (associated(imported)) call c_dlpack_release(c_loc(imported))
    imported => null()
  end subroutine
end module
