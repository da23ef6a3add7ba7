//! Under Weston. It runs in a window of Xvfb, which gives it a mouse and lets the tests see its pixels.

use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::Stdio;

use crate::display::{Display, Process, Rgb, wait_for};
use crate::game::{Game, command};

const SCALE: u16 = 2;
const HEIGHT: u16 = 400;
const RED_BOX: Rgb = [232, 60, 60];

/// Its screen is `width` points wide. Returns once it takes connections in `folder`.
fn start_weston(display: &Display, folder: &Path, width: u16) -> Process {
    let mut weston = display.command("weston");
    weston.args(["--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=wayland-0"]);
    weston.args([format!("--width={width}"), format!("--height={HEIGHT}"), format!("--scale={SCALE}")]);
    let weston = weston.env("XDG_RUNTIME_DIR", folder).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let weston = Process(weston.expect("Weston is missing; scripts/test installs it"));
    wait_for("Weston", || UnixStream::connect(folder.join("wayland-0")).ok());
    weston
}

/// The first and the last column of the screen in which a red box shows, and a row in which one does.
fn red_boxes(display: &Display, size: (u16, u16)) -> Option<(usize, usize, usize)> {
    let (pixels, width) = (display.pixels((0, 0), size), usize::from(size.0));
    let red: Vec<_> = (0..pixels.len()).filter(|&index| pixels[index] == RED_BOX).collect();
    let columns = || red.iter().map(|index| index % width);
    Some((columns().min()?, columns().max()?, red[red.len() / 2] / width))
}

#[test]
#[ignore = "needs Xvfb and Weston"]
fn at_a_scale_of_2_it_is_1400_points_wide_where_that_fits_and_clicks_land_on_what_is_shown() {
    for (screen_points, window_pixels) in [(1600, 2800), (1280, 1400)] {
        let size = (screen_points * SCALE, HEIGHT * SCALE);
        let (display, folder) = (Display::new(size.0, size.1), tempfile::tempdir().unwrap());
        let _weston = start_weston(&display, folder.path(), screen_points);
        let mut command = command(&display, folder.path(), "--board strip:0001000 --mute");
        command.env("XDG_RUNTIME_DIR", folder.path()).env("WAYLAND_DISPLAY", "wayland-0");
        let game = Game::launch(&display, command);
        game.expect_console("video: wayland");

        // The boxes have edges of other colors.
        let (_, right, row) = wait_for(&format!("boxes over {window_pixels} pixels"), || {
            red_boxes(&display, size)
                .filter(|(left, right, _)| (window_pixels - 100..window_pixels).contains(&(right - left)))
        });
        // Weston's pointer moves by as much as that of X11, so they agree once both have been in the corner.
        display.xdotool(&format!("mousemove 0 0 mousemove {} {row} click 1", right - 40));
        wait_for("a move on the last box", || {
            (crate::saving::current(folder.path())["steps"] == "7").then_some(())
        });
    }
}
