# Shared by the scripts in this folder. Sourcing it moves to the project's root.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Tools that are fetched or built once live here, outside the checkout.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/tic-tac-toe

# Each need is a Debian package, then a command that succeeds if something already provides it.
game_needs=(
  "build-essential: command -v cc"
  "pkg-config: command -v pkg-config"
  "libasound2-dev: pkg-config --exists alsa"
  "libx11-xcb1: has_library libX11-xcb.so"
  "libxcursor1: has_library libXcursor.so"
  "libxi6: has_library libXi.so"
  "libxkbcommon-x11-0: has_library libxkbcommon-x11.so"
  "libvulkan1: has_library libvulkan.so"
  "mesa-vulkan-drivers: compgen -G '/usr/share/vulkan/icd.d/*.json' || compgen -G '/etc/vulkan/icd.d/*.json'"
)

# A virtual display has no graphics card, so it needs Mesa's software driver in particular.
virtual_display_needs=(
  "xvfb: command -v Xvfb"
  "mesa-vulkan-drivers: compgen -G '/usr/share/vulkan/icd.d/lvp_icd*.json'"
)

browser_needs=("nodejs: command -v node" "npm: command -v npm" "chromium: command -v ${CHROMIUM:-chromium}")

die() {
  echo "$1" >&2
  exit 1
}

has_library() {
  [[ $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p) == *"$1"* ]]
}

# Says which of the needs are missing, and installs just those where there is apt.
install_missing() {
  local need missing=() as_root=()
  for need in "$@"; do
    if ! eval "${need#*:}" >/dev/null 2>&1 && [[ " ${missing[*]-} " != *" ${need%%:*} "* ]]; then
      missing+=("${need%%:*}")
    fi
  done
  ((${#missing[@]})) || return 0

  echo "Missing system packages: ${missing[*]}" >&2
  if ! command -v apt-get >/dev/null; then
    # The checks know only Debian's paths, so what they miss may well be there.
    echo "Those are Debian's names. If what follows fails, install your system's equivalents." >&2
    return 0
  fi
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Windows and macOS come with all that the window needs.
install_missing_on_linux() {
  [[ $(uname) != Linux ]] || install_missing "$@"
}

# The window as it is in the downloads.
build_shipped_window() {
  cargo build --release --locked --features no-logs,no-reflection --bin tic-tac-toe
}

# Puts a Python that has this package first on the PATH.
need_python_package() {
  install_missing "python3-venv: python3 -c 'import ensurepip'"
  [[ -x $cache/python/bin/pip ]] || python3 -m venv "$cache/python"
  PATH=$cache/python/bin:$PATH
  pip install --quiet --disable-pip-version-check "$1"
}

command -v cargo >/dev/null || die "Rust is missing. Install it from https://rustup.rs, then run this again."
