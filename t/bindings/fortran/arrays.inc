! Array pointers, and copies of their sections.

subroutine memory_comes_back_with_its_shape()
  real(c_float), pointer :: cube(:, :, :)
  complex(c_double_complex), pointer :: line(:)
  integer(c_int8_t), pointer :: one, none(:, :)
  integer(c_int), pointer :: table(:, :)
  integer(c_int) :: found(3, 2)
  type(tenon_pointer_info) :: info
  type(tenon_pointer_info), allocatable :: live(:)
  type(tenon_memory_statistics) :: statistics
  type(tenon_kernel) :: unused
  call tenon_alloc(device, TENON_MEM_MANAGED, cube, [2, 3, 4], lower=[0, -1, 5])
  call expect(all(lbound(cube) == [0, -1, 5]) .and. all(ubound(cube) == [1, 1, 8]), 'the bounds')
  call tenon_alloc(device, TENON_MEM_PINNED, line, 5_c_int64_t)
  call tenon_alloc(device, TENON_MEM_PINNED, one)
  call tenon_alloc(device, TENON_MEM_PINNED, none, [3, -2])
  call expect(lbound(line, 1) == 1 .and. size(line) == 5 .and. is_contiguous(cube), 'the default bounds')
  call expect(associated(none) .and. all(shape(none) == [3, 0]), 'an empty array is associated')
  call tenon_memory_stats(device, TENON_MEM_PINNED, statistics)
  call expect(statistics%live_count == 2 .and. statistics%live_bytes == 5 * 16 + 1, 'the bytes')
  call tenon_memory_list(device, live)
  call expect(size(live) == 3 .and. sum(live%bytes) == 96 + 5 * 16 + 1, 'the live allocations')
  call tenon_attach(stream, cube)
  call tenon_prefetch(stream, cube, TENON_ON_DEVICE)
  call tenon_advise(stream, cube(:, :, 6), TENON_ADVISE_PREFER, TENON_ON_HOST)
  call tenon_pointer_describe(device, cube(:, 0, 6), info)
  call expect(info%origin == TENON_POINTER_TENON .and. info%kind == TENON_MEM_MANAGED .and. info%bytes == 96, 'info')
  call tenon_free(cube)
  call tenon_free(line)
  call tenon_free(one)
  call tenon_free(none)
  call expect(.not. (associated(cube) .or. associated(none)), 'freeing nullifies')
  call tenon_free(cube)
  call tenon_pool_trim(device, 0_c_size_t)
  call tenon_memory_stats(device, TENON_MEM_PINNED, statistics)
  call expect(statistics%held_bytes == 0, 'all is given back')

  call tenon_alloc(device, TENON_MEM_DEVICE, cube, [2, 3], stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_INVALID, 'rank 3, so extents must be 3 integers')
  call tenon_alloc(device, TENON_MEM_DEVICE, line, 2.0, stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_INVALID, 'must be 1 integer')
  call tenon_alloc(device, TENON_MEM_DEVICE, cube, [2**21, 2**21, 2**21], stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_NO_MEMORY, 'tenon_alloc')
  call expect(.not. associated(cube), 'a failure nullifies')

  unused = kernel('nothing')
  call tenon_module_symbol(module, 'table  ', table, [3, 2])
  call tenon_copy(stream, found, table)
  call expect(all(found(:, 2) == [4, 5, 6]), 'the variable')
  call tenon_module_symbol(module, 'table', table, [3, 3], stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_INVALID, 'has 24 bytes, but the array would have 36')
end subroutine

! The first index, the last and the step of `count` elements, somewhere in an extent of 7.
function some_section(count, seed) result(triplet)
  integer, intent(in) :: count
  integer(c_int64_t), intent(inout) :: seed
  integer :: triplet(3), step, first
  step = 1 + draw(seed, merge(3, 6 / max(count - 1, 1), count == 1))
  first = 1 + draw(seed, 7 - (count - 1) * step)
  triplet = [first, first + (count - 1) * step, step]
  if (draw(seed, 4) == 0) triplet = [triplet(2), triplet(1), -step]
end function

integer function draw(seed, limit)
  integer(c_int64_t), intent(inout) :: seed
  integer, intent(in) :: limit
  seed = modulo(seed * 48271, 2147483647_c_int64_t)
  draw = int(modulo(seed, int(limit, c_int64_t)))
end function

subroutine sections_are_copied_as_by_assignment()
  integer, parameter :: counts(6) = [1, 2, 3, 4, 7, 7]
  integer, pointer :: remote(:, :, :, :)
  integer :: source(7, 7, 7, 7), wanted(7, 7, 7, 7), found(7, 7, 7, 7), back(7, 7, 7, 7)
  integer :: d(3, 4), s(3, 4), round, i, count
  integer(c_int64_t) :: seed
  seed = 1
  source = reshape([(i, i = 1, size(source))], shape(source))
  wanted = 0
  call tenon_alloc(device, TENON_MEM_DEVICE, remote, shape(source))
  call tenon_fill(stream, remote, 0)
  do round = 1, 150
    do i = 1, 4
      count = counts(1 + draw(seed, size(counts)))
      d(:, i) = some_section(count, seed)
      s(:, i) = some_section(count, seed)
    end do
    associate (to => remote(d(1, 1):d(2, 1):d(3, 1), d(1, 2):d(2, 2):d(3, 2), &
          d(1, 3):d(2, 3):d(3, 3), d(1, 4):d(2, 4):d(3, 4)), &
        mirror => wanted(d(1, 1):d(2, 1):d(3, 1), d(1, 2):d(2, 2):d(3, 2), &
          d(1, 3):d(2, 3):d(3, 3), d(1, 4):d(2, 4):d(3, 4)), &
        from => source(s(1, 1):s(2, 1):s(3, 1), s(1, 2):s(2, 2):s(3, 2), &
          s(1, 3):s(2, 3):s(3, 3), s(1, 4):s(2, 4):s(3, 4)), &
        home => back(s(1, 1):s(2, 1):s(3, 1), s(1, 2):s(2, 2):s(3, 2), &
          s(1, 3):s(2, 3):s(3, 3), s(1, 4):s(2, 4):s(3, 4)))
      if (modulo(round, 3) == 0) then
        call tenon_fill(stream, to, -round)
        mirror = -round
      else
        call tenon_copy(stream, to, from)
        mirror = from
      end if
      back = 0
      call tenon_copy(stream, home, to)
      call expect(all(home == mirror) .and. sum(back) == sum(mirror), 'a section comes back')
    end associate
    call tenon_copy(stream, found, remote)
    call expect(all(found == wanted), 'a section goes out')
  end do
  call tenon_free(remote)
end subroutine

subroutine copy_assumed_size(array)
  real(c_double), intent(in) :: array(*)
  real(c_double) :: found(3)
  call tenon_copy(stream, found, array, stat=stat, errmsg=errmsg)
end subroutine

subroutine a_copy_converts_and_guesses_nothing()
  real(c_double), pointer :: x(:, :)
  real(c_double), target :: flat(6), turned(3, 2), found(2, 3)
  real(c_float) :: single(2, 3)
  type(pair), pointer :: pairs(:)
  type(pair) :: three(3)
  type(c_ptr) :: address
  flat = [1, 2, 3, 4, 5, 6]
  turned = reshape(flat, [3, 2])
  call tenon_alloc(device, TENON_MEM_DEVICE, x, [2, 3])
  call tenon_copy(stream, x, transpose(turned))
  call tenon_copy(stream, found, x)
  call expect(all(found == transpose(turned)), 'a transpose')
  call tenon_copy(stream, x, 2 * flat)
  call tenon_copy(stream, x(1, :), x(2, :))
  call tenon_copy(stream, x(:, 3:2), found(:, 3:2))
  call tenon_copy(stream, flat, x)
  call expect(all(flat == [4, 4, 8, 8, 12, 12]), 'a flat expression, and a row to a row')

  call tenon_alloc(device, TENON_MEM_DEVICE, address, 3 * c_sizeof(pair(0, 0)))
  call c_f_pointer(address, pairs, [3])
  call tenon_fill(stream, pairs, pair(0.5, 7))
  call tenon_copy(stream, pairs(2:), [pair(4, 1), pair(8, 2)])
  call tenon_copy(stream, three, pairs)
  call expect(all(three%first == [0.5, 4.0, 8.0]) .and. all(three%second == [7, 1, 2]), 'a derived type')
  call tenon_free(address)
  call expect(.not. c_associated(address), 'freeing nullifies')

  call tenon_copy(stream, x, turned, stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_INVALID, 'dst has the shape [2, 3], but src has [3, 2]')
  call tenon_copy(stream, flat(:5), x, stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_INVALID, 'dst has the shape [5]')
  call tenon_copy(stream, single, x, stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_INVALID, 'differ in type or kind')
  call tenon_fill(stream, x, 0_c_int64_t, stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_INVALID, 'differ in type or kind')
  call tenon_copy(stream, x(1, 3:1:-1), x(1, :), stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_INVALID, 'overlap')
  call tenon_copy(stream, x(:, 2:), x(:, :2), stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_INVALID, 'overlap')
  call copy_assumed_size(flat)
  call expect_failure(TENON_ERR_INVALID, 'assumed size')
  call tenon_free(x)
  call tenon_copy(stream, found, x, stat=stat, errmsg=errmsg)
  call expect_failure(TENON_ERR_INVALID, 'src is not allocated')
end subroutine

subroutine nap(unused) bind(c, name='')
  type(c_ptr), value :: unused
  interface
    integer(c_int) function usleep(microseconds) bind(c)
      import
      integer(c_int), value :: microseconds
    end function
  end interface
  if (usleep(50000) /= 0 .or. c_associated(unused)) error stop 'no nap'
end subroutine

subroutine a_section_is_filled_with_the_value_at_the_call()
  real(c_double), pointer :: x(:, :, :), value(:)
  real(c_double) :: wanted(5, 4, 3)
  type(tenon_graph) :: filling
  call tenon_alloc(device, TENON_MEM_PINNED, x, shape(wanted))
  call tenon_alloc(device, TENON_MEM_PINNED, value, 1)
  x = 0
  wanted = 0
  value = 5
  call tenon_stream_call(stream, nap, c_null_ptr)
  call tenon_fill(stream, x(5:1:-2, 2:3, ::2), value(1))
  wanted(5:1:-2, 2:3, ::2) = 5
  value = 6
  call tenon_sync(stream)
  call expect(all(x == wanted), 'a value in pinned memory')

  x(2, 2, 2) = 7
  call tenon_fill(stream, x(2, :, :), x(2, 2, 2))
  wanted(2, :, :) = 7
  call tenon_graph_begin(stream)
  call tenon_fill(stream, x(3:4, 4, :), 8d0)
  call tenon_graph_end(stream, filling)
  call tenon_graph_launch(stream, filling)
  wanted(3:4, 4, :) = 8
  call tenon_sync(stream)
  call expect(all(x == wanted), 'a value from the section itself, and one in a graph')
  call tenon_graph_destroy(filling)
  call tenon_free(x)
  call tenon_free(value)
end subroutine

subroutine an_empty_section_is_empty_whatever_its_bounds()
  real(c_double), pointer :: x(:, :)
  real(c_double) :: plain(6)
  integer, volatile :: first
  first = 5
  call tenon_alloc(device, TENON_MEM_PINNED, x, [6, 6])
  x = 1
  call tenon_fill(stream, x(first:3, :), 2d0)
  call tenon_copy(stream, x(1, first:1), plain(first:2))
  call tenon_launch(stream, kernel('saxpy'), tenon_blocks(1, 1), 0, 1, plain(first:1), x(first:1, :))
  call tenon_sync(stream)
  call expect(all(x == 1), 'nothing is written')
  call tenon_free(x)
end subroutine

! Whether the latest call was done. If not, it was refused for its component.
logical function was_done()
  was_done = stat == 0
  if (.not. was_done) call expect_failure(TENON_ERR_INVALID, 'is a component of an array')
end function

logical function is_gfortran_from_14()
  use, intrinsic :: iso_fortran_env, only: compiler_version
  character(len=*), parameter :: version = compiler_version()
  is_gfortran_from_14 = index(version, 'GCC') > 0 .and. index(version, 'version 12') + index(version, 'version 13') == 0
end function

subroutine a_component_is_right_or_refused_and_its_array_stays()
  type :: nest
    integer :: tag
    type(pair) :: inner
  end type
  complex(c_double_complex), pointer :: z(:), same(:)
  complex(c_double_complex), allocatable :: plain(:, :)
  type(nest), pointer :: nests(:), same_nests(:)
  type(pair) :: pairs(2)
  real(c_double), pointer :: part(:)
  real(c_double) :: found(4)
  type(tenon_segment) :: segment
  type(tenon_pointer_info) :: info
  call tenon_alloc(device, TENON_MEM_MANAGED, z, 4)
  allocate (nests(2), plain(2, 2))
  same => z
  same_nests => nests
  z = (1, 2)
  plain = (3, 4)
  nests = nest(1, pair(2, 3))

  call tenon_copy(stream, found(:3), z(2:)%im, stat=stat, errmsg=errmsg)
  if (was_done()) call expect(all(found(:3) == 2), 'a part of a section')
  part => z(1:4)%im
  call tenon_copy(stream, found, part, stat=stat, errmsg=errmsg)
  if (was_done()) call expect(all(found == 2), 'a pointer to a part')
  call tenon_copy(stream, pairs, nests(2:1:-1)%inner, stat=stat, errmsg=errmsg)
  if (was_done()) call expect(all(pairs%second == 3), 'a component of a derived type')

  if (.not. is_gfortran_from_14()) then ! which moves the array of a component that has no subscripts
    call tenon_copy(stream, found, z%im, stat=stat, errmsg=errmsg)
    if (was_done()) call expect(all(found == 2), 'a part of a whole array')
    call tenon_fill(stream, z%im, 7d0, stat=stat, errmsg=errmsg)
    call tenon_sync(stream)
    call expect(all(same == cmplx(1, merge(7, 2, was_done()), c_double)), 'only that part is filled')
    call tenon_copy(stream, plain%im, reshape([5d0, 5d0, 5d0, 5d0], [2, 2]), stat=stat, errmsg=errmsg)
    call expect(all(plain == cmplx(3, merge(5, 4, was_done()), c_double)), 'a part of an allocatable array')
    call tenon_fill(stream, nests%inner%second, 9, stat=stat, errmsg=errmsg)
    call expect(all(same_nests%inner%second == merge(9, 3, was_done())), 'a component of a component')

    call tenon_pin(device, nests%inner%first, stat=stat)
    call expect(stat == TENON_ERR_INVALID, 'no copy of a component is pinned')
    call tenon_segment_set(segment, z%im, found, stat=stat)
    call expect(stat == TENON_ERR_INVALID, 'nor put in a segment')
    call tenon_pointer_describe(device, z%im, info, stat=stat)
    call expect(stat == TENON_ERR_INVALID, 'nor described')
    call tenon_attach(stream, z%im, stat=stat)
    call expect(stat == TENON_ERR_INVALID, 'nor attached')
    call tenon_prefetch(stream, z%im, TENON_ON_HOST, stat=stat)
    call expect(stat == TENON_ERR_INVALID, 'nor prefetched')
    call tenon_advise(stream, z%im, TENON_ADVISE_PREFER, TENON_ON_HOST, stat=stat)
    call expect(stat == TENON_ERR_INVALID, 'nor advised on')
  end if
  call expect(associated(z, same) .and. associated(nests, same_nests), 'the arrays are where they were')
  deallocate (nests, plain)
  call tenon_free(z)
end subroutine

subroutine copy_any(dst, src)
  type(*), intent(inout), target :: dst(..)
  type(*), intent(in), target :: src(..)
  call tenon_copy(stream, dst, src)
end subroutine

! Compilers leave different fields of a descriptor unset, by where its array came from.
subroutine arrays_of_every_origin_are_copied()
  type :: holder
    integer, pointer :: remote(:, :) => null()
  end type
  integer, parameter :: constant(6) = [1, 2, 3, 4, 5, 6]
  type(holder), allocatable :: held
  integer, allocatable, save :: reshaped(:, :)
  integer :: flat(6), high(1, 1, 1, 1, 1, 1, 2, 3), scalar
  character(len=3) :: words(4)
  logical :: flags(2)
  allocate (held)
  call tenon_alloc(device, TENON_MEM_DEVICE, held%remote, [2, 3], lower=[0, -1])
  flat = constant
  reshaped = reshape(flat, [2, 3])
  call tenon_copy(stream, held%remote, reshaped, stat=stat, errmsg=errmsg)
  if (stat /= 0 .and. is_gfortran_from_14()) then
    call expect_failure(TENON_ERR_INVALID, 'a stride of 0')
    call tenon_copy(stream, held%remote, flat)
  end if
  call tenon_copy(stream, high, held%remote)
  call expect(all(reshape(high, [6]) == constant), 'a pointer in a structure, a result of reshape, and rank 8')
  call tenon_copy(stream, held%remote(0, :), constant(6:2:-2))
  call tenon_copy(stream, scalar, held%remote(0, 0:0))
  call copy_any(flat, held%remote)
  call expect(all(flat == [6, 2, 4, 4, 2, 6]) .and. scalar == 4, 'a constant, a scalar, and an assumed type')
  words = ['one', 'two', 'six', 'ten']
  call tenon_copy(stream, words(1:2), words(4:3:-1))
  call tenon_fill(stream, words(2::2), 'new')
  call tenon_fill(stream, flags, .true.)
  call expect(all(words == ['ten', 'new', 'six', 'new']) .and. all(flags), 'strings and logicals')
  call tenon_free(held%remote)
end subroutine
