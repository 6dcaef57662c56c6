# Acts on the marked code blocks of a page of the manual: awk -v run=MARK -f page.awk PAGE.md
#
# A block marked file=NAME is written to that file. Those marked MARK go to commands.sh, and those marked output to
# wanted.txt.
/^```/ {
  path = ""
  if ($2 ~ /^file=/) path = substr($2, length("file=") + 1)
  if ($2 == run) path = "commands.sh"
  if ($2 == "output") path = "wanted.txt"
  if (path ~ /\//) system("mkdir -p \"$(dirname '" path "')\"")
  next
}
path != "" { print > path }
