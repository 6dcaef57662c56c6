/* The part of the suite whose default stream is the thread's own. It is built with --default-stream per-thread. */
#include <cuda_runtime.h>

static __global__ void append(int *number, int digit) { *number = *number * 10 + digit; }

void append_on_default_stream_of_other_file(int *number, int digit) { append<<<1, 1>>>(number, digit); }
cudaError_t sync_default_stream_of_other_file() { return cudaStreamSynchronize(0); }
