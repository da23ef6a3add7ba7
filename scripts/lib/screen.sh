# shellcheck shell=bash
# Drives a real window on a private X server. Sourced after setup.sh.

# Makes $scratch, and at the exit removes it and ends all background jobs.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
}

# wait_until WHAT COMMAND...
wait_until() {
    local what=$1 deadline=$((SECONDS + 120))
    shift
    until "$@"; do
        [ $SECONDS -lt $deadline ] || die "gave up waiting for $what"
        sleep 0.05
    done
}

# start_display WIDTHxHEIGHT
start_display() {
    Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 "$1x24" 3>"$scratch/display" 2>/dev/null &
    wait_until Xvfb test -s "$scratch/display"
    DISPLAY=:$(cat "$scratch/display")
    export DISPLAY
    # The scripts read English titles, whatever the desktop speaks.
    export LANGUAGE=en
    unset WAYLAND_DISPLAY SDL_VIDEODRIVER
}

# Runs a command that starts the game, and sets $game to its process and $window to its window.
start_game() {
    : >"$scratch/console"
    "$@" >>"$scratch/console" 2>&1 &
    game=$!
    wait_until "the summary of: $*" grep -q '^Not working:' "$scratch/console"
    wait_until "the window of: $*" find_window
    xdotool windowfocus "$window"
}

find_window() { window=$(xdotool search --onlyvisible --name '^Boxshift - '); }

title_has() { xdotool getwindowname "$window" | grep -q -- "$1"; }

click_box() { xdotool mousemove --window "$window" $(($1 * 200 - 100)) 100 click 1; }

quit_game() {
    xdotool key ctrl+q
    wait "$game" || die "the game ended with status $?"
}
