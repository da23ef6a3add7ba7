//! The names that buttons give to actions.

use super::context::Context;
use super::controls::names::shortcut;
use super::scene::Icon;
use super::{Action, PageName};
use crate::game::Command;
use crate::rules::{ColorCount, Puzzle, StripRules, Twist, Weather};
use crate::text::{self, Text};

pub fn label(action: Action, context: &Context) -> Text {
    let session = &context.session;
    match action {
        Action::Game(Command::Undo) => text::undo(),
        Action::Game(Command::Redo) => text::redo(),
        Action::Game(Command::Retry) => text::retry(),
        Action::Game(Command::Reset) if session.board().puzzle() == Puzzle::Strip => text::new_strip(),
        Action::Game(Command::Reset) => text::reset(),
        Action::Game(Command::Next) if session.is_last_level() && session.slot().mode.is_run() => {
            text::new_run()
        }
        Action::Game(Command::Next) if session.board().as_tide().is_some() => text::new_game(),
        Action::Game(Command::Next | Command::ShowResults) => text::next(),
        Action::Game(Command::Switch) => puzzle(session.board().puzzle().other()),
        Action::Game(Command::Enter(mode)) => mode.name(),
        Action::Game(Command::Rewind(moves)) => {
            text::play_from((session.history().standing().moves as usize + 1).saturating_sub(moves))
        }
        Action::Game(Command::Hint) => text::hint(),
        Action::Game(Command::Review) => text::review(),
        Action::Game(Command::ClearRecords) => text::clear_records(),
        Action::Menu => text::menu(),
        Action::Back => text::back(),
        Action::Resume => text::resume(),
        Action::Open(page) => page.label(),
        Action::ToggleSound if context.options().sound => text::sound_on(),
        Action::ToggleSound => text::sound_off(),
        Action::FullScreen => text::full_screen(),
        Action::Copy => text::copy(),
        Action::Share(_) => text::share(),
        Action::Paste => text::paste(),
        Action::Export => text::export(),
        Action::Import => text::import(),
        Action::Exit => text::exit(),
        // The page that has a button for any other gives it its name.
        _ => Text::default(),
    }
}

/// The name of an icon, with the key that does the same.
pub fn with_shortcut(action: Action, context: &Context) -> Text {
    let name = || label(action, context);
    shortcut(action, context.device, context.keyboard)
        .map_or_else(name, |key| text::name_and_key(name(), key))
}

pub fn icon(action: Action) -> Option<Icon> {
    Some(match action {
        Action::Game(Command::Undo) => Icon::Undo,
        Action::Game(Command::Redo) => Icon::Redo,
        Action::Game(Command::Retry) => Icon::Retry,
        Action::Game(Command::Hint) => Icon::Hint,
        Action::Game(Command::Switch) => Icon::Switch,
        Action::Menu => Icon::Menu,
        Action::Open(PageName::Map) => Icon::Map,
        Action::Open(PageName::Sizes(_)) => Icon::Sizes,
        Action::Open(PageName::Calendar) => Icon::Calendar,
        Action::Open(PageName::Custom) => Icon::Sliders,
        _ => return None,
    })
}

pub fn puzzle(puzzle: Puzzle) -> Text {
    if puzzle == Puzzle::Strip { text::strip() } else { text::grid() }
}

pub fn weather(weather: Weather) -> Text {
    match weather {
        Weather::Ripples => text::ripples(),
        Weather::Swell => text::swell(),
        Weather::Surf => text::surf(),
        Weather::Storm => text::storm(),
        Weather::Flood => text::flood(),
    }
}

pub fn twist(twist: Twist) -> Text {
    match twist {
        Twist::Ring => text::ring(),
        Twist::Locks => text::locks(),
        Twist::Reach => text::hands(),
        Twist::Goal => text::goals(),
        Twist::Colors => text::colors(),
        Twist::TwoRows => text::two_rows(),
        Twist::Sleepers => text::sleepers(),
        Twist::Painters => text::painters(),
        Twist::Jugglers => text::jugglers(),
    }
}

/// What a twist of `rules` means, in one line.
pub fn about_twist(twist: Twist, rules: &StripRules) -> Text {
    match twist {
        Twist::Ring => text::about_ring(),
        Twist::Locks => text::about_lock(),
        Twist::Reach => text::about_reach(),
        Twist::Goal => text::about_goal(),
        Twist::Colors if rules.colors == ColorCount::TWO => text::about_two_colors(),
        Twist::Colors => text::about_four_colors(),
        Twist::TwoRows => text::about_two_rows(),
        Twist::Sleepers => rules.sleep.map(text::about_sleepers).unwrap_or_default(),
        Twist::Painters => text::about_painters(),
        Twist::Jugglers => text::about_jugglers(),
    }
}
