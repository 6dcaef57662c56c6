! A kernel's source with its options and headers: tenon_source of tenon/module.h.
module tn_sources
  use tn_calls
  implicit none
  private
  public :: view_source

  type, public :: tenon_source
    private
    character(len=:), allocatable :: path, text, options, headers ! lists of C strings; a header is two
  contains
    procedure :: add_option, add_header
  end type

  interface tenon_source
    module procedure make_source
  end interface

  type, bind(c), public :: c_source
    type(c_ptr) :: path, text, options, headers
    integer(c_size_t) :: header_count
    type(c_ptr) :: reserved(4)
  end type

  ! A source as C takes it. It points into itself, and into the source.
  type, public :: source_view
    type(c_source) :: c
    type(c_ptr), allocatable :: options(:), headers(:)
  end type

contains

  ! `path` is the file to read; with `text`, only the name that messages give it.
  pure type(tenon_source) function make_source(path, text, options) result(source)
    character(len=*), intent(in), optional :: path, text, options(:)
    call append(source%path, path)
    call append(source%text, text)
    call append_all(source%options, options)
  end function

  pure subroutine add_option(source, option)
    class(tenon_source), intent(inout) :: source
    character(len=*), intent(in) :: option
    call append(source%options, option)
  end subroutine

  pure subroutine add_header(source, name, text)
    class(tenon_source), intent(inout) :: source
    character(len=*), intent(in) :: name, text
    call append(source%headers, name)
    call append(source%headers, text)
  end subroutine

  subroutine view_source(source, view)
    type(tenon_source), intent(in), target :: source
    type(source_view), intent(out), target :: view
    call point_to_each(source%options, view%options)
    call point_to_each(source%headers, view%headers)
    view%c = c_source(first_of(source%path), first_of(source%text), c_loc(view%options), c_loc(view%headers), &
        size(view%headers) / 2, c_null_ptr)
  end subroutine
end module
