# shellcheck shell=bash
# Keeps a list of the checks that this machine lacks a tool for, so that a pass says what it covers.

mkdir -p target
export RECKON_SKIPPED=$PWD/target/skipped.txt
: >"$RECKON_SKIPPED"

if_installed() {
  if has "$1"; then "$@"; else echo "$1 (not installed)" >>"$RECKON_SKIPPED"; fi
}

say_what_was_skipped() {
  local skipped
  skipped=$(paste -s -d ';' "$RECKON_SKIPPED")
  skipped=${skipped//;/; }
  echo "reckon: every check that ran has passed. Skipped: ${skipped:-nothing}."
}
