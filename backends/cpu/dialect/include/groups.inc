CPU_GROUPS_FILES = backends/cpu/dialect/include/tenon/lanes.h
