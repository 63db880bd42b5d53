# Finds or installs the tools that scripts/web needs. Each function leaves its tool on the PATH.

wasm_target=wasm32-unknown-unknown

# A folder of its own, since the compiler may not be the one that builds the desktop game.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/wasm

# Where rustup cannot reach its servers, it hangs and does not fail.
add_target_with_rustup() {
  local limit=()
  command -v rustup >/dev/null || return 1
  ! command -v timeout >/dev/null || limit=(timeout 120)
  ${limit[@]+"${limit[@]}"} rustup target add "$wasm_target"
}

need_wasm_compiler() {
  local toolchain=$cache/wasm-toolchain
  [[ ! -d $(rustc --print target-libdir --target "$wasm_target") ]] || return 0
  if [[ ! -e $toolchain/complete ]]; then
    add_target_with_rustup && return 0
    command -v micromamba >/dev/null ||
      die "Rust's $wasm_target target is missing. Add it with rustup, or install micromamba to get it from conda-forge."
    rm -rf "$toolchain"
    # conda-forge has no WebAssembly library for Rust 1.95.
    micromamba create -y -q -p "$toolchain" --override-channels -c conda-forge \
      rust=1.96.0 "rust-std-$wasm_target=1.96.0" binaryen
    touch "$toolchain/complete"
  fi
  PATH=$toolchain/bin:$PATH
}

# The tool must be the same version as the library.
need_wasm_bindgen() {
  local version
  version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
  PATH=$cache/wasm-bindgen-$version/bin:$PATH
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
    cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$cache/wasm-bindgen-$version"
}

# Older versions, such as Debian 12's, break what today's Rust writes.
need_wasm_opt() {
  local version
  PATH=$cache/binaryen/node_modules/.bin:$PATH
  version=$(wasm-opt --version 2>/dev/null | grep -oE '[0-9]+' | head -n 1) || true
  ((${version:-0} < 121)) || return 0
  install_missing "npm: command -v npm"
  npm install --prefix "$cache/binaryen" --no-audit --no-fund binaryen@123
}
