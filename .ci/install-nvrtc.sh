#!/bin/sh
# Installs one release of NVRTC and the toolkit's headers from NVIDIA's Python packages. DIR/nvidia is then a toolkit.
# Usage: install-nvrtc.sh RELEASE DIR
set -eu
release=$1 root=$2

case $release in
  # The packages of CCCL before 12.3 leave out libcu++.
  12.0) set -- 'nvidia-cuda-cccl-cu12==12.3.*' 'nvidia-curand-cu12==10.3.1.*' ;;
  12.8) set -- 'nvidia-cuda-cccl-cu12==12.8.*' 'nvidia-curand-cu12==10.3.9.*' ;;
  13.0) set -- 'nvidia-cuda-cccl==13.0.*' 'nvidia-curand==10.4.0.*' ;;
  *) echo "$0 has no list of packages for CUDA $release" >&2 && exit 2 ;;
esac
case $release in 12.*) suffix=-cu12 ;; *) suffix= ;; esac

[ ! -e "$root/installed" ] || exit 0
rm -rf "$root"
"${PYTHON:-python3}" -m pip install -q --disable-pip-version-check --no-deps --no-compile --target "$root" \
  "nvidia-cuda-nvrtc$suffix==$release.*" "nvidia-cuda-runtime$suffix==$release.*" "$@"
: >"$root/installed"
