#!/usr/bin/env bash
# Trunk's hook for the program that writes the site's pages: `page-writer.sh compile|run`.
set -euo pipefail

# A debug build is for quick edits, which would each wait for the writer to compile.
[[ ${TRUNK_PROFILE:-} != debug ]] || exit 0

writer=(--quiet --locked --profile writer --features pages --bin pages)
if [[ $1 == compile ]]; then
  echo "reckon: compiling the page writer, while Trunk compiles and shrinks the wasm" >&2
  # The wasm takes longer, so it has first call on the cores.
  nice cargo build "${writer[@]}"
else
  echo "reckon: writing the pages" >&2
  cargo run "${writer[@]}" -- "${TRUNK_STAGING_DIR:?}"
fi
