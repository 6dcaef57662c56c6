EXTRA_DIST += examples/heat/heat.cu
