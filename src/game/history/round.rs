//! One deal, and all that was done with it.

use crate::game::{Deal, Slot};
use crate::rules::{IllegalMove, Move, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Play(Move),
    /// Back to the board as it was dealt.
    Retry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub deal: Deal,
    /// Whether it was played with help. Neither Undo nor Retry takes that back.
    pub hinted: bool,
    /// The other game that it was reached from. Undo leads there from its start.
    pub from: Option<Slot>,
    /// The other game that Undo has come back from. Redo leads there from the end of the history.
    pub onward: Option<Slot>,
    /// Where the steps start, once the oldest have been forgotten.
    resumes: Option<Standing>,
    steps: Vec<Step>,
    /// Where all the steps lead.
    end: Standing,
}

impl Round {
    pub fn new(deal: Deal) -> Self {
        let end = Standing::new(deal.board.clone());
        Self { deal, hinted: false, from: None, onward: None, resumes: None, steps: Vec::new(), end }
    }

    /// Rebuilds a round by playing every step of it.
    pub fn replayed(deal: Deal, resumes: Option<Standing>, steps: &[Step]) -> Result<Self, IllegalMove> {
        let mut round = Self { resumes, ..Self::new(deal) };
        round.end = round.start();
        steps.iter().try_for_each(|&step| round.add(step))?;
        Ok(round)
    }

    pub fn resumes(&self) -> Option<&Standing> {
        self.resumes.as_ref()
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn end(&self) -> &Standing {
        &self.end
    }

    fn start(&self) -> Standing {
        self.resumes.clone().unwrap_or_else(|| Standing::new(self.deal.board.clone()))
    }

    /// An illegal step changes nothing.
    pub fn add(&mut self, step: Step) -> Result<(), IllegalMove> {
        take(step, &mut self.end, &self.deal)?;
        self.steps.push(step);
        Ok(())
    }

    /// Plays the first `count` steps, and shows `visit` each with the standing before it.
    pub fn replay(&self, count: usize, mut visit: impl FnMut(&Standing, Step)) -> Standing {
        let mut standing = self.start();
        for &step in self.steps.iter().take(count) {
            visit(&standing, step);
            // A step gets into a round only by being played, so none is illegal here.
            let _ = take(step, &mut standing, &self.deal);
        }
        standing
    }

    pub fn standing_after(&self, count: usize) -> Standing {
        if count >= self.steps.len() { self.end.clone() } else { self.replay(count, |_, _| ()) }
    }

    pub fn keep_steps(&mut self, count: usize) {
        self.end = self.standing_after(count);
        self.steps.truncate(count);
        self.onward = None;
    }

    /// Forgets up to `count` of the oldest steps, and returns how many that were.
    pub fn forget_steps(&mut self, count: usize) -> usize {
        let count = count.min(self.steps.len());
        if count > 0 {
            self.resumes = Some(self.standing_after(count));
            self.steps.drain(..count);
        }
        count
    }
}

fn take(step: Step, standing: &mut Standing, deal: &Deal) -> Result<(), IllegalMove> {
    match step {
        Step::Play(at) => standing.play(at)?,
        Step::Retry => *standing = Standing::new(deal.board.clone()),
    }
    Ok(())
}
