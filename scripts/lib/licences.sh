#!/usr/bin/env bash
# Trunk's build hook. Writes licences.txt: Reckon's licence, then the notice of each crate that the
# site's wasm is built from. It stops the build at a crate whose terms it cannot find.
set -euo pipefail
shopt -s nullglob
export LC_ALL=C

TARGET=wasm32-unknown-unknown

heading() {
  printf '\n\n======== %s\n\n' "$1"
}

# The MIT licence under another copyright line.
mit_licence_of() {
  echo "Copyright (c) $1"
  sed '1,/^Copyright/d' LICENSE
}

# notice_of NAME LICENCE FOLDER
notice_of() {
  local name=$1 licence=$2 folder=$3
  local mit=("$folder"/LICEN[CS]E?MIT*) all=("$folder"/{LICEN[CS]E,COPYING}*) notices=("$folder"/NOTICE*)
  if [[ ${#mit[@]} != 0 && $licence != *AND* ]]; then
    # Where a crate offers a choice of licences, Reckon takes MIT.
    cat "${mit[@]}"
  elif [[ ${#all[@]} != 0 ]]; then
    cat "${all[@]}" ${notices[@]+"${notices[@]}"}
  elif [[ $licence == *MIT* && $licence != *AND* ]]; then
    # Some crates name their licence but leave its text out of the package.
    mit_licence_of "the authors of $name"
  else
    echo "reckon: $name is under '$licence', and its package has no licence file" >&2
    return 1
  fi
}

# Macros are left out, because they run in the compiler and are not part of the site.
crates=$(cargo tree --locked --color never --target $TARGET --features app,worker \
  --edges normal,no-proc-macro --prefix none --format '{p} {l}' | sed '1d; s/ (\*)$//' | sort -u)
manifests=$(cargo metadata --locked --format-version 1 --filter-platform $TARGET --features app,worker |
  grep -o '"manifest_path":"[^"]*"' | cut -d'"' -f4)

{
  # A byte order mark, because most hosts name no encoding for a text file.
  printf '\xEF\xBB\xBF'
  echo "Reckon's licence comes first. The notices of the software that it is built from follow."
  heading Reckon
  cat LICENSE
  heading "The Rust standard library (MIT OR Apache-2.0)"
  mit_licence_of "The Rust Project Contributors"
  while read -r name version licence; do
    manifest=$(grep -F -e "/$name-${version#v}/Cargo.toml" -e "/$name/Cargo.toml" <<<"$manifests" | sed -n 1p)
    heading "$name ${version#v} ($licence)"
    notice_of "$name" "$licence" "${manifest%/Cargo.toml}"
  done <<<"$crates"
} >"${TRUNK_STAGING_DIR:?}/licences.txt"
