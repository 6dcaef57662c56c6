// The vector types are built in.
#pragma once
