// Lets a debugger find the indices by their names. It comes last, so that no source finds two of each.
__attribute__((used)) static const uint3 &threadIdx = __tenon_indices::threadIdx, &blockIdx = __tenon_indices::blockIdx;
__attribute__((used)) static const dim3 &blockDim = __tenon_indices::blockDim, &gridDim = __tenon_indices::gridDim;
