# tenon-nvcc, and the toolkit's folders beside include/.
toolkit_nvcc_tenon_nvcc_SOURCES = \
  backends/common/elf_reader.c backends/common/elf_reader.h \
  compiler/repairs.c compiler/repairs.h \
  toolkit/nvcc/clang_flags.h \
  toolkit/nvcc/compile.c \
  toolkit/nvcc/dependencies.c \
  toolkit/nvcc/device_link.c \
  toolkit/nvcc/diagnostics.c \
  toolkit/nvcc/internal.h \
  toolkit/nvcc/host_compiler.c \
  toolkit/nvcc/link.c \
  toolkit/nvcc/main.c \
  toolkit/nvcc/options.c toolkit/nvcc/options.h \
  toolkit/nvcc/installation.c toolkit/nvcc/installation.h \
  toolkit/nvcc/steps.c toolkit/nvcc/steps.h \
  toolkit/nvcc/words.c toolkit/nvcc/words.h
toolkit_nvcc_tenon_nvcc_CPPFLAGS = $(AM_CPPFLAGS) \
  -DTN_PLUGINS_FROM_BIN='"$(call relative_path,$(bindir),$(plugindir))"' \
  -DTN_LIBRARIES_FROM_BIN='"$(call relative_path,$(bindir),$(libdir))"'
toolkit_nvcc_tenon_nvcc_LDADD = libsupport.la
toolkit_nvcc_tenon_nvcc_LDFLAGS =
EXTRA_DIST += toolkit/nvcc/lay_out.sh toolkit/nvcc/tenon-nvcc.1 toolkit/nvcc/write_headers.sh

LAY_OUT = AR='$(AR)' CC='$(CC)' NM='$(NM)' CLANG='$(LLVM_CLANG)' CCCL='$(CCCL_ROOT)' MATH='$(MATH_BUILT:libtenon-%.la=%)' \
  $(SHELL) $(srcdir)/toolkit/nvcc/lay_out.sh

# All that a use of the build tree's tenon-nvcc needs.
TOOLKIT_READY = $(TOOLKIT)/ready.stamp
$(TOOLKIT_READY): toolkit/nvcc/lay_out.sh $(TOOLKIT_INCLUDE) toolkit/nvcc/tenon-nvcc$(EXEEXT) tenon-llvm$(EXEEXT) \
  host-pass.so$(EXEEXT) libtenon-cudart.la $(MATH_BUILT)
	$(AM_V_GEN)$(LAY_OUT) $(TOOLKIT) ../../nvcc/tenon-nvcc ../../../.libs && touch $@

PHONY_TARGETS += install-toolkit-folders uninstall-toolkit-folders
install-toolkit-folders: install-toolkit-headers $(TOOLKIT_READY)
	$(AM_V_at)$(LAY_OUT) '$(DESTDIR)$(toolkitdir)' '$(call relative_path,$(toolkitdir)/bin,$(bindir))/tenon-nvcc' \
	  '$(call relative_path,$(toolkitdir)/lib64,$(libdir))'
uninstall-toolkit-folders: uninstall-toolkit-headers
	rm -rf '$(DESTDIR)$(toolkitdir)'

if HAVE_LLVM
bin_PROGRAMS += toolkit/nvcc/tenon-nvcc
man1_MANS = toolkit/nvcc/tenon-nvcc.1
ALL_TARGETS += $(TOOLKIT_READY)
INSTALL_TARGETS += install-toolkit-folders
UNINSTALL_TARGETS += uninstall-toolkit-folders
endif
