// Failures as exceptions, and C handles that release themselves.
#ifndef TENON_CXX_ERROR_HPP
#define TENON_CXX_ERROR_HPP

#include <tenon.h>
#include <memory>
#include <stdexcept>
#include <string>

namespace tenon {

// What every failure throws. what() is the library's message.
class error : public std::runtime_error {
 public:
  error(tenon_status status, const std::string &message) : std::runtime_error(message), status_(status) {}
  tenon_status status() const noexcept { return status_; }

 private:
  tenon_status status_;
};

namespace detail {

[[noreturn]] inline void throw_last_error(tenon_status status) { throw error(status, tenon_last_error()); }
[[noreturn]] inline void refuse(const std::string &message) { throw error(TENON_ERR_INVALID, message); }

template <auto Release>
struct releaser {
  template <class T>
  void operator()(T *handle) const noexcept {
    (void)Release(handle);
  }
};

template <class T, auto Release>
using owned = std::unique_ptr<T, releaser<Release>>;

} // namespace detail

// Throws unless the status of a C call is TENON_OK.
inline void check(tenon_status status) {
  if (status != TENON_OK) detail::throw_last_error(status);
}

namespace detail {

// The output of a C call whose last parameter it is.
template <class T, class Call, class... Inputs>
T output_of(Call call, Inputs... inputs) {
  T output{};
  check(call(inputs..., &output));
  return output;
}

} // namespace detail

} // namespace tenon

#endif
