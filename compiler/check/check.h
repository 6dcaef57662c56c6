// The instrumentation of a checked module, which backends/cpu/check/abi.h describes from the other side.
//
// It has three stages.
//
// 1. On the code as Clang made it, in which each subscript has its array's type and the copy of a struct is one access,
//    operand_tests.cpp, copy_steps.cpp and accesses.cpp leave placeholders for what is to be checked.
// 2. promotion.cpp inlines calls and puts local variables in registers, with no optimisation that could move, merge or
//    drop a check. Most addresses then show the variable that they belong to (local_accesses.cpp), and each instruction
//    the calls that led to it.
// 3. lowering.cpp adds what needs that view (meetings.cpp, polls.cpp, values.cpp), and turns the placeholders into
//    tests and into calls of hooks, each with a number in the module's tables (sites.h). instrument.cpp then chooses
//    how each kernel runs.
#ifndef TN_COMPILER_CHECK_CHECK_H
#define TN_COMPILER_CHECK_CHECK_H

#include "compiler/passes.h"

extern "C" {
#include "backends/cpu/check/abi.h"
}

#define HOOK(name) offsetof(tn_check_hooks, name)

namespace tenon {

constexpr uint64_t word_bytes = TN_CHECK_WORD_BYTES;

// ---- Placeholders: placeholders.cpp ----

// It goes before an access, and gives the address to use. Nothing else uses that.
class Access {
 public:
  static Access create(Builder &builder, Value *address, Value *bytes, unsigned flags, Align alignment);
  static std::optional<Access> from(Value *value);
  // The one that a load, a store or a copy with this operand goes through.
  static std::optional<Access> behind(Value *pointer);

  CallInst &call() const { return *call_; }
  Value *address() const { return call_->getArgOperand(0); }
  Value *bytes() const { return call_->getArgOperand(1); }
  std::optional<uint64_t> constant_bytes() const;
  unsigned flags() const { return constant_of(call_->getArgOperand(2)); }
  Align alignment() const { return Align(constant_of(call_->getArgOperand(3))); }
  bool has(unsigned any_flags) const { return flags() & any_flags; }

  void add_flags(unsigned added) const;
  void drop() const { replace_instruction(*call_, address()); }

 private:
  explicit Access(CallInst *call) : call_(call) {}
  CallInst *call_;
};

SmallVector<Access, 32> accesses_of(Function &function);

// A call of HOOK(name) with the arguments that follow its `place`, if the condition holds. Its result is an i64.
enum { hook_condition, hook_offset, hook_arguments };
CallInst *create_hook(Builder &builder, size_t hook, ArrayRef<Value *> arguments = {}, Value *condition = nullptr);
bool is_hook(const Value *value);

// Its operand, as the source reads it at this place. It tells which read of an unwritten local variable was the first.
CallInst *create_read(Builder &builder, Value *value);
bool is_read(const Value *value);

// A variable whose bytes are all undefined. Local variables start as copies of it.
GlobalVariable *unwritten_variable(Module &module);
bool is_in_unwritten(const Value *pointer);

// Whether the user wrote it: it is not in a library, nor in a function that Clang defines implicitly.
bool is_users(const DILocation *location);
inline bool is_users(const Instruction &instruction) { return is_users(instruction.getDebugLoc().get()); }

// Marks a built-in function of numbers alone. It is not instrumented: its result is undefined if an argument is.
constexpr StringLiteral opaque_attribute = "tenon-opaque";

// Whether it calls, or may call, a function that is instrumented.
bool calls_source(const CallInst &call);

inline uint64_t bytes_of(const Module &module, Type *type) { return module.getDataLayout().getTypeAllocSize(type); }

// ---- Local variables: local_accesses.cpp ----

// The one object that the address was computed from, or else the address.
Value *base_of(Value *address);

// The size of a variable, if that is constant; empty for any other value.
std::optional<uint64_t> variable_bytes(const Module &module, const Value *value);

// Whether no other thread can change the variable, so that only its bounds matter.
bool is_private(const Value *variable, unsigned flags);

// Whether an access needs no check at all.
bool is_surely_private(const Module &module, Value *address, uint64_t bytes, unsigned flags, Align alignment);

// Starts each local variable as unwritten.
void unwrite_locals(Function &function);

// Drops the placeholders that have turned out to be such accesses. Returns whether there were any.
bool resolve_locals(Function &function);

// Drops the reads that cannot be of an unwritten local variable in a register. Before the last time, any that is of
// memory may yet become one.
void drop_reads(Function &function, bool is_last_time);

// Leaves no trace of unwrite_locals but zeros.
void forget_unwritten(Function &function);

// ---- The rest ----

class Sites;

inline bool is_meeting(const CallInst &call) {
  const std::optional<__tenon_operation> operation = operation_of(&call);
  return operation && *operation >= __TENON_BARRIER && *operation != __TENON_ACTIVE_MASK;
}

void announce_returns(Program &program);      // meetings.cpp
void mark_polls(Function &function);          // polls.cpp
void announce_copy_steps(Function &function); // copy_steps.cpp

// operand_tests.cpp: the first tests each operation that may overflow, and leads to an address.
void test_overflows(Function &function);
bool may_overflow(const Instruction &instruction);
Value *overflows(Builder &builder, const Instruction &operation, Value *left, Value *right);

// Gives each barrier and warp operation of an entry its bit for the hook `pass`. meetings.cpp
DenseMap<const CallInst *, uint64_t> announce_passing(Function &entry);

// See backends/cpu/check/races.h. meetings.cpp
bool has_fine_sync(Function &entry);

// Adds the hooks of meetings, and if `is_shadowed` follows undefined bits. values.cpp
void follow_values(Function &function, Sites &sites, bool is_shadowed,
                   const DenseMap<const CallInst *, uint64_t> &bits);

// The call that stands for a placeholder, or a test with such a call. fast_path.cpp
Value *lower_access(Access access, Sites &sites, bool is_shadowed);

// Has the access skipped if it is bad, and drops its placeholder. Its address then stays as plain as it was, which
// vectors need. fast_path.cpp
void guard_access(Access access, Sites &sites, bool is_in_vectors);

// lowering.cpp
bool has_escaping_local(Function &function);
void lower_function(Function &function, Sites &sites, Checking level, bool is_in_vectors = false);

// What checks a row of a block's threads at once. rows.cpp
struct Row {
  Function *plan; // for the row's first thread; it returns whether the accesses of all have been recorded
  Function *body; // the entry without tests of accesses and overflows, for each thread of such a row
};

// Of an entry that never waits, before it is lowered. Empty unless its addresses follow from its indices.
std::optional<Row> make_row(Function &entry, Sites &sites);

// `has_calls` says that it calls functions of the source. It inlines and erases the row's functions. block_loop.cpp
void loop_over_threads(Function &entry, std::optional<Row> row, Sites &sites, Optimiser &optimiser, bool has_calls,
                       unsigned most_threads);

// Marks a function that the instrumentation has added, and that is worth inlining in a small kernel.
constexpr StringLiteral helper_attribute = "tenon-helper";

} // namespace tenon

#endif
