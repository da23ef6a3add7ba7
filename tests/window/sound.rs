//! Music and effects, and sound devices that are missing, slow or lost. SDL's disk driver makes a file of the device.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::desktop::expect_rest;
use crate::display::{Display, wait_for};
use crate::game::{Game, command};
use crate::{ENDLESS, setup};

fn start_with_device<'a>(display: &'a Display, device: &Path, folder: &Path, flag: &str) -> Game<'a> {
    let mut command = command(display, folder, &format!("{ENDLESS} {flag}"));
    command.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", device);
    Game::run(display, command)
}

/// Longer than the game waits before it tries a device again.
const RETRY: Duration = Duration::from_secs(4);
const BYTES_PER_SECOND: usize = 4 * 44_100;

/// Waits until something is heard in the recording after its first two seconds, when no effect would be.
#[track_caller]
fn expect_music(recording: &Path) {
    let is_heard = |bytes: Vec<u8>| bytes.iter().skip(2 * BYTES_PER_SECOND).any(|&byte| byte != 0);
    wait_for("the music", || fs::read(recording).is_ok_and(is_heard).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_device_it_says_so_once_and_plays_on_and_the_music_comes_with_the_device() {
    let (display, folder) = setup();
    let device = folder.path().join("later/device");
    let game = start_with_device(&display, &device, folder.path(), "");
    game.expect_console("Not working:\n  sound: ");
    game.expect_alert();
    game.keys("1");
    game.expect_title("1 move");
    let before = game.process.cpu_time(Some("sound"));
    sleep(RETRY);
    assert!(game.process.cpu_time(Some("sound")) - before < RETRY / 20);
    assert_eq!(game.console().matches("sound: ").count(), 1);
    fs::create_dir(device.parent().unwrap()).unwrap();
    expect_music(&device);
    game.expect_console("\nWorking: sound");
}

#[test]
#[ignore = "needs Xvfb"]
fn music_plays_from_the_first_key_and_it_rests_once_that_is_muted_or_the_focus_is_lost() {
    let (display, folder) = setup();
    let recording = folder.path().join("sound.raw");
    let game = start_with_device(&display, &recording, folder.path(), "");
    expect_rest(&game);
    assert!(fs::read(&recording).unwrap().iter().all(|&byte| byte == 0));
    for stop in ["key m".to_owned(), format!("windowfocus {}", display.root())] {
        fs::remove_file(&recording).unwrap();
        game.keys(if stop == "key m" { "Right" } else { "m" });
        expect_music(&recording);
        display.xdotool(&stop);
        expect_rest(&game);
        assert!(fs::read(&recording).unwrap().ends_with(&vec![0; BYTES_PER_SECOND / 2]));
    }
    // The disk driver warns whenever it is opened, as ALSA does when it fails.
    assert!(!game.console().contains("WARNING"));
}

#[test]
#[ignore = "needs Xvfb"]
fn with_the_music_off_a_move_is_heard_and_then_it_rests() {
    let (display, folder) = setup();
    Game::start(&display, folder.path(), ENDLESS).quit();
    let path = folder.path().join("save.json");
    let mut save: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    save["options"]["music_volume"] = 0.into();
    fs::write(path, save.to_string()).unwrap();

    let recording = folder.path().join("sound.raw");
    let game = start_with_device(&display, &recording, folder.path(), "");
    game.keys("1");
    game.expect_title("1 move");
    expect_rest(&game);
    assert!(fs::read(recording).unwrap().iter().any(|&byte| byte != 0));
}

#[test]
#[ignore = "needs Xvfb"]
fn muted_no_device_is_opened_and_the_sound_thread_never_wakes() {
    let (display, folder) = setup();
    let recording = folder.path().join("sound.raw");
    let game = start_with_device(&display, &recording, folder.path(), "--mute");
    expect_rest(&game);
    let before = game.process.cpu_time(Some("sound"));
    game.keys("Escape Escape 1");
    game.expect_title("1 move");
    expect_rest(&game);
    assert!(before > Duration::ZERO && !recording.exists());
    assert_eq!(game.process.cpu_time(Some("sound")), before);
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
    let hear = |device: &mut File| {
        let mut bytes = [0; 20_000];
        device.read_exact(&mut bytes).unwrap();
        assert!(bytes.iter().any(|&byte| byte != 0));
    };
    hear(&mut File::open(&pipe).unwrap());
    game.expect_console("Not working: sound: the device was lost");
    // A device that is lost again at once is no news. The music needs no key to try it.
    hear(&mut File::open(&pipe).unwrap());
    sleep(RETRY);
    assert!(!game.console().contains("\nWorking: sound"));
    let mut device = File::open(&pipe).unwrap();
    hear(&mut device);
    std::thread::spawn(move || std::io::copy(&mut device, &mut std::io::sink()));
    game.expect_console("\nWorking: sound");
    assert_eq!(game.console().matches("the device was lost").count(), 1);
    game.keys("1");
    game.quit();
}
