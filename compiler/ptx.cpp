// Inline PTX.
//
// Leaves no inline assembly: each statement has become instructions and primitives, or Primitive::unsupported.
#include "compiler/passes.h"

namespace tenon {

void lower_ptx(Program &program) {
  for (Function *function : definitions_of(program.module)) {
    for (CallInst *call : instructions_of<CallInst>(*function)) {
      if (!call->isInlineAsm()) continue;
      Builder builder(call);
      if (StringRef(cast<InlineAsm>(call->getCalledOperand())->getAsmString()).trim().empty() && call->use_empty()) {
        builder.CreateFence(AtomicOrdering::SequentiallyConsistent, SyncScope::SingleThread);
      } else {
        create_unsupported(builder, "inline PTX (asm) cannot run on the CPU backend");
      }
      replace_instruction(*call, call->use_empty() ? nullptr : Constant::getNullValue(call->getType()));
    }
  }
}

} // namespace tenon
