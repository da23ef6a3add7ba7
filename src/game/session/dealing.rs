//! From the plan for a board to the board in play.

use super::{Change, Command, Event, Order, Session};
use crate::game::dealer::{Dealt, NoFairDeal};
use crate::game::modes::custom;
use crate::game::{Deal, GridParams, Mode, Params, Slot, Source, Stage, StripParams};
use crate::rules::Board;

/// All about a deal but its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub slot: Slot,
    pub params: Params,
    pub stage: Option<Stage>,
    pub source: Source,
    /// Of a board that is the same for everyone.
    pub fixed: Option<Order>,
    /// Whether no board at all is better than one that may have no clear.
    pub must_be_fair: bool,
    /// The game that Undo is to lead back to.
    pub from: Option<Slot>,
}

impl Plan {
    fn into_deal(self, order: Order, Dealt { board, par }: Dealt) -> Deal {
        let params = match (self.params, &board) {
            // Twists that allow no deal have given way to the plain rules.
            (Params::Strip(asked), Board::Strip(strip)) if asked.rules != *strip.rules() => {
                Params::Strip(StripParams::PLAIN)
            }
            (params, _) => params,
        };
        Deal { id: order.id(&board), board, par, params, stage: self.stage, source: self.source }
    }
}

impl Session {
    /// The plan for a random board that stands by itself.
    pub(in crate::game) fn plan(&self, slot: Slot, params: Params) -> Plan {
        Plan { slot, params, stage: None, source: self.source, fixed: None, must_be_fair: false, from: None }
    }

    /// The plan for another board like the one in play. A seeded or loaded run stays so.
    pub(in crate::game) fn plan_alike(&self) -> Plan {
        let Deal { params, stage, source, .. } = *self.deal();
        Plan {
            stage,
            source: stage.map_or(self.source, |_| source.max(self.source)),
            ..self.plan(self.slot(), params)
        }
    }

    pub(in crate::game) fn order(&self, plan: &Plan) -> Order {
        plan.fixed.unwrap_or_else(|| self.queue.order(plan.params))
    }

    /// Deals a board, or says that it has to be waited for.
    pub fn start(&mut self, plan: Plan) -> Vec<Event> {
        let order = self.order(&plan);
        let (dealt, remark) = match self.queue.take(order) {
            None => return vec![Event::Awaits(plan)],
            Some(Ok(dealt)) => (dealt, None),
            // A shape that the player has chosen is refused. Reset must deal, so it deals what it can.
            Some(Err(NoFairDeal)) if plan.must_be_fair => return vec![Event::NoFairDeal],
            Some(Err(NoFairDeal)) => (order.deal_unchecked(), Some(Event::DealtUnchecked)),
        };
        if let Some(stage) = plan.stage.filter(|_| plan.source != Source::Loaded) {
            self.records_mut().open(plan.slot.mode, stage.level);
        }
        self.undealt.retain(|&mode| mode != plan.slot.mode);
        self.profile.start(plan.slot, plan.into_deal(order, dealt));
        self.arrive(plan.from);
        [Event::Changed(Change::Dealt)].into_iter().chain(remark).collect()
    }

    /// Readies a board that has just come into play.
    pub(super) fn arrive(&mut self, from: Option<Slot>) {
        if let Some(from) = from.filter(|&from| from != self.slot()) {
            self.history_mut().link_back(from);
        }
        if !self.history().has_ended() {
            self.note_help();
        }
    }

    /// What the dealer should work on, unless it has that already. `likely` is a command that the
    /// player may be about to give.
    pub fn next_order(&mut self, awaited: Option<Plan>, likely: Option<Command>) -> Option<Order> {
        let likely = match likely.filter(|&command| self.check(command).is_ok()) {
            Some(Command::StartRun(mode, level)) => Some(mode.behavior().level(self, level)),
            Some(Command::StartCustom(params)) => Some(custom::plan(self, params)),
            _ => None,
        };
        let mode = self.behavior();
        let wanted = [awaited, likely, mode.following(self), mode.upcoming(self), Some(mode.again(self))];
        let orders =
            wanted.into_iter().flatten().map(|plan| self.order(&plan)).chain(self.first_orders()).collect();
        self.queue.next_order(orders)
    }

    /// Where a mode's first board would have to be waited for, it is dealt ahead.
    fn first_orders(&self) -> impl Iterator<Item = Order> {
        let modes = Mode::ALL.into_iter().filter(|mode| self.queue.always_waits && mode.is_run());
        modes
            .filter(|&mode| self.profile.latest(mode).is_none())
            .map(|mode| self.order(&mode.behavior().opening(self)))
    }

    /// From now on only the dealer deals what takes time, also the first board of a mode.
    pub fn deal_nothing_slow_on_the_spot(&mut self) {
        self.queue.always_waits = true;
    }

    pub fn receive(&mut self, order: Order, dealt: Result<Dealt, NoFairDeal>) {
        self.queue.receive(order, dealt);
    }

    /// The Custom board that these parameters would deal next, if the dealer has answered.
    pub fn preview(&self, params: GridParams) -> Option<Result<Dealt, NoFairDeal>> {
        self.queue.peek(self.order(&custom::plan(self, params)))
    }
}
