C_TESTS += t/cpu/compiler.t t/cpu/executor.t t/cpu/failures.t t/cpu/loops.t t/cpu/ptx.t
EXTRA_DIST += t/cpu/executor.cu t/cpu/lockstep.cu t/cpu/loops.cu t/cpu/names.cu
THREAD_TESTS += t/cpu/executor.t
