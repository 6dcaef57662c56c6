/* The state that all parts of the checker share. */
#include "backends/cpu/check/record.h"

tn_check_globals tn_check_state;
