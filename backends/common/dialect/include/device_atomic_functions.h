// The atomic functions are built in.
#pragma once
