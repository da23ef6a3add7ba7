//! Deals strips.

use rand::{Rng, RngExt};

use super::{Dealt, NoFairDeal};
use crate::game::params::StripParams;
use crate::rules::{Board, Status, Strip, StripRules};
use crate::solver::strip::{Solver, positions};

/// A daily recipe takes far fewer. Only a loaded strip's twists can allow no deal at all.
const MOST_DRAWS: usize = 5000;

/// A strip that can be solved, and is not already won.
pub fn deal(params: StripParams, random: &mut impl Rng) -> Result<Dealt, NoFairDeal> {
    if !params.rules.clicks_commute() {
        return choose(params.rules, random).map(Board::Strip).map(Dealt::new).ok_or(NoFairDeal);
    }
    let has_par = |dealt: &Dealt| {
        let par = dealt.par.as_ref().map(|par| par.line.len());
        dealt.board.status() == Status::Playing && params.par.is_none_or(|wanted| par == Some(wanted.into()))
    };
    (0..MOST_DRAWS).map(|_| Dealt::new(Board::Strip(draw(params, random)))).find(has_par).ok_or(NoFairDeal)
}

/// A painter's click can't be taken back, so these strips are not made backward from a win.
fn choose(rules: StripRules, random: &mut impl Rng) -> Option<Strip> {
    let solver = Solver::new(rules);
    let fair: Vec<_> = positions(rules).filter(|strip| solver.par(strip) > Some(0)).collect();
    fair.get(random.random_range(0..fair.len().max(1) as u32) as usize).copied()
}

pub fn draw_plain(random: &mut impl Rng) -> Strip {
    loop {
        let strip = Strip::numbered(random.random_range(0..Strip::PLAIN_COUNT));
        if strip.status() == Status::Playing {
            return strip;
        }
    }
}

fn draw(params: StripParams, random: &mut impl Rng) -> Strip {
    if params == StripParams::PLAIN {
        return draw_plain(random);
    }
    let mut pick = |count: usize| random.random_range(0..count as u32) as usize;
    let clicks = params.par.map_or_else(|| 1 + pick(params.rules.rows.boxes()), usize::from);
    Strip::scrambled(params.rules, clicks, pick)
}
