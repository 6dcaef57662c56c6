/* Draws a square field of temperatures as a PNG file. */
#ifndef HEAT_PICTURE_H
#define HEAT_PICTURE_H

#include <stdbool.h>
#include <stddef.h>

/* The coldest of the n x n values is black and the hottest white. False, with errno set, if it cannot be written. */
bool write_picture(const char *path, const double *field, size_t n);

#endif
