/* What the tests ask of calls.cu. */
#ifndef TN_T_TRANSFER_CALLS_H
#define TN_T_TRANSFER_CALLS_H

enum { PUT, PUT_SOME, PUT_ALL, POST };

/* As in <tenon/device.cuh>. */
enum { AT_THREAD, AT_WARP, AT_BLOCK, LEVEL_COUNT };
enum { IS_DONE, IS_PENDING, IS_FAILED };

enum { PIECES_PER_GROUP = 2 };

typedef struct {
  int operation, level, with_request, repeats;
  unsigned long long add;
} call;

#endif
