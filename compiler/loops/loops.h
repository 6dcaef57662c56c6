// Turns a kernel, which is the program of one thread, into loops over the threads of a block.
//
// The kernel is cut at its *points*: wherever a thread waits, and wherever paths from two points meet. What lies
// between is a *region*, and becomes a function that runs it for all the threads at its point (backends/cpu/abi.h, and
// backends/cpu/execute/loops.h for their order). That is the continuation-based synchronisation of Karrenberg and Hack
// (2012) and of Meyer et al. (2023). A value that crosses a point is computed again, or kept once if it is uniform, or
// else kept for each thread. Within a region, neighbours along x are the lanes of a vector (thread_loop.cpp).
//
// make_loops.cpp lists the steps in their order.
#ifndef TN_COMPILER_LOOPS_LOOPS_H
#define TN_COMPILER_LOOPS_LOOPS_H

#include "compiler/loops/shapes.h"

namespace tenon {

struct Region {
  BasicBlock *head = nullptr;
  std::vector<BasicBlock *> blocks{};       // from the head on, in the graph's order
  SmallVector<BasicBlock *> exits{};        // those of the blocks that lead out of it
  SmallSetVector<unsigned, 4> successors{}; // their points, or TN_CPU_ENDED
  unsigned line = 0;                        // in the user's source, or 0

  // Once it is outlined. Its first block runs once, and its last returns the next point.
  Function *function = nullptr;
  bool can_split = false;
};

// A kernel on its way. Region n starts at Kernel::points[n].
struct Work {
  Program &program;
  Kernel &kernel;
  Optimiser &optimiser;
  const Effects &effects;
  unsigned width; // of its vectors

  DenseMap<const BasicBlock *, Point> waits{}; // by the block that starts with the call
  std::vector<Region> regions{};
  DenseMap<const BasicBlock *, unsigned> region_numbers{};

  Function &function() const { return *kernel.function; }
  Module &module() const { return program.module; }

  // The most threads that a region runs for.
  unsigned capacity() const {
    return kernel.code.merge_width ? unsigned(TN_CPU_MAX_MERGED_THREADS)
                                   : unsigned(alignTo(kernel.code.max_threads, TN_CPU_WARP_LANES));
  }

  // Returns an offset in Area::storage.
  uint64_t reserve(uint64_t bytes, Align alignment = Align());
  uint64_t reserve_for_each_thread(Type *type);
};

// The running thread's element of an array from reserve_for_each_thread, or that of the thread `distance` further on.
Value *element_of_thread(Builder &builder, Type *type, uint64_t offset, Value *distance = nullptr);

// Whether any of the kernel's regions may be a vector loop.
inline bool has_vectors(const Work &work) {
  constexpr unsigned fewest_threads = 4;
  return work.width > 1 && work.kernel.code.max_threads >= fewest_threads;
}

// The number of the block's region; TN_CPU_ENDED if threads only end in it.
unsigned point_of(const Work &work, const BasicBlock *block);

// Brings the function's loops into the form that Graph and Shapes need.
void simplify_loops(Function &function, Optimiser &optimiser);

void allow_merging(Work &work);       // merging.cpp
void privatise_counters(Work &work);  // counters.cpp
void interchange_loops(Work &work);   // interchange.cpp
void separate_inductions(Work &work); // interchange.cpp
void insert_prefetches(Work &work);   // prefetch.cpp
void lower_waits(Work &work);         // exchanges.cpp
void move_locals(Work &work);         // local_arrays.cpp
void find_regions(Work &work);        // regions.cpp
void carry_values(Work &work);        // carry.cpp
void outline_regions(Work &work);     // outline.cpp
void make_driver(Work &work);         // outline.cpp

// Returns why the loop is scalar; empty if it is a vector loop, or if the region needs none.
std::string make_thread_loop(Work &work, Region &region); // thread_loop.cpp

// Neighbouring threads whose addresses are at most this far apart share their cache lines.
constexpr int64_t near_bytes = 32;

// Whether the address may be in memory that other workers see.
bool is_in_global_memory(const Value *address);

// Marks a store of a uniform value as one that may be done once, at the start of its region.
inline void mark_once(Instruction &store) { store.setMetadata("tenon.once", MDNode::get(store.getContext(), {})); }
inline bool is_marked_once(const Instruction &store) { return store.getMetadata("tenon.once"); }

// Whether the loop has a call of Primitive::wait.
bool has_wait(const Loop &loop);

} // namespace tenon

#endif
