# Writes a library's functions from its table: their declarations, or the definitions of one part.
#
#   awk [-v part=NAME] -f generate.awk TABLE
#
# A table has these lines, in which {KEY} stands for the variant's value. An indented line continues the one before.
#
#   [NAME]                              What follows is defined at the end of NAME.c.
#   set returns TYPE                    The type of the functions that follow,
#   set handle TYPE                     that of the library's handle,
#   set first DECLARATION               what comes before a list of kinds,
#   set body CALL                       and the body of a function that gives only a word, which takes the place of @.
#   set checks yes|no                   Whether the bodies that follow run on a GPU too, where they only check the
#                                       arguments. NVIDIA's library is then called unless they refuse those.
#   variant LETTERS KEY=VALUE...        The variant * has the defaults. {X} is the letters, and a ~ is a space.
#   kind KIND... | DECLARATIONS | PASSED   Parameters, and what the body gets of them. In a function's list, KIND.NAME
#                                       puts NAME in the place of each %, and KIND alone puts itself. A # is the number
#                                       of the parameters that come before.
#   FUNCTION | OPTIONS | BODY | LIST    The list is C's, in parentheses, or is kinds and FIELD=VALUE. In the body, ...
#                                       is all that they pass, and $ the name as a string. The options are variants, and:
#                                         64       a second function, NAME_64, has int64_t for {I}
#                                         host     it is NAMEHost, which queues no work, and has Host for {Host}, and
#                                                  true for {HOST}
#                                         device   with host: there is the function NAME too
#                                         setting  it queues no work
#                                         local    NVIDIA's library is not called for it

function trim(text) {
  gsub(/^ +| +$/, "", text)
  return text
}

function replace(text, old, new,    at, done) {
  for (done = ""; (at = index(text, old)); text = substr(text, at + length(old))) done = done substr(text, 1, at - 1) new
  return done text
}

function join(list, item) { return list == "" || item == "" ? list item : list ", " item }

function refuse(reason) {
  print FILENAME ": " reason >"/dev/stderr"
  has_failed = 1
  exit 1
}

function expand(text, variant, twin,    key, value) {
  while (match(text, /[{][A-Za-z]+[}]/)) {
    key = substr(text, RSTART + 1, RLENGTH - 2)
    if (key == "X") value = variant
    else if (key == "I") value = twin == "_64" ? "int64_t" : "int"
    else if (key == "Host") value = twin == "Host" ? twin : ""
    else if (key == "HOST") value = twin == "Host" ? "true" : "false"
    else if ((variant, key) in values) value = values[variant, key]
    else if (("*", key) in values) value = values["*", key]
    else refuse("the variant " variant " has no " key)
    text = replace(text, "{" key "}", value)
  }
  return text
}

# The parameters' names; or with `as_comments` their declarations, so that a program's macros cannot change them.
function names_of(declarations, as_comments,    count, each, i, name, list) {
  if (declarations == "void") return as_comments ? "void" : ""
  count = split(declarations, each, ", ")
  for (i = 1; i <= count; i++) {
    match(each[i], /[A-Za-z_0-9]+$/)
    name = substr(each[i], RSTART)
    list = join(list, as_comments ? trim(substr(each[i], 1, RSTART - 1)) " /* " name " */" : name)
  }
  return list
}

# Sets `declared` and `passed`.
function read_list(list,    count, words, i, pair, name, earlier) {
  if (list ~ /^\(/) {
    declared = substr(list, 2, length(list) - 2)
    passed = "..."
    return
  }
  declared = settings["first"]
  passed = ""
  count = split(list, words, " ")
  for (i = 1; i <= count; i++) {
    if (words[i] ~ /=/) {
      passed = join(passed, "." words[i])
      continue
    }
    name = split(words[i], pair, ".") > 1 ? pair[2] : pair[1]
    if (!(pair[1] in kinds)) refuse("no kind is called " pair[1])
    passed = join(passed, replace(replace(passes[pair[1]], "%", name), "#", split(declared, earlier, ",")))
    declared = join(declared, replace(kinds[pair[1]], "%", name))
  }
}

# Of the parameter that is the library's handle, or "".
function name_of_handle(list,    count, each, i) {
  count = split(list, each, ", ")
  for (i = 1; i <= count; i++) if (each[i] == settings["handle"] " " names_of(each[i])) return names_of(each[i])
  return ""
}

function forwarding(name, options, names, handle,    arguments) {
  if (handle == "") return "TN_PASS_ON(" name ", (" names "))"
  arguments = trim(replace(" " names ",", " " handle ",", " TN_NATIVE(" handle "),"))
  sub(/,$/, "", arguments)
  return "TN_FORWARD(" name ", " (options ~ / setting / ? "false" : "true") ", " handle ", (" arguments "))"
}

function write_function(pattern, options, body, variant, twin,    base, plain, name, type, list, names, handle) {
  base = expand(pattern, variant)
  plain = replace(base, "_v2", "") twin
  name = base twin
  type = expand(settings["returns"], variant, twin)
  list = expand(declared, variant, twin)
  if (part == "") {
    print type " " name "(" names_of(list, 1) ");"
    if (plain != name) aliases = aliases "#define " plain " " name "\n"
    return
  }
  names = names_of(list)
  print type " " name "(" (list == "" ? "void" : list) ") {"
  handle = name_of_handle(list)
  body = expand(replace(replace(body, "...", passed == "..." ? names : passed), "$", "\"" plain "\""), variant, twin)
  if (settings["checks"] == "yes" && options !~ / local /) {
    if (handle != "") print "  if (!TN_HANDLE_OF(" handle ")) return TN_THIS_LIBRARY.invalid_handle;"
    print "  TN_CHECK((" body "));"
    body = 0
  }
  if (options !~ / local /) print "  " forwarding(name, options, names, handle) ";"
  print "  " (type == "void" ? "" : "return " (type ~ /_t$|Result$/ ? "(" type ")" : "")) "(" body ");\n}"
}

function read_function(line,    fields, options, words, count, i, body, variants, variant_count) {
  if (split(line, fields, / *[|] */) != 4) refuse("cannot read: " line)
  if (part != "" && part != section) return
  options = " " fields[2] " "
  body = fields[3] ~ /\(/ ? fields[3] : replace(settings["body"], "@", fields[3])
  count = split(fields[2], words, " ")
  for (i = 1; i <= count; i++) if (words[i] !~ /^(64|device|host|local|setting)$/) variants[++variant_count] = words[i]
  if (!variant_count) variants[++variant_count] = "*"
  for (i = 1; i <= variant_count; i++) {
    read_list(fields[4] ~ /^\(/ ? fields[4] : expand(fields[4], variants[i]))
    if (options !~ / host / || options ~ / device /) write_function(fields[1], options, body, variants[i], "")
    if (options ~ / host /) write_function(fields[1], options "setting ", body, variants[i], "Host")
    if (options ~ / 64 /) write_function(fields[1], options, body, variants[i], "_64")
  }
}

function read_line(line,    words, count, fields, i, at) {
  count = split(line, words, " ")
  if (line ~ /^\[/) {
    section = substr(line, 2, length(line) - 2)
  } else if (words[1] == "set") {
    settings[words[2]] = trim(substr(line, length("set " words[2]) + 1))
  } else if (words[1] == "variant") {
    for (i = 3; i <= count; i++) {
      at = index(words[i], "=")
      values[words[2], substr(words[i], 1, at - 1)] = replace(substr(words[i], at + 1), "~", " ")
    }
  } else if (words[1] == "kind") {
    split(line, fields, / *[|] */)
    for (i = split(fields[1], words, " "); i > 1; i--) {
      kinds[words[i]] = fields[2]
      passes[words[i]] = fields[3]
    }
  } else if (count) {
    read_function(line)
  }
}

BEGIN {
  print "/* Written by Tenon's build, from the library's table of functions. */"
}
/^#/ { next }
/^ / { pending = pending " " trim($0); next }
{ read_line(pending); pending = $0 }
END {
  if (has_failed) exit 1
  read_line(pending)
  if (aliases != "") printf "#ifndef __TENON_WITHOUT_V2_NAMES\n%s#endif\n", aliases
}
