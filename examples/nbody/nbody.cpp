// Gravity between all pairs of N bodies, checked against two orbits that are known.
//
//   c++ -std=c++17 nbody.cpp $(pkg-config --cflags --libs tenon) -o nbody && ./nbody
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <tenon.hpp>

#include "body.h"

#ifndef KERNEL_FILE
#define KERNEL_FILE "nbody.cu"
#endif

using bodies = std::vector<body>;

static bodies advance(const tenon::device &gpu, const bodies &start, double time, int steps) {
  const tenon::module kernels = tenon::module::load(gpu, KERNEL_FILE);
  const tenon::kernel drift = kernels.kernel("drift");
  const tenon::kernel kick = kernels.kernel("kick");

  tenon::buffer state(gpu, start);
  const tenon::shape each_body = tenon::cover(state.size(), TILE_BODIES);
  const double dt = time / steps;
  for (int step = 0; step < steps; step++) {
    drift(each_body, state.size(), dt / 2, state);
    kick(each_body, state.size(), dt, state);
    drift(each_body, state.size(), dt / 2, state);
  }
  return state.to_vector();
}

static bool report(const char *orbit, const bodies &found, const bodies &known, double tolerance) {
  double error = 0;
  for (size_t i = 0; i < known.size(); i++) {
    const double distance = std::hypot(found[i].x - known[i].x, found[i].y - known[i].y, found[i].z - known[i].z);
    if (!(distance <= error) && !std::isnan(error)) error = distance;
  }
  std::printf("%s: %.1e is the furthest that any of %zu bodies is from its place\n", orbit, error, known.size());
  return error < tolerance;
}

// Chenciner and Montgomery's three bodies chase each other round an eight, and are back after a period.
static bool figure_eight_closes(const tenon::device &gpu) {
  const double x = 0.97000436;
  const double y = -0.24308753;
  const double vx = 0.93240737;
  const double vy = 0.86473146;
  const double period = 6.32591398;
  const int steps = 2000;
  const double tolerance = 1e-4;
  const bodies start = {{x, y, 0, 1, vx / 2, vy / 2, 0}, {-x, -y, 0, 1, vx / 2, vy / 2, 0}, {0, 0, 0, 1, -vx, -vy, 0}};
  return report("eight", advance(gpu, start, period, steps), start, tolerance);
}

// Equal bodies on a tilted unit circle turn as one, at the speed at which their pull holds them on it.
static bodies ring(int count, double time) {
  const double tilt = 0.5;
  const double mass = 1.0 / count;
  double pull = 0;
  for (int k = 1; k < count; k++) pull += mass / (4 * std::sin(M_PI * k / count));
  const double speed = std::sqrt(pull);

  bodies all;
  for (int k = 0; k < count; k++) {
    const double c = std::cos(2 * M_PI * k / count + speed * time);
    const double s = std::sin(2 * M_PI * k / count + speed * time);
    all.push_back({c, s * std::cos(tilt), s * std::sin(tilt), mass, -speed * s, speed * c * std::cos(tilt),
                   speed * c * std::sin(tilt)});
  }
  return all;
}

// Not for long: the ring is unstable.
static bool ring_turns(const tenon::device &gpu) {
  const int count = 500;
  const double time = 0.1;
  const int steps = 50;
  const double tolerance = 1e-6;
  return report("ring", advance(gpu, ring(count, 0), time, steps), ring(count, time), tolerance);
}

int main() try {
  const tenon::device gpu;
  std::printf("device: %s:%d\n", gpu.info().backend, gpu.info().index);
  const bool closes = figure_eight_closes(gpu);
  return ring_turns(gpu) && closes ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception &failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return EXIT_FAILURE;
}
