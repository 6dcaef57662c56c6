/* How Clang and tenon-llvm compile a .cu file. Flags are separated by spaces.
 *
 *   clang TN_BOTH_HALVES TN_DEVICE_HALF ... -o x.bc
 *   tenon-llvm --package --architecture=N [--ptx-target=M --libdevice=FILE] [--relocatable] [--line-info]
 *       [MATH...] x.bc -o x.code
 *   clang TN_BOTH_HALVES TN_HOST_HALF -fpass-plugin=PLUGIN -Xclang -fcuda-include-gpubinary -Xclang x.code ... -o x.o
 *
 * Both halves also get `-isystem TOOLKIT/include`, CCCL's folder, `-D__TENON_CUDA_ARCH=N0` and one -cuid. N is from 75
 * to 89. PTX is made for sm_M. MATH is any of --fast-math, --ftz, --approximate-division and --approximate-sqrt.
 * -ffp-contract=off in the device half stands for -fmad=false.
 *
 * With -fgpu-rdc in both halves, and --relocatable, the code has no PTX, and may lack definitions. The device link is
 * the same command without --relocatable, on any number of such files, or of runs of them that a linker has joined in
 * one section. */
#ifndef TN_NVCC_CLANG_FLAGS_H
#define TN_NVCC_CLANG_FLAGS_H

/* The version tells Clang which of the runtime's functions to call. */
#define TN_BOTH_HALVES                                                                                           \
  "-x cuda -nocudainc -nocudalib --cuda-path=/nonexistent --cuda-gpu-arch=sm_80 "                                \
  "-Xclang -target-sdk-version=12.0 -Xclang -fcuda-allow-variadic-functions -include tenon/program.cuh "         \
  "-Wno-unknown-cuda-version -Wno-c++11-narrowing -Wno-enum-constexpr-conversion -Wno-non-pod-varargs "          \
  "-Wno-return-mismatch -Wno-missing-template-arg-list-after-template-kw -Wno-register -Wno-ignored-attributes " \
  "-Wno-reserved-user-defined-literal "                                                                          \
  "-Wno-writable-strings"

/* With -fmath-errno, the C++ library's overloads of math functions call the C library's. With a later
 * DWARF, NVPTX puts labels inside calls, where ptxas takes none. */
#define TN_DEVICE_HALF                                                                                     \
  "--cuda-device-only --cuda-feature=+ptx80 -c -emit-llvm -O2 -Xclang -disable-llvm-passes -Xclang "       \
  "-debug-info-kind=line-directives-only "                                                                 \
  "-Xclang -dwarf-version=3 -fmath-errno -fno-threadsafe-statics -ffp-contract=fast -fno-strict-aliasing " \
  "-fno-strict-return -fno-finite-loops -fno-strict-float-cast-overflow -Xclang -no-enable-noundef-analysis"

/* Clang would fuse products and sums in the host half too, where gcc, without -march, does not. And programs
 * check their kernels against host code whose signed integers overflow, which Clang exploits in other places than gcc.
 */
#define TN_HOST_HALF "--cuda-host-only -c -gline-tables-only -ffp-contract=off -fwrapv"

/* Beside tenon-llvm. */
#define TN_HOST_PLUGIN "host-pass.so"

#endif
