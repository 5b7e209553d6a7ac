#!/usr/bin/env bash
# Moves all of Trunk's code into a folder named by its digest, so that no cache can
# pair a page with the worker of another build, and tells the service worker what to keep.
set -euo pipefail
export LC_ALL=C
cd "${TRUNK_STAGING_DIR:?}"

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -c1-64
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

# The first visit waits for this file, so it loses its indents and its lines of comment.
join_sheets | sed 's/^ *//; \|^/\*[^*]*\*/$|d' >style.css
cat web/worker-boot.js >>worker.js
scripts=({boot,crash,download,early-input,early-link,early-screen,first-look,offline,solver,takeover}.js)
mv "${scripts[@]/#/web/}" web/{rescue,service-worker}.js .
sed '/<script/r web/not-found.js' web/404.html >404.html
edit download.js "s|@WASM_BYTES@|$(($(wc -c <app_bg.wasm)))|"

# A service worker would hide each new build, and then the next project that uses the same port.
if [[ ${TRUNK_PROFILE:-} == debug || -n ${RECKON_SERVING:-} ]]; then
  edit index.html 's|<html |<html data-development |'
  mv web/retiring-service-worker.js service-worker.js
fi
# Trunk's live reload is an inline script.
if [[ ${TRUNK_PROFILE:-} == debug ]]; then
  edit index.html '/Content-Security-Policy/d'
fi
rm -r web

build=build-$(cat ./*.* | sha256 | cut -c1-12)
mkdir "$build"
mv "${scripts[@]}" app.js app_bg.wasm style.css worker.js worker_bg.wasm "$build"

code=()
for file in "$build"/*; do code+=("$file=$(sha256 <"$file")"); done
extras=(icon* licences.txt manifest.json rescue.js)
edit index.html "s|@BUILD@|$build|g"
edit service-worker.js "s|@BUILD@|$build|; s|@CODE@|${code[*]}|; s|@EXTRAS@|${extras[*]}|"
