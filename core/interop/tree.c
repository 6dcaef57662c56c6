/* Checking an Arrow array against its schema. */
#include "core/interop/tree.h"

#include <inttypes.h>
#include <stdlib.h>

enum { ANY_COUNT = -1, AS_FORMAT_SAYS = -2 };

static const struct {
  int64_t buffer_count, child_count; /* a view has at least so many buffers */
  bool has_validity;
} LAYOUTS[] = {
    [TN_LAYOUT_NULL] = {0, 0, false},
    [TN_LAYOUT_BOOLEAN] = {2, 0, true},
    [TN_LAYOUT_FIXED] = {2, 0, true},
    [TN_LAYOUT_BINARY] = {3, 0, true},
    [TN_LAYOUT_VIEW] = {3, 0, true},
    [TN_LAYOUT_LIST] = {2, 1, true},
    [TN_LAYOUT_MAP] = {2, 1, true},
    [TN_LAYOUT_LIST_VIEW] = {3, 1, true},
    [TN_LAYOUT_FIXED_LIST] = {1, 1, true},
    [TN_LAYOUT_STRUCT] = {1, ANY_COUNT, true},
    [TN_LAYOUT_SPARSE_UNION] = {1, AS_FORMAT_SAYS, false},
    [TN_LAYOUT_DENSE_UNION] = {2, AS_FORMAT_SAYS, false},
    [TN_LAYOUT_RUN_END] = {0, 2, false},
};

#define INVALID(...) tn_fail(TENON_ERR_INVALID, __VA_ARGS__)

static void add_path(const tn_tree *tree, const tn_node *node, tn_text *path) {
  const char *name = node->schema && node->schema->release && node->schema->name ? node->schema->name : "";
  if (node == tree->nodes) {
    tn_text_add(path, name);
    return;
  }
  const tn_node *parent = &tree->nodes[node->parent];
  add_path(tree, parent, path);
  if (path->bytes) tn_text_add(path, ".");
  if (parent->schema->dictionary) name = "(dictionary)";
  tn_text_add(path, name);
  if (!*name) tn_text_printf(path, "#%zu", (size_t)(node - tree->nodes) - parent->first_child);
}

void tn_node_name_draft(const tn_tree *tree, const tn_node *node) {
  tn_text path = {0};
  add_path(tree, node, &path);
  if (path.bytes) {
    tn_draft("column \"%s\": %s", tn_text_string(&path), tn_reason());
  } else {
    tn_draft("the array: %s", tn_reason());
  }
  tn_text_free(&path);
}

static tenon_status check_schema(tn_node *node) {
  const struct ArrowSchema *schema = node->schema;
  if (!schema || !schema->release) return INVALID("its schema is %s", schema ? "released" : "NULL");
  if (!schema->format) return INVALID("its format is NULL");
  if (!tn_arrow_format_parse(schema->format, &node->format)) {
    return tn_fail(TENON_ERR_UNSUPPORTED, "\"%.100s\" is not a format that Tenon knows", schema->format);
  }
  int64_t wanted = LAYOUTS[node->format.layout].child_count;
  if (wanted == AS_FORMAT_SAYS) wanted = node->format.count;
  if (schema->n_children < 0 || (wanted != ANY_COUNT && schema->n_children != wanted)) {
    return INVALID("the format \"%s\" cannot have %" PRId64 " children", schema->format, schema->n_children);
  }
  if (schema->n_children && !schema->children) return INVALID("its schema's children are NULL");
  if (schema->dictionary && node->format.integer == TN_NOT_INTEGER) {
    return INVALID("a dictionary's indices are integers, not \"%s\"", schema->format);
  }
  return TENON_OK;
}

static tenon_status check_sizes(const tn_node *node) {
  const struct ArrowArray *array = node->array;
  if (array->length < 0) return INVALID("its length, %" PRId64 ", is negative", array->length);
  if (array->offset < 0) return INVALID("its offset, %" PRId64 ", is negative", array->offset);
  if (array->null_count < -1 || array->null_count > array->length) {
    return INVALID("its null count is %" PRId64 ", of %" PRId64 " rows", array->null_count, array->length);
  }
  /* Where rows take no memory they are not limited; else their bytes and their children's rows must be countable. */
  const int64_t per_row = node->format.layout == TN_LAYOUT_FIXED_LIST ? node->format.count : node->format.width_bytes;
  const int64_t most_rows = per_row ? INT64_MAX / per_row - 1 : INT64_MAX;
  if (array->length > most_rows - array->offset) {
    return INVALID("no memory holds %" PRId64 " rows at offset %" PRId64, array->length, array->offset);
  }
  return TENON_OK;
}

static tenon_status check_array(const tn_node *node) {
  const struct ArrowSchema *schema = node->schema;
  const struct ArrowArray *array = node->array;
  if (!array || !array->release) return INVALID("it is %s", array ? "released" : "NULL");
  const int64_t wanted = LAYOUTS[node->format.layout].buffer_count;
  const bool is_view = node->format.layout == TN_LAYOUT_VIEW;
  const int64_t most = is_view ? INT32_MAX : wanted + (node->format.layout == TN_LAYOUT_NULL);
  if (array->n_buffers < wanted || array->n_buffers > most) {
    return INVALID("it has %" PRId64 " buffers, but the format \"%s\" has %" PRId64 "%s", array->n_buffers,
                   schema->format, wanted, is_view ? " or more" : "");
  }
  if (array->n_children != schema->n_children) {
    return INVALID("it has %" PRId64 " children, but its schema has %" PRId64, array->n_children, schema->n_children);
  }
  if (!array->dictionary != !schema->dictionary) {
    return INVALID("only its %s has a dictionary", array->dictionary ? "array" : "schema");
  }
  if (tn_node_buffer_count(node) && !array->buffers) return INVALID("its list of buffers is NULL");
  if (array->n_children && !array->children) return INVALID("its list of children is NULL");
  if (tn_node_has_validity(node) && array->null_count > 0 && !array->buffers[0]) {
    return INVALID("it has %" PRId64 " nulls, but no validity bitmap", array->null_count);
  }
  return check_sizes(node);
}

static tenon_status check_children(const tn_node *node, const tn_node *children) {
  if (node->format.layout == TN_LAYOUT_MAP &&
      (children[0].format.layout != TN_LAYOUT_STRUCT || children[0].child_count != 2)) {
    return INVALID("a map's child is a struct of a key and a value");
  }
  if (node->format.layout != TN_LAYOUT_RUN_END) return TENON_OK;
  const tn_node *ends = &children[0];
  if (ends->format.integer != TN_SIGNED || ends->format.width_bytes == 1 || ends->child_count) {
    return INVALID("run ends are signed integers of 16, 32 or 64 bits");
  }
  if (children[1].array->length < ends->array->length) return INVALID("it has fewer values than runs");
  return TENON_OK;
}

static tenon_status make_room(tn_tree *tree, size_t count) {
  if (count <= tree->capacity - tree->count) return TENON_OK;
  const size_t capacity = 2 * tree->count + count;
  tn_node *nodes = reallocarray(tree->nodes, capacity, sizeof *nodes);
  if (!nodes) return tn_out_of_memory();
  tree->nodes = nodes;
  tree->capacity = capacity;
  return TENON_OK;
}

static tenon_status add_children(tn_tree *tree, size_t parent) {
  const struct ArrowSchema *schema = tree->nodes[parent].schema;
  const struct ArrowArray *array = tree->nodes[parent].array;
  const size_t count = schema->dictionary ? 1 : (size_t)schema->n_children;
  tenon_status status = make_room(tree, count);
  if (status != TENON_OK) return status;
  tree->nodes[parent].first_child = tree->count;
  tree->nodes[parent].child_count = count;
  for (size_t i = 0; i < count; i++) {
    tree->nodes[tree->count++] = (tn_node){.schema = schema->dictionary ? schema->dictionary : schema->children[i],
                                           .array = schema->dictionary ? array->dictionary : array->children[i],
                                           .parent = parent};
  }
  return TENON_OK;
}

/* Depth first, so that an array which contains itself meets the limit at once. The nodes move as the tree grows. */
static tenon_status check_from(tn_tree *tree, size_t index, int level) {
  tn_node *node = &tree->nodes[index];
  tenon_status status = level > TENON_ARROW_MAX_LEVELS
                            ? tn_fail(TENON_ERR_UNSUPPORTED, "it is nested past %d levels", TENON_ARROW_MAX_LEVELS)
                            : check_schema(node);
  if (status == TENON_OK) status = check_array(node);
  if (status != TENON_OK) return tn_about_node(tree, node, status);
  node->first_buffer = tree->buffer_count;
  tree->buffer_count += tn_node_buffer_count(node);

  status = add_children(tree, index);
  for (size_t i = 0; status == TENON_OK && i < tree->nodes[index].child_count; i++) {
    status = check_from(tree, tree->nodes[index].first_child + i, level + 1);
  }
  if (status != TENON_OK) return status;
  node = &tree->nodes[index];
  return tn_about_node(tree, node, check_children(node, tree->nodes + node->first_child));
}

tenon_status tn_tree_build(const struct ArrowSchema *schema, const struct ArrowArray *array, tn_tree *tree) {
  *tree = (tn_tree){.nodes = malloc(sizeof *tree->nodes), .count = 1, .capacity = 1};
  if (!tree->nodes) return tn_out_of_memory();
  tree->nodes[0] = (tn_node){.schema = schema, .array = array};
  tenon_status status = check_from(tree, 0, 1);
  if (status == TENON_OK) status = tn_node_select(tree, tree->nodes, 0, array->length);
  for (size_t i = 0; i < tree->count && status == TENON_OK; i++)
    status = tn_node_select_children(tree, &tree->nodes[i]);
  return status;
}

tenon_status tn_node_select(const tn_tree *tree, tn_node *node, int64_t first, int64_t length) {
  if (!length) first = 0;
  if (first > node->array->length - length) {
    return tn_about_node(tree, node,
                         INVALID("it has %" PRId64 " rows, but its parent uses %" PRId64 " from row %" PRId64,
                                 node->array->length, length, first));
  }
  node->start = length ? node->array->offset + first : 0;
  node->length = length;
  return TENON_OK;
}

tenon_status tn_node_select_children(const tn_tree *tree, const tn_node *node) {
  const tn_layout layout = node->format.layout;
  const bool in_step = layout == TN_LAYOUT_STRUCT || layout == TN_LAYOUT_SPARSE_UNION || layout == TN_LAYOUT_FIXED_LIST;
  const int64_t per_row = layout == TN_LAYOUT_FIXED_LIST ? node->format.count : 1;
  tenon_status status = TENON_OK;
  for (size_t i = 0; i < node->child_count && status == TENON_OK; i++) {
    tn_node *child = &tree->nodes[node->first_child + i];
    status = in_step ? tn_node_select(tree, child, node->start * per_row, node->length * per_row)
                     : tn_node_select(tree, child, 0, child->array->length);
  }
  return status;
}

bool tn_node_has_validity(const tn_node *node) { return LAYOUTS[node->format.layout].has_validity; }

int64_t tn_node_null_count(const tn_node *node) {
  const struct ArrowArray *array = node->array;
  if (node->format.layout == TN_LAYOUT_NULL) return node->length;
  if (!tn_node_has_validity(node) || !array->buffers[0] || !array->null_count || !node->length) return 0;
  if (array->null_count == array->length) return node->length;
  return node->length == array->length ? array->null_count : -1;
}
