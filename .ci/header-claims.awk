# Turns a released thimble.h into a C program that compiles and links only if all that it declared
# still holds in the thimble.h on the include path. It relies on how cbindgen lays a header out.

function claim(condition, subject) {
  printf "_Static_assert(%s, \"%s\");\n", condition, subject
}

function same_type(old, new) {
  return "__builtin_types_compatible_p(__typeof__(" old "), __typeof__(" new "))"
}

# The old struct stands beside today's, under another tag. One that tells its own size may grow.
function compare_struct(    old, place, field) {
  old = "struct released_" name
  print old " {\n" body "};"
  claim("sizeof(" old ") " (fields[1] == "struct_bytes" ? "<=" : "==") " sizeof(" name ")", "the size of " name)
  claim("_Alignof(" old ") == _Alignof(struct " name ")", "the alignment of " name)
  for (place = 1; place <= field_count; place++) {
    field = fields[place]
    claim("offsetof(" old ", " field ") == offsetof(" name ", " field ")", "the place of " name "." field)
    claim(same_type("((" old " *)0)->" field, "((" name " *)0)->" field), "the type of " name "." field)
  }
}

BEGIN { print "#include \"thimble.h\"" }

/^ *\/\// || /^$/ { next }

/^#define THIMBLE_[A-Z_0-9]+ / {
  value = $0
  sub(/^#define [A-Z_0-9]+ /, "", value)
  claim($2 " == (" value ")", "the value of " $2)
  claim(same_type($2, value), "the type of " $2)
  next
}

/^#/ || /extern "C"/ { next }

/^typedef struct .* \{$/ {
  name = $3
  body = ""
  field_count = 0
  next
}

name && /^}/ {
  compare_struct()
  name = ""
  next
}

# A field's name is the word before its first ")", "[" or ";".
name {
  body = body $0 "\n"
  match($0, /[a-z_0-9]+[)[;]/)
  fields[++field_count] = substr($0, RSTART, RLENGTH - 1)
  next
}

# What is left are typedefs and functions. Each must be declared already, and C refuses a second
# declaration of another type.
/^typedef / {
  type = $NF
  sub(/;/, "", type)
  print type " *a_" type ";"
}

match($0, /thimble_[a-z_0-9]+\(/) {
  function_name = substr($0, RSTART, RLENGTH - 1)
  print "__typeof__(" function_name ") *const linked_" function_name " = " function_name ";"
}

{ print }

END { print "int main(void) { return 0; }" }
