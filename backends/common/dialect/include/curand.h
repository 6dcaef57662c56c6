// cuRAND's host interface has nothing for a kernel, which uses curand_kernel.h.
#pragma once
