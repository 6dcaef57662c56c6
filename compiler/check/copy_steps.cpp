// Announces the steps of asynchronous copies, which backends/cpu/check/copies.h follows.
//
// The dialect and PTX have an empty function for each step. libcu++ uses PTX only from sm_80 on, and only for aligned
// bytes; otherwise it copies at once, and its waits do nothing. A program needs them all the same, so its functions get
// the steps here, by their names.
//
// Assumes the code as Clang made it, with PTX lowered and no placeholders for accesses.
#include <llvm/Support/Regex.h>

#include "compiler/check/check.h"

namespace tenon {
namespace {

// Such as "cuda::pipeline<...>::consumer_wait()". Empty unless it is of libcu++.
std::string library_name(const Function &function) {
  const DISubprogram *source = function.getSubprogram();
  if (!source || !source->getFilename().contains("/cuda/") || !is_library_file(source->getFilename())) return "";
  return demangle(function.getName().str());
}

bool has_steps(Function &function) {
  return any_of(reachable_from(function),
                [](const GlobalObject *object) { return object->getName().starts_with(copy_step_prefix); });
}

void create_step(Function &function, size_t hook, ArrayRef<Value *> arguments) {
  Builder builder(&*function.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  builder.SetCurrentDebugLocation(function.back().getTerminator()->getDebugLoc());
  create_hook(builder, hook, arguments);
}

void define_step(Function &function, StringRef step) {
  const size_t hook = StringSwitch<size_t>(step)
                          .StartsWith("begin", HOOK(begin_copy))
                          .StartsWith("commit", HOOK(commit_copies))
                          .StartsWith("bind", HOOK(bind_copies))
                          .Default(HOOK(await_copies));
  create_step(function, hook, SmallVector<Value *>(make_pointer_range(function.args())));
}

void begin_each_copy(Function &function) {
  for (MemCpyInst *copy : instructions_of<MemCpyInst>(function)) {
    if (isa<AllocaInst>(getUnderlyingObject(copy->getRawDest()))) continue;
    Builder builder(copy->getNextNode());
    builder.SetCurrentDebugLocation(copy->getDebugLoc());
    create_hook(builder, HOOK(begin_copy), {copy->getRawDest(), copy->getLength()});
  }
}

// Its last parameter is a reference to the barrier.
void bind_to_barrier(Function &function) {
  Argument *barrier = std::prev(function.arg_end());
  const uint64_t bytes = std::max<uint64_t>(barrier->getDereferenceableBytes(), sizeof(uint64_t));
  create_step(function, HOOK(bind_copies), {barrier, Builder(function.getContext()).getInt64(bytes)});
}

void announce_in_library(Function &function, StringRef name) {
  static const Regex copies_at_once("::__cp_async_fallback_mechanism<");
  static const Regex binds("::(__defer|pipeline_producer_commit)<.*::barrier<.*>&\\)$");
  // 10 is thread_scope_thread.
  static const Regex of_own_pipeline("::pipeline<\\([^)]*thread_scope\\)10>::(producer_commit|consumer_wait)\\(\\)$");
  static const Regex awaits_prior("::pipeline_consumer_wait_prior<\\(unsigned char\\)([0-9]+)>");
  SmallVector<StringRef, 2> parts;
  uint64_t groups_left = 0;
  if (copies_at_once.match(name)) {
    begin_each_copy(function);
  } else if (binds.match(name)) {
    bind_to_barrier(function);
  } else if (of_own_pipeline.match(name, &parts) && !has_steps(function)) {
    create_step(function, parts[1] == "consumer_wait" ? HOOK(await_stage) : HOOK(commit_stage), function.getArg(0));
  } else if (awaits_prior.match(name, &parts) && to_integer(parts[1], groups_left)) {
    create_step(function, HOOK(await_copies), Builder(function.getContext()).getInt64(groups_left));
  }
}

} // namespace

void announce_copy_steps(Function &function) {
  StringRef step = function.getName();
  if (step.consume_front(copy_step_prefix)) return define_step(function, step);
  const std::string name = library_name(function);
  if (!name.empty()) announce_in_library(function, name);
}

} // namespace tenon
