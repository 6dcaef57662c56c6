! Memory as a type(c_ptr), which c_f_pointer makes an array of a derived type.
module tn_addresses
  use tn_calls
  use tn_handles
  use tn_status
  implicit none
  private
  public :: tenon_alloc, tenon_alloc_async, tenon_free, tenon_free_async, tenon_module_symbol, tenon_import

  interface tenon_alloc
    module procedure alloc_address
  end interface

  interface tenon_alloc_async
    module procedure alloc_async_address
  end interface

  interface tenon_free
    module procedure free_address
  end interface

  interface tenon_free_async
    module procedure free_async_address
  end interface

  interface tenon_module_symbol
    module procedure module_symbol_address
  end interface

  interface tenon_import
    module procedure import_address
  end interface

  interface
    integer(c_int) function c_alloc(device, kind, bytes, address) bind(c, name='tenon_alloc')
      import
      type(c_ptr), value :: device
      integer(c_int), value :: kind
      integer(c_size_t), value :: bytes
      type(c_ptr), intent(out) :: address
    end function

    integer(c_int) function c_alloc_async(stream, bytes, address) bind(c, name='tenon_alloc_async')
      import
      type(c_ptr), value :: stream
      integer(c_size_t), value :: bytes
      type(c_ptr), intent(out) :: address
    end function

    integer(c_int) function c_module_symbol(module, name, address, bytes) bind(c, name='tenon_module_symbol')
      import
      type(c_ptr), value :: module
      character(kind=c_char), intent(in) :: name(*)
      type(c_ptr), intent(out) :: address
      integer(c_size_t), intent(out) :: bytes
    end function

    integer(c_int) function c_import(device, share, address) bind(c, name='tenon_import')
      import
      type(c_ptr), value :: device
      type(tenon_share), intent(in) :: share
      type(c_ptr), intent(out) :: address
    end function
  end interface

contains

  subroutine alloc_address(device, kind, address, bytes, stat, errmsg)
    type(tenon_device), intent(in) :: device
    integer(c_int), intent(in) :: kind
    type(c_ptr), intent(out) :: address
    integer(c_size_t), intent(in) :: bytes
#include "stat.inc"
    call finish(c_alloc(device%handle, kind, bytes, address), stat, errmsg)
  end subroutine

  subroutine alloc_async_address(stream, address, bytes, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(c_ptr), intent(out) :: address
    integer(c_size_t), intent(in) :: bytes
#include "stat.inc"
    call finish(c_alloc_async(stream%handle, bytes, address), stat, errmsg)
  end subroutine

  subroutine free_address(address, stat, errmsg)
    type(c_ptr), intent(inout) :: address
#include "stat.inc"
    procedure(on_handle), bind(c, name='tenon_free') :: c_free
    call finish_release(c_free(address), address, stat, errmsg)
  end subroutine

  subroutine free_async_address(stream, address, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(c_ptr), intent(inout) :: address
#include "stat.inc"
    procedure(on_two), bind(c, name='tenon_free_async') :: c_free_async
    call finish_release(c_free_async(stream%handle, address), address, stat, errmsg)
  end subroutine

  subroutine module_symbol_address(module, name, address, bytes, stat, errmsg)
    type(tenon_module), intent(in) :: module
    character(len=*), intent(in) :: name
    type(c_ptr), intent(out) :: address
    integer(c_size_t), intent(out) :: bytes
#include "stat.inc"
    call finish(c_module_symbol(module%handle, to_c(name), address, bytes), stat, errmsg)
  end subroutine

  subroutine import_address(device, share, address, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(tenon_share), intent(in) :: share
    type(c_ptr), intent(out) :: address
#include "stat.inc"
    call finish(c_import(device%handle, share, address), stat, errmsg)
  end subroutine

  subroutine finish_release(status, address, stat, errmsg)
    integer(c_int), intent(in) :: status
    type(c_ptr), intent(inout) :: address
#include "stat.inc"
    if (status == TENON_OK) address = c_null_ptr
    call forget_addresses()
    call finish(status, stat, errmsg)
  end subroutine
end module
