! Named ranges, and writing the trace: tenon/trace.h.
module tn_trace
  use tn_calls
  use tn_status
  implicit none
  private
  public :: tenon_trace_begin, tenon_trace_end, tenon_trace_write

  interface
    integer(c_int) function c_trace_begin(name) bind(c, name='tenon_trace_begin')
      import
      character(kind=c_char), intent(in) :: name(*)
    end function

    integer(c_int) function c_trace_end() bind(c, name='tenon_trace_end')
      import
    end function

    integer(c_int) function c_trace_write() bind(c, name='tenon_trace_write')
      import
    end function
  end interface

contains

  subroutine tenon_trace_begin(name, stat, errmsg)
    character(len=*), intent(in) :: name
#include "stat.inc"
    call finish(c_trace_begin(to_c(name)), stat, errmsg)
  end subroutine

  subroutine tenon_trace_end(stat, errmsg)
#include "stat.inc"
    call finish(c_trace_end(), stat, errmsg)
  end subroutine

  subroutine tenon_trace_write(stat, errmsg)
#include "stat.inc"
    call finish(c_trace_write(), stat, errmsg)
  end subroutine
end module
