/* Links the relocatable device code of objects and archives, and makes the object that registers it.
 *
 * Such an object has its code in a section, and calls a function named after itself as the program starts. An earlier
 * device link may have defined that function, and the object is then left alone. Every member of an archive takes part,
 * since the host's symbols do not show which device functions are called. */
#include <ar.h>
#include <stdlib.h>
#include <string.h>

#include "backends/common/elf_reader.h"
#include "support/code.h"
#include "support/file.h"
#include "toolkit/nvcc/internal.h"
#include "toolkit/nvcc/steps.h"

#define RELOCATABLE_SECTION "__nv_relfatbin"
#define WHOLE_SECTION ".nv_fatbin"
#define REGISTRATION_PREFIX "__cudaRegisterLinkedBinary"
#define THIN_MAGIC "!<thin>\n"

enum { DECIMAL = 10, LINE_BYTES = 64 };

/* The files are read twice: first for what is linked already. */
typedef struct {
  bool gathers;
  tn_words defined, wanted; /* functions that register */
  tn_words code_files;
} gathering;

static bool is_tenon_code(const tn_elf_section *section) {
  return section->data && section->bytes >= sizeof(tn_code) &&
         memcmp(section->data, TN_CODE_MAGIC, sizeof TN_CODE_MAGIC) == 0;
}

/* Build files often name a library twice. */
static bool is_gathered(const gathering *work, const tn_elf_section *section) {
  for (size_t i = 0; i < work->code_files.count && tn_steps_are_run(); i++) {
    const char *path = work->code_files.items[i];
    tn_code start;
    char text[sizeof start + 1];
    if (tn_file_read_start(path, text, sizeof text) < sizeof start || memcmp(text, section->data, sizeof start) != 0)
      continue;
    size_t bytes = 0;
    const char *code = tn_contents_of(path, &bytes);
    if (bytes == section->bytes && memcmp(code, section->data, bytes) == 0) return true;
  }
  return false;
}

/* Returns whether the object calls a function that no earlier device link has defined. */
static bool note_functions(gathering *work, const tn_elf *elf) {
  bool is_unlinked = false;
  tn_elf_symbol symbol;
  for (size_t i = 0; tn_elf_symbol_at(elf, i, &symbol); i++) {
    if (!tn_starts_with(symbol.name, REGISTRATION_PREFIX) || tn_has(&work->defined, symbol.name)) continue;
    if (symbol.section != SHN_UNDEF) {
      tn_add(&work->defined, symbol.name);
    } else if (work->gathers) {
      is_unlinked = true;
      if (!tn_has(&work->wanted, symbol.name)) tn_add(&work->wanted, symbol.name);
    }
  }
  return is_unlinked;
}

static void read_object(gathering *work, const char *path, const char *data, size_t bytes) {
  tn_elf elf;
  if (!tn_elf_open(&elf, data, bytes) || elf.header.e_type != ET_REL) return;
  tn_elf_section section;
  const bool is_relocatable = tn_elf_section_named(&elf, RELOCATABLE_SECTION, &section);
  if ((is_relocatable || tn_elf_section_named(&elf, WHOLE_SECTION, &section)) && !is_tenon_code(&section)) {
    tn_fatal("%s has device code from another compiler, which Tenon cannot run; build it again with tenon-nvcc", path);
  }
  if (!note_functions(work, &elf) || !is_relocatable || is_gathered(work, &section)) return;
  const char *code_file = tn_scratch_file(tn_string("%s.code", tn_base_name(path)));
  tn_write(code_file, section.data, section.bytes);
  tn_add(&work->code_files, code_file);
}

/* A thin archive holds only its members' paths, in its table of long names. */
static void read_thin_members(gathering *work, const char *path, const char *names, size_t bytes) {
  tn_words members = {0};
  tn_add_split(&members, tn_string("%.*s", (int)bytes, names), "\n");
  for (size_t i = 0; i < members.count; i++) {
    const char *name = members.items[i];
    const int folder_bytes = *name == '/' ? 0 : (int)(tn_base_name(path) - path);
    const char *member = tn_string("%.*s%.*s", folder_bytes, path, (int)strlen(name) - 1, name);
    size_t member_bytes = 0;
    const char *data = tn_contents_of(member, &member_bytes);
    read_object(work, member, data, member_bytes);
  }
}

/* The linker reports a file that is missing or damaged. */
static void read_file(gathering *work, const char *path) {
  if (tn_matches(tn_base_name(path), "*.so *.so.[0-9]*") || !tn_exists(path)) return;
  size_t bytes = 0;
  const char *data = tn_contents_of(path, &bytes);
  const bool is_thin = tn_starts_with(data, THIN_MAGIC);
  if (!is_thin && !tn_starts_with(data, ARMAG)) {
    read_object(work, path, data, bytes);
    return;
  }
  for (size_t place = SARMAG; place + sizeof(struct ar_hdr) <= bytes;) {
    const struct ar_hdr *header = (const void *)(data + place);
    const size_t member_bytes = strtoull(header->ar_size, NULL, DECIMAL);
    place += sizeof *header;
    if (member_bytes > bytes - place) return;
    if (!is_thin) {
      read_object(work, path, data + place, member_bytes);
    } else if (tn_starts_with(header->ar_name, "//")) {
      read_thin_members(work, path, data + place, member_bytes);
      return;
    }
    place += member_bytes + member_bytes % 2;
  }
}

/* The archive that -l would take from the folders of -L; NULL if there is none, or it would take a shared library. */
static const char *find_archive(const tn_options *options, const char *library) {
  const char *name = *library == ':' ? library + 1 : tn_string("lib%s.a", library);
  if (tn_is_runtime_library(name)) return NULL;
  for (size_t i = 0; i < options->library_folders.count; i++) {
    const char *folder = options->library_folders.items[i];
    if (tn_exists(tn_string("%s/lib%s.so", folder, library))) return NULL;
    if (tn_exists(tn_string("%s/%s", folder, name))) return tn_string("%s/%s", folder, name);
  }
  return NULL;
}

static gathering gather(const tn_options *options, const tn_words *files) {
  tn_words paths = {0};
  tn_add_all(&paths, files);
  for (size_t i = 0; i < options->libraries.count; i++) {
    const char *archive = find_archive(options, options->libraries.items[i]);
    /* NVIDIA's own archives are refused by the link, and skipped by a device link alone. */
    if (archive && !tn_is_nvidia_library(archive)) tn_add(&paths, archive);
  }
  for (size_t i = 0; i < options->linker_flags.count; i++) {
    if (tn_matches(options->linker_flags.items[i], "[!-]*.[ao]")) tn_add(&paths, options->linker_flags.items[i]);
  }
  gathering work = {0};
  for (int pass = 0; pass < 2; pass++) {
    work.gathers = pass == 1;
    for (size_t i = 0; i < paths.count; i++) read_file(&work, paths.items[i]);
  }
  return work;
}

/* The wrapper is what Clang emits for a whole file's code. The functions are hidden, so that each shared library
 * registers its own. */
static const char REGISTRATION[] =
    "void **__cudaRegisterFatBinary(const void *wrapper);\n"
    "void __cudaRegisterFatBinaryEnd(void **handle);\n"
    "void __cudaUnregisterFatBinary(void **handle);\n"
    "int atexit(void (*function)(void));\n"
    "static const struct { int magic, version; const void *code, *unused; } wrapper = {0x466243b1, 1, code, 0};\n"
    "static void **handle;\n"
    "static void unregister(void) { __cudaUnregisterFatBinary(handle); }\n"
    "static void add(void (*register_symbols)(void **)) {\n"
    "  if (!handle) {\n"
    "    handle = __cudaRegisterFatBinary(&wrapper);\n"
    "    atexit(unregister);\n"
    "  }\n"
    "  register_symbols(handle);\n"
    "  __cudaRegisterFatBinaryEnd(handle);\n"
    "}\n"
    "#define DEFINE(name) __attribute__((visibility(\"hidden\"))) \\\n"
    "  void name(void (*symbols)(void **), void *own, void *id, void (*callback)(void *)) { add(symbols); }\n";

static void add_registration(tn_text *source, const char *code_file, const tn_words *functions) {
  size_t bytes = 0;
  const char *code = tn_contents_of(code_file, &bytes);
  tn_text_printf(source, "_Alignas(%d) static const char code[] = \"", TN_CODE_ALIGNMENT);
  for (size_t i = 0; i < bytes; i++) {
    tn_text_printf(source, "%s\\%o", i % LINE_BYTES ? "" : "\"\n\"", (unsigned char)code[i]);
  }
  tn_text_printf(source, "\";\n%s", REGISTRATION);
  for (size_t i = 0; i < functions->count; i++) tn_text_printf(source, "DEFINE(%s)\n", functions->items[i]);
}

const char *tn_device_link(const tn_build *build, const tn_words *files, const char *output) {
  const gathering work = gather(&build->options, files);
  /* A dry run has made no objects to look into. */
  const bool has_code = work.code_files.count || (!tn_steps_are_run() && (output || build->options.is_relocatable));
  if (!has_code && !output) return NULL;

  tn_text source = {0};
  if (has_code) {
    const char *code_file = tn_intermediate_file("a_dlink.code");
    tn_words packager = tn_packager_command(build, false);
    tn_add_all(&packager, &work.code_files);
    tn_add_pair(&packager, "-o", code_file);
    tn_run(&packager);
    if (tn_steps_are_run()) add_registration(&source, code_file, &work.wanted);
  }
  const char *source_file = tn_intermediate_file("a_dlink.c");
  const char *text = tn_string_from(&source);
  tn_write(source_file, text, strlen(text));

  if (!output) output = tn_intermediate_file("a_dlink.o");
  tn_words command = {0};
  tn_add(&command, TN_LLVM_CLANG);
  tn_add_split(&command, "-c -w -fPIC", " ");
  tn_add(&command, source_file);
  tn_add_pair(&command, "-o", output);
  tn_run(&command);
  return output;
}
