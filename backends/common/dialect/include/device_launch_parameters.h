// threadIdx and its kin are built in.
#pragma once
