//! The real binary, running on a [`Display`].

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::NamedTempFile;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, EventMask, Window,
};

use crate::display::{Display, Process, Rgb, wait_for};

pub const BINARY: &str = env!("CARGO_BIN_EXE_boxshift");

pub struct Game<'a> {
    pub display: &'a Display,
    pub process: Process,
    pub window: Window,
    console: NamedTempFile,
}

/// The game's command, with a sound device that always opens.
pub fn command(display: &Display, folder: &Path, arguments: &str) -> Command {
    let mut command = display.command(BINARY);
    command.arg("--data-dir").arg(folder).args(arguments.split_whitespace()).env("SDL_AUDIODRIVER", "dummy");
    command
}

/// The first answer of a subcommand.
pub fn subcommand(arguments: &str) -> Value {
    let output = Command::new(BINARY).args(arguments.split(' ')).arg("--json").output().unwrap();
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().next().unwrap().unwrap()
}

pub fn moves(answer: &Value) -> Vec<&str> {
    answer["moves"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

/// Where to click for a move, on Strip or on a Grid board of `side`.
pub fn place(word: &str, side: i32) -> (i32, i32) {
    if let Ok(number) = word.parse::<i32>() {
        return (200 * number - 100, 100);
    }
    let (column, row) = (i32::from(word.as_bytes()[0] - b'a'), word[1..].parse::<i32>().unwrap());
    let (cell, half) = (200 / side, 200 / side * side / 2);
    (if side < 13 { 700 } else { 180 } - half + column * cell + cell / 2, 100 + half - row * cell + cell / 2)
}

impl<'a> Game<'a> {
    pub fn start(display: &'a Display, folder: &Path, arguments: &str) -> Self {
        Self::run(display, command(display, folder, arguments))
    }

    /// Returns once the game has printed its summary and has the keyboard.
    pub fn run(display: &'a Display, command: Command) -> Self {
        let mut game = Self::launch(display, command);
        game.window = display
            .xdotool(&format!("search --all --pid {} --name Boxshift", game.process.0.id()))
            .parse()
            .unwrap();
        game.focus();
        game
    }

    /// Returns once the game has printed its summary. It does not look for a window of X11.
    pub fn launch(display: &'a Display, mut command: Command) -> Self {
        let console = NamedTempFile::new().unwrap();
        let log = || fs::File::options().append(true).open(&console).unwrap();
        let process =
            Process(command.env("BOXSHIFT_LOG_FRAMES", "1").stdout(log()).stderr(log()).spawn().unwrap());
        let game = Self { display, process, window: 0, console };
        game.expect_console("Not working:");
        if let Ok(version) = std::env::var("BOXSHIFT_EXPECTED_SDL") {
            assert!(game.console().contains(&format!("\nSDL {version},")), "{}", game.console());
        }
        game
    }

    /// Runs an xdotool command that takes a window, such as `windowsize`.
    pub fn manage(&self, action: &str, arguments: &str) {
        self.display.xdotool(&format!("{action} {} {arguments}", self.window));
    }

    pub fn focus(&self) {
        self.manage("windowraise", "");
        self.manage("windowfocus --sync", "");
    }

    pub fn console(&self) -> String {
        fs::read_to_string(&self.console).unwrap()
    }

    /// How many microseconds each frame so far has taken.
    pub fn frames(&self) -> Vec<u32> {
        self.console()
            .lines()
            .filter_map(|line| line.strip_prefix("frame ")?.strip_suffix(" us")?.parse().ok())
            .collect()
    }

    pub fn title(&self) -> String {
        let in_utf8 = self.display.x11.intern_atom(false, b"_NET_WM_NAME").unwrap().reply().unwrap().atom;
        let name = self.display.x11.get_property(false, self.window, in_utf8, AtomEnum::ANY, 0, 256);
        String::from_utf8(name.unwrap().reply().unwrap().value).unwrap()
    }

    #[track_caller]
    pub fn expect_title(&self, part: &str) {
        wait_for(&format!("a title with {part:?}"), || self.title().contains(part).then_some(()));
    }

    #[track_caller]
    pub fn expect_console(&self, part: &str) {
        wait_for(&format!("{part:?} on the console"), || self.console().contains(part).then_some(()));
    }

    /// Waits for the red in which the window reports a problem.
    #[track_caller]
    pub fn expect_alert(&self) {
        wait_for("an alert in the window", || {
            self.pixels((0, 0), (1400, 200)).contains(&[255, 138, 128]).then_some(())
        });
    }

    #[track_caller]
    pub fn expect_clean_exit(mut self) {
        self.expect_status(0);
    }

    #[track_caller]
    pub fn expect_status(&mut self, code: i32) {
        let status = wait_for("the game to end", || self.process.0.try_wait().unwrap());
        assert_eq!(status.code(), Some(code), "{status}, after:\n{}", self.console());
    }

    pub fn pixels(&self, (x, y): (i16, i16), size: (u16, u16)) -> Vec<Rgb> {
        let at = self
            .display
            .x11
            .translate_coordinates(self.window, self.display.root(), x, y)
            .unwrap()
            .reply()
            .unwrap();
        self.display.pixels((at.dst_x, at.dst_y), size)
    }

    /// Waits until the game has read every event so far, by pinging it as a window manager would.
    fn catch_up(&self) {
        let x11 = &self.display.x11;
        let answers = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        x11.change_window_attributes(self.display.root(), &answers).unwrap();
        let data = [self.display.atom("_NET_WM_PING"), x11.generate_id().unwrap(), self.window, 0, 0];
        self.send("WM_PROTOCOLS", data);
        wait_for("the answer to a ping", || {
            std::iter::from_fn(|| x11.poll_for_event().unwrap()).find(
                |event| matches!(event, Event::ClientMessage(answer) if answer.data.as_data32() == data),
            )
        });
    }

    /// Sends the window a client message.
    pub fn send(&self, kind: &str, data: [u32; 5]) {
        let message = ClientMessageEvent::new(32, self.window, self.display.atom(kind), data);
        self.display.x11.send_event(false, self.window, EventMask::NO_EVENT, message).unwrap();
        self.display.x11.flush().unwrap();
    }

    /// Types no sooner and no faster than SDL can follow. When it reads that the focus or the mouse
    /// has come, it asks which modifiers are down by then, so a later Ctrl would count for an
    /// earlier key. And it takes a key that goes up and down within 2 ms for a repeat.
    pub fn keys(&self, keys: &str) {
        self.catch_up();
        self.display.xdotool(&format!("key --delay 12 {keys}"));
    }

    /// Clicks as fast as xdotool can.
    pub fn click(&self, points: impl IntoIterator<Item = (i32, i32)>) {
        let click = |(x, y)| format!("mousemove --window {} {x} {y} mousedown 1 mouseup 1 ", self.window);
        self.display.xdotool(&points.into_iter().map(click).collect::<String>());
    }

    pub fn click_moves(&self, moves: &[&str], side: i32) {
        self.click(moves.iter().map(|word| place(word, side)));
    }

    #[track_caller]
    pub fn quit(self) {
        self.keys("ctrl+q");
        self.expect_clean_exit();
    }
}

impl Drop for Game<'_> {
    /// A test that fails shows whether the game had ended, and what it had said.
    #[expect(clippy::print_stderr, reason = "the test runner shows what this macro prints with the failure")]
    fn drop(&mut self) {
        if std::thread::panicking() {
            let status = self.process.0.try_wait().ok().flatten();
            let console = fs::read_to_string(&self.console).unwrap_or_default();
            eprintln!("The game's exit status is {status:?}, and its console holds:\n{console}");
        }
    }
}
