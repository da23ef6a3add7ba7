use serde_json::{Value, json};
use tempfile::tempdir;

use super::*;
use crate::app::tests::{Player, TODAY, start};
use crate::game::{Mode, Table};

fn game_after(moves: &str) -> Profile {
    let mut player = Player::on(Mode::Strip);
    player.click_moves(moves);
    player.app.profile().clone()
}

fn open_in(folder: &Path) -> Opened {
    open(Some(folder.to_owned()))
}

fn save_in(opened: &mut Opened, profile: &Profile) {
    opened.store.as_mut().unwrap().save(profile, || false).unwrap();
}

#[test]
fn a_damaged_save_is_kept_aside_and_its_spare_is_used() {
    let folder = tempdir().unwrap();
    let game = game_after("1 2");
    for (number, garbage) in (1..).zip(["{\"version\": 1, \"opt", "", "\0\0\0"]) {
        save_in(&mut open_in(folder.path()), &game);
        fs::write(folder.path().join("save.json"), garbage).unwrap();
        let opened = open_in(folder.path());
        assert_eq!(opened.profile, game);
        assert!(opened.troubles[0].to_string().ends_with("The last good one is used."));
        assert_eq!(
            fs::read_to_string(folder.path().join(format!("damaged-{number}.json"))).unwrap(),
            garbage
        );
    }
}

#[test]
fn with_both_files_damaged_both_are_kept_and_a_new_game_is_saved() {
    let folder = tempdir().unwrap();
    for name in ["save.json", "save.json.bak"] {
        fs::write(folder.path().join(name), name).unwrap();
    }
    let mut opened = open_in(folder.path());
    assert!(
        opened.profile.games.is_empty() && opened.troubles[0].to_string().ends_with("No good one was found.")
    );
    save_in(&mut opened, &game_after("1"));
    assert_eq!(fs::read_to_string(folder.path().join("damaged-2.json")).unwrap(), "save.json.bak");
}

#[test]
fn a_newer_save_is_untouched_and_the_game_is_saved_beside_it() {
    let folder = tempdir().unwrap();
    let newer = r#"{"version": 4}"#;
    fs::write(folder.path().join("save.json"), newer).unwrap();
    save_in(&mut open_in(folder.path()), &game_after("3"));
    let opened = open_in(folder.path());
    assert_eq!(opened.profile, game_after("3"));
    assert_eq!(
        opened.troubles[0].to_string(),
        "save.json is left untouched, because it is from a newer Boxshift (format 4)."
    );
    assert_eq!(fs::read_to_string(folder.path().join("save.json")).unwrap(), newer);
}

#[test]
fn a_folder_that_comes_to_work_is_used_unless_another_copy_got_there_first() {
    for is_taken in [false, true] {
        let parent = tempdir().unwrap();
        let folder = parent.path().join("data");
        fs::write(&folder, "a file is in the way").unwrap();
        let mut store = open_in(&folder).store.unwrap();
        assert!(store.save(&game_after("1"), || false).is_err());
        fs::remove_file(&folder).unwrap();
        if is_taken {
            save_in(&mut open_in(&folder), &game_after("2"));
        }
        assert_eq!(store.save(&game_after("1"), || false).is_err(), is_taken);
        drop(store);
        assert_eq!(open_in(&folder).profile, game_after(if is_taken { "2" } else { "1" }));
    }
}

fn solves_and_streak(profile: &Profile) -> (u32, u32) {
    let totals = profile.records.facts(&Table::new(Mode::Strip, &[])).totals();
    (totals.wins, totals.streak)
}

/// A new game, in which so many strips are solved at par.
fn game_with_streak(solves: usize, seed: u64) -> Profile {
    let mut player = Player::with_random_seed(seed);
    player.win_levels(solves);
    player.app.profile().clone()
}

#[test]
fn a_second_copy_sees_the_records_of_the_first_and_its_save_counts_once_however_often_it_is_found() {
    let folder = tempdir().unwrap();
    let mut first = open_in(folder.path());
    save_in(&mut first, &game_with_streak(2, 1));
    let mut second = open_in(folder.path());
    assert!(second.another_copy_runs && second.profile.games.is_empty());
    assert_eq!(solves_and_streak(&second.profile), (2, 2));
    save_in(&mut second, &game_with_streak(1, 2));
    drop((first, second));
    let path = folder.path().join("save-2.json");
    let second_save = fs::read(&path).unwrap();
    for _ in 0..3 {
        let mut opened = open_in(folder.path());
        let game = opened.profile.clone();
        assert_eq!(solves_and_streak(&game), (3, 3));
        save_in(&mut opened, &game);
        assert!(!path.exists());
        fs::write(&path, &second_save).unwrap();
    }
}

#[test]
fn a_second_copy_that_is_only_opened_and_closed_changes_neither_the_streak_nor_the_board() {
    let (folder, game) = (tempdir().unwrap(), game_with_streak(2, 1));
    let mut first = open_in(folder.path());
    save_in(&mut first, &game);
    save_in(&mut open_in(folder.path()), &game_with_streak(0, 2));
    drop(first);
    let opened = open_in(folder.path()).profile;
    assert_eq!((&opened.records, opened.latest(Mode::Strip)), (&game.records, game.latest(Mode::Strip)));
}

#[test]
fn an_error_names_the_file_at_fault_and_nothing_is_said_to_be_kept_aside_that_is_not() {
    for name in ["save.lock", "save.tmp", "save.json.bak"] {
        let folder = tempdir().unwrap();
        let opened = (name == "save.json.bak").then(|| open_in(folder.path()));
        fs::create_dir_all(folder.path().join(name).join("in the way")).unwrap();
        let mut store = opened.unwrap_or_else(|| open_in(folder.path())).store.unwrap();
        let error = store.save(&game_after("1"), || false).unwrap_err();
        assert!(error.to_string().ends_with(name), "{error}");
    }
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("save.lock")).unwrap();
    fs::write(folder.path().join("save.json"), "garbled").unwrap();
    assert!(
        open_in(folder.path()).troubles[0]
            .to_string()
            .starts_with("save.json can't be used, because it is damaged")
    );
}

#[test]
#[cfg(unix)]
fn a_pipe_in_the_place_of_any_file_holds_nothing_up() {
    for (name, is_saved) in [("save.lock", false), ("save.tmp", true), ("save.json", true)] {
        let folder = tempdir().unwrap();
        assert!(
            std::process::Command::new("mkfifo").arg(folder.path().join(name)).status().unwrap().success()
        );
        let saved = open_in(folder.path()).store.unwrap().save(&game_after("1"), || false);
        assert_eq!(saved.is_ok(), is_saved, "{name}: {saved:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_save_that_is_a_link_stays_one_even_when_it_is_missing_or_damaged() {
    let [folder, synced] = [(); 2].map(|()| tempdir().unwrap());
    let (link, target) = (folder.path().join("save.json"), synced.path().join("boxshift.json"));
    std::os::unix::fs::symlink(&target, &link).unwrap();
    for moves in ["1", "2"] {
        save_in(&mut open_in(folder.path()), &game_after(moves));
        assert!(link.is_symlink());
        assert_eq!(save::read(&fs::read(&target).unwrap()).unwrap().profile, game_after(moves));
        fs::write(&target, "garbled").unwrap();
    }
    assert_eq!(fs::read_to_string(folder.path().join("damaged-1.json")).unwrap(), "garbled");
}

#[test]
fn a_rename_is_tried_again_until_it_works_or_the_tries_are_spent() {
    for (tries, works) in [(2, false), (3, true), (9, true)] {
        let mut attempts = 0;
        let result = file::with_tries(tries, || {
            attempts += 1;
            if attempts < 3 { Err(std::io::ErrorKind::PermissionDenied.into()) } else { Ok(()) }
        });
        assert_eq!((result.is_ok(), attempts), (works, tries.min(3)));
    }
}

#[test]
fn the_saver_has_written_the_last_game_when_it_ends() {
    let folder = tempdir().unwrap();
    let saver = Saver::start(open_in(folder.path()).store.unwrap(), Ok(()), |_| ()).unwrap();
    ["1", "2", "3"].map(game_after).into_iter().for_each(|game| saver.save(game));
    saver.finish(&game_after("3")).unwrap();
    assert_eq!(open_in(folder.path()).profile, game_after("3"));
}

const SAVES: [&str; 2] = [
    include_str!("../../../tests/fixtures/save-v2.json"),
    include_str!("../../../tests/fixtures/save-v3.json"),
];

/// Opens an edited save, saves it again, and returns the troubles and what was written.
fn reopened(json: &str, edit: impl Fn(&mut Value)) -> (String, Value) {
    let (folder, mut json) = (tempdir().unwrap(), serde_json::from_str(json).unwrap());
    edit(&mut json);
    let path = folder.path().join("save.json");
    fs::write(&path, json.to_string()).unwrap();
    let mut opened = open_in(folder.path());
    let player = Player::start(start(Mode::Strip), opened.profile.clone(), TODAY);
    save_in(&mut opened, player.app.profile());
    let troubles = opened.troubles.iter().map(ToString::to_string).collect();
    (troubles, serde_json::from_slice(&fs::read(path).unwrap()).unwrap())
}

#[test]
fn damage_to_one_game_costs_that_game_only_and_the_message_names_it() {
    for json in SAVES {
        let (_, whole) = reopened(json, |_| ());
        for steps in [json!("z99"), json!(7)] {
            let (troubles, left) =
                reopened(json, |json| json["games"]["wide"]["deals"][0]["steps"] = steps.clone());
            let mut games = whole["games"].clone();
            games.as_object_mut().unwrap().remove("wide").unwrap();
            let strips = |save: &Value| save["records"]["tables"]["strip"].clone();
            assert_eq!((&left["games"], strips(&left)), (&games, strips(&whole)));
            assert!(troubles.contains("Wide") && troubles.contains("damaged-1.json"), "{troubles}");
        }
    }
}

#[test]
fn keys_and_modes_that_the_game_does_not_know_are_kept_as_they_are() {
    let later = json!({"deals": [1, null, 0.1], "waves": "many"});
    let places = [
        "",
        "/options",
        "/records",
        "/games",
        "/games/grid",
        "/games/grid/deals/1",
        "/games/wide/deals/0/run",
    ];
    for json in SAVES {
        let (troubles, written) = reopened(json, |json| {
            places.iter().for_each(|place| json.pointer_mut(place).unwrap()["maze"] = later.clone());
            json["recent"].as_array_mut().unwrap().push("maze".into());
        });
        for place in places {
            assert_eq!(written.pointer(&format!("{place}/maze")), Some(&later), "{place}");
        }
        assert!(troubles.is_empty() && written["recent"].as_array().unwrap().contains(&"maze".into()));
    }
}

#[test]
fn a_damaged_game_comes_from_the_spare_and_all_else_from_the_save() {
    let (folder, mut player) = (tempdir().unwrap(), Player::on(Mode::Wide));
    save_in(&mut open_in(folder.path()), player.app.profile());
    player.choose_card(Mode::Strip);
    player.win();
    let mut json: Value = serde_json::from_str(&save::write(player.app.profile()).unwrap()).unwrap();
    json["games"]["wide"]["step"] = 9.into();
    let path = folder.path().join("save.json");
    fs::write(&path, json.to_string()).unwrap();
    let opened = open_in(folder.path());
    let games = player.app.profile().games.iter();
    assert!(games.into_iter().all(|game| opened.profile.games.contains(game)) && path.exists());
    assert_eq!(
        opened.troubles[0].to_string(),
        "save.json was kept aside as damaged-1.json, because it is damaged: in the Wide game, saved as \"wide\", \
         its current place is outside its history. That game is taken from the last good save, and all else is whole."
    );
}

#[test]
fn a_running_copy_keeps_the_games_of_a_later_release_to_itself() {
    let (folder, mut json) = (tempdir().unwrap(), serde_json::from_str::<Value>(SAVES[1]).unwrap());
    json["games"]["maze"] = json!({"waves": 9});
    fs::write(folder.path().join("save.json"), json.to_string()).unwrap();
    let copies = [open_in(folder.path()), open_in(folder.path())];
    let has_maze = |copy: &Opened| save::write(&copy.profile).unwrap().contains("maze");
    assert_eq!(copies.each_ref().map(has_maze), [true, false]);
}

#[test]
fn a_write_fails_when_only_its_last_byte_finds_no_room() {
    let profile = game_after("1");
    let json = save::write(&profile).unwrap();
    let document = save::document(&profile).unwrap();
    let mut disk = vec![0; json.len()];
    file::write_json(&document, &mut disk[..]).unwrap();
    assert_eq!(disk, json.as_bytes());
    assert!(file::write_json(&document, &mut disk[1..]).is_err());
}

#[test]
fn an_export_is_a_whole_save_and_replaces_no_file() {
    let folder = tempdir().unwrap();
    for (moves, name) in [("1", "games.json"), ("1 2", "games-2.json")] {
        let game = game_after(moves);
        assert_eq!(export::export_to(folder.path(), "games", &game), Ok(folder.path().join(name)));
        assert_eq!(save::read(&fs::read(folder.path().join(name)).unwrap()).unwrap().profile, game);
    }
    let error = export::export_to(&folder.path().join("gone"), "games", &game_after("1")).unwrap_err();
    assert!(error.to_string().starts_with("No such file or directory, writing"), "{error}");
}
