/* A clean place to read a configuration in, and a backend's table with a key of each type. */
#ifndef TN_T_CONFIG_SAMPLE_H
#define TN_T_CONFIG_SAMPLE_H

#include <stdlib.h>
#include <string.h>

#include "core/base/error.h"
#include "core/config/config.h"
#include "t/harness/fixture.h"

/* The section [toy]: threads, check, stack, style, flags, compiler, dump and folders. */
extern const tenon_setting SAMPLE_TABLE[];

/* Moves into a new folder, with HOME at its home/ and no variable that Tenon reads, and returns its path. */
const char *sample_enter(void);

/* Writes ./job.conf, and names it in TENON_CONFIG. */
void sample_write(const char *text);
void sample_write_bytes(const void *data, size_t bytes);

/* Reads the configuration and its [toy]. The config lives until the case ends. */
tenon_status sample_read(const char *spec);
tn_config *sample_config(void);

/* Of the latest sample_read, from whichever of the two sections has the key. */
const char *sample_text(const char *key);
const char *sample_origin(const char *key);
int64_t sample_number(const char *key);

#define EXPECT_TEXT(got, wanted) EXPECT_THAT(strcmp(got, wanted) == 0, "%s is \"%s\", not \"%s\"", #got, got, wanted)
#define EXPECT_READ(spec) EXPECT_THAT(sample_read(spec) == TENON_OK, "%s", tn_reason())
#define EXPECT_REFUSED(spec, part) \
  (EXPECT_THAT(sample_read(spec) == TENON_ERR_CONFIG, "no refusal with: %s", part), EXPECT_CONTAINS(tn_reason(), part))

#endif
