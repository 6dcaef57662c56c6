! What a device or a kernel says beyond its description, a device's limits and peers, and the variants of streams, events
! and launches.
module tn_attributes
  use tn_calls
  use tn_handles
  use tn_shapes
  use tn_status
  implicit none
  private
  public :: tenon_device_uuid, tenon_device_cuda_attribute, tenon_device_get_limit, tenon_device_set_limit, &
      tenon_device_can_reach, tenon_device_enable_peer, tenon_device_fault, tenon_stream_max_priority, &
      tenon_stream_create_with_priority, tenon_stream_device, tenon_event_create_untimed, tenon_kernel_describe, &
      tenon_kernel_parameter_bytes, tenon_launch_values

  integer(c_int), parameter, public :: TENON_LIMIT_STACK = 0, TENON_LIMIT_PRINTF = 1, TENON_LIMIT_HEAP = 2
  integer(c_int), parameter, public :: TENON_FAULT_OTHER = 0, TENON_FAULT_ASSERT = 1, TENON_FAULT_ADDRESS = 2, &
      TENON_FAULT_ALIGNMENT = 3, TENON_FAULT_INSTRUCTION = 4, TENON_FAULT_STACK = 5, TENON_FAULT_TIMEOUT = 6

  type, bind(c), public :: tenon_uuid
    integer(c_signed_char) :: bytes(16) = 0_c_signed_char
  end type

  type, bind(c), public :: tenon_kernel_info
    integer(c_size_t) :: parameter_count = 0, max_block_threads = 0, static_shared_bytes = 0, &
        max_dynamic_shared_bytes = 0, constant_bytes = 0, local_bytes = 0, register_count = 0, reserved(4) = 0
  end type

  abstract interface
    integer(c_int) function on_number_with_out(handle, number, out) bind(c)
      import
      type(c_ptr), value :: handle
      integer(c_int), value :: number
      type(*), intent(inout) :: out
    end function
  end interface

  interface
    integer(c_int) function c_set_limit(device, limit, bytes) bind(c, name='tenon_device_set_limit')
      import
      type(c_ptr), value :: device
      integer(c_int), value :: limit
      integer(c_size_t), value :: bytes
    end function

    integer(c_int) function c_enable_peer(device, peer_index) bind(c, name='tenon_device_enable_peer')
      import
      type(c_ptr), value :: device
      integer(c_int), value :: peer_index
    end function

    integer(c_int) function c_fault(device) bind(c, name='tenon_device_fault')
      import
      type(c_ptr), value :: device
    end function

    integer(c_size_t) function c_parameter_bytes(kernel, index) bind(c, name='tenon_kernel_parameter_bytes')
      import
      type(c_ptr), value :: kernel
      integer(c_size_t), value :: index
    end function

    integer(c_int) function c_launch_values(stream, kernel, shape, values) bind(c, name='tenon_launch_values')
      import
      type(c_ptr), value :: stream, kernel
      type(tenon_shape), intent(in) :: shape
      type(c_ptr), intent(in) :: values(*)
    end function
  end interface

contains

  subroutine tenon_device_uuid(device, uuid, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(tenon_uuid), intent(out) :: uuid
#include "stat.inc"
    procedure(on_handle_with_out), bind(c, name='tenon_device_uuid') :: c_device_uuid
    call finish(c_device_uuid(device%handle, uuid), stat, errmsg)
  end subroutine

  subroutine tenon_device_cuda_attribute(device, attribute, value, stat, errmsg)
    type(tenon_device), intent(in) :: device
    integer(c_int), intent(in) :: attribute
    integer(c_int), intent(out) :: value
#include "stat.inc"
    procedure(on_number_with_out), bind(c, name='tenon_device_cuda_attribute') :: c_device_cuda_attribute
    call finish(c_device_cuda_attribute(device%handle, attribute, value), stat, errmsg)
  end subroutine

  subroutine tenon_device_get_limit(device, limit, bytes, stat, errmsg)
    type(tenon_device), intent(in) :: device
    integer(c_int), intent(in) :: limit
    integer(c_size_t), intent(out) :: bytes
#include "stat.inc"
    procedure(on_number_with_out), bind(c, name='tenon_device_get_limit') :: c_device_get_limit
    call finish(c_device_get_limit(device%handle, limit, bytes), stat, errmsg)
  end subroutine

  subroutine tenon_device_set_limit(device, limit, bytes, stat, errmsg)
    type(tenon_device), intent(in) :: device
    integer(c_int), intent(in) :: limit
    integer(c_size_t), intent(in) :: bytes
#include "stat.inc"
    call finish(c_set_limit(device%handle, limit, bytes), stat, errmsg)
  end subroutine

  subroutine tenon_device_can_reach(device, peer_index, can, stat, errmsg)
    type(tenon_device), intent(in) :: device
    integer(c_int), intent(in) :: peer_index
    logical, intent(out) :: can
    logical(c_bool) :: answer
#include "stat.inc"
    procedure(on_number_with_out), bind(c, name='tenon_device_can_reach') :: c_device_can_reach
    call finish(c_device_can_reach(device%handle, peer_index, answer), stat, errmsg)
    can = answer
  end subroutine

  subroutine tenon_device_enable_peer(device, peer_index, stat, errmsg)
    type(tenon_device), intent(in) :: device
    integer(c_int), intent(in) :: peer_index
#include "stat.inc"
    call finish(c_enable_peer(device%handle, peer_index), stat, errmsg)
  end subroutine

  subroutine tenon_stream_max_priority(device, priority, stat, errmsg)
    type(tenon_device), intent(in) :: device
    integer(c_int), intent(out) :: priority
#include "stat.inc"
    procedure(on_handle_with_out), bind(c, name='tenon_stream_max_priority') :: c_stream_max_priority
    call finish(c_stream_max_priority(device%handle, priority), stat, errmsg)
  end subroutine

  subroutine tenon_stream_create_with_priority(device, priority, stream, stat, errmsg)
    type(tenon_device), intent(in) :: device
    integer(c_int), intent(in) :: priority
    type(tenon_stream), intent(out) :: stream
#include "stat.inc"
    procedure(on_number_with_out), bind(c, name='tenon_stream_create_with_priority') :: c_stream_create_with_priority
    call finish(c_stream_create_with_priority(device%handle, priority, stream), stat, errmsg)
    stream%device = device%handle
  end subroutine

  subroutine tenon_event_create_untimed(device, event, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(tenon_event), intent(out) :: event
#include "stat.inc"
    procedure(on_handle_with_out), bind(c, name='tenon_event_create_untimed') :: c_event_create_untimed
    call finish(c_event_create_untimed(device%handle, event), stat, errmsg)
  end subroutine

  subroutine tenon_kernel_describe(kernel, info, stat, errmsg)
    type(tenon_kernel), intent(in) :: kernel
    type(tenon_kernel_info), intent(out) :: info
#include "stat.inc"
    procedure(on_handle_with_out), bind(c, name='tenon_kernel_describe') :: c_kernel_describe
    call finish(c_kernel_describe(kernel%handle, info), stat, errmsg)
  end subroutine

  subroutine tenon_launch_values(stream, kernel, shape, values, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(tenon_kernel), intent(in) :: kernel
    type(tenon_shape), intent(in) :: shape
    type(c_ptr), intent(in) :: values(*)
#include "stat.inc"
    call finish(c_launch_values(stream%handle, kernel%handle, shape, values), stat, errmsg)
  end subroutine

  integer function tenon_device_fault(device)
    type(tenon_device), intent(in) :: device
    tenon_device_fault = c_fault(device%handle)
  end function

  type(tenon_device) function tenon_stream_device(stream) result(found)
    type(tenon_stream), intent(in) :: stream
    found%handle = stream%device
  end function

  ! The first parameter is number 1.
  integer function tenon_kernel_parameter_bytes(kernel, number)
    type(tenon_kernel), intent(in) :: kernel
    integer, intent(in) :: number
    tenon_kernel_parameter_bytes = int(c_parameter_bytes(kernel%handle, int(number - 1, c_size_t)))
  end function
end module
