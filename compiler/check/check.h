// The instrumentation of a checked module: calls of the hooks in backends/cpu/check/abi.h.
//
// It works on the code as Clang made it, in which each subscript has its array's type and the copy of a struct is one
// access. operands.cpp tests indices, conversions and divisors. accesses.cpp and meetings.cpp announce what a thread
// does to memory, and where it meets others. All three leave placeholders, which sites.cpp numbers and turns into
// calls. Nothing is inlined, so that a debugger sees the same program; instead each call hands on its place in the
// source.
#ifndef TN_COMPILER_CHECK_CHECK_H
#define TN_COMPILER_CHECK_CHECK_H

#include "compiler/passes.h"

extern "C" {
#include "backends/cpu/check/abi.h"
}

#define HOOK(name) offsetof(tn_check_hooks, name)

namespace tenon {

// A placeholder for a call of HOOK(name), with the arguments that follow its `place`. Integers are widened to 64 bits.
// The last two describe an access: what its address needs, and the variable that it is surely meant for.
CallInst *create_hook(Builder &builder, size_t hook, ArrayRef<Value *> arguments = {}, Align alignment = Align(1),
                      GlobalVariable *variable = nullptr);

// The instruction's place in what the user wrote; null in a library, and in a function that Clang defines implicitly.
const DILocation *written_location(const Instruction &instruction);

// A number that a function gets from its caller, through a variable of the module. One variable serves all threads,
// since only one of them runs at a time, and it cannot wait between the caller's store and the callee's load.
class HiddenArgument {
 public:
  HiddenArgument(Program &program, StringRef name);

  Value *received_by(Function &function); // 0 in a kernel's entry
  void pass(CallInst &call, Value *value);

 private:
  GlobalVariable *variable_;
  DenseMap<const Function *, Value *> received_;
};

// The parts of instrument_accesses, in their order.
void announce_accesses(Program &program);                         // accesses.cpp
void announce_meetings(Program &program, const Effects &effects); // meetings.cpp
void connect_hooks(Program &program);                             // sites.cpp

inline uint64_t bytes_of(const Module &module, Type *type) { return module.getDataLayout().getTypeAllocSize(type); }

// Whether the index into an array of this type is tested. One of a single element may stand for more.
inline bool has_bounds(const Type *type) { return type->isArrayTy() && type->getArrayNumElements() > 1; }

// Whether it selects a part of the object at its pointer, and does not step to another.
inline bool selects_part(const GetElementPtrInst &element) {
  return element.getNumIndices() > 0 && PatternMatch::match(element.getOperand(1), PatternMatch::m_Zero());
}

} // namespace tenon

#endif
