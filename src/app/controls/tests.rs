//! Every key of many layouts.

use super::keyboard::{Held, Keyboard};
use super::keys::{self, Key, Keystroke};
use super::layout::Layout;
use super::{Device, names};
use crate::app::{Action, Direction};
use crate::game::Command;

const US: &str = "qwertyuiop[] asdfghjkl;' zxcvbnm,./";
pub const COLEMAK: &str = "qwfpgjluy;[] arstdhneio' zxcvbkm,./";

/// The three rows of each, what the help calls its keys for moving, and the keys of the `SHORTCUTS`.
pub const LAYOUTS: [(&str, &str, &str, &str); 12] = [
    ("US", US, "Arrows or WASD", "UYHVRNM"),
    ("AZERTY", "azertyuiop^$ qsdfghjklmù wxcvbn,;:!", "Arrows or ZQSD", "UYHVRNM"),
    ("Dvorak", "',.pyfgcrl/= aoeuidhtns- ;qjkxbmwvz", "Arrows or ,AOE", "UYHVRNM"),
    ("Colemak", COLEMAK, "Arrows or WARS", "UYHVTNM"),
    ("Workman", "qdrwbjfup;[] ashtgyneoi' zxmcvkl,./", "Arrows or DASH", "UYIVRNM"),
    ("Bépo", "bépoè^vdljzw auie,ctsrnm àyx.k'qghf", "Arrows or ÉAUI", "ZYHVRNM"),
    ("Neo", "xvlcwkhgfqß´ uiaeosnrtdy üöäpzbm,.j", "Arrows or VUIA", "ZYHBRNM"),
    ("Turkish F", "fgğıodrnhpqw uieaütkmlyş jövcçzsb.,", "Arrows or GUİE", "ZYHVRNM"),
    ("Russian", "йцукенгшщзхъ фывапролджэ ячсмитьбю.", "Arrows or WASD", "UYHVRNM"),
    ("Greek", ";ςερτυθιοπ[] ασδφγηξκλ´' ζχψωβνμ,./", "Arrows or WASD", "UYHVRNM"),
    ("Hebrew", "/'קראטוןםפ][ שדגכעיחלךף, זסבהנמצתץ.", "Arrows or WASD", "UYHVRNM"),
    ("Azerbaijani", "qüertyuiopöğ asdfghjklıə zxcvbnmçş.", "Arrows", "UYHVRNM"),
];

const SHORTCUTS: [Action; 7] = [
    Action::Game(Command::Undo),
    Action::Game(Command::Redo),
    Action::Game(Command::Hint),
    Action::Game(Command::Review),
    Action::Game(Command::Retry),
    Action::Game(Command::Reset),
    Action::ToggleSound,
];

pub fn keyboard(rows: &str) -> Keyboard {
    let at_place = |place| US.chars().zip(rows.chars()).find(|key| key.0 == place).map(|key| key.1);
    Keyboard { layout: Layout::new(at_place, |letter| rows.contains(letter)), ..Keyboard::default() }
}

/// The place of each key that does something, what the layout has on it, and what it does.
fn actions(rows: &str, held: Held) -> Vec<(char, char, Action)> {
    assert_eq!(rows.chars().count(), US.len());
    let letter = |sign: char| sign.is_ascii_lowercase().then_some(Key::Letter(sign));
    let press = |(place, sign)| {
        let keystroke = Keystroke { key: letter(sign), place: letter(place), held, has_num_lock: false };
        Some((place, sign, keystroke.action(keyboard(rows))?))
    };
    US.chars().zip(rows.chars()).filter_map(press).collect()
}

fn name(action: Action, rows: &str) -> Option<String> {
    names::shortcut(action, Device::Keyboard, keyboard(rows)).map(|name| name.to_string())
}

#[test]
fn the_four_keys_at_the_places_of_wasd_move_also_with_shift_and_no_others_do() {
    use Direction::*;
    for (layout, rows, named, _) in LAYOUTS {
        for shift in [false, true] {
            let step =
                |(place, _, action)| if let Action::Move(to) = action { Some((place, to)) } else { None };
            let steps: Vec<_> =
                actions(rows, Held { shift, ..Held::default() }).into_iter().filter_map(step).collect();
            assert_eq!(steps, [('w', Up), ('a', Left), ('s', Down), ('d', Right)], "{layout}");
        }
        assert_eq!(names::move_keys(keyboard(rows).layout).to_string(), named);
    }
}

#[test]
fn each_shortcut_has_one_key_which_is_the_one_that_is_named() {
    let control = Held { control: true, ..Held::default() };
    let with_control = [(Action::Copy, 'C'), (Action::Paste, 'V'), (Action::Exit, 'Q')];
    for (layout, rows, _, letters) in LAYOUTS {
        let plain = SHORTCUTS.into_iter().zip(letters.chars()).map(|row| (row, Held::default(), ""));
        for ((action, letter), held, prefix) in plain.chain(with_control.map(|row| (row, control, "Ctrl+"))) {
            let printed = |(place, sign, _): (char, char, _)| if rows.contains('e') { sign } else { place };
            let found: String =
                actions(rows, held).into_iter().filter(|key| key.2 == action).map(printed).collect();
            assert_eq!(found.to_uppercase(), letter.to_string(), "{layout}: {action:?}");
            assert_eq!(name(action, rows), Some(format!("{prefix}{letter}")), "{layout}");
        }
    }
}

#[test]
fn with_every_letter_on_a_key_that_moves_no_two_shortcuts_share_a_key() {
    for letter in 'a'..='z' {
        let traded = |sign| {
            if sign == 's' {
                letter
            } else if sign == letter {
                's'
            } else {
                sign
            }
        };
        let bindings: Vec<_> =
            keys::bindings(keyboard(&US.chars().map(traded).collect::<String>())).collect();
        assert_eq!(bindings.len(), keys::bindings(Keyboard::default()).count());
        for (modifier, key, _) in &bindings {
            assert_eq!(bindings.iter().filter(|row| (&row.0, &row.1) == (modifier, key)).count(), 1);
        }
    }
}

#[test]
fn a_key_that_cannot_be_pressed_is_not_named() {
    let retry = Action::Game(Command::Retry);
    assert_eq!(name(retry, "qtewsyuiop[] ardfxghjkl' zcvbnm;,./"), None, "both of its letters move");
    assert_eq!(name(Action::Exit, &US.replace('q', "x")), None, "Q is missing, and X has its place");
}
