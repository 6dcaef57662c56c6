// LLVM's optimisations on one function, as the program of one thread.
#include "compiler/passes.h"

namespace tenon {
namespace {

void expose_primitives(Function &function) {
  expand_small_copies(function);
  recognise_indices(function);
  fold_divisions(function);
}

} // namespace

bool has_loop(const Function &function) {
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> back_edges;
  FindFunctionBackedges(function, back_edges);
  return !back_edges.empty();
}

// A vector of threads can do loads and stores, but must call memcpy once for each.
void expand_small_copies(Function &function) {
  constexpr uint64_t most_pieces = 32;
  for (MemIntrinsic *copy : instructions_of<MemIntrinsic>(function)) {
    const auto *length = dyn_cast<ConstantInt>(copy->getLength());
    const auto *transfer = dyn_cast<MemTransferInst>(copy);
    if (!length || length->isZero() || copy->isVolatile()) continue;
    const Align destination = copy->getDestAlign().valueOrOne();
    const Align source = transfer ? transfer->getSourceAlign().valueOrOne() : destination;
    const uint64_t bytes = length->getZExtValue();
    const uint64_t piece = MinAlign(bytes, std::min(destination, source) == 8 ? 8 : 4);
    if (bytes / piece > most_pieces) continue;

    Builder builder(copy);
    IntegerType *type = builder.getIntNTy(unsigned(piece) * CHAR_BIT);
    SmallVector<Value *> values;
    for (uint64_t offset = 0; offset < bytes; offset += piece) {
      if (transfer) {
        Value *address = builder.CreateConstGEP1_64(builder.getInt8Ty(), transfer->getRawSource(), offset);
        values.push_back(builder.CreateAlignedLoad(type, address, commonAlignment(source, offset)));
      } else {
        values.push_back(builder.CreateMul(builder.CreateZExt(cast<MemSetInst>(copy)->getValue(), type),
                                           builder.getInt(APInt::getSplat(type->getBitWidth(), APInt(CHAR_BIT, 1)))));
      }
    }
    for (const auto &[i, value] : enumerate(values)) {
      Value *address = builder.CreateConstGEP1_64(builder.getInt8Ty(), copy->getRawDest(), i * piece);
      builder.CreateAlignedStore(value, address, commonAlignment(destination, i * piece));
    }
    copy->eraseFromParent();
  }
}

void optimise(Function &function, Optimiser &optimiser) {
  order_atomics(function);
  expose_primitives(function);
  optimiser.run(function, "sroa,early-cse<memssa>,instcombine,simplifycfg");
  if (has_loop(function)) {
    expose_primitives(function);
    optimiser.run(function,
                  "loop-mssa(licm<no-allowspeculation>,loop-rotate,licm),simplifycfg,instcombine,"
                  "loop(loop-deletion,loop-unroll-full),sroa,simplifycfg,instcombine");
  }
  expose_primitives(function);
  optimiser.run(function, "sroa,gvn<no-pre>,dse,loop-mssa(licm),instcombine,adce,simplifycfg");
}

} // namespace tenon
