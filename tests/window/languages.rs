//! The language of the system, of the option and of `--lang`, as the title shows it.

use std::fs;

use crate::game::{Game, command};
use crate::{ENDLESS, setup};

const ENGLISH: &str = "Boxshift - Strip - 0 moves";
const GERMAN: &str = " - 0 Züge";
const RUSSIAN: &str = " - 0 ходов";

#[test]
#[ignore = "needs Xvfb"]
fn the_flag_comes_before_the_option_and_that_before_the_system() {
    let (display, _) = setup();
    for (variables, option, flag, title) in [
        ("LANG=de_AT.UTF-8", "null", "", GERMAN),
        ("LANG=pt_PT.UTF-8", "null", "", " - 0 jogadas"),
        ("LANG=ja_JP.UTF-8", "null", "", ENGLISH),
        ("LANG=de_DE.UTF-8 LC_ALL=C", "null", "", ENGLISH),
        ("LANG=de_DE.UTF-8 LC_MESSAGES=ja_JP.UTF-8", "null", "", ENGLISH),
        ("LANG=de_DE.UTF-8 LANGUAGE=ru:de", "null", "", RUSSIAN),
        ("LANG=de_DE.UTF-8", r#""ru""#, "", RUSSIAN),
        ("LANG=C", r#""de""#, "--lang ru", RUSSIAN),
        ("LANG=de_DE.UTF-8", r#""ru""#, "--lang ja", ENGLISH),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let save = format!(r#"{{"version": 3, "options": {{"language": {option}}}}}"#);
        fs::write(folder.path().join("save.json"), save).unwrap();
        let mut command = command(&display, folder.path(), &format!("{ENDLESS} {flag}"));
        command.env_remove("LANGUAGE").env_remove("LC_ALL").env_remove("LC_MESSAGES");
        command.envs(variables.split(' ').filter_map(|variable| variable.split_once('=')));
        let game = Game::run(&display, command);
        game.expect_title(title);
        game.expect_console("Working:\n  video:");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn clicks_change_the_language_and_the_next_start_has_it() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), ENDLESS);
    game.keys("Escape");
    // Options, its button with the globe, and Russian.
    game.click([(900, 184), (545, 135), (480, 130)]);
    game.expect_title(RUSSIAN);
    game.quit();
    Game::start(&display, folder.path(), "").expect_title(RUSSIAN);
}
