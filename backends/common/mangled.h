/* Turns a symbol, mangled by the Itanium C++ ABI or not at all, back into the name it has in the source. */
#ifndef TN_BACKENDS_COMMON_MANGLED_H
#define TN_BACKENDS_COMMON_MANGLED_H

#include <tenon/backend.h>

enum { TN_DECLARATION_BYTES = 4096, TN_PLAIN_PARAMETER_LIMIT = 64 };

/* Too large for the stack of a caller's thread. */
typedef struct {
  /* "physics::step". Anonymous namespaces and template arguments are left out. */
  char name[TN_DECLARATION_BYTES];
  /* "physics::step(int, float const*)"; the name alone if the symbol does not tell, or is an instance. */
  char declaration[TN_DECLARATION_BYTES];
  bool is_mangled;
  bool is_instance; /* of a template, or a member of one */
  /* Whether the symbol tells every parameter's kind: each is a pointer or a built-in number. */
  bool is_plain;
  tenon_parameter parameters[TN_PLAIN_PARAMETER_LIMIT];
  size_t parameter_count;
} tn_source_name;

/* False if the source has no name for the symbol: a function's static variable, a string, an operator, a vtable. */
bool tn_demangle(const char *symbol, tn_source_name *source);

#endif
