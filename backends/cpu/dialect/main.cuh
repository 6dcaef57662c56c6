// The translation unit around a user's source. The lone words cut it into parts after preprocessing: see rewrite.h.
// clang-format off
#ifdef __clang__
__tenon_compiler_is_clang
#endif
#ifdef __TENON_CHECK
__tenon_module_is_checked
#endif

#include "language/qualifiers.cuh"
#include "builtin/all.cuh"
#include "language/threads.cuh"
#include "language/atomic.cuh"
#include "language/ordered_atomic.cuh"
#include "language/runtime.cuh"
#include "language/warp.cuh"
#include "language/absent.cuh"
#include <tenon/signature.cuh>

__tenon_part_executor
#include "abi.h"
#ifdef __TENON_CHECK
#include "check/executor.cuh"
#else
#include "executor/context.cuh"
#include "executor/waits.cuh"
#include "executor/support.cuh"
#include "executor/entry.cuh"
#include "executor/ways.cuh"
#endif

__tenon_part_hooks
#ifdef __TENON_CHECK
#include "check/volatile.cuh"
#else
#include "executor/hooks.cuh"
#endif

__tenon_part_source
// The user's macros come after the files above, whose names they could otherwise change.
#include <tenon-defines>
#include "language/short_types.cuh"
#include "language/legacy_warp.cuh"

#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...) ((__VA_ARGS__) ? (void)0 : __tenon_fail("assertion `" #__VA_ARGS__ "` failed", __FILE__, __LINE__))
#endif

#include <tenon-source>
#include <tenon-instances>
#ifdef __TENON_CHECK
#include "check/debugger.cuh"
#endif
