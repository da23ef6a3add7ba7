//! Drawings that several screens and pages put together from widgets.

use std::time::Duration;

use super::{Character, Icon, Ink, Mood, SceneBuilder, Widget};
use crate::app::time::eased;
use crate::app::{Action, Area, Lattice, WINDOW};
use crate::game::Place;
use crate::rules::{Cell, Color};

/// The side of one pixel of the scenery.
pub const SCENERY_PIXEL: i32 = 4;
const TRAVEL: Duration = Duration::from_millis(700);

impl SceneBuilder<'_> {
    /// The place of the board in play. It slides in if the board before was in another.
    pub fn scenery(&mut self) {
        let context = self.context;
        let travel = context.came_from.and_then(|from| Some((from, self.progress(TRAVEL)?)));
        let (from, progress) = travel.unwrap_or((context.place, 1.0));
        let way = if from.0 > context.place.0 { -WINDOW.width } else { WINDOW.width };
        let passed = (eased(progress) * way as f32) as i32;
        self.place(from, -passed);
        self.place(context.place, way - passed);
    }

    /// A place whose left end is at `x`.
    pub fn place(&mut self, place: Place, x: i32) {
        let (pixel, clip) =
            (Area::new(x, 0, SCENERY_PIXEL, SCENERY_PIXEL), WINDOW.moved(x, 0).within(WINDOW));
        if !clip.is_empty() {
            self.add(Widget::Scenery { place, pixel, clip, is_dim: false });
        }
    }

    /// Turns the scenery down in `area`, so that text there is easy to read.
    pub fn shade(&mut self, area: Area) {
        let dimmed = |widget: &Widget| match *widget {
            Widget::Scenery { place, pixel, clip, is_dim: false } if pixel.width == SCENERY_PIXEL => {
                Some(Widget::Scenery { place, pixel, clip: clip.within(area), is_dim: true })
            }
            _ => None,
        };
        let dimmed: Vec<_> = self.scene.widgets.iter().filter_map(dimmed).collect();
        if !dimmed.is_empty() {
            self.scene.widgets.extend(dimmed);
            let [top, left, bottom, right] = area.edges(2);
            let edges = [top.moved(0, -2), left.moved(-2, 0), bottom.moved(0, 2), right.moved(2, 0)];
            edges.into_iter().for_each(|edge| self.fill(edge, Ink::Night));
        }
    }

    /// The place of the board in play, turned down behind a page.
    pub fn backdrop(&mut self) {
        let pixel = Area::new(0, 0, SCENERY_PIXEL, SCENERY_PIXEL);
        self.add(Widget::Scenery { place: self.context.place, pixel, clip: WINDOW, is_dim: true });
    }

    /// Draws a button with nothing on it yet.
    pub fn button(&mut self, action: Action, area: Area, is_enabled: bool) {
        let ink = match self.control(area, action) {
            _ if !is_enabled => Ink::Panel,
            true => Ink::Lit,
            false => Ink::Button,
        };
        let edge = if self.focus == Some(action) { Ink::Paper } else { Ink::Night };
        self.add(Widget::Button { area, ink, edge });
    }

    /// A character that is no part of a strip. It watches the pointer, and a calm one blinks.
    pub fn onlooker(&mut self, color: Color, body: Area, mood: Mood) {
        let mood = if mood == Mood::Calm && self.blinks(color.index()) { Mood::Blinking } else { mood };
        let character = Character { mood, ..Character::new(color, body) };
        self.add(Widget::Character(character.looking_at(self.watched(None))));
    }

    /// Tiles with an arrow from each to the next, as large as fit. Returns their areas.
    pub fn sequence(&mut self, colors: &[Color], room: Area) -> Vec<Area> {
        let (count, gap) = (colors.len() as i32, room.height.min(24) - 2);
        let side = ((room.width + gap) / count.max(1) - gap).min(room.height);
        let tiles: Vec<_> =
            room.centered(count * (side + gap) - gap, side).table(colors.len(), 1, gap).collect();
        for (index, (&color, &tile)) in colors.iter().zip(&tiles).enumerate() {
            self.tile(color, tile);
            if index > 0 {
                self.icon(Icon::Right, tile.column(-gap, gap), Ink::Paper);
            }
        }
        tiles
    }

    pub fn outline(&mut self, cells: impl IntoIterator<Item = Cell>, lattice: Lattice, ink: Ink) {
        let cells = cells.into_iter().map(|cell| lattice.cell_area(cell)).collect();
        self.add(Widget::Outline { cells, outset: 0, clip: lattice.area, ink });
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
