# shellcheck shell=bash
# Shared by the other scripts: installs, under target/web, the wasm32 tools that are missing.

WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0

# The cargo that can build for wasm32. Call use_wasm_toolchain first.
wasm_cargo() {
    PATH=$wasm_path cargo "$1" --locked --lib --no-default-features --target "$WASM" "${@:2}"
}

use_wasm_toolchain() {
    local conda=$PWD/target/web/rust
    wasm_path=$PATH
    [[ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]] && return
    if [[ ! -d "$conda/lib/rustlib/$WASM" ]]; then
        echo "Installing Rust's $WASM target" >&2
        command -v rustup >/dev/null && rustup target add "$WASM" && return
        if ! command -v micromamba >/dev/null; then
            echo "That needs rustup (https://rustup.rs) or micromamba" >&2
            exit 1
        fi
        micromamba create --yes --quiet --prefix "$conda" --override-channels -c conda-forge \
            "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST"
    fi
    wasm_path=$conda/bin:$PATH
}

# The tool must be of the same version as the crate.
use_wasm_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
    PATH=$PWD/target/web/tools/bin:$PATH
    [[ "$(wasm-bindgen --version 2>/dev/null)" == "wasm-bindgen $version" ]] && return
    echo "Installing wasm-bindgen $version" >&2
    # Optimising it takes minutes longer than it ever saves.
    local install=(env CARGO_PROFILE_DEV_DEBUG=false cargo install wasm-bindgen-cli --version "$version"
        --debug --bin wasm-bindgen --root target/web/tools --target-dir target/web/tools/build)
    "${install[@]}" --locked && return
    # A mirror of the registry may lack a version that the tool's lock file names.
    [[ -z ${MINOBOX_RELEASE:-} ]] || exit 1
    echo "Trying again without the tool's lock file" >&2
    "${install[@]}"
}
