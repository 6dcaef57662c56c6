/* The runtime's best-known functions that Tenon lacks. The others are not declared at all. */
#ifndef TENON_CUDART_ABSENT_H
#define TENON_CUDART_ABSENT_H
#pragma GCC system_header

#include <tenon/cudart/refusal.h>
#include <texture_types.h>

#define __TENON_TEXTURES "textures, surfaces or CUDA arrays; read the data through a pointer"
#define __TENON_GRAPHICS "interoperation with graphics; copy through host memory"

__TENON_REFUSE(cudaError_t, cudaArrayGetInfo, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaBindTexture, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaBindTexture2D, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaBindTextureToArray, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaCreateSurfaceObject, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaCreateTextureObject, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaDestroySurfaceObject, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaDestroyTextureObject, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaFreeArray, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaFreeMipmappedArray, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaGetChannelDesc, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaGetMipmappedArrayLevel, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaMalloc3DArray, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaMallocArray, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaMallocMipmappedArray, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaMemcpy2DFromArray, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaMemcpy2DToArray, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaMemcpy2DToArrayAsync, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaMemcpyFromArray, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaMemcpyToArray, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaUnbindTexture, __TENON_TEXTURES);
__TENON_REFUSE(struct cudaChannelFormatDesc, cudaCreateChannelDesc, __TENON_TEXTURES);
__TENON_REFUSE(cudaError_t, cudaGraphicsMapResources, __TENON_GRAPHICS);
__TENON_REFUSE(cudaError_t, cudaGraphicsResourceGetMappedPointer, __TENON_GRAPHICS);
__TENON_REFUSE(cudaError_t, cudaGraphicsUnmapResources, __TENON_GRAPHICS);
__TENON_REFUSE(cudaError_t, cudaGraphicsUnregisterResource, __TENON_GRAPHICS);

#ifdef __cplusplus
extern "C++" {
template <class T>
cudaChannelFormatDesc cudaCreateChannelDesc() __TENON_REFUSED(__TENON_TEXTURES);
}
#endif

#endif
