/* Keeping memory for something that names it. */
#include "core/memory/loan.h"

#include <search.h>
#include <stdlib.h>

#include "core/memory/alloc.h"
#include "core/memory/shared.h"
#include "core/runtime/recording.h"

typedef struct tn_loan {
  char *base;
  tn_loans *borrower;
  tn_lender *lender; /* of a module's variable */
  bool is_counted;   /* in the extent of an allocation or import */
  /* Of the user's memory, under TN_LOCK_LENT: */
  bool is_listed;
  struct tn_loan *previous, *next;
} tn_loan;

static bool is_allocation(const tn_extent *extent) {
  return extent->owner == TN_OWNED_BY_ALLOCATOR || extent->owner == TN_OWNED_BY_SHARING;
}

tenon_status tn_loan_begin(void *base) {
  tn_lock(TN_LOCK_MEMORY);
  tn_extent *lent = tn_extents_at_or_before(base);
  const bool is_live = lent && lent->base == base && is_allocation(lent) && !lent->freed_on_loan;
  if (is_live) lent->loan_count++;
  tn_unlock(TN_LOCK_MEMORY);
  return is_live ? TENON_OK
                 : tn_fail(TENON_ERR_INVALID, "the memory at %p is not a live allocation of tenon_alloc", base);
}

void tn_loan_end(void *base) {
  if (!base || tn_in_host_function()) return;
  tn_lock(TN_LOCK_MEMORY);
  tn_extent *lent = tn_extents_at_or_before(base);
  const bool is_lent = lent && lent->base == base && lent->loan_count;
  const bool is_abandoned = is_lent && --lent->loan_count == 0 && lent->freed_on_loan;
  const bool is_shared = is_abandoned && lent->owner == TN_OWNED_BY_SHARING;
  if (is_abandoned && !is_shared) lent->freed_on_loan = false;
  tn_unlock(TN_LOCK_MEMORY);
  if (is_shared) {
    tn_shared_loans_ended(base);
  } else if (is_abandoned) {
    tn_free(base);
  }
}

static int by_address(const void *first, const void *second) {
  const uintptr_t a = (uintptr_t)((const tn_loan *)first)->base;
  const uintptr_t b = (uintptr_t)((const tn_loan *)second)->base;
  return (a > b) - (a < b);
}

/* Under TN_LOCK_LENT and TN_LOCK_MEMORY, as are the next two. */
static void take(tn_loan *loan, tn_extent *extent) {
  if (is_allocation(extent)) {
    extent->loan_count++;
    loan->is_counted = true;
  } else if (extent->owner == TN_OWNED_BY_MODULE) {
    loan->lender = extent->lender->try_retain(extent->lender) ? extent->lender : NULL;
  } else {
    loan->is_listed = true;
    loan->next = extent->loans;
    if (loan->next) loan->next->previous = loan;
    extent->loans = loan;
  }
}

static void unlist(const tn_loan *loan) {
  if (loan->next) loan->next->previous = loan->previous;
  *(loan->previous ? &loan->previous->next : &tn_extents_at_or_before(loan->base)->loans) = loan->next;
}

static tenon_status add(tn_loans *loans, tn_extent *extent) {
  const tn_loan wanted = {.base = extent->base, .borrower = loans};
  if (tfind(&wanted, &loans->tree, by_address)) return TENON_OK;
  tn_loan *loan = malloc(sizeof *loan);
  if (loan) *loan = wanted;
  if (!loan || !tsearch(loan, &loans->tree, by_address)) {
    free(loan);
    return tn_out_of_memory();
  }
  take(loan, extent);
  return TENON_OK;
}

tenon_status tn_loans_add(tn_loans *loans, const void *pointer) {
  tn_lock(TN_LOCK_LENT);
  tn_lock(TN_LOCK_MEMORY);
  tn_extent *extent = tn_extents_at_or_before(pointer);
  const tenon_status status = tn_extent_holds(extent, pointer) ? add(loans, extent) : TENON_OK;
  tn_unlock(TN_LOCK_MEMORY);
  tn_unlock(TN_LOCK_LENT);
  return status;
}

static void end(void *object) {
  tn_loan *loan = object;
  if (loan->is_counted) {
    tn_loan_end(loan->base);
  } else if (loan->lender) {
    loan->lender->release(loan->lender);
  } else {
    tn_lock(TN_LOCK_LENT);
    tn_lock(TN_LOCK_MEMORY);
    if (loan->is_listed) unlist(loan);
    tn_unlock(TN_LOCK_MEMORY);
    tn_unlock(TN_LOCK_LENT);
  }
  free(loan);
}

void tn_loans_end(tn_loans *loans) {
  tdestroy(loans->tree, end);
  loans->tree = NULL;
}

bool tn_loans_revoke(const void *base) {
  tn_lock(TN_LOCK_LENT);
  tn_lock(TN_LOCK_MEMORY);
  const tn_extent *extent = tn_extents_at_or_before(base);
  const bool is_pinned = extent && extent->base == base && extent->owner == TN_OWNED_BY_USER;
  tn_loan *first = is_pinned ? extent->loans : NULL;
  if (is_pinned) tn_extents_remove(base);
  tn_unlock(TN_LOCK_MEMORY);
  for (tn_loan *loan = first; loan; loan = loan->next) {
    loan->is_listed = false;
    loan->borrower->revoke(loan->borrower);
  }
  tn_unlock(TN_LOCK_LENT);
  return is_pinned;
}

typedef struct {
  tn_loans loans;
  tenon_graph *graph;
} graph_loans;

static void revoke_from_graph(tn_loans *loans) { TN_OWNER(loans, graph_loans, loans)->graph->has_lost_memory = true; }

static void end_graph_loans(void *object) {
  graph_loans *own = object;
  tn_loans_end(&own->loans);
  free(own);
}

tenon_status tn_recording_borrow(tenon_stream *stream, const void *pointer) {
  tenon_graph *graph = stream->recording;
  pthread_mutex_lock(&graph->lock);
  graph_loans *own = graph->loans.object;
  if (!own && (own = malloc(sizeof *own))) {
    *own = (graph_loans){{.revoke = revoke_from_graph}, graph};
    graph->loans = (tn_part){own, end_graph_loans};
  }
  pthread_mutex_unlock(&graph->lock);
  return own ? tn_loans_add(&own->loans, pointer) : tn_out_of_memory();
}
