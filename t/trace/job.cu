// The kernels of job.c.
#include <tenon/device.cuh>

__global__ void nothing() {}

// Nobody raises the signal, so it takes at least `seconds`.
__global__ void linger(const uint64_t *signal, double seconds) { tenon_signal_wait<TENON_THREAD>(signal, 1, seconds); }
