/* JSON strings. */
#ifndef TN_SUPPORT_JSON_H
#define TN_SUPPORT_JSON_H

#include "support/text.h"

/* Adds `string` with its quotes. A byte that is not part of UTF-8 becomes the replacement character. Control characters
 * are escaped, so the result is safe on a terminal too. */
void tn_text_add_json(tn_text *text, const char *string);

#endif
