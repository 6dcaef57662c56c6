/* What the checker needs to know of an atomic function. */
#ifndef TN_CPU_DIALECT_LANGUAGE_ATOMIC_KINDS_H
#define TN_CPU_DIALECT_LANGUAGE_ATOMIC_KINDS_H

enum {
  __TENON_ATOMIC_COUNTS,   /* an add or an increment */
  __TENON_ATOMIC_TESTS,    /* a stale value does it no harm, so a plain read may go before it */
  __TENON_ATOMIC_REPLACES, /* the same, and the memory need not have been written */
  __TENON_ATOMIC_ORDERS    /* any of these, with a fence of its own */
};

#endif
