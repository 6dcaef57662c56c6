// cudaError_t and cudaStream_t are built in; the rest is for the host.
#pragma once
