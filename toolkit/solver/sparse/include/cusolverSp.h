/* cuSOLVER's sparse routines. docs/libraries.md says how Tenon's differ from NVIDIA's. */
#ifndef CUSOLVERSP_H_
#define CUSOLVERSP_H_
#pragma GCC system_header

#include <cublas_v2.h>
#include <cusolver_common.h>
#include <cusparse.h>

typedef struct cusolverSpContext *cusolverSpHandle_t;
typedef struct csrqrInfo *csrqrInfo_t;
typedef struct csrqrInfoHost *csrqrInfoHost_t;
typedef struct csrcholInfo *csrcholInfo_t;
typedef struct csrcholInfoHost *csrcholInfoHost_t;
typedef struct csrluInfoHost *csrluInfoHost_t;

#ifdef __cplusplus
extern "C" {
#endif
#include <tenon/functions/solver/sparse/functions.h>
#ifdef __cplusplus
}
#endif

#endif
