! The forms of components.F90 whose first array has RANK and SHAPE. gfortran joins names across an empty comment.
  private :: fill_/**/RANK
  interface tenon_fill
    module subroutine fill_/**/RANK(stream, dst, value, stat, errmsg)
      type(tenon_stream), intent(in) :: stream
      class(*), intent(inout), target :: dst SHAPE
      class(*), intent(in) :: value
#include "stat.inc"
    end subroutine
  end interface

  private :: attach_/**/RANK
  interface tenon_attach
    module subroutine attach_/**/RANK(stream, array, stat, errmsg)
      type(tenon_stream), intent(in) :: stream
      class(*), target :: array SHAPE
#include "stat.inc"
    end subroutine
  end interface

  private :: prefetch_/**/RANK
  interface tenon_prefetch
    module subroutine prefetch_/**/RANK(stream, array, side, stat, errmsg)
      type(tenon_stream), intent(in) :: stream
      class(*), target :: array SHAPE
      integer(c_int), intent(in) :: side
#include "stat.inc"
    end subroutine
  end interface

  private :: advise_/**/RANK
  interface tenon_advise
    module subroutine advise_/**/RANK(stream, array, advice, side, stat, errmsg)
      type(tenon_stream), intent(in) :: stream
      class(*), target :: array SHAPE
      integer(c_int), intent(in) :: advice, side
#include "stat.inc"
    end subroutine
  end interface

  private :: pin_/**/RANK
  interface tenon_pin
    module subroutine pin_/**/RANK(device, array, stat, errmsg)
      type(tenon_device), intent(in) :: device
      class(*), target :: array SHAPE
#include "stat.inc"
    end subroutine
  end interface

  private :: describe_/**/RANK
  interface tenon_pointer_describe
    module subroutine describe_/**/RANK(device, array, info, stat, errmsg)
      type(tenon_device), intent(in) :: device
      class(*), target :: array SHAPE
      type(tenon_pointer_info), intent(out) :: info
#include "stat.inc"
    end subroutine
  end interface

#define SRC_RANK 1
#define SRC_SHAPE (:)
#include "of_two_ranks.inc"
#define SRC_RANK 2
#define SRC_SHAPE (:, :)
#include "of_two_ranks.inc"
#define SRC_RANK 3
#define SRC_SHAPE (:, :, :)
#include "of_two_ranks.inc"
#define SRC_RANK 4
#define SRC_SHAPE (:, :, :, :)
#include "of_two_ranks.inc"
#define SRC_RANK 5
#define SRC_SHAPE (:, :, :, :, :)
#include "of_two_ranks.inc"
#define SRC_RANK 6
#define SRC_SHAPE (:, :, :, :, :, :)
#include "of_two_ranks.inc"
#define SRC_RANK 7
#define SRC_SHAPE (:, :, :, :, :, :, :)
#include "of_two_ranks.inc"
#undef RANK
#undef SHAPE
