/* Sparse factorisations, which CXSparse does (Davis, Direct Methods for Sparse Linear Systems, 2006).
 *
 * Its matrices are by columns, with 64-bit indices, of doubles or of complex doubles. The two types' structs differ
 * only in what their values point to, so both are held as the real one's. Functions return cuSOLVER's statuses. */
#ifndef TN_TOOLKIT_SOLVER_SPARSE_CXSPARSE_H
#define TN_TOOLKIT_SOLVER_SPARSE_CXSPARSE_H

#include <suitesparse/cs.h>

#include "toolkit/common/matrix.h"

/* Calls CXSparse's function for a type. Its matrices and arrays go as TN_ANY. */
#define TN_CS(is_complex, name, ...) ((is_complex) ? cs_cl_##name(__VA_ARGS__) : cs_dl_##name(__VA_ARGS__))
#define TN_CS_NEW(is_complex, name, ...) \
  ((is_complex) ? (void *)cs_cl_##name(__VA_ARGS__) : (void *)cs_dl_##name(__VA_ARGS__))
#define TN_ANY(pointer) ((void *)(pointer))

/* The type that holds a program's values. */
static inline cudaDataType tn_wide_type(bool is_complex) { return is_complex ? CUDA_C_64F : CUDA_R_64F; }

/* A vector of zeros, whose `data` the caller frees, and is NULL without memory. */
tn_matrix tn_wide_vector(bool is_complex, int64_t count);

/* Compresses a list of entries, adds those that share a place, and frees the list. NULL for NULL, or without memory. */
cs_dl *tn_compress(cs_dl *entries, bool is_complex);

typedef enum { TN_LU, TN_QR, TN_CHOLESKY } tn_method;

typedef struct {
  tn_method method;
  bool is_complex, reorders;
  double threshold; /* of LU: a diagonal element is the pivot if it is this much of its column's largest */

  int64_t rows, columns;
  cs_dls *symbolic;
  cs_dln *numeric;   /* NULL if LU or Cholesky broke down, */
  int64_t broken_at; /* at this column */
} tn_factors;

/* Replaces the factors that there are. For Cholesky, `matrix` is an upper triangle; for QR, it is not wide. */
int tn_factor(tn_factors *factors, const cs_dl *matrix);
void tn_factors_release(tn_factors *factors);

/* The diagonal of U, R or Cholesky's L, in the order of the factors. NaN without those. */
tn_number tn_pivot(const tn_factors *factors, int64_t column);

/* The first column whose pivot is no larger than `tolerance`, or -1. */
int64_t tn_zero_pivot(const tn_factors *factors, double tolerance);

/* `b` and `x` are vectors of any type, and may be the same. A short `b` ends with zeros. Without factors, `x` is NaNs.
 * `residual`, which may be NULL, gets the norm that QR makes least. */
int tn_solve(const tn_factors *factors, const tn_matrix *b, const tn_matrix *x, double *residual);

/* Of a packed vector, from an element on. */
double tn_norm(const tn_matrix *vector, int64_t first);

#endif
