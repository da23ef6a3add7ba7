//! Keys, fingers, gamepads, workers and glyphs.

use super::*;
use crate::app::scene::{Ink, Scene, Style, Widget};
use crate::app::tests::Player;
use crate::app::{Action, Input, Job, WINDOW};
use crate::game::{Command, Level, Mode, Order};
use crate::text::Language;
use crate::text::tests::all_words;
use crate::view::{self, Font};
use crate::web::{canvas, workers};

fn tab() -> Tab {
    Tab::with_board(&Rc::default(), "strip:0120120")
}

#[test]
fn a_shortcut_follows_its_letter_or_on_another_script_its_place() {
    // German, Russian and Greek.
    for (key, code, control) in [("z", "KeyY", true), ("г", "KeyU", false), ("Ζ", "KeyZ", true)] {
        let mut tab = tab();
        // French has the digits only with Shift.
        tab.key("é", "Digit2", false);
        tab.expect("1 move");
        assert!(tab.key(key, code, control).contains(&Request::KeepKey));
        tab.expect("0 moves");
    }
}

#[test]
fn tab_f11_and_pasting_are_left_to_the_browser() {
    for (key, code, control) in
        [("Tab", "Tab", false), ("F11", "F11", false), ("q", "KeyQ", true), ("v", "KeyV", true)]
    {
        assert_eq!(tab().key(key, code, control), [], "{key}");
    }
}

#[test]
fn a_finger_on_a_small_picture_may_tremble_and_may_miss_its_edge() {
    let mut tab = tab();
    // Box 1 ends at 50.
    for (phase, x) in [("down", 46), ("move", 52), ("up", 53)] {
        tab.send("pointer", json!({ "phase": phase, "isTouch": true, "x": x, "y": 55, "width": 350 }));
    }
    assert!(
        tab.key("c", "KeyC", true).contains(&Request::Copy("https://example.org/#strip:1220120".to_owned()))
    );
}

#[test]
fn the_press_that_wakes_a_gamepad_is_no_move_and_a_held_button_is_one() {
    let mut tab = tab();
    for a in [1, 1, 0, 1, 1] {
        tab.send("gamepads", json!([{ "buttons": [0], "axes": [] }, { "buttons": [a], "axes": [0.1, 0] }]));
    }
    tab.expect("1 move");
    tab.send("gamepads", json!([]));
    tab.expect("Gamepad disconnected");
}

#[test]
fn a_job_gives_the_same_by_way_of_a_worker_and_a_broken_reply_is_a_failure() {
    let mut jobs = vec![Job::Deal(Order::Daily { date: TODAY, level: Level::numbered(4) })];
    let mut player = Player::on(Mode::Wide);
    jobs.extend(player.take_deal());
    player.load("classic:0120/1201/0011");
    player.click_moves("a1");
    player.press(Action::Game(Command::Hint));
    jobs.extend(player.take_search());
    assert_eq!(jobs.len(), 3);
    for job in jobs {
        let (reply, expected): (_, Input) =
            (workers::work(&workers::task(&job).unwrap()), job.run(&|| false));
        assert_ne!(expected, job.failure());
        assert_eq!(workers::input(&job, reply.as_deref()), expected);
        assert_eq!(workers::input(&job, Some("{")), job.failure());
    }
}

#[test]
fn every_letter_of_every_language_has_the_pixels_that_it_has_natively() {
    let text = String::from_iter(Language::all().map(all_words).chain(('!'..='~').map(String::from))) + "日";
    let (mut scene, mut font) = (Scene::default(), Font::default());
    scene.widgets.push(Widget::Label { area: WINDOW, text, style: Style::body(Ink::Paper) });
    let (letters, native) = (font.needs(&scene), view::tests::font_for(&scene));
    canvas::add_glyphs(&mut font, &scene);
    let pixels = |font: &Font, letter| font.glyph(letter, false).map(|glyph| glyph.areas().to_vec());
    let differing =
        String::from_iter(letters.into_iter().filter(|&it| pixels(&font, it) != pixels(&native, it)));
    assert_eq!(differing, "");
}
