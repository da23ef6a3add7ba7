//! The names that buttons give to actions, and the keys that they show.

use super::context::Context;
use super::{Action, PageName};
use crate::game::{Command, Mode};
use crate::text::{self, Shortcut, Text};

pub fn label(action: Action, context: &Context) -> Text {
    let session = &context.session;
    match action {
        Action::Game(Command::Undo) => text::undo(),
        Action::Game(Command::Redo) => text::redo(),
        Action::Game(Command::Retry) => text::retry(),
        Action::Game(Command::Reset) => text::reset(),
        Action::Game(Command::Next) => text::next(),
        Action::Game(Command::Switch) => text::puzzle_name(session.board().puzzle().other()),
        Action::Game(Command::Enter(mode)) => text::mode_name(mode),
        Action::Game(Command::StartLevel(Mode::Journey, _)) | Action::Game(Command::StartCustom(_)) => {
            text::start()
        }
        Action::Game(Command::StartLevel(..)) => text::new_run(),
        Action::Game(Command::OpenDay(date)) => text::day_of_month(date),
        Action::Game(Command::Rewind(moves)) => {
            text::play_from((session.history().standing().moves as usize + 1).saturating_sub(moves))
        }
        Action::Hint => text::hint(),
        Action::Menu => text::menu(),
        Action::Back => text::back(),
        Action::Resume => text::resume(),
        Action::Open(page) => page.label(),
        Action::Set(setting) => text::setting_name(setting),
        Action::ToggleSound => text::sound_is(context.sound_is_on()),
        Action::FullScreen => text::full_screen(),
        Action::Copy => text::copy(),
        Action::Share(_) => text::share_button(),
        Action::Paste => text::paste(),
        Action::Exit => text::exit(),
        Action::Move(_) | Action::Confirm | Action::Shift(_) | Action::Choose(_) => Text::default(),
    }
}

pub fn shortcut(action: Action) -> Option<Shortcut> {
    Some(match action {
        Action::Game(Command::Undo) => Shortcut::Undo,
        Action::Game(Command::Redo) => Shortcut::Redo,
        Action::Game(Command::Retry) => Shortcut::Retry,
        Action::Game(Command::Reset) => Shortcut::Reset,
        Action::Game(Command::Next) => Shortcut::Play,
        Action::Game(Command::Switch) => Shortcut::Switch,
        Action::Hint => Shortcut::Hint,
        Action::Menu => Shortcut::Menu,
        Action::Open(PageName::Review) => Shortcut::Review,
        Action::ToggleSound => Shortcut::Sound,
        Action::FullScreen => Shortcut::FullScreen,
        Action::Copy => Shortcut::Copy,
        Action::Paste => Shortcut::Paste,
        Action::Exit => Shortcut::Exit,
        _ => return None,
    })
}
