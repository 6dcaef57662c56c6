check_PROGRAMS += t/generator/digests
t_generator_digests_SOURCES = t/generator/arrays.c t/generator/cooperation.c t/generator/digests.c \
  t/generator/generate.c t/generator/generate.h t/generator/indices.c t/generator/layouts.c t/generator/nests.c \
  t/generator/patterns.c t/generator/run.c t/generator/run.h t/generator/statements.c t/generator/values.c \
  t/generator/writer.c t/generator/writer.h
t_generator_digests_CPPFLAGS = $(AM_CPPFLAGS) -DGENERATOR_DIR='"$(abs_srcdir)/t/generator"'
SHELL_TESTS += t/generator/compare.sh
EXTRA_DIST += t/generator/h100.txt t/generator/helpers.cuh t/generator/thread.cuh

# Compares two devices, or two settings of one, over a range of seeds.
SWEEP_SPEC = cpu
SWEEP_OTHER_SPEC = cpu fibers=on
SWEEP_FIRST = 1
SWEEP_COUNT = 10000
SWEEP_JOBS = $$(nproc)
PHONY_TARGETS += sweep
sweep: all t/generator/digests$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) folder=$$(mktemp -d) || exit; trap 'rm -rf "$$folder"' EXIT; trap 'exit 1' HUP INT TERM; \
	export TENON_CACHE_DIR="$$folder/cache"; status=0; \
	digests() { t/generator/digests --jobs $(SWEEP_JOBS) "$$1" $(SWEEP_FIRST) $(SWEEP_COUNT) >"$$folder/$$2" || status=1; }; \
	digests '$(SWEEP_SPEC)' one; digests '$(SWEEP_OTHER_SPEC)' other; \
	diff "$$folder/one" "$$folder/other" && test $$status = 0 && \
	echo "$(SWEEP_COUNT) seeds agree between '$(SWEEP_SPEC)' and '$(SWEEP_OTHER_SPEC)'"
