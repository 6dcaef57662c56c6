/* Recording a stream's work once, to launch it many times at less cost. */
#ifndef TENON_GRAPH_H
#define TENON_GRAPH_H

#include <tenon/stream.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tenon_graph tenon_graph;

/* From here on, the stream's launches, copies, fills, array operations and host functions are recorded, with a copy
 * of their arguments, and not run. A call that would wait, takes ordinary host memory or uses an event is
 * TENON_ERR_INVALID; tenon_alloc_async, tenon_free_async and tenon_graph_launch are TENON_ERR_UNSUPPORTED. The
 * recording stays good after any of those. */
tenon_status tenon_graph_begin(tenon_stream *stream);

/* Always ends the recording. The graph keeps alive its modules and operations, and the memory of Tenon's that its
 * operands and arguments point into, from within a struct too. A pointer that a kernel loads from memory is not seen.
 * After tenon_unpin of memory that it names, a launch is TENON_ERR_INVALID. */
tenon_status tenon_graph_end(tenon_stream *stream, tenon_graph **graph);

/* On any stream of the graph's device. Launches of one graph run one after another. */
tenon_status tenon_graph_launch(tenon_stream *stream, tenon_graph *graph);

/* Waits for its launches first. */
void tenon_graph_destroy(tenon_graph *graph);

#ifdef __cplusplus
}
#endif

#endif
