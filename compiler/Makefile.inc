include compiler/ptx/Makefile.inc

COMPILER_FILES = \
  compiler/arithmetic.cpp \
  compiler/atomics.cpp \
  compiler/context.cpp \
  compiler/debugger.cpp \
  compiler/defer.cpp \
  compiler/indices.cpp \
  compiler/kernels.cpp \
  compiler/llvm.h \
  compiler/lockstep.cpp compiler/lockstep.h \
  compiler/main.cpp \
  compiler/manifest.cpp compiler/manifest.h \
  compiler/optimiser.cpp compiler/optimiser.h \
  compiler/passes.h \
  compiler/primitives.cpp compiler/primitives.h \
  compiler/program.cpp compiler/program.h \
  $(PTX_FILES) \
  compiler/retarget.cpp \
  compiler/shared_memory.cpp \
  compiler/inliner.cpp \
  compiler/thread_code.cpp \
  compiler/simplify.cpp \
  compiler/stack.cpp \
  compiler/tables.cpp \
  compiler/target.cpp compiler/target.h \
  compiler/unsupported.cpp \
  compiler/yields.cpp \
  compiler/check/accesses.cpp \
  compiler/check/block_loop.cpp \
  compiler/check/check.h \
  compiler/check/copy_steps.cpp \
  compiler/check/instrument.cpp \
  compiler/check/fast_path.cpp \
  compiler/check/promotion.cpp \
  compiler/check/local_accesses.cpp \
  compiler/check/lowering.cpp \
  compiler/check/meetings.cpp \
  compiler/check/operand_tests.cpp \
  compiler/check/placeholders.cpp \
  compiler/check/polls.cpp \
  compiler/check/rows.cpp \
  compiler/check/shadows.cpp compiler/check/shadows.h \
  compiler/check/sites.cpp compiler/check/sites.h \
  compiler/check/values.cpp \
  compiler/package/c_library.cpp \
  compiler/package/libdevice.cpp \
  compiler/package/managed.h \
  compiler/package/packager.cpp compiler/package/package.h \
  compiler/package/gpu_primitives.cpp \
  compiler/package/ptx.cpp \
  compiler/loops/carry.cpp \
  compiler/loops/cost.cpp \
  compiler/loops/counters.cpp \
  compiler/loops/exchanges.cpp \
  compiler/loops/control_flow.cpp compiler/loops/control_flow.h \
  compiler/loops/interchange.cpp \
  compiler/loops/lineariser.cpp \
  compiler/loops/local_arrays.cpp \
  compiler/loops/loops.cpp compiler/loops/loops.h \
  compiler/loops/vector_memory.cpp \
  compiler/loops/merging.cpp \
  compiler/loops/outline.cpp \
  compiler/loops/prefetch.cpp \
  compiler/loops/regions.cpp \
  compiler/loops/shapes.cpp compiler/loops/shapes.h \
  compiler/loops/spans.cpp compiler/loops/spans.h \
  compiler/loops/thread_loop.cpp \
  compiler/loops/make_loops.cpp \
  compiler/loops/vector_instructions.cpp \
  compiler/loops/widener.cpp compiler/loops/widener.h

if HAVE_LLVM
plugin_PROGRAMS += tenon-llvm host-pass.so
endif
tenon_llvm_SOURCES = $(COMPILER_FILES)
tenon_llvm_LDADD = $(LLVM_LIBS) -lpthread
tenon_llvm_LDFLAGS =

# Its time goes in LLVM's library, so optimising its own code would only slow the build. Most of the build is reading
# LLVM's headers, which is done once: gcc and clang both take NAME.gch for `-include NAME`.
COMPILER_FLAGS = -std=c++17 -fno-exceptions $(LLVM_CXXFLAGS) $(WARNING_CXXFLAGS) -I$(srcdir)/include -I$(srcdir)
tenon_llvm_CPPFLAGS = -include generated/llvm.h
tenon_llvm_CXXFLAGS = $(COMPILER_FLAGS)
compiler/%.o: override CXXFLAGS += -O1 -g0
generated/llvm.h.gch: override CXXFLAGS += -O1 -g0
$(tenon_llvm_OBJECTS): generated/llvm.h.gch
generated/llvm.h.gch: compiler/llvm.h
	$(AM_V_GEN)$(MKDIR_P) generated && echo '#include "compiler/llvm.h"' >generated/llvm.h
	$(AM_V_at)$(CXX) $(CPPFLAGS) $(COMPILER_FLAGS) $(CXXFLAGS) -x c++-header generated/llvm.h -o $@
CLEANFILES += generated/llvm.h generated/llvm.h.gch

# Clang loads it, and brings LLVM. It is a program to Automake, so that a static build has it too.
host_pass_so_SOURCES = compiler/package/host_pass.cpp
host_pass_so_CPPFLAGS =
host_pass_so_CXXFLAGS = $(COMPILER_FLAGS) -fPIC
host_pass_so_LDADD =
host_pass_so_LINK = $(CXX) -shared -o $@
