/* cuSPARSE's descriptors of matrices and vectors. */
#include "toolkit/sparse/internal.h"

#define INVALID CUSPARSE_STATUS_INVALID_VALUE
#define GIVE(output, value) ((output) ? (void)(*(output) = (value)) : (void)0)

/* Bodies, for a descriptor that on a GPU is NVIDIA's. A getter needs all of its arguments. */
#define ON_CPU(is_valid, work) (!(is_valid) ? INVALID : tn_is_forwarding() ? 0 : (work))
#define GET(work, descriptor, ...) \
  ON_CPU((descriptor) && are_given((const void *[]){__VA_ARGS__}, sizeof(const void *[]){__VA_ARGS__}), work)

static bool are_given(const void *const *pointers, size_t bytes) {
  for (size_t i = 0; i < bytes / sizeof *pointers; i++) {
    if (!pointers[i]) return false;
  }
  return true;
}

/* `descriptor` points to one of any type, which starts with a copy of `contents`. */
static int create(void *descriptor, const void *contents, size_t bytes) {
  TN_VALID(descriptor);
  if (tn_is_forwarding()) return 0;
  void *made = malloc(bytes);
  memcpy(descriptor, (const void *)&made, sizeof made);
  if (!made) return CUSPARSE_STATUS_ALLOC_FAILED;
  memcpy(made, contents, bytes);
  return 0; /* NOLINT(clang-analyzer-unix.Malloc): the descriptor has it */
}

static int destroy(const void *descriptor) {
  free((void *)descriptor);
  return 0;
}

/* ---- Dense ---- */

static tn_dense_matrix dense(int64_t rows, int64_t columns, int64_t ld, const void *values, cudaDataType type,
                             cusparseOrder_t order, int batch) {
  const bool is_by_rows = order == CUSPARSE_ORDER_ROW;
  return (tn_dense_matrix){
      {(void *)values, ld, .rows = is_by_rows ? columns : rows, .columns = is_by_rows ? rows : columns, .type = type},
      .batch = batch,
      .is_by_rows = is_by_rows};
}

static int create_dense(void *descriptor, int64_t rows, int64_t columns, int64_t ld, const void *values,
                        cudaDataType type, cusparseOrder_t order, int batch) {
  const tn_dense_matrix matrix = dense(rows, columns, ld, values, type, order, batch);
  TN_VALID(rows >= 0 && columns >= 0 && ld >= matrix.values.rows && (matrix.is_by_rows || order == CUSPARSE_ORDER_COL));
  TN_SUPPORTED_ON_CPU(tn_type_bytes(type));
  return create(descriptor, &matrix, sizeof matrix);
}

tn_dense_matrix tn_read_dense_matrix(cusparseConstDnMatDescr_t descriptor) {
  if (descriptor && !tn_is_forwarding()) return descriptor->of;
  tn_matrix got = {0};
  const void *values = NULL;
  cusparseOrder_t order = CUSPARSE_ORDER_COL;
  int batch = 0;
  if (cusparseConstDnMatGet(descriptor, &got.rows, &got.columns, &got.ld, &values, &got.type, &order) ||
      cusparseDnMatGetStridedBatch(descriptor, &batch, &got.stride))
    return (tn_dense_matrix){.is_missing = true};
  return dense(got.rows, got.columns, got.ld, values, got.type, order, batch);
}

tn_dense_matrix tn_read_dense_vector(cusparseConstDnVecDescr_t descriptor) {
  if (descriptor && !tn_is_forwarding()) return descriptor->of;
  tn_matrix got = {0};
  const void *values = NULL;
  if (cusparseConstDnVecGet(descriptor, &got.rows, &values, &got.type)) return (tn_dense_matrix){.is_missing = true};
  return dense(got.rows, 1, got.rows, values, got.type, CUSPARSE_ORDER_COL, 0);
}

static int get_dense(const tn_dense_matrix *matrix, int64_t *rows, int64_t *columns, int64_t *ld, void **values,
                     cudaDataType *type, cusparseOrder_t *order) {
  const tn_dense_view view = tn_view_of(matrix, CUSPARSE_OPERATION_NON_TRANSPOSE);
  GIVE(rows, view.rows);
  GIVE(columns, view.columns);
  GIVE(ld, matrix->values.ld);
  GIVE(values, matrix->values.data);
  GIVE(type, matrix->values.type);
  GIVE(order, matrix->is_by_rows ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL);
  return 0;
}

static int set_dense_batch(cusparseDnMatDescr_t matrix, int count, int64_t stride) {
  const tn_dense_matrix now = tn_read_dense_matrix(matrix);
  TN_VALID(!now.is_missing && count > 0 && stride >= 0);
  TN_VALID(count == 1 || !stride || !now.values.columns || stride / now.values.columns >= now.values.ld);
  if (tn_is_forwarding()) return 0;
  matrix->of.batch = count;
  matrix->of.values.stride = stride;
  return 0;
}

/* ---- Sparse ---- */

static bool is_index(cusparseIndexType_t type) { return type == CUSPARSE_INDEX_32I || type == CUSPARSE_INDEX_64I; }
static cudaDataType integer_for(cusparseIndexType_t type) {
  return type == CUSPARSE_INDEX_32I ? CUDA_R_32I : CUDA_R_64I;
}
static cusparseIndexType_t index_for(cudaDataType type) {
  return type == CUDA_R_32I ? CUSPARSE_INDEX_32I : CUSPARSE_INDEX_64I;
}

static int create_sparse(void *descriptor, cusparseFormat_t format, int64_t rows, int64_t columns, int64_t count,
                         const void *major, const void *minor, const void *values, cusparseIndexType_t major_type,
                         cusparseIndexType_t minor_type, cusparseIndexBase_t base, cudaDataType type) {
  TN_VALID(rows >= 0 && columns >= 0 && count >= 0 && base <= CUSPARSE_INDEX_BASE_ONE);
  TN_VALID((double)count <= (double)rows * (double)columns);
  TN_VALID(major_type && major_type <= CUSPARSE_INDEX_64I && minor_type && minor_type <= CUSPARSE_INDEX_64I);
  TN_SUPPORTED_ON_CPU(is_index(major_type) && is_index(minor_type) && tn_type_bytes(type));
  const tn_sparse_matrix matrix = {{(void *)major, .type = integer_for(major_type)},
                                   {(void *)minor, .type = integer_for(minor_type)},
                                   {(void *)values, .type = type},
                                   rows,
                                   columns,
                                   count,
                                   format,
                                   (int)base,
                                   .batch = 1};
  return create(descriptor, &matrix, sizeof matrix);
}

/* No check needs the type or the base of the indices. */
tn_sparse_matrix tn_read_sparse_matrix(cusparseConstSpMatDescr_t descriptor) {
  if (descriptor && !tn_is_forwarding()) return descriptor->of;
  tn_sparse_matrix got = {0};
  const void *major = NULL;
  const void *minor = NULL;
  const void *values = NULL;
  cusparseIndexType_t index = CUSPARSE_INDEX_32I;
  cusparseIndexBase_t base = CUSPARSE_INDEX_BASE_ZERO;
  cusparseStatus_t status = cusparseSpMatGetFormat(descriptor, &got.format);
  if (!status) status = cusparseSpMatGetStridedBatch(descriptor, &got.batch);
  if (!status && got.format == CUSPARSE_FORMAT_COO) {
    status = cusparseConstCooGet(descriptor, &got.rows, &got.columns, &got.count, &major, &minor, &values, &index,
                                 &base, &got.values.type);
  } else if (!status) {
    status = (got.format == CUSPARSE_FORMAT_CSR ? cusparseConstCsrGet : cusparseConstCscGet)(
        descriptor, &got.rows, &got.columns, &got.count, &major, &minor, &values, &index, &index, &base,
        &got.values.type);
  }
  got.major.data = (void *)major;
  got.minor.data = (void *)minor;
  got.values.data = (void *)values;
  got.is_missing = status != CUSPARSE_STATUS_SUCCESS;
  return got;
}

tn_sparse_matrix tn_read_sparse_vector(cusparseConstSpVecDescr_t descriptor) {
  if (descriptor && !tn_is_forwarding()) return descriptor->of;
  tn_sparse_matrix got = {.rows = 1, .format = CUSPARSE_FORMAT_COO};
  const void *indices = NULL;
  const void *values = NULL;
  cusparseIndexType_t index = CUSPARSE_INDEX_32I;
  cusparseIndexBase_t base = CUSPARSE_INDEX_BASE_ZERO;
  got.is_missing = cusparseConstSpVecGet(descriptor, &got.columns, &got.count, &indices, &values, &index, &base,
                                         &got.values.type) != CUSPARSE_STATUS_SUCCESS;
  got.minor.data = (void *)indices;
  got.values.data = (void *)values;
  return got;
}

static int get_sparse(const tn_sparse_matrix *matrix, int64_t *rows, int64_t *columns, int64_t *count, void **major,
                      void **minor, void **values, cusparseIndexType_t *major_type, cusparseIndexType_t *minor_type,
                      cusparseIndexBase_t *base, cudaDataType *type) {
  GIVE(rows, matrix->rows);
  GIVE(columns, matrix->columns);
  GIVE(count, matrix->count);
  GIVE(major, matrix->major.data);
  GIVE(minor, matrix->minor.data);
  GIVE(values, matrix->values.data);
  GIVE(major_type, index_for(matrix->major.type));
  GIVE(minor_type, index_for(matrix->minor.type));
  GIVE(base, (cusparseIndexBase_t)matrix->base);
  GIVE(type, matrix->values.type);
  return 0;
}

static int set_pointers(cusparseFormat_t format, cusparseSpMatDescr_t matrix, void *major, void *minor, void *values) {
  TN_VALID(matrix && tn_read_sparse_matrix(matrix).format == format);
  if (tn_is_forwarding()) return 0;
  matrix->of.major.data = major;
  matrix->of.minor.data = minor;
  matrix->of.values.data = values;
  return 0;
}

static int set_sparse_batch(cusparseSpMatDescr_t matrix, int count, int64_t major_stride, int64_t stride) {
  TN_VALID(matrix && count > 0 && major_stride >= 0 && stride >= 0);
  if (tn_is_forwarding()) return 0;
  matrix->of.batch = count;
  matrix->of.major.stride = major_stride;
  matrix->of.minor.stride = matrix->of.values.stride = stride;
  return 0;
}

static int get_attribute(cusparseConstSpMatDescr_t matrix, cusparseSpMatAttribute_t attribute, void *value,
                         size_t bytes) {
  TN_VALID(matrix && value && bytes == sizeof(unsigned) && attribute <= CUSPARSE_SPMAT_DIAG_TYPE);
  if (tn_is_forwarding()) return 0;
  *(unsigned *)value =
      attribute == CUSPARSE_SPMAT_FILL_MODE ? (unsigned)matrix->of.fill : (unsigned)matrix->of.diagonal;
  return 0;
}

static int set_attribute(cusparseSpMatDescr_t matrix, cusparseSpMatAttribute_t attribute, const void *value,
                         size_t bytes) {
  TN_VALID(matrix && value && bytes == sizeof(unsigned) && attribute <= CUSPARSE_SPMAT_DIAG_TYPE);
  if (tn_is_forwarding()) return 0;
  const unsigned wanted = *(const unsigned *)value;
  if (attribute == CUSPARSE_SPMAT_FILL_MODE) return TN_SET(matrix->of.fill, wanted, wanted <= CUSPARSE_FILL_MODE_UPPER);
  return TN_SET(matrix->of.diagonal, wanted, wanted <= CUSPARSE_DIAG_TYPE_UNIT);
}

#include "generated/sparse/descriptors.inc"
