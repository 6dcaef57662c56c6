// Tenon for C++17: types that own, typed buffers, and exceptions. It is headers alone, over <tenon.h>.
//
//   tenon::device gpu;
//   tenon::kernel saxpy = tenon::module::load(gpu, "saxpy.cu").kernel("saxpy");
//   tenon::buffer<float> x(gpu, host_x), y(gpu, host_y);
//   saxpy(tenon::cover(x.size(), 256), x.size(), 2.0, x, y);
//   host_y = y.to_vector();
//
// An object keeps alive what it needs, so any may be a temporary or static, and they go in any order. get() gives the
// C handle, for a call that has no wrapper; tenon::check turns its status into an exception.
#ifndef TENON_HPP
#define TENON_HPP

#if __cplusplus < 201703L
#error "tenon.hpp needs C++17: compile with -std=c++17 or later"
#endif

#include <tenon/cxx/array.hpp>
#include <tenon/cxx/buffer.hpp>
#include <tenon/cxx/device.hpp>
#include <tenon/cxx/error.hpp>
#include <tenon/cxx/kernel.hpp>
#include <tenon/cxx/span.hpp>
#include <tenon/cxx/stream.hpp>
#include <tenon/cxx/trace.hpp>
#include <tenon/cxx/transfer.hpp>

#endif
