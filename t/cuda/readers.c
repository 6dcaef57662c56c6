/* The plugins' readers of mangled names and of ELF images, on good input and on damaged input. */
#include <stdlib.h>
#include <string.h>

#include "backends/common/elf_reader.h"
#include "backends/common/mangled.h"
#include "support/file.h"
#include "t/harness/fixture.h"

enum { NAME_TRIALS = 50000, IMAGE_TRIALS = 3000, IMAGE_LIMIT_BYTES = 64 << 20, MOST_CHANGES = 4 };

/* The symbols are those of g++ and NVRTC. */
static const struct {
  const char *symbol, *name, *declaration;
} known[] = {
    {"saxpy", "saxpy", "saxpy"},
    {"_Z4nonev", "none", "none()"},
    {"_ZN7physics4stepEiPf", "physics::step", "physics::step(int, float*)"},
    {"_ZL5localPKfS0_Pf", "local", "local(float const*, float const*, float*)"},
    {"_ZN12_GLOBAL__N_16hiddenEm", "hidden", "hidden(unsigned long)"},
    {"_ZN34_INTERNAL_00000000_4_a_cu_52e62bcf1a36_GLOBAL__N__00000000_4_a_cu_52e62bcf1vE", "a::v", "a::v"},
    {"_ZN1a1kENS_1SIiLi3EEEPS1_", "a::k", "a::k(a::S<int, (int)3>, a::S<int, (int)3>*)"},
    {"_Z4rowsPA4_dPFviE", "rows", "rows(double[4]*, void(int)*)"},
    {"_Z5scaleIfLi3EEvPT_", "scale", "scale"},
    {"_Z6memberM1Si", "member", "member"},
};

static void symbols_give_their_source_names(void) {
  tn_source_name source;
  for (size_t i = 0; i < TN_COUNT(known); i++) {
    EXPECT_THAT(tn_demangle(known[i].symbol, &source), "%s", known[i].symbol);
    EXPECT_THAT(strcmp(source.name, known[i].name) == 0, "%s", source.name);
    EXPECT_THAT(strcmp(source.declaration, known[i].declaration) == 0, "%s", source.declaration);
    EXPECT_EQUAL(source.is_instance, strcmp(source.name, "scale") == 0);
  }
  const char *const nameless[] = {"", "$str$1", "_ZZ2ecE3loc", "_ZTV1S", "_Z", "_Z9short", "_ZN1a"};
  for (size_t i = 0; i < TN_COUNT(nameless); i++) EXPECT_THAT(!tn_demangle(nameless[i], &source), "%s", nameless[i]);
}

static void numbers_and_pointers_are_plain_and_a_struct_is_not(void) {
  const tenon_parameter wanted[] = {{TENON_PARAMETER_INT, 2},     {TENON_PARAMETER_UINT, 8},
                                    {TENON_PARAMETER_BOOL, 1},    {TENON_PARAMETER_FLOAT, 4},
                                    {TENON_PARAMETER_POINTER, 8}, {TENON_PARAMETER_POINTER, 8}};
  tn_source_name source;
  EXPECT(tn_demangle("_Z1ksmbfP1SS0_", &source) && source.is_plain);
  EXPECT_EQUAL(source.parameter_count, TN_COUNT(wanted));
  EXPECT(memcmp(source.parameters, wanted, sizeof wanted) == 0);
  EXPECT(tn_demangle("_Z1kP1SS_", &source) && !source.is_plain);
  EXPECT(tn_demangle("k", &source) && !source.is_plain);
}

static void deep_nesting_still_gives_the_name(void) {
  char *symbol = tap_host_memory(2 * (size_t)TN_DECLARATION_BYTES);
  memset(stpcpy(symbol, "_Z1k"), 'P', TN_DECLARATION_BYTES);
  tn_source_name source;
  EXPECT(tn_demangle(symbol, &source) && !source.is_plain);
  EXPECT(strcmp(source.declaration, "k") == 0);
}

static void damaged_names_are_read_within_bounds(void) {
  static const char alphabet[] = "0123456789_NEISLJPKFABRtvid";
  uint64_t seed = 1;
  for (size_t trial = 0; trial < NAME_TRIALS; trial++) {
    char *symbol = strdup(known[trial % TN_COUNT(known)].symbol);
    size_t bytes = strlen(symbol);
    for (size_t i = 0; i <= trial % MOST_CHANGES; i++)
      symbol[tap_random(&seed) % bytes] = alphabet[tap_random(&seed) % sizeof alphabet];
    tn_source_name source;
    bool named = tn_demangle(symbol, &source);
    free(symbol);
    EXPECT(!named || (source.name[0] && tn_starts_with(source.declaration, source.name)));
  }
}

/* Something to find in this program's own image. */
extern const char landmark[];
const char landmark[] = "a landmark";

static tn_text own_image(void) {
  tn_text image = {0};
  EXPECT_EQUAL(tn_file_read("/proc/self/exe", IMAGE_LIMIT_BYTES, &image), 0);
  tap_defer(free, image.data);
  return image;
}

static void an_image_gives_its_sections_and_symbols(void) {
  tn_text image = own_image();
  tn_elf elf;
  tn_elf_section section;
  EXPECT(tn_elf_open(&elf, image.data, image.bytes));
  EXPECT(tn_elf_section_named(&elf, ".text", &section) && (section.header.sh_flags & SHF_EXECINSTR));
  EXPECT(!tn_elf_section_named(&elf, ".absent", &section));
  if (!tn_elf_section_named(&elf, ".symtab", &section)) SKIP("this program is stripped");

  tn_elf_symbol symbol = {.name = ""};
  for (size_t i = 0; strcmp(symbol.name, "landmark") != 0; i++) EXPECT(tn_elf_symbol_at(&elf, i, &symbol));
  EXPECT(symbol.type == STT_OBJECT && symbol.bytes >= sizeof landmark);
  EXPECT_CONTAINS((const char *)tn_elf_symbol_data(&elf, &symbol), landmark);
}

static bool is_inside(const tn_elf *elf, const void *data, size_t bytes) {
  size_t offset = (uintptr_t)data - (uintptr_t)elf->data;
  return offset <= elf->bytes && bytes <= elf->bytes - offset;
}

static void expect_all_inside(const tn_elf *elf) {
  for (size_t i = 0; i < elf->section_count; i++) {
    tn_elf_section section;
    if (!tn_elf_section_at(elf, i, &section)) continue;
    EXPECT(is_inside(elf, section.name, strlen(section.name) + 1));
    EXPECT(!section.data || is_inside(elf, section.data, section.bytes));
  }
  for (size_t i = 0; i < elf->symbol_count; i++) {
    tn_elf_symbol symbol;
    if (!tn_elf_symbol_at(elf, i, &symbol)) continue;
    const unsigned char *data = tn_elf_symbol_data(elf, &symbol);
    EXPECT(is_inside(elf, symbol.name, strlen(symbol.name) + 1) && (!data || is_inside(elf, data, symbol.bytes)));
  }
}

/* The damage goes where the offsets are: the header, the sections' table and the symbols. */
static void damaged_images_are_read_within_bounds(void) {
  tn_text image = own_image();
  tn_elf whole;
  EXPECT(tn_elf_open(&whole, image.data, image.bytes));
  const size_t starts[] = {0, whole.header.e_shoff, whole.symbols.header.sh_offset};
  const size_t sizes[] = {sizeof whole.header, whole.section_count * sizeof(Elf64_Shdr), whole.symbols.bytes};
  uint64_t seed = 2;
  for (size_t trial = 0; trial < IMAGE_TRIALS; trial++) {
    size_t part = trial % TN_COUNT(starts);
    char *victim = image.data + starts[part] + tap_random(&seed) % sizes[part];
    char original = *victim;
    *victim = (char)tap_random(&seed);
    tn_elf elf;
    if (tn_elf_open(&elf, image.data, trial % MOST_CHANGES ? image.bytes : tap_random(&seed) % image.bytes))
      expect_all_inside(&elf);
    *victim = original;
  }
}

TAP_MAIN(TAP_CASE(symbols_give_their_source_names), TAP_CASE(numbers_and_pointers_are_plain_and_a_struct_is_not),
         TAP_CASE(deep_nesting_still_gives_the_name), TAP_CASE(damaged_names_are_read_within_bounds),
         TAP_CASE(an_image_gives_its_sections_and_symbols), TAP_CASE(damaged_images_are_read_within_bounds))
