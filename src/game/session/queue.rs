//! Deals that take time are ordered ahead, and wait here until they are played.

use std::collections::HashMap;

use jiff::civil::Date;

use crate::game::dealer::{DealNumber, Dealt, NoFairDeal, Seed, daily};
use crate::game::{Difficulty, Id, Level, Mode, Params};
use crate::rules::{Board, Strip};
use crate::solver::grid::Stop;

/// Enough for a spare of every level.
const MOST_READY: usize = 24;

/// All that decides a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Random {
        seed: Seed,
        params: Params,
        number: DealNumber,
    },
    Daily {
        date: Date,
        level: Level,
    },
    /// A level's one board. Each visit to it is a deal of its own.
    Designed {
        strip: Strip,
        visit: u32,
    },
}

impl Order {
    pub fn deal(&self, stop: Stop) -> Result<Dealt, NoFairDeal> {
        match *self {
            Self::Random { seed, params, number } => seed.deal(params, number, stop),
            Self::Daily { date, level } => Ok(daily::deal(date, level)),
            Self::Designed { .. } => Ok(self.deal_unchecked()),
        }
    }

    /// What stands in when the dealer has found no fair board.
    pub fn deal_unchecked(&self) -> Dealt {
        match *self {
            Self::Random { seed, params, number } => seed.deal_unchecked(params, number),
            Self::Daily { date, level } => daily::deal(date, level),
            Self::Designed { strip, .. } => Dealt::new(Board::Strip(strip)),
        }
    }

    /// The identity of the deal in which it has given `board`.
    pub(in crate::game) fn id(&self, board: &Board) -> Id {
        Id::named(&format!("{} {board}", self.name()))
    }

    pub(in crate::game) fn name(&self) -> String {
        match self {
            Self::Random { seed, params, number } => {
                format!("{} {:?} {}", seed.0, params.difficulty(), number.0)
            }
            Self::Daily { date, level } => format!("{date} {level}"),
            Self::Designed { visit, .. } => format!("visit {visit}"),
        }
    }

    fn params(&self) -> Params {
        match *self {
            Self::Random { params, .. } => params,
            Self::Daily { date, level } => daily::params(date, level),
            Self::Designed { strip, .. } => Params::like(&Board::Strip(strip), Difficulty::Normal),
        }
    }

    fn is_instant(&self) -> bool {
        self.params().as_grid().is_none_or(|params| params.difficulty == Difficulty::Unfiltered)
    }

    /// A mode's first board is dealt on the spot if it is not ready, since there is no other to show.
    fn opens_a_mode(&self) -> bool {
        let on_normal = Some(self.params().with_difficulty(Difficulty::Normal));
        matches!(self, Self::Daily { .. })
            || Mode::ALL.iter().any(|mode| mode.params(Level::FIRST) == on_normal)
    }
}

pub struct DealQueue {
    seed: Seed,
    /// Deals are numbered for each set of parameters, so none depends on what was ordered ahead.
    numbers: HashMap<Params, DealNumber>,
    ready: Vec<(Order, Result<Dealt, NoFairDeal>)>,
    in_progress: Option<Order>,
    /// Whether even the board that opens a mode is waited for.
    pub always_waits: bool,
}

impl DealQueue {
    pub fn new(seed: Seed) -> Self {
        Self { seed, numbers: HashMap::new(), ready: Vec::new(), in_progress: None, always_waits: false }
    }

    /// The order for the next deal with these parameters.
    pub fn order(&self, params: Params) -> Order {
        Order::Random {
            seed: self.seed,
            params,
            number: self.numbers.get(&params).copied().unwrap_or_default(),
        }
    }

    fn position(&self, order: Order) -> Option<usize> {
        self.ready.iter().position(|(ready, _)| *ready == order)
    }

    /// `None` if it has to be waited for.
    pub fn peek(&self, order: Order) -> Option<Result<Dealt, NoFairDeal>> {
        let ready = self.position(order).map(|index| self.ready[index].1.clone());
        ready.or_else(|| order.is_instant().then(|| order.deal(&|| false)))
    }

    /// Like [`peek`](Self::peek), but it uses the deal up.
    pub fn take(&mut self, order: Order) -> Option<Result<Dealt, NoFairDeal>> {
        let is_urgent = || !self.always_waits && order.opens_a_mode();
        let dealt = self.peek(order).or_else(|| is_urgent().then(|| order.deal(&|| false)))?;
        self.ready.retain(|(ready, _)| *ready != order);
        if let Order::Random { params, number, .. } = order {
            self.numbers.insert(params, DealNumber(number.0.wrapping_add(1)));
        }
        Some(dealt)
    }

    /// The first of `wanted` that is not ready, unless the dealer is at work on it already.
    pub fn next_order(&mut self, wanted: Vec<Order>) -> Option<Order> {
        let order =
            wanted.into_iter().find(|&order| !order.is_instant() && self.position(order).is_none())?;
        (self.in_progress.replace(order) != Some(order)).then_some(order)
    }

    pub fn receive(&mut self, order: Order, dealt: Result<Dealt, NoFairDeal>) {
        self.in_progress.take_if(|in_progress| *in_progress == order);
        self.ready.push((order, dealt));
        self.ready.drain(..self.ready.len().saturating_sub(MOST_READY));
    }
}
