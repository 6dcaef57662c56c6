// Of the driver's interface, a kernel can use only the version and the headers that it brings in.
#pragma once

#include <stdint.h>
#include <stdlib.h>

#define CUDA_VERSION 13000
