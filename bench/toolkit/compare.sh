#!/bin/sh
# compare.sh TENON_NVCC [NVIDIA_NVCC]: builds workloads.cu with each, runs both, and prints the times and their ratios.
set -eu
source=$(dirname "$0")/workloads.cu
tenon_nvcc=$1 nvidia_nvcc=${2-}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# measure NAME NVCC ARCHITECTURE [ARGUMENT]
measure() {
  start=$(date +%s.%N)
  "$2" -O3 -std=c++17 -arch="$3" "$source" -o "$scratch/$1"
  echo "build workloads.cu $(date +%s.%N) $start" | awk '{ print $1, $2, $3 - $4 }' >"$scratch/$1.times"
  "$scratch/$1" ${4:+"$4"} >>"$scratch/$1.times"
}

if [ -z "$nvidia_nvcc" ] || ! nvidia-smi -L >/dev/null 2>&1; then
  echo "# With no NVIDIA GPU and nvcc there is nothing to compare with. Tenon's times, at small sizes:"
  measure tenon "$tenon_nvcc" sm_80 --small
  awk '{ printf "%-8s %-16s %12.2f us\n", $1, $2, $3 * 1e6 }' "$scratch/tenon.times"
  exit
fi

measure nvidia "$nvidia_nvcc" native
measure tenon "$tenon_nvcc" native
paste "$scratch/nvidia.times" "$scratch/tenon.times" | awk '
  BEGIN { printf "%-25s %12s %12s %12s %12s\n", "", "nvcc, us", "Tenon, us", "time ratio", "speed ratio" }
  {
    printf "%-8s %-16s %12.2f %12.2f %12.2f %12.2f\n", $1, $2, $3 * 1e6, $6 * 1e6, $6 / $3, $3 / $6
    if (!count[$1]++) groups[++group_count] = $1
    logs[$1] += log($6 / $3)
  }
  END {
    for (i = 1; i <= group_count; i++) {
      mean = exp(logs[groups[i]] / count[groups[i]])
      printf "%-8s %-42s %12.2f %12.2f\n", groups[i], "geometric mean", mean, 1 / mean
    }
  }'
