//! The calendar of the daily boards: the days played, the streak, and the way into earlier days.

use jiff::Span;
use jiff::civil::Date;

use super::{BACK, CONTENT, FOOTER};
use crate::app::action::Choice;
use crate::app::context::Context;
use crate::app::layer::{Layer, Request};
use crate::app::scene::{Icon, Ink, SceneBuilder, Style};
use crate::app::{Action, Area};
use crate::game::{Command, Day, Mode, daily};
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
    /// The first page ends with the Sunday of this week.
    fn dates(&self, today: Date) -> impl Iterator<Item = Date> {
        let shown = (COLUMNS * ROWS) as i64;
        let back =
            shown * (i64::from(self.turned) + 1) - 7 + i64::from(today.weekday().to_monday_zero_offset());
        today.saturating_sub(Span::new().days(back)).series(Span::new().days(1)).take(COLUMNS * ROWS)
    }
}

fn open(date: Date) -> Action {
    Action::Game(Command::OpenDay(date))
}

impl Layer for Calendar {
    fn draw(&self, scene: &mut SceneBuilder) {
        let context = scene.context;
        let (records, today) = (context.session.records(), context.session.today());
        let panel = CONTENT.column(0, 280);
        scene.fill(panel, Ink::Panel);
        scene.label(
            text::plain(records.streak_of_days(today)),
            panel.row(12, 40),
            Style::huge(if records.streak_of_days(today) > 0 { Ink::Gold } else { Ink::Faded }),
        );
        scene.label(
            text::days_in_a_row(records.streak_of_days(today)),
            panel.row(60, 16),
            Style::body(Ink::Paper),
        );
        scene.entry(
            text::best_streak(),
            text::plain(records.best_streak_of_days()),
            panel.row(98, 16).narrowed(12),
        );
        scene.entry(
            text::days_played(),
            text::plain(records.days_completed()),
            panel.row(122, 16).narrowed(12),
        );

        let weeks = CONTENT.column(288, 892);
        for (date, area) in self.dates(today).zip(weeks.row(0, 8).table(COLUMNS, 1, 3)) {
            scene.label(text::weekday(date.weekday() as u8), area, Style::small(Ink::Mist));
        }
        for (index, (date, area)) in
            self.dates(today).zip(weeks.row(13, 139).table(COLUMNS, ROWS, 3)).enumerate()
        {
            draw_day(scene, date, records.day(date), index == 0, area);
        }

        let in_play = context.session.profile().latest(Mode::Daily).and_then(|game| game.slot.date());
        let shared = in_play.filter(|&date| records.day(date).finished() > 0).unwrap_or(today);
        let described = self.dates(today).find(|&date| Some(open(date)) == scene.focus).unwrap_or(shared);
        scene.label(
            daily::figures(described, records.day(described)),
            FOOTER.column(0, 600),
            Style::body(Ink::Paper).left(),
        );
        let [earlier, later, share] =
            [0, 1, 2].map(|index| FOOTER.column(610, 420).part((index, 3), (0, 1), 6));
        scene.named_button(text::earlier(), Action::Choose(Choice::Earlier), earlier);
        scene.named_button(text::later(), Action::Choose(Choice::Later), later);
        scene.button(Action::Share(shared), share);
        scene.button(Action::Back, BACK);
    }

    fn first_focus(&self, context: &Context) -> Option<Action> {
        Some(open(context.session.today()))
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

/// A day of a streak has a gold line under it.
fn draw_day(scene: &mut SceneBuilder, date: Date, day: Day, is_first: bool, area: Area) {
    let ink = scene.button_face(open(date), area);
    let is_today = date == scene.context.session.today();
    scene.label(
        text::plain(date.day()),
        area.row(6, 16),
        Style::body(if is_today { Ink::Good } else { ink }),
    );
    let below = area.row(28, 9);
    if day.finished() > 0 {
        let ink = if day.is_complete() { Ink::Gold } else { Ink::Mist };
        scene.icon(Icon::Star, below.column(14, 9), ink);
        scene.label(text::plain(day.total()), below.column(27, 24), Style::small(ink).left());
    } else if is_today {
        scene.label(text::today(), below, Style::small(Ink::Good));
    } else if is_first || date.day() == 1 {
        scene.label(text::month(date.month() as u8), below, Style::small(Ink::Mist));
    }
    if day.on_time {
        scene.fill(area.row(area.height - 4, 4), Ink::Gold);
    }
}
