#!/usr/bin/env bash
# Trunk's post-build hook. Trunk runs a stage's hooks side by side, and these two steps must not be.
set -euo pipefail

bash scripts/lib/finish-site.sh
# A debug build is for quick edits, which would each wait for the writer to compile.
if [[ ${TRUNK_PROFILE:-} != debug ]]; then
  cargo run --locked --features pages --bin pages -- "${TRUNK_STAGING_DIR:?}"
fi
