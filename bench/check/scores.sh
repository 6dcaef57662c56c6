#!/bin/bash
# Scores the checker, and compute-sanitizer if there is a GPU, on the corpus in t/check/kernels.
# Run it in the build folder, after `make all bench/check/corpus`. LOGS names an empty folder to keep the output in.
set -u
readonly program=bench/check/corpus sanitizer=${COMPUTE_SANITIZER:-compute-sanitizer} gpu=${GPU_SPEC:-cuda pool=off}
readonly tools=(memcheck racecheck initcheck synccheck) process_seconds=40
logs=${LOGS:-$(mktemp -d)}
[[ -n ${LOGS:-} ]] || trap 'rm -r "$logs"' EXIT

# run TOOL bug|twin KERNEL...: starting a process takes long, so one runs kernels until a fault or a hang ends it.
run() {
  local tool=$1 variant=$2 output started command=("$program" "cpu check=on")
  shift 2
  [[ $tool == tenon ]] || command=("$sanitizer" --tool "$tool" --print-limit 0 --show-backtrace device "$program" "$gpu")
  while [[ $# != 0 ]]; do
    output=$(timeout -k 1 $process_seconds "${command[@]}" "$variant" "$@" 2>&1)
    printf '%s\n' "$output" >>"$logs/$tool.$variant"
    started=$(grep -Ec '(^|[^_])\bstart [a-z_]+$' <<<"$output")
    [[ $started != 0 ]] || { echo "$tool ran nothing: $output" >&2 && return; }
    shift "$started"
  done
}

# reports TOOL bug|twin KERNEL. compute-sanitizer's warnings count too.
reports() {
  if [[ $1 == tenon ]]; then
    grep -qs "^fault $3:" "$logs/$1.$2"
  else
    grep -Eqs "^=========.*\b$3\b" "$logs/$1.$2"
  fi
}

# finders bug|twin KERNEL TOOL...: those that report it, or "-".
finders() {
  local tool found=
  for tool in "${@:3}"; do ! reports "$tool" "$1" "$2" || found+=${found:+,}$tool; done
  echo "${found:--}"
}

made_for() {
  case $1 in
    races | streams) echo racecheck ;;
    uninitialised) echo initcheck ;;
    barriers) echo synccheck ;;
    *) echo memcheck ;;
  esac
}

# Each bug goes to the tool that is made for its kind, and if that misses it, to all the others.
sanitize() {
  local round tool i chosen
  for round in own others; do
    local missed=()
    for i in "${!kernels[@]}"; do [[ $(finders bug "${kernels[i]}" "${tools[@]}") != - ]] || missed+=("$i"); done
    for tool in "${tools[@]}"; do
      chosen=()
      for i in "${missed[@]}"; do
        case $round:$(made_for "${kinds[i]}") in
          "others:$tool") ;;
          "own:$tool" | others:*) chosen+=("${kernels[i]}") ;;
        esac
      done
      run "$tool" bug "${chosen[@]}" &
    done
    wait
  done
  for tool in "${tools[@]}"; do run "$tool" twin "${kernels[@]}" & done
  wait
}

mapfile -t kernels < <("$program" | cut -d ' ' -f 1)
mapfile -t kinds < <("$program" | cut -d ' ' -f 2)
has_gpu=yes
for variant in bug twin; do
  run tenon $variant "${kernels[@]}"
  # This also fills the cache.
  command -v "$sanitizer" >/dev/null && "$program" "$gpu" $variant >/dev/null 2>&1 || has_gpu=no
done
[[ $has_gpu == no ]] || sanitize

for i in "${!kernels[@]}"; do
  kernel=${kernels[i]}
  echo "$kernel ${kinds[i]} $(finders bug "$kernel" tenon) $(finders twin "$kernel" tenon)" \
    "$(finders bug "$kernel" "${tools[@]}") $(finders twin "$kernel" "${tools[@]}")"
done | awk -v has_gpu=$has_gpu '
  function count(kind) {
    all[kind]++
    ours[kind] += $3 != "-"; our_false[kind] += $4 != "-"
    theirs[kind] += $5 != "-"; their_false[kind] += $6 != "-"
  }
  function show(kind) {
    printf "%-14s %2d bugs: Tenon finds %d, and faults %d twins", kind, all[kind], ours[kind], our_false[kind]
    if (has_gpu == "yes") printf "; compute-sanitizer finds %d, and faults %d twins", theirs[kind], their_false[kind]
    print ""
  }
  BEGIN { row = "%-30s %-14s %-6s %-6s %-10s %s\n"; printf row, "kernel", "kind", "bug", "twin", "GPU: bug", "twin" }
  { printf row, $1, $2, $3, $4, $5, $6; count($2); count("all") }
  END {
    for (kind in all) if (kind != "all") show(kind)
    show("all")
    if (has_gpu != "yes") print "There is no GPU, or no compute-sanitizer."
    exit ours["all"] != all["all"] || our_false["all"]
  }'
