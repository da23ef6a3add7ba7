//! The modes and their games in progress: dealing, history, results, records and the saved form.

mod deal;
pub mod dealer;
pub mod hint;
mod hint_log;
mod history;
mod modes;
mod options;
mod outcome;
mod params;
mod profile;
mod records;
pub mod review;
mod run;
pub mod save;
mod session;
pub mod words;

pub use deal::{Deal, Id, Place, Source};
pub use history::{Crossing, History};
pub use modes::{Level, Mode, journey};
pub use options::{Options, Setting};
pub use outcome::{Outcome, Stars};
pub use params::{Difficulty, GridParams, Params, StripParams};
pub use profile::{Game, Profile};
pub use records::{Day, NewBest, Records, Table};
pub use run::RunProgress;
pub use session::{Change, Command, Event, Order, Plan, Session, Start};
