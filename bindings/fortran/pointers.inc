! The calls on an array pointer of any rank, for the type ELEMENT. `extents` and `lower` are integers of any kind, one
! for each dimension; rank 1 takes a scalar too. They go straight to C: gfortran would not tell a Fortran procedure
! the rank of a pointer component that is not yet defined.
  use, intrinsic :: iso_c_binding
  use tn_handles
  implicit none
  private
  public :: tenon_alloc, tenon_alloc_async, tenon_free, tenon_free_async, tenon_module_symbol, tenon_import

  interface tenon_alloc
    subroutine allocate(device, kind, array, extents, lower, stat, errmsg) &
        bind(c, name='tn_fortran_allocate_' // NAMED)
      import
      type(tenon_device), intent(in) :: device
      integer(c_int), value :: kind
      ELEMENT, pointer, intent(out) :: array(..)
      type(*), intent(in), optional :: extents(..), lower(..)
#include "stat_for_c.inc"
    end subroutine
  end interface

  interface tenon_alloc_async
    subroutine allocate_async(stream, array, extents, lower, stat, errmsg) &
        bind(c, name='tn_fortran_allocate_async_' // NAMED)
      import
      type(tenon_stream), intent(in) :: stream
      ELEMENT, pointer, intent(out) :: array(..)
      type(*), intent(in), optional :: extents(..), lower(..)
#include "stat_for_c.inc"
    end subroutine
  end interface

  interface tenon_free
    subroutine release(array, stat, errmsg) bind(c, name='tn_fortran_release_' // NAMED)
      import
      ELEMENT, pointer, intent(inout) :: array(..)
#include "stat_for_c.inc"
    end subroutine
  end interface

  interface tenon_free_async
    subroutine release_async(stream, array, stat, errmsg) bind(c, name='tn_fortran_release_async_' // NAMED)
      import
      type(tenon_stream), intent(in) :: stream
      ELEMENT, pointer, intent(inout) :: array(..)
#include "stat_for_c.inc"
    end subroutine
  end interface

  interface tenon_module_symbol
    subroutine symbol(module, name, array, extents, lower, stat, errmsg) &
        bind(c, name='tn_fortran_symbol_' // NAMED)
      import
      type(tenon_module), intent(in) :: module
      character(len=*, kind=c_char), intent(in) :: name
      ELEMENT, pointer, intent(out) :: array(..)
      type(*), intent(in), optional :: extents(..), lower(..)
#include "stat_for_c.inc"
    end subroutine
  end interface

  interface tenon_import
    subroutine import_share(device, share, array, extents, lower, stat, errmsg) &
        bind(c, name='tn_fortran_import_' // NAMED)
      import
      type(tenon_device), intent(in) :: device
      type(tenon_share), intent(in) :: share
      ELEMENT, pointer, intent(out) :: array(..)
      type(*), intent(in), optional :: extents(..), lower(..)
#include "stat_for_c.inc"
    end subroutine
  end interface
#undef ELEMENT
#undef NAMED
