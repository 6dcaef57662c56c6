/* <stddef.h> for kernels. */
#ifndef TENON_SUPPLIED_STDDEF_H
#define TENON_SUPPLIED_STDDEF_H

typedef decltype(sizeof 0) size_t;
typedef long ptrdiff_t;

#ifndef NULL
#define NULL 0
#endif

#undef offsetof
#ifdef __GNUC__
#define offsetof(type, member) __builtin_offsetof(type, member)
#else
/* NVRTC's way to make an address a constant. */
#define offsetof(type, member) ((size_t)__INTADDR__(&((type *)0)->member))
#endif

#endif
