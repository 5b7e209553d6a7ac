#!/usr/bin/env bash
# Packs dist/ into reckon-site.tar.gz, with compressed copies for the hosts that can serve them.
set -euo pipefail

archive=$PWD/reckon-site.tar.gz
site=$(mktemp -d)
trap 'rm -rf "$site"' EXIT
cp -R dist/. "$site"
cd "$site"

# Only the code, whose names change with it, so that no copy can outlive its original.
code=(build-*/*)
if command -v zopfli >/dev/null; then
  # The same format as gzip's, and a twentieth smaller.
  zopfli "${code[@]}"
else
  gzip --best --keep --no-name "${code[@]}"
fi
if command -v brotli >/dev/null; then
  brotli --best "${code[@]}"
else
  echo "reckon: left out the .br files, because brotli is not installed" >&2
fi

# A file is unpacked after those that it names, so that a visitor meets no half a release.
files=(build-*)
for file in *; do
  [[ $file == build-* || $file == index.html || $file == service-worker.js ]] || files+=("$file")
done
# On macOS, tar would otherwise add Apple's attributes.
COPYFILE_DISABLE=1 tar --no-xattrs -czf "$archive" "${files[@]}" index.html service-worker.js
echo "reckon: wrote reckon-site.tar.gz"
