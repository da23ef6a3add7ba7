//! What the game costs at rest, in motion, and over a long time.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use x11rb::protocol::xproto::ConnectionExt;

use crate::display::Display;
use crate::game::{Game, moves, place, subcommand};
use crate::peer::{click, resident_megabytes};

pub fn idle(display: &Display) {
    const WATCH: Duration = Duration::from_secs(6);
    let folder = tempfile::tempdir().unwrap();
    let game = Game::start(display, folder.path(), "--board strip:1100000");
    let watch = |state: &str| {
        sleep(Duration::from_secs(3));
        let (frames, cpu) = (game.frames().len(), game.process.cpu_time(None));
        sleep(WATCH);
        let percent = 100.0 * (game.process.cpu_time(None) - cpu).div_duration_f64(WATCH);
        println!("{state}, after a sound: {percent:.3}% CPU, {} frames", game.frames().len() - frames);
    };
    game.keys("1");
    watch("idle on Strip");
    game.keys("1");
    watch("on the Win screen");
    game.keys("Return");
    game.manage("windowunmap", "");
    watch("minimized");
}

/// A loaded board sets the dealer to work on a spare. Only the moves that it works through count.
pub fn frames(display: &Display) {
    const MOVE: Duration = Duration::from_millis(330);
    let deal = subcommand("deal grid --size 25 --seed 1");
    let mut frames = Vec::new();
    for seed in 0..20 {
        let folder = tempfile::tempdir().unwrap();
        let game = Game::start(
            display,
            folder.path(),
            &format!("--seed {seed} --board {}", deal["board"].as_str().unwrap()),
        );
        for word in moves(&deal) {
            let (drawn, dealt) = (game.frames().len(), game.process.cpu_time(Some("dealer")));
            let (x, y) = place(word, 25);
            display.x11.warp_pointer(x11rb::NONE, game.window, 0, 0, 0, 0, x as i16, y as i16).unwrap();
            click(display);
            sleep(MOVE);
            if game.process.cpu_time(Some("dealer")) - dealt < MOVE / 2 {
                break;
            }
            frames.extend(game.frames().split_off(drawn));
        }
    }
    frames.sort_unstable();
    let [median, most, worst] =
        [50, 99, 100].map(|percent| f64::from(frames[(frames.len() - 1) * percent / 100]) / 1000.0);
    println!(
        "{} frames at 25x25 while the solver works: median {median:.2} ms, 99% within {most:.2} ms, worst {worst:.2} ms",
        frames.len()
    );
}

pub fn soak(display: &Display) {
    // Enter never follows an arrow, and no click reaches the right edge, so Exit is never pressed.
    const KEYS: [&str; 16] = [
        "h Return",
        "h Return",
        "h Return",
        "h Return",
        "u",
        "y",
        "r",
        "n",
        "Tab",
        "3",
        "m",
        "ctrl+c",
        "ctrl+v",
        "Escape Down Escape",
        "F1 F1",
        "Left Tab Tab",
    ];
    let folder = tempfile::tempdir().unwrap();
    let large = subcommand("deal grid --size 21 --seed 1");
    let game = Game::start(display, folder.path(), &format!("--board {}", large["board"].as_str().unwrap()));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut actions = 0;
    for minute in 1..=10 {
        let (start, mut memory) = (Instant::now(), Vec::new());
        while start.elapsed() < Duration::from_secs(60) {
            game.click((0..5).map(|_| (random.random_range(500..800), random.random_range(0..200))));
            game.keys(KEYS[random.random_range(0..KEYS.len())]);
            actions += 6;
            memory.push(resident_megabytes(&game.process));
        }
        memory.sort_by(f64::total_cmp);
        println!(
            "minute {minute}: {actions} actions, median {:.1} MB, most {:.1} MB",
            memory[memory.len() / 2],
            memory[memory.len() - 1]
        );
    }
    assert!(!game.console().contains("panic"));
    game.quit();
}
