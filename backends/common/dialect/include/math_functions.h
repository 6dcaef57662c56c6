// The math library is built in.
#pragma once
