/* What this declares comes with cusolverSp.h. */
#include <cusolverSp.h>
