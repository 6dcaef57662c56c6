! The configuration and the disk cache: tenon/config.h and tenon/cache.h. An array takes the place of a visitor.
module tn_listings
  use tn_calls
  use tn_handles
  use tn_operations
  use tn_sources
  use tn_status
  implicit none
  private
  public :: tenon_config_list, tenon_cache_list, tenon_precompile, tenon_precompile_recipe, &
      tenon_precompile_builtin, tenon_cache_clear

  type, public :: tenon_config_entry
    character(len=:), allocatable :: section, key, value, origin, help
  end type

  type, public :: tenon_cache_entry
    character(len=:), allocatable :: path, source, backend, target, kernels
    integer(c_size_t) :: bytes = 0
    integer(c_int64_t) :: last_used_seconds = 0
  end type

  type, bind(c) :: c_config_entry
    type(c_ptr) :: section, key, value, origin, help
  end type

  type, bind(c) :: c_cache_entry
    type(c_ptr) :: path, source, backend, target, kernels
    integer(c_size_t) :: bytes
    integer(c_int64_t) :: last_used_seconds
  end type

  type :: config_list
    type(tenon_config_entry), allocatable :: entries(:)
    integer :: count = 0
  end type

  type :: cache_list
    type(tenon_cache_entry), allocatable :: entries(:)
    integer :: count = 0
  end type

  type :: compilation
    character(len=:), allocatable :: target
    type(cache_list) :: list
  end type

  abstract interface
    integer(c_int) function visits(spec, visit, context) bind(c)
      import
      character(kind=c_char), intent(in) :: spec(*)
      type(c_funptr), value :: visit
      type(c_ptr), value :: context
    end function
  end interface

  interface
    integer(c_int) function c_precompile(spec, target, source, visit, context) bind(c, name='tenon_precompile')
      import
      character(kind=c_char), intent(in) :: spec(*)
      type(c_ptr), value :: target, source
      type(c_funptr), value :: visit
      type(c_ptr), value :: context
    end function

    integer(c_int) function c_precompile_recipe(spec, target, kind, recipe, visit, context) &
        bind(c, name='tenon_precompile_recipe')
      import
      character(kind=c_char), intent(in) :: spec(*)
      type(c_ptr), value :: target, recipe, context
      integer(c_int), value :: kind
      type(c_funptr), value :: visit
    end function

    integer(c_int) function c_precompile_builtin(spec, target, visit, context) bind(c, name='tenon_precompile_builtin')
      import
      character(kind=c_char), intent(in) :: spec(*)
      type(c_ptr), value :: target, context
      type(c_funptr), value :: visit
    end function
  end interface

contains

  subroutine add_config_entry(c, context) bind(c, name='')
    type(c_config_entry), intent(in) :: c
    type(c_ptr), value :: context
    type(config_list), pointer :: list
    call c_f_pointer(context, list)
    if (list%count == size(list%entries)) list%entries = [list%entries, list%entries, tenon_config_entry()]
    list%count = list%count + 1
    associate (entry => list%entries(list%count))
      entry%section = from_c(c%section)
      entry%key = from_c(c%key)
      entry%value = from_c(c%value)
      entry%origin = from_c(c%origin)
      entry%help = from_c(c%help)
    end associate
  end subroutine

  subroutine add_cache_entry(c, context) bind(c, name='')
    type(c_cache_entry), intent(in) :: c
    type(c_ptr), value :: context
    type(cache_list), pointer :: list
    call c_f_pointer(context, list)
    if (list%count == size(list%entries)) list%entries = [list%entries, list%entries, tenon_cache_entry()]
    list%count = list%count + 1
    associate (entry => list%entries(list%count))
      entry%path = from_c(c%path)
      entry%source = from_c(c%source)
      entry%backend = from_c(c%backend)
      entry%target = from_c(c%target)
      entry%kernels = from_c(c%kernels)
      entry%bytes = c%bytes
      entry%last_used_seconds = c%last_used_seconds
    end associate
  end subroutine

  subroutine tenon_config_list(spec, entries, stat, errmsg)
    character(len=*), intent(in) :: spec
    type(tenon_config_entry), allocatable, intent(out) :: entries(:)
#include "stat.inc"
    procedure(visits), bind(c, name='tenon_config_list') :: c_config_list
    type(config_list), target :: list
    allocate (list%entries(0))
    call finish(c_config_list(to_c(spec), c_funloc(add_config_entry), c_loc(list)), stat, errmsg)
    entries = list%entries(:list%count)
  end subroutine

  subroutine tenon_cache_list(spec, entries, stat, errmsg)
    character(len=*), intent(in) :: spec
    type(tenon_cache_entry), allocatable, intent(out) :: entries(:)
#include "stat.inc"
    procedure(visits), bind(c, name='tenon_cache_list') :: c_cache_list
    type(cache_list), target :: list
    allocate (list%entries(0))
    call finish(c_cache_list(to_c(spec), c_funloc(add_cache_entry), c_loc(list)), stat, errmsg)
    entries = list%entries(:list%count)
  end subroutine

  ! A blank `target` compiles for the device that `spec` opens.
  subroutine start(work, target)
    type(compilation), intent(out) :: work
    character(len=*), intent(in) :: target
    allocate (work%list%entries(0))
    if (target /= '') call append(work%target, target)
  end subroutine

  subroutine tenon_precompile(spec, target, source, entry, stat, errmsg)
    character(len=*), intent(in) :: spec, target
    type(tenon_source), intent(in), target :: source
    type(tenon_cache_entry), intent(out), optional :: entry
#include "stat.inc"
    type(source_view), target :: view
    type(compilation), target :: work
    call start(work, target)
    call view_source(source, view)
    call finish(c_precompile(to_c(spec), first_of(work%target), c_loc(view%c), &
        c_funloc(add_cache_entry), c_loc(work%list)), stat, errmsg)
    if (present(entry) .and. work%list%count /= 0) entry = work%list%entries(1)
  end subroutine

  subroutine tenon_precompile_recipe(spec, target, kind, recipe, entry, stat, errmsg)
    character(len=*), intent(in) :: spec, target
    integer(c_int), intent(in) :: kind
    type(tenon_recipe), intent(in), target :: recipe
    type(tenon_cache_entry), intent(out), optional :: entry
#include "stat.inc"
    type(recipe_view), target :: view
    type(compilation), target :: work
    call start(work, target)
    call view_recipe(recipe, view)
    call finish(c_precompile_recipe(to_c(spec), first_of(work%target), kind, c_loc(view%c), &
        c_funloc(add_cache_entry), c_loc(work%list)), stat, errmsg)
    if (present(entry) .and. work%list%count /= 0) entry = work%list%entries(1)
  end subroutine

  subroutine tenon_precompile_builtin(spec, target, entry, stat, errmsg)
    character(len=*), intent(in) :: spec, target
    type(tenon_cache_entry), intent(out), optional :: entry
#include "stat.inc"
    type(compilation), target :: work
    call start(work, target)
    call finish(c_precompile_builtin(to_c(spec), first_of(work%target), &
        c_funloc(add_cache_entry), c_loc(work%list)), stat, errmsg)
    if (present(entry) .and. work%list%count /= 0) entry = work%list%entries(1)
  end subroutine

  subroutine tenon_cache_clear(spec, removed_count, stat, errmsg)
    character(len=*), intent(in) :: spec
    integer(c_size_t), intent(out), optional :: removed_count
#include "stat.inc"
    procedure(on_text_with_out), bind(c, name='tenon_cache_clear') :: c_cache_clear
    integer(c_size_t) :: count
    count = 0
    call finish(c_cache_clear(to_c(spec), count), stat, errmsg)
    if (present(removed_count)) removed_count = count
  end subroutine
end module
