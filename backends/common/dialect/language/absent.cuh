// Textures, surfaces and clusters, declared only so that the error says what is missing.

typedef unsigned long long cudaTextureObject_t, cudaSurfaceObject_t;
enum cudaSurfaceBoundaryMode { cudaBoundaryModeZero, cudaBoundaryModeClamp, cudaBoundaryModeTrap };

// On the CPU, like inline PTX, a call is an error only where a kernel can reach it.
#ifndef __TENON_UNAVAILABLE
#define __TENON_UNAVAILABLE(why) __attribute__((error(why)))
#endif
#define __TENON_ABSENT(feature, name)           \
  template <class T = void, class... Arguments> \
  T name(Arguments...) __TENON_UNAVAILABLE(feature " (" #name ") cannot run on the CPU or HIP backend");
#define __TENON_ABSENT_SHAPE(shape)             \
  __TENON_ABSENT("textures", tex##shape)        \
  __TENON_ABSENT("textures", tex##shape##Lod)   \
  __TENON_ABSENT("textures", tex##shape##Grad)  \
  __TENON_ABSENT("surfaces", surf##shape##read) \
  __TENON_ABSENT("surfaces", surf##shape##write)

__TENON_ABSENT("textures", tex1Dfetch)
__TENON_ABSENT("textures", tex2Dgather)
__TENON_ABSENT_SHAPE(1D)
__TENON_ABSENT_SHAPE(2D)
__TENON_ABSENT_SHAPE(3D)
__TENON_ABSENT_SHAPE(1DLayered)
__TENON_ABSENT_SHAPE(2DLayered)
__TENON_ABSENT_SHAPE(Cubemap)
__TENON_ABSENT_SHAPE(CubemapLayered)

#define __cluster_dims__(...) \
  _Pragma("GCC error \"thread block clusters (__cluster_dims__) cannot run on the CPU or HIP backend\"")
