/* The knobs and gauges of the fake HIP runtime, which exports them as `fake_hip`.
 *
 * It is a front on the fake CUDA driver, which checks the protocol and has the rest of the knobs. */
#ifndef TN_T_HIP_FAKE_H
#define TN_T_HIP_FAKE_H

#include <stdbool.h>

enum {
  FAKE_HIP_VERSION = 60342134,
  FAKE_WAVE_LANES = 64,
  FAKE_HIP_SHARED_BYTES = 64 << 10,
  FAKE_CLOCK_KILOHERTZ = 25000
};

typedef struct {
  /* Set by the test: */
  int version;
  bool refuses_ordinary_memory; /* hipPointerGetAttributes, as its documentation says */
  bool moves_registered_memory; /* the device sees it at another address */

  /* Set by the fake: */
  unsigned device_flags; /* of the latest allocation of device memory */
  int module_kilohertz;  /* the rate of the clock, in the latest module that has one */
} fake_hip_control;

#endif
