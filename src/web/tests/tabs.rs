//! The storage, as tabs share it.

use std::time::Duration;

use super::*;
use crate::app::Moment;

/// Boxes 1 and 7 win it.
const STRIP: &str = "strip:2200022";
const GRID: &str = "grid:000111222";

#[test]
fn a_tab_follows_another_in_the_same_game_and_does_not_write_back() {
    let browser = Rc::default();
    let (mut first, mut second) = (Tab::open(&browser), Tab::open(&browser));
    for (keys, title) in [("4 4", "2 moves"), ("u", "1 move"), ("u 1", "1 move")] {
        first.keys(keys);
        let saved = browser.saved();
        second.send("storage", Value::Null);
        second.expect(title);
        assert_eq!(browser.saved(), saved);
    }
}

#[test]
fn a_change_that_another_tab_has_written_over_is_brought_back() {
    let browser = Rc::default();
    let (mut first, mut second) = (Tab::with_board(&browser, STRIP), Tab::with_board(&browser, GRID));
    let before = browser.saved();
    first.keys("1");
    // A browser tells the other tab of a write only a moment later.
    browser.store(&before);
    second.keys("Enter");
    first.send("storage", Value::Null);
    Tab::with_board(&browser, STRIP).expect("1 move");
    Tab::with_board(&browser, GRID).expect("score 1");
}

#[test]
fn a_change_that_found_no_room_outlives_another_tabs_save() {
    let browser = Rc::default();
    let (mut first, mut second) = (Tab::with_board(&browser, STRIP), Tab::with_board(&browser, GRID));
    browser.is_full.set(true);
    first.keys("1");
    first.expect("storage for this site is full");
    browser.is_full.set(false);
    second.keys("Enter");
    first.send("storage", Value::Null);
    first.expect("1 move, par 2|Saving works again");
}

#[test]
fn records_that_one_tab_has_cleared_do_not_come_back_from_one_that_has_slept_through_many_visits() {
    let browser = Rc::default();
    let mut first = Tab::open(&browser);
    while !first.words().contains("Win") {
        first.keys("h Enter");
    }
    let mut second = Tab::open(&browser);
    assert!(browser.saved().contains("results"));
    let right = |steps| "ArrowRight ".repeat(steps);
    second.keys(&format!("Escape ArrowDown {}Enter {}Enter", right(4), right(3)));
    second.keys("ArrowRight ArrowRight Enter ArrowLeft Enter");
    (0..40).for_each(|_| drop(Tab::open(&browser)));
    first.0.set_time(Moment(Duration::from_secs(3600)), TODAY);
    first.keys("4");
    first.expect("Strip - 1 move");
    assert!(!browser.saved().contains("results"));
}

#[test]
fn only_the_tab_in_which_a_board_was_finished_goes_on_by_itself() {
    let (browser, board) = (Rc::default(), "grid:...../...../...../...../00012");
    let (mut first, mut second) = (Tab::with_board(&browser, board), Tab::with_board(&browser, board));
    first.keys("Enter");
    second.send("storage", Value::Null);
    for (tab, title) in [(&mut second, "no moves left|"), (&mut first, "dealing|")] {
        tab.0.set_time(Moment(Duration::from_secs(5)), TODAY);
        tab.expect(title);
    }
}

#[test]
fn a_damaged_save_is_kept_aside_and_a_newer_one_is_left_untouched() {
    let browser = Rc::default();
    Tab::open(&browser).keys("4");
    let saved = browser.saved();
    let damaged =
        [(saved[..99].to_owned(), "No good one"), (saved.replace(r#""4""#, r#""9""#), "That game is lost")];
    for (number, (json, message)) in (1..).zip(damaged) {
        browser.store(&json);
        Tab::open(&browser).expect(message);
        assert_eq!(browser.values.borrow()[&format!("boxshift-damaged-{number}")], json);
    }

    let newer = saved.replace(r#""version":3"#, r#""version":4"#);
    browser.store(&newer);
    let mut tab = Tab::open(&browser);
    tab.expect("from a newer Boxshift (format 4)");
    tab.keys("4");
    assert_eq!(browser.saved(), newer);
}

#[test]
fn a_visit_by_a_link_is_told_of_a_damaged_save_too() {
    let browser = Rc::<Browser>::default();
    browser.store("{");
    let mut tab = Tab::opening(&browser, None);
    tab.send("link", json!(GRID));
    tab.expect("was kept aside");
}

#[test]
fn what_a_browser_has_really_stored_opens_whole() {
    let browser = Rc::<Browser>::default();
    browser.store(include_str!("../../../tests/fixtures/browser-v3.json"));
    Tab::open(&browser).expect("Strip - 2 moves");
    assert_eq!(browser.values.borrow().len(), 1);
}
