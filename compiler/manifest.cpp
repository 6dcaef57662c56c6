// Tells the plugin what an object holds.
#include "compiler/manifest.h"

namespace tenon {
namespace {

void print_kernel(raw_ostream &out, const Kernel &kernel, size_t number, const StringMap<uint64_t> &frame_bytes) {
  // For the return address, alignment, and the red zone.
  constexpr uint64_t call_bytes = 256;
  uint64_t total_bytes = 0;
  for (const std::string &callee : kernel.callees) total_bytes += frame_bytes.lookup(callee) + call_bytes;
  out << ' ' << number << ' ' << total_bytes << ' ' << kernel.code.static_shared_bytes << ' '
      << kernel.parameters.size();
  for (const tenon_parameter &parameter : kernel.parameters) out << ' ' << parameter.kind << ' ' << parameter.bytes;
  out << '\n';
}

} // namespace

std::string make_manifest(const Program &program, const StringMap<uint64_t> &frame_bytes) {
  std::string text;
  raw_string_ostream out(text);
  for (const auto &[number, kernel] : enumerate(program.kernels)) {
    if (kernel.instances.empty()) print_kernel(out << "kernel " << kernel.symbol, kernel, number, frame_bytes);
    for (const unsigned place : kernel.instances)
      print_kernel(out << "instance " << place, kernel, number, frame_bytes);
  }
  for (const auto &[number, variable] : enumerate(program.variables)) {
    out << "variable " << variable.symbol << ' ' << number << ' ' << variable.bytes << '\n';
  }
  return text;
}

} // namespace tenon
