# shellcheck shell=bash
# A universal Boxshift.app, linked and signed without a Mac.

# SDL cannot be compiled without Apple's SDK. This wheel is a third party's copy of its frameworks.
SDL_WHEEL=2.32.10
SDL_WHEEL_SHA256=5ccbd89cd2a032f4ac890606dfe5c33874c0e5e909b2e667438ad7d7fc7fcc5d
RCODESIGN=0.29.0

fetch_sdl_frameworks() {
    pip download --quiet --no-deps --only-binary :all: --platform macosx_11_0_universal2 --dest "$1" "pysdl2-dll==$SDL_WHEEL"
    check_hash "$1"/*.whl $SDL_WHEEL_SHA256
    unzip -q "$1"/*.whl 'sdl2dll/dll/SDL2.framework/*' 'sdl2dll/dll/SDL2_ttf.framework/*' -d "$1"
}

fetch_rcodesign() {
    CARGO_TARGET_DIR=$stage/rcodesign cargo install --quiet --locked --debug --no-default-features \
        --root "$1" apple-codesign --version $RCODESIGN
}

# add_sdl_libraries FRAMEWORKS FOLDER: copies the two libraries out of their frameworks, without their local symbols.
add_sdl_libraries() {
    local name
    for name in SDL2 SDL2_ttf; do
        install -D "$1/$name.framework/Versions/A/$name" "$2/lib$name.dylib"
        llvm-install-name-tool-19 -id "@rpath/lib$name.dylib" \
            -change @rpath/SDL2.framework/Versions/A/SDL2 @rpath/libSDL2.dylib "$2/lib$name.dylib"
        llvm-strip-19 -x "$2/lib$name.dylib"
    done
}

# All that the linker needs of an SDK are lists of symbols. zig has that of the system library.
make_sdk() {
    local name
    install -D "$(macos_symbol_list)" "$1/usr/lib/libSystem.tbd"
    for name in c m iconv; do
        ln -s libSystem.tbd "$1/usr/lib/lib$name.tbd"
    done
    install -D packaging/macos/CoreFoundation.tbd "$1/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation.tbd"
}

package_macos() {
    ensure_debian llvm-19 icnsutils unzip
    use_rust
    use_python_tools
    use_sdl_sources
    once "rcodesign-$RCODESIGN" fetch_rcodesign
    local frameworks=${BOXSHIFT_MACOS_FRAMEWORKS:-}
    if [ -z "$frameworks" ]; then
        once "sdl-frameworks-$SDL_WHEEL" fetch_sdl_frameworks
        frameworks=$cache/sdl-frameworks-$SDL_WHEEL/sdl2dll/dll
    fi

    step "Gathering SDL for macOS"
    local contents=$stage/Boxshift.app/Contents processor side
    add_sdl_libraries "$frameworks" "$contents/Frameworks"
    make_sdk "$stage/sdk"
    for processor in aarch64 x86_64; do
        BOXSHIFT_SDL_DIR=$contents/Frameworks SDKROOT=$stage/sdk MACOSX_DEPLOYMENT_TARGET=11.0 \
            compile build $processor-apple-darwin "$stage/macos/$processor" -Clinker=rust-lld \
            -Clink-arg={-rpath,@executable_path/../Frameworks,-headerpad_max_install_names}
    done

    step "Packing and signing Boxshift.app"
    mkdir "$contents/MacOS"
    llvm-lipo-19 -create "$stage"/macos/* -output "$contents/MacOS/boxshift"
    fill_in packaging/macos/Info.plist >"$contents/Info.plist"
    add_papers "$contents/Resources" aarch64-apple-darwin
    add_sdl_licenses "$contents/Resources/licenses"
    cp "$frameworks/SDL2_ttf.framework/Versions/A/Resources/HarfBuzz-LICENSE.txt" "$contents/Resources/licenses/HarfBuzz.txt"
    for side in 32 128 256 512; do
        scale_icon $side "$stage/icons/$side.png"
    done
    png2icns "$contents/Resources/Boxshift.icns" "$stage"/icons/*.png >/dev/null
    "$cache/rcodesign-$RCODESIGN/bin/rcodesign" sign "$stage/Boxshift.app"
    publish_zip Boxshift.app "boxshift-$version-macos-universal.zip"
}
