/* What a cusparseMatDescr_t is on the CPU, where cuSPARSE makes it and cuSOLVER reads it too. */
#ifndef TN_TOOLKIT_COMMON_SPARSE_STYLE_H
#define TN_TOOLKIT_COMMON_SPARSE_STYLE_H

#include <cusparse.h>

struct cusparseMatDescr {
  cusparseMatrixType_t type;
  cusparseFillMode_t fill;
  cusparseDiagType_t diagonal;
  cusparseIndexBase_t base;
};

#endif
