//! The parts that several screens and pages put together from widgets.

use std::time::Duration;

use super::{Align, ICON_SIDE, Icon, Ink, SceneBuilder, Style, Widget};
use crate::app::geometry::SAFE;
use crate::app::pending::PAUSE;
use crate::app::{Action, Area, Lattice, Notice, Point, WINDOW, labels};
use crate::game::{Command, Stars};
use crate::rules::{Cell, Color};
use crate::text::{self, Text};

/// A button this tall has room to name its key.
const ROOM_FOR_A_KEY: i32 = 40;
const BANNER_LINE: i32 = 22;

impl SceneBuilder<'_> {
    pub fn plain_button(&mut self, action: Action, area: Area) {
        self.named_button(labels::label(action, self.context), action, area);
    }

    /// Fills `area` with buttons, so many to a row.
    pub fn buttons(&mut self, actions: &[Action], area: Area, columns: usize) {
        let areas = area.table(columns, actions.len().div_ceil(columns), 6);
        actions.iter().zip(areas).for_each(|(&action, area)| self.plain_button(action, area));
    }

    pub fn named_button(&mut self, label: Text, action: Action, area: Area) {
        let ink = self.button_face(action, area);
        let pressed = if matches!(action, Action::Game(Command::Next | Command::ShowResults)) {
            Action::Confirm
        } else {
            action
        };
        let key = labels::shortcut(pressed, self.context.device);
        match key.filter(|_| area.height >= ROOM_FOR_A_KEY) {
            Some(key) => {
                let both = area.centered(area.width - 4, 30);
                self.label(label, both.row(0, 16), Style::body(ink));
                self.label(
                    key,
                    both.row(22, 8),
                    Style::small(if ink == Ink::Paper { Ink::Mist } else { ink }),
                );
            }
            None => self.label(label, area.narrowed(2), Style::body(ink)),
        }
    }

    /// A button with nothing on it yet. Returns the ink for what goes there.
    pub fn button_face(&mut self, action: Action, area: Area) -> Ink {
        let (is_lit, is_enabled) = (self.control(area, action), self.context.check(action).is_ok());
        self.add(Widget::Block { area, ink: if is_lit && is_enabled { Ink::Lit } else { Ink::Button } });
        self.focus_ring(action, area);
        if is_enabled { Ink::Paper } else { Ink::Faded }
    }

    /// Draws a button with nothing on it yet, and returns whether its action can be carried out.
    pub fn button(&mut self, action: Action, area: Area) -> bool {
        self.button_face(action, area) == Ink::Paper
    }

    pub fn focus_ring(&mut self, action: Action, area: Area) {
        if self.focus == Some(action) {
            self.border(area, 2, Ink::Paper);
        }
    }

    /// A line of text on a dark ground of its own size. `anchor` is halfway down it, at the side that
    /// the style names. Returns its area.
    pub fn tag(&mut self, text: Text, anchor: Point, style: Style) -> Area {
        let (width, height) =
            (style.width(&self.context.say(&text)) + 6 * style.scale, style.glyph_side() + 6);
        let x = match style.align {
            Align::Left => anchor.x,
            Align::Center => anchor.x - width / 2,
            Align::Right => anchor.x - width,
        };
        let area = Area::new(x, anchor.y - height / 2, width, height);
        self.fill(area, Ink::Night);
        self.label(text, area, Style { align: Align::Center, ..style });
        area
    }

    /// A name at the left of `area`, and its value at the right.
    pub fn entry(&mut self, name: Text, value: Text, area: Area) {
        self.label(name, area, Style::body(Ink::Mist).left());
        self.label(value, area, Style::body(Ink::Paper).right());
    }

    pub fn message(&mut self, notice: Notice, area: Area) {
        self.fill(area, Ink::Panel);
        self.label(notice.text, area.narrowed(4), Style::body(notice.tone.into()));
    }

    /// A notice in a box of its own size, at the top of the window.
    pub fn banner(&mut self, notice: Notice) {
        let (style, room) = (Style::body(notice.tone.into()), SAFE.width - 24);
        let words = self.context.say(&notice.text);
        let widths = || words.lines().map(|line| style.width(line));
        let lines: i32 = widths().map(|width| if width <= room { 1 } else { 1 + width / (room - 160) }).sum();
        let (width, height) = (widths().max().unwrap_or(0).min(room) + 24, lines.min(5) * BANNER_LINE + 10);
        let area = Area::new((WINDOW.center().x - width / 2).min(SAFE.right() - width), 14, width, height);
        self.fill(area, Ink::Night);
        self.border(area, 2, notice.tone.into());
        self.label(notice.text, area.inset(6), style);
    }

    /// Three stars side by side, as large as fit, of which those not earned are dark.
    pub fn stars(&mut self, earned: Stars, area: Area) {
        for (count, area) in (1..).zip(Self::star_areas(area)) {
            self.icon(Icon::Star, area, if count <= earned.count() { Ink::Gold } else { Ink::Button });
        }
    }

    pub fn star_areas(area: Area) -> impl Iterator<Item = Area> {
        let scale = (area.height / ICON_SIDE).min(area.width / (3 * ICON_SIDE + 2)).max(1);
        area.centered((3 * ICON_SIDE + 2) * scale, ICON_SIDE * scale).table(3, 1, scale)
    }

    /// A row of tiles, as large as fit, with `gap` between them. Returns their areas.
    pub fn tiles(&mut self, colors: &[Color], room: Area, gap: i32) -> Vec<Area> {
        let count = colors.len() as i32;
        let side = ((room.width + gap) / count.max(1) - gap).min(room.height);
        let areas: Vec<_> =
            room.centered(count * (side + gap) - gap, side).table(colors.len(), 1, gap).collect();
        colors.iter().zip(&areas).for_each(|(&color, &area)| self.tile(color, area));
        areas
    }

    /// Tiles with an arrow from each to the next.
    pub fn sequence(&mut self, colors: &[Color], room: Area) {
        let gap = room.height.min(24) - 2;
        for tile in self.tiles(colors, room, gap).iter().skip(1) {
            self.icon(Icon::Right, tile.column(-gap, gap), Ink::Mist);
        }
    }

    pub fn outline(&mut self, cells: impl IntoIterator<Item = Cell>, lattice: Lattice, ink: Ink) {
        let cells = cells.into_iter().map(|cell| lattice.cell_area(cell)).collect();
        self.add(Widget::Outline { cells, clip: lattice.area, ink });
    }

    /// Light corners on dark ones, so that the cursor shows on every color.
    pub fn cursor(&mut self, area: Area, clip: Area) {
        let (arm, thickness) = (area.width / 3, (area.width / 12).clamp(2, 8));
        for (grown, ink) in [(thickness.min(3), Ink::Night), (0, Ink::Paper)] {
            for x in [area.x, area.right() - arm] {
                for y in [area.y, area.bottom() - arm] {
                    let corner = Area::new(x, y, arm, arm);
                    let arms = area.edges(thickness).map(|edge| edge.within(corner));
                    for arm in arms.into_iter().filter(|arm| !arm.is_empty()) {
                        self.fill(arm.inset(-grown).within(clip), ink);
                    }
                }
            }
        }
    }

    /// What comes next and in how many seconds, over a bar that runs out. Returns whether there is one.
    pub fn countdown(&mut self, area: Area) -> bool {
        let context = self.context;
        let Some(left) = context.pending.countdown_left(context.now) else { return false };
        let seconds = left.as_millis().div_ceil(1000) as u64;
        let shown = if context.options().reduced_motion { Duration::from_secs(seconds) } else { left };
        self.scene.is_moving |= !context.options().reduced_motion;
        self.wake_at(context.now + left.saturating_sub(Duration::from_secs(seconds.saturating_sub(1))));
        let next = context.session.next_level().and_then(|next| next.as_grid());
        let label = next.map_or(text::results_in(seconds), |next| text::next_board_in(next.shape, seconds));
        let style = Style::body(Ink::Mist).left();
        let taken = style.width(&context.say(&label)) + 12;
        let track = area.column(taken, area.width - taken).centered(area.width - taken, 8);
        self.label(label, area, style);
        self.fill(track, Ink::Night);
        self.fill(track.column(0, (track.width as f32 * shown.div_duration_f32(PAUSE)) as i32), Ink::Mist);
        true
    }
}
