/* <sys/types.h> for kernels. uint and its kin are built in. */
#include <stddef.h>
