// make_float4 and its kin are built in.
#pragma once
