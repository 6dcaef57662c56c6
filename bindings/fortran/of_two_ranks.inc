! The part of of_rank.inc whose second array has SRC_RANK and SRC_SHAPE.
  private :: copy_/**/RANK/**/_/**/SRC_RANK
  interface tenon_copy
    module subroutine copy_/**/RANK/**/_/**/SRC_RANK(stream, dst, src, stat, errmsg)
      type(tenon_stream), intent(in) :: stream
      class(*), intent(inout), target :: dst SHAPE
      class(*), intent(in), target :: src SRC_SHAPE
#include "stat.inc"
    end subroutine
  end interface

  private :: segment_/**/RANK/**/_/**/SRC_RANK
  interface tenon_segment_set
    module subroutine segment_/**/RANK/**/_/**/SRC_RANK(segment, dst, src, stat, errmsg)
      type(tenon_segment), intent(out) :: segment
      class(*), target :: dst SHAPE, src SRC_SHAPE
#include "stat.inc"
    end subroutine
  end interface

#undef SRC_RANK
#undef SRC_SHAPE
