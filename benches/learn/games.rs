//! The network's games against itself, and the lessons in them.

use std::collections::HashSet;

use boxshift::rules::{Color, Grid, GroupRule, Score, Shape};
use boxshift::solver::grid::Instructions;
use boxshift::solver::grid::network::layers::Network;
use boxshift::solver::grid::network::{Appraiser, Board, Foundation, Plan, SIDE};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

/// A game is a beam this wide.
const WIDTH: usize = 2;
/// A move's worth is this share of how its game went on, and the rest is the network's own estimate.
const HINDSIGHT: f32 = 0.85;
/// A game that leaves so many squares still gets a third of the bonus for a clear. Narrow games seldom clear, and
/// would otherwise teach nothing about it.
const NEAR_MISS: f32 = 25.0;

/// A position, and how many points it should be expected to give.
pub struct Lesson {
    pub board: Board,
    pub plan: Plan,
    pub points: f32,
}

struct Node {
    board: Board,
    score: Score,
    parent: usize,
    /// The final score that the network expects,
    estimate: f32,
    /// and the one that it should have expected.
    worth: f32,
}

/// Plays until there are `enough` lessons, and returns the scores.
pub fn play_until(
    enough: usize,
    lessons: &mut Vec<Lesson>,
    network: &Network,
    random: &mut Xoshiro256PlusPlus,
) -> Vec<Score> {
    let (mut scores, mut appraiser) = (Vec::new(), None);
    while lessons.len() < enough {
        let board = Board::new(&deal(random));
        let [one, other] = [(); 2].map(|()| Color::ALL[random.random_range(0..Color::ALL.len())]);
        let plan =
            Plan::holding(std::cmp::max_by_key(one, other, |color| board.counts[color.index()]), &board);
        let appraiser =
            appraiser.get_or_insert_with(|| Appraiser::with_plan(network, plan, Instructions::Fastest));
        appraiser.follow(plan);
        let layers = play(board, appraiser);
        scores.extend(layers.iter().flatten().map(|node| node.score).max());
        let playing = layers.into_iter().flatten().filter(|node| node.board.has_a_group(GroupRule::Classic));
        lessons.extend(playing.map(|Node { board, score, worth, .. }| Lesson {
            board,
            plan: plan.in_force(&board),
            points: worth - score.0 as f32,
        }));
    }
    scores
}

/// Most boards are 15x15 with five colors, and on some of those one color is much commoner than the others.
fn deal(random: &mut Xoshiro256PlusPlus) -> Grid {
    let (width, height, colors, extra) = match random.random_range(0..8) {
        0 => {
            (random.random_range(10..=SIDE), random.random_range(10..=SIDE), random.random_range(4..=6), 0.0)
        }
        1 | 2 => (15, 15, 5, random.random_range(0.0..0.2)),
        _ => (15, 15, 5, 0.0),
    };
    let mut color = || if random.random_bool(extra) { 0 } else { random.random_range(0..colors) };
    Grid::filled(Shape::clamped(width as _, height as _, GroupRule::Classic), || Color::ALL[color()])
}

/// Every layer of one game.
fn play(board: Board, appraiser: &mut Appraiser) -> Vec<Vec<Node>> {
    let mut layer = vec![Node { board, score: Score::ZERO, parent: 0, estimate: 0.0, worth: 0.0 }];
    let mut layers = Vec::new();
    while !layer.is_empty() {
        let mut children = Instructions::Fastest.run(
            #[inline(always)]
            || expand(&mut layer, appraiser),
        );
        children.sort_unstable_by(|one, other| other.estimate.total_cmp(&one.estimate));
        let mut seen = HashSet::new();
        let varied = children
            .into_iter()
            .filter(|child| seen.insert(child.board.foundation(15, Foundation::tenths(5)).fingerprint(0)));
        layers.push(std::mem::replace(&mut layer, varied.take(WIDTH).collect()));
    }
    look_back(&mut layers);
    layers
}

/// All moves from a layer. Each position of the layer is then worth the best estimate among its moves.
#[inline(always)]
fn expand(layer: &mut [Node], appraiser: &mut Appraiser) -> Vec<Node> {
    let mut children = Vec::new();
    for (parent, node) in layer.iter_mut().enumerate() {
        appraiser.look_from(&node.board);
        let first = children.len();
        for group in node.board.groups(GroupRule::Classic) {
            let (board, mut score) = (node.board.without(&group), node.score + Score::for_group(group.size));
            let to_come = match (appraiser.points_after(&board, &group), board.squares_left()) {
                (Some(points), _) => points,
                (None, 0) => {
                    score = score + Score::CLEAR_BONUS;
                    0.0
                }
                (None, left) => 0.9 * Score::CLEAR_BONUS.0 as f32 * (-f32::from(left) / NEAR_MISS).exp(),
            };
            children.push(Node { board, score, parent, estimate: score.0 as f32 + to_come, worth: 0.0 });
        }
        node.worth =
            children[first..].iter().map(|child| child.estimate).reduce(f32::max).unwrap_or(node.estimate);
    }
    children
}

/// From the end of the game to its start, corrects each position's worth by the moves that were played from it.
fn look_back(layers: &mut [Vec<Node>]) {
    let mut layers = layers.iter_mut().rev();
    let Some(mut children) = layers.next() else { return };
    for parents in layers {
        for (index, parent) in parents.iter_mut().enumerate() {
            let played = || children.iter().filter(|child| child.parent == index);
            let best_was_played = played().any(|child| child.estimate >= parent.worth);
            let outcomes = played().map(|child| HINDSIGHT * child.worth + (1.0 - HINDSIGHT) * child.estimate);
            parent.worth = outcomes.fold(if best_was_played { f32::MIN } else { parent.worth }, f32::max);
        }
        children = parents;
    }
}
