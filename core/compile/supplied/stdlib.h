/* <stdlib.h> for kernels. abs, labs, llabs, malloc and free are built in. */
#ifndef TENON_SUPPLIED_STDLIB_H
#define TENON_SUPPLIED_STDLIB_H

#include <stddef.h>

#endif
