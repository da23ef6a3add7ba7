//! All that is saved: the games in progress, the records and the options.

use std::sync::Arc;

use super::save::Unknown;
use super::{Deal, History, Mode, Options, Records, Slot};

/// A mode keeps this many games. Beyond that it forgets the one played longest ago, a finished one first.
const MOST_GAMES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub slot: Slot,
    pub history: History,
}

impl Game {
    /// The mode under whose card it is played.
    pub fn host(&self) -> Mode {
        self.slot.mode.behavior().host(self.history.board().puzzle()).unwrap_or(self.slot.mode)
    }

    /// Whether it has nothing left to play or to redo. A run always has a next board, or its results.
    pub fn is_over(&self) -> bool {
        let history = &self.history;
        history.has_ended() && !history.has_undone() && history.deal().stage.is_none()
    }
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
    fn position(&self, slot: Slot) -> Option<usize> {
        self.games.iter().position(|game| game.slot == slot)
    }

    pub fn game(&self, slot: Slot) -> Option<&Game> {
        self.position(slot).map(|index| &self.games[index])
    }

    /// The game of `mode` that was played last.
    pub fn latest(&self, mode: Mode) -> Option<&Game> {
        self.games.iter().find(|game| game.slot.mode == mode)
    }

    /// Puts a game into play, and returns its history if there is one.
    pub(super) fn resume(&mut self, slot: Slot) -> Option<&mut History> {
        let index = self.position(slot)?;
        self.games[..=index].rotate_right(1);
        Some(&mut self.games[0].history)
    }

    /// Puts a game into play, with a new board.
    pub(super) fn start(&mut self, slot: Slot, deal: Deal) {
        if let Some(history) = self.resume(slot) {
            return history.start(deal);
        }
        let others = (0..self.games.len()).filter(|&index| self.games[index].slot.mode == slot.mode);
        if others.clone().count() >= MOST_GAMES {
            let spare = others.max_by_key(|&index| (index > 0 && self.games[index].is_over(), index));
            spare.into_iter().for_each(|index| _ = self.games.remove(index));
        }
        self.games.insert(0, Game { slot, history: History::new(deal) });
    }

    /// Takes in what another copy of the program has saved earlier.
    #[must_use]
    pub fn absorb(mut self, earlier: Self) -> Self {
        Arc::make_mut(&mut self.records).take_in(&earlier.records);
        self.take_in_games(earlier);
        self
    }

    /// Adds the games and records of a save from elsewhere. The results that are here count as the earlier ones,
    /// so no first finish changes, and no order depends on how often a save is imported.
    pub(super) fn import(&mut self, mut other: Self) {
        Arc::make_mut(&mut other.records).take_in(&self.records);
        self.records = Arc::clone(&other.records);
        self.take_in_games(other);
    }

    fn take_in_games(&mut self, other: Self) {
        for game in other.games {
            match self.position(game.slot) {
                Some(index) => self.games[index].history.merge(game.history),
                None => self.games.push(game),
            }
        }
        self.unknown.take_in(other.unknown);
    }

    /// Takes from `spare` the game that was lost here under `name`, or all that an older format kept under
    /// it. Returns whether there was any.
    pub fn recover(&mut self, name: &str, spare: &Self) -> bool {
        let count = self.games.len();
        for (index, game) in spare.games.iter().enumerate() {
            if (game.slot.to_string() == name || game.slot.mode.key() == name)
                && self.game(game.slot).is_none()
            {
                self.games.insert(index.min(self.games.len()), game.clone());
            }
        }
        self.games.len() > count
    }

    #[must_use]
    pub fn without_games(self) -> Self {
        Self { games: Vec::new(), unknown: Unknown::default(), ..self }
    }
}
