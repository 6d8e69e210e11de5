# shellcheck shell=bash
# The tools that turn the game into WebAssembly. Needs scripts/common.sh.

WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST_VERSION=1.96.0

has_wasm_target() { [[ -d $(rustc --print target-libdir --target "$WASM_TARGET") ]]; }

# Puts a compiler that knows the wasm target on PATH: your own if it has the target or rustup can
# add it, and otherwise one from conda-forge.
need_wasm_target() {
    local prefix=$CACHE/wasm-toolchain
    has_wasm_target && return
    if [[ ! -d $prefix/lib/rustlib/$WASM_TARGET ]]; then
        say "Adding Rust's $WASM_TARGET target"
        have rustup && rustup target add "$WASM_TARGET" && return
        have micromamba || die "Rust's $WASM_TARGET target is missing, and neither rustup nor micromamba could add it."
        say "Taking a compiler for it from conda-forge instead"
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge \
            "rust=$CONDA_RUST_VERSION" "rust-std-$WASM_TARGET=$CONDA_RUST_VERSION"
    fi
    export PATH=$prefix/bin:$PATH
    # Two compilers in one target folder would keep rebuilding each other's work.
    export CARGO_TARGET_DIR=$CACHE/web-target
}

# wasm-bindgen reads only what the very same version of its library wrote.
need_wasm_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' "$ROOT/Cargo.lock")
    export PATH=$CACHE/tools/bin:$PATH
    have wasm-bindgen && [[ $(wasm-bindgen --version) == "wasm-bindgen $version"* ]] && return
    say "Installing wasm-bindgen $version"
    # Unoptimised, it builds minutes sooner and runs only seconds longer.
    cargo install --debug --force --root "$CACHE/tools" --target-dir "$CACHE/tools/build" \
        --bin wasm-bindgen --version "$version" wasm-bindgen-cli
    rm -r "$CACHE/tools/build"
}
