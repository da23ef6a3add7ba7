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
    [ -e "$stand_in" ] || x86_64-w64-mingw32-gcc -Wall -Wextra -Werror -shared packaging/check/bcryptprimitives.c -ladvapi32 -o "$stand_in"

    [[ $(wine "$exe" --help | cat) == *--data-dir* ]] || die "--help cannot be piped"
    unpack_linux_archive
    for arguments in "strip --count 5" "journey --level 80" "grid --count 5" "grid --size 21" \
        "grid --size 11 --difficulty expert" "grid --width 56 --height 8 --colors 3"; do
        # shellcheck disable=SC2086
        [ "$(wine "$exe" deal $arguments --seed 7 --json)" = "$("$linux/boxshift" deal $arguments --seed 7 --json)" ] ||
            die "deal $arguments differs between Windows and Linux"
    done
    [[ $(wine "$exe" solve C:/missing.txt 2>&1) == *"no such file"* ]] || die "a missing file is not called that"
    plays wine "$exe"
    expect_german "$exe"
    expect_save_at_close "$exe"
    expect_size_at_dpi "$exe" 108 1575x225
    expect_size_at_dpi "$exe" 216 1400x200
    wineserver --kill || true
}

# Wine takes the language of Windows from this variable.
expect_german() {
    wineserver --wait
    start_game env LC_ALL=de_AT.UTF-8 wine "$1" --data-dir "$scratch/german" --board strip:2202220
    click_box 1
    wait_until "a title in German" title_has '1 Zug'
    quit_game
    wineserver --wait
}

# A move is made while the folder is out of reach, so that only the save at the exit can have it.
expect_save_at_close() {
    local folder=$scratch/closing
    x86_64-w64-mingw32-gcc -Wall -Wextra -Werror packaging/check/close-console.c -o "$scratch/close-console.exe"
    start_game wine "$1" --data-dir "$folder" --board strip:2202220
    mv "$folder" "$folder.away"
    touch "$folder"
    click_box 1
    wait_until "the save to fail" grep -q '^Not working: saving' "$scratch/console"
    rm "$folder"
    mv "$folder.away" "$folder"
    wine "$scratch/close-console.exe" || die "the game was not told that its console closed, or did not end"
    wait "$game"
    grep -q '"steps": "1"' "$folder/save.json" || die "closing the console lost the last move"
}

# expect_size_at_dpi EXE DPI SIZE: the window has that size, and a click lands on the box that it shows.
expect_size_at_dpi() {
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$2" /f >/dev/null
    wineserver --wait
    start_game wine "$1" --data-dir "$scratch/dpi-$2" --board strip:0000022
    xdotool getwindowgeometry "$window" | grep -q "Geometry: $3$" || die "at $2 dpi the window is not $3"
    xdotool mousemove --window "$window" $((${3%x*} * 6 / 7 + 2)) 50 click 1
    wait_until "a click on the last box at $2 dpi" title_has 'Win - 1 move'
    quit_game
}
