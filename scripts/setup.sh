# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing on Debian and Ubuntu, and names it elsewhere.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

declare TOOLS=${CARGO_TARGET_DIR:-target}
[[ $TOOLS == /* ]] || TOOLS=$PWD/$TOOLS

# shellcheck disable=SC2034 # Each script picks the lists that it needs.
{
  declare -a BUILD_PACKAGES=(build-essential pkg-config libasound2-dev libwayland-dev libxkbcommon-dev)
  declare -a RUN_PACKAGES=(mesa-vulkan-drivers libvulkan1 libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libfontconfig1 fonts-noto-cjk zenity)
  declare -a TEST_PACKAGES=(xvfb openbox xdotool wmctrl iproute2 util-linux dbus at-spi2-core python3-pyatspi weston)
}

# install_packages PACKAGE...
install_packages() {
  [[ $(uname) == Linux ]] || return 0
  if ! command -v apt-get >/dev/null; then
    name_missing
    return
  fi
  local -a missing=() as_root=()
  local package
  for package in "$@"; do
    dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing system packages: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}"
}

# Stops if the build cannot work. The game itself names what it lacks to run.
name_missing() {
  local -a missing=()
  local name
  for name in cc pkg-config; do
    command -v "$name" >/dev/null || missing+=("$name")
  done
  for name in alsa wayland-client xkbcommon; do
    pkg-config --exists "$name" 2>/dev/null || missing+=("the development files of $name")
  done
  ((${#missing[@]})) || return 0
  printf 'Please install %s.\n' "${missing[@]}" >&2
  exit 1
}

# install_tool CRATE VERSION [OPTION...]: puts a program on the path. If it is missing, it is built in the target folder.
install_tool() {
  PATH="$PATH:$TOOLS/$1/bin"
  command -v "$1" >/dev/null ||
    CARGO_PROFILE_DEV_DEBUG=0 cargo install "$1" --version "$2" --locked --root "$TOOLS/$1" "${@:3}"
}

# Makes sure of a Rust that is as new as Cargo.toml asks.
install_rust() {
  local wanted have
  wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  export PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
  have=$(rustc --version 2>/dev/null | cut -d' ' -f2) || true
  [[ $(printf '%s\n' "$wanted" "$have" | sort -V | head -n 1) != "$wanted" ]] || return 0
  echo "Installing Rust $wanted with rustup"
  if ! command -v rustup >/dev/null; then
    install_packages curl ca-certificates
    curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none
  fi
  rustup toolchain install "$wanted" --profile default
  export RUSTUP_TOOLCHAIN=$wanted
}

# add_target TRIPLE: makes sure of the target's standard library, and has Cargo build for it.
add_target() {
  [[ -d $(rustc --print sysroot)/lib/rustlib/$1 ]] || rustup target add "$1"
  export CARGO_BUILD_TARGET=$1
}

build_for_windows() {
  install_packages build-essential gcc-mingw-w64-x86-64
  add_target x86_64-pc-windows-gnu
}
