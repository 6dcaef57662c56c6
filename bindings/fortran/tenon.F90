! The Fortran interface of Tenon. Its parts are compiled as one file, each after those that it uses.
#include "calls.F90"
#include "handles.F90"
#include "status.F90"
#include "devices.F90"
#include "streams.F90"
#include "graphs.F90"
#include "sources.F90"
#include "modules.F90"
#include "shapes.F90"
#include "kernels.F90"
#include "attributes.F90"
#include "operations.F90"
#include "pointers.F90"
#include "addresses.F90"
#include "memory.F90"
#include "copies.F90"
#include "transfers.F90"
#include "components.F90"
#include "relays.F90"
#include "dlpack.F90"
#include "arrow.F90"
#include "listings.F90"
#include "trace.F90"

module tenon
  use tn_addresses
  use tn_arrow
  use tn_attributes
  use tn_components
  use tn_devices
  use tn_dlpack
  use tn_graphs
  use tn_handles
  use tn_kernels
  use tn_listings
  use tn_modules
  use tn_operations
  use tn_pointers
  use tn_relays
  use tn_shapes
  use tn_sources, only: tenon_source
  use tn_status
  use tn_streams
  use tn_trace
  implicit none
  private :: finish, recipe_view, view_recipe
end module
