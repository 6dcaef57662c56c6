/* NVTX under its name before version 3. */
#include "nvtx3/nvToolsExt.h"
