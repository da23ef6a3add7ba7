//! All that is saved: the games in progress, the records and the options.

use std::sync::Arc;

use super::save::Unknown;
use super::{Deal, History, Mode, Options, Records};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub mode: Mode,
    pub history: History,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// The one played last is first.
    pub games: Vec<Game>,

    /// They are shared, so that the copy for each save costs next to nothing.
    pub records: Arc<Records>,
    pub options: Options,
    /// What a later release has saved.
    pub(super) unknown: Unknown,
}

impl Profile {
    fn position(&self, mode: Mode) -> Option<usize> {
        self.games.iter().position(|game| game.mode == mode)
    }

    pub fn history_of(&self, mode: Mode) -> Option<&History> {
        self.position(mode).map(|index| &self.games[index].history)
    }

    /// Puts a game into play, and returns whether there is one.
    pub(super) fn resume(&mut self, mode: Mode) -> bool {
        self.position(mode).map(|index| self.games[..=index].rotate_right(1)).is_some()
    }

    /// Puts a game into play, with a new board.
    pub(super) fn start(&mut self, mode: Mode, deal: Deal) {
        if self.resume(mode) {
            self.games[0].history.start(deal);
        } else {
            self.games.insert(0, Game { mode, history: History::new(deal) });
        }
    }

    /// Takes in what another copy of the program has saved earlier.
    #[must_use]
    pub fn absorb(mut self, earlier: Self) -> Self {
        for game in earlier.games {
            match self.position(game.mode) {
                Some(index) => self.games[index].history.follow(game.history),
                None => self.games.push(game),
            }
        }
        self.unknown.take_in(earlier.unknown);

        Arc::make_mut(&mut self.records).take_in(&earlier.records);

        self
    }

    /// Takes a game that was lost here from `spare`, and returns whether that had it.
    pub fn recover(&mut self, mode: Mode, spare: &Self) -> bool {
        let found = spare.position(mode);
        found
            .map(|index| self.games.insert(index.min(self.games.len()), spare.games[index].clone()))
            .is_some()
    }

    #[must_use]
    pub fn without_games(self) -> Self {
        Self { games: Vec::new(), unknown: Unknown::default(), ..self }
    }
}
