/* What a call returns, and the message that explains a failure. */
#ifndef TENON_STATUS_H
#define TENON_STATUS_H

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
  TENON_OK = 0,
  TENON_ERR_INVALID = 1, /* a bad argument; nothing was done */
  TENON_ERR_NO_MEMORY = 2,
  TENON_ERR_UNSUPPORTED = 3,
  TENON_ERR_CONFIG = 4,
  TENON_ERR_NO_DEVICE = 5, /* no such backend, driver or device */
  TENON_ERR_COMPILE = 6,   /* the message holds the compiler's, with the user's file and line */
  TENON_ERR_NOT_FOUND = 7, /* no such kernel or symbol; the message lists those there are */
  TENON_ERR_LAUNCH = 8,    /* the device cannot run this shape; nothing ran, and the device is still usable */
  TENON_ERR_FAULT = 9,     /* work that had started went wrong; reported at the latest by the call that waits */
  TENON_ERR_TIMEOUT = 10,
  TENON_ERR_IO = 11,
  TENON_ERR_BACKEND = 12 /* anything else from the driver or plugin, with its own error name */
} tenon_status;

/* The constant's name, such as "TENON_ERR_INVALID". Never NULL. */
const char *tenon_status_name(tenon_status status);

/* Which call last failed on this thread, on what value, and what to do. Never NULL; valid until the thread's next
 * failure. */
const char *tenon_last_error(void);

/* For a layer built on Tenon, whose failures are then read the same way. The message is copied. */
void tenon_set_last_error(const char *message);

#ifdef __cplusplus
}
#endif

#endif
