// NVRTC 12.0 and 12.1 declare pow of an integer exponent, but their library lacks the code that it calls.
extern "C" __device__ float __nv_powif(float, int);
extern "C" __device__ double __nv_powi(double, int);

inline __device__ float pow(float __base, int __exponent) { return __nv_powif(__base, __exponent); }
inline __device__ double pow(double __base, int __exponent) { return __nv_powi(__base, __exponent); }
