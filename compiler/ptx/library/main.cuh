// The library of PTX's instructions: a source for the CPU dialect, which the build compiles once.
//
// PTX(name, function) defines the instruction or special register of that name. The function's result is the
// destination, and its parameters are the other operands: a bool is a predicate, and a pointer an address in brackets.
// Functions with different numbers of parameters may share a name. The families of compiler/ptx/ call some of them too.
// As in any kernel, a shift by the type's width or more shifts everything out.

// The dialect's functions may fuse products and sums, as in a module.
#pragma clang fp contract(off)
#include "tenon_narrow/format.cuh"

#define PTX_NUMBERED(number, name, ...) auto ptx_##number __asm__(name " " #number) = +__VA_ARGS__;
#define PTX_EXPANDED(number, ...) PTX_NUMBERED(number, __VA_ARGS__)
#define PTX(...) PTX_EXPANDED(__COUNTER__, __VA_ARGS__)

using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;
using u128 = unsigned __int128;
using s32 = int;
using s64 = long long;

// For a destination d|p.
struct with_predicate {
  u32 value;
  bool predicate;
};

#include "bits.cuh"
#include "math.cuh"
#include "memory.cuh"
#include "reals.cuh"
#include "warp.cuh"
