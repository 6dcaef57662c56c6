# These link a copy of core/config whose system folder is ./etc, where a case can write.
check_LTLIBRARIES += t/config/libsample.la
t_config_libsample_la_SOURCES = t/config/sample.c t/config/sample.h $(CONFIG_FOLDER_FILES)
t_config_libsample_la_CPPFLAGS = $(AM_CPPFLAGS) -DTN_SYSCONFDIR='"etc"'
CONFIG_TEST_LIBS = t/config/libsample.la t/libtap.la libcore.la

C_TESTS += t/config/fuzz.t t/config/layers.t t/config/no_memory.t t/config/spec.t t/config/syntax.t t/config/values.t
t_config_fuzz_t_LDADD = $(CONFIG_TEST_LIBS)
t_config_layers_t_LDADD = $(CONFIG_TEST_LIBS)
t_config_no_memory_t_LDADD = $(CONFIG_TEST_LIBS)
t_config_no_memory_t_LDFLAGS = $(AM_LDFLAGS) -Wl,--wrap=calloc,--wrap=realloc,--wrap=strdup
t_config_spec_t_LDADD = $(CONFIG_TEST_LIBS)
t_config_syntax_t_LDADD = $(CONFIG_TEST_LIBS)
t_config_values_t_LDADD = $(CONFIG_TEST_LIBS)
