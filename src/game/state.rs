//! All that is saved: each mode's game, the records and the options.

use super::hint_log::HintLog;
use super::{Deal, GridParams, History, Id, Mode, Options, Records};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Tells this save's counts from those of the saves that it has taken in.
    pub(super) id: Id,
    pub(super) mode: Mode,
    /// Of the mode in play.
    pub(super) history: History,
    /// The other modes that have a game, the one played last first.
    pub(super) others: Vec<(Mode, History)>,
    pub(super) hints: HintLog,
    /// The last Custom board that was set up.
    pub(super) custom: GridParams,
    pub records: Records,
    pub options: Options,
}

impl Game {
    pub(super) fn new(id: Id, mode: Mode, deal: Deal, options: Options) -> Self {
        let (history, hints, records) = (History::new(deal), HintLog::default(), Records::default());
        Self { id, mode, history, others: Vec::new(), hints, custom: GridParams::CLASSIC, records, options }
    }

    /// Every game in progress, the one played last first.
    pub fn histories(&self) -> impl Iterator<Item = (Mode, &History)> {
        [(self.mode, &self.history)]
            .into_iter()
            .chain(self.others.iter().map(|(mode, history)| (*mode, history)))
    }

    pub fn history_of(&self, mode: Mode) -> Option<&History> {
        self.histories().find(|(other, _)| *other == mode).map(|(_, history)| history)
    }

    /// Puts `mode` into play, if it has a game.
    pub(super) fn resume(&mut self, mode: Mode) {
        if let Some(index) = self.others.iter().position(|(other, _)| *other == mode) {
            let (_, history) = self.others.remove(index);
            self.put_in_play(mode, history);
        }
    }

    /// Puts `mode` into play, with a new board.
    pub(super) fn start(&mut self, mode: Mode, deal: Deal) {
        let hinted = self.hints.contains(deal.id);
        self.resume(mode);
        if self.mode == mode {
            self.history.start(deal);
        } else {
            self.put_in_play(mode, History::new(deal));
        }
        self.history.marks_mut().hinted = hinted;
    }

    fn put_in_play(&mut self, mode: Mode, history: History) {
        let left = (std::mem::replace(&mut self.mode, mode), std::mem::replace(&mut self.history, history));
        self.others.insert(0, left);
    }

    /// Takes in a game that was saved earlier, by another copy of the program.
    pub fn absorb(&mut self, earlier: Self) {
        for (mode, history) in [(earlier.mode, earlier.history)].into_iter().chain(earlier.others) {
            match self.others.iter_mut().find(|(other, _)| *other == mode) {
                Some((_, own)) => own.follow(history),
                None if mode == self.mode => self.history.follow(history),
                None => self.others.push((mode, history)),
            }
        }
        self.hints.add(earlier.hints.ids());
        self.records = self.records.merged(&earlier.records);
        if self.custom == GridParams::CLASSIC {
            self.custom = earlier.custom;
        }
    }
}
