#!/bin/sh
# The conformance tests of copies, on a backend whose memory core may not touch, as a GPU's: no GPU is needed.
build=${TAP_BUILD_DIR:-$(dirname "$0")/../..}
[ -e "$build/.libs/libtenon.so" ] || exec echo "1..0 # SKIP this build has no shared libraries"
TENON_PLUGIN_PATH=$build/t/core/.libs TAP_SPECS=remote exec "$build/t/conformance/copy.t"
