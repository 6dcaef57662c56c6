! Opening a device, and asking what it can do: tenon/device.h.
module tn_devices
  use tn_calls
  use tn_handles
  use tn_status
  implicit none
  private
  public :: tenon_device_open, tenon_device_close, tenon_device_count, tenon_device_describe, tenon_device_supports, &
      tenon_device_free_bytes

  integer(c_int), parameter, public :: TENON_SUPPORT_NONE = 0, TENON_SUPPORT_EXPERIMENTAL = 1, TENON_SUPPORT_FULL = 2

  type, public :: tenon_device_info
    character(len=:), allocatable :: backend, name, passed_over, target
    integer :: index = 0, warp_size = 0, max_block_threads = 0, compute_units = 0
    integer(c_size_t) :: memory_bytes = 0, max_shared_bytes = 0
  end type

  type, bind(c) :: c_device_info
    type(c_ptr) :: backend, name, passed_over
    integer(c_int) :: index
    integer(c_size_t) :: memory_bytes, max_shared_bytes
    integer(c_int) :: warp_size, max_block_threads, compute_units
    type(c_ptr) :: target
  end type

contains

  ! A blank `spec` asks the configuration.
  subroutine tenon_device_open(spec, device, stat, errmsg)
    character(len=*), intent(in) :: spec
    type(tenon_device), intent(out) :: device
#include "stat.inc"
    procedure(on_text_with_out), bind(c, name='tenon_device_open') :: c_device_open
    call finish(c_device_open(to_c(spec), device), stat, errmsg)
  end subroutine

  subroutine tenon_device_close(device)
    type(tenon_device), intent(inout) :: device
    procedure(takes_handle), bind(c, name='tenon_device_close') :: c_device_close
    call release(c_device_close, device%handle)
  end subroutine

  subroutine tenon_device_count(spec, count, stat, errmsg)
    character(len=*), intent(in) :: spec
    integer(c_int), intent(out) :: count
#include "stat.inc"
    procedure(on_text_with_out), bind(c, name='tenon_device_count') :: c_device_count
    call finish(c_device_count(to_c(spec), count), stat, errmsg)
  end subroutine

  ! Empty for a device that is not open.
  type(tenon_device_info) function tenon_device_describe(device) result(info)
    type(tenon_device), intent(in) :: device
    procedure(handle_to_pointer), bind(c, name='tenon_device_describe') :: c_device_describe
    type(c_device_info), pointer :: found
    type(c_device_info) :: c
    c = c_device_info(c_null_ptr, c_null_ptr, c_null_ptr, 0, 0, 0, 0, 0, 0, c_null_ptr)
    if (c_associated(device%handle)) then
      call c_f_pointer(c_device_describe(device%handle), found)
      c = found
    end if
    info%backend = from_c(c%backend)
    info%name = from_c(c%name)
    info%passed_over = from_c(c%passed_over)
    info%target = from_c(c%target)
    info%index = c%index
    info%warp_size = c%warp_size
    info%max_block_threads = c%max_block_threads
    info%compute_units = c%compute_units
    info%memory_bytes = c%memory_bytes
    info%max_shared_bytes = c%max_shared_bytes
  end function

  integer(c_int) function tenon_device_supports(device, feature, reason) result(support)
    type(tenon_device), intent(in) :: device
    character(len=*), intent(in) :: feature
    character(len=:), allocatable, intent(out), optional :: reason
    procedure(on_handle_and_text_with_out), bind(c, name='tenon_device_supports') :: c_device_supports
    type(tenon_arg_pointer) :: why
    why%address = c_null_ptr
    support = c_device_supports(device%handle, to_c(feature), why)
    if (present(reason)) reason = from_c(why%address)
  end function

  subroutine tenon_device_free_bytes(device, bytes, stat, errmsg)
    type(tenon_device), intent(in) :: device
    integer(c_size_t), intent(out) :: bytes
#include "stat.inc"
    procedure(on_handle_with_out), bind(c, name='tenon_device_free_bytes') :: c_device_free_bytes
    call finish(c_device_free_bytes(device%handle, bytes), stat, errmsg)
  end subroutine
end module
