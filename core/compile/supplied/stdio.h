/* <stdio.h> for kernels. printf is built in. */
#ifndef TENON_SUPPLIED_STDIO_H
#define TENON_SUPPLIED_STDIO_H

#include <stddef.h>

#endif
