// The corpus as one module. See ../corpus.h.
#ifndef BUG
#define BUG 0
#endif

#include "bounds.cuh"
#include "idioms.cuh"
#include "locals.cuh"
#include "meetings.cuh"
#include "races.cuh"
#include "rows.cuh"
#include "undefined.cuh"
#include "values.cuh"
