// The launches of the benchmark, in C++.
#include <tenon.hpp>

#include "bench/bindings/launch.h"

static tenon::kernel four, twelve;
static std::array<tenon::buffer<double>, ARRAY_COUNT> x;

const char *binding_open(const char *spec, const char *kernel_path, binding_objects *objects) {
  const tenon::device device(spec);
  const tenon::module module = tenon::module::load(device, kernel_path);
  four = module.kernel("four");
  twelve = module.kernel("twelve");
  *objects = {device.stream().get(), four.get(), twelve.get(), {}};
  for (size_t i = 0; i < x.size(); i++) {
    x[i] = tenon::buffer<double>(device, ELEMENTS);
    objects->arrays[i] = x[i].data();
  }
  return "C++";
}

void binding_launch_four(int count, int n) {
  for (int i = 0; i < count; i++) four(tenon::cover(static_cast<size_t>(n), BLOCK_THREADS), n, 2.0, x[0], x[1]);
}

void binding_launch_twelve(int count, int n) {
  for (int i = 0; i < count; i++) {
    twelve(tenon::cover(static_cast<size_t>(n), BLOCK_THREADS), n, i, 1.0, 2.0, 3.0, 4.0, x[0], x[1], x[2], x[3], x[4],
           x.back());
  }
}
