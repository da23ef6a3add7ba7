# shellcheck shell=bash
# What is asked of every package.

# expect_licenses FOLDER [NAME...]: those that every package has, and the named ones.
expect_licenses() {
    local name
    for name in Boxshift PressStart2P Rust-crates Rust-standard-library "${@:2}"; do
        [ -n "$(find "$1/licenses" -name "$name.*" -size +0)" ] || die "$1 lacks the license of $name"
    done
}

# plays COMMAND...: from an empty folder, wins Strip by real clicks, with a restart halfway.
plays() {
    local folder
    folder=$(mktemp -d "$scratch/play.XXXXXX")
    start_game env --chdir "$folder" "$@" --data-dir saved --board strip:2202220
    grep -q '^ *saving: saved' "$scratch/console" || die "saving does not work: $(cat "$scratch/console")"
    xdotool getwindowgeometry "$window" | grep -q 'Geometry: 1400x200$' || die "the window is not 1400x200"
    click_box 1
    wait_until "the first move" title_has 'Strip - 1 move, par 2'
    quit_game

    start_game env --chdir "$folder" "$@" --data-dir saved
    title_has 'Strip - 1 move, par 2' || die "the save did not come back"
    click_box 5
    wait_until "the win" title_has 'Win - 2 moves'
    quit_game
}

unpack_linux_archive() {
    linux=$scratch/boxshift-$version-linux-x86_64
    tar -xzf "dist/${linux##*/}.tar.gz" -C "$scratch"
}
