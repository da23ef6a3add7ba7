//! The stock of deals. Large boards are ordered ahead, so that the player need not wait.

use std::collections::HashMap;

use crate::game::dealer::Seed;
use crate::game::order::{Order, Turn};
use crate::game::{Game, GridDeal, History, Level, Options, Records, Run, StripDeal};
use crate::rules::Shape;

/// Enough for a spare of every level.
const MOST_IN_STOCK: usize = 16;

/// A board that the player is waiting for.
#[derive(Clone, Copy)]
pub struct Wish {
    pub shape: Shape,
    pub run: Option<Run>,
}

pub struct Supply {
    seed: Seed,
    next_strip: Turn,
    next_run: Turn,
    /// Turns are counted for each shape, so a deal does not depend on what was ordered ahead.
    next_grid: HashMap<Shape, Turn>,
    stock: Vec<(Order, GridDeal)>,
    in_progress: Option<Order>,
    pub wish: Option<Wish>,
}

impl Supply {
    pub fn new(seed: Seed) -> Self {
        Self {
            seed,
            next_strip: Turn::default(),
            next_run: Turn::default(),
            next_grid: HashMap::new(),
            stock: Vec::new(),
            in_progress: None,
            wish: None,
        }
    }

    pub fn new_game(&mut self, options: Options) -> Game {
        Game {
            strip: History::new(self.strip()),
            grid: History::new(self.first_level(options.fair_deals)),
            records: Records::default(),
            options,
        }
    }

    pub fn strip(&mut self) -> StripDeal {
        StripDeal { board: self.seed.strip(self.next_strip.take()), loaded: false }
    }

    /// The first board of a new run, which is quick enough to deal on the spot.
    pub fn first_level(&mut self, fair: bool) -> GridDeal {
        let run = Run::new(self.seed.run_id(self.next_run.take()));
        let order = self.order(Level::FIRST.shape(), fair);
        self.use_up(order);
        order.deal(&|| false).in_run(Some(run))
    }

    /// The next deal of `shape`, unless it has to be waited for.
    pub fn take(&mut self, shape: Shape, fair: bool) -> Option<GridDeal> {
        let order = self.order(shape, fair);
        let deal = match self.stock.iter().position(|(stocked, _)| *stocked == order) {
            Some(index) => self.stock.remove(index).1,
            None if order.is_quick() => order.deal(&|| false),
            None => return None,
        };
        self.use_up(order);
        Some(deal)
    }

    fn order(&self, shape: Shape, fair: bool) -> Order {
        Order { seed: self.seed, shape, turn: self.next_grid.get(&shape).copied().unwrap_or_default(), fair }
    }

    fn use_up(&mut self, order: Order) {
        self.next_grid.entry(order.shape).or_default().take();
    }

    /// The order for the first of `shapes` that is out of stock, unless the dealer has it already.
    pub fn reorder(&mut self, shapes: impl Iterator<Item = Shape>, fair: bool) -> Option<Order> {
        let is_missing =
            |order: &Order| !order.is_quick() && self.stock.iter().all(|(stocked, _)| stocked != order);
        let order = shapes.map(|shape| self.order(shape, fair)).find(is_missing)?;
        (self.in_progress.replace(order) != Some(order)).then_some(order)
    }

    pub fn receive(&mut self, order: Order, deal: GridDeal) {
        self.in_progress.take_if(|in_progress| *in_progress == order);
        if self.stock.len() == MOST_IN_STOCK {
            self.stock.remove(0);
        }
        self.stock.push((order, deal));
    }

    pub fn stop_waiting(&mut self) {
        self.wish = None;
    }
}
