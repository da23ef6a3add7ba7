//! The calendar of the daily boards: the days played, the streak, and the way into earlier days.

use jiff::Span;
use jiff::civil::Date;

use super::{caption, place};
use crate::app::action::Choice;
use crate::app::context::Context;
use crate::app::layer::{Layer, Request};
use crate::app::layout::*;
use crate::app::scene::{ICON_SIDE, Icon, Ink, SceneBuilder, Style};
use crate::app::{Action, Notice};
use crate::game::{Command, Day, Mode, Records, daily};
use crate::text;

/// Two weeks to a row.
const COLUMNS: usize = 14;
const ROWS: usize = 3;

#[derive(Default)]
pub struct Calendar {
    /// How many pages it has been turned back.
    turned: u8,
}

impl Calendar {
    /// The first page ends with the last day of this week.
    fn dates(&self, context: &Context) -> Vec<Date> {
        let (shown, today) = ((COLUMNS * ROWS) as i64, context.session.today());
        let into_the_week = today.weekday().since(context.language().first_weekday());
        let back = shown * (i64::from(self.turned) + 1) - 7 + i64::from(into_the_week);
        today
            .saturating_sub(Span::new().days(back))
            .series(Span::new().days(1))
            .take(COLUMNS * ROWS)
            .collect()
    }
}

fn open(date: Date) -> Action {
    Action::Game(Command::OpenDay(date))
}

impl Layer for Calendar {
    fn draw(&self, scene: &mut SceneBuilder) {
        let (context, session) = (scene.context, &scene.context.session);
        let (records, today) = (session.records(), session.today());
        let dates = self.dates(context);
        let weekdays = dates
            .iter()
            .take(COLUMNS)
            .map(|date| label(text::weekday(date.weekday() as u8), Style::body(Ink::Mist)));
        let days = dates.iter().map(|&date| day(date, records.day(date), today));
        let months = dates.iter().step_by(COLUMNS).map(|&first| {
            let last = first.saturating_add(Span::new().days(COLUMNS as i64 - 1));
            column(0, [Some(month(first)), (last.month() != first.month()).then(|| month(last))])
                .height(0)
                .grow()
        });
        let months = column(TINY, [label(text::plain(""), Style::body(Ink::Mist))].into_iter().chain(months));
        let weeks = column(TINY, [table(COLUMNS, TINY, weekdays), table(COLUMNS, TINY, days).grow()]);

        let in_play = session.profile().latest(Mode::Daily).and_then(|game| game.slot.date());
        let shared = in_play.filter(|&date| records.day(date).finished() > 0).unwrap_or(today);
        let described = dates.iter().copied().find(|&date| Some(open(date)) == scene.focus).unwrap_or(shared);
        let buttons = [
            named_button(text::earlier(), Action::Choose(Choice::Earlier))
                .disabled_if(self.turned == u8::MAX),
            named_button(text::later(), Action::Choose(Choice::Later)).disabled_if(self.turned == 0),
            button(Action::Share(shared), context),
        ];
        let about = caption(if records.day_to_save(today) == Some(described) {
            Notice::good(text::day_can_be_saved(records.day(described).finished(), daily::BOARDS))
        } else {
            Notice::plain(daily::figures(described, records.day(described)))
        });
        let footer = row(SMALL, [about.grow()].into_iter().chain(buttons));
        place(scene, row(SMALL, [streak(records, today), months, weeks.grow()]), footer);
    }

    fn first_focus(&self, context: &Context) -> Option<Action> {
        let today = context.session.today();
        Some(open(context.session.records().day_to_save(today).unwrap_or(today)))
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Request> {
        match action {
            Action::Choose(Choice::Earlier) => self.turned = self.turned.saturating_add(1),
            Action::Choose(Choice::Later) => self.turned = self.turned.saturating_sub(1),
            _ => return Some(Request::Act(action)),
        }
        None
    }
}

fn streak<'a>(records: &Records, today: Date) -> Node<'a> {
    let days = records.streak_of_days(today);
    let parts = [
        label(text::plain(days), Style::huge(if days > 0 { Ink::Gold } else { Ink::Mist })),
        label(text::days_in_a_row(days), Style::body(Ink::Paper)),
        entry((text::longest_streak(), text::plain(records.best_streak_of_days()))),
        entry((text::played(), text::plain(records.days_completed()))),
    ];
    panel(column(SMALL, parts)).width(250)
}

fn month<'a>(date: Date) -> Node<'a> {
    label(text::month(date.month() as u8), Style::body(Ink::Mist))
}

/// A day of a streak has a gold line under it, and today has a dot until it has stars.
fn day<'a>(date: Date, day: Day, today: Date) -> Node<'a> {
    let ink = if day.is_complete() { Ink::Gold } else { Ink::Mist };
    let below = match day.finished() {
        1.. => row(TINY, [icon(Icon::Medal, 2, ink), label(text::plain(day.total()), Style::body(ink))]),
        _ if date == today => icon(Icon::Dot, 2, Ink::Good),
        _ => Node::default(),
    };
    let number =
        label(text::plain(date.day()), Style::body(if date == today { Ink::Good } else { Ink::Paper }));
    column(0, [number, below.height(2 * ICON_SIDE)]).gives(open(date)).behind(move |scene, area| {
        if day.on_time {
            scene.fill(area.row(area.height - 4, 2).centered(area.width - 8, 2), Ink::Gold);
        }
    })
}
