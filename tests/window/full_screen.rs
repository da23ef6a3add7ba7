//! To the full screen and back, with and without a window manager.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use x11rb::protocol::xproto::ConnectionExt;

use crate::ENDLESS;
use crate::display::{Display, Process, wait_for};
use crate::game::Game;

/// The left, the top, the width and the height.
type Area = (i16, i16, u16, u16);

const LEFT_SCREEN: Area = (0, 0, 1600, 900);
const RIGHT_SCREEN: Area = (1600, 0, 1600, 900);

#[derive(Clone, Copy, PartialEq)]
enum Manager {
    None,
    Openbox,
    /// As tiling window managers are.
    OpenboxWithoutFrames,
}

impl Manager {
    /// Returns once it manages windows.
    fn start(self, display: &Display, folder: &Path) -> Option<Process> {
        let frames = match self {
            Self::None => return None,
            Self::Openbox => "yes",
            Self::OpenboxWithoutFrames => "no",
        };
        let (settings, ready) = (folder.join("openbox.xml"), folder.join("ready"));
        let rule = format!(
            "<applications><application class='*'><decor>{frames}</decor></application></applications>"
        );
        fs::write(&settings, format!("<openbox_config>{rule}</openbox_config>")).unwrap();
        let mut openbox = display.command("openbox");
        openbox.args(["--sm-disable", "--startup", "touch ready", "--config-file"]).arg(settings);
        let openbox =
            openbox.current_dir(folder).env("HOME", folder).stdout(Stdio::null()).stderr(Stdio::null());
        let openbox = Process(openbox.spawn().expect("Openbox is missing; scripts/test installs it"));
        wait_for("Openbox", || ready.exists().then_some(()));
        Some(openbox)
    }
}

/// Xvfb has one output, which SDL takes for one display however it is divided. Xorg's dummy driver has many.
fn two_screens(folder: &Path) -> Display {
    const SETTINGS: &str = r#"
        Section "ServerFlags"
            Option "AutoAddDevices" "false"
            Option "AutoAddGPU" "false"
        EndSection
        Section "Device"
            Identifier "card"
            Driver "dummy"
            VideoRam 32768
        EndSection
        Section "Screen"
            Identifier "screen"
            Device "card"
            DefaultDepth 24
        EndSection
    "#;
    fs::write(folder.join("xorg.settings"), SETTINGS).unwrap();
    // The Xorg on the path may be a wrapper, which lets only a user at the console start it.
    let places = ["/usr/lib/xorg/Xorg", "/usr/libexec/Xorg", "/usr/lib/Xorg"];
    let mut xorg = Command::new(places.into_iter().find(|path| Path::new(path).is_file()).unwrap_or("Xorg"));
    // A folder without a file named *.conf keeps the settings for the machine's real screens out.
    xorg.current_dir(folder).args(["-config", "xorg.settings", "-configdir", ".", "-logfile", "xorg.log"]);
    let display = Display::served_by(xorg);
    for step in [
        "--newmode wide 0 1600 0 0 0 900 0 0 0",
        "--addmode DUMMY0 wide",
        "--addmode DUMMY1 wide",
        "--output DUMMY0 --mode wide --output DUMMY1 --mode wide --pos 1600x0",
        // Only this has the server find that the second output is now connected.
        "--query",
    ] {
        assert!(display.command("xrandr").args(step.split(' ')).output().unwrap().status.success());
    }
    display
}

fn area(game: &Game) -> Area {
    let x11 = &game.display.x11;
    let size = x11.get_geometry(game.window).unwrap().reply().unwrap();
    let at = x11.translate_coordinates(game.window, game.display.root(), 0, 0).unwrap().reply().unwrap();
    (at.dst_x, at.dst_y, size.width, size.height)
}

#[track_caller]
fn expect_area(game: &Game, wanted: Area) {
    wait_for(&format!("the window to go from {:?} to {wanted:?}", area(game)), || {
        (area(game) == wanted).then_some(())
    });
}

/// A move shows that the game is done with all keys before it.
#[track_caller]
fn expect_to_stay(game: &Game, wanted: Area) {
    expect_area(game, wanted);
    let title = game.title();
    game.keys("1");
    wait_for("a move", || (game.title() != title).then_some(()));
    expect_area(game, wanted);
}

fn goes_back_to_where_it_was(manager: Manager) {
    let folder = tempfile::tempdir().unwrap();
    let display = two_screens(folder.path());
    let _manager = manager.start(&display, folder.path());
    let game = Game::start(&display, folder.path(), ENDLESS);
    let at_the_start = area(&game);
    for (x, screen) in [(37, LEFT_SCREEN), (1711, RIGHT_SCREEN)] {
        game.manage("windowmove", &format!("{x} 123"));
        // A frame may come between the place asked for and the window.
        let moved = wait_for("the move", || Some(area(&game)).filter(|area| (x..x + 20).contains(&area.0)));
        for wanted in [screen, moved, screen, moved] {
            game.keys("F11");
            expect_to_stay(&game, wanted);
        }
        game.keys("F11 F11 F11 F11");
        expect_to_stay(&game, moved);
    }
    game.quit();

    let game = Game::start(&display, folder.path(), "--fullscreen");
    expect_to_stay(&game, LEFT_SCREEN);
    game.keys("F11");
    expect_to_stay(&game, at_the_start);
}

#[test]
#[ignore = "needs Xorg"]
fn without_a_window_manager_it_goes_back_to_where_it_was() {
    goes_back_to_where_it_was(Manager::None);
}

#[test]
#[ignore = "needs Xorg and Openbox"]
fn under_a_window_manager_it_goes_back_to_where_it_was() {
    goes_back_to_where_it_was(Manager::Openbox);
}

#[test]
#[ignore = "needs Xorg and Openbox"]
fn without_a_frame_it_goes_back_to_where_it_was() {
    goes_back_to_where_it_was(Manager::OpenboxWithoutFrames);
}

#[test]
#[ignore = "needs Xvfb and Openbox"]
fn alt_enter_switches_once_however_long_it_is_held_and_plays_no_move() {
    // X11 numbers the keys by their places: 36 is Enter, and 104 the keypad's.
    for manager in [Manager::None, Manager::Openbox] {
        let (display, folder) = (Display::new(1600, 900), tempfile::tempdir().unwrap());
        let _manager = manager.start(&display, folder.path());
        let game = Game::start(&display, folder.path(), ENDLESS);
        let window = area(&game);
        for (enter, wanted) in [(36, LEFT_SCREEN), (104, window)] {
            game.keys("Right");
            display.xdotool(&format!("keydown alt keydown {enter}"));
            expect_area(&game, wanted);
            // Enter repeats, with Alt and then without it.
            for _ in 0..10 {
                display.xdotool("sleep 0.12");
                assert_eq!(area(&game), wanted);
            }
            display.xdotool(&format!("keyup alt sleep 0.3 keyup {enter}"));
            expect_to_stay(&game, wanted);
        }
        game.quit();
        assert_eq!(crate::saving::current(folder.path())["steps"], "1 1");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn on_a_1024_pixel_screen_it_points_to_f11_which_shows_all_of_it_and_is_not_saved() {
    let (display, folder) = (Display::new(1024, 768), tempfile::tempdir().unwrap());
    let has_size = |game: &Game, size: &str| {
        wait_for(size, || {
            display.xdotool(&format!("getwindowgeometry {}", game.window)).ends_with(size).then_some(())
        });
    };
    let game = Game::start(&display, folder.path(), "--board strip:0000022");
    wait_for("the notice", || game.pixels((400, 150), (600, 4)).contains(&[250, 246, 232]).then_some(()));
    for size in ["1024x768", "1400x200", "1024x768"] {
        game.keys("F11");
        has_size(&game, size);
    }
    game.click([(1020, 384)]);
    game.expect_title("Win - 1 move");
    game.quit();
    for (flag, size) in [("", "1400x200"), ("--fullscreen", "1024x768")] {
        has_size(&Game::start(&display, folder.path(), flag), size);
    }
}
