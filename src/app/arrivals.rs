//! Takes in what comes from outside: a board, a link to a day, or a save.

use jiff::civil::Date;

use super::{App, Notice};
use crate::game::{Command, Mode, save};
use crate::rules::reader::Reading;
use crate::text;

impl App {
    pub(super) fn load(&mut self, Reading { board, notes }: Reading) {
        self.context.notices.dismiss();
        let events = self.context.session.load(board.clone());
        self.follow(events);
        if *self.context.session.board() != board {
            self.context.notices.show(Notice::plain(text::board_is_as_left()));
        }
        text::reading_notes(&notes)
            .into_iter()
            .for_each(|notes| self.context.notices.show(Notice::plain(notes)));
    }

    pub(super) fn open_day(&mut self, date: Date) {
        self.context.notices.dismiss();
        let is_past = date < self.context.session.today();
        self.run(if is_past { Command::OpenDay(date) } else { Command::Enter(Mode::Daily) });
    }

    pub(super) fn import(&mut self, reading: save::Reading) {
        let damage = reading.damage();
        let events = self.context.session.import(reading.profile);
        self.follow(events);
        damage
            .into_iter()
            .for_each(|damage| self.context.notices.show(Notice::bad(text::imported_in_part(damage))));
    }
}
