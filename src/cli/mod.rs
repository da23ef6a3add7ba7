//! The command line: starts the game, or runs a subcommand that needs no display.

mod arguments;
mod deal;
mod interrupt;
mod output;
mod replay;
mod solve;
mod source;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::game::dealer::Seed;
use crate::game::{Mode, Start};
use crate::platform::{self, Fatal, Launch};
use crate::text::{self, Text};
use arguments::{Arguments, Play, Subcommand};

const BAD_USAGE: u8 = 2;
/// More than any of clap's messages has, unless an argument has added its own.
const MOST_LINES_OF_USAGE: usize = 12;

#[derive(Debug)]
enum Failure {
    BadInput(Text),
    Output(io::Error),
    NoRandomness(Text),
    Game(Fatal),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Runs the program on the process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return report_usage(&error),
    };
    let outcome = match arguments.subcommand {
        None => play(arguments.play),
        Some(Subcommand::Solve(arguments)) => solve::run(&arguments),
        Some(Subcommand::Deal(arguments)) => deal::run(&arguments),
        Some(Subcommand::Replay(arguments)) => replay::run(&arguments),
    };
    let (message, status) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has all that it wants, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::BadInput(cause)) => (text::console::failure(cause), BAD_USAGE),
        Err(Failure::Output(error)) => {
            (text::console::failure(text::console::output_failed(Text::quote(error))), 1)
        }
        Err(Failure::NoRandomness(cause)) => (text::console::failure(text::console::no_randomness(cause)), 1),
        Err(Failure::Game(fatal)) => (text::console::failure(fatal.message()), 1),
    };
    platform::write_error(message);
    ExitCode::from(status)
}

/// Prints the help, the version, or an error, which quotes an argument and so has to be made safe.
fn report_usage(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        error.exit();
    }
    error
        .to_string()
        .lines()
        .take(MOST_LINES_OF_USAGE)
        .for_each(|line| platform::write_error(Text::quote(line)));
    ExitCode::from(BAD_USAGE)
}

fn play(arguments: Play) -> Result<(), Failure> {
    if let Some(name) = platform::garbled_setting() {
        return Err(Failure::BadInput(text::console::setting_is_not_text(Text::quote(name))));
    }
    let reading = arguments.board.map(|source| source.board(arguments.reading.into())).transpose()?;
    let (board, notes) = reading.map_or((None, Vec::new()), |reading| (Some(reading.board), reading.notes));
    let start = Start {
        mode: if arguments.grid { Mode::Grid } else { arguments.mode.unwrap_or(Mode::Strip) },
        difficulty: arguments.difficulty.map(Into::into),
        random_seed: seed(None).or_else(|failure| arguments.seed.map(Seed).ok_or(failure))?,
        chosen_seed: arguments.seed.map(Seed),
        board,
        resumed: None,
    };
    let Play { mute: muted, lang: language, fullscreen: full_screen, data_dir: data_folder, .. } = arguments;
    platform::play(Launch { start, notes, muted, language, full_screen, data_folder }).map_err(Failure::Game)
}

fn seed(given: Option<u64>) -> Result<Seed, Failure> {
    let seed = given.map_or_else(|| SysRng.try_next_u64(), Ok);
    seed.map(Seed).map_err(|error| Failure::NoRandomness(Text::quote(error)))
}
