! Recording a stream's work: tenon/graph.h.
module tn_graphs
  use tn_calls
  use tn_handles
  use tn_status
  implicit none
  private
  public :: tenon_graph_begin, tenon_graph_end, tenon_graph_launch, tenon_graph_destroy

contains

  subroutine tenon_graph_begin(stream, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
#include "stat.inc"
    procedure(on_handle), bind(c, name='tenon_graph_begin') :: c_graph_begin
    call finish(c_graph_begin(stream%handle), stat, errmsg)
  end subroutine

  subroutine tenon_graph_end(stream, graph, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(tenon_graph), intent(out) :: graph
#include "stat.inc"
    procedure(on_handle_with_out), bind(c, name='tenon_graph_end') :: c_graph_end
    call finish(c_graph_end(stream%handle, graph), stat, errmsg)
  end subroutine

  subroutine tenon_graph_launch(stream, graph, stat, errmsg)
    type(tenon_stream), intent(in) :: stream
    type(tenon_graph), intent(in) :: graph
#include "stat.inc"
    procedure(on_two), bind(c, name='tenon_graph_launch') :: c_graph_launch
    call finish(c_graph_launch(stream%handle, graph%handle), stat, errmsg)
  end subroutine

  subroutine tenon_graph_destroy(graph)
    type(tenon_graph), intent(inout) :: graph
    procedure(takes_handle), bind(c, name='tenon_graph_destroy') :: c_graph_destroy
    call release(c_graph_destroy, graph%handle)
  end subroutine
end module
