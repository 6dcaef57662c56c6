/* The version of the headers, and of the library that is loaded. */
#ifndef TENON_VERSION_H
#define TENON_VERSION_H

#ifdef __cplusplus
extern "C" {
#endif

#define TENON_VERSION_MAJOR 0
#define TENON_VERSION_MINOR 1
#define TENON_VERSION_PATCH 0

/* The loaded library's version, as "MAJOR.MINOR.PATCH". */
const char *tenon_version(void);

#ifdef __cplusplus
}
#endif

#endif
