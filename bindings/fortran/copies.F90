! Copying, filling and moving arrays: tenon/copy.h and tenon/managed.h.
module tn_copies
  use tn_calls
  use tn_handles
  use tn_status
  implicit none
  private
  public :: tenon_copy, tenon_fill, tenon_attach, tenon_prefetch, tenon_advise

  integer(c_int), parameter, public :: TENON_ON_DEVICE = 0, TENON_ON_HOST = 1
  integer(c_int), parameter, public :: TENON_ADVISE_NOTHING = 0, TENON_ADVISE_PREFER = 1, TENON_ADVISE_ACCESSED = 2, &
      TENON_ADVISE_READ_MOSTLY = 3

  interface
    ! As dst = src, for arrays or sections of one type. This is tenon_copy2d and tenon_copy3d too.
    subroutine tenon_copy(stream, dst, src, stat, errmsg) bind(c, name='tn_fortran_copy')
      import
      type(tenon_stream), intent(in) :: stream
      type(*), intent(inout), target :: dst(..)
      type(*), intent(in), target :: src(..)
#include "stat_for_c.inc"
    end subroutine

    subroutine tenon_fill(stream, dst, value, stat, errmsg) bind(c, name='tn_fortran_fill')
      import
      type(tenon_stream), intent(in) :: stream
      type(*), intent(inout), target :: dst(..)
      type(*), intent(in) :: value(..)
#include "stat_for_c.inc"
    end subroutine

    integer(c_int) function c_prefetch(stream, start, bytes, side) bind(c, name='tenon_prefetch')
      import
      type(c_ptr), value :: stream, start
      integer(c_size_t), value :: bytes
      integer(c_int), value :: side
    end function

    integer(c_int) function c_advise(stream, start, bytes, advice, side) bind(c, name='tenon_advise')
      import
      type(c_ptr), value :: stream, start
      integer(c_size_t), value :: bytes
      integer(c_int), value :: advice, side
    end function
  end interface

contains

  subroutine tenon_attach(stream, array, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(*), target :: array(..)
#include "stat.inc"
    procedure(on_two), bind(c, name='tenon_attach') :: c_attach
    type(c_ptr) :: start
    integer(c_size_t) :: bytes
    integer(c_int) :: status
    status = find_span(to_c('tenon_attach'), to_c('array'), array, start, bytes)
    if (status == TENON_OK .and. bytes /= 0) status = c_attach(stream%handle, start)
    call finish(status, stat, errmsg)
  end subroutine

  subroutine tenon_prefetch(stream, array, side, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(*), target :: array(..)
    integer(c_int), intent(in) :: side
#include "stat.inc"
    type(c_ptr) :: start
    integer(c_size_t) :: bytes
    integer(c_int) :: status
    status = find_span(to_c('tenon_prefetch'), to_c('array'), array, start, bytes)
    if (status == TENON_OK) status = c_prefetch(stream%handle, start, bytes, side)
    call finish(status, stat, errmsg)
  end subroutine

  subroutine tenon_advise(stream, array, advice, side, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(*), target :: array(..)
    integer(c_int), intent(in) :: advice, side
#include "stat.inc"
    type(c_ptr) :: start
    integer(c_size_t) :: bytes
    integer(c_int) :: status
    status = find_span(to_c('tenon_advise'), to_c('array'), array, start, bytes)
    if (status == TENON_OK) status = c_advise(stream%handle, start, bytes, advice, side)
    call finish(status, stat, errmsg)
  end subroutine
end module
