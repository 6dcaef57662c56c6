/* cuSolverSp's routines that are steps of a factorisation, which they keep in a program's "info".
 *
 * A factor's columns are in the matrix's order, as the program has reordered that if it wants to. */
#include "toolkit/solver/sparse/internal.h"

typedef enum { NEW, ANALYSED, LOADED, FACTORED } stage;

struct tn_direct_state {
  /* The caller's thread has these. */
  stage reached;
  int64_t m, n;
  bool is_complex, is_queued;

  /* The stream has these. */
  cs_dl *loaded; /* for QR */
  tn_factors factors;
};

#define INFO(name)         \
  struct name {            \
    tn_direct_state state; \
  }
INFO(csrluInfoHost);
INFO(csrqrInfo);
INFO(csrqrInfoHost);
INFO(csrcholInfo);
INFO(csrcholInfoHost);

static int destroy(tn_direct_state *state) {
  if (!state) return 0;
  if (state->is_queued) (void)cudaDeviceSynchronize();
  tn_factors_release(&state->factors);
  cs_dl_spfree(state->loaded);
  free(state);
  return 0;
}

/* A call that has sizes has those of the analysis. */
static int require(tn_direct_call *call, stage needed) {
  tn_direct_state *state = call->state;
  TN_VALID(state && state->reached >= needed);
  TN_VALID((!call->m && !call->n) || (call->m == state->m && call->n == state->n));
  state->is_queued |= !call->is_on_host;
  return 0;
}

/* ---- Factoring ---- */

static int shape_analysis(tn_direct_call *call) {
  TN_VALID(call->state && call->m >= call->n);
  return tn_csr_use(call, &call->A, TN_UNUSED);
}

/* It only checks the pattern: beside a factorisation, the analysis that goes with it costs little. The caller waits. */
static int analyse(const tn_direct_call *call) {
  cs_dl *entries = NULL;
  TN_CHECK(tn_csr_list(call, &call->A, &entries));
  cs_dl_spfree(entries);
  call->state->reached = ANALYSED;
  call->state->m = call->m;
  call->state->n = call->n;
  return 0;
}

static int take_values(tn_direct_call *call, stage reached) {
  TN_CHECK(require(call, ANALYSED));
  TN_CHECK(tn_csr_use(call, &call->A, TN_READ));
  call->state->reached = reached;
  call->state->is_complex = tn_type_is_complex(call->type);
  return 0;
}

static int shape_factor(tn_direct_call *call) { return take_values(call, FACTORED); }
static int shape_set_up(tn_direct_call *call) { return take_values(call, LOADED); }

static int factor(const tn_direct_call *call) {
  call->state->factors.threshold = call->tolerance;
  return tn_csr_factor(call, &call->state->factors);
}

static int set_up(const tn_direct_call *call) {
  tn_direct_state *state = call->state;
  tn_factors_release(&state->factors);
  state->factors = (tn_factors){TN_QR, .is_complex = tn_type_is_complex(call->type)};
  state->loaded = cs_dl_spfree(state->loaded);
  return tn_csr_load(call, &state->loaded);
}

static int use_sides(tn_direct_call *call) {
  TN_VALID(call->n > 0 && tn_type_is_complex(call->x.type) == call->state->is_complex);
  tn_sides_use(call);
  return 0;
}

/* It solves too, if it has both sides. */
static int shape_factor_kept(tn_direct_call *call) {
  TN_CHECK(require(call, LOADED));
  call->state->reached = FACTORED;
  return call->b.data && call->x.data ? use_sides(call) : 0;
}

static int solve(const tn_direct_call *call) { return tn_solve(&call->state->factors, &call->b, &call->x, NULL); }

static int factor_kept(const tn_direct_call *call) {
  if (call->state->loaded) TN_CHECK(tn_factor(&call->state->factors, call->state->loaded));
  return tn_matrix_is_used(&call->x) ? solve(call) : 0;
}

/* ---- Using the factors ---- */

static int shape_solve(tn_direct_call *call) {
  TN_CHECK(require(call, FACTORED));
  return use_sides(call);
}

static int shape_zero_pivot(tn_direct_call *call) { return require(call, FACTORED); }

static int zero_pivot(const tn_direct_call *call) {
  return TN_GET(call->answer, (int)tn_zero_pivot(&call->state->factors, call->tolerance));
}

static int shape_diagonal(tn_direct_call *call) {
  TN_CHECK(require(call, FACTORED));
  tn_packed_use(&call->w, TN_WRITTEN, call->state->n);
  return 0;
}

static int diagonal(const tn_direct_call *call) {
  for (int64_t i = 0; i < call->w.columns; i++)
    tn_number_store(call->w.data, call->w.type, i, tn_pivot(&call->state->factors, i));
  return 0;
}

/* ---- L and U, for the program. L's diagonal of ones is left out. These are on the host. ---- */

static int count_entries(tn_direct_call *call) {
  TN_CHECK(require(call, FACTORED));
  const cs_dln *numeric = call->state->factors.numeric;
  const int64_t n = call->state->n;
  if (!numeric) return CUSOLVER_STATUS_ZERO_PIVOT;
  call->L.count = numeric->L->p[n] - n;
  call->U.count = numeric->U->p[n];
  TN_SUPPORTED(call->L.count < INT_MAX && call->U.count < INT_MAX);
  return 0;
}

static int give_counts(tn_direct_call *call) {
  TN_CHECK(count_entries(call));
  TN_CHECK(TN_GET(tn_ints(&call->p), (int)call->L.count));
  return TN_GET(tn_ints(&call->q), (int)call->U.count);
}

static int shape_extract(tn_direct_call *call) {
  TN_CHECK(count_entries(call));
  call->m = call->n = call->state->n;
  tn_packed_use(&call->p, TN_WRITTEN, call->n);
  tn_packed_use(&call->q, TN_WRITTEN, call->n);
  TN_CHECK(tn_csr_use(call, &call->L, TN_WRITTEN));
  return tn_csr_use(call, &call->U, TN_WRITTEN);
}

static int write_rows(const cs_dl *factor, bool is_complex, bool has_diagonal, const tn_csr *to) {
  /* -1 has CXSparse not conjugate. */
  cs_dl *rows = TN_CS_NEW(is_complex, transpose, TN_ANY(factor), -1);
  if (!rows) return CUSOLVER_STATUS_ALLOC_FAILED;
  int count = 0;
  for (int64_t row = 0; row < rows->n; row++) {
    tn_ints(&to->starts)[row] = count + to->base;
    for (int64_t entry = rows->p[row]; entry < rows->p[row + 1]; entry++) {
      if (!has_diagonal && rows->i[entry] == row) continue;
      tn_ints(&to->places)[count] = (int)rows->i[entry] + to->base;
      tn_number_store(to->values.data, to->values.type, count++,
                      tn_number_load(rows->x, tn_wide_type(is_complex), entry));
    }
  }
  tn_ints(&to->starts)[rows->n] = count + to->base;
  cs_dl_spfree(rows);
  return 0;
}

static int extract(const tn_direct_call *call) {
  const tn_factors *factors = &call->state->factors;
  for (int i = 0; i < call->n; i++) tn_ints(&call->p)[factors->numeric->pinv[i]] = tn_ints(&call->q)[i] = i;
  TN_CHECK(write_rows(factors->numeric->L, factors->is_complex, false, &call->L));
  return write_rows(factors->numeric->U, factors->is_complex, true, &call->U);
}

/* ---- Batches of one pattern. Their factors are not kept, so they may be reordered. ---- */

static int shape_batch(tn_direct_call *call) {
  TN_VALID(call->batch > 0);
  TN_CHECK(require(call, ANALYSED));
  tn_sides_use(call);
  return tn_csr_use(call, &call->A, TN_READ);
}

static int solve_one_of_batch(const tn_direct_call *call) {
  tn_factors factors = {.reorders = true};
  const int status = tn_csr_factor(call, &factors);
  const int solved = tn_solve(&factors, &call->b, &call->x, NULL);
  tn_factors_release(&factors);
  return status ? status : solved;
}

static const tn_direct_routine ANALYSE = {shape_analysis, analyse, TN_WAITS};
static const tn_direct_routine FACTOR = {shape_factor, factor, TN_QUEUES};
static const tn_direct_routine SET_UP = {shape_set_up, set_up, TN_QUEUES};
static const tn_direct_routine FACTOR_KEPT = {shape_factor_kept, factor_kept, TN_QUEUES};
static const tn_direct_routine SOLVE = {shape_solve, solve, TN_QUEUES};
static const tn_direct_routine ZERO_PIVOT = {shape_zero_pivot, zero_pivot, TN_ANSWERS};
static const tn_direct_routine DIAGONAL = {shape_diagonal, diagonal, TN_QUEUES};
static const tn_direct_routine COUNT = {give_counts, NULL, TN_QUEUES};
static const tn_direct_routine EXTRACT = {shape_extract, extract, TN_QUEUES};
static const tn_direct_routine SOLVE_BATCH = {shape_batch, solve_one_of_batch, TN_QUEUES};

#include "generated/solver/sparse/factorisations.inc"
