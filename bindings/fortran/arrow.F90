! Arrow's C Device Data Interface: tenon/arrow.h. Each of Arrow's structures is passed by its address.
module tn_arrow
  use tn_calls
  use tn_handles
  use tn_status
  implicit none
  private
  public :: tenon_arrow_to_device, tenon_arrow_to_host, tenon_arrow_export, tenon_arrow_copy, tenon_arrow_import, &
      tenon_arrow_measure, tenon_column_child, tenon_arrow_release, tenon_arrow_stream_to_device, &
      tenon_arrow_stream_to_host

  integer, parameter, public :: TENON_ARROW_MAX_LEVELS = 64
  integer(c_size_t), parameter, public :: TENON_UNMEASURED = -1

  type, bind(c), public :: tenon_buffer
    type(c_ptr) :: data
    integer(c_size_t) :: bytes
  end type

  type, bind(c), public :: tenon_column
    type(c_ptr) :: name, format
    integer(c_int64_t) :: length, offset, null_count
    type(c_ptr) :: values, buffers
    integer(c_size_t) :: buffer_count
    type(c_ptr) :: children, dictionary
    integer(c_size_t) :: child_count
  end type

  abstract interface
    integer(c_int) function on_three(first, second, third) bind(c)
      import
      type(c_ptr), value :: first, second, third
    end function

    integer(c_int) function on_four(first, second, third, fourth) bind(c)
      import
      type(c_ptr), value :: first, second, third, fourth
    end function
  end interface

  interface
    integer(c_int) function c_arrow_copy(stream, schema, source, kind, copy) bind(c, name='tenon_arrow_copy')
      import
      type(c_ptr), value :: stream, schema, source
      integer(c_int), value :: kind
      type(c_ptr), value :: copy
    end function

    integer(c_int) function c_arrow_import(stream, schema, array, imported) bind(c, name='tenon_arrow_import')
      import
      type(c_ptr), value :: stream, schema, array
      type(tenon_arg_pointer), intent(inout) :: imported
    end function
  end interface

contains

  subroutine tenon_arrow_to_device(stream, schema, source, copy, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(c_ptr), intent(in) :: schema, source, copy
#include "stat.inc"
    procedure(on_four), bind(c, name='tenon_arrow_to_device') :: c_arrow_to_device
    call finish(c_arrow_to_device(stream%handle, schema, source, copy), stat, errmsg)
  end subroutine

  subroutine tenon_arrow_to_host(stream, schema, source, copy, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(c_ptr), intent(in) :: schema, source, copy
#include "stat.inc"
    procedure(on_four), bind(c, name='tenon_arrow_to_host') :: c_arrow_to_host
    call finish(c_arrow_to_host(stream%handle, schema, source, copy), stat, errmsg)
  end subroutine

  subroutine tenon_arrow_export(stream, schema, array, exported, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(c_ptr), intent(in) :: schema, array, exported
#include "stat.inc"
    procedure(on_four), bind(c, name='tenon_arrow_export') :: c_arrow_export
    call finish(c_arrow_export(stream%handle, schema, array, exported), stat, errmsg)
  end subroutine

  subroutine tenon_arrow_copy(stream, schema, source, kind, copy, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(c_ptr), intent(in) :: schema, source
    integer(c_int), intent(in) :: kind
    type(c_ptr), intent(in) :: copy
#include "stat.inc"
    call finish(c_arrow_copy(stream%handle, schema, source, kind, copy), stat, errmsg)
  end subroutine

  subroutine tenon_arrow_import(stream, schema, array, imported, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(c_ptr), intent(in) :: schema, array
    type(tenon_column), pointer, intent(out) :: imported
#include "stat.inc"
    type(tenon_arg_pointer) :: found
    found%address = c_null_ptr
    call finish(c_arrow_import(stream%handle, schema, array, found), stat, errmsg)
    imported => null()
    if (c_associated(found%address)) call c_f_pointer(found%address, imported)
  end subroutine

  subroutine tenon_arrow_measure(stream, imported, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(tenon_column), intent(inout), target :: imported
#include "stat.inc"
    procedure(on_two), bind(c, name='tenon_arrow_measure') :: c_arrow_measure
    call finish(c_arrow_measure(stream%handle, c_loc(imported)), stat, errmsg)
  end subroutine

  subroutine tenon_column_child(column, name, child, stat, errmsg)
    type(tenon_column), intent(in), target :: column
    character(len=*), intent(in) :: name
    type(tenon_column), pointer, intent(out) :: child
#include "stat.inc"
    procedure(on_handle_and_text_with_out), bind(c, name='tenon_column_child') :: c_column_child
    type(tenon_arg_pointer) :: found
    found%address = c_null_ptr
    call finish(c_column_child(c_loc(column), to_c(name), found), stat, errmsg)
    child => null()
    if (c_associated(found%address)) call c_f_pointer(found%address, child)
  end subroutine

  subroutine tenon_arrow_release(imported)
    type(tenon_column), pointer, intent(inout) :: imported
    procedure(takes_handle), bind(c, name='tenon_arrow_release') :: c_arrow_release
    if (associated(imported)) call c_arrow_release(c_loc(imported))
    imported => null()
  end subroutine

  subroutine tenon_arrow_stream_to_device(device, source, batches, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(c_ptr), intent(in) :: source, batches
#include "stat.inc"
    procedure(on_three), bind(c, name='tenon_arrow_stream_to_device') :: c_arrow_stream_to_device
    call finish(c_arrow_stream_to_device(device%handle, source, batches), stat, errmsg)
  end subroutine

  subroutine tenon_arrow_stream_to_host(device, source, batches, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(c_ptr), intent(in) :: source, batches
#include "stat.inc"
    procedure(on_three), bind(c, name='tenon_arrow_stream_to_host') :: c_arrow_stream_to_host
    call finish(c_arrow_stream_to_host(device%handle, source, batches), stat, errmsg)
  end subroutine
end module
