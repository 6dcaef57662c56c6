// cudaRoundMode is built in.
#pragma once
