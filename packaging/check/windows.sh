# shellcheck shell=bash
# The Windows zip, under Wine.

check_windows() {
    step "Checking the Windows zip under Wine"
    ensure_debian wine wine64 gcc-mingw-w64-x86-64-win32 llvm-19
    local folder=$scratch/boxshift-$version-windows-x86_64 resources kind arguments
    local exe=$folder/boxshift.exe
    unzip -q "dist/${folder##*/}.zip" -d "$scratch"
    expect_licenses "$folder" SDL SDL_ttf FreeType MinGW-w64
    resources=$(llvm-readobj-19 --coff-resources --file-headers "$exe")
    for kind in 'Type: GROUP_ICON' 'Type: VERSIONINFO' 'Type: MANIFEST' IMAGE_SUBSYSTEM_WINDOWS_CUI; do
        grep -q "$kind" <<<"$resources" || die "boxshift.exe lacks $kind"
    done
    grep -q PerMonitorV2 "$exe" || die "boxshift.exe has no DPI manifest"

    local -x WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe="
    wineboot --init 2>/dev/null
    local stand_in=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [ -e "$stand_in" ] || x86_64-w64-mingw32-gcc -shared packaging/check/bcryptprimitives.c -ladvapi32 -o "$stand_in"

    [[ $(wine "$exe" --help | cat) == *--data-dir* ]] || die "--help cannot be piped"
    unpack_linux_archive
    for arguments in "strip --count 5" "grid --count 5" "grid --size 11" "grid --size 21"; do
        # shellcheck disable=SC2086
        [ "$(wine "$exe" deal $arguments --seed 7 --json)" = "$("$linux/boxshift" deal $arguments --seed 7 --json)" ] ||
            die "deal $arguments differs between Windows and Linux"
    done
    plays wine "$exe"
    wineserver --kill || true
}
