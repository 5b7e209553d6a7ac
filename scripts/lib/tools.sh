# shellcheck shell=bash
# Puts the tools on PATH. What the machine has is used if it is new enough; the rest is installed,
# outside the checkout so that another clone finds it. Source this from the project's root.

source scripts/lib/installers.sh

TOOLS=${RECKON_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/reckon}

RUST=1.96.0
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
TRUNK=0.21.14
BINARYEN=121
# Trunk accepts only the very version that the code is compiled against.
WASM_BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
NODE=22.20.0
OLDEST_NODE=20.19

# Any value but an empty one means no colour, yet Trunk stops at all except `true` and `false`.
if [[ -n ${NO_COLOR:-} ]]; then export NO_COLOR=true; else unset NO_COLOR; fi

fail() {
  echo "reckon: $*" >&2
  exit 1
}

# Each tool's makers have their own name for a platform.
case $(uname -sm) in
  "Linux x86_64") TRIPLE=x86_64-unknown-linux-musl BINARYEN_PLATFORM=x86_64-linux NODE_PLATFORM=linux-x64 ;;
  "Linux aarch64") TRIPLE=aarch64-unknown-linux-gnu BINARYEN_PLATFORM=aarch64-linux NODE_PLATFORM=linux-arm64 ;;
  "Darwin x86_64") TRIPLE=x86_64-apple-darwin BINARYEN_PLATFORM=x86_64-macos NODE_PLATFORM=darwin-x64 ;;
  "Darwin arm64") TRIPLE=aarch64-apple-darwin BINARYEN_PLATFORM=arm64-macos NODE_PLATFORM=darwin-arm64 ;;
  *) fail "these scripts run on Linux, macOS and WSL, on x86-64 or ARM64, and this is $(uname -sm)" ;;
esac

version_of() {
  "$1" --version 2>/dev/null | sed -n '1s/^[^0-9]*\([0-9][0-9.]*\).*/\1/p'
}

# is_at_least PROGRAM VERSION
is_at_least() {
  local found
  found=$(version_of "$1") && [[ -n $found ]] && printf '%s\n' "$2" "$found" | sort -V -c 2>/dev/null
}

# provide CHECK FOLDER ROUTE...
# Unless CHECK passes, looks in the tool's own folder, and then tries each route into it in turn.
provide() {
  local check=$1 folder=$TOOLS/$2 route
  shift 2
  "$check" && return
  PATH=$folder/bin:$PATH
  "$check" && return
  mkdir -p "$TOOLS"
  for route; do
    "$route" "$folder" && hash -r && "$check" && return
  done
  return 1
}

# Rust

has_wasm_target() { [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null) ]]; }
has_rust() { is_at_least rustc "$OLDEST_RUST" && has_wasm_target; }
has_tested_rust() { [[ $(version_of rustc) == "$RUST" ]] && has_wasm_target && cargo clippy -V &>/dev/null; }
rust_from_conda() { from_conda "$1" "rust=$RUST" "rust-std-wasm32-unknown-unknown=$RUST"; }
rust_from_rustup() { from_rustup "$1" "$RUST"; }
wasm_target_from_rustup() {
  has rustup && is_at_least rustc "$OLDEST_RUST" && announce "Rust's wasm target with rustup" &&
    rustup target add wasm32-unknown-unknown
}

need_rust() {
  provide has_rust "rust-$RUST" rust_from_conda wasm_target_from_rustup rust_from_rustup ||
    fail "please install Rust $OLDEST_RUST or later, with its wasm32-unknown-unknown target"
  has cc || from_apt build-essential || fail "please install a C compiler, which Rust links with"
}

# Each release of Rust brings new lints, and the tests deny warnings.
need_tested_rust() {
  provide has_tested_rust "rust-$RUST" rust_from_conda rust_from_rustup ||
    fail "please install Rust $RUST, with clippy, rustfmt and its wasm32-unknown-unknown target"
  need_rust
}

# The site's build

has_trunk() { is_at_least trunk "$TRUNK"; }
trunk_from_conda() { from_conda "$1" "trunk=$TRUNK"; }
trunk_from_makers() { from_archive "$1" trunk "github.com/trunk-rs/trunk/releases/download/v$TRUNK/trunk-$TRIPLE.tar.gz"; }
trunk_from_cargo() { from_cargo "$1" trunk --locked "trunk@$TRUNK"; }

has_wasm_opt() { is_at_least wasm-opt "$BINARYEN"; }
wasm_opt_from_conda() { from_conda "$1" "binaryen=$BINARYEN"; }
wasm_opt_from_makers() {
  from_archive "$1" wasm-opt \
    "github.com/WebAssembly/binaryen/releases/download/version_$BINARYEN/binaryen-version_$BINARYEN-$BINARYEN_PLATFORM.tar.gz"
}
wasm_opt_from_npm() { from_npm "$1" "binaryen@$BINARYEN.0.0"; }

has_wasm_bindgen() { [[ $(version_of wasm-bindgen) == "$WASM_BINDGEN" ]]; }
wasm_bindgen_from_makers() {
  from_archive "$1" wasm-bindgen \
    "github.com/wasm-bindgen/wasm-bindgen/releases/download/$WASM_BINDGEN/wasm-bindgen-$WASM_BINDGEN-$TRIPLE.tar.gz"
}
wasm_bindgen_from_cargo() { from_cargo "$1" wasm-bindgen "wasm-bindgen-cli@$WASM_BINDGEN"; }

need_build_tools() {
  need_rust
  provide has_wasm_opt "binaryen-$BINARYEN" wasm_opt_from_conda wasm_opt_from_makers wasm_opt_from_npm ||
    fail "please install wasm-opt $BINARYEN or later, which is part of Binaryen"
  provide has_trunk "trunk-$TRUNK" trunk_from_conda trunk_from_makers trunk_from_cargo ||
    fail "please install Trunk $TRUNK or later"
  provide has_wasm_bindgen "wasm-bindgen-$WASM_BINDGEN" wasm_bindgen_from_makers wasm_bindgen_from_cargo ||
    fail "please install wasm-bindgen-cli $WASM_BINDGEN"
}

# The tests

has_node() { is_at_least node "$OLDEST_NODE" && has npm; }
node_from_conda() { from_conda "$1" "nodejs=${NODE%%.*}"; }
node_from_makers() { from_archive "$1" node "nodejs.org/dist/v$NODE/node-v$NODE-$NODE_PLATFORM.tar.gz"; }

need_node() {
  provide has_node node node_from_conda node_from_makers || fail "please install Node $OLDEST_NODE or later, with npm"
}

# Prints the path of the first of these programs that exists.
first_of() {
  local program
  for program; do command -v "$program" && return; done
  return 1
}

# mac_app NAME PROGRAM prints its path, if it is installed for this user or for all.
mac_app() {
  first_of {"$HOME",}"/Applications/$1.app/Contents/MacOS/$2"
}

# The headless shell comes first: the whole browser also draws its own toolbar for every test.
find_chromium() {
  first_of chromium-headless-shell chromium chromium-browser google-chrome ||
    mac_app "Google Chrome" "Google Chrome" || mac_app Chromium Chromium
}

find_firefox() {
  first_of firefox-esr firefox || mac_app Firefox firefox
}

chromium_from_apt() { from_apt chromium-headless-shell || from_apt chromium; }

need_browsers() {
  if [[ -z ${CHROMIUM:-} ]]; then
    CHROMIUM=$(find_chromium || { chromium_from_apt >&2 && find_chromium; }) ||
      fail "please install Chrome or Chromium, or set CHROMIUM to its path"
  fi
  FIREFOX=${FIREFOX:-$(find_firefox || true)}
  export CHROMIUM FIREFOX
  # Debian keeps nginx here.
  PATH=$PATH:/usr/sbin
}

need_browser_tools() {
  need_node
  # A link leads to another checkout's packages, which `npm ci` would delete.
  local packages=tests/browser/node_modules
  if [[ ! -L $packages && ! $packages/.package-lock.json -nt tests/browser/package-lock.json ]]; then
    announce "Node's packages into $packages"
    npm --prefix tests/browser ci --no-audit --no-fund --loglevel=error
  fi
  need_browsers
}

has_linters() { has actionlint; }
linters_from_conda() { from_conda "$1" actionlint; }

# The checks that need one of these say that they were skipped, if it cannot be had.
want_optional_tools() {
  local missing=()
  has shellcheck || missing+=(shellcheck)
  has brotli || missing+=(brotli)
  has zopfli || missing+=(zopfli)
  has WebKitWebDriver && has xvfb-run || missing+=(webkit2gtk-driver xvfb xauth)
  find_firefox >/dev/null || missing+=(firefox-esr)
  has nginx || missing+=(nginx-light)
  has pdftotext || missing+=(poppler-utils)
  [[ -n $(fc-list :lang=zh 2>/dev/null) ]] || missing+=(fontconfig fonts-noto-cjk)
  [[ ${#missing[@]} == 0 ]] || from_apt "${missing[@]}" || true
  provide has_linters linters linters_from_conda || true
}

need_test_tools() {
  need_browser_tools
  want_optional_tools
}
