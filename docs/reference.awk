# Sets the public headers as one Markdown page: awk -f reference.awk HEADER...
#
# A header is read in paragraphs. The comment that starts one becomes prose, and the declarations follow it as code,
# under their names. Bodies of functions, private members and whatever is named as internal are left out.

function emit(text) { page = page text "\n" }

function is_internal(name) { return name ~ /_$/ || name ~ /^tenon_detail/ }

# The name that a line at the left margin declares, or "".
function declared(line,    name) {
  if (line ~ /^ /) return ""
  if (is_cxx) {
    if (line ~ /^template|^}|^#|->/) return ""
    if (match(line, /^(class|struct|using) [a-z_]+/)) name = substr(line, 1, RLENGTH)
    else if (match(line, /^[a-z][^(]* [a-z_]+\(/)) name = substr(line, 1, RLENGTH - 1)
    else return ""
    sub(/.* /, "", name)
    return "tenon::" name
  }
  if (match(line, /^#define TENON_[A-Z_]*/)) return substr(line, 9, RLENGTH - 8)
  if (match(line, /^[a-z_][^(={]*[ *]tenon_[a-z0-9_]*\(/)) name = substr(line, 1, RLENGTH - 1)
  else if (match(line, /^(}|typedef.*) tenon_[a-z0-9_]*;/)) name = substr(line, 1, RLENGTH - 1)
  else if (match(line, /^(enum|struct) tenon_[a-z0-9_]* [{]/)) name = substr(line, 1, RLENGTH - 2)
  sub(/.*[ *]/, "", name)
  return name
}

function add_prose(line) {
  sub(/ *\*\/$/, "", line)
  sub(/^(\/\*| \*|\/\/) ?/, "", line)
  if (line ~ /^---- /) { gsub(/ ?---- ?/, "", line); emit("**" line "**\n"); return }
  if (line ~ /^  / && (is_example || was_blank)) { is_example = 1; line = "  " line }
  else if (line != "") { is_example = 0; if (line !~ /`/) { gsub(/</, "\\&lt;", line); gsub(/\*/, "\\*", line) } }
  was_blank = line == ""
  prose = prose line "\n"
}

function add_code(line,    name) {
  name = declared(line)
  if (is_internal(name)) { skipping = line ~ /[{\\]$/ ? "^}|[^\\\\]$" : ""; return }
  code = code line "\n"
  if (name == "" || name in anchor) return
  names = names (names == "" ? "" : ", ") "`" name "`"
  anchor[name] = first_name = first_name == "" ? name : first_name
  index_line = index_line (index_line == "" ? "" : ", ") "[`" name "`](#" anchor[name] ")"
}

function end_paragraph() {
  if (names != "") emit("<a id=\"" first_name "\"></a>\n### " names "\n")
  if (prose != "" && (code != "" || is_opening)) emit(prose)
  if (code != "") emit("```" (is_cxx || is_device ? "c++" : "c") "\n" code "```\n")
  if (prose != "") is_opening = 0
  prose = code = names = first_name = ""
}

function end_header() {
  end_paragraph()
  if (title != "") contents = contents "| [" title "](#" title ") | " index_line " |\n"
  index_line = ""
}

function braces(line) { return gsub(/[{]/, "", line) - gsub(/[}]/, "", line) }

FNR == 1 {
  end_header()
  title = FILENAME
  sub(/.*\/(include|bindings\/[a-z]*)\//, "", title)
  is_cxx = title ~ /hpp$/
  is_device = title ~ /cuh$/
  is_opening = 1
  skipping = ""
  emit("<a id=\"" title "\"></a>\n## " title "\n")
}

skipping != "" { if ($0 ~ skipping) skipping = ""; next }
body_depth > 0 { body_depth += braces($0); next }

in_comment || /^\/\*/ || (/^\/\// && code == "") {
  if (code != "") end_paragraph()
  in_comment = (in_comment || /^\/\*/) && !/\*\/$/
  if (!/clang-format|NOLINT/) add_prose($0)
  next
}

/^#ifndef TENON.*_(H|HPP|CUH)$/ { end_paragraph(); getline; next }
/^#ifdef __cplusplus/ { skipping = "^#(endif|else)"; next }
/^namespace [a-z_]*detail [{]/ { skipping = "^} // namespace"; next }
/^#(include|if|else|endif|error)|^namespace |^} \/\/ namespace|^class [a-z]*;|^static inline/ { next }
/^ (private|protected):/ { sub(/\n\n$/, "\n", code); code = code "};\n"; skipping = "^};"; in_class = 0; next }
/^$/ && !in_class { end_paragraph(); next }

{
  line = $0
  if (/^(class|struct) .*[{]$/) in_class = 1
  if (/^};/) in_class = 0
  if (is_cxx && line ~ /^      : /) {
    body_depth = braces(line)
    sub(/( \/\/[^\n]*)?\n$/, ";\n", code)
    next
  }
  if ((is_cxx || is_device) && match(line, /\)( const| noexcept| &)*( :.*)? [{]/)) {
    body_depth = braces(line)
    match(line, /\)( const| noexcept| &)*( :| [{])/)
    line = substr(line, 1, RSTART + RLENGTH - 1)
    sub(/( :| [{])$/, ";", line)
  }
  add_code(line)
}

END {
  end_header()
  print "# Reference\n\nThis page is made from the headers by `docs/reference.awk`."
  print "Each Fortran procedure has its C function's name."
  print "\n| Header | Declares |\n|---|---|\n" contents
  printf "%s", page
}
