/* Reads what a code object says of its kernels. */
#include "backends/hip/metadata.h"

#include <stdlib.h>
#include <string.h>

#include "backends/common/mangled.h"
#include "backends/hip/cursor.h"
#include "support/sizes.h"

enum { NOTE_METADATA = 32, NOTE_ALIGNMENT = 4 };
/* First bytes. A size's bytes double with each one after the first of its kind. */
enum {
  SHORT_MAP = 0x80,
  SHORT_LIST = 0x90,
  SHORT_TEXT = 0xa0,
  NIL = 0xc0,
  IS_FALSE = 0xc2,
  IS_TRUE,
  UINT_8 = 0xcc,
  UINT_64 = 0xcf,
  TEXT_8 = 0xd9,
  TEXT_32 = 0xdb,
  LIST_16,
  LIST_32,
  MAP_16,
  MAP_32
};

typedef struct {
  uint64_t number;  /* a number's value; a text's bytes */
  uint64_t members; /* the items that follow as its own: two for each pair of a map */
  const char *text;
} item;

static item read_item(tn_cursor *note) {
  const unsigned first = (unsigned)tn_cursor_big(note, 1);
  if (first < SHORT_MAP) return (item){.number = first};
  if (first < SHORT_LIST) return (item){.members = 2ULL * (first - SHORT_MAP)};
  if (first < SHORT_TEXT) return (item){.members = first - SHORT_LIST};
  if (first >= UINT_8 && first <= UINT_64) return (item){.number = tn_cursor_big(note, 1U << (first - UINT_8))};
  if (first == LIST_16 || first == LIST_32) return (item){.members = tn_cursor_big(note, 2U << (first - LIST_16))};
  if (first == MAP_16 || first == MAP_32) return (item){.members = 2 * tn_cursor_big(note, 2U << (first - MAP_16))};
  if (first < NIL || (first >= TEXT_8 && first <= TEXT_32)) {
    const uint64_t bytes = first < NIL ? first - SHORT_TEXT : tn_cursor_big(note, 1U << (first - TEXT_8));
    return (item){.number = bytes, .text = (const char *)tn_cursor_take(note, bytes)};
  }
  note->failed |= first != NIL && first != IS_FALSE && first != IS_TRUE;
  return (item){0};
}

static void skip_item(tn_cursor *note) {
  for (uint64_t left = 1; left && !note->failed; left--) left += read_item(note).members;
}

static bool starts_with(item text, const char *prefix) {
  return text.text && text.number >= strlen(prefix) && memcmp(text.text, prefix, strlen(prefix)) == 0;
}

/* Moves `map` to the value of `key`, and reads that. An empty item if there is none. */
static item enter(tn_cursor *map, const char *key) {
  for (uint64_t pairs = read_item(map).members / 2; pairs && !map->failed; pairs--) {
    const item name = read_item(map);
    if (name.number == strlen(key) && starts_with(name, key)) return read_item(map);
    skip_item(map);
  }
  return (item){0};
}

static item value_of(tn_cursor map, const char *key) { return enter(&map, key); }

static tenon_status damaged(void) {
  return tn_hip_fail(TENON_ERR_INVALID, "its list of kernels is missing or damaged");
}

/* Too large for the stack of a caller's thread. */
typedef struct {
  char symbol[TN_DECLARATION_BYTES];
  tenon_parameter parameters[TN_HIP_PARAMETER_LIMIT];
} description;

static tenon_status visit_kernel(tn_cursor kernel, description *room, tn_hip_kernel_visitor *visit, void *context) {
  char *symbol = room->symbol;
  const item name = value_of(kernel, ".name");
  if (!name.text || name.number >= sizeof room->symbol) return damaged();
  *(char *)mempcpy(symbol, name.text, name.number) = 0;

  tenon_parameter *parameters = room->parameters;
  size_t count = 0;
  for (uint64_t left = enter(&kernel, ".args").members; left && !kernel.failed; left--, skip_item(&kernel)) {
    const item kind = value_of(kernel, ".value_kind");
    const uint64_t bytes = value_of(kernel, ".size").number;
    if (starts_with(kind, "hidden_")) continue;
    if (count == TN_HIP_PARAMETER_LIMIT || !bytes || bytes > UINT16_MAX) return damaged();
    const bool is_pointer = starts_with(kind, "global_buffer") && bytes == sizeof(void *);
    parameters[count++] =
        (tenon_parameter){is_pointer ? TENON_PARAMETER_POINTER : TENON_PARAMETER_SIZED, (uint32_t)bytes};
  }
  if (kernel.failed) return damaged();
  return visit((tenon_kernel_record){.symbol = symbol, .parameters = parameters, .parameter_count = count}, context);
}

static tn_cursor find_note(const tn_elf *object) {
  tn_elf_section section;
  if (!tn_elf_section_named(object, ".note", &section)) return (tn_cursor){.failed = true};
  for (tn_cursor notes = {.data = section.data, .bytes = section.bytes}; !notes.failed;) {
    const uint64_t name_bytes = tn_cursor_little(&notes, sizeof(uint32_t));
    const uint64_t bytes = tn_cursor_little(&notes, sizeof(uint32_t));
    const uint64_t type = tn_cursor_little(&notes, sizeof(uint32_t));
    tn_cursor_take(&notes, tn_round_up(name_bytes, NOTE_ALIGNMENT));
    const unsigned char *data = tn_cursor_take(&notes, tn_round_up(bytes, NOTE_ALIGNMENT));
    if (data && type == NOTE_METADATA) return (tn_cursor){.data = data, .bytes = bytes};
  }
  return (tn_cursor){.failed = true};
}

tenon_status tn_hip_each_kernel(const tn_elf *object, tn_hip_kernel_visitor *visit, void *context) {
  description *room = malloc(sizeof *room);
  if (!room) return tn_hip_out_of_memory();
  tn_cursor note = find_note(object);
  tenon_status status = TENON_OK;
  for (uint64_t left = enter(&note, "amdhsa.kernels").members; left && status == TENON_OK; left--, skip_item(&note)) {
    status = visit_kernel(note, room, visit, context);
  }
  free(room);
  return status == TENON_OK && note.failed ? damaged() : status;
}
