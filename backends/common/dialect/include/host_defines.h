// __device__ and the other qualifiers are built in.
#pragma once
