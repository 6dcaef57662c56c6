#!/bin/sh
# Prints C source that defines the tn_embedded NAME (support/embedded.h).
# Usage: embed.sh NAME SRCDIR PREFIX FILE...
# Each FILE, relative to SRCDIR, counts in the digest. Those under PREFIX are embedded, named by the rest of their path.
# PREFIX may be several, joined by colons.
set -eu
name=$1 prefixes=$(echo "$3" | tr : ' ')
cd "$2"
shift 3

echo '#include "support/embedded.h"'
count=0 table=
for file; do
  rest=
  [ -n "$prefixes" ] || rest=$file
  for prefix in $prefixes; do
    case $file in "$prefix"*) rest=${file#"$prefix"} && break ;; esac
  done
  [ -n "$rest" ] || continue
  echo "static const unsigned char file${count}[] = {"
  od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
  echo '0};'
  table="$table{\"$rest\", (const char *)file$count},"
  count=$((count + 1))
done
digest=$(sha256sum "$@" </dev/null | sha256sum | cut -d' ' -f1)
echo "static const tenon_header files[] = {$table{0, 0}};"
echo "extern const tn_embedded $name;"
echo "const tn_embedded $name = {files, $count, \"$digest\"};"
