# shellcheck shell=bash
# Builds SDL, SDL_ttf and FreeType as static libraries, for the Linux archive and for Windows.

# This crate carries the source of SDL 2.32.10.
SDL_CRATE=0.39.0
SDL_SHA256=7c6f83100927a1ac6c5b7be4b3c570570bde498ab9c1ac7bd389498d422967dd
SDL_TTF=2.20.1
SDL_TTF_SHA256=89a5712f569ef3444b3388561eaa3cfa2ddfe2551c3146efac774a88c2e2e8af
FREETYPE=2.12.1
FREETYPE_SHA256=7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1

sdl_sources=$cache/sdl-$SDL_CRATE-$SDL_TTF-$FREETYPE

# unpack ARCHIVE SHA256 FOLDER
unpack() {
    check_hash "$1" "$2"
    mkdir "$3"
    tar -xf "$1" -C "$3" --strip-components 1
}

fetch_sdl_sources() {
    (cd "$1" && cargo info --quiet "sdl2-sys@$SDL_CRATE" >/dev/null)
    local crates=("${CARGO_HOME:-$HOME/.cargo}"/registry/cache/*/"sdl2-sys-$SDL_CRATE.crate")
    unpack "${crates[0]}" $SDL_SHA256 "$1/crate"

    # A source list of its own, for the system's mirror, leaves the system's apt as it is.
    local apt=$stage/apt mirror
    mkdir -p "$apt/lists/partial" "$apt/parts"
    [ -n "$(apt-get indextargets)" ] || as_root apt-get update -qq || true
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Release: bookworm' 'Origin: Debian' | sed -n 1p)
    [ -n "$mirror" ] || die "apt knows no mirror of Debian 12, whose sources of SDL_ttf and FreeType are used"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror bookworm main" >"$apt/list"
    local options=(-qq -o "Dir::Etc::SourceList=$apt/list" -o "Dir::Etc::SourceParts=$apt/parts"
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt")
    apt-get "${options[@]}" update
    (cd "$apt" && apt-get "${options[@]}" source --download-only libsdl2-ttf freetype)
    unpack "$apt/libsdl2-ttf_$SDL_TTF+dfsg.orig.tar.xz" $SDL_TTF_SHA256 "$1/ttf"
    unpack "$apt/freetype_$FREETYPE+dfsg.orig.tar.xz" $FREETYPE_SHA256 "$1/freetype"
}

use_sdl_sources() { once "${sdl_sources##*/}" fetch_sdl_sources; }

# build_sdl PREFIX CC AR "DRIVER..." [CMAKE-OPTION...]
build_sdl() {
    local prefix=$1 cc=$2 ar=$3 work driver
    work=$(mktemp -d "$stage/sdl.XXXXXX")
    local cflags="-ffunction-sections -fdata-sections -g0 -ffile-prefix-map=$sdl_sources=."
    cmake -S "$sdl_sources/crate/SDL" -B "$work" -G Ninja --log-level=WARNING -Wno-dev \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
        -DCMAKE_C_COMPILER="$cc" -DCMAKE_C_FLAGS="$cflags" -DCMAKE_AR="$(command -v "$ar")" \
        -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_STATIC_PIC=ON -DSDL_TEST=OFF "${@:5}"
    # SDL silently leaves out each driver whose headers it does not find.
    for driver in $4; do
        grep -rq "^#define SDL_$driver\b" "$work"/include-config-*/ || die "SDL was configured without $driver"
    done
    cmake --build "$work" --target install >"$work/log" || { tail -n 40 "$work/log" >&2 && false; }

    # The game's one font needs only FreeType's TrueType modules, and no HarfBuzz.
    local freetype=$sdl_sources/freetype file
    cat >"$work/modules.h" <<'MODULES'
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
MODULES
    sed '/^#define FT_CONFIG_OPTION_USE_\(ZLIB\|LZW\)/d' "$freetype/include/freetype/config/ftoption.h" >"$work/options.h"
    for file in "$sdl_sources/ttf/SDL_ttf.c" \
        "$freetype"/src/{base/ft{system,init,debug,base,bitmap,glyph,stroke,mm},truetype/truetype,sfnt/sfnt,smooth/smooth}.c; do
        # shellcheck disable=SC2086
        "$cc" -c -O2 -fPIC $cflags -DFT2_BUILD_LIBRARY '-DFT_CONFIG_MODULES_H=<modules.h>' '-DFT_CONFIG_OPTIONS_H=<options.h>' \
            -I"$work" -I"$freetype/include" -I"$prefix/include/SDL2" "$file" -o "$work/$(basename "$file" .c).o"
    done
    "$ar" rcs "$prefix/lib/libSDL2_ttf.a" "$work"/*.o
}

add_sdl_licenses() {
    local sdl=$sdl_sources/crate/SDL
    cp "$sdl/LICENSE.txt" "$1/SDL.txt"
    cp "$sdl/src/hidapi/LICENSE-bsd.txt" "$1/SDL-hidapi.txt"
    cp "$sdl/src/video/yuv2rgb/LICENSE" "$1/SDL-yuv2rgb.txt"
    cp "$sdl_sources/ttf/LICENSE.txt" "$1/SDL_ttf.txt"
    {
        printf 'Portions of this software are copyright The FreeType Project (www.freetype.org).\n\n'
        cat "$sdl_sources/freetype/docs/FTL.TXT"
    } >"$1/FreeType.txt"
}
