// A named range of the trace, for the length of a scope.
#ifndef TENON_CXX_TRACE_HPP
#define TENON_CXX_TRACE_HPP

#include <tenon/cxx/error.hpp>

namespace tenon {

// Ranges nest on their thread, so it cannot be moved.
class trace_range {
 public:
  explicit trace_range(const char *name) { check(tenon_trace_begin(name)); }
  explicit trace_range(const std::string &name) : trace_range(name.c_str()) {}
  trace_range(const trace_range &) = delete;
  trace_range &operator=(const trace_range &) = delete;
  ~trace_range() { (void)tenon_trace_end(); }
};

} // namespace tenon

#endif
