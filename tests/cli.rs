//! The subcommands, and the start-up failures that need no display.
#![expect(clippy::unwrap_used)]

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

fn boxshift(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boxshift"));
    command.args(arguments.split_whitespace());
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("XDG_RUNTIME_DIR")
        .env_remove("SDL_VIDEODRIVER");
    command
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

fn printed(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert_eq!((status.code(), text(&stderr)), (Some(0), ""));
    text(&stdout).to_owned()
}

fn answers(arguments: &str) -> Vec<Value> {
    printed(boxshift(arguments).arg("--json"))
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn replayed(answer: &Value) -> Value {
    let moves: Vec<_> =
        answer["moves"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect();
    answers(&format!("replay {} {}", answer["board"].as_str().unwrap(), moves.join(" "))).remove(0)
}

#[test]
fn solve_gives_each_verdict() {
    assert_eq!(
        answers("solve 2200000"),
        [json!({"board": "strip:2200000", "verdict": "solvable", "moves": ["1"], "optimal": true})]
    );
    assert_eq!(
        answers("solve grid:011100"),
        [
            json!({"board": "grid:011100", "verdict": "solvable", "moves": ["b1", "a1"], "score": 1002, "optimal": false})
        ]
    );
    assert_eq!(answers("solve grid:01/01")[0]["verdict"], "unsolvable");
    let large = printed(&mut boxshift("deal grid --size 25 --unfiltered --seed 1"));
    assert_eq!(answers(&format!("solve {large} --time 0"))[0]["verdict"], "unknown");
}

#[test]
fn where_the_order_matters_solve_gives_one_that_works_and_replay_names_a_sleeper() {
    let board = "strip:1101000+reach=bbbbpbb+sleep=1";
    assert_eq!(replayed(&answers(&format!("solve {board}"))[0])["status"], "won");
    assert_eq!(answers("replay strip:0001111+locked=1,3+sleep=1 2")[0]["status"], "won");
    assert_eq!(answers("replay strip:0011111+locked=1+goal=0000000+sleep=1 2")[0]["status"], "playing");
    assert_eq!(answers("replay strip:1000111+locked=2,4+goal=0000000+sleep=1 3")[0]["status"], "stuck");
    let refused = boxshift(&format!("replay {board} 2")).output().unwrap();
    assert_eq!(refused.status.code(), Some(2));
    assert!(text(&refused.stderr).contains("move 1, \"2\", is illegal: that box is asleep"));
}

#[test]
fn the_best_score_replays_and_is_called_optimal_only_with_a_proof() {
    let board = printed(&mut boxshift("deal grid --size 12 --unfiltered --seed 1"));
    let answer = &answers(&format!("solve {board} --goal score --time 0.3 --threads 2"))[0];
    assert_eq!(replayed(answer)["score"], answer["score"]);
    let large = printed(&mut boxshift("deal grid --size 25 --unfiltered --seed 1"));
    assert_eq!(answers(&format!("solve {large} --goal score --time 0.1"))[0]["optimal"], false);
    assert_eq!(answers("solve grid:011100 --goal score --time 60")[0]["optimal"], true);
}

#[test]
fn replay_gives_each_status_and_keeps_the_size() {
    assert_eq!(answers("replay strip:0000000 1"), [json!({"board": "strip:1100000", "status": "playing"})]);
    assert_eq!(
        answers("replay grid:..1/021/001 A1"),
        [json!({"board": "grid:.1./.1./21.", "score": 1, "status": "playing", "left": 4})]
    );
    assert_eq!(
        answers("replay grid:..1/021/001 a1 b1"),
        [json!({"board": "grid:.../.../2..", "score": 2, "status": "stuck", "left": 1})]
    );
    assert_eq!(
        printed(&mut boxshift("replay classic:01/01 a1,a1")),
        "classic:../..\nstatus: won\nscore: 1000\n"
    );
}

#[test]
fn every_fair_deal_comes_with_a_winning_line() {
    for puzzle in ["strip", "grid", "grid --size 3", "grid --width 30 --height 4 --colors 5 --group 2"] {
        let deals = answers(&format!("deal {puzzle} --count 3"));
        assert_eq!(deals.iter().map(|deal| replayed(deal)["status"].clone()).collect::<Vec<_>>(), ["won"; 3]);
        let clicks = json!(deals[0]["moves"].as_array().unwrap().len());
        assert_eq!(&deals[0]["par"], replayed(&deals[0]).get("score").unwrap_or(&clicks));
        let unfiltered = &answers(&format!("deal {puzzle} --unfiltered"))[0];
        assert_eq!([unfiltered.get("moves"), unfiltered.get("par")], [None, None]);
    }
}

#[test]
fn a_level_of_the_journey_and_a_date_are_dealt_with_winning_lines() {
    let level = answers("deal journey --level 13 --count 2");
    assert_eq!(level, [0, 1].map(|_| json!({"board": "strip:1111211+ring", "moves": ["3", "7"], "par": 2})));
    assert_eq!(answers("deal journey --level 13 --seed 9"), level[..1]);
    assert_eq!(replayed(&answers("deal journey --level 80")[0])["status"], "won");
    let day = answers("deal daily --date 2028-02-29");
    assert_eq!(day.iter().map(|deal| replayed(deal)["status"].clone()).collect::<Vec<_>>(), ["won"; 4]);
}

#[cfg(unix)]
#[test]
fn the_daily_is_that_of_the_players_own_time_zone() {
    let [east, west] = ["EAST-14", "WEST+12"].map(|zone| printed(boxshift("deal daily").env("TZ", zone)));
    assert_ne!(east, west, "the two are 26 hours apart");
}

/// These pin the generator's stream, which must not depend on the machine.
#[test]
fn a_seed_gives_the_same_boards_everywhere() {
    assert_eq!(printed(&mut boxshift("deal strip --seed 1 --count 2")), "strip:2200111\nstrip:0200210\n");
    assert_eq!(
        printed(&mut boxshift("deal grid --seed 1 --difficulty expert")),
        "grid:31013/22033/23100/13230/13221\n"
    );
    assert_ne!(answers("deal grid"), answers("deal grid"));
}

#[test]
fn a_board_comes_from_a_file_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mon échiquier.txt");
    std::fs::write(&path, "# mine\r\n1 1\r\n1 2\r\n").unwrap();
    assert!(printed(boxshift("replay").arg(&path)).starts_with("grid:11/12\n"));
    assert!(
        printed(boxshift("replay -").stdin(std::fs::File::open(&path).unwrap())).starts_with("grid:11/12\n")
    );
}

fn with_input(arguments: &str, input: &str) -> Output {
    let mut command = boxshift(arguments);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn solve_answers_each_board_that_deal_prints() {
    for (deal, count) in [("strip --count 5000", 5000), ("grid --count 3 --json", 3), ("grid --json", 1)] {
        let output = with_input("solve - --json", &printed(&mut boxshift(&format!("deal {deal}"))));
        assert_eq!(text(&output.stdout).matches(r#""verdict":"solvable""#).count(), count, "{deal}");
    }
    let output = with_input("solve - --json", "grid:000\ngrid:111\n\ngrid:0x");
    assert_eq!((output.status.code(), text(&output.stdout).lines().count()), (Some(2), 2));
    assert!(text(&output.stderr).contains("line 4, column 7: 'x' is not a cell"));
}

#[test]
fn solve_answers_each_board_of_a_test_set_and_replay_says_so() {
    let set = "Board 1\n0 0 0\n1 1 1\n\nBoard 2\n0 1 0\n1 0 1\n";
    let Output { stdout, stderr, .. } = with_input("solve - --json", set);
    let verdict = |line| serde_json::from_str::<Value>(line).unwrap()["verdict"].clone();
    assert_eq!(text(&stdout).lines().map(verdict).collect::<Vec<_>>(), ["solvable", "unsolvable"]);
    assert!(text(&stderr).contains("line 5 was left out: 'Board 2'"));
    let refused = with_input("replay -", set);
    assert!(refused.status.code() == Some(2) && text(&refused.stderr).contains("solve answer each"));
}

#[test]
fn replay_checks_moves_from_a_file() {
    for moves in [printed(&mut boxshift("solve grid:011100 --json")).as_str(), "1 0\n0 0\n"] {
        assert!(text(&with_input("replay grid:011100 --moves -", moves).stdout).contains("status: won"));
    }
}

#[test]
fn a_note_says_how_a_board_was_read_until_an_option_settles_it() {
    let Output { stdout, stderr, .. } = boxshift("replay 100/122").output().unwrap();
    assert!(text(&stdout).starts_with("grid:100/122"));
    assert!(text(&stderr).contains("--group 2") && text(&stderr).contains("--empty 0"));
    assert_eq!(answers("replay 100/122 --group 2 --empty 0")[0]["board"], "classic:1../122");
}

#[test]
fn twists_are_solved_and_replayed() {
    assert_eq!(answers("solve strip:2200002+ring")[0]["moves"], json!(["1"]));
    assert_eq!(answers("solve strip:1000000+locked=1,2,3,4")[0]["verdict"], "unsolvable");
    assert_eq!(answers("replay strip:0000000+goal=1100000 1")[0]["status"], "won");
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_search_prints_its_best_line_and_dies_of_the_signal() {
    use std::os::unix::process::ExitStatusExt;
    let board = printed(&mut boxshift("deal grid --size 15 --unfiltered --seed 1"));
    for (name, number) in [("-INT", 2), ("-TERM", 15)] {
        let mut command = boxshift(&format!("solve {board} --goal score --time 600 --threads 1 --json"));
        let child = command.stdout(Stdio::piped()).spawn().unwrap();
        // The 14th field is the processor time used, in hundredths of a second.
        let used = || std::fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
        while used().split(' ').nth(13).unwrap().parse::<u32>().unwrap() < 20 {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        Command::new("kill").args([name, &child.id().to_string()]).status().unwrap();
        let Output { status, stdout, .. } = child.wait_with_output().unwrap();
        let answer: Value = serde_json::from_slice(&stdout).unwrap();
        assert_eq!((status.signal(), &replayed(&answer)["score"]), (Some(number), &answer["score"]));
        assert_ne!(answer["score"], 0);
    }
}

#[test]
fn endless_input_is_refused_without_reading_it_all() {
    let mut child = boxshift("solve -").stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let accepted = (0..10_000).take_while(|_| input.write_all(&[b' '; 1024]).is_ok()).count();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert!(accepted < 10_000 && text(&output.stderr).contains("over 64 KiB"));
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn bad_input_is_named_and_gives_status_2() {
    for (arguments, cause) in [
        ("--gird", "--gird"),
        ("--seed x", "--seed"),
        ("--board strip:012", "a strip is one row of 7"),
        ("solve", "<BOARD>"),
        ("solve grid:01/0", "line 1, column 9: ragged rows"),
        ("solve 5x5c3s2#1234", "the form with ':'"),
        ("solve missing.txt", "missing.txt: there is no such file"),
        ("solve C:/x.txt", "C:/x.txt: there is no such file"),
        ("solve no\u{1b}[2J.txt", r"\u{1b}"),
        ("replay - --moves -", "both"),
        ("solve 000 --time -1", "a number of seconds"),
        ("solve 000 --time nan", "a number of seconds"),
        ("solve 000 --threads 0", "--threads"),
        ("deal grid --size 26", "--size"),
        ("deal grid --width 65 --height 3", "--width"),
        ("deal grid --width 2 --height 1", "--unfiltered"),
        ("deal wide --level 7", "from 1 to 6"),
        ("deal journey", "--level N"),
        ("deal journey --level 0", "from 1 to 80"),
        ("deal journey --level 300", "from 1 to 80"),
        ("deal journey --level 81", "from 1 to 80"),
        ("deal daily --date 2027-02-29", "in the calendar"),
        ("deal daily --seed 1", "not for deal daily"),
        ("deal strip --size 5", "--size is for grids"),
        ("replay strip:0120120 1 8", "move 2, \"8\", is illegal"),
        ("replay grid:00111 a1", "move 1, \"a1\", is illegal: a group needs 3 squares"),
    ] {
        let Output { status, stdout, stderr } = boxshift(arguments).output().unwrap();
        assert_eq!((status.code(), text(&stdout)), (Some(2), ""), "{arguments}");
        assert!(text(&stderr).contains(cause), "{arguments}: {}", text(&stderr));
    }
}

#[test]
fn a_file_name_or_an_argument_reaches_the_terminal_as_text_cut_to_a_line() {
    let hostile = format!("\u{1b}[2J{}.txt", "x".repeat(900));
    for arguments in ["solve", "deal", "deal grid --seed", "replay strip:0120120", "--mode"] {
        let output = boxshift(arguments).arg(&hostile).output().unwrap();
        let error = text(&output.stderr);
        assert_eq!(output.status.code(), Some(2));
        assert!(!error.contains('\u{1b}') && error.len() < 600, "{error}");
    }
}

#[test]
fn help_and_version_print() {
    assert!(printed(&mut boxshift("--help")).contains("--data-dir <DIR>"));
    assert!(printed(&mut boxshift("--version")).starts_with(concat!("boxshift ", env!("CARGO_PKG_VERSION"))));
}

#[test]
fn a_closed_output_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(printed(boxshift("deal strip --count 1000000000").stdout(writer)), "");
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_and_a_full_disk_give_status_1() {
    let folder = tempfile::tempdir().unwrap();
    let Output { status, stdout, stderr } = boxshift("--data-dir").arg(folder.path()).output().unwrap();
    assert_eq!(status.code(), Some(1));
    assert!(
        text(&stderr).contains("no display") && text(&stdout).contains("Not working:\n  video: no display")
    );

    let output = boxshift("deal strip").stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(text(&output.stderr).contains("No space left"));
}

#[cfg(unix)]
#[test]
fn a_setting_for_sdl_that_is_not_text_is_named() {
    let garbled: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(b"x\xFF");
    for name in ["SDL_VIDEODRIVER", "SDL_AUDIODRIVER"] {
        let output = boxshift("--mute").env(name, garbled).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(text(&output.stderr).contains(name));
    }
}

#[test]
fn deal_tide_gives_a_half_full_board_and_150_waves_by_the_seed() {
    let games = answers("deal tide --seed 4 --count 2");
    assert_eq!(answers("deal tide --seed 4"), games[..1]);
    assert_ne!(games[0]["waves"], games[1]["waves"]);
    assert_eq!(games[0].as_object().unwrap().keys().collect::<Vec<_>>(), ["board", "waves"]);
    let shape = |board: &Value| board.as_str().unwrap().replace(['0', '1', '2', '3'], "#");
    assert_eq!(shape(&games[0]["board"]), format!("grid:{}", ["##############.............."; 4].join("/")));
    let waves: Vec<_> = games[0]["waves"].as_array().unwrap().iter().map(shape).collect();
    assert_eq!(waves, ["grid:####/####/####/####"; 150]);
}

#[test]
fn deal_wide_gives_the_boards_of_that_run() {
    for (wide, grid) in
        [("", "--width 21 --height 3"), ("--level 2 --unfiltered", "--width 28 --height 4 --unfiltered")]
    {
        assert_eq!(
            answers(&format!("deal wide {wide} --seed 3")),
            answers(&format!("deal grid {grid} --colors 3 --seed 3"))
        );
    }
}
