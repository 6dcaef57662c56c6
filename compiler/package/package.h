// The device halves of a program that tenon-nvcc builds.
//
// packager.cpp links them, marks what the host may ask for, and writes the code that the program carries
// (support/code.h). Its bitcode is still the same for every processor. At run time the passes of the folder above
// compile it for the CPU, starting with c_library.cpp. For a GPU, ptx.cpp compiles a copy at once, after
// gpu_primitives.cpp and libdevice.cpp have given bodies to what the headers only declare. host_pass.cpp is a plugin of
// Clang's, for the host half.
#ifndef TN_COMPILER_PACKAGE_PACKAGE_H
#define TN_COMPILER_PACKAGE_PACKAGE_H

#include "compiler/primitives.h"

namespace tenon {

// Packaged bitcode has the first as named metadata. The others are attributes; a kernel's has its most threads, or 0.
constexpr StringLiteral program_mark = "tenon.program", kernel_mark = "tenon-kernel", variable_mark = "tenon-variable";

inline bool is_packaged(const Module &module) { return module.getNamedMetadata(program_mark); }

struct PackageOptions {
  unsigned architecture = 0, ptx_target = 0;
  std::string libdevice;
  bool is_relocatable = false, line_info = false;
  bool fast_math = false, flushes = false, approximates_division = false, approximates_sqrt = false;
};

// Returns the code. Errors in the source have been printed if it is empty.
Expected<std::string> package(ArrayRef<std::string> paths, const PackageOptions &options);

// These change the module.
Expected<std::string> make_ptx(Module &module, const PackageOptions &options);
Error link_libdevice(Module &module, const PackageOptions &options);

constexpr unsigned first_with_redux = 80, first_with_wide_atomics = 90;

// Returns the least compute capability that the result needs.
unsigned lower_for_gpu(Module &module);

// The C library's function that a declaration stands for, which may be an intrinsic; empty for anything else.
std::string math_name(const Function &function);

// Whether a declaration gets a body on the CPU.
bool is_provided(Function &function);

// Of assembly with no effect but its result; or, with `is_ordered`, that stays in its place among accesses and
// branches.
CallInst *create_asm(Builder &builder, Type *result, StringRef text, ArrayRef<Value *> operands = {},
                     bool is_ordered = false);

} // namespace tenon

#endif
