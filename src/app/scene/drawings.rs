//! Drawings that several screens and pages put together from widgets.

use super::{Align, Icon, Ink, SceneBuilder, Style, Widget};
use crate::app::{Action, Area, Lattice, Point};
use crate::rules::{Cell, Color};
use crate::text::Text;

impl SceneBuilder<'_> {
    /// Draws a button with nothing on it yet, and returns whether its action can be carried out.
    pub fn button(&mut self, action: Action, area: Area) -> bool {
        let (is_lit, is_enabled) = (self.control(area, action), self.context.check(action).is_ok());
        self.add(Widget::Block { area, ink: if is_lit && is_enabled { Ink::Lit } else { Ink::Button } });
        self.focus_ring(action, area);
        is_enabled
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
}
