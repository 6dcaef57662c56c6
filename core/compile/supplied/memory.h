/* The old name of <string.h>, which the toolkit's headers use. */
#ifndef TENON_SUPPLIED_MEMORY_H
#define TENON_SUPPLIED_MEMORY_H

#include <string.h>

#endif
