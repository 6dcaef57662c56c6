// Announces barriers and warp operations, and the `return;` by which a thread may leave before one.
//
// Assumes that the dialect has marked each `return` of the source with a call, since Clang's branch for it can be the
// same as that at the end of an `if`. Leaves no such mark. Two threads are at the same barrier if the same calls of the
// user's have led them there, so each of those adds itself to a digest of the path.
#include "compiler/check/check.h"
#include "compiler/package/package.h"

namespace tenon {
namespace {

constexpr StringLiteral return_mark = "tenon.return"; // backends/cpu/dialect/main.cuh

bool is_meeting(const CallInst &call) {
  const std::optional<__tenon_operation> operation = operation_of(&call);
  return operation && *operation >= __TENON_BARRIER && *operation != __TENON_ACTIVE_MASK;
}

void announce_returns(Module &module, const Effects &effects) {
  Function *mark = module.getFunction(return_mark);
  if (!mark) return;
  for (User *user : make_early_inc_range(mark->users())) {
    auto *call = cast<CallInst>(user);
    const Function &function = *call->getFunction();
    const bool is_void = function.getReturnType()->isVoidTy() && !function.hasStructRetAttr();
    Builder builder(call);
    if (is_void && effects.of(function) & waits && written_location(*call)) create_hook(builder, HOOK(leave));
    call->eraseFromParent();
  }
}

// A program's source has no marks, so any way to a kernel's end counts as a `return;`.
void announce_ends(Program &program, const Effects &effects) {
  for (Function *function : definitions_of(program.module)) {
    if (!function->hasFnAttribute(kernel_mark) || !(effects.of(*function) & waits)) continue;
    for (ReturnInst *end : instructions_of<ReturnInst>(*function)) {
      Builder builder(end);
      create_hook(builder, HOOK(leave));
    }
  }
}

} // namespace

void announce_meetings(Program &program, const Effects &effects) {
  constexpr uint64_t multiplier = 0x9e3779b97f4a7c15;
  announce_returns(program.module, effects);
  if (is_packaged(program.module)) announce_ends(program, effects);

  HiddenArgument paths(program, "path");
  uint64_t call_count = 0;
  for (Function *function : definitions_of(program.module)) {
    for (CallInst *call : instructions_of<CallInst>(*function)) {
      const bool is_wait = primitive_of(call) == Primitive::wait;
      if (is_wait ? !is_meeting(*call) : !(effects.of(*call) & waits)) continue;
      Builder builder(call);
      Value *path = paths.received_by(*function);
      if (written_location(*call)) {
        path = builder.CreateAdd(builder.CreateMul(path, builder.getInt64(multiplier)), builder.getInt64(++call_count));
      }
      if (is_wait) {
        create_hook(builder, HOOK(meet), path);
      } else {
        paths.pass(*call, path);
      }
    }
  }
}

} // namespace tenon
