//! Starts the game: the window and its first frame at once, and all else after.

use std::path::PathBuf;
use std::{env, thread};

use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

use super::audio::Speaker;
use super::console::{self, Finding};
use super::gamepad::Gamepads;
use super::shell::Shell;
use super::store::{self, Opened};
use super::window::{self, Window};
use super::xlib;
use crate::app::{App, Input, Launch, Notice, Part};
use crate::view::Font;

/// The failure of a part without which there is no game.
#[derive(Debug, thiserror::Error)]
#[error("{part}: {cause}")]
pub struct Fatal {
    part: Part,
    cause: String,
}

impl Fatal {
    pub(super) fn of<E: ToString>(part: Part) -> impl Fn(E) -> Self {
        move |cause| Self { part, cause: cause.to_string() }
    }
}

/// The name of an `SDL_` variable that is not UTF-8. SDL would quote it in an error, on which the
/// crate panics.
pub fn garbled_setting() -> Option<String> {
    let garbled = env::vars_os().filter(|(_, value)| value.to_str().is_none());
    garbled.filter_map(|(name, _)| name.into_string().ok()).find(|name| name.starts_with("SDL_"))
}

/// Plays until the player leaves.
pub fn play(launch: Launch, data_folder: Option<PathBuf>) -> Result<(), Fatal> {
    console::identify();
    let mut shell = start(launch, data_folder).inspect_err(|fatal| {
        console::summarize(&[(fatal.part, Err(fatal.cause.clone()))]);
        alert(fatal);
    })?;
    shell.run().inspect_err(alert)
}

/// Shows a message box where the console is not seen, or closes with the program.
fn alert(fatal: &Fatal) {
    if !fatal.cause.starts_with(window::NO_DISPLAY) && !console::stays_in_view() {
        let _ = show_simple_message_box(MessageBoxFlag::ERROR, "Boxshift", &fatal.to_string(), None);
    }
}

fn start(launch: Launch, data_folder: Option<PathBuf>) -> Result<Shell, Fatal> {
    // Checking a long history takes a while, and so does reaching the display: do both at once.
    let loading =
        thread::Builder::new().spawn(|| store::open(data_folder)).map_err(Fatal::of(Part::Saving))?;
    window::set_hints();
    xlib::survive_errors();
    let sdl = sdl2::init().map_err(Fatal::of(Part::Video))?;
    let video = window::connect(&sdl).map_err(Fatal::of(Part::Video))?;
    let font = Font::load().map_err(Fatal::of(Part::Font))?;
    let loaded = loading.join().map_err(|_| "the save could not be read");
    let Opened { profile, store, troubles, another_copy_runs } = loaded.map_err(Fatal::of(Part::Saving))?;

    let app = App::new(launch, profile);
    let window = Window::open(video, font, &app).map_err(Fatal::of(Part::Video))?;
    let mut findings: Vec<Finding> =
        vec![(Part::Video, Ok(window.describe())), (Part::Font, Ok(Font::NAME.to_owned()))];
    let mut shell = Shell::new(&sdl, app, window)?;

    findings.push((
        Part::Sound,
        Speaker::start(&sdl).map(|speaker| shell.speaker.insert(speaker).driver().to_owned()),
    ));
    findings.push((Part::Gamepad, Gamepads::start(&sdl).map(|pads| shell.gamepads.insert(pads).describe())));
    findings.push((Part::Saving, store.and_then(|store| shell.start_saving(store))));

    if another_copy_runs {
        shell.update(Input::Notice(Notice::plain(
            "Another copy is running, so this one has a game of its own",
        )));
    }
    if !troubles.is_empty() {
        shell.update(Input::Notice(Notice::bad(troubles.join(" "))));
    }
    for (part, found) in &findings {
        shell.update(Input::Fault(*part, found.clone().err()));
    }
    findings.extend(troubles.into_iter().map(|trouble| (Part::Saving, Err(trouble))));
    console::summarize(&findings);
    Ok(shell)
}
