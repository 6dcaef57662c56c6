! Compiling source into a module, and finding its kernels: tenon/module.h.
module tn_modules
  use tn_calls
  use tn_handles
  use tn_sources
  use tn_status
  implicit none
  private
  public :: tenon_module_compile, tenon_module_load, tenon_module_build, tenon_module_load_image, tenon_module_kernel, &
      tenon_module_destroy

  abstract interface
    integer(c_int) function builds_module(device, text, options, module) bind(c)
      import
      type(c_ptr), value :: device, text
      type(c_ptr), intent(in) :: options(*)
      type(tenon_module), intent(out) :: module
    end function
  end interface

contains

  integer(c_int) function build_with(c_build, device, text, module, options) result(status)
    procedure(builds_module) :: c_build
    type(tenon_device), intent(in) :: device
    character(len=*), intent(in) :: text
    type(tenon_module), intent(out) :: module
    character(len=*), intent(in), optional :: options(:)
    character(len=:), allocatable, target :: list, terminated
    type(c_ptr), allocatable :: strings(:)
    call append_all(list, options)
    call point_to_each(list, strings)
    call append(terminated, text) ! some compilers would put to_c of a whole source on the stack
    status = c_build(device%handle, first_of(terminated), strings, module)
  end function

  subroutine tenon_module_compile(device, source, module, options, stat, errmsg)
    type(tenon_device), intent(in) :: device
    character(len=*), intent(in) :: source
    type(tenon_module), intent(out) :: module
    character(len=*), intent(in), optional :: options(:)
#include "stat.inc"
    procedure(builds_module), bind(c, name='tenon_module_compile') :: c_module_compile
    call finish(build_with(c_module_compile, device, source, module, options), stat, errmsg)
  end subroutine

  subroutine tenon_module_load(device, path, module, options, stat, errmsg)
    type(tenon_device), intent(in) :: device
    character(len=*), intent(in) :: path
    type(tenon_module), intent(out) :: module
    character(len=*), intent(in), optional :: options(:)
#include "stat.inc"
    procedure(builds_module), bind(c, name='tenon_module_load') :: c_module_load
    call finish(build_with(c_module_load, device, path, module, options), stat, errmsg)
  end subroutine

  subroutine tenon_module_build(device, source, module, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(tenon_source), intent(in), target :: source
    type(tenon_module), intent(out) :: module
#include "stat.inc"
    procedure(on_two_with_out), bind(c, name='tenon_module_build') :: c_module_build
    type(source_view), target :: view
    call view_source(source, view)
    call finish(c_module_build(device%handle, c_loc(view%c), module), stat, errmsg)
  end subroutine

  subroutine tenon_module_load_image(device, path, module, stat, errmsg)
    type(tenon_device), intent(in) :: device
    character(len=*), intent(in) :: path
    type(tenon_module), intent(out) :: module
#include "stat.inc"
    procedure(on_handle_and_text_with_out), bind(c, name='tenon_module_load_image') :: c_module_load_image
    call finish(c_module_load_image(device%handle, to_c(path), module), stat, errmsg)
  end subroutine

  subroutine tenon_module_kernel(module, name, kernel, stat, errmsg)
    type(tenon_module), intent(in) :: module
    character(len=*), intent(in) :: name
    type(tenon_kernel), intent(out) :: kernel
#include "stat.inc"
    procedure(on_handle_and_text_with_out), bind(c, name='tenon_module_kernel') :: c_module_kernel
    call finish(c_module_kernel(module%handle, to_c(name), kernel), stat, errmsg)
  end subroutine

  subroutine tenon_module_destroy(module)
    type(tenon_module), intent(inout) :: module
    procedure(takes_handle), bind(c, name='tenon_module_destroy') :: c_module_destroy
    call release(c_module_destroy, module%handle)
    call forget_addresses()
  end subroutine
end module
