use tempfile::tempdir;

use super::*;
use crate::app::tests::Player;
use crate::rules::Puzzle;

fn game_after(moves: &str) -> Game {
    let mut player = Player::on(Puzzle::Strip);
    player.click_moves(moves);
    player.app.game().clone()
}

fn open_in(folder: &Path) -> Opened {
    open(Some(folder.to_owned()))
}

fn save_in(opened: &mut Opened, game: &Game) {
    opened.store.as_mut().unwrap().save(game, || false).unwrap();
}

#[test]
fn a_damaged_save_is_kept_aside_and_its_spare_is_used() {
    let folder = tempdir().unwrap();
    let game = game_after("1 2");
    for (number, garbage) in (1..).zip(["{\"version\": 1, \"opt", "", "\0\0\0"]) {
        save_in(&mut open_in(folder.path()), &game);
        fs::write(folder.path().join("save.json"), garbage).unwrap();
        let opened = open_in(folder.path());
        assert_eq!(opened.profile.game.as_ref(), Some(&game));
        assert!(opened.troubles[0].ends_with("The last good one is used."));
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
    assert!(opened.profile.game.is_none() && opened.troubles[0].ends_with("No good one was found."));
    save_in(&mut opened, &game_after("1"));
    assert_eq!(fs::read_to_string(folder.path().join("damaged-2.json")).unwrap(), "save.json.bak");
}

#[test]
fn a_newer_save_is_untouched_and_the_game_is_saved_beside_it() {
    let folder = tempdir().unwrap();
    let newer = r#"{"version": 2}"#;
    fs::write(folder.path().join("save.json"), newer).unwrap();
    save_in(&mut open_in(folder.path()), &game_after("3"));
    let opened = open_in(folder.path());
    assert_eq!(opened.profile.game, Some(game_after("3")));
    assert_eq!(
        opened.troubles,
        ["save.json is left untouched, because it is from a newer Boxshift (format 2)."]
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
        assert_eq!(open_in(&folder).profile.game, Some(game_after(if is_taken { "2" } else { "1" })));
    }
}

#[test]
fn a_second_copy_sees_the_records_of_the_first_and_they_are_counted_once() {
    let folder = tempdir().unwrap();
    let mut winner = Player::on(Puzzle::Strip);
    winner.win();
    let mut first = open_in(folder.path());
    save_in(&mut first, winner.app.game());
    let mut second = open_in(folder.path());
    assert!(second.another_copy_runs && second.profile.game.is_none());
    assert_eq!(second.profile.elsewhere.strip.solves, 1);
    save_in(&mut second, winner.app.game());
    drop((first, second));
    for _ in 0..2 {
        let mut opened = open_in(folder.path());
        let game = opened.profile.game.take().unwrap();
        assert_eq!(game.records.strip.solves, 2);
        save_in(&mut opened, &game);
    }
}

#[test]
fn the_saver_has_written_the_last_game_when_it_ends() {
    let folder = tempdir().unwrap();
    let saver = Saver::start(open_in(folder.path()).store.unwrap(), Ok(()), |_| ()).unwrap();
    ["1", "2", "3"].map(game_after).into_iter().for_each(|game| saver.save(game));
    drop(saver);
    assert_eq!(open_in(folder.path()).profile.game, Some(game_after("3")));
}
