// The little of the C++ library and of the run-time interface that NVRTC has without an include.
#pragma once

#ifndef NULL
#define NULL 0
#endif

enum cudaRoundMode { cudaRoundNearest, cudaRoundZero, cudaRoundPosInf, cudaRoundMinInf };
typedef enum cudaError { cudaSuccess } cudaError_t;
typedef struct CUstream_st *cudaStream_t;
