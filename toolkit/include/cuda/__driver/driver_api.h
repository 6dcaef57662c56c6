// The host code of CCCL after 3.0 calls CUDA's driver API through this header, and Tenon has only the runtime API.
#pragma once

// clang-format off
#error "this CCCL needs CUDA's driver API, which tenon-nvcc lacks; run `pip install --target DIR 'nvidia-cuda-cccl==13.0.*'`, and set TENON_CPU_CCCL to that DIR"
