//! Boards and saves that come and go by the clipboard, or are dropped on the window.

use std::io::Write;
use std::path::Path;
use std::process::Stdio;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ConnectionExt as _, CreateWindowAux, EventMask, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
    Window, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use crate::display::{Display, Process, wait_for};
use crate::game::{Game, command};
use crate::{ENDLESS, setup};

fn clipboard(display: &Display) -> Vec<u8> {
    let output = display.command("xclip").args(["-selection", "clipboard", "-out"]).output();
    output.expect("xclip is missing; scripts/test installs it").stdout
}

/// The clipboard holds `bytes` for as long as the returned process lives.
fn offer(display: &Display, bytes: &[u8]) -> Process {
    let mut xclip = display.command("xclip");
    xclip.args(["-selection", "clipboard", "-quiet"]).stdin(Stdio::piped()).stderr(Stdio::null());
    let mut owner = Process(xclip.spawn().unwrap());
    owner.0.stdin.take().unwrap().write_all(bytes).unwrap();
    wait_for("the clipboard", || (clipboard(display) == bytes).then_some(()));
    owner
}

/// Stands for another program.
fn hidden_window(display: &Display) -> Window {
    let (window, plain) = (display.x11.generate_id().unwrap(), CreateWindowAux::new());
    display
        .x11
        .create_window(0, window, display.root(), 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &plain)
        .unwrap();
    window
}

/// Plays a file manager's side of the XDND protocol.
fn drop_file(game: &Game, path: &Path) {
    let x11 = &game.display.x11;
    let atom = |name| game.display.atom(name);
    let (source, uri_list) = (hidden_window(game.display), atom("text/uri-list"));
    x11.set_selection_owner(source, atom("XdndSelection"), CURRENT_TIME).unwrap();
    game.send("XdndEnter", [source, 5 << 24, uri_list, NONE, NONE]);
    game.send("XdndPosition", [source, 0, 0, CURRENT_TIME, atom("XdndActionCopy")]);
    game.send("XdndDrop", [source, 0, CURRENT_TIME, 0, 0]);
    let request = wait_for("the game to ask for the file", || match x11.poll_for_event().unwrap() {
        Some(Event::SelectionRequest(request)) => Some(request),
        _ => None,
    });
    let uri = format!("file://{}\r\n", path.display()).replace(' ', "%20");
    x11.change_property8(PropMode::REPLACE, request.requestor, request.property, uri_list, uri.as_bytes())
        .unwrap();
    let reply = SelectionNotifyEvent {
        response_type: SELECTION_NOTIFY_EVENT,
        sequence: 0,
        time: request.time,
        requestor: request.requestor,
        selection: request.selection,
        target: request.target,
        property: request.property,
    };
    x11.send_event(false, request.requestor, EventMask::NO_EVENT, reply).unwrap();
    x11.flush().unwrap();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_board_is_copied_and_another_is_pasted_and_undone() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), ENDLESS);
    game.keys("1 ctrl+c");
    wait_for("the copy", || (clipboard(&display) == b"strip:1220120").then_some(()));
    let _owner = offer(&display, b"3x2c3s2:1,2,3,1,2,3\n");
    game.keys("ctrl+v");
    game.expect_title("Grid - 3x2");
    game.keys("ctrl+z");
    game.expect_title("Strip - 1 move");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_program_that_asks_for_the_copy_and_closes_does_no_harm() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), ENDLESS);
    game.keys("ctrl+c");
    wait_for("the copy", || (clipboard(&display) == b"strip:0120120").then_some(()));
    let (asker, [selection, text]) =
        (hidden_window(&display), ["CLIPBOARD", "UTF8_STRING"].map(|name| display.atom(name)));
    display.x11.grab_server().unwrap();
    display.x11.convert_selection(asker, selection, text, text, CURRENT_TIME).unwrap();
    display.x11.destroy_window(asker).unwrap();
    display.x11.ungrab_server().unwrap();
    game.keys("1");
    game.expect_title("1 move");
    game.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_clipboard_that_holds_no_board_is_explained_and_changes_nothing() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), ENDLESS);
    let cases = [
        (vec![], "the clipboard is empty"),
        (b"hello".to_vec(), "line 1, column 1: 'hello' is taken for a word"),
        (b"01\xFF".to_vec(), "line 1, column 3"),
        (vec![b'0'; 100_000], "the input is over 64 KiB"),
        (vec![b'0'; 20_000_000], "the clipboard is empty, or"),
    ];
    for (count, (bytes, cause)) in (1..).zip(cases) {
        let _owner = (!bytes.is_empty()).then(|| offer(&display, &bytes));
        game.keys("ctrl+v");
        let report = wait_for("the report", || {
            Some(game.console().split("Not working: paste: ").nth(count)?.to_owned())
        });
        assert!(report.starts_with(cause) || (bytes.len() > 65_536 && report.contains("64 KiB")), "{report}");
        game.expect_alert();
        game.keys("1");
        game.expect_title(&format!("Strip - {count} move"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dropped_file_is_loaded_or_explained() {
    let (display, folder) = setup();
    let game = Game::start(&display, folder.path(), ENDLESS);
    drop_file(&game, folder.path());
    game.expect_console("it is not a plain file");
    game.expect_alert();
    let path = folder.path().join("my bōard.txt");
    std::fs::write(&path, "0 0 0 1\r\n").unwrap();
    drop_file(&game, &path);
    game.expect_title("Grid - 4x1");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_save_is_exported_to_the_downloads_and_dropped_on_another_game() {
    let (display, folder) = setup();
    let downloads = folder.path().join("Downloads");
    std::fs::create_dir(&downloads).unwrap();
    std::fs::write(folder.path().join("user-dirs.dirs"), format!("XDG_DOWNLOAD_DIR={downloads:?}\n"))
        .unwrap();
    let mut first = command(&display, &folder.path().join("first"), "--seed 12");
    first.env("XDG_CONFIG_HOME", folder.path());
    let game = Game::run(&display, first);
    // The way leads through the menu, More and Your save.
    game.keys("4 4 Escape Down Right Right Right Right Return");
    game.keys("Right Right Right Return Return");
    let file =
        wait_for("the export", || Some(std::fs::read_dir(&downloads).unwrap().next()?.unwrap().path()));
    game.quit();

    let game = Game::start(&display, &folder.path().join("second"), "");
    drop_file(&game, &file);
    game.expect_title("Strip - 2 moves");
}
