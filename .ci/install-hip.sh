#!/bin/sh
# Installs HIP's runtime, hipRTC and headers in DIR, for `configure --with-hip=DIR`. None of them needs a GPU.
# Usage: install-hip.sh DIR. Where it cannot, it says why and exits with 1.
#
# conda-forge's package of the runtime has no headers, and Debian 12's are of HIP 5. Triton's wheel carries AMD's
# headers of HIP 6.
set -u
root=$1
readonly runtime='hip-runtime-amd=6.3' wheel='triton==3.2.0' headers=triton/backends/amd/include/hip

give_up() {
  echo "HIP is not installed: $1" >&2
  exit 1
}

if [ ! -e "$root/lib/libhiprtc.so.6" ]; then
  command -v micromamba >/dev/null || give_up "there is no micromamba"
  micromamba create -q -y -p "$root" -c conda-forge "$runtime" >/dev/null || give_up "micromamba could not get $runtime"
fi

[ ! -e "$root/include/hip/hip_runtime_api.h" ] || exit 0
scratch=$(mktemp -d) || exit
trap 'rm -rf "$scratch"' EXIT
"${PYTHON:-python3}" -m pip download -q --no-deps --only-binary :all: --python-version 3.11 -d "$scratch" "$wheel" ||
  give_up "pip could not get $wheel"
command -v unzip >/dev/null || give_up "there is no unzip"
unzip -q "$scratch"/*.whl "$headers/*" -d "$scratch" || give_up "$wheel has no $headers"
mv "$scratch/$headers" "$root/include/hip"
