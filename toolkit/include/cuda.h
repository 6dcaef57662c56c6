/* The driver API's version and basic types. Tenon has none of its functions: most programs that include this call none.
 */
#ifndef __cuda_cuda_h__
#define __cuda_cuda_h__
#pragma GCC system_header

#include <stdint.h>
#include <stdlib.h>
#include <tenon/cudart/refusal.h>

#define CUDA_VERSION 13000
#define CUDAAPI
#define CUDA_CB

typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;
typedef int CUdevice;
typedef unsigned long long CUdeviceptr;
typedef struct CUctx_st *CUcontext;
typedef struct CUmod_st *CUmodule;
typedef struct CUfunc_st *CUfunction;
typedef struct CUkern_st *CUkernel;
typedef struct CUstream_st *CUstream;
typedef struct CUevent_st *CUevent;
typedef struct CUgraph_st *CUgraph;
typedef struct CUgraphNode_st *CUgraphNode;
typedef struct CUgraphExec_st *CUgraphExec;
typedef struct CUmemPoolHandle_st *CUmemoryPool;
typedef struct CUtensorMap_st CUtensorMap;

#ifndef CU_UUID_HAS_BEEN_DEFINED
#define CU_UUID_HAS_BEEN_DEFINED
typedef struct CUuuid_st {
  char bytes[16];
} CUuuid;
#endif

typedef enum cudaError_enum {
  CUDA_SUCCESS = 0,
  CUDA_ERROR_INVALID_VALUE = 1,
  CUDA_ERROR_OUT_OF_MEMORY = 2,
  CUDA_ERROR_NOT_INITIALIZED = 3,
  CUDA_ERROR_DEINITIALIZED = 4,
  CUDA_ERROR_NO_DEVICE = 100,
  CUDA_ERROR_INVALID_DEVICE = 101,
  CUDA_ERROR_INVALID_IMAGE = 200,
  CUDA_ERROR_INVALID_CONTEXT = 201,
  CUDA_ERROR_FILE_NOT_FOUND = 301,
  CUDA_ERROR_INVALID_HANDLE = 400,
  CUDA_ERROR_NOT_FOUND = 500,
  CUDA_ERROR_NOT_READY = 600,
  CUDA_ERROR_ILLEGAL_ADDRESS = 700,
  CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES = 701,
  CUDA_ERROR_LAUNCH_TIMEOUT = 702,
  CUDA_ERROR_LAUNCH_FAILED = 719,
  CUDA_ERROR_NOT_SUPPORTED = 801,
  CUDA_ERROR_UNKNOWN = 999
} CUresult;

#define __TENON_DRIVER_API "the CUDA driver API; use the runtime API, or <tenon.h> to load kernels at run time"

__TENON_REFUSE(CUresult, cuCtxCreate, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuCtxDestroy, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuCtxGetCurrent, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuCtxSetCurrent, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuCtxSynchronize, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuDeviceGet, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuDeviceGetAttribute, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuDeviceGetCount, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuDeviceGetName, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuDeviceTotalMem, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuDriverGetVersion, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuGetErrorName, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuGetErrorString, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuInit, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuLaunchKernel, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuMemAlloc, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuMemFree, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuMemGetInfo, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuMemcpyDtoH, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuMemcpyHtoD, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuModuleGetFunction, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuModuleLoad, __TENON_DRIVER_API);
__TENON_REFUSE(CUresult, cuModuleLoadData, __TENON_DRIVER_API);

#endif
