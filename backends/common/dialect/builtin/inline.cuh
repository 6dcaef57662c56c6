// How the built-in functions are declared.
#pragma once

#define TENON_INLINE inline __attribute__((always_inline))
// A template is compiled only if a kernel uses it, and so are the templates that it calls.
#define TENON_LAZY   \
  template <int = 0> \
  inline
