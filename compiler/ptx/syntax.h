// The statements of inline PTX, as they are written.
#ifndef TN_COMPILER_PTX_SYNTAX_H
#define TN_COMPILER_PTX_SYNTAX_H

#include "compiler/program.h"

namespace tenon::ptx {

struct Operand {
  enum class Kind : uint8_t { name, number, address, vector } kind = Kind::name;
  StringRef name;             // a register, a label or the sink; of an address, its base, if it has one
  StringRef second;           // the p of d|p
  bool is_negated = false;    // !p
  Constant *number = nullptr; // an i64, a float or a double; an address's offset; the N of a declaration's r<N>
  std::vector<Operand> elements;
};

struct Statement {
  enum class Kind : uint8_t { open, close, label, instruction } kind = Kind::instruction;
  StringRef name; // a label, an opcode, or a directive with its dot
  SmallVector<StringRef> modifiers;
  std::optional<Operand> guard;
  std::vector<Operand> operands;
  std::string mistake; // why the rest of it could not be read
};

// Undoes LLVM's escapes. Operand N of the asm becomes the register %N, or the text of `constants[N]` if that is not
// null.
std::string expand(StringRef text, ArrayRef<const ConstantInt *> constants);

// The statements refer to the text.
std::vector<Statement> parse(StringRef text, LLVMContext &context);

} // namespace tenon::ptx

#endif
