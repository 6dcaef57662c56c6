! The shape of a launch: the part of tenon/kernel.h that makes one. A negative count is 0, as an extent is.
module tn_shapes
  use, intrinsic :: iso_c_binding
  implicit none
  private
  public :: tenon_blocks, tenon_cover

  integer(c_int64_t), parameter, public :: TENON_COOPERATIVE = 1

  type, bind(c), public :: tenon_dim
    integer(c_size_t) :: x = 1, y = 1, z = 1
  end type

  type, bind(c), public :: tenon_shape
    type(tenon_dim) :: grid, block
    integer(c_size_t) :: shared_bytes = 0
    integer(c_int64_t) :: flags = 0, reserved(3) = 0
  end type

  ! Each takes two counts, or two arrays of up to three.
  interface tenon_blocks
    module procedure blocks_32_32, blocks_64_32, blocks_64_64, blocks_of_list
  end interface

  interface tenon_cover
    module procedure cover_32_32, cover_64_32, cover_64_64, cover_list_32, cover_list_64
  end interface

  interface
    pure type(tenon_shape) function c_cover3(n, block) bind(c, name='tenon_cover3')
      import
      type(tenon_dim), value :: n, block
    end function
  end interface

contains

  elemental integer(c_size_t) function as_size(count)
    integer(c_size_t), intent(in) :: count
    as_size = max(count, 0_c_size_t)
  end function

  ! More than three counts give one that a launch refuses.
  pure type(tenon_dim) function as_dim(counts)
    integer(c_size_t), intent(in) :: counts(:)
    integer(c_size_t) :: three(3)
    three = reshape(as_size(counts), [3], pad=[1_c_size_t])
    as_dim = tenon_dim(three(1), three(2), merge(three(3), huge(three), size(counts) <= 3))
  end function

  pure type(tenon_shape) function blocks_32_32(blocks, block_threads) result(shape)
    integer(c_int32_t), value :: blocks, block_threads
    shape = blocks_64_64(int(blocks, c_int64_t), int(block_threads, c_int64_t))
  end function

  pure type(tenon_shape) function blocks_64_32(blocks, block_threads) result(shape)
    integer(c_int64_t), value :: blocks
    integer(c_int32_t), value :: block_threads
    shape = blocks_64_64(int(blocks, c_int64_t), int(block_threads, c_int64_t))
  end function

  pure type(tenon_shape) function blocks_64_64(blocks, block_threads) result(shape)
    integer(c_int64_t), value :: blocks, block_threads
    shape = tenon_shape(tenon_dim(as_size(blocks)), tenon_dim(as_size(block_threads)))
  end function

  pure type(tenon_shape) function cover_32_32(n, block_threads) result(shape)
    integer(c_int32_t), value :: n, block_threads
    shape = tenon_shape(tenon_dim(0), tenon_dim(max(block_threads, 0)))
    if (n > 0) shape%grid%x = (n - 1) / max(block_threads, 1) + 1
  end function

  pure type(tenon_shape) function cover_64_32(n, block_threads) result(shape)
    integer(c_int64_t), value :: n
    integer(c_int32_t), value :: block_threads
    shape = tenon_shape(tenon_dim(0), tenon_dim(max(block_threads, 0)))
    if (n > 0) shape%grid%x = (n - 1) / max(block_threads, 1) + 1
  end function

  pure type(tenon_shape) function cover_64_64(n, block_threads) result(shape)
    integer(c_int64_t), value :: n, block_threads
    shape = tenon_shape(tenon_dim(0), tenon_dim(as_size(block_threads)))
    if (n > 0) shape%grid%x = (n - 1) / max(block_threads, 1_c_int64_t) + 1
  end function

  pure type(tenon_shape) function blocks_of_list(blocks, block_threads) result(shape)
    integer(c_int32_t), intent(in) :: blocks(:), block_threads(:)
    shape = tenon_shape(as_dim(int(blocks, c_size_t)), as_dim(int(block_threads, c_size_t)))
  end function

  pure type(tenon_shape) function cover_list_32(n, block_threads) result(shape)
    integer(c_int32_t), intent(in) :: n(:), block_threads(:)
    shape = cover_list_64(int(n, c_int64_t), block_threads)
  end function

  pure type(tenon_shape) function cover_list_64(n, block_threads) result(shape)
    integer(c_int64_t), intent(in) :: n(:)
    integer(c_int32_t), intent(in) :: block_threads(:)
    shape = c_cover3(as_dim(int(n, c_size_t)), as_dim(int(block_threads, c_size_t)))
  end function
end module
