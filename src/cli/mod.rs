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

use crate::app::Launch;
use crate::game::dealer::Seed;
use crate::platform::{self, Fatal};
use crate::rules::Puzzle;
use crate::text::{self, Text};
use arguments::{Arguments, Play, Subcommand};

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    BadInput(Text),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("the system gave no random seed ({0}); pass one with --seed")]
    NoRandomness(String),
    #[error(transparent)]
    Game(#[from] Fatal),
}

/// Runs the program on the process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.subcommand {
        None => play(arguments.play),
        Some(Subcommand::Solve(arguments)) => solve::run(&arguments),
        Some(Subcommand::Deal(arguments)) => deal::run(&arguments),
        Some(Subcommand::Replay(arguments)) => replay::run(&arguments),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            platform::write_error(format_args!("boxshift: {failure}"));
            ExitCode::from(if matches!(failure, Failure::BadInput(_)) { 2 } else { 1 })
        }
    }
}

fn play(arguments: Play) -> Result<(), Failure> {
    if let Some(name) = platform::garbled_setting() {
        return Err(Failure::BadInput(text::setting_is_not_text(Text::quote(name))));
    }
    let launch = Launch {
        kind: if arguments.grid { Puzzle::Grid } else { Puzzle::Strip },
        board: arguments
            .board
            .map(|source| source.board(arguments.reading.into()))
            .transpose()?
            .map(|reading| reading.board),
        seed: seed(arguments.seed)?,
        redeal: arguments.seed.is_some(),
        muted: arguments.mute,
    };
    Ok(platform::play(launch, arguments.data_dir)?)
}

fn seed(given: Option<u64>) -> Result<Seed, Failure> {
    let seed = given.map_or_else(|| SysRng.try_next_u64(), Ok);
    seed.map(Seed).map_err(|error| Failure::NoRandomness(error.to_string()))
}
