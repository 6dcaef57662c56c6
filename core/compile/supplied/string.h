/* <string.h> for kernels. memcpy and memset are built in. The rest are templates, so that a source may bring its own.
 */
#ifndef TENON_SUPPLIED_STRING_H
#define TENON_SUPPLIED_STRING_H

#include <stddef.h>

template <class = void>
__device__ inline void *memmove(void *dst, const void *src, size_t bytes) {
  char *to = static_cast<char *>(dst);
  const char *from = static_cast<const char *>(src);
  if (to < from) {
    for (size_t i = 0; i < bytes; i++) to[i] = from[i];
  } else {
    while (bytes--) to[bytes] = from[bytes];
  }
  return dst;
}

template <class = void>
__device__ inline int memcmp(const void *left, const void *right, size_t bytes) {
  const unsigned char *a = static_cast<const unsigned char *>(left), *b = static_cast<const unsigned char *>(right);
  for (size_t i = 0; i < bytes; i++) {
    if (a[i] != b[i]) return a[i] - b[i];
  }
  return 0;
}

template <class = void>
__device__ inline size_t strlen(const char *string) {
  size_t bytes = 0;
  while (string[bytes]) bytes++;
  return bytes;
}

template <class = void>
__device__ inline int strncmp(const char *left, const char *right, size_t bytes) {
  for (size_t i = 0; i < bytes; i++) {
    if (left[i] != right[i] || !left[i]) return (unsigned char)left[i] - (unsigned char)right[i];
  }
  return 0;
}

template <class = void>
__device__ inline int strcmp(const char *left, const char *right) {
  return strncmp(left, right, ~size_t(0));
}

template <class = void>
__device__ inline char *strcpy(char *dst, const char *src) {
  return static_cast<char *>(memcpy(dst, src, strlen(src) + 1));
}

#endif
