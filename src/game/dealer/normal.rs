//! Normal deals: boards that a person can win by thinking, and seldom without.
//!
//! Squares lean toward the color below them, which makes many pairs and some small groups. The lean
//! starts low, and rises only while the boards come out too hard. Two model players then try each
//! board many times.

use rand::{Rng, RngExt};

use super::{Dealt, NoFairDeal, draw_color};
use crate::game::params::GridParams;
use crate::rules::{Color, Grid, Score};
use crate::solver::grid::{Line, Player, Stop, play_model};

/// How many games each model plays on a board that is kept.
const GAMES: u32 = 48;
/// Up to this area, every square is drawn by itself.
const SMALL: usize = 25;
const MOST_LEAN: Percent = 100;
/// How many random colors a square chooses from. With more, the columns would look like stripes.
const CHOICES: usize = 3;
/// The work for one deal, in the units of [`Dealer::play`]. It takes 0.1 to 0.3 s.
const BUDGET: u64 = 36_000_000;
/// If the budget is spent and no board was fair, the search goes on for this many times as long.
const PATIENCE: u64 = 12;

type Percent = u32;

/// What is asked of a board of some area.
#[derive(Clone, Copy)]
struct Target {
    /// The thinker clears at least this share of its games,
    thinker: Percent,
    /// and the clicker at most this share.
    clicker: Percent,
    first_lean: Percent,
}

/// By the largest area that each is for. The thinker's share falls, so that a run gets harder.
const TARGETS: [(usize, Target); 9] = [
    (SMALL, Target { thinker: 90, clicker: 19, first_lean: 0 }),
    (49, Target { thinker: 73, clicker: 7, first_lean: 15 }),
    (63, Target { thinker: 65, clicker: 13, first_lean: 30 }),
    (81, Target { thinker: 61, clicker: 5, first_lean: 25 }),
    (125, Target { thinker: 56, clicker: 5, first_lean: 32 }),
    (180, Target { thinker: 52, clicker: 5, first_lean: 36 }),
    (300, Target { thinker: 45, clicker: 7, first_lean: 41 }),
    (450, Target { thinker: 40, clicker: 7, first_lean: 46 }),
    (usize::MAX, Target { thinker: 36, clicker: 7, first_lean: 47 }),
];
/// A board whose thinker's share is further above its target than this is too easy for its level.
const LEEWAY: Percent = 20;
/// The thinker's mean score, without the bonus, is at least this share of par's.
const SHARE_OF_PAR: Percent = 60;

/// A board that the thinker has cleared, and by how much it misses the target.
struct Candidate {
    board: Grid,
    par: Line,
    miss: Percent,
}

enum Verdict {
    TooHard,
    Tried { candidate: Candidate, is_too_easy: bool },
}

struct Dealer<'a, R> {
    params: GridParams,
    target: Target,
    random: &'a mut R,
    work: u64,
}

/// When the budget is spent, it gives the board that came nearest to the target. With two colors, for
/// one, no board is hard for the clicker.
pub fn deal(params: GridParams, random: &mut impl Rng, stop: Stop) -> Result<Dealt, NoFairDeal> {
    let area = params.shape.area();
    let target = TARGETS.iter().find(|(most, _)| area <= *most).ok_or(NoFairDeal)?.1;
    let mut dealer = Dealer { params, target, random, work: 0 };
    // Fewer colors need less lean, and so do groups of two.
    let ease = 14 * (4 - params.colors.get() as i32) + 25 * (3 - params.shape.rule.least_group() as i32);
    let mut lean = f64::from(target.first_lean.saturating_add_signed(-ease).min(MOST_LEAN));
    let mut best: Option<Candidate> = None;
    while best.as_ref().map_or(dealer.work < PATIENCE * BUDGET, |best| best.miss > 0 && dealer.work < BUDGET)
        && !stop()
    {
        let work_before = dealer.work;
        let may_lean = area > SMALL || dealer.work > BUDGET;
        let board = dealer.draw(if may_lean { lean as Percent } else { 0 });
        match dealer.judge(board) {
            // If all boards stay too hard, the lean has risen by 60 when the budget is spent.
            Verdict::TooHard => lean += 60.0 * (dealer.work - work_before) as f64 / BUDGET as f64,
            Verdict::Tried { candidate, is_too_easy } => {
                lean -= if is_too_easy { 2.0 } else { 0.0 };
                best = Some(best.filter(|best| best.miss <= candidate.miss).unwrap_or(candidate));
            }
        }
        lean = lean.clamp(0.0, MOST_LEAN.into());
    }
    best.map(|best| Dealt::cleared_by(best.board, best.par)).ok_or(NoFairDeal)
}

impl<R: Rng> Dealer<'_, R> {
    /// A square may copy a neighbor. If it does not, it takes the best of a few random colors:
    /// one that its neighbors lack, and then a scarce one, which keeps the colors even.
    fn draw(&mut self, lean: Percent) -> Grid {
        let shape = self.params.shape;
        self.work += 12 * shape.area() as u64;
        if lean == 0 {
            return Grid::filled(shape, || draw_color(self.params, self.random));
        }
        let height = usize::from(shape.height());
        // With many colors small groups are not enough, so a high lean lets them spread into patches.
        let spread = 2 * lean.saturating_sub(60);
        let (mut squares, mut counts) = (Vec::<Color>::new(), [0; Color::ALL.len()]);
        Grid::filled(shape, || {
            let row = squares.len() % height;
            // If a column is too short for a group, its run goes on in the next.
            let column =
                if height < shape.rule.least_group() { &squares } else { &squares[squares.len() - row..] };
            let below = column.last().copied();
            let left = squares.len().checked_sub(height).map(|index| squares[index]);
            let run = column.iter().rev().take_while(|&&color| Some(color) == below).count();
            let near_the_floor =
                |chance: Percent| chance * (height - row).pow(2) as u32 / height.pow(2) as u32;
            let chance = match run {
                // An upright pair outlasts every fall, and needs only one more square to be a three.
                1 => 4 * lean,
                // Threes do the most good near the floor. Some stay pairs and some grow on, or they would
                // stand in rows like a fence.
                2 => near_the_floor(3 * lean).min(80),
                3 => near_the_floor(55),
                _ => 0,
            };
            let mut copy =
                |color: Option<Color>, chance| color.filter(|_| self.random.random_range(0..100) < chance);
            let color = copy(below, chance + spread).or_else(|| copy(left, spread)).unwrap_or_else(|| {
                let mut colors = [(); CHOICES].map(|()| draw_color(self.params, self.random));
                colors
                    .sort_by_key(|&color| (Some(color) == below, Some(color) == left, counts[color.index()]));
                colors[0]
            });
            counts[color.index()] += 1;
            squares.push(color);
            color
        })
    }

    /// A move costs about as much as the board's area and 60 more.
    fn play(&mut self, board: &Grid, player: Player) -> Line {
        let line = play_model(board, player, self.random);
        self.work += (line.moves.len() as u64 + 3) * (60 + board.shape().area() as u64);
        line
    }

    fn judge(&mut self, board: Grid) -> Verdict {
        let Target { thinker, clicker, .. } = self.target;
        let (mut clears, mut points, mut par) = (0, 0, None::<Line>);
        for played in 1..=GAMES {
            let line = self.play(&board, Player::Thinker);
            points += points_without_bonus(&line);
            clears += u32::from(line.clears());
            par = par.into_iter().chain(line.clears().then_some(line)).max_by_key(|line| line.score);
            // Most boards are far too hard, which shows after a few games.
            if 100 * (clears + 1) + 15 * played < thinker * played {
                return Verdict::TooHard;
            }
        }
        let Some(par) = par else { return Verdict::TooHard };
        let lucky = (0..GAMES).filter(|_| self.play(&board, Player::Clicker).clears()).count() as u32;
        let [thought, luck] = [clears, lucky].map(|clears| 100 * clears / GAMES);
        let of_par = (100 * points / u64::from(GAMES)).checked_div(points_without_bonus(&par)).unwrap_or(100);
        let excess = luck.saturating_sub(clicker) + thought.saturating_sub(thinker + LEEWAY);
        let miss =
            thinker.saturating_sub(thought) + excess + SHARE_OF_PAR.saturating_sub(of_par.min(100) as u32);
        Verdict::Tried {
            candidate: Candidate { board, par, miss },
            is_too_easy: excess > 0 && thought >= thinker,
        }
    }
}

fn points_without_bonus(line: &Line) -> u64 {
    (line.score.0 - if line.clears() { Score::CLEAR_BONUS.0 } else { 0 }).into()
}
