# shellcheck shell=bash
# The Linux archive under X11 and Wayland, and the .deb.

check_linux() {
    ensure_debian binutils weston libegl1 libgles2 libgl1-mesa-dri imagemagick lintian desktop-file-utils appstream
    ensure_debian libdecor-0-plugin-1-cairo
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

# under_weston CHECK BOARD WESTON-OPTION...: starts the archive's game there, and runs CHECK.
under_weston() {
    local -x XDG_RUNTIME_DIR=$scratch/$1
    mkdir -m 700 "$XDG_RUNTIME_DIR"
    weston --use-pixman --debug --no-config --socket=wayland-0 "${@:3}" >"$scratch/weston.log" 2>&1 &
    local compositor=$!
    wait_until Weston test -S "$XDG_RUNTIME_DIR/wayland-0"
    : >"$scratch/console"
    env -u DISPLAY WAYLAND_DEBUG=1 "${without_sdl[@]}" "$linux/boxshift" --data-dir "$XDG_RUNTIME_DIR" --board "$2" \
        >>"$scratch/console" 2>&1 &
    game=$!
    wait_until "the summary" grep -q '^Not working:' "$scratch/console"
    grep -q 'video: wayland' "$scratch/console" || die "it did not use Wayland: $(cat "$scratch/console")"
    "$1"
    kill "$game"
    wait "$game"
    kill $compositor
    wait $compositor
}

expect_boxes() { wait_until "the boxes to be drawn" wayland_shows_boxes; }

# Weston draws no frames. So a title bar shows that SDL was built with libdecor, whose plugin draws one on a
# surface of its own and adds it to the window's height.
expect_title_bar() {
    wait_until "a title bar" grep -qE 'set_window_geometry\(0, -[0-9]+, 1400, 2[1-9][0-9]\)' "$scratch/console"
}

# The clicks are on the last point of box 1 and the first of box 5, counted in pixels.
expect_double_scale() {
    wait_until "a picture of 2800x400" grep -q 'create_buffer(.*, 2800, 400,' "$scratch/console"
    wait_until "the pointer" pointer_has_entered
    xdotool mousemove 399 200 click 1 mousemove 1600 200 click 1
    wait_until "both moves" grep -q '"steps": "1 5"' "$XDG_RUNTIME_DIR/save.json"
}

pointer_has_entered() {
    xdotool mousemove $((RANDOM % 200)) 100
    grep -q 'wl_pointer.*\.enter(' "$scratch/console"
}

check_wayland() {
    step "Checking the Linux archive under headless Wayland"
    under_weston expect_boxes strip:0000002 --backend=headless-backend.so --width=1600 --height=400
    under_weston expect_title_bar strip:0000002 --backend=headless-backend.so --width=1600 --height=400
    step "Checking the Linux archive on a display scaled by 2"
    under_weston expect_double_scale strip:2202220 \
        --backend=x11-backend.so --shell=kiosk-shell.so --width=1400 --height=200 --scale=2
}

check_deb() {
    step "Checking the .deb"
    local deb=$PWD/dist/boxshift_${version}_amd64.deb root=$scratch/deb
    lintian --fail-on error "$deb"
    [[ $(dpkg-deb --field "$deb" Depends) == *libdecor-0-plugin-1* ]] || die "the .deb does not ask for a title bar's plugin"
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
