// Takes the place of launch.cu: each of three OpenMP threads has a kernel add its number.
#include <omp.h>

#ifndef _OPENMP
#error both halves need the macro
#endif

__global__ void add(int *value, int number) { atomicAdd(value, number); }

extern "C" void launch(int *value) {
#pragma omp parallel num_threads(3)
  {
#pragma omp for schedule(dynamic)
    for (int i = 0; i < 3; i++) cudaStreamSynchronize(0);
    add<<<1, 1>>>(value, omp_get_thread_num());
    cudaStreamSynchronize(0);
  }
}
