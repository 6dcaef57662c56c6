/* The program in which a plugin runs NVRTC or hipRTC, whose calls have the same signatures.
 *
 * It is a process of its own because nothing else can stop such a compiler, which also holds a lock against every
 * other compile in its process. */
#ifndef TN_BACKENDS_GPU_RTC_PROGRAM_H
#define TN_BACKENDS_GPU_RTC_PROGRAM_H

#include "backends/gpu/symbols.h"

enum { TN_RTC_ERROR_INVALID_OPTION = 5, TN_RTC_ERROR_COMPILATION = 6 };

/* Each returns 0 or the vendor's error. */
typedef struct {
  int (*version)(int *major, int *minor);
  const char *(*error_text)(int error);
  int (*create)(void **program, const char *text, const char *name, int header_count, const char *const *headers,
                const char *const *header_names);
  int (*add_expression)(void *program, const char *expression);
  int (*compile)(void *program, int option_count, const char *const *options);
  int (*lowered_name)(void *program, const char *expression, const char **symbol);
  int (*log_bytes)(void *program, size_t *bytes);
  int (*log)(void *program, char *log);
  int (*image_bytes)(void *program, size_t *bytes);
  int (*image)(void *program, char *image);
} tn_rtc_calls;

/* The list that fills them, for a vendor's prefix and its word for an image. */
#define TN_RTC_CALL_(field, name) \
  { name, offsetof(tn_rtc_calls, field) }
#define TN_RTC_SYMBOLS(prefix, image_word)                                                                         \
  {                                                                                                                \
    TN_RTC_CALL_(version, prefix "Version"), TN_RTC_CALL_(error_text, prefix "GetErrorString"),                    \
        TN_RTC_CALL_(create, prefix "CreateProgram"), TN_RTC_CALL_(add_expression, prefix "AddNameExpression"),    \
        TN_RTC_CALL_(compile, prefix "CompileProgram"), TN_RTC_CALL_(lowered_name, prefix "GetLoweredName"),       \
        TN_RTC_CALL_(log_bytes, prefix "GetProgramLogSize"), TN_RTC_CALL_(log, prefix "GetProgramLog"),            \
        TN_RTC_CALL_(image_bytes, prefix "Get" image_word "Size"), TN_RTC_CALL_(image, prefix "Get" image_word), { \
      NULL, 0                                                                                                      \
    }                                                                                                              \
  }

/* Options that depend on the compiler's release. Either may be NULL. */
typedef struct {
  const char *always, *check_only;
} tn_rtc_habits;

typedef tn_rtc_habits tn_rtc_prepare(const tn_rtc_calls *calls, const char *library);

/* PROGRAM REQUEST REPLY. `prepare`, which may be NULL, is called once the library is open. */
int tn_rtc_main(int argc, char **argv, const tn_symbol *symbols, tn_rtc_prepare *prepare);

#endif
