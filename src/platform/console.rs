//! What the game writes on the console. A closed console is no reason to stop playing.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use crate::app::Part;

pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (built ", env!("BOXSHIFT_BUILD_DATE"), ")");

fn write(text: impl Display) {
    let _ = writeln!(io::stdout(), "{text}");
}

pub fn write_error(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Windows closes the console of a program that was started with a double click.
pub fn stays_in_view() -> bool {
    io::stderr().is_terminal() && !cfg!(windows)
}

pub fn identify() {
    write(format_args!(
        "Boxshift {VERSION}\n{}\nAuthors: {}\nSDL {}, SDL_ttf {}\n",
        env!("CARGO_PKG_DESCRIPTION"),
        env!("CARGO_PKG_AUTHORS"),
        sdl2::version::version(),
        sdl2::ttf::get_linked_version(),
    ));
}

/// What was found about a part: how it works, or why it does not.
pub type Finding = (Part, Result<String, String>);

pub fn summarize(findings: &[Finding]) {
    let section = |heading: &str, working: bool| {
        let found = findings.iter().filter(|(_, result)| result.is_ok() == working);
        let lines: String =
            found.map(|(part, Ok(detail) | Err(detail))| format!("\n  {part}: {detail}")).collect();
        format!("{heading}:{}", if lines.is_empty() { "\n  nothing" } else { &lines })
    };
    write(format_args!("{}\n{}", section("Working", true), section("Not working", false)));
}

/// Reports a change after the start.
pub fn report(part: impl Display, cause: Option<&str>) {
    match cause {
        Some(cause) => write(format_args!("Not working: {part}: {cause}")),
        None => write(format_args!("Working: {part}")),
    }
}
