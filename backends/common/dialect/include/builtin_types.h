// The types that kernels can use are built in.
#pragma once
