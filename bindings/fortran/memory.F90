! Kinds of memory, pools and pinning: tenon/memory.h, but for allocating and freeing.
module tn_memory
  use tn_calls
  use tn_handles
  use tn_status
  implicit none
  private
  public :: tenon_pool_trim, tenon_memory_stats, tenon_memory_list, tenon_pin, tenon_unpin, tenon_pointer_describe

  integer(c_int), parameter, public :: TENON_MEM_DEVICE = 0, TENON_MEM_PINNED = 1, TENON_MEM_MANAGED = 2, &
      TENON_MEM_MANAGED_HOST = 3, TENON_MEM_SHAREABLE = 4
  integer(c_int), parameter, public :: TENON_POINTER_ORDINARY = 0, TENON_POINTER_TENON = 1, TENON_POINTER_FOREIGN = 2

  type, bind(c), public :: tenon_memory_statistics
    integer(c_size_t) :: live_count, live_bytes, peak_live_bytes, idle_bytes, held_bytes, backend_alloc_count
    integer(c_size_t) :: reserved(4)
  end type

  type, public :: tenon_pointer_info
    integer :: origin = TENON_POINTER_ORDINARY, kind = 0, device_index = 0
    character(len=:), allocatable :: backend
    type(c_ptr) :: base = c_null_ptr
    integer(c_size_t) :: bytes = 0
  end type

  type, bind(c) :: c_pointer_info
    integer(c_int) :: origin = 0, kind = 0
    type(c_ptr) :: backend = c_null_ptr
    integer(c_int) :: device_index = 0
    type(c_ptr) :: base = c_null_ptr
    integer(c_size_t) :: bytes = 0
    integer(c_int64_t) :: reserved(4) = 0
  end type

  interface
    integer(c_int) function c_pool_trim(device, keep_bytes) bind(c, name='tenon_pool_trim')
      import
      type(c_ptr), value :: device
      integer(c_size_t), value :: keep_bytes
    end function

    integer(c_int) function c_memory_stats(device, kind, statistics) bind(c, name='tenon_memory_stats')
      import
      type(c_ptr), value :: device
      integer(c_int), value :: kind
      type(tenon_memory_statistics), intent(out) :: statistics
    end function

    integer(c_int) function c_pin(device, start, bytes) bind(c, name='tenon_pin')
      import
      type(c_ptr), value :: device, start
      integer(c_size_t), value :: bytes
    end function

    integer(c_int) function c_memory_list(device, items, capacity, count) bind(c, name='tenon_memory_list')
      import
      type(c_ptr), value :: device
      type(c_pointer_info), intent(inout) :: items(*)
      integer(c_size_t), value :: capacity
      integer(c_size_t), intent(out) :: count
    end function
  end interface

contains

  subroutine tenon_pool_trim(device, keep_bytes, stat, errmsg)
    type(tenon_device), intent(in) :: device
    integer(c_size_t), intent(in) :: keep_bytes
#include "stat.inc"
    call finish(c_pool_trim(device%handle, keep_bytes), stat, errmsg)
  end subroutine

  subroutine tenon_memory_stats(device, kind, statistics, stat, errmsg)
    type(tenon_device), intent(in) :: device
    integer(c_int), intent(in) :: kind
    type(tenon_memory_statistics), intent(out) :: statistics
#include "stat.inc"
    call finish(c_memory_stats(device%handle, kind, statistics), stat, errmsg)
  end subroutine

  subroutine tenon_pin(device, array, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(*), target :: array(..)
#include "stat.inc"
    type(c_ptr) :: start
    integer(c_size_t) :: bytes
    integer(c_int) :: status
    status = find_span(to_c('tenon_pin'), to_c('array'), array, start, bytes)
    if (status == TENON_OK .and. bytes /= 0) status = c_pin(device%handle, start, bytes)
    call finish(status, stat, errmsg)
  end subroutine

  subroutine tenon_unpin(array, stat, errmsg)
    type(*), intent(in), target :: array(..)
#include "stat.inc"
    procedure(on_handle), bind(c, name='tenon_unpin') :: c_unpin
    type(c_ptr) :: start
    integer(c_size_t) :: bytes
    integer(c_int) :: status
    status = find_span(to_c('tenon_unpin'), to_c('array'), array, start, bytes)
    if (status == TENON_OK .and. bytes /= 0) status = c_unpin(start)
    call forget_addresses()
    call finish(status, stat, errmsg)
  end subroutine

  subroutine tenon_pointer_describe(device, array, info, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(*), target :: array(..)
    type(tenon_pointer_info), intent(out) :: info
#include "stat.inc"
    procedure(on_two_with_out), bind(c, name='tenon_pointer_describe') :: c_pointer_describe
    type(c_pointer_info) :: c
    type(c_ptr) :: start
    integer(c_size_t) :: bytes
    integer(c_int) :: status
    status = find_span(to_c('tenon_pointer_describe'), to_c('array'), array, start, bytes)
    if (status == TENON_OK) status = c_pointer_describe(device%handle, start, c)
    call convert(c, info)
    call finish(status, stat, errmsg)
  end subroutine

  subroutine tenon_memory_list(device, items, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(tenon_pointer_info), allocatable, intent(out) :: items(:)
#include "stat.inc"
    type(c_pointer_info), allocatable :: found(:)
    integer(c_size_t) :: count
    integer(c_int) :: status
    count = 0
    do ! another thread may allocate between two calls
      allocate (found(count))
      status = c_memory_list(device%handle, found, size(found, kind=c_size_t), count)
      if (status /= TENON_OK) count = 0
      if (count <= size(found, kind=c_size_t)) exit
      deallocate (found)
    end do
    allocate (items(count))
    call convert(found(:count), items)
    call finish(status, stat, errmsg)
  end subroutine

  elemental subroutine convert(c, info)
    type(c_pointer_info), intent(in) :: c
    type(tenon_pointer_info), intent(inout) :: info
    info%origin = c%origin
    info%kind = c%kind
    info%device_index = c%device_index
    info%backend = from_c(c%backend)
    info%base = c%base
    info%bytes = c%bytes
  end subroutine
end module
