// Kernels that do nothing, so that only their launch is timed.

__global__ void four(size_t /*n*/, double /*a*/, const double * /*x*/, double * /*y*/) {}

__global__ void twelve(size_t /*n*/, int /*steps*/, double /*a*/, double /*b*/, double /*c*/, double /*d*/,
                       const double * /*u*/, const double * /*v*/, const double * /*w*/, double * /*x*/, double * /*y*/,
                       double * /*z*/) {}
