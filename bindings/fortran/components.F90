! Refusing a component of an array, such as z%im or particles%x, with gfortran 12 and 13.
!
! These compilers cannot pass one soundly. For a bind(c) procedure, they move the parent array itself to the component's
! first element; for another, they copy it on the host, or crash. To a class(*) array they pass the parent's descriptor
! and the component's type, and touch nothing. That loses the component's offset, but shows that it is one.
!
! So each call here gains a class(*) form for ranks 1 to 7, which glue/gfortran.c checks and hands on. It is not of
! assumed rank, for which the caller would read 400 bytes of a descriptor that may have 64. The plain form stays for all
! other arguments: gfortran lets the two overlap, and tries the one declared last first. From version 14 it copies a
! component for class(*) too, so these forms would only do harm.

#ifdef __GFORTRAN__
! What glue/gfortran.c calls.
module tn_gfortran
  use tn_calls
  use tn_copies
  use tn_handles
  implicit none
  private
  public :: copy, fill, type_code

contains

  subroutine copy(stream, dst, src, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(*), target :: dst(..), src(..)
#include "stat.inc"
    call tenon_copy(stream, dst, src, stat, errmsg)
  end subroutine

  subroutine fill(stream, dst, value, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(*), target :: dst(..), value(..)
#include "stat.inc"
    call tenon_fill(stream, dst, value, stat, errmsg)
  end subroutine

  ! A descriptor's code for each type that tenon_alloc takes, or 0.
  integer(c_int) function type_code(element)
    class(*), intent(in) :: element
    integer, parameter :: an_integer = 1, a_logical = 2, a_real = 3, a_complex = 4
    select type (element)
    type is (integer(c_int8_t));         type_code = an_integer
    type is (integer(c_int16_t));        type_code = an_integer
    type is (integer(c_int32_t));        type_code = an_integer
    type is (integer(c_int64_t));        type_code = an_integer
    type is (logical(c_bool));           type_code = a_logical
    type is (real(c_float));             type_code = a_real
    type is (real(c_double));            type_code = a_real
    type is (complex(c_float_complex));  type_code = a_complex
    type is (complex(c_double_complex)); type_code = a_complex
    class default;                       type_code = 0
    end select
  end function
end module
#endif

! The calls of three modules, with those forms where they help.
module tn_components
#if defined(__GFORTRAN__) && __GNUC__ < 14
  use, intrinsic :: iso_c_binding, only: c_char, c_int
  use tn_copies, plain_copy => tenon_copy, plain_fill => tenon_fill, plain_attach => tenon_attach, &
      plain_prefetch => tenon_prefetch, plain_advise => tenon_advise
  use tn_handles, only: tenon_device, tenon_stream
  use tn_memory, plain_pin => tenon_pin, plain_describe => tenon_pointer_describe
  use tn_transfers, plain_segment_set => tenon_segment_set
  implicit none
  private :: c_char, c_int, plain_copy, plain_fill, plain_attach, plain_prefetch, plain_advise, plain_pin, &
      plain_describe, plain_segment_set

  interface tenon_copy; procedure plain_copy; end interface
  interface tenon_fill; procedure plain_fill; end interface
  interface tenon_attach; procedure plain_attach; end interface
  interface tenon_prefetch; procedure plain_prefetch; end interface
  interface tenon_advise; procedure plain_advise; end interface
  interface tenon_pin; procedure plain_pin; end interface
  interface tenon_pointer_describe; procedure plain_describe; end interface
  interface tenon_segment_set; procedure plain_segment_set; end interface

#define RANK 1
#define SHAPE (:)
#include "of_rank.inc"
#define RANK 2
#define SHAPE (:, :)
#include "of_rank.inc"
#define RANK 3
#define SHAPE (:, :, :)
#include "of_rank.inc"
#define RANK 4
#define SHAPE (:, :, :, :)
#include "of_rank.inc"
#define RANK 5
#define SHAPE (:, :, :, :, :)
#include "of_rank.inc"
#define RANK 6
#define SHAPE (:, :, :, :, :, :)
#include "of_rank.inc"
#define RANK 7
#define SHAPE (:, :, :, :, :, :, :)
#include "of_rank.inc"
#else
  use tn_copies
  use tn_memory
  use tn_transfers
#endif
end module
