#!/usr/bin/env bash
# Trunk's post-build hook. Moves all the code into a folder named by its digest, so that no cache
# can pair a page with the worker of another build, and tells the service worker what to keep.
set -euo pipefail
export LC_ALL=C
cd "${TRUNK_STAGING_DIR:?}"

digest() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -c1-12
}

edit() {
  sed "$2" "$1" >"$1.new" && mv "$1.new" "$1"
}

# Later sheets override earlier ones, so the shared ones come first and the printer's comes last.
join_sheets() {
  local shared=(styles/{tokens,base,frame,controls}.css)
  cat "${shared[@]}"
  rm "${shared[@]}"
  find styles -name '*.css' ! -path styles/print.css | sort | xargs cat
  cat styles/print.css
  rm -r styles
}

join_sheets >style.css

build="build-$(cat ./*.* | digest)"
mkdir "$build"
mv app.js app_bg.wasm boot.js style.css worker.js worker_bg.wasm worker-boot.js "$build"
files=$(echo "$build"/* icon* manifest.json)
edit index.html "s|@BUILD@|$build|g"
edit service-worker.js "s|@BUILD@|$build|; s|@FILES@|$files|"

# Trunk's live reload is an inline script, and a service worker would hide each new build.
if [[ ${TRUNK_PROFILE:-} == debug ]]; then
  edit index.html '/Content-Security-Policy/d; s|<html |<html data-development |'
fi
