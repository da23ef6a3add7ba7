//! With a sound server of the test's own, which loses a device or ends.
//!
//! Installing PulseAudio can displace a desktop's own sound server, so `scripts/test` leaves these to `.ci/run`.

use std::os::unix::net::{UnixListener, UnixStream};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::display::{Display, Process, wait_for};
use crate::game::{Game, command};
use crate::{ENDLESS, setup};

struct Server<'a> {
    folder: &'a Path,
    _process: Process,
}

/// Points `command` to the server in `folder`, and to no other.
fn served_from<'a>(folder: &Path, command: &'a mut Command) -> &'a mut Command {
    let address = format!("unix:{}", folder.join("socket").display());
    command.env("HOME", folder).env("XDG_RUNTIME_DIR", folder).env("XDG_CONFIG_HOME", folder);
    command.env("PULSE_SERVER", address).env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
}

impl<'a> Server<'a> {
    /// It has two devices, which are its modules 0 and 1.
    fn start(folder: &'a Path) -> Self {
        let socket = folder.join("socket");
        let door = format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
        let mut server = Command::new("pulseaudio");
        server.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]);
        server.args(["-L", "module-null-sink", "-L", "module-null-sink", "-L", &door]).stderr(Stdio::null());
        let process = served_from(folder, &mut server).spawn();
        let process = Process(process.expect("PulseAudio is missing; .ci/run installs it"));
        wait_for("PulseAudio", || UnixStream::connect(&socket).ok());
        Self { folder, _process: process }
    }

    fn ask(&self, request: &str) -> String {
        let output =
            served_from(self.folder, Command::new("pactl").args(request.split(' '))).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    }

    /// Waits until something plays, and returns the numbers of its stream and of its device.
    #[track_caller]
    fn expect_playing(&self) -> (u32, u32) {
        wait_for("the music", || {
            let list = self.ask("list short sink-inputs");
            let mut numbers = list.split('\t').map_while(|field| field.parse().ok());
            numbers.next().zip(numbers.next())
        })
    }
}

fn start_game<'a>(display: &'a Display, folder: &Path, flag: &str) -> Game<'a> {
    let mut command = command(display, folder, &format!("{ENDLESS} {flag}"));
    served_from(folder, &mut command).env("SDL_AUDIODRIVER", "pulseaudio");
    Game::run(display, command)
}

/// Muted, it opens no device just to try it. So the one that is open is the music's.
fn start_music<'a>(display: &'a Display, folder: &Path) -> Game<'a> {
    let game = start_game(display, folder, "--mute");
    // The second key puts away the notice of the first.
    game.keys("m Right");
    game
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_server_that_ends_is_reported_and_the_music_comes_back_with_it() {
    let (display, folder) = setup();
    let server = Server::start(folder.path());
    let game = start_music(&display, folder.path());
    server.expect_playing();
    drop(server);
    game.expect_console("Not working: sound: ");
    game.expect_alert();
    let server = Server::start(folder.path());
    server.expect_playing();
    game.expect_console("\nWorking: sound");
    game.quit();
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn when_one_of_two_devices_goes_the_music_plays_on_the_other() {
    let (display, folder) = setup();
    let server = Server::start(folder.path());
    let game = start_music(&display, folder.path());
    let (stream, device) = server.expect_playing();
    server.ask(&format!("unload-module {device}"));
    wait_for("a new stream on the other device", || {
        Some(server.expect_playing()).filter(|now| now.0 != stream && now.1 != device)
    });
    game.keys("1");
    game.expect_title("1 move");
    assert!(!game.console().contains("Not working: sound"));
    game.quit();
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_server_that_never_answers_does_not_hold_up_the_game() {
    let (display, folder) = setup();
    let _server = UnixListener::bind(folder.path().join("socket")).unwrap();
    let game = start_game(&display, folder.path(), "");
    game.expect_console("Not working:\n  sound: the device has not answered yet");
    game.keys("1");
    game.expect_title("1 move");
    game.quit();
}
