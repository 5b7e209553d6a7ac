# shellcheck shell=bash
# Puts the tools on PATH. What the machine has is used; the rest is installed, outside the
# checkout so that another clone finds it. Source this from the project's root.

TOOLS=${RECKON_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/reckon}
RUST=1.96.0
TRUNK=0.21.14

has() { command -v "$1" >/dev/null; }

announce() { echo "reckon: installing $*" >&2; }

fail() {
  echo "reckon: $*" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local prefix=$TOOLS/$1
  shift
  if [[ ! -e $prefix/.installed ]]; then
    announce "$* from conda-forge into $prefix"
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" >&2
    touch "$prefix/.installed"
  fi
  PATH=$prefix/bin:$PATH
}

# from_cargo FOLDER PROGRAM ARGUMENT...
from_cargo() {
  local prefix=$TOOLS/$1 program=$2
  shift 2
  if [[ ! -x $prefix/bin/$program ]]; then
    announce "$program into $prefix; it is compiled, which takes a few minutes"
    # An unoptimised build compiles in less than half the time, and runs fast enough.
    CARGO_PROFILE_DEV_DEBUG=0 cargo install --quiet --debug --root "$prefix" --bin "$program" "$@"
  fi
  PATH=$prefix/bin:$PATH
}

from_apt() {
  has apt-get || fail "please install these, then try again: $*"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [[ $EUID == 0 ]] || as_root=(sudo "${as_root[@]}")
  announce "$* with apt-get"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

builds_wasm() {
  has rustc && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null) ]]
}

install_rustup() {
  export RUSTUP_HOME=$TOOLS/rustup CARGO_HOME=$TOOLS/cargo
  PATH=$CARGO_HOME/bin:$PATH
  has rustup && return
  announce "Rust $RUST into $TOOLS"
  has cc || from_apt build-essential
  curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
    sh -s -- -y --no-modify-path --default-toolchain "$RUST"
}

need_build_tools() {
  if ! { builds_wasm && has trunk; } && has micromamba; then
    from_conda "rust-$RUST" "rust=$RUST" "rust-std-wasm32-unknown-unknown=$RUST" "trunk=$TRUNK" binaryen=121
  fi
  if ! builds_wasm; then
    has rustup || install_rustup
    builds_wasm || { announce "Rust's wasm target with rustup" && rustup target add wasm32-unknown-unknown; }
  fi
  has trunk || from_cargo "trunk-$TRUNK" trunk --locked "trunk@$TRUNK"

  # Trunk accepts only the very version that the code is compiled against.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $bindgen" ]]; then
    from_cargo "wasm-bindgen-$bindgen" wasm-bindgen "wasm-bindgen-cli@$bindgen"
  fi
}

need_browser_tools() {
  if ! has npm; then
    if has micromamba; then from_conda node nodejs=22; else from_apt nodejs npm; fi
  fi
  # A link leads to another checkout's packages, which `npm ci` would delete.
  local packages=tests/browser/node_modules
  if [[ ! -L $packages && ! $packages/.package-lock.json -nt tests/browser/package-lock.json ]]; then
    announce "Node's packages into $packages"
    npm --prefix tests/browser ci --no-audit --no-fund --loglevel=error
  fi
  if [[ -z ${CHROMIUM:-} ]]; then
    has chromium || has chromium-browser || has google-chrome || from_apt chromium
    CHROMIUM=$(command -v chromium || command -v chromium-browser || command -v google-chrome)
  fi
  export CHROMIUM
}

need_test_tools() {
  need_browser_tools
  has shellcheck || from_apt shellcheck
  if ! { has actionlint && has ruff && has mypy; } && has micromamba; then
    from_conda linters actionlint ruff mypy
  fi
  # Elsewhere, the tests that need these say that they were skipped.
  if has apt-get; then
    PATH=$PATH:/usr/sbin
    local missing=()
    has WebKitWebDriver && has xvfb-run || missing+=(webkit2gtk-driver xvfb xauth)
    has nginx || missing+=(nginx-light)
    has pdftotext || missing+=(poppler-utils)
    [[ -n $(fc-list :lang=zh 2>/dev/null) ]] || missing+=(fontconfig fonts-noto-cjk)
    [[ ${#missing[@]} == 0 ]] || from_apt "${missing[@]}"
  fi
}
