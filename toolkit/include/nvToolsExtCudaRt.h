/* NVTX's names for the runtime's objects, under the header's name before version 3. */
#include "nvtx3/nvToolsExtCudaRt.h"
