# shellcheck shell=bash
# One boxshift.exe with SDL inside. It is a console program, so that a double click shows the
# start-up summary beside the game, and a terminal waits for it and can pipe what it prints.

WINDOWS=x86_64-pc-windows-gnu
MINGW=x86_64-w64-mingw32

build_sdl_for_windows() {
    build_sdl "$1" $MINGW-gcc $MINGW-ar "VIDEO_DRIVER_WINDOWS AUDIO_DRIVER_WASAPI JOYSTICK_XINPUT" \
        -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_RC_COMPILER=$MINGW-windres
}

package_windows() {
    ensure_debian cmake ninja-build gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32
    use_rust
    use_sdl_sources
    local sdl=${sdl_sources##*/}-windows name=boxshift-$version-windows-x86_64
    once "$sdl" build_sdl_for_windows
    # conda-forge has no standard library for this target, so cargo builds one.
    BOXSHIFT_SDL_DIR=$cache/$sdl/lib RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std \
        compile build $WINDOWS "$stage/$name/boxshift.exe"

    step "Packing the Windows zip"
    add_papers "$stage/$name" $WINDOWS
    add_sdl_licenses "$stage/$name/licenses"
    cp /usr/share/doc/mingw-w64-common/copyright "$stage/$name/licenses/MinGW-w64.txt"
    publish_zip "$name" "$name.zip"
}
