SHELL_TESTS += t/toolkit/nvcc/options.sh t/toolkit/nvcc/files.sh t/toolkit/nvcc/programs.sh
EXTRA_DIST += t/toolkit/nvcc/common.inc \
  $(addprefix t/toolkit/nvcc/project/,CMakeLists.txt launch.cu lenient.cu main.c scale.cu threads.cu)
