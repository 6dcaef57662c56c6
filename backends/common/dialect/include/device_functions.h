// The intrinsics are built in.
#pragma once
