# shellcheck shell=bash
# Installs what is missing, and says so first. Sourced by the scripts, from the top of the project.

say() { printf '%s\n' "$*" >&2; }

die() {
    say "error: $*"
    exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        die "this needs root, and sudo is missing: $*"
    fi
}

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        if have "$manager"; then
            echo "$manager"
            return
        fi
    done
}

install_packages() {
    [ $# -gt 0 ] || return 0
    say "Installing with $(package_manager): $*"
    case $(package_manager) in
    apt-get)
        # One unreachable source among several need not stop the install.
        as_root apt-get update -qq || true
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac || die "could not install: $*"
}

# Reads lines of "check | apt | dnf | pacman | brew", and installs the package of each check that fails.
ensure() {
    local check apt dnf pacman brew package missing=()
    while IFS='|' read -r check apt dnf pacman brew; do
        $check >/dev/null 2>&1 </dev/null && continue
        case $(package_manager) in
        apt-get) package=$apt ;;
        dnf) package=$dnf ;;
        pacman) package=$pacman ;;
        brew) package=$brew ;;
        *) die "found none of apt, dnf, pacman and Homebrew; please install what Debian calls ${apt// /}" ;;
        esac
        missing+=("${package// /}")
    done
    install_packages ${missing[@]+"${missing[@]}"}
}

# For the tools of packaging, which runs on Debian.
ensure_debian() {
    have dpkg-query || die "this needs Debian; see docs/packaging.md"
    local package missing=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null | grep -q '^installed' || missing+=("$package")
    done
    install_packages ${missing[@]+"${missing[@]}"}
}

rust_is_new_enough() {
    local needed found
    needed=$(sed -n 's/^rust-version = "1\.\([0-9]*\)"/\1/p' Cargo.toml)
    found=$(cargo --version 2>/dev/null | cut -d. -f2)
    [ "${found:-0}" -ge "$needed" ]
}

ensure_rust() {
    rust_is_new_enough && return
    PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    rust_is_new_enough && return
    # A distribution's own Rust is often too old.
    say "Installing the current Rust with rustup"
    if have rustup; then
        rustup toolchain install stable
    else
        ensure <<<"have curl | curl | curl | curl | curl"
        curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
    fi || die "could not install Rust; see https://rustup.rs"
    export RUSTUP_TOOLCHAIN=stable
}

ensure_build_tools() {
    if [ "$(uname)" = Darwin ] && ! xcode-select -p >/dev/null 2>&1; then
        die "Apple's command line tools are missing; run: xcode-select --install"
    fi
    ensure <<'LIST'
have cc         | build-essential | gcc                | gcc     | gcc
have pkg-config | pkg-config      | pkgconf-pkg-config | pkgconf | pkgconf
LIST
    ensure <<'LIST'
pkg-config --exists sdl2     | libsdl2-dev     | SDL2-devel     | sdl2-compat | sdl2
pkg-config --exists SDL2_ttf | libsdl2-ttf-dev | SDL2_ttf-devel | sdl2_ttf    | sdl2_ttf
LIST
    ensure_rust
}

ensure_window_tools() {
    ensure <<'LIST'
have Xvfb      | xvfb          | xorg-x11-server-Xvfb | xorg-server-xvfb | xorg-server
have xdotool   | xdotool       | xdotool              | xdotool          | xdotool
have xclip     | xclip         | xclip                | xclip            | xclip
have setxkbmap | x11-xkb-utils | setxkbmap            | xorg-setxkbmap   | setxkbmap
have prlimit   | util-linux    | util-linux           | util-linux       | util-linux
LIST
}

has_library() { PATH=$PATH:/sbin ldconfig -p | grep -F "$1"; }

has_dummy_driver() { compgen -G '/usr/lib*/xorg/modules/drivers/dummy_drv.so'; }

# The desktops that the window tests start. Under Wayland the game draws with OpenGL.
ensure_desktops() {
    ensure <<'LIST'
have openbox            | openbox                  | openbox              | openbox          | openbox
have xrandr             | x11-xserver-utils        | xrandr               | xorg-xrandr      | xrandr
have Xorg               | xserver-xorg-core        | xorg-x11-server-Xorg | xorg-server      | xorg-server
has_dummy_driver        | xserver-xorg-video-dummy | xorg-x11-drv-dummy   | xf86-video-dummy | xorg-server
have weston             | weston                   | weston               | weston           | weston
has_library libEGL_mesa | libegl1                  | mesa-libEGL          | mesa             | mesa
has_library libGL.so    | libgl1                   | mesa-libGL           | mesa             | mesa
LIST
}
