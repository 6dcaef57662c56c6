/* The library's version. */
#include <tenon/version.h>

const char *tenon_version(void) { return PACKAGE_VERSION; }
