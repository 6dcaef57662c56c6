/* Declaring a function that Tenon lacks, so that a call of it stops the build with the reason.
 *
 * The error comes when code is made for the call, so templates and inline functions that nobody uses may name it. */
#ifndef TENON_CUDART_REFUSAL_H
#define TENON_CUDART_REFUSAL_H

#if defined(__clang__) && __clang_major__ < 14
#define __TENON_REFUSED(what) __attribute__((unavailable("Tenon does not provide " what)))
#else
#define __TENON_REFUSED(what) __attribute__((__error__("Tenon does not provide " what)))
#endif

#ifdef __cplusplus
#define __TENON_REFUSE(type, name, what) extern "C" type name(...) __TENON_REFUSED(what)
#else
#define __TENON_REFUSE(type, name, what) type name() __TENON_REFUSED(what)
#endif

#endif
