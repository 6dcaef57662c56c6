// The passes, in the order in which main.cpp runs them. Each one's file says what it assumes and what it leaves true.
#ifndef TN_COMPILER_PASSES_H
#define TN_COMPILER_PASSES_H

#include "compiler/optimiser.h"
#include "compiler/primitives.h"

namespace tenon {

void find_kernels(Program &program);    // kernels.cpp
void defer_kernels(Program &program);   // defer.cpp
void test_arithmetic(Program &program); // check/operand_tests.cpp
void link_c_library(Program &program);  // package/c_library.cpp
void lower_ptx(Program &program);       // ptx/statements.cpp
void make_entries(Program &program);    // kernels.cpp
void retarget(Program &program);
void describe_for_debugger(Program &program);   // debugger.cpp
void test_indices(Program &program);            // check/operand_tests.cpp
void gather_shared_variables(Program &program); // shared_memory.cpp
void normalise_atomics(Program &program);       // atomics.cpp
void announce_accesses(Program &program);       // check/accesses.cpp
void define_arithmetic(Program &program);       // arithmetic.cpp

void simplify(Program &program, Optimiser &optimiser);
void resolve_spaces(Program &program, Optimiser &optimiser); // ptx/spaces.cpp
void report_unsupported(Program &program);                   // unsupported.cpp
void fuse_multiply_adds(Program &program);                   // arithmetic.cpp
void insert_yields(Program &program, Optimiser &optimiser);  // yields.cpp
void instrument(Program &program, Optimiser &optimiser);     // check/instrument.cpp
void place_shared_variables(Program &program);               // shared_memory.cpp

void make_loops(Program &program, Optimiser &optimiser); // loops/make_loops.cpp

void lower_arithmetic(Program &program);           // arithmetic.cpp
void lower_atomics(Program &program);              // atomics.cpp
void check_stack_depth(Program &program);          // stack.cpp
void lower_primitives(Program &program);           // context.cpp
void tune(Program &program, Optimiser &optimiser); // simplify.cpp
void pass_context(Program &program);               // context.cpp
void export_tables(Program &program);              // tables.cpp

// Parts of those that other passes use too.

// What simplify and tune do for a checked module.
void inline_checked(Program &program, Optimiser &optimiser); // check/promotion.cpp
void tune_checked(Function &function, Optimiser &optimiser); // check/instrument.cpp

void inline_all(Program &program, Optimiser &optimiser); // inliner.cpp
void optimise(Function &function, Optimiser &optimiser); // thread_code.cpp
bool has_loop(const Function &function);

// Inlines the calls that `is_worth` takes, given the caller, the callee and its size, within a budget. Each function is
// then given to `clean`, before it is copied in turn.
void inline_from_leaves(Program &program, function_ref<bool(const Function &, const Function &, unsigned)> is_worth,
                        function_ref<void(Function &)> clean);

// Turns copies and fills of a few bytes into loads and stores.
void expand_small_copies(Function &function);

// Makes shared variables again of those that repairs.c has declared as static ones.
void restore_shared_variables(Module &module);

// Prints the error for a use of what is never defined.
void report_undefined(Program &program, const GlobalObject &symbol);

// Turns divisions by what have become constants back into instructions.
void fold_divisions(Function &function);

// The GPU's quotient or remainder, of integers or of vectors of them.
Value *expand_division(Builder &builder, Instruction::BinaryOps opcode, Value *dividend, Value *divisor);

// Gives an atomic the strongest order, but for an addition whose result is not used.
void order_atomics(Function &function);
bool is_addition(const AtomicRMWInst &update);

// Adds a number, or the lanes of a vector in their order, as one atomic like `model`. Returns the old value. The
// builder is at the end of a block, and ends in another.
Value *add_reals_atomically(Builder &builder, const AtomicRMWInst &model, Value *address, Value *terms,
                            Value *is_shared);

// Where the context holds a built-in index.
Constant *address_of_index(Module &module, __tenon_which which);

// Turns loads of threadIdx and its kin into Primitive::index.
void recognise_indices(Function &function);

// Points whatever still has the address of threadIdx or its kin at the context.
void redirect_indices(Module &module);

// Erases what no kernel or variable leads to.
void prune(Program &program, Optimiser &optimiser);

} // namespace tenon

#endif
