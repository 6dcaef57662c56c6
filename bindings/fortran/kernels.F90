! Launching a kernel: tenon/kernel.h.
module tn_kernels
  use tn_calls
  use tn_handles
  use tn_shapes
  use tn_status
  implicit none
  private
  public :: tenon_launch, tenon_kernel_max_cooperative_blocks, tenon_kernel_good_block_threads

  interface
    subroutine tenon_launch(stream, kernel, shape, &
#include "argument_names.inc"
        stat, errmsg) bind(c, name='tn_fortran_launch')
      import
      type(tenon_stream), intent(in) :: stream
      type(tenon_kernel), intent(in) :: kernel
      type(tenon_shape), intent(in) :: shape
#include "arguments.inc"
#include "stat_for_c.inc"
    end subroutine

    integer(c_int) function c_max_cooperative_blocks(kernel, block_threads, shared_bytes, blocks) &
        bind(c, name='tenon_kernel_max_cooperative_blocks')
      import
      type(c_ptr), value :: kernel
      integer(c_size_t), value :: block_threads, shared_bytes
      integer(c_size_t), intent(out) :: blocks
    end function

    integer(c_int) function c_good_block_threads(kernel, shared_bytes, block_threads) &
        bind(c, name='tenon_kernel_good_block_threads')
      import
      type(c_ptr), value :: kernel
      integer(c_size_t), value :: shared_bytes
      integer(c_size_t), intent(out) :: block_threads
    end function
  end interface

contains

  subroutine tenon_kernel_max_cooperative_blocks(kernel, block_threads, shared_bytes, blocks, stat, errmsg)
    type(tenon_kernel), intent(in) :: kernel
    integer, intent(in) :: block_threads, shared_bytes
    integer, intent(out) :: blocks
#include "stat.inc"
    integer(c_size_t) :: found
    call finish(c_max_cooperative_blocks(kernel%handle, int(block_threads, c_size_t), int(shared_bytes, c_size_t), &
        found), stat, errmsg)
    blocks = int(found)
  end subroutine

  subroutine tenon_kernel_good_block_threads(kernel, shared_bytes, block_threads, stat, errmsg)
    type(tenon_kernel), intent(in) :: kernel
    integer, intent(in) :: shared_bytes
    integer, intent(out) :: block_threads
#include "stat.inc"
    integer(c_size_t) :: found
    call finish(c_good_block_threads(kernel%handle, int(shared_bytes, c_size_t), found), stat, errmsg)
    block_threads = int(found)
  end subroutine
end module
