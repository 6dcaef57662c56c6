# Builds tenon-simple.so against an installed Tenon, which pkg-config finds.
CFLAGS ?= -O2 -Wall -Wextra
TENON_FLAGS = $(shell pkg-config --cflags tenon) -DCPU_PLUGIN='"$(shell pkg-config --variable=plugindir tenon)/tenon-cpu.so"'

# A plugin does not link libtenon: -z defs proves that it needs nothing of it.
tenon-simple.so: plugin.c memory.c stream.c kernel.c simple.h
	$(CC) $(CFLAGS) -std=gnu11 -fPIC -fvisibility=hidden -pthread $(TENON_FLAGS) -shared -Wl,-z,defs -o $@ $(filter %.c,$^) -ldl
