#!/bin/sh
# Prints the folder of CCCL 3 that holds thrust/, cub/, cuda/ and nv/. If there is none, it prints why and fails.
# It prefers 3.0, as the host code of later releases needs the driver API, which tenon-nvcc lacks. --only-3.0 takes no other.
# Usage: find-cccl.sh [--only-3.0] [DIR...].
# With no DIR it looks in the CUDA toolkit, where bootstrap installs, and in Python's packages.
# support/cccl.c knows the same layouts.
set -u
readonly FIRST_VERSION=3000000 FIRST_LATER_VERSION=3001000

takes_later=yes
[ "${1-}" != --only-3.0 ] || { takes_later=no && shift; }

if [ $# = 0 ]; then
  if [ -n "${CUDA_HOME-}${CUDA_PATH-}" ]; then
    set -- "${CUDA_HOME-}" "${CUDA_PATH-}"
  else
    nvcc=$(command -v nvcc)
    set -- "${nvcc%/bin/nvcc}" /usr/local/cuda /opt/cuda
  fi
  if [ -n "${XDG_DATA_HOME-}" ]; then
    set -- "$@" "$XDG_DATA_HOME/nvidia-cuda-cccl"
  else
    set -- "$@" "${HOME-}/.local/share/nvidia-cuda-cccl" /usr/local/share/nvidia-cuda-cccl
  fi
  set -- "$@" "$("${PYTHON:-python3}" -c 'import importlib.metadata as m
print(m.distribution("nvidia-cuda-cccl").locate_file(""))' 2>/dev/null)"
fi

# The oldest releases have no such header.
version_of() {
  [ -r "$1/cuda/std/__cccl/version.h" ] || return 0
  while read -r directive name value; do
    [ "$directive $name" != '#define CCCL_VERSION' ] || echo "$value"
  done <"$1/cuda/std/__cccl/version.h"
}

tried='' too_old='' later=''
for place; do
  [ -n "$place" ] || continue
  tried=${tried:+$tried, }$place
  for root in "$place" "$place/include/cccl" "$place/include" "$place/nvidia/cu13/include/cccl"; do
    [ -r "$root/cub/version.cuh" ] || continue
    version=$(version_of "$root")
    if [ "${version:-0}" -lt $FIRST_VERSION ]; then
      too_old=${too_old:-$root}
    elif [ "$version" -lt $FIRST_LATER_VERSION ]; then
      cd "$root" && pwd && exit
    else
      later=${later:-$root}
    fi
  done
done
[ -z "$later" ] || [ $takes_later = no ] || { cd "$later" && pwd && exit; }
if [ -n "$too_old" ]; then echo "the CCCL in $too_old is older than version 3"; else echo "there is no CCCL in $tried"; fi
exit 1
