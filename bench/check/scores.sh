#!/bin/bash
# Scores the checker, and compute-sanitizer if there is a GPU, on the corpus in t/check/kernels.
# Run it in the build folder, after `make all bench/check/corpus`. JOBS and TOOL_SECONDS may be set.
set -u
export program=${CORPUS:-bench/check/corpus} seconds=${TOOL_SECONDS:-30}
export sanitizer=${COMPUTE_SANITIZER:-compute-sanitizer} gpu="cuda pool=off" found=77 faulted=3

# check KERNEL bug|twin
check() {
  timeout "$seconds" "$program" "cpu check=on" "$1" "$2" >/dev/null 2>&1
  case $? in
    0) echo - ;;
    "$faulted") echo found ;;
    *) echo broke ;;
  esac
}

# sanitize KERNEL bug|twin TOOL...: the first tool that reports an error, "hung", "broke" or "-".
sanitize() {
  local kernel=$1 variant=$2 tool output verdict=-
  for tool in "${@:3}"; do
    output=$(timeout -k 1 "$seconds" "$sanitizer" --tool "$tool" --error-exitcode $found "$program" "$gpu" "$kernel" "$variant" 2>&1)
    local status=$?
    [[ -z ${LOGS:-} ]] || printf '%s\n' "$output" >"$LOGS/$kernel.$variant.$tool"
    # racecheck calls a race within a warp a warning, which does not change the exit status.
    if [[ $status == "$found" ]] || grep -Eq 'SUMMARY: [1-9]' <<<"$output"; then
      echo "$tool" && return
    fi
    [[ $status != 124 && $status != 137 ]] || { echo hung && return; }
    [[ $status == 0 ]] || verdict=broke
  done
  echo $verdict
}

# score KERNEL KIND. The tool that is made for the kind goes first, and is the only one that sees the twin.
score() {
  local tools bug=absent twin=absent
  case $2 in
    races) tools=(racecheck memcheck initcheck synccheck) ;;
    uninitialised) tools=(initcheck memcheck racecheck synccheck) ;;
    barriers) tools=(synccheck memcheck racecheck initcheck) ;;
    *) tools=(memcheck initcheck racecheck synccheck) ;;
  esac
  if [[ $has_gpu == yes ]]; then
    bug=$(sanitize "$1" bug "${tools[@]}")
    twin=$(sanitize "$1" twin "${tools[0]}")
  fi
  printf '%-32s %-14s %-6s %-6s %-10s %s\n' "$1" "$2" "$(check "$1" bug)" "$(check "$1" twin)" "$bug" "$twin"
}
export -f check sanitize score

# These runs also fill the cache.
export has_gpu=yes
for variant in bug twin; do
  "$program" "cpu check=on" all_write_the_same $variant || exit
  "$program" "$gpu" all_write_the_same $variant 2>/dev/null && command -v "$sanitizer" >/dev/null || has_gpu=no
done

printf '%-32s %-14s %-13s %s\n' '' '' Tenon compute-sanitizer
printf '%-32s %-14s %-6s %-6s %-10s %s\n' kernel kind bug twin bug twin
"$program" | xargs -L 1 -P "${JOBS:-$(nproc)}" bash -c 'score "$@"' score | awk '
  function count(kind) {
    all[kind]++
    ours[kind] += $3 == "found"; our_false[kind] += $4 != "-"
    theirs[kind] += $5 ~ /check$/; their_false[kind] += $6 ~ /check$/
  }
  function show(kind) {
    printf "%-14s %3d bugs: Tenon finds %d, and faults %d twins", kind, all[kind], ours[kind], our_false[kind]
    if (has_gpu == "yes") printf "; compute-sanitizer finds %d, and faults %d twins", theirs[kind], their_false[kind]
    print ""
  }
  { print; fflush(); count($2); count("all") }
  END {
    for (kind in all) if (kind != "all") show(kind)
    show("all")
    exit ours["all"] != all["all"] || our_false["all"]
  }' has_gpu="$has_gpu"
