// Messages about the source.
#include "compiler/program.h"

namespace tenon {

// backends/cpu/compile/workspace.h names these folders for a module, and toolkit/include/ for a program.
bool is_dialect_file(StringRef name) {
  return name.contains("<tenon>/") || name.contains("<tenon-glue>/") || name.contains("/include/tenon/dialect/") ||
         name.contains("/include/tenon/program");
}

const DILocation *users_location(const Instruction &instruction) {
  const DILocation *location = instruction.getDebugLoc().get();
  while (location && (is_dialect_file(location->getFilename()) || location->getFilename().contains("<headers>/tenon") ||
                      location->getFilename().contains("/include/tenon/"))) {
    location = location->getInlinedAt();
  }
  return location;
}

void Program::report_error(const Instruction &at, const Twine &message) {
  const DILocation *location = users_location(at);
  if (!location) return report_error(*at.getFunction(), message);
  errs() << location->getFilename() << ':' << location->getLine() << ": error: " << message << '\n';
  has_failed = true;
}

void Program::report_error(const Function &in, const Twine &message) {
  if (const DISubprogram *source = in.getSubprogram())
    errs() << source->getFilename() << ':' << source->getLine() << ": ";
  errs() << "error: " << message << '\n';
  has_failed = true;
}

} // namespace tenon
