// The header that modules have under this name.
#ifndef CU_COMPLEX_H_
#define CU_COMPLEX_H_
// clang-format off
#include <tenon/program/begin_device_code.cuh>
#include <tenon/dialect/include/cuComplex.h>
#include <tenon/program/end_device_code.cuh>
#endif
