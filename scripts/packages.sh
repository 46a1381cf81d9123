# shellcheck shell=bash
# shellcheck disable=SC2034 # The scripts that source this one use the lists.
# Shared by the other scripts: installs the Debian or Ubuntu packages that are missing.

BUILD_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev)
# winit loads these when it opens a window on X11.
WINDOW_PACKAGES=(libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0)
PAGE_PACKAGES=(openssl libdeflate-tools)
# The window is tested under Xvfb, and tables of marks are read with PHP, as Moodle reads them.
# Neovim is the language server's client, and jsonschema checks cart.yaml against its schema.
TEST_PACKAGES=(xvfb openbox xdotool xclip x11-utils x11-xkb-utils libvulkan1 mesa-vulkan-drivers php-cli
    neovim python3-jsonschema)
BROWSER_PACKAGES=(firefox-esr webkit2gtk-driver xvfb)
SYSTEMS_PACKAGES=(wine wine64 weston libwayland-client0 xvfb openbox xdotool x11-utils)
WINDOWS_PACKAGES=(gcc-mingw-w64-x86-64-win32 zip)
WINDOWS=x86_64-pc-windows-gnu

# Installs what building and running need, and the packages given.
install_missing() {
    if ! command -v cargo >/dev/null; then
        echo "Minobox needs Rust 1.95 or later: see https://rustup.rs" >&2
        exit 1
    fi
    # Other systems have what they need, or are told by the compiler what they lack.
    command -v apt-get >/dev/null || return 0

    local package missing=() as_root=()
    for package in "${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}" "$@"; do
        if [[ "$(dpkg-query -W -f='${db:Status-Status} ' "$package" 2>/dev/null)" != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0

    echo "Installing the system packages that are missing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# The standard library for another system.
add_rust_target() {
    [[ -d "$(rustc --print sysroot)/lib/rustlib/$1" ]] && return
    echo "Installing Rust's $1 target" >&2
    command -v rustup >/dev/null || { echo "That needs rustup: see https://rustup.rs" >&2 && exit 1; }
    rustup target add "$1"
}

use_windows_toolchain() {
    install_missing "${WINDOWS_PACKAGES[@]}"
    add_rust_target "$WINDOWS"
}

# Node.js, and the packages that lint and test minobox.html.
install_browser_test_tools() {
    command -v npm >/dev/null || install_missing nodejs npm
    [[ tests/web/node_modules/.package-lock.json -nt tests/web/package-lock.json ]] ||
        npm ci --prefix tests/web --no-audit --no-fund
}
