! Streams and their events: tenon/stream.h, with their calls of tenon/native.h.
module tn_streams
  use tn_calls
  use tn_handles
  use tn_status
  implicit none
  private
  public :: tenon_host_function, tenon_device_stream, tenon_stream_create, tenon_stream_wrap, tenon_stream_destroy, &
      tenon_sync, tenon_device_sync, tenon_stream_done, tenon_stream_call, tenon_stream_native, tenon_stream_wait, &
      tenon_stream_wait_native, tenon_event_create, tenon_event_record, tenon_event_sync, tenon_event_done, &
      tenon_event_elapsed, tenon_event_native, tenon_event_destroy

  abstract interface
    subroutine tenon_host_function(context) bind(c)
      import
      type(c_ptr), value :: context
    end subroutine
  end interface

contains

  type(tenon_stream) function tenon_device_stream(device) result(found)
    type(tenon_device), intent(in) :: device
    procedure(handle_to_pointer), bind(c, name='tenon_device_stream') :: c_device_stream
    found%handle = c_device_stream(device%handle)
    found%device = device%handle
  end function

  subroutine tenon_stream_create(device, stream, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(tenon_stream), intent(out) :: stream
#include "stat.inc"
    procedure(on_handle_with_out), bind(c, name='tenon_stream_create') :: c_stream_create
    call finish(c_stream_create(device%handle, stream), stat, errmsg)
    stream%device = device%handle
  end subroutine

  subroutine tenon_stream_wrap(device, native, stream, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(c_ptr), intent(in) :: native
    type(tenon_stream), intent(out) :: stream
#include "stat.inc"
    procedure(on_two_with_out), bind(c, name='tenon_stream_wrap') :: c_stream_wrap
    call finish(c_stream_wrap(device%handle, native, stream), stat, errmsg)
    stream%device = device%handle
  end subroutine

  subroutine tenon_stream_destroy(stream)
    type(tenon_stream), intent(inout) :: stream
    procedure(takes_handle), bind(c, name='tenon_stream_destroy') :: c_stream_destroy
    call release(c_stream_destroy, stream%handle)
    stream%device = c_null_ptr
  end subroutine

  subroutine tenon_sync(stream, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
#include "stat.inc"
    procedure(on_handle), bind(c, name='tenon_sync') :: c_sync
    call finish(c_sync(stream%handle), stat, errmsg)
  end subroutine

  subroutine tenon_device_sync(device, stat, errmsg)
    type(tenon_device), intent(in) :: device
#include "stat.inc"
    procedure(on_handle), bind(c, name='tenon_device_sync') :: c_device_sync
    call finish(c_device_sync(device%handle), stat, errmsg)
  end subroutine

  subroutine tenon_stream_done(stream, done, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    logical, intent(out) :: done
#include "stat.inc"
    procedure(on_handle_with_out), bind(c, name='tenon_stream_done') :: c_stream_done
    logical(c_bool) :: answer
    answer = .false.
    call finish(c_stream_done(stream%handle, answer), stat, errmsg)
    done = answer
  end subroutine

  subroutine tenon_stream_call(stream, function, context, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    procedure(tenon_host_function) :: function
    type(c_ptr), intent(in) :: context
#include "stat.inc"
    interface
      integer(c_int) function c_stream_call(stream, function, context) bind(c, name='tenon_stream_call')
        import
        type(c_ptr), value :: stream, context
        type(c_funptr), value :: function
      end function
    end interface
    call finish(c_stream_call(stream%handle, c_funloc(function), context), stat, errmsg)
  end subroutine

  type(c_ptr) function tenon_stream_native(stream) result(found)
    type(tenon_stream), intent(in) :: stream
    procedure(handle_to_pointer), bind(c, name='tenon_stream_native') :: c_stream_native
    found = c_stream_native(stream%handle)
  end function

  subroutine tenon_stream_wait(stream, event, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(tenon_event), intent(in) :: event
#include "stat.inc"
    procedure(on_two), bind(c, name='tenon_stream_wait') :: c_stream_wait
    call finish(c_stream_wait(stream%handle, event%handle), stat, errmsg)
  end subroutine

  subroutine tenon_stream_wait_native(stream, native_event, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(c_ptr), intent(in) :: native_event
#include "stat.inc"
    procedure(on_two), bind(c, name='tenon_stream_wait_native') :: c_stream_wait_native
    call finish(c_stream_wait_native(stream%handle, native_event), stat, errmsg)
  end subroutine

  subroutine tenon_event_create(device, event, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(tenon_event), intent(out) :: event
#include "stat.inc"
    procedure(on_handle_with_out), bind(c, name='tenon_event_create') :: c_event_create
    call finish(c_event_create(device%handle, event), stat, errmsg)
  end subroutine

  subroutine tenon_event_record(stream, event, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(tenon_event), intent(in) :: event
#include "stat.inc"
    procedure(on_two), bind(c, name='tenon_event_record') :: c_event_record
    call finish(c_event_record(stream%handle, event%handle), stat, errmsg)
  end subroutine

  subroutine tenon_event_sync(event, stat, errmsg)
    type(tenon_event), intent(in) :: event
#include "stat.inc"
    procedure(on_handle), bind(c, name='tenon_event_sync') :: c_event_sync
    call finish(c_event_sync(event%handle), stat, errmsg)
  end subroutine

  subroutine tenon_event_done(event, done, stat, errmsg)
    type(tenon_event), intent(in) :: event
    logical, intent(out) :: done
#include "stat.inc"
    procedure(on_handle_with_out), bind(c, name='tenon_event_done') :: c_event_done
    logical(c_bool) :: answer
    answer = .false.
    call finish(c_event_done(event%handle, answer), stat, errmsg)
    done = answer
  end subroutine

  subroutine tenon_event_elapsed(start, stop, seconds, stat, errmsg)
    type(tenon_event), intent(in) :: start, stop
    real(c_double), intent(out) :: seconds
#include "stat.inc"
    procedure(on_two_with_out), bind(c, name='tenon_event_elapsed') :: c_event_elapsed
    call finish(c_event_elapsed(start%handle, stop%handle, seconds), stat, errmsg)
  end subroutine

  type(c_ptr) function tenon_event_native(event) result(found)
    type(tenon_event), intent(in) :: event
    procedure(handle_to_pointer), bind(c, name='tenon_event_native') :: c_event_native
    found = c_event_native(event%handle)
  end function

  subroutine tenon_event_destroy(event)
    type(tenon_event), intent(inout) :: event
    procedure(takes_handle), bind(c, name='tenon_event_destroy') :: c_event_destroy
    call release(c_event_destroy, event%handle)
  end subroutine
end module
