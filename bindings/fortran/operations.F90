! Elementwise operations, reductions and scans: tenon/array.h. A recipe is CUDA C, so its index starts at 0.
module tn_operations
  use tn_calls
  use tn_handles
  use tn_status
  implicit none
  private
  public :: view_recipe
  public :: tenon_upto, tenon_elementwise_run, tenon_reduction_run, tenon_scan_run, tenon_elementwise_create, &
      tenon_reduction_create, tenon_scan_create, tenon_elementwise_destroy, tenon_reduction_destroy, &
      tenon_scan_destroy

  integer(c_int), parameter, public :: TENON_INCLUSIVE = 0, TENON_EXCLUSIVE = 1
  integer(c_int), parameter, public :: TENON_RECIPE_ELEMENTWISE = 0, TENON_RECIPE_REDUCTION = 1, &
      TENON_RECIPE_INCLUSIVE_SCAN = 2, TENON_RECIPE_EXCLUSIVE_SCAN = 3

  type, public :: tenon_recipe
    private
    character(len=:), allocatable :: params, body, type, combine, neutral, preamble, options ! lists of C strings
  end type

  type, bind(c), public :: tenon_range
    integer(c_int64_t) :: start, stop, step = 1
  end type

  type, bind(c) :: c_recipe
    type(c_ptr) :: params, body, type, combine, neutral, preamble, options, reserved(4)
  end type

  ! A recipe as C takes it. It points into itself, and into the recipe.
  type, public :: recipe_view
    type(c_recipe) :: c
    type(c_ptr), allocatable :: options(:)
  end type

  interface tenon_recipe
    module procedure make_recipe
  end interface

  interface tenon_upto
    module procedure upto_32, upto_64
  end interface

  interface
    subroutine tenon_elementwise_run(stream, op, range, &
#include "argument_names.inc"
        stat, errmsg) bind(c, name='tn_fortran_elementwise_run')
      import
      type(tenon_stream), intent(in) :: stream
      type(tenon_elementwise), intent(in) :: op
      type(tenon_range), intent(in) :: range
#include "arguments.inc"
#include "stat_for_c.inc"
    end subroutine

    subroutine tenon_reduction_run(stream, op, range, result, &
#include "argument_names.inc"
        stat, errmsg) bind(c, name='tn_fortran_reduction_run')
      import
      type(tenon_stream), intent(in) :: stream
      type(tenon_reduction), intent(in) :: op
      type(tenon_range), intent(in) :: range
      type(*), intent(inout), target :: result(..)
#include "arguments.inc"
#include "stat_for_c.inc"
    end subroutine

    subroutine tenon_scan_run(stream, op, range, out, &
#include "argument_names.inc"
        stat, errmsg) bind(c, name='tn_fortran_scan_run')
      import
      type(tenon_stream), intent(in) :: stream
      type(tenon_scan), intent(in) :: op
      type(tenon_range), intent(in) :: range
      type(*), intent(inout), target :: out(..)
#include "arguments.inc"
#include "stat_for_c.inc"
    end subroutine

    integer(c_int) function c_scan_create(device, recipe, kind, op) bind(c, name='tenon_scan_create')
      import
      type(c_ptr), value :: device, recipe
      integer(c_int), value :: kind
      type(tenon_scan), intent(out) :: op
    end function
  end interface

contains

  pure type(tenon_recipe) function make_recipe(params, body, type, combine, neutral, preamble, options) result(recipe)
    character(len=*), intent(in), optional :: params, body, type, combine, neutral, preamble, options(:)
    call append(recipe%params, params)
    call append(recipe%body, body)
    call append(recipe%type, type)
    call append(recipe%combine, combine)
    call append(recipe%neutral, neutral)
    call append(recipe%preamble, preamble)
    call append_all(recipe%options, options)
  end function

  subroutine view_recipe(recipe, view)
    type(tenon_recipe), intent(in), target :: recipe
    type(recipe_view), intent(out), target :: view
    call point_to_each(recipe%options, view%options)
    view%c = c_recipe(first_of(recipe%params), first_of(recipe%body), first_of(recipe%type), first_of(recipe%combine), &
        first_of(recipe%neutral), first_of(recipe%preamble), c_loc(view%options), c_null_ptr)
  end subroutine

  pure type(tenon_range) function upto_32(n)
    integer(c_int32_t), intent(in) :: n
    upto_32 = tenon_range(0, n, 1)
  end function

  pure type(tenon_range) function upto_64(n)
    integer(c_int64_t), intent(in) :: n
    upto_64 = tenon_range(0, n, 1)
  end function

  subroutine tenon_elementwise_create(device, recipe, op, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(tenon_recipe), intent(in), target :: recipe
    type(tenon_elementwise), intent(out) :: op
#include "stat.inc"
    procedure(on_two_with_out), bind(c, name='tenon_elementwise_create') :: c_elementwise_create
    type(recipe_view), target :: view
    call view_recipe(recipe, view)
    call finish(c_elementwise_create(device%handle, c_loc(view%c), op), stat, errmsg)
  end subroutine

  subroutine tenon_reduction_create(device, recipe, op, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(tenon_recipe), intent(in), target :: recipe
    type(tenon_reduction), intent(out) :: op
#include "stat.inc"
    procedure(on_two_with_out), bind(c, name='tenon_reduction_create') :: c_reduction_create
    type(recipe_view), target :: view
    call view_recipe(recipe, view)
    call finish(c_reduction_create(device%handle, c_loc(view%c), op), stat, errmsg)
  end subroutine

  subroutine tenon_scan_create(device, recipe, kind, op, stat, errmsg)
    type(tenon_device), intent(in) :: device
    type(tenon_recipe), intent(in), target :: recipe
    integer(c_int), intent(in) :: kind
    type(tenon_scan), intent(out) :: op
#include "stat.inc"
    type(recipe_view), target :: view
    call view_recipe(recipe, view)
    call finish(c_scan_create(device%handle, c_loc(view%c), kind, op), stat, errmsg)
  end subroutine

  subroutine tenon_elementwise_destroy(op)
    type(tenon_elementwise), intent(inout) :: op
    procedure(takes_handle), bind(c, name='tenon_elementwise_destroy') :: c_elementwise_destroy
    call release(c_elementwise_destroy, op%handle)
  end subroutine

  subroutine tenon_reduction_destroy(op)
    type(tenon_reduction), intent(inout) :: op
    procedure(takes_handle), bind(c, name='tenon_reduction_destroy') :: c_reduction_destroy
    call release(c_reduction_destroy, op%handle)
  end subroutine

  subroutine tenon_scan_destroy(op)
    type(tenon_scan), intent(inout) :: op
    procedure(takes_handle), bind(c, name='tenon_scan_destroy') :: c_scan_destroy
    call release(c_scan_destroy, op%handle)
  end subroutine
end module
