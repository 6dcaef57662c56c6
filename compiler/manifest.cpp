// Tells the plugin what an object holds.
#include "compiler/manifest.h"

namespace tenon {
namespace {

void print_kernel(raw_ostream &out, const Kernel &kernel, const Twine &image_facts) {
  const auto print_rest = [&] {
    out << ' ' << kernel.symbol << image_facts << ' ' << kernel.parameters.size();
    for (const tenon_parameter &parameter : kernel.parameters) out << ' ' << parameter.kind << ' ' << parameter.bytes;
    out << '\n';
  };
  if (kernel.instances.empty()) {
    out << "kernel";
    print_rest();
  }
  for (const unsigned place : kernel.instances) {
    out << "instance " << place;
    print_rest();
  }
}

uint64_t stack_bytes(const Kernel &kernel, const StringMap<uint64_t> &frame_bytes) {
  // For the return address, alignment, and the red zone.
  constexpr uint64_t call_bytes = 256;
  uint64_t total_bytes = 0;
  for (const std::string &callee : kernel.callees) total_bytes += frame_bytes.lookup(callee) + call_bytes;
  return total_bytes;
}

} // namespace

std::string make_manifest(const Program &program, const StringMap<uint64_t> &frame_bytes) {
  std::string text;
  raw_string_ostream out(text);
  for (const auto &[number, kernel] : enumerate(program.kernels)) {
    print_kernel(out, kernel,
                 " " + Twine(number) + " " + Twine(stack_bytes(kernel, frame_bytes)) + " " +
                     Twine(kernel.code.static_shared_bytes));
  }
  for (const auto &[number, variable] : enumerate(program.variables)) {
    out << "variable " << variable.symbol << ' ' << number << ' ' << variable.bytes << '\n';
  }
  for (const auto &[place, group] : enumerate(program.deferred)) {
    out << "group " << place + 1 << '\n';
    for (const Kernel &kernel : group) print_kernel(out, kernel, "");
  }
  return text;
}

} // namespace tenon
