//! What the game costs at rest, in motion, and over a long time.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::display::Display;
use crate::game::{Game, subcommand};
use crate::peer::resident_megabytes;

pub fn idle(display: &Display) {
    const WATCH: Duration = Duration::from_secs(6);
    let folder = tempfile::tempdir().unwrap();
    let game = Game::start(display, folder.path(), "--board strip:1100000 --mute");
    let watch = |state: &str| {
        sleep(Duration::from_secs(5));
        let (frames, cpu) = (game.frames().len(), game.process.cpu_time(None));
        sleep(WATCH);
        let percent = 100.0 * (game.process.cpu_time(None) - cpu).div_duration_f64(WATCH);
        println!("{state}: {percent:.3}% CPU, {} frames", game.frames().len() - frames);
    };
    game.keys("1");
    watch("muted on Strip");
    game.keys("1");
    watch("muted on the Win screen");
    game.keys("Return m");
    watch("with music");
    sleep(Duration::from_secs(50));
    watch("after the music has ended by itself");
    game.keys("Right");
    sleep(Duration::from_secs(1));
    game.manage("windowunmap", "");
    watch("minimized, after music");
}

/// Each board is half one color, so that its first move is as large a burst as there can be. Loading it
/// also sets the dealer to work on a spare.
pub fn frames(display: &Display) {
    for (width, height, first_move) in [(25, 25, (180, 196)), (56, 8, (700, 160)), (64, 25, (180, 135))] {
        let square =
            |column: usize, row: usize| if row >= height / 2 { 0 } else { 1 + (column / 2 + row) % 3 };
        let rows: Vec<String> = (0..height)
            .map(|row| (0..width).map(|column| square(column, row).to_string()).collect())
            .collect();
        let mut frames = Vec::new();
        for _ in 0..10 {
            let folder = tempfile::tempdir().unwrap();
            let game = Game::start(display, folder.path(), &format!("--board grid:{}", rows.join("/")));
            let drawn = game.frames().len();
            game.click([first_move]);
            sleep(Duration::from_millis(600));
            assert!(!game.title().ends_with("score 0"));
            frames.extend(game.frames().split_off(drawn));
        }
        report(&format!("{width}x{height}"), frames);
    }
    tour(display);
}

/// The characters and the scenery: turning, winning, the menu, and the map scrolling through new places.
fn tour(display: &Display) {
    let folder = tempfile::tempdir().unwrap();
    let game = Game::start(display, folder.path(), "--board strip:2200000");
    let drawn = game.frames().len();
    let keys = ["4", "u", "1", "", "", "", "Escape", "Right Down Return"];
    for keys in keys.into_iter().chain(["Right Right Right Right Right Right Right Right Right Right"; 5]) {
        if !keys.is_empty() {
            game.keys(keys);
        }
        sleep(Duration::from_millis(700));
    }
    report("a win, the menu and the map", game.frames().split_off(drawn));
}

fn report(name: &str, mut frames: Vec<u32>) {
    frames.sort_unstable();
    let [median, most, worst] =
        [50, 99, 100].map(|percent| f64::from(frames[(frames.len() - 1) * percent / 100]) / 1000.0);
    println!(
        "{name}: {} frames; median {median:.1} ms, 99% within {most:.1} ms, worst {worst:.1} ms",
        frames.len()
    );
}

pub fn soak(display: &Display) {
    // No click reaches the right edge, and Enter follows an arrow only among the cards, so Exit is never pressed.
    const KEYS: [&str; 18] = [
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
        "v Escape",
        "Escape Right Return",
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
