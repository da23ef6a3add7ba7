//! What the Win screen says.

use super::counted;
use crate::app::App;
use crate::game::{Feat, Level, Run, Timeline};
use crate::rules::{Puzzle, Score, Status};

#[derive(Debug, PartialEq, Eq)]
pub struct WinText {
    pub headline: &'static str,
    /// From 1 to 3, where there is a par to measure against.
    pub stars: Option<u8>,
    pub figures: String,
    pub remark: String,
}

impl App {
    /// The run, if the screen shows its last board and that is finished.
    pub(super) fn finished_run(&self) -> Option<Run> {
        let is_over = self.kind() == Puzzle::Grid && self.is_last_level() && self.status() != Status::Playing;
        self.game.run_so_far().filter(|_| is_over)
    }

    pub(super) fn result_is_hinted(&self) -> bool {
        self.finished_run().map_or(self.game.timeline(self.kind()).marks().hinted, |run| run.hinted)
    }

    pub fn win_text(&self) -> WinText {
        let remark = self.remark();
        let (headline, stars, figures) = if let Some(run) = self.finished_run() {
            (
                "Run done!",
                None,
                format!("Total {} - {} of {} boards cleared", run.total, run.cleared, Level::COUNT),
            )
        } else if self.game.timeline(self.kind()).moves() == 0 {
            ("Solved", None, "This board was already won".to_owned())
        } else if self.kind() == Puzzle::Strip {
            let (moves, par) = (self.game.strip.moves(), self.game.strip.deal().par());
            ("You win!", Some(strip_stars(moves, par)), format!("{} - par {par}", counted(moves, "move")))
        } else {
            let score = self.game.grid.standing().score;
            match &self.game.grid.deal().par {
                Some(par) => (
                    "You win!",
                    Some(grid_stars(score, par.score)),
                    format!("Cleared - score {score} - par {}", par.score),
                ),
                None => ("You win!", None, format!("Cleared - score {score}")),
            }
        };
        WinText { headline, stars, figures, remark }
    }

    fn remark(&self) -> String {
        let record = match self.feat {
            _ if self.result_is_hinted() => Some("With hints: no record".to_owned()),
            Some(Feat::Streak(streak)) => Some(format!("New best streak at par: {streak}")),
            Some(Feat::Score) => Some("New best score!".to_owned()),
            Some(Feat::Run) => Some("New best run!".to_owned()),
            None => None,
        };
        let next = match (self.awaited(), self.next_level()) {
            (Some(shape), _) => Some(format!("Dealing {shape}...")),
            (None, Some(level)) if self.kind() == Puzzle::Grid => Some(format!("Next: {}", level.shape())),
            _ => None,
        };
        [record, next].into_iter().flatten().collect::<Vec<_>>().join(" - ")
    }
}

/// Three clicks on one box cancel, so one slip costs three moves.
fn strip_stars(moves: u32, par: u32) -> u8 {
    match moves.saturating_sub(par) {
        0 => 3,
        1..=3 => 2,
        _ => 1,
    }
}

/// Every clear earns the bonus, so only the points beside it tell clears apart.
fn grid_stars(score: Score, par: Score) -> u8 {
    let [score, par] = [score, par].map(|score| score.0.saturating_sub(Score::CLEAR_BONUS.0));
    1 + u8::from(score >= par / 2) + u8::from(score >= par)
}
