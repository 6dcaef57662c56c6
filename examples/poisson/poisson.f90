! Solves -laplacian(u) = 1 on the unit square, with u = 0 on its edges, by conjugate gradients. The value at the centre
! is checked against the Fourier series of the solution. A call without `stat` ends the program if it fails.
!
!   tenon embed poisson.cu -o poisson_cu.f90
!   gfortran poisson_cu.f90 poisson.f90 $(pkg-config --cflags --libs tenon-fortran) -o poisson && ./poisson
program poisson
  use, intrinsic :: iso_fortran_env, only: real64
  use poisson_cu_embedded, only: poisson_cu
  use tenon
  implicit none

  real(real64), parameter :: known_centre = 0.0736713533_real64
  type(tenon_device) :: device
  type(tenon_stream) :: stream
  type(tenon_module) :: module
  type(tenon_kernel) :: minus_laplacian
  type(tenon_elementwise) :: combine
  type(tenon_reduction) :: dot
  real(real64) :: coarse, fine, extrapolated

  call tenon_device_open('', device)
  stream = tenon_device_stream(device)
  call tenon_module_build(device, poisson_cu(), module)
  call tenon_module_kernel(module, 'minus_laplacian', minus_laplacian)
  call tenon_elementwise_create(device, tenon_recipe(params='double a, const double *x, double b, double *y', &
      body='y[i] = a * x[i] + b * y[i];'), combine)
  call tenon_reduction_create(device, tenon_recipe(params='const double *x, const double *y', body='x[i] * y[i]', &
      type='double', combine='a + b', neutral='0'), dot)

  ! The scheme's error goes as the square of the spacing, so two grids cancel it.
  coarse = centre(64)
  fine = centre(128)
  extrapolated = (4 * fine - coarse) / 3
  print '(a, f11.8)', 'extrapolated:', extrapolated, 'known:', known_centre

  call tenon_reduction_destroy(dot)
  call tenon_elementwise_destroy(combine)
  call tenon_module_destroy(module)
  call tenon_device_close(device)
  if (.not. abs(extrapolated - known_centre) < 1e-8_real64) error stop 'the solution is wrong'

contains

  ! The solution at the centre of a grid of n by n cells.
  real(real64) function centre(n)
    integer, intent(in) :: n
    real(real64), pointer, dimension(:, :) :: u, residual, direction, image
    real(real64) :: norm, first_norm, next_norm, curvature
    type(tenon_range) :: points
    integer :: iteration

    call zeros(u, n, TENON_MEM_MANAGED) ! the host reads this one
    call zeros(residual, n, TENON_MEM_DEVICE)
    call zeros(direction, n, TENON_MEM_DEVICE)
    call zeros(image, n, TENON_MEM_DEVICE)
    call tenon_fill(stream, residual(1:n - 1, 1:n - 1), 1.0_real64)
    call tenon_copy(stream, direction, residual)

    points = tenon_upto(size(u))
    call tenon_reduction_run(stream, dot, points, first_norm, residual, residual)
    norm = first_norm
    do iteration = 1, size(u)
      call tenon_launch(stream, minus_laplacian, tenon_cover([n - 1, n - 1], [32, 8]), n, direction, image)
      call tenon_reduction_run(stream, dot, points, curvature, direction, image)
      call tenon_elementwise_run(stream, combine, points, norm / curvature, direction, 1, u)
      call tenon_elementwise_run(stream, combine, points, -norm / curvature, image, 1, residual)
      call tenon_reduction_run(stream, dot, points, next_norm, residual, residual)
      if (next_norm < 1e-20_real64 * first_norm) exit
      call tenon_elementwise_run(stream, combine, points, 1, residual, next_norm / norm, direction)
      norm = next_norm
    end do

    call tenon_sync(stream)
    centre = u(n / 2, n / 2)
    print '(i0, a, f11.8, a, i0, a)', n, ' cells:', centre, ' after ', iteration, ' iterations'
    call tenon_free(u)
    call tenon_free(residual)
    call tenon_free(direction)
    call tenon_free(image)
  end function

  subroutine zeros(array, n, kind)
    real(real64), pointer, intent(out) :: array(:, :)
    integer, intent(in) :: n, kind
    call tenon_alloc(device, kind, array, [n + 1, n + 1], lower=[0, 0])
    call tenon_fill(stream, array, 0.0_real64)
  end subroutine
end program
