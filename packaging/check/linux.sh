# shellcheck shell=bash
# The Linux archive under X11 and Wayland, and the .deb.

check_linux() {
    ensure_debian binutils weston libegl1 libgles2 libgl1-mesa-dri imagemagick lintian desktop-file-utils appstream
    # With these empty files first on the library path, the system's SDL cannot be loaded.
    mkdir "$scratch/no-sdl"
    touch "$scratch"/no-sdl/libSDL2{,_ttf}-2.0.so.0
    without_sdl=(env "LD_LIBRARY_PATH=$scratch/no-sdl")
    check_archive
    check_wayland
    check_deb
}

check_archive() {
    step "Checking the Linux archive"
    unpack_linux_archive
    expect_licenses "$linux" SDL SDL_ttf FreeType
    local newest
    newest=$(objdump -T "$linux/boxshift" | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
    printf '%s\n' "$newest" GLIBC_2.28 | sort -V --check=quiet || die "the archive needs $newest"
    plays "${without_sdl[@]}" "$linux/boxshift"
}

wayland_shows_boxes() {
    rm -f "$scratch"/wayland-screenshot*
    (cd "$scratch" && weston-screenshooter)
    # A strip of red boxes with one blue: over 100,000 pixels of the one, and 10,000 of the other.
    local colors
    colors=$(convert "$scratch"/wayland-screenshot*.png -alpha off -format %c histogram:info:)
    grep -qE '^ *[0-9]{6}:.*#E83C3C' <<<"$colors" && grep -qE '^ *[0-9]{5}:.*#38A0F2' <<<"$colors"
}

check_wayland() {
    step "Checking the Linux archive under Wayland"
    local -x XDG_RUNTIME_DIR=$scratch/runtime WAYLAND_DISPLAY=boxshift
    mkdir -m 700 "$XDG_RUNTIME_DIR"
    weston --backend=headless-backend.so --use-pixman --debug --no-config --shell=kiosk-shell.so \
        --width=1400 --height=200 --socket=$WAYLAND_DISPLAY >"$scratch/weston.log" 2>&1 &
    local compositor=$!
    wait_until Weston test -S "$XDG_RUNTIME_DIR/$WAYLAND_DISPLAY"
    env -u DISPLAY "${without_sdl[@]}" "$linux/boxshift" --data-dir "$scratch/wayland" --board strip:0000002 >"$scratch/console" 2>&1 &
    game=$!
    wait_until "the summary" grep -q '^Not working:' "$scratch/console"
    grep -q 'video: wayland' "$scratch/console" || die "it did not use Wayland: $(cat "$scratch/console")"
    wait_until "the boxes to be drawn" wayland_shows_boxes
    kill "$game"
    wait "$game"
    kill $compositor
}

check_deb() {
    step "Checking the .deb"
    local deb=$PWD/dist/boxshift_${version}_amd64.deb root=$scratch/deb
    lintian --fail-on error "$deb"
    dpkg-deb --extract "$deb" "$root"
    expect_licenses "$root/usr/share/doc/boxshift"
    desktop-file-validate "$root"/usr/share/applications/*.desktop
    appstreamcli validate --no-net "$root"/usr/share/metainfo/*.xml
    install_packages "$deb"
    plays /usr/games/boxshift
    if "${without_sdl[@]}" /usr/games/boxshift --version 2>/dev/null; then
        die "the system's SDL could be loaded, so the archive's check has shown nothing"
    fi
    as_root dpkg --purge boxshift
    [ ! -e /usr/games/boxshift ] || die "the .deb did not uninstall"
}
