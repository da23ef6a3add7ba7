//! Starts the game: the window and its first frame at once, and all else after.

use std::path::PathBuf;
use std::{env, thread};

use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};
use sdl2::{Sdl, VideoSubsystem};

use super::queue::Queue;
use super::shell::{Parts, Shell};
use super::store::{self, Opened};
use super::summary::Summary;
use super::window::{self, Window};
use super::{Fatal, calendar, canvas, console, keys, memory, quiet, signals, xlib};
use crate::app::controls::names;
use crate::app::scene::Scene;
use crate::app::{App, Input, Notice, Overrides};
use crate::game::{Session, Start};
use crate::rules::reader::Note;
use crate::text::{self, Language, Part, Text};
use crate::view::Font;

/// What the command line asks for.
pub struct Launch {
    pub start: Start,
    /// On how the board that it names was read.
    pub notes: Vec<Note>,
    pub muted: bool,
    /// The tag of the language that it asks for.
    pub language: Option<String>,
    pub full_screen: bool,
    pub data_folder: Option<PathBuf>,
}

/// The name of an `SDL_` variable that is not UTF-8. SDL would quote it in an error, on which the
/// crate panics.
pub fn garbled_setting() -> Option<String> {
    let garbled = env::vars_os().filter(|(_, value)| value.to_str().is_none());
    garbled.filter_map(|(name, _)| name.into_string().ok()).find(|name| name.starts_with("SDL_"))
}

/// Plays until the player leaves.
pub fn play(launch: Launch) -> Result<(), Fatal> {
    xlib::skip_compose_table();
    memory::share_one_heap();
    console::identify();
    signals::survive_file_size_limit();
    let result = start_and_run(launch);
    // The sound thread may be stuck in a try, and the last error must still be seen.
    quiet::end();
    console::flush();
    result
}

fn start_and_run(launch: Launch) -> Result<(), Fatal> {
    let mut summary = Some(Summary::begin());
    let mut has_display = false;
    let started = start(launch, &mut summary, &mut has_display);
    if let (Err(fatal), Some(mut summary)) = (&started, summary) {
        summary.findings.push((fatal.part, Err(fatal.cause.clone())));
    }
    let mut shell = started.inspect_err(|fatal| alert(fatal, has_display))?;
    let played = shell.run().inspect_err(|fatal| alert(fatal, has_display));
    played.and(shell.finish())
}

/// Shows a message box where the console is not seen, or closes with the program.
fn alert(fatal: &Fatal, has_display: bool) {
    if has_display && !console::stays_in_view() {
        let _ = show_simple_message_box(
            MessageBoxFlag::ERROR,
            &text::game_name().to_string(),
            &fatal.message().to_string(),
            None,
        );
    }
}

fn connect() -> Result<(Sdl, VideoSubsystem), Fatal> {
    window::set_hints();
    xlib::survive_errors();
    let sdl = sdl2::init().map_err(Fatal::of(Part::Video))?;
    let video = window::connect(&sdl).map_err(|cause| Fatal { part: Part::Video, cause })?;
    Ok((sdl, video))
}

/// The shell takes over the summary, unless there is no game.
fn start(launch: Launch, summary: &mut Option<Summary>, has_display: &mut bool) -> Result<Shell, Fatal> {
    let Launch { start, notes, muted, language, full_screen, data_folder } = launch;
    // Checking a long history and dealing take a while, and so does reaching the display: do both at once.
    let load = move || {
        let mut opened = store::open(data_folder);
        (Session::new(start, std::mem::take(&mut opened.profile), calendar::today()), opened)
    };
    let loading = thread::Builder::new().spawn(load).map_err(Fatal::of(Part::Saving))?;
    let (sdl, video) = connect()?;
    *has_display = true;
    // The first use of the font is slow, so that is also done while the save is read.
    let mut font = Font::default();
    canvas::add_glyphs(&mut font, &Scene::default()).map_err(Fatal::of(Part::Font))?;
    let loaded =
        loading.join().map_err(|_| Fatal { part: Part::Saving, cause: text::console::save_was_not_read() });
    let (session, Opened { store, troubles, another_copy_runs, .. }) = loaded?;

    let overrides = Overrides { muted, language: language.map(|tag| Language::nearest(&tag)) };
    let system_language = Language::nearest(&sys_locale::get_locale().unwrap_or_default());
    let app = App::new(session, overrides, system_language);
    let mut window = Window::open(video, font, app.scene(), &app.title()).map_err(Fatal::of(Part::Video))?;
    let mut queue = Queue::new(&sdl).map_err(Fatal::of(Part::Video))?;
    let full_screen = full_screen.then(|| {
        queue.catch_up();
        window.toggle_full_screen()
    });
    let notices = [
        another_copy_runs.then(|| Notice::plain(text::another_copy_runs())),
        window.is_cut_off().then(keys::keyboard).and_then(names::narrow_screen),
        text::reading_notes(&notes).map(Notice::plain),
        full_screen
            .and_then(Result::err)
            .map(|cause| Notice::bad(text::cannot_switch_full_screen(Text::quote(cause)))),
        (!troubles.is_empty()).then(|| Notice::bad(text::list("\n", troubles.iter().cloned()))),
    ];
    let mut findings =
        vec![(Part::Video, Ok(window.describe())), (Part::Font, Ok(Text::quote(canvas::FONT_NAME)))];
    findings.extend(troubles.into_iter().map(|trouble| (Part::Saving, Err(trouble))));
    let mut shell = Shell::new(&sdl, app, window, queue)?;
    notices.into_iter().flatten().for_each(|notice| shell.update(Input::Notice(notice)));
    summary.iter_mut().for_each(|summary| (summary.findings, summary.has_window) = (findings.clone(), true));
    shell.start_parts(Parts { sdl: &sdl, store, summary: summary.take() });
    Ok(shell)
}
