! The launches of the benchmark, in Fortran. launch.h declares these procedures.
module bench_launches
  use, intrinsic :: iso_c_binding
  use tenon
  implicit none
  private

  integer, parameter :: elements = 32, block_threads = 32

  type, bind(c) :: binding_objects
    type(c_ptr) :: stream, four, twelve, arrays(6)
  end type

  type(tenon_stream) :: stream
  type(tenon_kernel) :: four, twelve
  real(c_double), pointer, dimension(:) :: u, v, w, x, y, z
  character(len=8), target :: name = 'Fortran' // c_null_char

contains

  function from_c(string) result(text)
    character(kind=c_char), intent(in) :: string(*)
    character(len=:), allocatable :: text
    text = ''
    do while (string(len(text) + 1) /= c_null_char)
      text = text // string(len(text) + 1)
    end do
  end function

  type(c_ptr) function binding_open(spec, kernel_path, objects) bind(c)
    character(kind=c_char), intent(in) :: spec(*), kernel_path(*)
    type(binding_objects), intent(out) :: objects
    type(tenon_device) :: device
    type(tenon_module) :: module
    call tenon_device_open(from_c(spec), device)
    stream = tenon_device_stream(device)
    call tenon_module_load(device, from_c(kernel_path), module)
    call tenon_module_kernel(module, 'four', four)
    call tenon_module_kernel(module, 'twelve', twelve)
    call tenon_alloc(device, TENON_MEM_DEVICE, u, elements)
    call tenon_alloc(device, TENON_MEM_DEVICE, v, elements)
    call tenon_alloc(device, TENON_MEM_DEVICE, w, elements)
    call tenon_alloc(device, TENON_MEM_DEVICE, x, elements)
    call tenon_alloc(device, TENON_MEM_DEVICE, y, elements)
    call tenon_alloc(device, TENON_MEM_DEVICE, z, elements)
    objects = binding_objects(stream%handle, four%handle, twelve%handle, &
        [c_loc(u), c_loc(v), c_loc(w), c_loc(x), c_loc(y), c_loc(z)])
    binding_open = c_loc(name)
  end function

  subroutine binding_launch_four(count, n) bind(c)
    integer(c_int), value :: count, n
    integer :: i
    do i = 1, count
      call tenon_launch(stream, four, tenon_cover(n, block_threads), n, 2d0, u, v)
    end do
  end subroutine

  subroutine binding_launch_twelve(count, n) bind(c)
    integer(c_int), value :: count, n
    integer :: i
    do i = 1, count
      call tenon_launch(stream, twelve, tenon_cover(n, block_threads), n, i, 1d0, 2d0, 3d0, 4d0, u, v, w, x, y, z)
    end do
  end subroutine
end module
