// threadIdx, blockIdx, blockDim and gridDim, which the dialect declares as variables so that they have CUDA's types.
#include "compiler/passes.h"

namespace tenon {
namespace {

struct BuiltIn {
  StringLiteral name;
  __tenon_which first;
  Area area;
  size_t offset;
};

constexpr BuiltIn built_ins[] = {
    {"__tenon_thread_index", __TENON_THREAD_X, Area::thread, offsetof(tn_cpu_thread, index)},
    {"__tenon_block_index", __TENON_BLOCK_X, Area::block, offsetof(tn_cpu_block, index)},
    {"__tenon_block_size", __TENON_BLOCK_SIZE_X, Area::block, offsetof(tn_cpu_block, size)},
    {"__tenon_grid_size", __TENON_GRID_SIZE_X, Area::block, offsetof(tn_cpu_block, grid)}};

} // namespace

void recognise_indices(Function &function) {
  for (LoadInst *load : instructions_of<LoadInst>(function)) {
    int64_t offset = 0;
    const Value *base =
        GetPointerBaseWithConstantOffset(load->getPointerOperand(), offset, function.getParent()->getDataLayout());
    if (!isa<GlobalVariable>(base) || !load->getType()->isIntegerTy(32)) continue;
    if (uint64_t(offset) >= sizeof(tn_cpu_xyz) || uint64_t(offset) % sizeof(uint32_t)) continue;
    const auto *built_in = find_if(built_ins, [&](const BuiltIn &each) { return each.name == base->getName(); });
    if (built_in == std::end(built_ins)) continue;
    Builder builder(load);
    replace_instruction(*load,
                        create_index(builder, __tenon_which(built_in->first + uint64_t(offset) / sizeof(uint32_t))));
  }
}

void redirect_indices(Module &module) {
  for (const BuiltIn &built_in : built_ins) {
    GlobalVariable *variable = module.getNamedGlobal(built_in.name);
    if (!variable) continue;
    variable->replaceAllUsesWith(address_in(module, built_in.area, built_in.offset));
    variable->eraseFromParent();
  }
}

Constant *address_of_index(Module &module, __tenon_which which) {
  if (which == __TENON_RANK) return address_in(module, Area::thread, offsetof(tn_cpu_thread, rank));
  if (which == __TENON_IS_COOPERATIVE) return address_in(module, Area::block, offsetof(tn_cpu_block, is_cooperative));
  if (which == __TENON_DYNAMIC_SHARED_BYTES)
    return address_in(module, Area::block, offsetof(tn_cpu_block, dynamic_shared_bytes));
  const BuiltIn &built_in = *find_if(reverse(built_ins), [&](const BuiltIn &each) { return each.first <= which; });
  return address_in(module, built_in.area, built_in.offset + (which - built_in.first) * sizeof(uint32_t));
}

} // namespace tenon
