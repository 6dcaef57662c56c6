/* The subcommands of `tenon`, and what they share. */
#ifndef TN_TOOLS_COMMAND_H
#define TN_TOOLS_COMMAND_H

#include <stdbool.h>
#include <tenon.h>

enum { EXIT_USAGE = 2 };

/* Each returns the exit status. `words` is what follows its name, less --spec, and ends with NULL. */
int command_info(const char *spec, char **words);
int command_config(const char *spec, char **words);
int command_compile(const char *spec, char **words);
int command_check(const char *spec, char **words);
int command_cache(const char *spec, char **words);
int command_embed(const char *spec, char **words);
int command_bench(const char *spec, char **words);
int command_selftest(const char *spec, char **words);

/* Of the subcommand that runs; NULL before one is chosen. */
extern const char *command_name;

/* Each prints a message and returns the exit status. */
int fail_usage(const char *format, ...) __attribute__((format(printf, 1, 2)));
int fail_in_library(void);
int fail_in_system(void); /* with errno's message */

/* Moves copies of a compiler's options to a new list, and leaves the files in `words`. The caller frees the list,
 * whatever the status. */
int take_compile_options(char **words, char ***list);
void free_compile_options(char **list);

/* These two look no further than a word "--". */

/* Removes `name` from `words`, and says whether it was there. */
bool take_flag(char **words, const char *name);

/* Removes "NAME VALUE" or "NAME=VALUE" from `words`; the last one counts. False if NAME has no value. */
bool take_option(char **words, const char *name, const char **value);

#endif
