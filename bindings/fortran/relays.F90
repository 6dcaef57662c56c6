! Transfers whose writes a host thread carries: tenon/relay.h.
module tn_relays
  use tn_calls
  use tn_handles
  use tn_status
  use tn_transfers
  implicit none
  private
  public :: tenon_relay_create, tenon_relay_take, tenon_relay_land, tenon_relay_close, tenon_relay_is_closed

  type, bind(c), public :: tenon_relay_options
    integer(c_size_t) :: queue_length
    real(c_double) :: timeout_seconds
    logical(c_bool) :: has_signal = .false.
    integer(c_int64_t) :: reserved(4) = 0
  end type

  type, bind(c), public :: tenon_relay_write
    integer(c_int64_t) :: segment, dst_offset, src_offset, bytes, add ! counted from 0, as the kernel does
  end type

  interface
    integer(c_int) function c_relay_create(device, segments, count, options, transfer) &
        bind(c, name='tenon_relay_create')
      import
      type(c_ptr), value :: device
      type(tenon_segment), intent(in) :: segments(*)
      integer(c_size_t), value :: count
      type(tenon_relay_options), intent(in) :: options
      type(tenon_transfer), intent(out) :: transfer
    end function

    logical(c_bool) function c_relay_take(transfer, write) bind(c, name='tenon_relay_take')
      import
      type(c_ptr), value :: transfer
      type(tenon_relay_write), intent(out) :: write
    end function

    logical(c_bool) function c_relay_is_closed(transfer) bind(c, name='tenon_relay_is_closed')
      import
      type(c_ptr), value :: transfer
    end function

    subroutine c_relay_land(transfer, count) bind(c, name='tenon_relay_land')
      import
      type(c_ptr), value :: transfer
      integer(c_int64_t), value :: count
    end subroutine
  end interface

contains

  subroutine tenon_relay_create(device, segments, options, transfer, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(tenon_segment), intent(in) :: segments(:)
    type(tenon_relay_options), intent(in) :: options
    type(tenon_transfer), intent(out) :: transfer
#include "stat.inc"
    call finish(c_relay_create(device%handle, segments, size(segments, kind=c_size_t), options, transfer), &
        stat, errmsg)
  end subroutine

  logical function tenon_relay_take(transfer, write)
    type(tenon_transfer), intent(in) :: transfer
    type(tenon_relay_write), intent(out) :: write
    tenon_relay_take = c_relay_take(transfer%handle, write)
  end function

  subroutine tenon_relay_land(transfer, count)
    type(tenon_transfer), intent(in) :: transfer
    integer(c_int64_t), intent(in) :: count
    call c_relay_land(transfer%handle, count)
  end subroutine

  subroutine tenon_relay_close(transfer)
    type(tenon_transfer), intent(in) :: transfer
    procedure(takes_handle), bind(c, name='tenon_relay_close') :: c_relay_close
    call c_relay_close(transfer%handle)
  end subroutine

  logical function tenon_relay_is_closed(transfer)
    type(tenon_transfer), intent(in) :: transfer
    tenon_relay_is_closed = c_relay_is_closed(transfer%handle)
  end function
end module
