// <mma.h> exists only to say why it cannot be used.
#error "tensor cores (mma.h, nvcuda::wmma) cannot run on the CPU or HIP backend"
