# shellcheck shell=bash
# An archive that carries SDL, and a .deb that uses the system's.

GLIBC=2.28
LINUX=x86_64-unknown-linux-gnu
APP_ID=game.boxshift.Boxshift

package_linux() {
    use_rust
    linux_archive
    linux_deb
}

build_sdl_for_linux() {
    # The system's headers come last, for X11, Wayland and sound. SDL loads those libraries at run time.
    cat >"$1/cc" <<WRAPPER
#!/bin/sh
exec "$python_tools/bin/python" -m ziglang cc -target x86_64-linux-gnu.$GLIBC "\$@" \
    -idirafter /usr/include -idirafter /usr/include/x86_64-linux-gnu
WRAPPER
    chmod +x "$1/cc"
    build_sdl "$1" "$1/cc" ar \
        "VIDEO_DRIVER_X11_DYNAMIC VIDEO_DRIVER_WAYLAND_DYNAMIC_LIBDECOR AUDIO_DRIVER_ALSA_DYNAMIC AUDIO_DRIVER_PULSEAUDIO_DYNAMIC" \
        -DCMAKE_LIBRARY_ARCHITECTURE=x86_64-linux-gnu -DCMAKE_RANLIB="$(command -v ranlib)" \
        -DSDL_{KMSDRM,SNDIO,JACK,PIPEWIRE,LIBSAMPLERATE,VULKAN,HIDAPI_LIBUSB}=OFF
}

# add_desktop_files PREFIX
add_desktop_files() {
    local side
    install -Dm644 -t "$1/share/applications" packaging/linux/$APP_ID.desktop
    mkdir -p "$1/share/metainfo" "$1/share/man/man6"
    fill_in packaging/linux/$APP_ID.metainfo.xml >"$1/share/metainfo/$APP_ID.metainfo.xml"
    fill_in packaging/linux/boxshift.6 | gzip -9n >"$1/share/man/man6/boxshift.6.gz"
    for side in 32 64 128 256; do
        scale_icon $side "$1/share/icons/hicolor/${side}x$side/apps/boxshift.png"
    done
}

linux_archive() {
    # libsdl2-dev brings the headers of all that SDL's drivers talk to.
    ensure_debian cmake ninja-build libsdl2-dev libdecor-0-dev
    use_python_tools
    use_sdl_sources
    local sdl=${sdl_sources##*/}-linux name=boxshift-$version-linux-x86_64
    once "$sdl" build_sdl_for_linux
    BOXSHIFT_SDL_DIR=$cache/$sdl/lib compile zigbuild $LINUX.$GLIBC "$stage/$name/boxshift"

    step "Packing the Linux archive"
    add_papers "$stage/$name" $LINUX
    add_sdl_licenses "$stage/$name/licenses"
    add_desktop_files "$stage/$name"
    tar -C "$stage" --sort=name --owner=0 --group=0 --mtime="@$SOURCE_DATE_EPOCH" -c "$name" | gzip -9n >"$stage/$name.tar.gz"
    publish "$name.tar.gz"
}

linux_deb() {
    ensure_debian libsdl2-dev libsdl2-ttf-dev dpkg-dev
    local root=$stage/deb name=boxshift_${version}_amd64.deb
    local doc=$root/usr/share/doc/boxshift
    local maintainer=${BOXSHIFT_MAINTAINER:-The Boxshift developers <boxshift@packages.invalid>} depends
    compile build $LINUX "$root/usr/games/boxshift"

    step "Packing the .deb"
    add_desktop_files "$root/usr"
    add_papers "$doc" $LINUX
    {
        cat LICENSE
        echo
        echo "The licenses of the font and of the Rust libraries in the program are in /usr/share/doc/boxshift/licenses."
    } >"$doc/copyright"
    printf 'boxshift (%s) unstable; urgency=medium\n\n  * Boxshift %s.\n\n -- %s  %s\n' \
        "$version" "$version" "$maintainer" "$(date -Ru -d "@$SOURCE_DATE_EPOCH")" | gzip -9n >"$doc/changelog.gz"

    mkdir -p "$root/DEBIAN" "$stage/debian"
    touch "$stage/debian/control"
    depends=$(cd "$stage" && dpkg-shlibdeps -O "$root/usr/games/boxshift")
    # Under GNOME and Weston the title bar is drawn by a plugin of libdecor, which libdecor only recommends.
    cat >"$root/DEBIAN/control" <<CONTROL
Package: boxshift
Version: $version
Architecture: amd64
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}, libdecor-0-plugin-1-cairo | libdecor-0-plugin-1
Section: games
Priority: optional
Description: two retro color puzzles in one wide window
 In Strip, a click shifts a box and its neighbors, and all seven must become
 one color. In Grid, groups of three or more squares are removed from a board
 that grows with each level. Every deal can be won, and the hints are true.
CONTROL
    (cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
    chmod -R u+w,go=rX "$root"
    dpkg-deb --root-owner-group -Zxz --build "$root" "$stage/$name" >/dev/null
    publish "$name"
}
