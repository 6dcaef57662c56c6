/* The backends that a static build has linked in, as a list of symbols that libltdl preloads.
 *
 * The list is in the library, not in the program, so that a program needs no libtool to link. */
#include "core/plugin/builtin.h"

#include <string.h>
#include <tenon/backend.h>

#define ENTRY(name) tenon_##name##_LTX_tenon_backend_entry
#define MODULE(name) \
  {"tenon_" #name ".a", NULL}, { "tenon_" #name "_LTX_tenon_backend_entry", __extension__(void *) ENTRY(name) }

extern __typeof__(tenon_backend_entry) ENTRY(cpu), ENTRY(cuda), ENTRY(hip);

static const lt_dlsymlist preloaded[] = {
    {"libtenon", NULL},
#ifdef TN_BUILTIN_cpu
    MODULE(cpu),
#endif
#ifdef TN_BUILTIN_cuda
    MODULE(cuda),
#endif
#ifdef TN_BUILTIN_hip
    MODULE(hip),
#endif
    {NULL, NULL},
};

static const char *name_of(const lt_dlsymlist *module, size_t *bytes) {
  const char *name = module->name + strlen("tenon_");
  *bytes = strcspn(name, ".");
  return name;
}

const char *tn_builtin_find(const char *name) {
  for (const lt_dlsymlist *module = preloaded + 1; module->name; module += 2) {
    size_t bytes = 0;
    const char *own = name_of(module, &bytes);
    if (strlen(name) == bytes && strncmp(own, name, bytes) == 0) return module->name;
  }
  return NULL;
}

void tn_builtin_list(tn_text *names) {
  for (const lt_dlsymlist *module = preloaded + 1; module->name; module += 2) {
    size_t bytes = 0;
    const char *name = name_of(module, &bytes);
    tn_text_printf(names, "%s%.*s", names->bytes ? ", " : "", (int)bytes, name);
  }
}

lt_dlhandle tn_builtin_open(const char *archive) {
  lt_dladvise advice = NULL;
  if (lt_dlpreload(preloaded) != 0 || lt_dladvise_init(&advice) != 0) return NULL;
  lt_dlhandle module = lt_dladvise_preload(&advice) == 0 ? lt_dlopenadvise(archive, advice) : NULL;
  lt_dladvise_destroy(&advice);
  return module;
}
