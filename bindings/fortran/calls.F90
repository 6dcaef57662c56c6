! What every wrapper of a C function needs: the common signatures, strings, and the memory of an array.
!
! Two faults of gfortran 12 shape the wrappers. No function has a result of deferred length, which it keeps in a
! variable that threads share. And a `procedure(...), bind(c)` is called in one place only: a second call loses `value`.
module tn_calls
  use, intrinsic :: iso_c_binding
  implicit none

  abstract interface
    subroutine takes_handle(handle) bind(c)
      import
      type(c_ptr), value :: handle
    end subroutine

    type(c_ptr) function handle_to_pointer(handle) bind(c)
      import
      type(c_ptr), value :: handle
    end function

    integer(c_int) function on_handle(handle) bind(c)
      import
      type(c_ptr), value :: handle
    end function

    integer(c_int) function on_two(first, second) bind(c)
      import
      type(c_ptr), value :: first, second
    end function

    integer(c_int) function on_handle_with_out(handle, out) bind(c)
      import
      type(c_ptr), value :: handle
      type(*), intent(inout) :: out
    end function

    integer(c_int) function on_two_with_out(first, second, out) bind(c)
      import
      type(c_ptr), value :: first, second
      type(*), intent(inout) :: out
    end function

    integer(c_int) function on_text_with_out(text, out) bind(c)
      import
      character(kind=c_char), intent(in) :: text(*)
      type(*), intent(inout) :: out
    end function

    integer(c_int) function on_handle_and_text_with_out(handle, text, out) bind(c)
      import
      type(c_ptr), value :: handle
      character(kind=c_char), intent(in) :: text(*)
      type(*), intent(inout) :: out
    end function
  end interface

  interface
    pure integer(c_size_t) function strlen(string) bind(c)
      import
      type(c_ptr), value :: string
    end function

    pure subroutine bcopy(src, dst, bytes) bind(c)
      import
      type(c_ptr), value :: src
      character(kind=c_char), intent(out) :: dst(*)
      integer(c_size_t), value :: bytes
    end subroutine

    ! In glue/descriptor.h and glue/known.h.
    integer(c_int) function find_span(call, role, array, start, bytes) bind(c, name='tn_fortran_span')
      import
      character(kind=c_char), intent(in) :: call(*), role(*)
      type(*), intent(in), target :: array(..)
      type(c_ptr), intent(out) :: start
      integer(c_size_t), intent(out) :: bytes
    end function

    subroutine forget_addresses() bind(c, name='tn_fortran_forget')
    end subroutine
  end interface

contains

  pure integer(c_size_t) function length_at(string)
    type(c_ptr), intent(in) :: string
    length_at = 0
    if (c_associated(string)) length_at = strlen(string)
  end function

  pure function from_c(string) result(text)
    type(c_ptr), intent(in) :: string
    character(len=length_at(string)) :: text
    if (len(text) /= 0) call bcopy(string, text, len(text, c_size_t))
  end function

  pure function to_c(text)
    character(len=*), intent(in) :: text
    character(len=len_trim(text) + 1) :: to_c
    to_c = trim(text) // c_null_char
  end function

  ! Adds a C string to those that `list` holds end to end. Without `text`, the list may stay unallocated.
  pure subroutine append(list, text)
    character(len=:), allocatable, intent(inout) :: list
    character(len=*), intent(in), optional :: text
    if (.not. present(text)) return
    if (.not. allocated(list)) list = ''
    list = list // to_c(text)
  end subroutine

  pure subroutine append_all(list, texts)
    character(len=:), allocatable, intent(inout) :: list
    character(len=*), intent(in), optional :: texts(:)
    integer :: i
    if (.not. present(texts)) return
    do i = 1, size(texts)
      if (texts(i) /= '') call append(list, texts(i))
    end do
  end subroutine

  ! The first string of a list, or null.
  type(c_ptr) function first_of(list)
    character(len=:), allocatable, intent(in), target :: list
    first_of = c_null_ptr
    if (allocated(list)) first_of = c_loc(list)
  end function

  ! Every string of a list, and then a null.
  subroutine point_to_each(list, strings)
    character(len=:), allocatable, intent(in), target :: list
    type(c_ptr), allocatable, intent(out) :: strings(:)
    integer :: start
    allocate (strings(0))
    start = 1
    if (allocated(list)) then
      do while (start <= len(list))
        strings = [strings, c_loc(list(start:start))]
        start = start + index(list(start:), c_null_char)
      end do
    end if
    strings = [strings, c_null_ptr]
  end subroutine

  subroutine release(c_release, handle)
    procedure(takes_handle) :: c_release
    type(c_ptr), intent(inout) :: handle
    call c_release(handle)
    handle = c_null_ptr
  end subroutine
end module
