//! A Web Worker shares no memory with the page, so a job goes to it as text, and so does its reply come back.

use serde::{Deserialize, Serialize};

use crate::app::{Input, Job};
use crate::game::dealer::{DealNumber, Dealt, NoFairDeal, Par, Seed};
use crate::game::hint::{Answer, Question};
use crate::game::{Difficulty, GridParams, Level, Order, Params};
use crate::rules::{Board, Cell, ColorCount, Grid, GroupRule, Move, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Worker {
    Dealer,
    Searcher,
}

/// Only grids take time to deal.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Task {
    Deal { seed: u64, number: u64, width: u8, height: u8, group: usize, colors: usize, difficulty: String },
    Daily { date: String, level: u8 },
    Search(Box<Question>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Reply {
    Dealt { board: Grid, moves: Vec<Cell> },
    Answer(Box<Answer>),
}

impl Worker {
    pub fn of(job: &Job) -> Self {
        if matches!(job, Job::Deal(_)) { Self::Dealer } else { Self::Searcher }
    }
}

/// What the page sends to the worker.
pub fn task(job: &Job) -> Option<String> {
    let task = match job {
        Job::Deal(Order::Random { seed, params, number }) => {
            let GridParams { shape, colors, difficulty } = params.as_grid()?;
            Task::Deal {
                seed: seed.0,
                number: number.0,
                width: shape.width(),
                height: shape.height(),
                group: shape.rule.least_group(),
                colors: colors.get(),
                difficulty: difficulty.key().to_owned(),
            }
        }
        Job::Deal(Order::Daily { date, level }) => {
            Task::Daily { date: date.to_string(), level: level.number() }
        }
        Job::Deal(Order::Designed { .. }) => return None,
        Job::Search(_, question) => Task::Search(question.clone()),
    };
    serde_json::to_string(&task).ok()
}

/// What the worker does, with `None` for no fair deal. It is never asked to stop, since the page ends it instead.
pub fn work(task: &str) -> Option<String> {
    let reply = match serde_json::from_str(task).ok()? {
        Task::Deal { seed, number, width, height, group, colors, difficulty } => {
            let params = Params::Grid(GridParams {
                shape: Shape::clamped(width, height, GroupRule::with_least_group(group)?),
                colors: ColorCount::new(colors)?,
                difficulty: Difficulty::ALL.into_iter().find(|known| known.key() == difficulty)?,
            });
            deal(Order::Random { seed: Seed(seed), params, number: DealNumber(number) })?
        }
        Task::Daily { date, level } => {
            deal(Order::Daily { date: date.parse().ok()?, level: Level::numbered(level) })?
        }
        Task::Search(question) => Reply::Answer(Box::new(question.answer(&|| false))),
    };
    serde_json::to_string(&reply).ok()
}

fn deal(order: Order) -> Option<Reply> {
    let Dealt { board, par } = order.deal(&|| false).ok()?;
    Some(Reply::Dealt {
        board: board.as_grid()?.clone(),
        moves: par?.line.iter().filter_map(Move::as_cell).collect(),
    })
}

/// What the worker's `reply` to `job` means to the app.
pub fn input(job: &Job, reply: Option<&str>) -> Input {
    match (job, reply.and_then(|reply| serde_json::from_str(reply).ok())) {
        (Job::Deal(order), Some(Reply::Dealt { board, moves })) => {
            let board = Board::Grid(board);
            let par = Par::checked(&board, moves.into_iter().map(Move::Cell).collect());
            Input::Dealt(*order, par.map(|par| Dealt { board, par: Some(par) }).ok_or(NoFairDeal))
        }
        (Job::Search(ticket, _), Some(Reply::Answer(answer))) => Input::Answered(*ticket, Some(answer)),
        _ => job.failure(),
    }
}
