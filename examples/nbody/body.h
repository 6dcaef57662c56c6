// What the host and the kernels both know of a body.
#ifndef NBODY_BODY_H
#define NBODY_BODY_H

struct body {
  double x, y, z, mass;
  double vx, vy, vz;
};

enum { TILE_BODIES = 128 }; // also the threads of a block

#endif
