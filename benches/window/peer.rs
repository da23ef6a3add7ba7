//! Start, memory and click latency, beside the peer's in the same run.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT};
use x11rb::protocol::xtest::ConnectionExt;

use crate::display::{Display, Process, Rgb, wait_for};
use crate::game::{BINARY, moves, subcommand};

const ROUNDS: usize = 21;
const PEER: &str = "/usr/games/sgt-samegame";
/// The default size, with a group under the pointer.
const PEER_BOARD: &str = "5x5c3s2:1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,3,2,3,2,3,2,3,2,3";

pub fn resident_megabytes(process: &Process) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", process.0.id())).unwrap();
    let kilobytes = status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap();
    kilobytes.parse::<f64>().unwrap() / 1024.0
}

/// Clicks where the pointer is. Starting xdotool for that would compete with what is measured.
fn click(display: &Display) {
    for kind in [BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT] {
        display.x11.xtest_fake_input(kind, 1, 0, display.root(), 0, 0, 0).unwrap();
    }
    display.x11.flush().unwrap();
}

/// Starts a program and clicks it at `y`: milliseconds to paint, megabytes, milliseconds to react.
fn measure(display: &Display, mut command: Command, y: u16) -> [f64; 3] {
    // This column of the screen crosses what a click changes first in both programs.
    let column = || display.pixels((30, 0), (1, 600));
    let is_vivid = |pixel: &Rgb| pixel.iter().max().unwrap() - pixel.iter().min().unwrap() > 100;
    let is_painted = || column().iter().filter(|pixel| is_vivid(pixel)).count() > 50;
    let milliseconds = |start: Instant| start.elapsed().as_secs_f64() * 1000.0;
    wait_for("an empty screen", || (!is_painted()).then_some(()));
    display.xdotool(&format!("mousemove 30 {y}"));

    let start = Instant::now();
    let process = Process(
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("is sgt-puzzles installed?"),
    );
    wait_for("the first paint", || is_painted().then_some(()));
    let painted = milliseconds(start);
    sleep(Duration::from_millis(700));
    let memory = resident_megabytes(&process);

    let before = column();
    let start = Instant::now();
    click(display);
    wait_for("the click to show", || (column() != before).then_some(()));
    [painted, memory, milliseconds(start)]
}

/// A save at the bounds of history: 200 deals and 10,000 steps each of Strip and of Grid, at 25x25.
fn longest_save() -> String {
    let dealt = subcommand("deal grid --size 25 --difficulty expert --seed 1");
    let line = moves(&dealt);
    let history = |deal: Value| json!({"deal": 199, "step": 50, "deals": vec![deal; 200]});
    let strip = json!({"board": "strip:0120120", "steps": "1 ".repeat(50)});
    let grid = json!({"board": dealt["board"], "line": line.join(" "), "steps": line[..50].join(" ")});
    serde_json::to_string_pretty(
        &json!({"version": 2, "games": {"strip": history(strip), "grid": history(grid)}}),
    )
    .unwrap()
}

pub fn compare(display: &Display) {
    let save = longest_save();
    let boxshift = |folder: &Path| {
        let mut command = display.command(BINARY);
        command.arg("--data-dir").arg(folder);
        command
    };
    let round = |_| {
        let [fresh, translated, long] = [(); 3].map(|()| tempfile::tempdir().unwrap());
        fs::write(long.path().join("save.json"), &save).unwrap();
        let mut peer = display.command(PEER);
        peer.arg(PEER_BOARD);
        // Greek has one of the longest files.
        let mut greek = boxshift(translated.path());
        greek.args(["--lang", "el"]);
        let figures = [(peer, 90), (boxshift(fresh.path()), 300), (greek, 300), (boxshift(long.path()), 300)]
            .map(|(command, y)| measure(display, command, y));
        assert!(!long.path().join("damaged-1.json").exists());
        figures
    };
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    println!("medians of {ROUNDS} rounds; the longest save has {} kB", save.len() / 1000);
    for (figure, name) in
        ["start to paint, ms", "resident memory, MB", "click to pixels, ms"].into_iter().enumerate()
    {
        let [peer, fresh, greek, long] = [0, 1, 2, 3].map(|program| {
            let mut values: Vec<_> = rounds.iter().map(|round| round[program][figure]).collect();
            values.sort_by(f64::total_cmp);
            values[ROUNDS / 2]
        });
        println!(
            "{name}: peer {peer:.1}; new profile {fresh:.1} ({:.2} of it); in Greek {greek:.1} ({:.2}); \
             longest save {long:.1} ({:.2})",
            fresh / peer,
            greek / peer,
            long / peer
        );
    }
}
