//! Puts new boards into play: dealt, loaded, or asked for at the start.

use super::supply::Wish;
use super::{App, Effect, Launch, Motion, Notice, Sound};
use crate::game::order::Order;
use crate::game::{GridDeal, Run, StripDeal, Timeline};
use crate::rules::{Board, Puzzle, Shape, Status};

impl App {
    /// Prepares a saved game for play.
    pub(super) fn resume(&mut self, launch: &Launch) {
        let redeals =
            |kind| launch.redeal && launch.board.as_ref().is_none_or(|board| board.puzzle() != kind);
        // The game opens on Strip, so a strip that was left won makes way for the next.
        let left_won = launch.board.is_none() && self.game.status(Puzzle::Strip) == Status::Won;
        if left_won && !launch.redeal && self.game.strip.ahead().is_some() {
            self.game.strip.redo();
        } else if left_won || redeals(Puzzle::Strip) {
            self.game.strip.start(self.supply.strip());
        }
        if redeals(Puzzle::Grid) {
            self.game.grid.start(self.supply.first_level(self.game.options.fair_deals));
        }
    }

    pub(super) fn load(&mut self, board: Board) {
        let kind = board.puzzle();
        match board {
            Board::Strip(board) => self.game.strip.start(StripDeal { board, loaded: true }),
            Board::Grid(board) => self.game.grid.start(GridDeal::loaded(board)),
        }
        self.notice = None;
        self.dealt(kind);
    }

    pub(super) fn reset(&mut self) {
        match self.kind() {
            Puzzle::Strip => {
                self.game.strip.start(self.supply.strip());
                self.dealt(Puzzle::Strip);
            }
            Puzzle::Grid => self.deal_grid(self.game.grid.deal().board.shape(), self.game.grid.deal().run),
        }
    }

    pub(super) fn new_run(&mut self) {
        self.game.grid.start(self.supply.first_level(self.game.options.fair_deals));
        self.dealt(Puzzle::Grid);
    }

    /// Asks for the next board of `shape`, which [`Self::grant_wish`] starts as soon as there is one.
    pub(super) fn deal_grid(&mut self, shape: Shape, run: Option<Run>) {
        self.pause_ends = None;
        self.drop_hint();
        self.set_overlay(None);
        self.supply.wish = Some(Wish { shape, run });
    }

    fn dealt(&mut self, kind: Puzzle) {
        self.changed(kind);
        self.animate(Motion::Deal);
        self.sound(Sound::Level);
    }

    pub(super) fn receive_deal(&mut self, order: Order, deal: Option<Box<GridDeal>>) {
        let deal = deal.map(|deal| *deal).unwrap_or_else(|| {
            self.tell(Notice::bad(format!(
                "The dealer failed, so the next {} board is unfiltered",
                order.shape
            )));
            Order { fair: false, ..order }.deal(&|| false)
        });
        self.supply.receive(order, deal);
    }

    pub(super) fn grant_wish(&mut self) {
        if let (Some(wish), None) = (self.supply.wish, self.overlay)
            && let Some(deal) = self.supply.take(wish.shape, self.game.options.fair_deals)
        {
            self.game.grid.start(deal.in_run(wish.run));
            self.dealt(Puzzle::Grid);
        }
    }

    /// Keeps the dealer at work on what is needed soonest. While Strip is shown it rests.
    pub(super) fn order_ahead(&mut self) {
        let fair = self.game.options.fair_deals;
        let spare = self.game.grid.deal().board.shape();
        let shapes = [self.awaited(), self.next_level().map(|level| level.shape()), Some(spare)];
        if self.kind() == Puzzle::Grid
            && let Some(order) = self.supply.reorder(shapes.into_iter().flatten(), fair)
        {
            self.emit(Effect::Deal(order));
        }
    }

    /// The shape of the board that the player is waiting for.
    pub(super) fn awaited(&self) -> Option<Shape> {
        self.supply.wish.map(|wish| wish.shape)
    }
}
