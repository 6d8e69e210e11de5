# shellcheck shell=bash
# Shared by the project's scripts: where things are kept, and how missing tools are installed.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export ROOT

# Bevy takes many minutes to build, so builds and tools live outside the checkout and outlast it.
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/halma
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$CACHE/target}

say() { printf '==> %s\n' "$*" >&2; }

die() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

have() { command -v "$1" >/dev/null; }

need_cargo() { have cargo || die "Rust is not installed. Get it from https://rustup.rs"; }

need_node() {
    need_packages node
    (($(node -p 'parseInt(process.versions.node)') >= 20)) ||
        die "Node.js $(node --version) is too old. Get version 20 or later from https://nodejs.org"
}

source "$ROOT/scripts/packages.sh"
