! Statuses and messages: tenon/status.h and tenon/version.h.
module tn_status
  use tn_calls
  implicit none
  private
  public :: tenon_status_name, tenon_last_error, tenon_set_last_error, tenon_version, finish

  integer(c_int), parameter, public :: TENON_OK = 0, TENON_ERR_INVALID = 1, TENON_ERR_NO_MEMORY = 2, &
      TENON_ERR_UNSUPPORTED = 3, TENON_ERR_CONFIG = 4, TENON_ERR_NO_DEVICE = 5, TENON_ERR_COMPILE = 6, &
      TENON_ERR_NOT_FOUND = 7, TENON_ERR_LAUNCH = 8, TENON_ERR_FAULT = 9, TENON_ERR_TIMEOUT = 10, TENON_ERR_IO = 11, &
      TENON_ERR_BACKEND = 12

  interface
    pure type(c_ptr) function c_status_name(status) bind(c, name='tenon_status_name')
      import
      integer(c_int), value :: status
    end function

    pure type(c_ptr) function c_last_error() bind(c, name='tenon_last_error')
      import
    end function

    pure type(c_ptr) function c_version() bind(c, name='tenon_version')
      import
    end function

    subroutine c_set_last_error(message) bind(c, name='tenon_set_last_error')
      import
      character(kind=c_char), intent(in) :: message(*)
    end subroutine
  end interface

contains

  pure function tenon_status_name(status) result(name)
    integer(c_int), intent(in) :: status
    character(len=length_at(c_status_name(status))) :: name
    name = from_c(c_status_name(status))
  end function

  pure function tenon_last_error() result(message)
    character(len=length_at(c_last_error())) :: message
    message = from_c(c_last_error())
  end function

  pure function tenon_version() result(version)
    character(len=length_at(c_version())) :: version
    version = from_c(c_version())
  end function

  subroutine tenon_set_last_error(message)
    character(len=*), intent(in) :: message
    call c_set_last_error(to_c(message))
  end subroutine

  subroutine finish(status, stat, errmsg)
    integer(c_int), intent(in) :: status
#include "stat.inc"
    character(len=:), allocatable :: message
    if (present(stat)) stat = status
    if (status == TENON_OK) return
    allocate (character(len=length_at(c_last_error())) :: message) ! a compiler's log may be too long for the stack
    call bcopy(c_last_error(), message, len(message, c_size_t))
    if (.not. present(stat)) error stop message
    if (present(errmsg)) errmsg = message
  end subroutine

  subroutine finish_for_c(status, stat, errmsg, errmsg_bytes) bind(c, name='tn_fortran_fail')
    integer(c_int), value :: status
    integer(c_int), intent(out), optional :: stat
    type(c_ptr), value :: errmsg
    integer(c_size_t), value :: errmsg_bytes
    character(len=errmsg_bytes), pointer :: view
    if (c_associated(errmsg)) then
      call c_f_pointer(errmsg, view)
      call finish(status, stat, view)
    else
      call finish(status, stat)
    end if
  end subroutine
end module
