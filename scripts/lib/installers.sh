# shellcheck shell=bash
# The ways to install a tool. Each returns false where it cannot be used, so that the next is tried.
# Those that take a FOLDER leave the tool in FOLDER/bin.

DOWNLOADS=${RECKON_DOWNLOADS:-https://}
DIGESTS=scripts/lib/digests.txt

has() { command -v "$1" >/dev/null; }

announce() { echo "reckon: installing $*" >&2; }

# download ADDRESS, with no scheme, to standard output
download() {
  [[ $DOWNLOADS != off ]] && has curl && announce "from $DOWNLOADS$1" &&
    curl --fail --location --silent --show-error --connect-timeout 15 --speed-time 30 "$DOWNLOADS$1"
}

# is_genuine FILE ADDRESS, which any file is if no digest is pinned for its address
is_genuine() {
  local digest address found
  while read -r digest address; do
    [[ $address == "$2" ]] || continue
    found=$(if has sha256sum; then sha256sum; else shasum -a 256; fi <"$1")
    [[ ${found%% *} == "$digest" ]] && return
    echo "reckon: refused $2, whose SHA-256 is not the one in $DIGESTS" >&2
    return 1
  done <"$DIGESTS"
}

# from_archive FOLDER PROGRAM ADDRESS
from_archive() {
  local folder=$1 program=$2 unpacked=$1/unpacked found
  rm -rf "$folder" && mkdir -p "$unpacked" || return
  # The program stays where it was unpacked, beside the libraries that it loads.
  download "$3" >"$folder/archive" && is_genuine "$folder/archive" "$3" &&
    tar -xzf "$folder/archive" -C "$unpacked" &&
    found=$(cd "$folder" && find unpacked -type f -name "$program") && [[ -n $found ]] &&
    ln -s "${found%/*}" "$folder/bin" && rm "$folder/archive"
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local folder=$1
  shift
  has micromamba && announce "$* from conda-forge into $folder" && rm -rf "$folder" &&
    micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@" >&2
}

# from_cargo FOLDER PROGRAM ARGUMENT...
from_cargo() {
  local folder=$1 program=$2
  shift 2
  announce "$program into $folder; it is compiled, which takes a few minutes"
  rm -rf "$folder"
  # An unoptimised build compiles in less than half the time, and runs fast enough.
  CARGO_PROFILE_DEV_DEBUG=0 cargo install --quiet --debug --root "$folder" --bin "$program" "$@"
}

# from_npm FOLDER PACKAGE
from_npm() {
  has npm && announce "$2 with npm into $1" && rm -rf "$1" &&
    npm install --global --prefix "$1" --no-audit --no-fund --loglevel=error "$2" >&2
}

# from_rustup FOLDER VERSION, which leaves the user's default toolchain as it is
from_rustup() (
  folder=$1
  version=$2
  rustup=rustup
  if ! has rustup; then
    export RUSTUP_HOME=${folder%/*}/rustup CARGO_HOME=${folder%/*}/cargo
    rustup=$CARGO_HOME/bin/rustup
    has "$rustup" || download sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none >&2
  fi
  has "$rustup" && announce "Rust $version with rustup" &&
    "$rustup" toolchain install "$version" --no-self-update --profile minimal \
      --component clippy,rustfmt --target wasm32-unknown-unknown >&2 &&
    rm -rf "$folder" && ln -s "$("$rustup" run "$version" rustc --print sysroot)" "$folder"
)

# from_apt PACKAGE..., leaving out those that this distribution lacks
from_apt() {
  has apt-get || return
  local as_root=(env DEBIAN_FRONTEND=noninteractive) package offered=()
  [[ $EUID == 0 ]] || as_root=(sudo "${as_root[@]}")
  announce "$* with apt-get"
  "${as_root[@]}" apt-get update -qq || return
  for package; do
    if [[ $(LC_ALL=C apt-cache policy "$package") == *"Candidate: "[0-9]* ]]; then offered+=("$package"); fi
  done
  [[ ${#offered[@]} != 0 ]] &&
    "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "${offered[@]}" >/dev/null
}
