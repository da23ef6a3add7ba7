//! Sound devices that are missing, slow or lost. SDL's disk driver makes a file of the device.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Command;

use crate::desktop::expect_rest;
use crate::display::{Display, wait_for};
use crate::game::{Game, command};
use crate::{ENDLESS, setup};

fn start_with_device<'a>(display: &'a Display, device: &Path, folder: &Path, flag: &str) -> Game<'a> {
    let mut command = command(display, folder, &format!("{ENDLESS} {flag}"));
    command.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", device);
    Game::run(display, command)
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_device_it_says_so_and_plays_on() {
    let (display, folder) = setup();
    let game = start_with_device(&display, &folder.path().join("no/device"), folder.path(), "");
    game.expect_console("Not working:\n  sound: ");
    game.expect_alert();
    game.keys("1");
    game.expect_title("1 move");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_move_is_heard_and_muted_no_device_is_even_opened() {
    for (flag, is_heard) in [("", Some(true)), ("--mute", None)] {
        let (display, folder) = setup();
        let recording = folder.path().join("sound.raw");
        let game = start_with_device(&display, &recording, folder.path(), flag);
        game.keys("1");
        game.expect_title("1 move");
        expect_rest(&game);
        // The disk driver warns whenever it is opened, as ALSA does when it fails.
        assert!(!game.console().contains("WARNING"));
        assert_eq!(fs::read(recording).ok().map(|bytes| bytes.iter().any(|&byte| byte != 0)), is_heard);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_device_that_does_not_answer_holds_nothing_up_and_one_that_was_lost_comes_back() {
    let (display, folder) = setup();
    // Opening a pipe blocks until it has a reader, and writing fails once that has gone.
    let pipe = folder.path().join("device");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let game = start_with_device(&display, &pipe, folder.path(), "--mute");
    game.keys("m 1");
    game.expect_title("1 move");
    let hear = || File::open(&pipe).unwrap().take(20_000).read_to_end(&mut Vec::new()).unwrap();
    assert_eq!(hear(), 20_000);
    wait_for("the loss", || {
        game.keys("1");
        game.console().contains("Not working: sound: the device was lost").then_some(())
    });
    game.keys("1");
    assert_eq!(hear(), 20_000);
    game.expect_console("\nWorking: sound");
    game.keys("1");
    game.quit();
}
