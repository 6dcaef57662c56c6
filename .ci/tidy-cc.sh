#!/bin/bash
# Stands in for the C compiler in CI's tidy stage: lints a file with the flags that build it, then runs clang.
# Findings go to the file's own log under TIDY_LOGS and do not stop the build, so that one run shows them all.
set -u

file=
flags=()
skips_next=false
for word; do
  if $skips_next; then
    skips_next=false
    continue
  fi
  case $word in
    "$TIDY_SOURCE"/*.c) file=${word#"$TIDY_SOURCE"/} ;;
    -o | -MT | -MF) skips_next=true ;;
    -c | -MD | -MP) ;;
    *) flags+=("${word/"$TIDY_SOURCE"/"$TIDY_ROOT"}") ;;
  esac
done

log=$TIDY_LOGS/$file
if [[ -n $file && ! -e $log ]]; then
  mkdir -p "$(dirname "$log")"
  clang-tidy --quiet "$TIDY_ROOT/$file" -- "${flags[@]}" -fmacro-backtrace-limit=1 >"$log" 2>&1 && : >"$log"
fi
exec clang "$@" -w
