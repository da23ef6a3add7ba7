# shellcheck shell=bash
# What all packages share: pinned tools, the cache, licenses, and putting a finished file in dist/.

RUST=1.94.0
ZIG=0.13.0.post1
CARGO_ZIGBUILD=0.24.1
LARGEST_DOWNLOAD=8000000

top=$PWD
cache=${BOXSHIFT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/boxshift-package}
python_tools=$cache/zig-$ZIG-$CARGO_ZIGBUILD
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

step() {
    doing=$*
    say "== $doing"
}

# All is assembled in $stage, which is removed at the exit, so a failure leaves nothing half made.
begin_packaging() {
    step "Preparing"
    trap 'end_packaging $?' EXIT
    umask 022
    mkdir -p "$cache" dist
    exec 9>"$cache/lock"
    flock 9
    stage=$(mktemp -d "$cache/stage.XXXXXX")
    SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
    export SOURCE_DATE_EPOCH
}

end_packaging() {
    rm -rf "${stage:-}" "$top/dist/.partial"
    [ "$1" = 0 ] || say "error: packaging failed at: $doing"
}

# once NAME FUNCTION [ARGUMENT...]: fills the folder $cache/NAME, unless that was finished before.
once() {
    local folder=$cache/$1
    [ -e "$folder/.done" ] && return
    step "Getting $1"
    rm -rf "$folder"
    mkdir -p "$folder"
    "$2" "$folder" "${@:3}"
    touch "$folder/.done"
}

check_hash() {
    [ "$(sha256sum <"$1" | cut -d' ' -f1)" = "$2" ] || die "$1 does not have the pinned SHA-256, $2"
}

# fetch_from_conda FOLDER ARGUMENT...: installs packages of conda-forge in FOLDER/env.
fetch_from_conda() {
    have micromamba || die "micromamba is missing (see docs/packaging.md)"
    micromamba create --quiet --yes --prefix "$1/env" --channel conda-forge "${@:2}"
}

use_rust() {
    ensure_debian build-essential pkg-config zip imagemagick
    once "rust-$RUST" fetch_from_conda --no-deps \
        rust{,-src,-std-{x86_64-unknown-linux-gnu,aarch64-apple-darwin,x86_64-apple-darwin}}="$RUST"
    PATH=$cache/rust-$RUST/env/bin:$PATH
    export CARGO_TARGET_DIR=$cache/target
}

fetch_python_tools() {
    python3 -m venv "$1"
    "$1/bin/pip" install --quiet "ziglang==$ZIG" "cargo-zigbuild==$CARGO_ZIGBUILD"
}

use_python_tools() {
    ensure_debian python3-venv
    once "${python_tools##*/}" fetch_python_tools
    PATH=$python_tools/bin:$PATH
    export CARGO_ZIGBUILD_CACHE_DIR=$cache/zigbuild ZIG_GLOBAL_CACHE_DIR=$cache/zig
}

# Prints the path of zig's list of the symbols in macOS's system library.
macos_symbol_list() { echo "$python_tools"/lib/python*/site-packages/ziglang/lib/libc/darwin/libSystem.tbd; }

# compile SUBCOMMAND TARGET OUTPUT [RUSTC-FLAG...]
compile() {
    local triple=${2%%.*} flags=("--remap-path-prefix=$HOME=~" "${@:4}") features=()
    if [ -e "${BOXSHIFT_SDL_DIR:-}/libSDL2.a" ]; then
        features=(--features sdl2/static-link)
        flags+=("-Lnative=$BOXSHIFT_SDL_DIR")
    fi
    step "Compiling for $2"
    # The cache may last have served another checkout, and cargo goes by dates alone.
    cargo clean --quiet --profile dist --package boxshift --target "$triple"
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
        cargo "$1" --quiet --profile dist --locked --target "$2" "${features[@]}"
    install -D "$CARGO_TARGET_DIR/$triple/dist/boxshift$([[ $2 != *windows* ]] || echo .exe)" "$3"
}

# Prints a template with its @VERSION@ and @DATE@ filled in.
fill_in() { sed "s/@VERSION@/$version/; s/@DATE@/$(date -u -d "@$SOURCE_DATE_EPOCH" +%F)/" "$1"; }

# scale_icon SIDE OUTPUT
scale_icon() {
    mkdir -p "$(dirname "$2")"
    convert assets/icon.png -scale "$1" -strip "PNG32:$2"
}

# Prints the license files of every crate that is linked for TARGET.
crate_licenses() {
    [ -d "$stage/vendor" ] || cargo vendor --quiet --locked --versioned-dirs "$stage/vendor" >/dev/null
    local crates name release license files
    crates=$(cargo tree --locked --target "$1" --edges normal,no-proc-macro --prefix none --format '{p} {l}')
    while read -r name release license; do
        printf '\n======== %s %s (%s) ========\n\n' "$name" "$release" "$license"
        case $name in
        # The bindings' two crates are one project, with its license in the other.
        sdl2-sys) continue ;;
        fluent-langneg | intl_pluralrules)
            echo "This crate ships no license file. It is used under the Apache License 2.0, as printed for fluent-bundle."
            continue
            ;;
        esac
        files=$(find "$stage/vendor/$name-${release#v}" -maxdepth 1 -type f -iregex '.*/\(licen[cs]e\|copying\|copyright\)[^/]*')
        [ -n "$files" ] || die "found no license file in the crate $name"
        sort <<<"$files" | xargs -d '\n' cat
    done < <(sed '1d; s/ (\*)$//' <<<"$crates" | sort -u)
}

# add_papers FOLDER TARGET: the manual, and the licenses of all that every binary contains.
add_papers() {
    mkdir -p "$1/licenses"
    # No other page comes with it, so it links to none.
    cp docs/playing.md "$1/MANUAL.md"
    cp LICENSE "$1/licenses/Boxshift.txt"
    cp assets/PressStart2P-LICENSE.txt "$1/licenses/PressStart2P.txt"
    cp "$cache/rust-$RUST/env/share/doc/rust/COPYRIGHT-library.html" "$1/licenses/Rust-standard-library.html"
    crate_licenses "$2" >"$1/licenses/Rust-crates.txt"
}

# publish_zip FOLDER NAME: packs a folder of $stage.
publish_zip() {
    ensure_debian zip advancecomp
    # advzip compresses it some 4% further, in the same format.
    (cd "$stage" && zip -q -r -9 -X "$2" "$1" && advzip --quiet --recompress -3 "$2")
    publish "$2"
}

# Moves a finished file of $stage into dist/.
publish() {
    [ "$(stat -c %s "$stage/$1")" -lt $LARGEST_DOWNLOAD ] || die "$1 is over $((LARGEST_DOWNLOAD / 1000000)) MB"
    cp "$stage/$1" dist/.partial
    mv dist/.partial "dist/$1"
    (cd dist && sha256sum boxshift* >.partial && mv .partial SHA256SUMS)
    say "Wrote dist/$1"
}
