// Chooses the points, and gives each block to one region.
//
// Assumes lower_waits. Besides the waits, these are points: the header and the exits of each loop with a point, and
// each block that two regions lead to. So no code is in two regions, a loop in a region lies wholly in it, and threads
// that always run from the earliest point are in lockstep. Leaves a block of its own on each edge out of a region.
#include "compiler/loops/loops.h"

namespace tenon {
namespace {

// Whether a thread that comes here does nothing more.
bool only_ends(const BasicBlock *block) {
  for (; block->getSingleSuccessor(); block = block->getSingleSuccessor()) {
    if (&*block->getFirstNonPHIIt() != block->getTerminator() || block->getSingleSuccessor() == block) return false;
  }
  return isa<ReturnInst>(block->front());
}

DenseSet<const BasicBlock *> required_heads(const Work &work, const Graph &graph) {
  DenseSet<const BasicBlock *> heads = {graph.order.front()};
  DenseSet<const Loop *> loops;
  for (const auto &entry : work.waits) {
    heads.insert(entry.first);
    for (const Loop *loop = graph.loops.getLoopFor(entry.first); loop && loops.insert(loop).second;
         loop = loop->getParentLoop()) {
      SmallVector<BasicBlock *> exits;
      loop->getExitBlocks(exits);
      heads.insert(loop->getHeader());
      heads.insert(exits.begin(), exits.end());
    }
  }
  return heads;
}

// Blocks in which threads only end belong to no region.
void assign_blocks(Work &work) {
  const Graph graph(work.function());
  const DenseSet<const BasicBlock *> heads = required_heads(work, graph);
  for (BasicBlock *block : graph.order) {
    if (block != graph.order.front() && only_ends(block)) continue;
    SmallSetVector<unsigned, 2> sources;
    for (const BasicBlock *before : predecessors(block)) {
      if (!graph.is_back_edge(before, block)) sources.insert(work.region_numbers.lookup(before));
    }
    const bool is_head = heads.contains(block) || sources.size() != 1;
    const unsigned number = is_head ? unsigned(work.regions.size()) : sources.front();
    if (is_head) {
      const auto wait = work.waits.find(block);
      work.regions.push_back({block});
      work.kernel.points.push_back(wait != work.waits.end()
                                       ? wait->second
                                       : Point{{__TENON_JOIN, 0, TN_CPU_NO_OFFSET, 0, 0, 0, 0, nullptr}, {}});
    }
    work.region_numbers[block] = number;
    work.regions[number].blocks.push_back(block);
  }
}

void add_exit_blocks(Work &work, unsigned number) {
  Region &region = work.regions[number];
  for (BasicBlock *block : std::vector(region.blocks)) {
    Instruction *branch = block->getTerminator();
    for (unsigned i = 0; i < branch->getNumSuccessors(); i++) {
      BasicBlock *target = branch->getSuccessor(i);
      const unsigned point = point_of(work, target);
      if (point != TN_CPU_ENDED && work.regions[point].head != target) continue;
      BasicBlock *exit = BasicBlock::Create(block->getContext(), "exit", block->getParent(), target);
      Builder(exit).CreateBr(target);
      branch->setSuccessor(i, exit);
      for (PHINode &phi : target->phis()) phi.setIncomingBlock(unsigned(phi.getBasicBlockIndex(block)), exit);
      work.region_numbers[exit] = number;
      region.blocks.push_back(exit);
      region.exits.push_back(exit);
      region.successors.insert(point);
    }
  }
}

unsigned first_line(const Region &region) {
  for (const BasicBlock *block : region.blocks) {
    for (const Instruction &instruction : *block) {
      const DILocation *location = users_location(instruction);
      if (location && location->getLine()) return location->getLine();
    }
  }
  return 0;
}

void mark_paths_to_barriers(Work &work) {
  std::vector<Point> &points = work.kernel.points;
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (size_t i = points.size(); i--;) {
      const bool reaches =
          is_barrier(points[i].fields.operation) || any_of(work.regions[i].successors, [&](unsigned next) {
            return next != TN_CPU_ENDED && points[next].fields.reaches_barrier;
          });
      has_changed |= std::exchange(points[i].fields.reaches_barrier, reaches) != reaches;
    }
  }
}

} // namespace

unsigned point_of(const Work &work, const BasicBlock *block) {
  const auto found = work.region_numbers.find(block);
  return found == work.region_numbers.end() ? unsigned(TN_CPU_ENDED) : found->second;
}

void find_regions(Work &work) {
  assign_blocks(work);
  for (unsigned number = 0; number < work.regions.size(); number++) {
    add_exit_blocks(work, number);
    work.regions[number].line = first_line(work.regions[number]);
  }
  mark_paths_to_barriers(work);
  work.optimiser.run(work.function(), "lcssa");
}

} // namespace tenon
