//! The modes and their games in progress: dealing, history, results, records and the saved form.

pub mod comparison;
mod dead_end;
mod deal;
pub mod dealer;
pub mod hint;

mod history;
mod modes;
mod notice;
mod options;
mod outcome;
mod params;
mod place;
mod profile;
mod records;
mod report;
pub mod review;
mod run;
pub mod save;
mod session;
mod slot;
pub mod strip_hint;

pub use dead_end::DeadEnd;
pub use deal::{Deal, Id, Source, Stage};
pub use history::{Crossing, History};
pub use modes::{Behavior, Card, Chooser, Level, Mode, Picture, custom, daily, journey, runs, tide};
pub use notice::{Notice, Tone};
pub use options::{Options, Setting, Volume};
pub use outcome::{Outcome, Stars};
pub use params::{Difficulty, GridParams, Params, StripParams};
pub use place::Place;
pub use profile::{Game, Profile};
pub use records::{Day, Records, Table, Totals};
pub use report::{NewBest, Offer, Part, Report};
pub use run::RunProgress;
pub use session::{Change, Command, Costly, Event, Order, Plan, Session, Start, Warning};
pub use slot::{Key, Slot};
