# A library with separable compilation, and a C program on the toolkit's runtime.
cmake_minimum_required(VERSION 3.18)
project(separable C CUDA)
find_package(CUDAToolkit 13.0 REQUIRED)

add_library(kernels STATIC launch.cu scale.cu)
set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_RESOLVE_DEVICE_SYMBOLS ON CUDA_ARCHITECTURES "70;80")

add_executable(main main.c)
target_link_libraries(main kernels CUDA::cudart_static)
