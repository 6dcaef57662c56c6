// Emits the instructions of a region for a vector of threads. lineariser.cpp sees to the control flow.
//
// A linear value is kept as its scalar in lane 0, any other as a vector, and one that is checked as both. Inactive
// lanes hold any value but poison.
#ifndef TN_COMPILER_LOOPS_WIDENER_H
#define TN_COMPILER_LOOPS_WIDENER_H

#include "compiler/loops/spans.h"

namespace tenon {

// Loads or stores of one block that together cover the elements of an array of small structs, or some of them.
struct AccessGroup {
  SmallVector<Instruction *, 4> members; // by place in the struct; null for a gap
  Instruction *leader = nullptr;         // at which all are done
};

class Widener {
 public:
  // The vector's first thread is `distance` after the span's.
  Widener(Builder &into, const Target &target, unsigned width, const Shapes &shapes, const Span &span, Value *distance);

  // A mask has a lane for each thread, and at least one that is active. Null stands for all. Without mask registers it
  // is a vector of ints, as is a varying i1: LLVM would otherwise pack and unpack it at each block's end.
  Type *mask_type() const { return mask_type_; }
  Value *to_mask(Value *bits);
  Value *to_bits(Value *mask);
  Value *any(Value *mask);
  Value *lanes_below(Value *count);
  Value *blend(Value *mask, Value *active, Value *inactive);

  Type *vector_type(Type *scalar) const;
  Value *lane_0(Value *value);
  Value *vector(Value *value);
  void define(PHINode &phi, Value *value) { (shapes_.of(&phi).is_linear() ? scalars_ : vectors_)[&phi] = value; }

  // All but its phis and its terminator.
  void emit(BasicBlock &block, Value *mask);

  // Returns after a branch whose ways have met again, with the phi of their values if they have any.
  Value *either(Value *condition, function_ref<Value *()> usual, function_ref<Value *()> otherwise,
                bool is_near_certain = false);

  Builder &builder;

 private:
  Value *all(Value *mask);
  Value *as_integer(Value *mask);
  Constant *multiples_of(Type *type, int64_t stride) const;
  Value *advance(Value *start, Value *count, int64_t stride);
  Value *natural(Value *value); // as a vector of its own type
  Value *for_each_lane(Instruction &instruction, Value *mask);

  // In vector_instructions.cpp.
  void emit(Instruction &instruction, Value *mask);
  void emit_scalar(Instruction &instruction);
  Value *widen(Instruction &instruction, Value *mask);
  Value *widen_call(CallInst &call, Value *mask);

  // In vector_memory.cpp.
  void find_groups(BasicBlock &block);
  Value *widen_access(Instruction &access, Value *mask);
  Value *access_linear(Instruction &access, Value *mask);
  Value *access_scattered(Instruction &access, Value *mask);
  Value *access_neighbours(Instruction &access, Value *mask, bool is_reversed);
  Value *load_group(const AccessGroup &group, Instruction &first, Value *mask);
  void store_group(const AccessGroup &group, Value *mask);
  void store_uniform(StoreInst &store, Value *mask);
  bool has_masked_access(Type *element) const;
  Value *widen_atomic(AtomicRMWInst &update, Value *mask);

  const Target &target_;
  unsigned width_;
  const Shapes &shapes_;
  const Span &span_;
  Value *distance_;
  Type *mask_type_;
  DenseMap<const Value *, Value *> scalars_, vectors_;
  DenseMap<const Value *, Value *> checks_; // for a value that is checked: whether it is linear in this vector
  DenseMap<const Instruction *, std::shared_ptr<AccessGroup>> groups_;
};

// How a load or store at an address of this shape is done, which the cost model needs too.
enum class Access : uint8_t { uniform, neighbours, strided, scattered };
Access access_of(const Instruction &load_or_store, const Shapes &shapes);

// Whether the lanes' values can be combined, and applied by one atomic instruction.
bool can_combine_lanes(const AtomicRMWInst &update, const Shapes &shapes);

inline bool is_prefetch(const Instruction &instruction) {
  return PatternMatch::match(&instruction, PatternMatch::m_Intrinsic<Intrinsic::prefetch>());
}

// Whether a varying call has a vector form.
bool has_vector_form(const CallInst &call);

// Tells the context which thread runs, if the instruction is a call that may ask.
bool needs_position(const Instruction &instruction);
void store_position(Builder &builder, const Position &position);

// A variable in the function's first block.
AllocaInst *create_variable(Builder &builder, Type *type, const Twine &name = "");

// Emits the region's blocks for the threads of `mask`, which may be null.
void linearise(const Graph &graph, const Shapes &shapes, Widener &widener, Value *mask); // lineariser.cpp

// Empty if the region can run as vectors; and if `must_gain`, is likely to be faster so.
std::string objection_to_vectors(const Graph &graph, const Shapes &shapes, const Target &target, unsigned width,
                                 bool must_gain); // cost.cpp

} // namespace tenon

#endif
