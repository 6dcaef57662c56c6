// Parses PTX, by chapter 4 of its specification.
//
// Assumes nothing of the text. A mistake ends at the next semicolon, and stays with its statement, so that an
// instruction with operands of a kind that is unknown here can still be named.
#include "compiler/ptx/syntax.h"

namespace tenon::ptx {
namespace {

constexpr unsigned word_bits = 64, hexadecimal = 16, decimal = 10;

// From the loosest binding to the tightest.
constexpr StringLiteral operators[][3] = {{"|", "", ""},    {"^", "", ""},  {"&", "", ""},
                                          {"<<", ">>", ""}, {"+", "-", ""}, {"*", "/", "%"}};

bool continues_name(char character) { return isAlnum(character) || character == '_' || character == '$'; }

APSInt combine(char operation, APSInt left, APSInt right) {
  if (operation == '<') return left << unsigned(right.getLimitedValue(word_bits));
  if (operation == '>') return left >> unsigned(right.getLimitedValue(word_bits));
  left.setIsUnsigned(left.isUnsigned() || right.isUnsigned() || operation == '%');
  right.setIsUnsigned(left.isUnsigned());
  switch (operation) {
    case '|': return left | right;
    case '^': return left ^ right;
    case '&': return left & right;
    case '+': return left + right;
    case '-': return left - right;
    case '*': return left * right;
    case '/': return left / right;
    default: return left % right;
  }
}

class Parser {
 public:
  Parser(StringRef text, LLVMContext &context) : rest_(text), context_(context) {}

  bool is_at_end() {
    while (take(";")) continue;
    return skip_space().empty();
  }

  Statement statement() {
    Statement statement;
    if (take("{")) {
      statement.kind = Statement::Kind::open;
    } else if (take("}")) {
      statement.kind = Statement::Kind::close;
    } else {
      instruction_or_label(statement);
    }
    if (!mistake_.empty()) rest_ = rest_.split(';').second;
    statement.mistake = std::exchange(mistake_, "");
    return statement;
  }

 private:
  StringRef skip_space() {
    for (;;) {
      rest_ = rest_.ltrim();
      if (rest_.consume_front("//")) {
        rest_ = rest_.split('\n').second;
      } else if (rest_.starts_with("/*") && rest_.drop_front(2).contains("*/")) {
        rest_ = rest_.drop_front(2).split("*/").second;
      } else {
        return rest_;
      }
    }
  }

  bool take(StringRef token) { return mistake_.empty() && !skip_space().empty() && rest_.consume_front(token); }

  StringRef take_bytes(size_t count) {
    const StringRef taken = rest_.take_front(count);
    rest_ = rest_.drop_front(taken.size());
    return taken;
  }

  void miss(const Twine &wanted) {
    constexpr size_t quoted_bytes = 24;
    if (!mistake_.empty()) return;
    const StringRef found = skip_space().take_while(isPrint).take_front(quoted_bytes);
    mistake_ = ("expected " + wanted + (rest_.empty() ? " at the end" : " at \"" + found.str() + '"')).str();
  }

  void expect(StringRef token) {
    if (!take(token)) miss("'" + token + "'");
  }

  bool is_at_name() {
    const StringRef next = skip_space();
    if (next.empty() || isDigit(next[0]) || next.take_while(continues_name) == "WARP_SZ") return false;
    return continues_name(next[0]) || next[0] == '%';
  }

  // A register's name takes in its component, as in %tid.x.
  StringRef name(bool is_register) {
    if (!is_at_name()) miss("a name");
    if (!mistake_.empty()) return "";
    return take_bytes(
        rest_.find_if_not([&](char each) { return continues_name(each) || (is_register && each == '.'); }, 1));
  }

  void instruction_or_label(Statement &statement) {
    if (take("@")) statement.guard = named_operand();
    const bool is_directive = skip_space().starts_with(".");
    statement.name = is_directive ? take_bytes(rest_.find_if_not(continues_name, 1)) : name(false);
    if (!is_directive && !statement.guard && take(":")) {
      statement.kind = Statement::Kind::label;
      return;
    }
    while (take(".")) {
      statement.modifiers.push_back(
          take_bytes(rest_.find_if_not([](char each) { return continues_name(each) || each == ':'; })));
    }
    if (statement.name == ".pragma") take_bytes(rest_.find(';'));
    if (take(";")) return;
    do statement.operands.push_back(statement.name == ".reg" ? declarator() : operand());
    while (take(","));
    expect(";");
  }

  Operand declarator() {
    Operand declared;
    declared.name = name(false);
    if (!take("<")) return declared;
    declared.number = ConstantInt::get(context_, term());
    expect(">");
    return declared;
  }

  Operand operand() {
    if (take("[")) return address();
    if (!take("{")) return scalar();
    Operand vector;
    vector.kind = Operand::Kind::vector;
    do vector.elements.push_back(scalar());
    while (take(","));
    expect("}");
    return vector;
  }

  Operand address() {
    Operand address;
    address.kind = Operand::Kind::address;
    if (is_at_name()) address.name = name(true);
    const bool has_offset = address.name.empty() || !skip_space().starts_with("]");
    address.number = ConstantInt::get(context_, has_offset ? expression() : APSInt::get(0));
    expect("]");
    return address;
  }

  Operand named_operand() {
    Operand named;
    named.is_negated = take("!");
    named.name = name(true);
    if (take("|")) named.second = name(true);
    return named;
  }

  Operand scalar() {
    if (is_at_name() || rest_.starts_with("!")) return named_operand();
    Operand number;
    number.kind = Operand::Kind::number;
    const StringRef start = rest_;
    const bool is_negative = take("-");
    if (const std::optional<APFloat> real = real_literal()) {
      number.number = ConstantFP::get(context_, is_negative ? -*real : *real);
    } else {
      rest_ = start;
      number.number = ConstantInt::get(context_, expression());
    }
    return number;
  }

  std::optional<APFloat> real_literal() {
    const StringRef word = skip_space().take_while(isAlnum);
    const bool is_single = word.starts_with_insensitive("0f");
    if (is_single || word.starts_with_insensitive("0d")) {
      const unsigned bits = is_single ? word_bits / 2 : word_bits;
      uint64_t value = 0;
      if (word.size() != 2 + bits / 4 || word.drop_front(2).getAsInteger(hexadecimal, value)) return std::nullopt;
      take_bytes(word.size());
      return APFloat(is_single ? APFloat::IEEEsingle() : APFloat::IEEEdouble(), APInt(bits, value));
    }
    const StringRef digits = rest_.take_front(rest_.find_first_not_of("0123456789.eE+-"));
    double value = 0;
    if (digits.find_first_of(".eE") == StringRef::npos || !to_float(digits, value)) return std::nullopt;
    take_bytes(digits.size());
    return APFloat(value);
  }

  APSInt expression(size_t level = 0) {
    if (level == std::size(operators)) return term();
    for (APSInt left = expression(level + 1);;) {
      const auto *found = find_if(operators[level], [&](StringRef each) { return !each.empty() && take(each); });
      if (found == std::end(operators[level])) return left;
      const APSInt right = expression(level + 1);
      if (right.isZero() && (*found == "/" || *found == "%")) miss("a divisor other than 0");
      if (mistake_.empty()) left = combine(found->front(), left, right);
    }
  }

  APSInt term() {
    constexpr unsigned deepest = 64;
    if (depth_ == deepest) miss("a simpler expression");
    depth_++;
    APSInt value = signed_term();
    depth_--;
    return value;
  }

  APSInt signed_term() {
    if (take("+")) return term();
    if (take("-")) return -term();
    if (take("~")) return APSInt(~APInt(term()));
    if (take("WARP_SZ")) return APSInt::get(TN_CPU_WARP_LANES);
    if (!take("(")) return integer_literal();
    APSInt value = expression();
    expect(")");
    return value;
  }

  APSInt integer_literal() {
    const StringRef word = skip_space().take_while(isAlnum);
    StringRef digits = word;
    const bool has_suffix = digits.consume_back("U");
    uint64_t value = 0;
    if (digits.getAsInteger(0, value)) miss("an operand");
    if (mistake_.empty()) take_bytes(word.size());
    return APSInt(APInt(word_bits, value), has_suffix || value > INT64_MAX);
  }

  StringRef rest_;
  LLVMContext &context_;
  std::string mistake_;
  unsigned depth_ = 0;
};

// What follows a dollar sign stands for. Clang takes the register %p1 for operand 1 with the modifier p.
std::string expand_escape(StringRef &rest, ArrayRef<const ConstantInt *> constants) {
  if (rest.consume_front("{:uid}")) return "0"; // %=, where a label belongs to one asm anyway
  if (rest.consume_front("$")) return "$";
  const bool has_braces = rest.consume_front("{");
  unsigned place = 0;
  if (rest.consumeInteger(decimal, place)) return "$";
  StringRef modifier;
  if (has_braces) std::tie(modifier, rest) = rest.split('}');
  const ConstantInt *constant = modifier.empty() && place < constants.size() ? constants[place] : nullptr;
  if (constant) return toString(constant->getValue(), decimal, constant->getBitWidth() > 1);
  return ("%" + modifier.ltrim(':') + Twine(place)).str();
}

} // namespace

std::string expand(StringRef text, ArrayRef<const ConstantInt *> constants) {
  std::string expanded;
  while (!text.empty()) {
    // Clang leaves %% in an asm that has no operands.
    if (text.starts_with("%%")) text = text.drop_front();
    const char next = text.front();
    text = text.drop_front();
    expanded += next == '$' ? expand_escape(text, constants) : std::string(1, next);
  }
  return expanded;
}

std::vector<Statement> parse(StringRef text, LLVMContext &context) {
  std::vector<Statement> statements;
  for (Parser parser(text, context); !parser.is_at_end();) statements.push_back(parser.statement());
  return statements;
}

} // namespace tenon::ptx
