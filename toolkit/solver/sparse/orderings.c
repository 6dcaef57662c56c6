/* cuSolverSp's routines on the pattern of a matrix, which are all on the host. */
#include "toolkit/solver/sparse/internal.h"

/* CXSparse's number for the minimum degree ordering of A + A'. */
enum { OF_SYMMETRIC_SUM = 1 };

/* The pattern of A + A', or NULL without memory. */
static cs_dl *add_transpose(const cs_dl *matrix) {
  cs_dl *transpose = cs_dl_transpose(matrix, false);
  cs_dl *sum = cs_dl_add(matrix, transpose, 1, 1);
  cs_dl_spfree(transpose);
  return sum;
}

/* Has `work` use the call's matrix. It is false without memory. */
static int with_matrix(const tn_direct_call *call, bool (*work)(const tn_direct_call *, cs_dl *)) {
  cs_dl *matrix = NULL;
  TN_CHECK(tn_csr_load(call, &matrix));
  const bool has_memory = work(call, matrix);
  cs_dl_spfree(matrix);
  return has_memory ? 0 : CUSOLVER_STATUS_ALLOC_FAILED;
}

static int shape_symmetry(tn_direct_call *call) {
  tn_packed_use(&call->A.ends, TN_READ, call->m);
  return tn_csr_use(call, &call->A, TN_UNUSED);
}

static bool find_symmetry(const tn_direct_call *call, cs_dl *matrix) {
  cs_dl *sum = add_transpose(matrix);
  if (!sum) return false;
  *call->answer = sum->p[call->n] == matrix->p[call->n];
  cs_dl_spfree(sum);
  return true;
}

/* ---- Symmetric orderings ---- */

static int shape_ordering(tn_direct_call *call) {
  tn_packed_use(&call->p, TN_WRITTEN, call->n);
  return tn_csr_use(call, &call->A, TN_UNUSED);
}

static bool order_by_minimum_degree(const tn_direct_call *call, cs_dl *matrix) {
  int64_t *order = cs_dl_amd(OF_SYMMETRIC_SUM, matrix);
  if (!order) return false;
  for (int64_t i = 0; i < call->n; i++) tn_ints(&call->p)[i] = (int)order[i];
  cs_dl_free(order);
  return true;
}

/* Breadth first. A vertex's level counts from 1, and is 0 until it is reached. Returns how many are. */
static int64_t search(const cs_dl *graph, int64_t root, int64_t *levels, int64_t *queue) {
  int64_t count = 0;
  queue[count++] = root;
  levels[root] = 1;
  for (int64_t i = 0; i < count; i++) {
    for (int64_t edge = graph->p[queue[i]]; edge < graph->p[queue[i] + 1]; edge++) {
      const int64_t neighbour = graph->i[edge];
      if (levels[neighbour]) continue;
      levels[neighbour] = levels[queue[i]] + 1;
      queue[count++] = neighbour;
    }
  }
  return count;
}

/* Searches a component again from the first of the farthest vertices, until that gives no more levels. */
static int64_t search_from_periphery(const cs_dl *graph, int64_t root, int64_t *levels, int64_t *queue) {
  for (int64_t depth = 0;;) {
    const int64_t count = search(graph, root, levels, queue);
    root = queue[count - 1];
    if (levels[root] <= depth) return count;
    depth = levels[root];
    for (int64_t i = 0; i < count; i++) {
      if (levels[queue[i]] == depth && queue[i] < root) root = queue[i];
      levels[queue[i]] = 0;
    }
  }
}

static int by_value(const void *first, const void *second) {
  return (*(const int64_t *)first > *(const int64_t *)second) - (*(const int64_t *)first < *(const int64_t *)second);
}

/* The graph with its vertices, and each one's neighbours, in order of degree. `vertices` gets their old numbers. */
static cs_dl *sort_by_degree(const cs_dl *graph, int64_t *vertices) {
  const int64_t n = graph->n;
  for (int64_t i = 0; i < n; i++) vertices[i] = (graph->p[i + 1] - graph->p[i]) * n + i;
  qsort(vertices, (size_t)n, sizeof *vertices, by_value);
  for (int64_t i = 0; i < n; i++) vertices[i] %= n;
  int64_t *places = cs_dl_pinv(vertices, n);
  cs_dl *renumbered = places ? cs_dl_permute(graph, places, vertices, false) : NULL;
  cs_dl *sorted = cs_dl_transpose(renumbered, false);
  cs_dl_spfree(renumbered);
  cs_dl_free(places);
  return sorted;
}

/* Reverse Cuthill-McKee, which SuiteSparse lacks, from George and Liu's pseudo-peripheral vertex (1979). */
static bool order_by_levels(const tn_direct_call *call, cs_dl *matrix) {
  const int64_t n = call->n;
  int64_t *vertices = calloc(3 * (size_t)n, sizeof *vertices);
  cs_dl *sum = vertices ? add_transpose(matrix) : NULL;
  cs_dl *graph = sum ? sort_by_degree(sum, vertices) : NULL;
  const bool has_memory = graph;
  if (has_memory) {
    int64_t *levels = vertices + n;
    int64_t *queue = levels + n;
    for (int64_t root = 0, done = 0; root < n; root++) {
      if (!levels[root]) done += search_from_periphery(graph, root, levels, queue + done);
    }
    for (int64_t i = 0; i < n; i++) tn_ints(&call->p)[i] = (int)vertices[queue[n - 1 - i]];
  }
  cs_dl_spfree(graph);
  cs_dl_spfree(sum);
  free(vertices);
  return has_memory;
}

/* ---- An order of the rows that leaves the fewest zeros on the diagonal ---- */

static int shape_transversal(tn_direct_call *call) {
  tn_packed_use(&call->p, TN_WRITTEN, call->n);
  return tn_csr_use(call, &call->A, TN_READ);
}

static bool match_rows(const tn_direct_call *call, cs_dl *matrix) {
  const bool is_complex = tn_type_is_complex(call->type);
  TN_CS(is_complex, dropzeros, TN_ANY(matrix));
  int64_t *column_of_row = TN_CS_NEW(is_complex, maxtrans, TN_ANY(matrix), 0);
  if (!column_of_row) return false;
  const int64_t *row_of_column = column_of_row + call->m;
  *call->answer = 0;
  for (int64_t column = 0, spare = 0; column < call->n; column++) {
    const bool is_matched = row_of_column[column] >= 0;
    while (!is_matched && column_of_row[spare] >= 0) spare++;
    tn_ints(&call->p)[column] = (int)(is_matched ? row_of_column[column] : spare++);
    *call->answer += is_matched;
  }
  cs_dl_free(column_of_row);
  return true;
}

/* ---- Permuting a pattern in place. `w` has a number for each entry, which moves with it. ---- */

static int shape_permute(tn_direct_call *call) {
  tn_packed_use(&call->p, TN_READ, call->m);
  tn_packed_use(&call->q, TN_READ, call->n);
  call->A.values = call->w;
  return tn_csr_use(call, &call->A, call->w.data ? TN_UPDATED : TN_UNUSED);
}

static int permute(const tn_direct_call *call) {
  const tn_csr *own = &call->A;
  cs_dl *entries = NULL;
  TN_CHECK(tn_csr_list(call, own, &entries));
  const int status = tn_entries_permute(entries, tn_ints(&call->p), tn_ints(&call->q));
  cs_dl *columns = status ? NULL : cs_dl_compress(entries);
  cs_dl_spfree(entries);
  cs_dl *rows = cs_dl_transpose(columns, true);
  cs_dl_spfree(columns);
  if (!rows) return status ? status : CUSOLVER_STATUS_ALLOC_FAILED;
  for (int64_t row = 0; row <= call->m; row++) tn_ints(&own->starts)[row] = (int)rows->p[row] + own->base;
  for (int64_t entry = 0; entry < rows->p[call->m]; entry++) {
    tn_ints(&own->places)[entry] = (int)rows->i[entry] + own->base;
    if (call->w.data) tn_ints(&call->w)[entry] = (int)rows->x[entry];
  }
  cs_dl_spfree(rows);
  return 0;
}

static int is_symmetric(const tn_direct_call *call) { return with_matrix(call, find_symmetry); }
static int minimum_degree(const tn_direct_call *call) { return with_matrix(call, order_by_minimum_degree); }
static int cuthill_mckee(const tn_direct_call *call) { return with_matrix(call, order_by_levels); }
static int transversal(const tn_direct_call *call) { return with_matrix(call, match_rows); }

static const tn_direct_routine IS_SYMMETRIC = {shape_symmetry, is_symmetric, TN_ANSWERS};
static const tn_direct_routine MINIMUM_DEGREE = {shape_ordering, minimum_degree, TN_WAITS};
static const tn_direct_routine CUTHILL_MCKEE = {shape_ordering, cuthill_mckee, TN_WAITS};
static const tn_direct_routine TRANSVERSAL = {shape_transversal, transversal, TN_ANSWERS};
static const tn_direct_routine PERMUTE = {shape_permute, permute, TN_WAITS};

#include "generated/solver/sparse/orderings.inc"
