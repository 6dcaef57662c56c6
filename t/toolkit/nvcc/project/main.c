/* C that calls the runtime, and prints what launch.cu makes of a number. */
#include <cuda_runtime.h>
#include <stdio.h>

enum { NUMBER = 7 };

void launch(int *value);

int main(void) {
  int value = NUMBER;
  void *on_device = NULL;
  cudaMalloc(&on_device, sizeof value);
  cudaMemcpy(on_device, &value, sizeof value, cudaMemcpyHostToDevice);
  launch(on_device);
  cudaMemcpy(&value, on_device, sizeof value, cudaMemcpyDeviceToHost);
  cudaFree(on_device);
  printf("%d, %s\n", value, cudaGetErrorName(cudaGetLastError()));
  return 0;
}
