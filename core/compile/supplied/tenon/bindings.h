/* std::tuple_size and std::tuple_element, which structured bindings ask. */
#ifndef TENON_SUPPLIED_BINDINGS_H
#define TENON_SUPPLIED_BINDINGS_H

/* libcu++ declares them too, and may come first. Up to CCCL 3.1 it gives them a pack
 * of types. From 3.2 on it also defines their const forms, so they are left to it. */
#if __has_include(<cuda/std/__cccl/version.h>)
#include <cuda/std/__cccl/version.h>
#endif
#if !defined(CCCL_VERSION) || CCCL_VERSION < 3002000
namespace std {
#include <tenon/std/tuple_traits.h>
} // namespace std
#elif __has_include(<cuda/std/__tuple_dir/structured_bindings.h>)
#include <cuda/std/__tuple_dir/structured_bindings.h>
#else
#include <cuda/std/__tuple_dir/tuple_element.h>
#include <cuda/std/__tuple_dir/tuple_size.h>
#endif

#endif
